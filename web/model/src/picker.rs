//! From a click on the board to a selection, a move or the reason for neither.

use siege_sow_rules::pits::Pit;
use siege_sow_rules::ringo::Cell;
use siege_sow_rules::{Game, Move, Position, Refusal, Ruleset, Spot, oware, ringo, sowing};

use crate::Notice;
use crate::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Cell(Cell),
    /// The selected piece was dragged here.
    Drop(Cell),
    Pit(Pit),
    /// One of the moves on offer.
    Choose(Move),
    Cancel,
}

impl From<Spot> for Input {
    fn from(spot: Spot) -> Input {
        match spot {
            Spot::Cell(cell) => Input::Cell(cell),
            Spot::Pit(pit) => Input::Pit(pit),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Selection {
    #[default]
    Nothing,
    Piece(Cell),
    /// A click left several moves.
    Choice(Vec<Move>),
}

/// A move that is half made.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picker {
    selection: Selection,
}

impl Picker {
    /// The move that an input completes at the game's cursor, if any.
    pub fn input(&mut self, game: &Game, input: Input) -> Result<Option<Move>, Notice> {
        let selection = std::mem::take(&mut self.selection);
        let moves = match input {
            Input::Cell(cell) | Input::Drop(cell) => self.point_at(game, cell, selection, input)?,
            Input::Pit(pit) => moves_of(game, pit)?,
            Input::Choose(mv) => vec![mv],
            Input::Cancel => Vec::new(),
        };
        if moves.len() > 1 {
            self.selection = Selection::Choice(moves);
            return Ok(None);
        }
        Ok(moves.first().copied())
    }

    pub fn mark(&self, scene: &mut Scene) {
        match &self.selection {
            Selection::Nothing => {}
            Selection::Piece(cell) => scene.selected = Some(*cell),
            Selection::Choice(moves) => scene.choices.clone_from(moves),
        }
    }

    /// The moves that a click on a Ringo cell completes. It may select a piece instead.
    fn point_at(
        &mut self,
        game: &Game,
        cell: Cell,
        selection: Selection,
        input: Input,
    ) -> Result<Vec<Move>, Notice> {
        let (Ruleset::Ringo(rules), Position::Ringo(position)) = (game.rules(), game.position())
        else {
            return Err(Notice::Refused(Refusal::WrongGame));
        };
        let is_own =
            position.occupant(cell) == Some(position.side_to_move()) && cell != Cell::CITADEL;
        let moves_from = |from| {
            let moves = game.legal_moves().into_iter().filter_map(|mv| mv.try_into().ok());
            moves.filter(move |mv: &ringo::Move| mv.from == from)
        };
        match selection {
            Selection::Piece(from) if from == cell && input == Input::Cell(cell) => Ok(Vec::new()),
            Selection::Piece(from) if from == cell => {
                self.selection = selection;
                Ok(Vec::new())
            }
            Selection::Piece(from) if !is_own || input == Input::Drop(cell) => {
                // A click on the victim of a leap means that leap, unless the cell is a landing too.
                let leaps: Vec<_> =
                    moves_from(from).filter(|mv| mv.jumped() == Some(cell)).collect();
                let moves = match rules.moves_between(&position, from, cell) {
                    Ok(moves) => moves,
                    Err(_) if !leaps.is_empty() => leaps,
                    Err(refusal) => {
                        self.selection = selection;
                        return Err(Notice::Refused(refusal));
                    }
                };
                Ok(moves.into_iter().map(Move::Ringo).collect())
            }
            Selection::Choice(moves) if !is_own => {
                // A second tap on the landing cell leaves the choice open, and one on a victim settles it.
                let fits = |mv: &Move| matches!(mv, Move::Ringo(mv) if mv.to == cell || mv.victim == Some(cell));
                Ok(moves.into_iter().filter(fits).collect())
            }
            _ if is_own => {
                // A piece with no move is still picked up, so that its next click can be explained.
                self.selection = Selection::Piece(cell);
                if moves_from(cell).next().is_some() {
                    return Ok(Vec::new());
                }
                Err(if rules.is_capture_forced(&position) {
                    Notice::Refused(Refusal::MustCapture)
                } else {
                    Notice::PieceIsStuck
                })
            }
            _ if cell.is_neutral() => Err(Notice::NeutralSector),
            _ => rules
                .moves_between(&position, cell, cell)
                .map(|_| Vec::new())
                .map_err(Notice::Refused),
        }
    }
}

fn moves_of(game: &Game, pit: Pit) -> Result<Vec<Move>, Notice> {
    let mut moves = match game.rules() {
        Ruleset::Oware(_) => vec![oware::Move(pit).into()],
        Ruleset::Sowing(_) => vec![sowing::Move::Sow(pit).into(), sowing::Move::Split(pit).into()],
        Ruleset::Ringo(_) => return Err(Notice::Refused(Refusal::WrongGame)),
    };
    let sowing = game.outcome_after(moves[0]);
    moves.retain(|&mv| game.outcome_after(mv).is_ok());
    match sowing {
        Err(refusal) if moves.is_empty() => Err(Notice::Refused(refusal)),
        _ => Ok(moves),
    }
}
