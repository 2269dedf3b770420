//! Whole games over relays that lose, delay, repeat, refuse and forget, between devices that
//! restart, sleep and disagree about the time.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use siege_sow_rules::{EarlyEnd, Move};

use super::tests::{identity, invitation};
use super::*;
use crate::{Moment, Time};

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

struct Device {
    person: u8,
    client: Client,
    is_linked: [bool; RELAYS],
    /// What is on its way to an earlier connection never arrives.
    connections: [u32; RELAYS],
    asleep_until: Time,
    clock_error: Time,
}

#[derive(Clone)]
enum Payload {
    ToRelay(Outgoing),
    Message(Key, String),
    Beacon(Key, String),
    Accepted(u32),
    Ready,
}

struct Packet {
    due: Time,
    device: usize,
    relay: usize,
    connection: u32,
    payload: Payload,
}

struct World {
    random: Rng,
    now: Time,
    has_faults: bool,
    invitation: Invitation,
    devices: Vec<Device>,
    relays: [BTreeMap<Key, String>; RELAYS],
    packets: Vec<Packet>,
    /// The round and the line after each move that was made.
    moves_made: Vec<(u32, Vec<Move>)>,
    seen: BTreeSet<&'static str>,
}

impl World {
    fn new(seed: u64) -> World {
        let mut random = Rng::with_seed(seed);
        let side = ["first", "second"][random.usize(..2)];
        let invitation =
            invitation(&format!("{}&online={side}", RULES[seed as usize % RULES.len()]));
        // A host and a guest, and at times a second guest and second devices.
        let extras = [2, HOST, 1].into_iter().filter(|_| random.usize(..4) == 0);
        let people: Vec<_> = [HOST, 1].into_iter().chain(extras).collect();
        let device = |person| {
            let client = Client::new(invitation.clone(), identity(person), "");
            let clock_error = random.u64(..1 << 33);
            let (is_linked, connections) = Default::default();
            Device { person, client, is_linked, connections, asleep_until: 0, clock_error }
        };
        let devices = people.into_iter().map(device).collect();
        let (relays, packets, moves_made, seen) = Default::default();
        World {
            random,
            now: 0,
            has_faults: true,
            invitation,
            devices,
            relays,
            packets,
            moves_made,
            seen,
        }
    }

    fn happens(&mut self, one_in: usize) -> bool {
        self.has_faults && self.random.usize(..one_in) == 0
    }

    fn moment(&self, device: usize) -> Moment {
        Moment { now: self.now + self.devices[device].clock_error, steady: self.now, random: 0 }
    }

    fn send(&mut self, device: usize, relay: usize, payload: Payload) {
        let connection = self.devices[device].connections[relay];
        let can_be_lost = !matches!(payload, Payload::Ready);
        let copies =
            1 + usize::from(self.happens(10)) - usize::from(can_be_lost && self.happens(10));
        for _ in 0..copies {
            let due = self.now + if self.happens(5) { self.random.u64(..8_000) } else { 0 };
            self.packets.push(Packet { due, device, relay, connection, payload: payload.clone() });
        }
    }

    fn cut(&mut self, device: usize, relay: usize) {
        let device = &mut self.devices[device];
        device.is_linked[relay] = false;
        device.connections[relay] += 1;
        device.client.relay_lost(relay);
    }

    fn link(&mut self, device: usize, relay: usize) {
        self.devices[device].is_linked[relay] = true;
        for (author, text) in self.relays[relay].clone() {
            self.send(device, relay, Payload::Message(author, text));
        }
        self.send(device, relay, Payload::Ready);
    }

    fn deliver(&mut self, Packet { device, relay, connection, payload, .. }: Packet) {
        let (moment, target) = (self.moment(device), &mut self.devices[device]);
        match payload {
            Payload::ToRelay(outgoing) => self.pass_on(device, relay, outgoing),
            _ if target.connections[relay] != connection => {}
            Payload::Message(author, text) => {
                target.client.receive(relay, &author, &text, 0, moment)
            }
            Payload::Beacon(author, text) => target.client.receive_beacon(&author, &text, moment),
            Payload::Accepted(revision) => target.client.relay_accepted(relay, revision),
            Payload::Ready => target.client.relay_ready(relay),
        }
    }

    fn pass_on(&mut self, sender: usize, relay: usize, Outgoing { text, revision, .. }: Outgoing) {
        let author = identity(self.devices[sender].person).key;
        if let Some(revision) = revision {
            self.relays[relay].insert(author.clone(), text.clone());
            self.send(sender, relay, Payload::Accepted(revision));
        }
        let payload = if revision.is_some() {
            Payload::Message(author, text)
        } else {
            Payload::Beacon(author, text)
        };
        for device in 0..self.devices.len() {
            if device != sender && self.devices[device].is_linked[relay] {
                self.send(device, relay, payload.clone());
            }
        }
    }

    fn play(&mut self, index: usize) {
        let (moment, client) = (self.moment(index), &mut self.devices[index].client);
        let (status, game) = (client.status(self.now), client.seat.mine.game());
        let act = match (self.random.usize(..150), status.their_offer) {
            (0..30, Some(kind)) => RoomAction::Accept(kind),
            (30..60, Some(_)) => RoomAction::Decline,
            (0, _) if game.ply() > 2 => RoomAction::Resign,
            (1..3, _) => RoomAction::Offer(OfferKind::Draw),
            (3..8, _) => RoomAction::Offer(OfferKind::Takeback),
            (8, _) => RoomAction::Say(Phrase::Nice),
            _ if status.can_claim => RoomAction::TimeOut,
            _ => self.random.choice(game.legal_moves()).map_or(RoomAction::Again, RoomAction::Move),
        };
        let round = client.seat.mine.round;
        if client.act(&act, moment) && matches!(act, RoomAction::Move(_)) {
            self.moves_made.push((round, client.seat.mine.game().main_line().collect()));
        }
    }

    fn run_device(&mut self, index: usize) {
        let (falls_asleep, restarts) = (self.happens(80), self.happens(60));
        for relay in 0..RELAYS {
            if falls_asleep || restarts || self.happens(40) {
                self.cut(index, relay);
            }
        }
        let (moment, device) = (self.moment(index), &mut self.devices[index]);
        if falls_asleep {
            device.asleep_until = self.now + self.random.u64(..45_000);
        } else if restarts {
            let stored = device.client.snapshot();
            let (invitation, identity) = (self.invitation.clone(), identity(device.person));
            device.client = Client::restore(invitation, identity, &stored, moment);
        }
        if self.now < device.asleep_until {
            return;
        }
        for relay in 0..RELAYS {
            if !self.devices[index].is_linked[relay] && (!self.has_faults || self.happens(3)) {
                self.link(index, relay);
            }
        }
        if self.happens(2) {
            self.play(index);
        }
        if !self.happens(2) {
            self.devices[index].client.note_seen(moment);
        }
        for outgoing in self.devices[index].client.poll(true, moment) {
            for &relay in &outgoing.relays {
                self.send(index, relay, Payload::ToRelay(outgoing.clone()));
            }
        }
    }

    fn tick(&mut self, length: Time) {
        self.now += length;
        for relay in 0..RELAYS {
            if self.happens(50) {
                self.relays[relay].clear();
            }
        }
        (0..self.devices.len()).for_each(|device| self.run_device(device));
        while let Some(next) = self.packets.iter().position(|packet| packet.due <= self.now) {
            let packet = self.packets.remove(next);
            self.deliver(packet);
        }
    }

    fn agree(&self) -> bool {
        let host = &self.devices[0].client.seat.mine;
        self.devices.iter().all(|Device { person, client, .. }| {
            let has_seat = *person == HOST || host.guest == Some(identity(*person).key);
            client.stage() == if has_seat { Stage::Playing } else { Stage::Watching }
                && client.shown().has_same_game(host)
        })
    }

    /// Only a takeback, an agreed end or a claim may drop a move that a seat's one device made.
    fn lost_move(&self) -> Option<&Vec<Move>> {
        let last = &self.devices[0].client.seat.mine;
        let is_exposed = self.devices.len() == 2
            && last.session.corrections.takebacks == [0, 0]
            && !matches!(last.game().early_end(), Some(EarlyEnd::Agreement | EarlyEnd::Timeout(_)));
        let line: Vec<_> = last.game().main_line().collect();
        let made = self.moves_made.iter().filter(|(round, _)| is_exposed && *round == last.round);
        made.map(|(_, made)| made).find(|made| !line.starts_with(made))
    }

    fn note_what_happened(&mut self) {
        let last = &self.devices[0].client.seat.mine;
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
                self.devices.iter().any(|device| device.client.stage() == Stage::Watching),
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
        let host = &world.devices[0].client.seat.mine;
        host.round == 0 && host.game().outcome().is_none()
    };
    // Some games are left in the middle.
    let patience = if seed.is_multiple_of(4) { world.random.u64(..60_000) } else { Time::MAX };
    while is_first_game_on(&world) && world.now < patience {
        assert!(world.now < 3_600_000, "seed {seed}: the game is stuck");
        world.tick(TICK);
    }
    world.note_what_happened();
    (0..world.random.usize(..12)).for_each(|_| world.tick(TICK));

    world.has_faults = false;
    let healed_at = world.now;
    while !(world.agree() && world.packets.is_empty()) {
        assert!(world.now < healed_at + 150_000, "seed {seed}: the devices disagree");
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
    assert_eq!(kinds.len(), 7, "the games covered only {kinds:?}");
    for kind in kinds {
        let count = seen.iter().filter(|&each| each == kind).count();
        println!("{kind}: {count}");
        assert!(count >= 10, "{kind} came up only {count} times");
    }
}
