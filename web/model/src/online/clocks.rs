//! The clocks of an online game. Each seat times its own turns and reports what it has left, so
//! neither lag nor a wrong system clock costs anyone time.

use siege_sow_rules::{EarlyEnd, Side};

use super::client::Client;
use super::statement::Statement;
use super::steps::{choices, timed_side};
use crate::clock::Clock;
use crate::session::Session;
use crate::{Moment, Time};

/// How long after the friend's time has run out the game can be claimed.
const GRACE: Time = 10_000;
/// The system's clock and the steady one may drift apart so far without a sleep.
const DRIFT: Time = 1_000;
/// Takebacks can restore a seat's time this many of its moves back. More would swell each message.
const REMEMBERED_MOVES: usize = 10;

/// A turn, as its round and the count of steps before it.
pub type Turn = (u32, u32);

/// How long a turn has lasted. The steady clock cannot be set back, and the system's runs on
/// through a sleep or a reload, so whichever has counted more is believed.
#[derive(Clone, Copy, Debug)]
pub struct TurnTimer {
    pub turn: Turn,
    /// By the system's clock.
    pub began: Time,
    /// What had been spent at the steady time `read_at`.
    spent: Time,
    read_at: Time,
}

impl TurnTimer {
    fn spent(&self, steady: Time) -> Time {
        self.spent + steady.saturating_sub(self.read_at)
    }
}

/// A seat's time before the present turn of `session`, from its latest statement in that round.
/// Moves that have been taken back since then cost it nothing.
fn time_left(session: &Session, side: Side, said: Option<&Statement>) -> u32 {
    let Some(Clock { control, .. }) = session.clock else { return 0 };
    let reported = said.and_then(|said| {
        let undone = moves_undone(&said.session, session, side);
        said.notes
            .times_before_moves
            .iter()
            .rev()
            .take(undone)
            .next_back()
            .copied()
            .or(said.notes.left)
    });
    let gained = Time::from(control.increment) * session.game.ply() as Time;
    let most = (Time::from(control.initial) + gained) * 1000;
    reported.map_or(control.initial * 1000, |left| Time::from(left).min(most) as u32)
}

fn moves_undone(before: &Session, after: &Session, side: Side) -> usize {
    choices(before, side).count().saturating_sub(choices(after, side).count())
}

impl Client {
    fn turn(&self) -> Turn {
        (self.shown().round, self.shown().steps())
    }

    /// The latest statement of `side`'s player, if it is about the game on show.
    fn said_by(&self, side: Side) -> Option<&Statement> {
        self.statements()[side.index()].filter(|said| said.round == self.shown().round)
    }

    /// The side whose clock runs. None does before its player has seen the board.
    fn running_side(&self) -> Option<Side> {
        let has_seen = |&side: &Side| self.said_by(side).is_some_and(|said| !said.notes.is_absent);
        let session = &self.shown().session;
        timed_side(session).filter(|side| session.game.ply() > 1 || has_seen(side))
    }

    /// Starts or stops the timer. Our turn is timed from when we learn of it, and the friend's
    /// from when a relay has our move.
    pub(super) fn update_timer(&mut self, moment: Moment) {
        let (turn, running) = (self.turn(), self.running_side());
        let has_begun = running == Some(self.seat.side())
            || self.outbox.is_action_sent() && self.outbox.is_connected()
            || self.seat.is_confirmed()
            || self.is_watching();
        let (began, spent, read_at) = (moment.now, 0, moment.steady);
        let started = has_begun.then_some(TurnTimer { turn, began, spent, read_at });
        self.timer = running.and(self.timer.filter(|timer| timer.turn == turn).or(started));
        if let Some(timer) = &mut self.timer
            && moment.now > timer.began + timer.spent(moment.steady) + DRIFT
        {
            (timer.spent, timer.read_at) = (moment.now - timer.began, moment.steady);
        }
    }

    /// Notes that `turn` began no later than `began`, by the system's clock.
    pub(super) fn backdate_turn(&mut self, turn: Turn, began: Time, moment: Moment) {
        if turn == self.turn() && self.timer.is_none_or(|timer| began < timer.began) {
            let (spent, read_at) = (moment.now.saturating_sub(began), moment.steady);
            self.timer = self.running_side().map(|_| TurnTimer { turn, began, spent, read_at });
        }
    }

    /// This seat's time, while its clock runs.
    pub(super) fn own_time(&self, steady: Time) -> Option<u32> {
        let (mine, side) = (&self.seat.mine, self.seat.side());
        let timer = self.timer.filter(|_| timed_side(&mine.session) == Some(side))?;
        let left = Time::from(time_left(&mine.session, side, Some(mine)));
        Some(left.saturating_sub(timer.spent(steady)) as u32)
    }

    /// Puts this seat's time into its statement, after the game has changed from that of `before`.
    /// `running` is what its clock showed then, if it ran.
    pub(super) fn report_time(&mut self, before: &Statement, running: Option<u32>) {
        let side = self.seat.side();
        let Statement { session, notes, serial, .. } = &mut self.seat.mine;
        let Some(Clock { control, .. }) = session.clock else { return };
        let times = &mut notes.times_before_moves;
        // If they differ, another device of this seat has reported already.
        if notes.left != before.notes.left || *times != before.notes.times_before_moves {
            return;
        }
        if session.corrections.takebacks != before.session.corrections.takebacks {
            notes.left = Some(time_left(session, side, Some(before)));
            times.truncate(times.len().saturating_sub(moves_undone(
                &before.session,
                session,
                side,
            )));
        } else if choices(session, side).count() > choices(&before.session, side).count() {
            times.push(time_left(&before.session, side, Some(before)));
            times.drain(..times.len().saturating_sub(REMEMBERED_MOVES));
            notes.left = running.map(|left| left + control.increment * 1000).or(notes.left);
        } else {
            notes.left = running.or(notes.left);
        }
        *serial += u32::from(*notes != before.notes);
    }

    /// Whether the friend has been out of time for a while, during which we could have heard them.
    pub(super) fn can_claim(&self, steady: Time) -> bool {
        let friend = self.seat.side().other();
        let left = Time::from(time_left(&self.shown().session, friend, self.said_by(friend)));
        self.running_side() == Some(friend)
            && self.timer.is_some_and(|timer| timer.spent(steady) >= left + GRACE)
            && self.connected_for(steady).is_some_and(|time| time >= GRACE)
    }

    /// Both clocks. The value stays the same while one of them runs.
    pub(super) fn clock(&self) -> Option<Clock> {
        let session = &self.shown().session;
        let mut clock = session.clock.clone()?;
        clock.left = Side::BOTH.map(|side| match session.game.early_end() {
            Some(EarlyEnd::Timeout(flagged)) if flagged == side => 0,
            _ => time_left(session, side, self.said_by(side)),
        });
        if let Some((side, timer)) = self.running_side().zip(self.timer) {
            let left = &mut clock.left[side.index()];
            *left = Time::from(*left).saturating_sub(timer.spent) as u32;
            clock.start(side, timer.read_at);
        }
        Some(clock)
    }
}
