//! All that a board is told. It decides nothing for itself.

use std::rc::Rc;

use siege_sow_rules::ringo::Cell;
use siege_sow_rules::{Ending, Events, Game, Move, Position, Ruleset, Side, Variant};

use super::{Hint, Play, Selection};

/// A legal move, and what would come of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub mv: Move,
    pub events: Events,
    /// It would end the game by repetition.
    pub repeats: bool,
}

/// A move to animate.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    /// Differs from one animation to the next.
    pub visit: u32,
    pub before: Position,
    pub events: Events,
    /// The piece was dragged to its cell, and need not travel there again.
    pub is_dropped: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub variant: Variant,
    pub position: Position,
    /// The moves open to the person at the screen.
    pub offers: Vec<Offer>,
    pub last: Option<Events>,
    pub selected: Option<Cell>,
    pub choices: Vec<Move>,
    pub hint: Option<Move>,
    pub motion: Option<Rc<Motion>>,
    pub is_turned: bool,
    pub is_pair_breakable: bool,
}

impl Scene {
    /// A game's position, with no move on offer.
    pub fn still(game: &Game) -> Scene {
        let is_pair_breakable = match (game.rules(), game.position()) {
            (Ruleset::Ringo(rules), Position::Ringo(position)) => {
                rules.is_pair_breakable(&position)
            }
            _ => false,
        };
        Scene {
            variant: game.rules().variant(),
            position: game.position(),
            offers: Vec::new(),
            last: game.last_events(),
            selected: None,
            choices: Vec::new(),
            hint: None,
            motion: None,
            is_turned: false,
            is_pair_breakable: is_pair_breakable && game.outcome().is_none(),
        }
    }

    /// A game's position, with no mark on it.
    pub fn picture(game: &Game) -> Scene {
        Scene { last: None, ..Scene::still(game) }
    }

    /// A game's position, with every legal move on offer.
    pub fn open(game: &Game) -> Scene {
        let offer = |mv| {
            let ending = game.outcome_after(mv).ok()?.map(|outcome| outcome.ending());
            Some(Offer {
                mv,
                events: game.events(mv).ok()?,
                repeats: ending == Some(Ending::Repetition),
            })
        };
        Scene {
            offers: game.legal_moves().into_iter().filter_map(offer).collect(),
            ..Scene::still(game)
        }
    }
}

impl Play {
    pub fn scene(&self) -> Scene {
        let game = &self.session.game;
        let mut scene = if self.can_move() { Scene::open(game) } else { Scene::still(game) };
        match &self.selection {
            Selection::Nothing => {}
            Selection::Piece(cell) => scene.selected = Some(*cell),
            Selection::Choice(moves) => scene.choices.clone_from(moves),
        }
        if let Some(Hint::Shown(mv)) = self.hint {
            scene.hint = Some(mv);
        }
        scene.motion.clone_from(&self.motion);
        // Ringo's board has no near side: it starts with the neutral sector on top for everyone.
        let unturned =
            if scene.variant == Variant::Ringo { self.session.home_side() } else { Side::First };
        scene.is_turned = self.view != unturned;
        scene
    }
}
