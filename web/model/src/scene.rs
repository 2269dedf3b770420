//! Everything that a board draws. The boards know no rules, so legal moves are part of it.

use std::rc::Rc;

use siege_sow_rules::ringo::Cell;
use siege_sow_rules::{Ending, Events, Game, Move, Position, Ruleset, Side, Spot, Variant};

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
    pub serial: u32,
    pub before: Position,
    pub events: Events,
    /// The piece was dragged to its cell, and need not travel there again.
    pub is_dropped: bool,
}

impl Motion {
    /// The last move before the cursor that was not a pass.
    pub fn of_last_move(game: &Game, serial: u32) -> Option<Motion> {
        let mut game = game.clone();
        let last = std::iter::from_fn(|| game.back()).find(|mv| !mv.is_pass())?;
        let events = game.events(last).ok()?;
        Some(Motion { serial, before: game.position(), events, is_dropped: false })
    }
}

/// A move that the engine rates: an arrow on Ringo's board, a value on a pit.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub mv: Move,
    pub value: String,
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
    /// Best first.
    pub advice: Vec<Advice>,
    /// In a review, the move that should have been played instead of the last one.
    pub better: Option<Events>,
    /// The cells or pits that a lesson or a hint points at.
    pub spotlit: Vec<Spot>,
    /// What the side that has just moved threatens to do next.
    pub threat: Option<Events>,
    /// Notation is in use, so cells and pits show their names.
    pub names: bool,
    /// Arrows show the way round the 2×6 board.
    pub shows_direction: bool,
    /// A preview shows where seeds land, and leaves the player to see what they capture.
    pub hides_captures: bool,
    pub motion: Option<Rc<Motion>>,
    pub is_turned: bool,
    pub is_pair_breakable: bool,
    pub is_capture_forced: bool,
    /// The scores of a finished game, which may count seeds that still lie in the pits.
    pub final_scores: Option<[u8; 2]>,
}

impl Scene {
    /// A game's position, with no move on offer.
    pub fn still(game: &Game) -> Scene {
        let (is_pair_breakable, is_capture_forced) =
            match (game.rules(), game.position(), game.outcome()) {
                (Ruleset::Ringo(rules), Position::Ringo(position), None) => {
                    (rules.is_pair_breakable(&position), rules.is_capture_forced(&position))
                }
                (Ruleset::Ringo(_) | Ruleset::Sowing(_) | Ruleset::Oware(_), ..) => (false, false),
            };
        Scene {
            variant: game.rules().variant(),
            position: game.position(),
            offers: Vec::new(),
            last: game.last_events(),
            selected: None,
            choices: Vec::new(),
            hint: None,
            advice: Vec::new(),
            better: None,
            spotlit: Vec::new(),
            threat: None,
            names: false,
            shows_direction: false,
            hides_captures: false,
            motion: None,
            is_turned: false,
            is_pair_breakable,
            is_capture_forced,
            final_scores: game.outcome().and_then(|outcome| outcome.scores()),
        }
    }

    /// Seats `view` nearest. Ringo's board has no near side: it starts with the neutral sector
    /// on top for whoever sits at `home`.
    pub fn turn_to(&mut self, view: Side, home: Side) {
        self.is_turned = match self.position {
            Position::Ringo(_) => view != home,
            Position::Pits(_) => view != Side::First,
        };
    }

    /// The offer of a move, if it is on offer.
    pub fn offer(&self, mv: Move) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.mv == mv)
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
