//! Devices, relays with the habits of real ones, and the packets between them.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::online::relay::{Answer, Filter, Order, Refusal, Relay, RoomFilter, Serial, Topic};
use crate::online::tests::identity;
use crate::online::{Client, Invitation, Key, Outgoing};
use crate::{Moment, Time};

const MINUTE: Time = 60_000;
/// Every relay here replays the beacons of so long, as strfry and rnostr do.
const REPLAY: Time = 5 * MINUTE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    Good,
    /// It refuses the connection.
    Dead,
    /// It answers a subscription, and never an event.
    Deaf,
    /// It answers so much later.
    Slow(Time),
    Refuses(&'static str),
    EndsSubscriptions,
    /// It refuses a subscription with a notice alone.
    IgnoresSubscriptions,
    /// It takes so many events a minute from all devices together, and as many in one burst.
    Limits(u64),
}

#[derive(Clone)]
struct Event {
    id: String,
    tag: String,
    author: Key,
    date: Time,
    outgoing: Outgoing,
}

/// What a relay has been sent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Traffic {
    pub dials: u32,
    pub subscriptions: u32,
    pub events: u32,
}

pub struct Server {
    pub habit: Habit,
    pub traffic: Traffic,
    messages: BTreeMap<(String, Key), Event>,
    beacons: Vec<Event>,
    /// When its allowance of events will be whole again.
    rested_at: Time,
    /// By device, connection and serial.
    subscriptions: BTreeMap<(usize, u32, Serial), Vec<Filter>>,
}

impl Server {
    pub fn forget(&mut self) {
        self.messages.clear();
    }

    fn refusal(&mut self, now: Time) -> Option<&'static str> {
        match self.habit {
            Habit::Refuses(reason) => Some(reason),
            Habit::Limits(rate) if self.rested_at + MINUTE / rate > now + MINUTE => {
                Some("rate-limited: wait")
            }
            Habit::Limits(rate) => {
                self.rested_at = self.rested_at.max(now) + MINUTE / rate;
                None
            }
            _ => None,
        }
    }
}

pub struct Device {
    pub person: u8,
    pub client: Client,
    pub asleep_until: Time,
    pub clock_error: Time,
    relays: Vec<Relay>,
    /// What is on its way to an earlier connection never arrives.
    connections: Vec<u32>,
    revisions: BTreeMap<String, u32>,
}

#[derive(Clone)]
enum Payload {
    Dial,
    Subscribe(Serial, Vec<Filter>),
    Unsubscribe(Serial),
    Publish(Event),
    Answer(Answer, Option<Event>),
}

#[derive(Clone)]
struct Packet {
    due: Time,
    device: usize,
    relay: usize,
    connection: u32,
    payload: Payload,
}

pub struct Network {
    pub random: Rng,
    pub now: Time,
    /// Events are lost and repeated, and any packet may be late.
    pub has_faults: bool,
    pub devices: Vec<Device>,
    pub servers: Vec<Server>,
    packets: Vec<Packet>,
    events: u32,
}

fn matches(filters: &[Filter], event: &Event) -> bool {
    filters.iter().any(|Filter { tags, authors, .. }| {
        tags.contains(&event.tag) && (authors.is_empty() || authors.contains(&event.author))
    })
}

fn delivery(serial: Serial, event: &Event) -> Payload {
    let is_beacon = event.outgoing.revision.is_none();
    Payload::Answer(Answer::Event { serial, is_beacon }, Some(event.clone()))
}

impl Network {
    pub fn new(seed: u64, habits: &[Habit]) -> Network {
        let server = |&habit| {
            let (traffic, messages, beacons, rested_at, subscriptions) = Default::default();
            Server { habit, traffic, messages, beacons, rested_at, subscriptions }
        };
        Network {
            random: Rng::with_seed(seed),
            now: 0,
            has_faults: false,
            devices: Vec::new(),
            servers: habits.iter().map(server).collect(),
            packets: Vec::new(),
            events: 0,
        }
    }

    pub fn add(&mut self, invitation: &Invitation, person: u8) -> &mut Device {
        self.devices.push(Device {
            person,
            client: Client::new(invitation.clone(), identity(person), ""),
            asleep_until: 0,
            clock_error: 0,
            relays: vec![Relay::default(); self.servers.len()],
            connections: vec![0; self.servers.len()],
            revisions: BTreeMap::new(),
        });
        self.devices.last_mut().unwrap()
    }

    pub fn happens(&mut self, one_in: usize) -> bool {
        self.has_faults && self.random.usize(..one_in) == 0
    }

    pub fn moment(&self, device: usize) -> Moment {
        Moment { now: self.now + self.devices[device].clock_error, steady: self.now, random: 0 }
    }

    pub fn is_quiet(&self) -> bool {
        self.packets.is_empty()
    }

    fn hang_up(&mut self, device: usize, relay: usize) {
        self.devices[device].connections[relay] += 1;
        self.servers[relay].subscriptions.retain(|&(owner, ..), _| owner != device);
    }

    pub fn cut(&mut self, device: usize, relay: usize) {
        self.hang_up(device, relay);
        self.devices[device].relays[relay].hear(&Answer::Closed, self.now);
    }

    /// The device keeps only what it has stored.
    pub fn reload(&mut self, index: usize) {
        (0..self.servers.len()).for_each(|relay| self.hang_up(index, relay));
        let (moment, device) = (self.moment(index), &mut self.devices[index]);
        let (invitation, stored) = (device.client.invitation().clone(), device.client.snapshot());
        device.client = Client::restore(invitation, identity(device.person), &stored, moment);
        device.relays.fill(Relay::default());
        device.revisions.clear();
    }

    fn send(&mut self, device: usize, relay: usize, connection: u32, payload: Payload) {
        let is_event = matches!(
            payload,
            Payload::Publish(_) | Payload::Answer(Answer::Event { .. } | Answer::Accepted(_), _)
        );
        let copies = match is_event {
            true => 1 + usize::from(self.happens(10)) - usize::from(self.happens(10)),
            false => 1,
        };
        let lag = match (self.servers[relay].habit, &payload) {
            (Habit::Slow(lag), Payload::Answer(..)) => lag,
            _ => 0,
        };
        for _ in 0..copies {
            let due = self.now + lag + if self.happens(5) { self.random.u64(..8_000) } else { 0 };
            self.packets.push(Packet { due, device, relay, connection, payload: payload.clone() });
        }
    }

    /// What the page's service does after every input, and twice a second.
    fn advance(&mut self, index: usize) {
        let (moment, Device { person, client, relays, revisions, .. }) =
            (self.moment(index), &mut self.devices[index]);
        let (tag, now, mut payloads) =
            (client.invitation().secret.clone(), moment.steady, Vec::new());
        let follow = |client: &mut Client, relays: &[Relay]| {
            for (id, relay) in relays.iter().enumerate() {
                client.follow_relay(id, relay.standing(Topic::Rooms, &tag));
            }
        };
        follow(client, relays);
        for outgoing in client.poll(true, moment) {
            self.events += 1;
            let (id, author) = (self.events.to_string(), identity(*person).key);
            revisions.extend(outgoing.revision.map(|revision| (id.clone(), revision)));
            let event = Event { id, tag: tag.clone(), author, date: now, outgoing };
            for &relay in &event.outgoing.relays {
                relays[relay].note_sent(&event.id, event.outgoing.priority, now);
                payloads.push((relay, Some(Payload::Publish(event.clone()))));
            }
        }
        let rooms = [RoomFilter { tag: tag.clone(), authors: client.authors() }];
        let is_spare = relays.iter().any(Relay::works);
        for (id, relay) in relays.iter_mut().enumerate() {
            let payload = |order| match order {
                Order::Dial => Some(Payload::Dial),
                Order::HangUp => None,
                Order::Subscribe(serial, filters) => Some(Payload::Subscribe(serial, filters)),
                Order::Unsubscribe(serial) => Some(Payload::Unsubscribe(serial)),
            };
            payloads.extend(
                relay
                    .maintain(&rooms, &[], is_spare, now)
                    .into_iter()
                    .map(|order| (id, payload(order))),
            );
        }
        follow(client, relays);
        for (relay, payload) in payloads {
            match payload {
                Some(payload) => {
                    self.send(index, relay, self.devices[index].connections[relay], payload)
                }
                None => self.hang_up(index, relay),
            }
        }
    }

    fn hear(&mut self, index: usize, relay: usize, answer: &Answer, event: Option<Event>) {
        let (moment, Device { client, relays, revisions, .. }) =
            (self.moment(index), &mut self.devices[index]);
        let is_wanted = relays[relay].hear(answer, moment.steady).is_some();
        if let Answer::Accepted(id) = answer {
            revisions
                .get(id)
                .into_iter()
                .for_each(|&revision| client.relay_accepted(relay, revision));
        } else if let Some(Event { tag, author, date, outgoing, .. }) = event.filter(|_| is_wanted)
        {
            let before = client.serials();
            match outgoing.revision {
                Some(_) => {
                    client.receive(relay, &author, &outgoing.text, moment.steady - date, moment)
                }
                None => client.receive_beacon(relay, &author, &outgoing.text, date / 1000, moment),
            }
            if client.serials() == before {
                relays[relay].note_useless(&tag, moment.steady);
            }
        }
    }

    fn deliver(&mut self, Packet { device, relay, connection, payload, .. }: Packet) {
        let is_current = self.devices[device].connections[relay] == connection;
        let (server, now) = (&mut self.servers[relay], self.now);
        let answer = |answer| vec![Payload::Answer(answer, None)];
        let answers = match payload {
            Payload::Publish(event) => return self.publish(device, relay, connection, event),
            _ if !is_current => return,
            Payload::Answer(answer, event) => return self.hear(device, relay, &answer, event),
            Payload::Dial => {
                server.traffic.dials += 1;
                answer(if server.habit == Habit::Dead { Answer::Closed } else { Answer::Opened })
            }
            Payload::Unsubscribe(serial) => {
                return drop(server.subscriptions.remove(&(device, connection, serial)));
            }
            Payload::Subscribe(serial, filters) => {
                server.traffic.subscriptions += 1;
                server.beacons.retain(|beacon| now < beacon.date + REPLAY);
                match server.habit {
                    Habit::EndsSubscriptions => answer(Answer::Ended(serial)),
                    Habit::IgnoresSubscriptions => answer(Answer::Notice(Refusal::Other)),
                    _ => {
                        let stored = server.messages.values().chain(&server.beacons);
                        let stored = stored.filter(|event| matches(&filters, event));
                        let stored = stored.map(|event| delivery(serial, event)).collect();
                        server.subscriptions.insert((device, connection, serial), filters);
                        [stored, answer(Answer::CaughtUp(serial))].concat()
                    }
                }
            }
        };
        answers.into_iter().for_each(|answer| self.send(device, relay, connection, answer));
    }

    fn publish(&mut self, sender: usize, relay: usize, connection: u32, event: Event) {
        let server = &mut self.servers[relay];
        server.traffic.events += 1;
        if server.habit == Habit::Deaf {
            return;
        }
        if let Some(reason) = server.refusal(self.now) {
            let refused = Answer::Refused(event.id, Refusal::read(reason));
            return self.send(sender, relay, connection, Payload::Answer(refused, None));
        }
        let readers = server
            .subscriptions
            .iter()
            .filter(|((device, ..), filters)| *device != sender && matches(filters, &event));
        let readers: Vec<_> = readers.map(|(&reader, _)| reader).collect();
        match event.outgoing.revision {
            Some(_) => drop(
                server.messages.insert((event.tag.clone(), event.author.clone()), event.clone()),
            ),
            None => server.beacons.push(event.clone()),
        }
        for (device, connection, serial) in readers {
            self.send(device, relay, connection, delivery(serial, &event));
        }
        self.send(sender, relay, connection, Payload::Answer(Answer::Accepted(event.id), None));
    }

    /// Each device that is awake acts once, and whatever is due then arrives.
    pub fn tick(&mut self, length: Time) {
        self.now += length;
        for index in 0..self.devices.len() {
            if self.now >= self.devices[index].asleep_until {
                self.advance(index);
            }
        }
        while let Some(next) = self.packets.iter().position(|packet| packet.due <= self.now) {
            let packet = self.packets.remove(next);
            self.deliver(packet);
        }
    }
}
