//! What went wrong with a move, read from what it and the replies to it do.

use siege_sow_protocol::Outlook;
use siege_sow_rules::ringo::{Cell, DEFENDER};
use siege_sow_rules::{Events, Game, Position};

use crate::screens::analysis::rating::{Rating, turns};

/// The moves of a line that a player can be expected to foresee.
const HORIZON: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    EndsGame,
    /// In so many of the winner's moves.
    AllowsWin(u16),
    MissesWin(u16),
    LeavesCitadel,
    OpensCitadel,
    AllowsCapture(Cell),
    MissesCapture(Cell),
    LosesPiece,
    AllowsSeeds(u8),
    MissesSeeds(u8),
    /// On balance, within the horizon.
    LosesSeeds(u8),
    /// Nothing is lost within the horizon.
    Drifts,
}

/// What the first few moves of a line do.
struct Sequel {
    events: Vec<Events>,
    is_guarded: bool,
}

/// A defender in the neutral sector cannot capture, and so guards nothing.
fn is_guarded(position: Position) -> bool {
    let Position::Ringo(position) = position else { return false };
    Cell::all().any(|cell| {
        cell.ring() == 1 && !cell.is_neutral() && position.occupant(cell) == Some(DEFENDER)
    })
}

impl Sequel {
    fn new(game: &Game, rating: &Rating) -> Sequel {
        let (mut game, ply) = (game.clone(), game.ply());
        let play = |&mv| game.play(mv).ok().and_then(|()| game.last_events());
        let events = rating.line.iter().take(HORIZON).map_while(play).collect();
        Sequel { events, is_guarded: game.positions().nth(ply + 1).is_some_and(is_guarded) }
    }

    /// The seeds or pieces that the line's move at `index` takes.
    fn gain(&self, index: usize) -> u8 {
        match self.events.get(index) {
            Some(Events::Pits(events)) => events.gain(),
            Some(Events::Ringo(events)) => events.victim.is_some().into(),
            Some(Events::Pass) | None => 0,
        }
    }

    fn victim(&self, index: usize) -> Option<Cell> {
        let Events::Ringo(events) = self.events.get(index)? else { return None };
        events.victim
    }

    /// What the opponent takes, less what the mover takes.
    fn deficit(&self) -> i16 {
        let sum =
            |first| (first..HORIZON).step_by(2).map(|at| i16::from(self.gain(at))).sum::<i16>();
        sum(1) - sum(0)
    }

    fn lets_into_citadel(&self) -> bool {
        let enters = |events: &Events| matches!(events, Events::Ringo(events) if events.path.ends_with(&[Cell::CITADEL]));
        self.events.iter().skip(1).step_by(2).any(enters)
    }
}

impl Cause {
    /// The simplest explanation of why the move played is worse than the better one.
    pub fn of(game: &Game, played: &Rating, better: &Rating) -> Cause {
        let (ours, best) = (Sequel::new(game, played), Sequel::new(game, better));
        let forced = match (played.outlook, better.outlook) {
            (_, Outlook::WinIn(plies)) if plies <= 1 => Some((plies, Cause::MissesWin(1))),
            (Outlook::LossIn(plies @ 2..), _) => Some((plies, Cause::AllowsWin(turns(plies - 1)))),
            (_, Outlook::WinIn(plies)) => Some((plies, Cause::MissesWin(turns(plies)))),
            _ => None,
        };
        let deserts = game.position().side_to_move() == DEFENDER
            && is_guarded(game.position())
            && best.is_guarded
            && !ours.is_guarded;
        let allowed = ours.gain(1).saturating_sub(best.gain(1));
        let missed = best.gain(0).saturating_sub(ours.gain(0));
        let allows = ours.victim(1).map_or(Cause::AllowsSeeds(ours.gain(1)), Cause::AllowsCapture);
        match forced {
            _ if played.line.len() == 1 => Cause::EndsGame,
            Some((_, cause @ Cause::MissesWin(1))) => cause,
            _ if deserts && ours.lets_into_citadel() => Cause::LeavesCitadel,
            Some((plies, cause)) if usize::from(plies) <= HORIZON => cause,
            _ if missed > allowed => {
                best.victim(0).map_or(Cause::MissesSeeds(best.gain(0)), Cause::MissesCapture)
            }
            _ if allowed > 0 => allows,
            _ if ours.lets_into_citadel() && !best.lets_into_citadel() => Cause::OpensCitadel,
            Some((_, cause)) => cause,
            _ if ours.deficit() > best.deficit().max(0) => match game.position() {
                Position::Ringo(_) => Cause::LosesPiece,
                Position::Pits(_) => Cause::LosesSeeds(ours.deficit() as u8),
            },
            _ if ours.gain(1) > 0 => allows,
            _ => Cause::Drifts,
        }
    }
}
