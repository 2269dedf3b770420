//! Copies of an online game. Both players may act at once, and every device must then keep the
//! same one of the two results, so the copies are put in one order and the furthest stands.

use siege_sow_rules::EarlyEnd;

use super::{Merged, News, choices_after, shared_moves, union_after_removals};
use crate::seats::Seat;
use crate::session::Session;

/// How far an online game has come. A resignation is no part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    /// Rises by one with each move that is chosen, takeback, agreed end and loss on time.
    pub steps: u32,
    /// An end beats a takeback that crossed it, and a takeback beats a move.
    is_stopped: bool,
    takebacks: u32,
}

pub fn progress(session: &Session) -> Progress {
    let is_stopped =
        matches!(session.game.early_end(), Some(EarlyEnd::Agreement | EarlyEnd::Timeout(_)));
    let takebacks = session.corrections.takebacks.iter().sum();
    let steps = choices_after(&session.game, 0) as u32 + takebacks + u32::from(is_stopped);
    Progress { steps, is_stopped, takebacks }
}

/// The further copy, or the later one if they are level and differ. A resignation holds, whichever
/// moves stand.
pub(super) fn further(ours: &Session, theirs: &Session) -> Merged {
    let is_level = progress(ours) == progress(theirs);
    let united = is_level.then(|| union_after_removals(ours, theirs)).flatten();
    let mut merged = united.unwrap_or_else(|| one_of(ours, theirs));
    if ours.seats.contains(&Seat::Invited) {
        merged.session.seats = theirs.seats;
    }
    merged
}

fn one_of(ours: &Session, theirs: &Session) -> Merged {
    let rank = |copy: &Session| (progress(copy), copy.played_at(), copy.text());
    let (kept, dropped, news) = match rank(theirs) > rank(ours) {
        true => (theirs, ours, News::More),
        false => (ours, theirs, News::Outdated),
    };
    let mut session = Session { game: kept.game.clone(), ..ours.clone() };
    session.corrections.takebacks = kept.corrections.takebacks;
    session.game.seek_end();
    let is_crossed = matches!(
        dropped.game.early_end(),
        Some(end @ EarlyEnd::Resignation(_)) if session.game.end_early(end).is_ok()
    );
    // The dropped copy may have been annotated before a move that crossed its end arrived.
    if dropped.outcome().is_some()
        && shared_moves(&kept.game, &dropped.game) == dropped.game.main_line().count()
    {
        let mut annotated = dropped.game.clone();
        annotated.resume();
        // Refused only if its variations go on beyond the kept end.
        let _ = session.game.merge(&annotated);
    }
    Merged { session, news: if is_crossed { News::Crossed } else { news } }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::id::GameId;
    use crate::link::Link;
    use crate::merge::merge;

    fn copy(rest: &str, updated: u64) -> Session {
        let query = format!("rules=oware&online=second&id=room&{rest}");
        Session { updated, ..Link::parse(&query, GameId::from_random(0)).unwrap().session }
    }

    #[test]
    fn an_invitation_gives_way_to_its_game_and_never_shortens_it() {
        let invitation = Session { seats: [Seat::Person, Seat::Invited], ..copy("", 9) };
        let game = copy("moves=F,a&end=second-resigned", 1);
        for merged in [merge(&invitation, &game), merge(&game, &invitation)] {
            let session = merged.unwrap().session;
            assert_eq!((session.seats, session.game.ply()), (game.seats, 2));
            assert_eq!(session.outcome(), game.outcome());
        }
    }

    #[test]
    fn of_two_results_that_crossed_the_later_one_is_saved() {
        let [early, late] = [copy("end=first-resigned", 1), copy("end=second-resigned", 2)];
        for merged in [merge(&early, &late), merge(&late, &early)] {
            assert_eq!(merged.unwrap().session.outcome(), late.outcome());
        }
    }

    #[test]
    fn a_comment_outlasts_a_move_that_crossed_the_resignation() {
        let mut resigned = copy("moves=F&end=first-resigned", 1);
        resigned.game.set_comment("Too hasty".into());
        let session = merge(&resigned, &copy("moves=F,a", 2)).unwrap().session;
        assert!(session.text().contains("F {Too hasty}"), "{}", session.text());
        assert_eq!((session.game.ply(), session.game.early_end()), (2, resigned.game.early_end()));
    }
}
