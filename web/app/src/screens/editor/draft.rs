//! A position being set up. The rules crate's builders hold it, and say whether it is valid.

use model::picker::Input;
use model::route::EditorRoute;
use siege_sow_rules::pits::{self, Pit};
use siege_sow_rules::ringo::{self, ATTACKER, Cell, DEFENDER};
use siege_sow_rules::{Game, Position, PositionError, Ruleset, Side, Variant};

/// The twelve pits and then the two stores.
pub const COUNTS: usize = 14;
const STORES: usize = 12;

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Piece(Side),
    Seed,
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Invalid(PositionError),
    DefenderInCitadel,
    NoSpareSeed,
}

/// What is set up on one of the boards, valid or not.
#[derive(Clone, Copy, Debug)]
enum Layout {
    Ringo(ringo::PositionBuilder),
    Pits(pits::PositionBuilder),
}

impl Layout {
    fn of(position: Position) -> Layout {
        match position {
            Position::Ringo(position) => Layout::Ringo(position.into()),
            Position::Pits(position) => Layout::Pits(position.into()),
        }
    }

    fn build(self) -> Result<Position, PositionError> {
        match self {
            Layout::Ringo(builder) => builder.build().map(Position::Ringo),
            Layout::Pits(builder) => builder.build().map(Position::Pits),
        }
    }

    fn side_to_move(&mut self) -> &mut Side {
        match self {
            Layout::Ringo(builder) => &mut builder.side_to_move,
            Layout::Pits(builder) => &mut builder.side_to_move,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Draft {
    /// At the last position that was valid.
    pub game: Game,
    layout: Layout,
    /// What stands in the notation field, from typing there until the next other change.
    typed: Option<String>,
    pub tool: Tool,
    pub fault: Option<Fault>,
    /// The options last chosen for each game that has been left.
    earlier_rules: Vec<Ruleset>,
    /// What was set up on the other board.
    other_board: Option<(Position, Layout)>,
}

fn first_tool(position: Position) -> Tool {
    match position {
        Position::Ringo(_) => Tool::Piece(ATTACKER),
        Position::Pits(_) => Tool::Seed,
    }
}

impl Draft {
    pub fn new(game: &Game) -> Draft {
        let position = game.position();
        let mut draft = Draft {
            game: game.clone(),
            layout: Layout::of(position),
            typed: None,
            tool: first_tool(position),
            fault: None,
            earlier_rules: Vec::new(),
            other_board: None,
        };
        draft.set(draft.layout);
        draft
    }

    fn set(&mut self, layout: Layout) {
        (self.layout, self.typed) = (layout, None);
        let game =
            layout.build().and_then(|position| Game::starting_at(self.game.rules(), position));
        self.fault = game.map(|game| self.game = game).err().map(Fault::Invalid);
    }

    /// Whether the board shows what has been entered.
    pub fn is_valid(&self) -> bool {
        let is_readable = |text: &String| Game::from_position(self.game.rules(), text).is_ok();
        self.layout.build().is_ok() && self.typed.as_ref().is_none_or(is_readable)
    }

    /// The address, which also holds counts and a text that are no position yet.
    pub fn route(&self) -> EditorRoute {
        EditorRoute {
            rules: self.game.rules(),
            position: self.game.position(),
            counts: self.counts().filter(|_| self.layout.build().is_err()).unwrap_or_default(),
            typed: self.typed.clone().filter(|_| !self.is_valid()).unwrap_or_default(),
        }
    }

    /// The text of the notation field. Counts that do not add up have no notation.
    pub fn text(&self) -> String {
        let built = || self.layout.build().ok().map(|position| position.to_string());
        self.typed.clone().or_else(built).unwrap_or_default()
    }

    pub fn write(&mut self, text: String) {
        match Game::from_position(self.game.rules(), &text) {
            Ok(game) => self.set(Layout::of(game.position())),
            Err(error) => self.fault = Some(Fault::Invalid(error)),
        }
        self.typed = Some(text);
    }

    /// Changes to another game, with the options and the position that it was left with.
    pub fn set_variant(&mut self, variant: Variant) {
        self.earlier_rules.push(self.game.rules());
        let earlier = self.earlier_rules.iter().rfind(|rules| rules.variant() == variant);
        self.set_rules(earlier.copied().unwrap_or(Ruleset::new(variant)));
    }

    pub fn set_rules(&mut self, rules: Ruleset) {
        let mut shown = (self.game.position(), self.layout);
        if Game::starting_at(rules, shown.0).is_err() {
            let start = Game::new(rules).position();
            shown = self.other_board.replace(shown).unwrap_or((start, Layout::of(start)));
            self.tool = first_tool(start);
        }
        self.game = Game::starting_at(rules, shown.0).expect("there are two boards");
        self.set(shown.1);
    }

    pub fn reset(&mut self) {
        self.set(Layout::of(Game::new(self.game.rules()).position()));
    }

    pub fn clear(&mut self) {
        self.set(match self.layout {
            Layout::Ringo(_) => Layout::Ringo(ringo::PositionBuilder::empty()),
            Layout::Pits(_) => Layout::Pits(pits::PositionBuilder {
                stores: [u16::from(pits::SEEDS) / 2; 2],
                ..pits::PositionBuilder::empty()
            }),
        });
    }

    /// The seeds as entered, if this is the 2×6 board.
    pub fn counts(&self) -> Option<Vec<u16>> {
        let Layout::Pits(builder) = self.layout else { return None };
        Some([&builder.pits[..], &builder.stores].concat())
    }

    pub fn set_count(&mut self, index: usize, seeds: u16) {
        if let Layout::Pits(mut builder) = self.layout {
            match index.checked_sub(STORES) {
                Some(store) => builder.stores[store] = seeds,
                None => builder.pits[index] = seeds,
            }
            self.set(Layout::Pits(builder));
        }
    }

    pub fn turn(&self) -> Side {
        self.game.position().side_to_move()
    }

    /// The last valid position takes the turn too, since the address holds that one.
    pub fn set_turn(&mut self, side: Side) {
        for mut layout in [Layout::of(self.game.position()), self.layout] {
            *layout.side_to_move() = side;
            self.set(layout);
        }
    }

    /// A click that would spoil the position is refused, with the reason.
    pub fn click(&mut self, input: Input) {
        let changed = match (input, self.layout) {
            (Input::Cell(cell), Layout::Ringo(builder)) => self.with_piece(builder, cell),
            (Input::Pit(pit), Layout::Pits(builder)) => self.with_seed(builder, pit),
            _ => return,
        };
        match changed {
            Ok(layout) => self.set(layout),
            Err(fault) => self.fault = Some(fault),
        }
    }

    fn with_piece(&self, mut board: ringo::PositionBuilder, cell: Cell) -> Result<Layout, Fault> {
        match (cell, self.tool) {
            (Cell::CITADEL, Tool::Piece(DEFENDER)) => return Err(Fault::DefenderInCitadel),
            (Cell::CITADEL, Tool::Remove) => board.in_citadel = board.in_citadel.saturating_sub(1),
            (Cell::CITADEL, _) => board.in_citadel += 1,
            (_, Tool::Piece(side)) if board.occupant(cell) != Some(side) => {
                board.set_occupant(cell, Some(side))
            }
            _ => board.set_occupant(cell, None),
        }
        board.build().map(|_| Layout::Ringo(board)).map_err(Fault::Invalid)
    }

    /// Seeds go to and come from the stores, the pit's owner's first, so that none is lost.
    fn with_seed(&self, mut board: pits::PositionBuilder, pit: Pit) -> Result<Layout, Fault> {
        let stores = [pit.owner(), pit.owner().other()].map(Side::index);
        if self.tool != Tool::Remove {
            let store = stores.into_iter().find(|&store| board.stores[store] > 0);
            board.stores[store.ok_or(Fault::NoSpareSeed)?] -= 1;
            board.pits[pit.index()] += 1;
        } else if board.pits[pit.index()] > 0 {
            board.pits[pit.index()] -= 1;
            board.stores[stores[0]] += 1;
        }
        Ok(Layout::Pits(board))
    }
}
