//! Two copies of one game meet here, whether the second came from a tab, a link, a file or a
//! relay.

mod by_link;
mod details;
mod online;
mod removals;
#[cfg(test)]
mod tests;

use siege_sow_rules::{EarlyEnd, Game, Mark, Move, Position, Ruleset};

pub use self::details::note_outside_changes;
pub use self::online::{Progress, progress};
use self::removals::without_removed;
use crate::changes::{Part, parts, points};
use crate::session::Session;

/// What the other copy brought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// No move or comment, though perhaps a name.
    Nothing,
    /// It is an earlier state of ours.
    Outdated,
    /// A change to the moves, the comments or the end.
    More,
    /// The friend has taken back a move that we had not answered.
    TakenBack,
    /// A move was taken back after it had been answered, so it stands.
    TakebackTooLate,
    /// A resignation and a move crossed, and both count.
    Crossed,
}

#[derive(Debug)]
pub struct Merged {
    /// With its cursor at the end of the main line.
    pub session: Session,
    pub news: News,
}

impl Merged {
    /// Whether saving this over `saved` would change anything.
    pub fn differs_from(&self, saved: &Session) -> bool {
        self.session.text() != saved.text()
    }
}

/// Joins two copies, or returns `None` if they are really two games.
pub fn merge(ours: &Session, theirs: &Session) -> Option<Merged> {
    if start(ours) != start(theirs) || theirs.series.is_some() && theirs.series != ours.series {
        return None;
    }
    let is_online = ours.features().online && theirs.features().online;
    let mut merged = if is_online {
        online::further(ours, theirs)
    } else if ours.features().link_to_send && theirs.played_at() == 0 {
        // A friend may play again the move that they took back, and their link cannot say when.
        by_link::after_takeback(ours, theirs)
            .or_else(|| union(ours, theirs))
            .or_else(|| by_link::after_crossing(ours, theirs))
            .or_else(|| union_after_removals(ours, theirs))?
    } else {
        union_after_removals(ours, theirs)?
    };
    merged.session.game.seek_end();
    details::merge_details(&mut merged, ours, theirs);

    let Session { game, changes, .. } = &mut merged.session;
    changes.include(&theirs.changes);
    // What a friend's takeback has removed must not return with an older link or file.
    for &dropped in parts(&ours.game).difference(&parts(game)).filter(|_| !is_online) {
        if changes.time(dropped) == ours.changes.time(dropped) {
            changes.note(dropped, ours.time_of_change(0));
        }
    }
    Some(merged)
}

/// What `theirs` is saved as when it cannot be merged with the saved game of its id. The new id
/// follows from where it departs, so the same link or file, and any later one, finds this copy.
pub fn as_copy(mut theirs: Session, saved: Option<&Session>) -> Session {
    theirs.become_copy(theirs.id.derived(&departure(&theirs, saved)));
    theirs
}

/// Whether `ours` keeps the id that it shares with another game. Every device decides alike, and
/// still does after more moves.
pub fn keeps_id(ours: &Session, theirs: &Session) -> bool {
    let rank = |game: &Session, other| {
        (departure(game, Some(other)), game.game.early_end().map(|end| format!("{end:?}")))
    };
    rank(ours, theirs) <= rank(theirs, ours)
}

/// Whether two games have the same moves, comments, marks and end, in the same order.
pub fn is_same_game(ours: &Game, theirs: &Game) -> bool {
    ours.early_end() == theirs.early_end() && outline(ours) == outline(theirs)
}

/// The game of `earlier`, in its order and with its end, and with all that has been changed between
/// `then` and `now`. So it undoes the one step from `earlier` to `then`.
pub fn undo_step(earlier: &Session, then: &Session, now: &Session) -> Game {
    let earlier = Session { changes: then.changes.clone(), is_analysis: true, ..earlier.clone() };
    joined(without_removed(&earlier, now), &now.game)
}

fn start(session: &Session) -> (Ruleset, Position) {
    (session.game.rules(), session.game.start())
}

/// Says where `game` leaves `other`. Stored ids are made from this text.
fn departure(game: &Session, other: Option<&Session>) -> String {
    let shared = other.map_or(0, |other| shared_moves(&other.game, &game.game));
    let next = game.game.main_line().nth(shared).map(|mv| mv.to_string()).unwrap_or_default();
    let scores = game.series.as_ref().map(|series| series.scores_text()).unwrap_or_default();
    let (rules, position) = start(game);
    format!("{rules} {position} {scores} {shared} {next}")
}

/// The main line, with an early end as one more step.
fn steps(game: &Game) -> impl Iterator<Item = Result<Move, EarlyEnd>> {
    game.main_line().map(Ok).chain(game.early_end().map(Err))
}

pub fn has_same_main_line(ours: &Game, theirs: &Game) -> bool {
    steps(ours).eq(steps(theirs))
}

pub(crate) fn continues(game: &Game, earlier: &Game) -> bool {
    steps(game).take(steps(earlier).count()).eq(steps(earlier))
}

fn shared_moves(ours: &Game, theirs: &Game) -> usize {
    ours.main_line().zip(theirs.main_line()).take_while(|(ours, theirs)| ours == theirs).count()
}

/// The moves that players chose after the first `shared` ones.
fn choices_after(game: &Game, shared: usize) -> usize {
    game.main_line().skip(shared).filter(|mv| !mv.is_pass()).count()
}

fn outline(game: &Game) -> Vec<(Part, &str, &[Mark])> {
    points(game).iter().map(|point| (point.part, point.comment, game.marks(point.node))).collect()
}

/// `leading` with all that `other` adds. An early end gives way to moves beyond it.
fn joined(mut leading: Game, other: &Game) -> Game {
    if leading.merge(other).is_err() {
        leading.resume();
        leading.merge(other).expect("copies with one start and no early end");
    }
    leading
}

/// Everything that either copy holds, if that makes one game.
fn union(ours: &Session, theirs: &Session) -> Option<Merged> {
    union_of([ours.game.clone(), theirs.game.clone()], ours, theirs)
}

/// As [`union`], without what either copy has removed from the other.
fn union_after_removals(ours: &Session, theirs: &Session) -> Option<Merged> {
    union_of([without_removed(ours, theirs), without_removed(theirs, ours)], ours, theirs)
}

fn union_of([our_game, their_game]: [Game; 2], ours: &Session, theirs: &Session) -> Option<Merged> {
    let is_one_line = steps(&our_game).zip(steps(&their_game)).all(|(ours, theirs)| ours == theirs);
    if !(is_one_line || ours.is_analysis && theirs.is_analysis) {
        return None;
    }
    // The later copy gives the order of the lines. The rest only makes every device break a tie alike.
    let rank = |copy: &Session| {
        (copy.changes.time(Part::ORDER), copy.played_at(), parts(&copy.game).len())
    };
    let order = rank(ours).cmp(&rank(theirs));
    let game = match order.then_with(|| outline(&ours.game).cmp(&outline(&theirs.game))).is_ge() {
        true => joined(our_game, &their_game),
        false => joined(their_game, &our_game),
    };
    let news = match is_same_game(&game, &ours.game) {
        false => News::More,
        true if steps(&game).eq(steps(&theirs.game)) => News::Nothing,
        true => News::Outdated,
    };
    Some(Merged { session: Session { game, ..ours.clone() }, news })
}
