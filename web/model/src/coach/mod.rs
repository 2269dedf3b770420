//! The one thing that the coach has to say about a position. The rules tell what a move did or
//! would do, and the engine tells whether it was a mistake.

#[cfg(test)]
mod tests;

use siege_sow_engine::verdict::Mistake;
use siege_sow_rules::ringo::ATTACKER;
use siege_sow_rules::{Capture, Events, Game, Move, Position, Side, Spot};

/// With this few seeds to capture or to play for, the end is near.
const FEW_SEEDS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    /// The player's last move was a mistake, with what came of it.
    Mistake(Consequence),
    CanWin(Move),
    ThreatensWin(Move),
    /// What the last move took.
    Took(Capture),
    CanTake(Move, Capture),
    Threatens(Move, Capture),
    /// A piece has gone there for the first time in this game.
    NeutralSector,
    OneInCitadel,
    TwoAttackersLeft,
    NeedsSeeds(Side, u8),
    SeedsLeft(u8),
    HowToCapture,
    HowToPreview,
}

/// What a mistake allowed, set against the reply that was really played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Consequence {
    WinBegun,
    WinWasOpen,
    Captured(Capture),
    CaptureWasOpen(Capture),
}

impl Consequence {
    /// `None` unless a beginner can see the harm at once. The game has gone on past the reply.
    fn of(game: &Game, mistake: &Mistake) -> Option<Consequence> {
        let (best, played) = (*mistake.played.line.get(1)?, game.moves().nth(mistake.ply + 1)?);
        if mistake.allows_quick_win() {
            return Some(if played == best { Self::WinBegun } else { Self::WinWasOpen });
        }
        let mut game = game.clone();
        game.seek(mistake.ply + 1);
        let capture = |reply| game.events(reply).ok()?.capture();
        let open = capture(best)?;
        Some(capture(played).map_or(Self::CaptureWasOpen(open), Self::Captured))
    }
}

impl Remark {
    /// The cell or pit to point at.
    pub fn spot(self) -> Option<Spot> {
        match self {
            Remark::CanWin(mv) | Remark::CanTake(mv, _) => mv.origin(),
            Remark::Mistake(Consequence::CaptureWasOpen(open)) => match open {
                Capture::Leap(cell) | Capture::Displacement(cell) => Some(Spot::Cell(cell)),
                // The reply that was played instead has changed the pits.
                Capture::Seeds { .. } => None,
            },
            _ => None,
        }
    }

    /// What the threatened move would do.
    pub fn threat(self, game: &Game) -> Option<Events> {
        let (Remark::Threatens(mv, _) | Remark::ThreatensWin(mv)) = self else { return None };
        Game::starting_at(game.rules(), game.position().with_turn_passed()).ok()?.events(mv).ok()
    }
}

fn end_is_near(game: &Game) -> Option<Remark> {
    match game.position() {
        Position::Ringo(position) if position.in_citadel() == 1 => Some(Remark::OneInCitadel),
        Position::Ringo(position) => {
            (position.count(ATTACKER) == 2).then_some(Remark::TwoAttackersLeft)
        }
        Position::Pits(position) if position.in_play() <= FEW_SEEDS => {
            Some(Remark::SeedsLeft(position.in_play()))
        }
        Position::Pits(position) => {
            let leader = Side::BOTH.into_iter().max_by_key(|&side| position.store(side))?;
            let needed = game.rules().variant().seeds_to_win()? - position.store(leader);
            (needed <= FEW_SEEDS).then_some(Remark::NeedsSeeds(leader, needed))
        }
    }
}

/// The most urgent remark for `player`, in an unfinished game. `mistake` is their last move, if the
/// engine has marked it.
pub fn remark(game: &Game, player: Side, mistake: Option<&Mistake>) -> Option<Remark> {
    let took = game.last_events().and_then(|events| events.capture()).map(Remark::Took);
    if game.position().side_to_move() != player {
        return took;
    }
    let (own, theirs) = (game.prospects(), game.threats());
    let capture = match (own.capture, theirs.capture) {
        (_, Some((mv, capture))) if theirs.gain() > own.gain() => {
            Some(Remark::Threatens(mv, capture))
        }
        (best, _) => best.map(|(mv, capture)| Remark::CanTake(mv, capture)),
    };
    let mistake = mistake.and_then(|mistake| Consequence::of(game, mistake)).map(Remark::Mistake);
    let lesson = match (game.ply() / 2, game.position()) {
        (1, _) => Some(Remark::HowToCapture),
        (2, Position::Pits(_)) => Some(Remark::HowToPreview),
        _ => None,
    };
    let threatens_win = theirs.win.map(Remark::ThreatensWin);
    let first_entry =
        game.moves().position(|mv| matches!(mv, Move::Ringo(mv) if mv.to.is_neutral()));
    let neutral = first_entry.filter(|ply| ply + 2 >= game.ply()).map(|_| Remark::NeutralSector);
    [
        own.win.map(Remark::CanWin),
        mistake,
        threatens_win,
        took,
        capture,
        neutral,
        end_is_near(game),
        lesson,
    ]
    .into_iter()
    .flatten()
    .next()
}
