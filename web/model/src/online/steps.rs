//! What a seat may do to the game. Its own page does these steps, and the friend's does them again
//! to check a message.

use siege_sow_rules::{EarlyEnd, Move, Side};

use super::Role;
use super::format::game_text;
use super::invitation::room_of;
use super::statement::{OfferKind, Statement};
use crate::forced_pass;
use crate::id::GameId;
use crate::merge::progress;
use crate::session::Session;

/// Plays `side`'s move, and any pass that it forces.
pub fn play(session: &mut Session, side: Side, mv: Move) -> Option<()> {
    (session.side_to_move() == side && !mv.is_pass()).then_some(())?;
    session.game.play(mv).ok()?;
    forced_pass(&session.game).map_or(Some(()), |pass| session.game.play(pass).ok())
}

/// The plies at which `side` chose a move. A forced pass is no choice.
pub fn choices(session: &Session, side: Side) -> impl Iterator<Item = usize> {
    let turns = session.game.moves().zip(session.game.positions()).enumerate();
    let own = turns.filter(move |(_, (mv, before))| !mv.is_pass() && before.side_to_move() == side);
    own.map(|(ply, _)| ply)
}

/// How many moves remain if `side` takes back its latest one.
pub fn takeback_ply(session: &Session, side: Side) -> Option<usize> {
    choices(session, side).last().filter(|_| session.game.outcome().is_none())
}

/// Grants what `asker` has offered or asked for.
pub fn accept(session: &mut Session, kind: OfferKind, asker: Side) -> Option<()> {
    if kind == OfferKind::Draw {
        return session.game.end_early(EarlyEnd::Agreement).ok();
    }
    let (ply, steps) = (takeback_ply(session, asker)?, progress(session).steps);
    session.game.seek(ply);
    session.game.cut();
    session.corrections.takebacks[asker.index()] += steps + 1 - progress(session).steps;
    Some(())
}

/// The side that can lose on time. Nobody can before the first move.
pub fn timed_side(session: &Session) -> Option<Side> {
    let is_running = session.clock.is_some() && session.game.ply() > 0;
    (is_running && session.game.outcome().is_none()).then(|| session.side_to_move())
}

pub fn time_out(session: &mut Session) -> Option<()> {
    session.game.end_early(EarlyEnd::Timeout(timed_side(session)?)).ok()
}

pub fn resignation(session: &Session) -> Option<EarlyEnd> {
    session.game.early_end().filter(|end| matches!(end, EarlyEnd::Resignation(_)))
}

/// The next game of the series, or else a rematch.
pub fn next_game(statement: &Statement) -> Option<Session> {
    let session = &statement.session;
    session.game.outcome()?;
    let id = GameId::parse(&format!("{}_{}", room_of(&session.id), statement.round + 1))?;
    Some(session.next_in_series().unwrap_or_else(|| session.rematch(id)))
}

/// Whether `author` can have come to the game of `next` by its own steps, after the other seat
/// stated `base`.
pub fn follows(base: &Statement, next: &Statement, author: Role) -> bool {
    retrace(base, next, author).is_some_and(|game| game_text(&game) == game_text(&next.session))
}

fn retrace(base: &Statement, next: &Statement, author: Role) -> Option<Session> {
    let side = next.side(author);
    let is_next_round = next.round == base.round + 1 && base.notes.again;
    (is_next_round || next.round == base.round).then_some(())?;
    let mut session = if is_next_round { next_game(base)? } else { base.session.clone() };

    // A resignation and the author's step may have crossed, so the resignation is applied last.
    let resigned = resignation(&session);
    if resigned.is_some() {
        session.game.resume();
    }
    let offered = base.notes.offer.map(|offer| offer.kind).filter(|_| !is_next_round);
    if next.session.corrections.takebacks != session.corrections.takebacks {
        accept(&mut session, offered.filter(|&kind| kind == OfferKind::Takeback)?, side.other())?;
    }
    let known = session.game.ply();
    if let Some(pass) = forced_pass(&session.game).filter(|_| next.game().ply() > known) {
        session.game.play(pass).ok()?;
    }
    for mv in next.game().main_line().skip(known).filter(|mv| !mv.is_pass()) {
        play(&mut session, side, mv)?;
    }
    match next.game().early_end() {
        _ if session.game.outcome().is_some() => {}
        Some(EarlyEnd::Agreement) if session.game.ply() == known => {
            accept(&mut session, offered.filter(|&kind| kind == OfferKind::Draw)?, side.other())?;
        }
        Some(EarlyEnd::Timeout(_)) => time_out(&mut session)?,
        Some(end) if end == EarlyEnd::Resignation(side) => session.game.end_early(end).ok()?,
        _ => resigned.map_or(Some(()), |end| session.game.end_early(end).ok())?,
    }
    Some(session)
}
