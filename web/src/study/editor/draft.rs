//! A position being set up. Every change goes through the notation, so the rules crate alone
//! decides what is valid.

use siege_sow_rules::pits::{self, Pit};
use siege_sow_rules::ringo::{ATTACKER, Cell, DEFENDER};
use siege_sow_rules::{Game, Position, PositionError, Ruleset, Side};

use crate::model::picker::Input;

const STORES: usize = 12;
const EMPTY_RINGO: &str = "......../......../......../......../......../........-0-A";
const EMPTY_PITS: &str = "0-0-0-0-0-0-0-0-0-0-0-0-24-24-S";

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

#[derive(Clone, Debug)]
pub struct Draft {
    /// At the last position that was valid.
    pub game: Game,
    /// The position as typed, valid or not.
    pub text: String,
    pub tool: Tool,
    pub fault: Option<Fault>,
}

impl Draft {
    pub fn new(rules: Ruleset, position: Position) -> Draft {
        let tool =
            if matches!(position, Position::Ringo(_)) { Tool::Piece(ATTACKER) } else { Tool::Seed };
        let mut draft = Draft { game: Game::new(rules), text: String::new(), tool, fault: None };
        draft.write(position.to_string());
        draft
    }

    /// Whether the board shows what is typed.
    pub fn is_valid(&self) -> bool {
        Game::from_position(self.game.rules(), &self.text).is_ok()
    }

    pub fn write(&mut self, text: String) {
        let game = Game::from_position(self.game.rules(), &text);
        self.fault = game.map(|game| self.game = game).err().map(Fault::Invalid);
        self.text = text;
    }

    /// Keeps the position where the game keeps its board.
    pub fn set_rules(&mut self, rules: Ruleset) {
        match Game::from_position(rules, &self.game.position().to_string()) {
            Ok(game) => self.game = game,
            Err(_) => *self = Draft::new(rules, Game::new(rules).position()),
        }
    }

    pub fn reset(&mut self) {
        self.write(Game::new(self.game.rules()).position().to_string());
    }

    pub fn clear(&mut self) {
        self.write(if self.is_ringo() { EMPTY_RINGO } else { EMPTY_PITS }.into());
    }

    pub fn is_ringo(&self) -> bool {
        matches!(self.game.position(), Position::Ringo(_))
    }

    /// The parts of the notation as typed, or of the board if those make no sense.
    pub fn fields(&self) -> Vec<String> {
        let split = |text: &str| text.trim().split('-').map(String::from).collect::<Vec<_>>();
        let (typed, shown) = (split(&self.text), split(&self.game.position().to_string()));
        if typed.len() == shown.len() { typed } else { shown }
    }

    pub fn set_field(&mut self, index: usize, value: String) {
        let mut fields = self.fields();
        fields[index] = value;
        self.write(fields.join("-"));
    }

    pub fn turn(&self) -> Side {
        if self.fields().last().is_some_and(|letter| letter == "D" || letter == "N") {
            Side::Second
        } else {
            Side::First
        }
    }

    pub fn set_turn(&mut self, side: Side) {
        let letters = if self.is_ringo() { ["A", "D"] } else { ["S", "N"] };
        self.set_field(self.fields().len() - 1, letters[side.index()].into());
    }

    /// A click that would spoil the position is refused, with the reason.
    pub fn click(&mut self, input: Input) {
        let shown = self.game.position();
        let changed = match (input, shown) {
            (Input::Cell(cell), Position::Ringo(position)) => self.with_piece(position, cell),
            (Input::Pit(pit), Position::Pits(position)) => self.with_seed(position, pit),
            _ => return,
        };
        match changed {
            Ok(text) => self.write(text),
            Err(fault) => self.fault = Some(fault),
        }
        self.text = self.game.position().to_string();
    }

    fn with_piece(
        &self,
        position: siege_sow_rules::ringo::Position,
        cell: Cell,
    ) -> Result<String, Fault> {
        let mut text = position.to_string();
        let (index, symbol) = match (cell.sector(), self.tool) {
            (None, Tool::Piece(DEFENDER)) => return Err(Fault::DefenderInCitadel),
            (None, Tool::Remove) => {
                (text.len() - 3, position.in_citadel().saturating_sub(1).to_string())
            }
            (None, _) => (text.len() - 3, (position.in_citadel() + 1).to_string()),
            (Some(sector), tool) => {
                let symbol = match tool {
                    Tool::Piece(side) if position.occupant(cell) != Some(side) => {
                        ["A", "D"][side.index()]
                    }
                    _ => ".",
                };
                (usize::from((6 - cell.ring()) * 9 + sector), symbol.into())
            }
        };
        text.replace_range(index..=index, &symbol);
        Ok(text)
    }

    /// Seeds go to and come from the stores, the pit's owner's first, so that none is lost.
    fn with_seed(&self, position: pits::Position, pit: Pit) -> Result<String, Fault> {
        let pits = Pit::all().map(|pit| position.seeds(pit));
        let mut counts: Vec<_> = pits.chain(Side::BOTH.map(|side| position.store(side))).collect();
        let stores = [pit.owner(), pit.owner().other()].map(|side| STORES + side.index());
        let (from, to) = match self.tool {
            Tool::Remove => (pit.index(), stores[0]),
            _ => (
                stores.into_iter().find(|&store| counts[store] > 0).ok_or(Fault::NoSpareSeed)?,
                pit.index(),
            ),
        };
        let moved = counts[from].min(1);
        counts[from] -= moved;
        counts[to] += moved;
        let (counts, text): (String, _) =
            (counts.iter().map(|count| format!("{count}-")).collect(), position.to_string());
        Ok(counts + &text[text.len() - 1..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(rules: &str) -> Draft {
        let game = Game::new(rules.parse().unwrap());
        Draft::new(game.rules(), game.position())
    }

    fn click(draft: &mut Draft, tool: Tool, cells: &str) {
        draft.tool = tool;
        cells.split(' ').for_each(|cell| draft.click(Input::Cell(cell.parse().unwrap())));
    }

    #[test]
    fn pieces_are_placed_toggled_and_refused_with_the_reason() {
        let mut draft = draft("ringo");
        click(&mut draft, Tool::Piece(ATTACKER), "c3");
        assert_eq!(draft.fault, Some(Fault::Invalid(PositionError::TooManyAttackers(8))));
        assert!(draft.is_valid());

        draft.clear();
        click(&mut draft, Tool::Piece(ATTACKER), "a6 n2 b4 b4 o o o");
        assert_eq!(draft.fault, Some(Fault::Invalid(PositionError::CitadelOverfull(3))));
        click(&mut draft, Tool::Remove, "o");
        click(&mut draft, Tool::Piece(DEFENDER), "g1 o");
        assert_eq!(draft.fault, Some(Fault::DefenderInCitadel));
        draft.set_turn(DEFENDER);
        assert_eq!(draft.text, "A......./......../......../......../.......A/......D.-1-D");
    }

    #[test]
    fn clicks_keep_all_the_seeds_and_typing_says_what_is_wrong() {
        let (mut draft, pits) = (draft("oware"), Vec::from_iter(Pit::all().map(Input::Pit)));
        draft.click(pits[0]);
        assert_eq!(draft.fault, Some(Fault::NoSpareSeed));
        draft.tool = Tool::Remove;
        (0..5).for_each(|_| draft.click(pits[11]));
        draft.tool = Tool::Seed;
        draft.click(pits[0]);
        assert_eq!(draft.text, "5-4-4-4-4-4-4-4-4-4-4-0-0-3-S");

        draft.set_field(1, "9".into());
        assert_eq!(draft.fault, Some(Fault::Invalid(PositionError::SeedCount(53))));
        draft.set_turn(Side::Second);
        draft.set_rules("sowing".parse().unwrap());
        assert_eq!((draft.turn(), draft.fields()[1].as_str()), (Side::Second, "9"));
        draft.set_field(0, "0".into());
        assert_eq!((draft.fault, draft.game.position().to_string()), (None, draft.text.clone()));
    }
}
