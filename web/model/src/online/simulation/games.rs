//! Whole games over relays that lose, delay, repeat, refuse and forget, between devices that
//! restart, sleep and disagree about the time.

use std::collections::BTreeSet;

use siege_sow_rules::{EarlyEnd, Move};

use super::network::{Device, Habit, Network};
use crate::Time;
use crate::online::tests::{identity, invitation};
use crate::online::*;

const GAMES: u64 = 300;
const RELAYS: usize = 2;
const TICK: Time = 700;
const HOST: u8 = 0;
const RULES: [&str; 6] = [
    "rules=ringo",
    "rules=ringo,sanctuary,must-capture&clock=180,2",
    "rules=sowing&series=2",
    "rules=sowing&clock=20,1",
    "rules=oware",
    "rules=oware&clock=180,2",
];

struct World {
    network: Network,
    /// The round and the line after each move that was made.
    moves_made: Vec<(u32, Vec<Move>)>,
    seen: BTreeSet<&'static str>,
}

impl World {
    fn new(seed: u64) -> World {
        let mut network = Network::new(seed, &[Habit::Good; RELAYS]);
        network.has_faults = true;
        let side = ["first", "second"][network.random.usize(..2)];
        let invitation =
            invitation(&format!("{}&online={side}", RULES[seed as usize % RULES.len()]));
        // A host and a guest, and at times a second guest and second devices.
        let extras = [2, HOST, 1].into_iter().filter(|_| network.random.usize(..4) == 0);
        for person in [HOST, 1].into_iter().chain(extras).collect::<Vec<_>>() {
            network.add(&invitation, person).clock_error = network.random.u64(..1 << 33);
        }
        World { network, moves_made: Vec::new(), seen: BTreeSet::new() }
    }

    fn play(&mut self, index: usize) {
        let (moment, client) =
            (self.network.moment(index), &mut self.network.devices[index].client);
        let (status, game) = (client.status(self.network.now), client.seat.mine.game());
        let act = match (self.network.random.usize(..150), status.their_offer) {
            (0..30, Some(kind)) => RoomAction::Accept(kind),
            (30..60, Some(_)) => RoomAction::Decline,
            (0, _) if game.ply() > 2 => RoomAction::Resign,
            (1..3, _) => RoomAction::Offer(OfferKind::Draw),
            (3..8, _) => RoomAction::Offer(OfferKind::Takeback),
            (8, _) => RoomAction::Say(Phrase::Nice),
            _ if status.can_claim => RoomAction::TimeOut,
            _ => self
                .network
                .random
                .choice(game.legal_moves())
                .map_or(RoomAction::Again, RoomAction::Move),
        };
        let round = client.seat.mine.round;
        if client.act(&act, moment) && matches!(act, RoomAction::Move(_)) {
            if client.stage() == Stage::Joining {
                self.seen.insert("a move before the seating");
            }
            self.moves_made.push((round, client.seat.mine.game().main_line().collect()));
        }
    }

    fn run_device(&mut self, index: usize) {
        let network = &mut self.network;
        if network.now < network.devices[index].asleep_until {
            return;
        }
        let falls_asleep = network.happens(80);
        for relay in 0..RELAYS {
            if falls_asleep || network.happens(40) {
                network.cut(index, relay);
            }
        }
        if falls_asleep {
            network.devices[index].asleep_until = network.now + network.random.u64(..45_000);
            return;
        }
        if network.happens(60) {
            network.reload(index);
        }
        if !network.happens(2) {
            let moment = network.moment(index);
            network.devices[index].client.note_seen(moment);
        }
        if network.happens(2) {
            self.play(index);
        }
    }

    fn tick(&mut self, length: Time) {
        for relay in 0..RELAYS {
            if self.network.happens(50) {
                self.network.servers[relay].forget();
            }
        }
        (0..self.network.devices.len()).for_each(|device| self.run_device(device));
        self.network.tick(length);
    }

    fn agree(&self) -> bool {
        let host = &self.network.devices[0].client.seat.mine;
        self.network.devices.iter().all(|Device { person, client, .. }| {
            let has_seat = *person == HOST || host.guest == Some(identity(*person).key);
            client.stage() == if has_seat { Stage::Playing } else { Stage::Watching }
                && client.shown().has_same_game(host)
        })
    }

    /// Only a takeback, an agreed end or a claim may drop a move that a seat's one device made.
    fn lost_move(&self) -> Option<&Vec<Move>> {
        let last = &self.network.devices[0].client.seat.mine;
        let is_exposed = self.network.devices.len() == 2
            && last.session.corrections.takebacks == [0, 0]
            && !matches!(last.game().early_end(), Some(EarlyEnd::Agreement | EarlyEnd::Timeout(_)));
        let line: Vec<_> = last.game().main_line().collect();
        let made = self.moves_made.iter().filter(|(round, _)| is_exposed && *round == last.round);
        made.map(|(_, made)| made).find(|made| !line.starts_with(made))
    }

    fn note_what_happened(&mut self) {
        let last = &self.network.devices[0].client.seat.mine;
        let end = last.game().early_end();
        let events = [
            ("a game played out", last.game().outcome().is_some() && end.is_none()),
            ("a resignation", matches!(end, Some(EarlyEnd::Resignation(_)))),
            ("a draw", end == Some(EarlyEnd::Agreement)),
            ("a loss on time", matches!(end, Some(EarlyEnd::Timeout(_)))),
            ("a takeback", last.session.corrections.takebacks != [0, 0]),
            ("a further game", last.round > 0),
            (
                "a watcher",
                self.network.devices.iter().any(|device| device.client.stage() == Stage::Watching),
            ),
        ];
        self.seen
            .extend(events.into_iter().filter(|&(_, happened)| happened).map(|(name, _)| name));
    }
}

/// Plays until the first game is over and a little longer, and then lets the network settle.
fn simulate(seed: u64) -> BTreeSet<&'static str> {
    let mut world = World::new(seed);
    let is_first_game_on = |world: &World| {
        let host = &world.network.devices[0].client.seat.mine;
        host.round == 0 && host.game().outcome().is_none()
    };
    // Some games are left in the middle.
    let patience =
        if seed.is_multiple_of(4) { world.network.random.u64(..60_000) } else { Time::MAX };
    while is_first_game_on(&world) && world.network.now < patience {
        assert!(world.network.now < 3_600_000, "seed {seed}: the game is stuck");
        world.tick(TICK);
    }
    world.note_what_happened();
    (0..world.network.random.usize(..12)).for_each(|_| world.tick(TICK));

    world.network.has_faults = false;
    let healed_at = world.network.now;
    while !(world.agree() && world.network.is_quiet()) {
        assert!(world.network.now < healed_at + 150_000, "seed {seed}: the devices disagree");
        world.tick(4 * TICK);
    }
    assert_eq!(world.lost_move(), None, "seed {seed}: a move is lost");
    world.note_what_happened();
    world.seen
}

#[test]
fn all_devices_end_with_the_same_game() {
    let halves = [0, 1].map(|half| {
        let seeds = half * GAMES / 2..(half + 1) * GAMES / 2;
        std::thread::spawn(move || seeds.flat_map(simulate).collect::<Vec<_>>())
    });
    let seen: Vec<_> = halves.into_iter().flat_map(|half| half.join().unwrap()).collect();
    let kinds = BTreeSet::from_iter(&seen);
    assert_eq!(kinds.len(), 8, "the games covered only {kinds:?}");
    for kind in kinds {
        let count = seen.iter().filter(|&each| each == kind).count();
        println!("{kind}: {count}");
        assert!(count >= 10, "{kind} came up only {count} times");
    }
}
