//! What bad relays cost: beside a good one, and as one that a whole class must share.

use super::network::{Habit, Network, Traffic};
use crate::Time;
use crate::online::tests::{identity, invitation};
use crate::online::{Invitation, News, RoomAction};

const TICK: Time = 100;
const SECOND: Time = 1_000;
const MINUTE: Time = 60 * SECOND;
const BAD: [Habit; 8] = [
    Habit::Dead,
    Habit::Deaf,
    Habit::Slow(4 * SECOND),
    Habit::Refuses("blocked: not a member"),
    Habit::Refuses("rate-limited: wait"),
    Habit::Refuses("error: disk full"),
    Habit::EndsSubscriptions,
    Habit::IgnoresSubscriptions,
];

/// Devices 0 and 1 share a room, 2 and 3 another, and so on.
fn pairs(count: u8, habits: &[Habit]) -> Network {
    let mut network = Network::new(1, habits);
    for host in (0..count).map(|pair| 2 * pair) {
        let wanted = invitation("rules=ringo&online=second").opening;
        let invitation = Invitation::new(&wanted, identity(host).key, format!("{host:032}"), &[]);
        network.add(&invitation, host);
        network.add(&invitation, host + 1);
    }
    network
}

impl Network {
    fn wait(&mut self, time: Time) {
        (0..time / TICK).for_each(|_| self.tick(TICK));
    }

    fn ply(&self, device: usize) -> usize {
        self.devices[device].client.seat.mine.game().ply()
    }

    fn has_turn(&self, device: usize) -> bool {
        self.devices[device].client.status(self.now).news == Some(News::Turn)
    }

    fn make_move(&mut self, device: usize) {
        let (moment, client) = (self.moment(device), &mut self.devices[device].client);
        let mv = self.random.choice(client.seat.mine.game().legal_moves()).unwrap();
        assert!(client.act(&RoomAction::Move(mv), moment));
    }

    /// Makes a move in the first room, and returns how long it took to arrive.
    fn time_move(&mut self) -> Time {
        let start = self.now;
        self.make_move(usize::from(self.has_turn(1)));
        while self.ply(0) != self.ply(1) {
            assert!(self.now < start + MINUTE, "the move is stuck");
            self.tick(TICK);
        }
        self.now - start
    }
}

/// Ten minutes of play with a reload before every fifth move. Returns how long each move took.
fn play_with_reloads(network: &mut Network) -> Vec<Time> {
    let play = |ply: usize| {
        network.wait(15 * SECOND);
        assert!(network.devices.iter().all(|device| !device.client.status(network.now).is_cut_off));
        if ply % 5 == 4 {
            network.reload(ply / 10 % 2);
        }
        network.time_move()
    };
    (0..40).map(play).collect()
}

#[test]
fn bad_relays_cost_a_good_one_no_time_and_no_traffic() {
    let (mut alone, mut among) =
        (pairs(1, &[Habit::Good]), pairs(1, &[&[Habit::Good], &BAD[..]].concat()));
    assert_eq!(play_with_reloads(&mut among), play_with_reloads(&mut alone));
    assert_eq!(among.servers[0].traffic, alone.servers[0].traffic);
}

#[test]
fn a_bad_relay_is_troubled_ever_less() {
    let mut network = pairs(1, &[&[Habit::Good], &BAD[..]].concat());
    for _ in 0..40 {
        network.wait(15 * SECOND);
        network.time_move();
    }
    // Two players in ten minutes.
    for server in &network.servers {
        let Traffic { dials, subscriptions, events } = server.traffic;
        println!("{:?}: {:?}", server.habit, server.traffic);
        assert!(dials <= 26 && subscriptions <= 26, "{:?}: {:?}", server.habit, server.traffic);
        if server.habit == Habit::Refuses("blocked: not a member") {
            assert!(events <= 4, "{events}");
        }
    }
}

#[test]
fn a_relay_that_cannot_carry_a_move_is_reported_and_used_again_once_it_can() {
    for habit in BAD.into_iter().filter(|habit| !matches!(habit, Habit::Slow(_))) {
        let mut network = pairs(1, &[habit]);
        network.wait(3 * MINUTE);
        for _ in 0..30 {
            network.wait(SECOND);
            assert!(network.devices[0].client.status(network.now).is_cut_off, "{habit:?}");
        }
        network.servers[0].habit = Habit::Good;
        network.wait(5 * MINUTE);
        assert_eq!(
            network.has_turn(0),
            habit != Habit::Refuses("blocked: not a member"),
            "{habit:?}"
        );
    }
}

#[test]
fn replayed_beacons_show_nobody_as_present_and_are_no_flood() {
    let mut network = pairs(1, &[Habit::Good]);
    for _ in 0..60 {
        network.reload(1);
        network.wait(3 * SECOND);
    }
    assert!(network.devices[0].client.status(network.now).is_friend_here);
    network.devices[1].asleep_until = Time::MAX;
    network.reload(0);
    for _ in 0..20 {
        network.wait(SECOND);
        let status = network.devices[0].client.status(network.now);
        assert_eq!(
            (status.is_friend_here, status.is_cut_off, status.hears_beacons),
            (false, false, true)
        );
    }
}

/// Fifteen games of 40 moves, begun at once. Returns how long each move took, the quickest first.
fn class(thinking: std::ops::Range<Time>) -> Vec<Time> {
    const PLIES: usize = 40;
    const STEP: Time = 250;
    let mut network = pairs(15, &[Habit::Limits(60)]);
    let (mut move_at, mut moved_at, mut delays) = ([None; 30], [None; 30], Vec::new());
    while delays.len() < 15 * PLIES {
        assert!(network.now < 60 * MINUTE, "only {} moves have arrived", delays.len());
        network.tick(STEP);
        for device in 0..30 {
            let (friend, now) = (device ^ 1, network.now);
            if network.ply(device) == network.ply(friend) {
                delays.extend(moved_at[friend].take().map(|time: Time| now - time));
            }
            let status = network.devices[device].client.status(now);
            assert!(!status.is_cut_off, "device {device} has given the relay up at {now}");
            if status.news == Some(News::Turn) && network.ply(device) < PLIES {
                let due = *move_at[device]
                    .get_or_insert_with(|| now + network.random.u64(thinking.clone()));
                if now >= due {
                    network.make_move(device);
                    (move_at[device], moved_at[device]) = (None, Some(now));
                }
            }
        }
    }
    delays.sort_unstable();
    delays
}

#[test]
fn a_class_behind_one_address_gets_every_move_through_60_events_a_minute() {
    // With 15 s for a move, the moves alone use up the limit.
    for (seconds, median_limit, limit) in [(10..50, 1, 15), (5..25, 1, 45), (2..8, 10, 150)] {
        let delays = class(seconds.start * SECOND..seconds.end * SECOND);
        let [median, most, worst] =
            [50, 95, 100].map(|part| delays[(delays.len() - 1) * part / 100]);
        println!("{seconds:?} s a move: median {median} ms, 95% {most} ms, worst {worst} ms");
        assert!(median <= median_limit * SECOND && worst <= limit * SECOND, "{median} {worst}");
    }
}
