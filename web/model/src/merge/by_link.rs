//! Copies of a game by link. A link carries no times, only counts of takebacks, and a friend may
//! act while the other's link is on its way.

use siege_sow_rules::{EarlyEnd, Game, Side};

use super::{Merged, News, choices_after, shared_moves};
use crate::session::Session;

/// A move can be taken back until it has been answered.
pub(super) fn after_takeback(ours: &Session, theirs: &Session) -> Option<Merged> {
    let shared = shared_moves(&ours.game, &theirs.game);
    // Turns alternate, passes included.
    let mover = (ours.game.start().side_to_move().index() + shared) % 2;
    let takebacks = |copy: &Session| copy.corrections.takebacks[mover];
    if takebacks(ours) == takebacks(theirs) {
        return None;
    }
    let is_ours_later = takebacks(ours) > takebacks(theirs);
    let (before, after) = if is_ours_later { (theirs, ours) } else { (ours, theirs) };
    let (kept, dropped, mut news) =
        match [before, after].map(|copy| choices_after(&copy.game, shared)) {
            [1, _] if is_ours_later => (after, before, News::Outdated),
            [1, _] => (after, before, News::TakenBack),
            [(2..), 0..=1] => (before, after, News::TakebackTooLate),
            _ => return None,
        };
    let mut session = Session { game: kept.game.clone(), ..ours.clone() };
    session.corrections.takebacks[mover] = takebacks(kept);

    // A link has no comments, so those on the shared moves may be in the dropped copy alone.
    let mut common = dropped.game.clone();
    common.resume();
    common.seek(shared);
    common.cut();
    let _ = session.game.merge(&common);

    // A resignation holds, whichever moves stand.
    session.game.seek_end();
    if let Some(end @ EarlyEnd::Resignation(_)) = dropped.game.early_end()
        && session.game.end_early(end).is_ok()
        && news == News::Outdated
    {
        news = News::Crossed;
    }
    Some(Merged { session, news })
}

/// One friend resigned while the other's move, or resignation, was on its way.
pub(super) fn after_crossing(ours: &Session, theirs: &Session) -> Option<Merged> {
    // Both devices must come to the same game, so the order cannot depend on whose copy is whose.
    let first_resigned = Some(EarlyEnd::Resignation(Side::First));
    let rank = |game: &&Game| (game.main_line().count(), game.early_end() == first_resigned);
    let mut games = [&ours.game, &theirs.game];
    games.sort_by_key(rank);
    let [shorter, longer] = games;
    let end @ EarlyEnd::Resignation(_) = shorter.early_end()? else { return None };
    let shared = shared_moves(shorter, longer);
    (choices_after(shorter, shared) == 0 && choices_after(longer, shared) <= 1).then(|| {
        let mut game = longer.clone();
        game.seek_end();
        // Refused if the longer copy has ended already, and then that end stands.
        let _ = game.end_early(end);
        Merged { session: Session { game, ..ours.clone() }, news: News::Crossed }
    })
}
