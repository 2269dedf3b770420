//! Members with real rooms, over relays that can lose, delay, repeat and forget.

use std::collections::BTreeMap;
use std::rc::Rc;

use fastrand::Rng;

use crate::hall::*;
use crate::id::GameId;
use crate::online::{Client, Identity, Invitation, Key, Outgoing, RoomAction};
use crate::session::Session;
use crate::{Moment, Time};

pub const RELAYS: usize = 2;
pub const TICK: Time = 500;
pub const START: Time = 1_800_000_000_000;

pub struct SimulatedRoom {
    pub client: Client,
    identity: Identity,
    pub facts: RoomFacts,
    is_subscribed: [bool; RELAYS],
    changed_at: Time,
}

impl SimulatedRoom {
    fn new(invitation: Invitation, identity: Identity, name: &str) -> SimulatedRoom {
        let client = Client::new(invitation, identity.clone(), name);
        SimulatedRoom {
            facts: facts(&client),
            client,
            identity,
            is_subscribed: [false; RELAYS],
            changed_at: 0,
        }
    }

    pub fn act(&mut self, action: &RoomAction, moment: Moment) {
        self.client.act(action, moment);
        (self.facts, self.changed_at) = (facts(&self.client), moment.steady);
    }

    pub fn stage(&self) -> RoomStage {
        self.facts.stage
    }
}

fn facts(client: &Client) -> RoomFacts {
    let session = client.session();
    let members = session.names.each_ref().map(|name| MemberId::parse(name));
    RoomFacts::of(client.invitation(), &session, client.stage(), members, false)
}

pub struct SimulatedDevice {
    member: MemberId,
    random: Rng,
    pub moment: Moment,
    pub rooms: BTreeMap<String, SimulatedRoom>,
}

impl SimulatedDevice {
    fn identity(&mut self) -> Identity {
        let key = format!("{:064x}", self.random.u128(..));
        let secret = key.clone();
        let mark = move |text: &str| GameId::from_content(&format!("{secret} {text}")).to_string();
        Identity { key, mark: Rc::new(mark) }
    }
}

/// A card's text stands for its event.
pub fn signed(author: MemberId, date: Time, text: &str) -> Signed {
    let id = GameId::from_content(&format!("{author} {date} {text}")).to_string();
    Signed { author, date, id, event: text.into() }
}

impl Device for SimulatedDevice {
    fn rooms(&self) -> Vec<RoomFacts> {
        self.rooms.values().map(|room| room.facts.clone()).collect()
    }

    fn create(&mut self, mut wanted: Session, name: &str, hall: &str) -> String {
        let (identity, secret) = (self.identity(), format!("{:032x}", self.random.u128(..)));
        wanted.names[wanted.home_side().index()] = name.into();
        let ordinary = Invitation::new(&wanted, identity.key.clone(), secret, &[]);
        let (id, invitation) =
            (ordinary.room().to_owned(), Invitation { hall: hall.into(), ..ordinary });
        self.rooms.insert(id.clone(), SimulatedRoom::new(invitation, identity, name));
        id
    }

    fn join(&mut self, invitation: &Invitation, name: &str) {
        let room = SimulatedRoom::new(invitation.clone(), self.identity(), name);
        self.rooms.entry(invitation.room().into()).or_insert(room);
    }

    fn withdraw(&mut self, room: &str) {
        self.rooms.get_mut(room).unwrap().act(&RoomAction::Withdraw, self.moment);
    }

    fn forget(&mut self, room: &str) {
        self.rooms.remove(room);
    }

    fn sign(&mut self, text: &str, date: Time, _: Time) -> Signed {
        signed(self.member, date, text)
    }
}

pub struct Member {
    pub id: MemberId,
    pub hall: Hall,
    pub device: SimulatedDevice,
    /// Until then their device neither runs nor hears.
    pub away_until: Time,
    is_linked: [bool; RELAYS],
    /// What is on its way to an earlier connection never arrives.
    connections: [u32; RELAYS],
    clock_error: Time,
}

#[derive(Clone)]
enum Payload {
    PublishCard(Rc<Signed>),
    PublishMessage(String, Key, Outgoing),
    Card(Rc<Signed>),
    CardAccepted(String),
    HallReady,
    Message(String, Key, String),
    MessageAccepted(String, u32),
    RoomReady(String),
}

struct Packet {
    due: Time,
    connection: u32,
    payload: Payload,
}

#[derive(Default)]
pub struct Relay {
    pub cards: BTreeMap<MemberId, Rc<Signed>>,
    messages: BTreeMap<String, BTreeMap<Key, String>>,
}

pub struct World {
    pub random: Rng,
    pub now: Time,
    pub has_faults: bool,
    pub place: Place,
    pub members: Vec<Member>,
    pub relays: [Relay; RELAYS],
    /// How many cards have been sent to the first relay.
    pub cards_sent: usize,
    /// In order on each member's socket to each relay.
    packets: BTreeMap<(usize, usize), Vec<Packet>>,
}

impl World {
    pub fn new(place: Place, count: usize, seed: u64) -> World {
        let (members, relays, packets) = Default::default();
        let random = Rng::with_seed(seed);
        let mut world = World {
            random,
            now: START,
            has_faults: false,
            place,
            members,
            relays,
            cards_sent: 0,
            packets,
        };
        (0..count).for_each(|_| _ = world.arrive());
        world
    }

    /// Adds a member who has the hall on screen and, in a club, has given a name.
    pub fn arrive(&mut self) -> usize {
        let (id, index) = (MemberId(self.random.u64(..)), self.members.len());
        let moment = Moment { now: self.now, steady: self.now, random: 0 };
        let device = SimulatedDevice {
            member: id,
            random: self.random.fork(),
            moment,
            rooms: BTreeMap::new(),
        };
        let mut hall = Hall::new(self.place.clone(), id);
        hall.set_attention(Attention::Used);
        let ((is_linked, connections), clock_error) =
            (Default::default(), self.random.u64(..20_000));
        self.members.push(Member {
            id,
            hall,
            device,
            away_until: 0,
            is_linked,
            connections,
            clock_error,
        });
        if !self.place.is_public() {
            self.act(index, HallAction::Join(format!("Pupil {index}")));
        }
        index
    }

    pub fn happens(&mut self, one_in: usize) -> bool {
        self.has_faults && self.random.usize(..one_in) == 0
    }

    pub fn moment(&mut self, member: usize) -> Moment {
        let Member { clock_error, device, .. } = &mut self.members[member];
        device.moment =
            Moment { now: self.now + *clock_error, steady: self.now, random: self.random.u64(..) };
        device.moment
    }

    pub fn act(&mut self, member: usize, action: HallAction) {
        let (moment, Member { hall, device, .. }) =
            (self.moment(member), &mut self.members[member]);
        hall.act(&action, device, moment);
    }

    pub fn view(&self, member: usize) -> HallView {
        self.members[member].hall.view(self.now + self.members[member].clock_error)
    }

    /// A relay can drop what it is sent. What it sends is lost only with the socket.
    fn send(&mut self, member: usize, relay: usize, payload: Payload) {
        let is_outward = matches!(payload, Payload::PublishCard(_) | Payload::PublishMessage(..));
        let copies =
            1 + usize::from(self.happens(20)) - usize::from(is_outward && self.happens(10));
        for _ in 0..copies {
            let due = self.now + if self.happens(20) { self.random.u64(..5_000) } else { 0 };
            let connection = self.members[member].connections[relay];
            self.packets.entry((member, relay)).or_default().push(Packet {
                due,
                connection,
                payload: payload.clone(),
            });
        }
    }

    fn cut(&mut self, member: usize, relay: usize) {
        let member = &mut self.members[member];
        member.is_linked[relay] = false;
        member.connections[relay] += 1;
        member.hall.relay_lost(relay);
        for room in member.device.rooms.values_mut() {
            room.is_subscribed[relay] = false;
            room.client.relay_lost(relay);
        }
    }

    /// The relay starts again with nothing in it.
    pub fn wipe(&mut self, relay: usize) {
        self.relays[relay] = Relay::default();
        (0..self.members.len()).for_each(|member| self.cut(member, relay));
    }

    pub fn go_away(&mut self, member: usize, time: Time) {
        (0..RELAYS).for_each(|relay| self.cut(member, relay));
        self.members[member].away_until = self.now.saturating_add(time);
    }

    /// Keeps only what a browser stores.
    pub fn restart(&mut self, index: usize) {
        self.go_away(index, 0);
        let (moment, member) = (self.moment(index), &mut self.members[index]);
        let (stored, cards) =
            (member.hall.stored(String::new(), 0).text(), member.hall.cards_to_keep());
        member.hall = Hall::new(self.place.clone(), member.id);
        member.hall.take_stored(&StoredHall::parse(&stored).unwrap());
        cards.iter().for_each(|card| {
            member.hall.receive(None, Signed::clone(card), &card.event, moment.now)
        });
        member.hall.set_attention(Attention::Used);
        for SimulatedRoom { client, identity, facts: known, .. } in member.device.rooms.values_mut()
        {
            *client = Client::restore(
                client.invitation().clone(),
                identity.clone(),
                &client.snapshot(),
                moment,
            );
            *known = facts(client);
        }
    }

    fn subscribe(&mut self, member: usize, relay: usize) {
        let mut answers = Vec::new();
        if !std::mem::replace(&mut self.members[member].is_linked[relay], true) {
            answers.extend(self.relays[relay].cards.values().cloned().map(Payload::Card));
            answers.push(Payload::HallReady);
        }
        for (id, room) in &mut self.members[member].device.rooms {
            if !std::mem::replace(&mut room.is_subscribed[relay], true) {
                let stored = self.relays[relay].messages.get(id).into_iter().flatten();
                answers.extend(stored.map(|(author, text)| {
                    Payload::Message(id.clone(), author.clone(), text.clone())
                }));
                answers.push(Payload::RoomReady(id.clone()));
            }
        }
        answers.into_iter().for_each(|answer| self.send(member, relay, answer));
    }

    /// Stores a card if it is its author's newest, and passes it on.
    pub fn publish(&mut self, relay: usize, card: Rc<Signed>) {
        if self.relays[relay].cards.get(&card.author).is_none_or(|held| held.date < card.date) {
            self.relays[relay].cards.insert(card.author, card.clone());
            for member in 0..self.members.len() {
                if self.members[member].is_linked[relay] {
                    self.send(member, relay, Payload::Card(card.clone()));
                }
            }
        }
    }

    fn deliver(&mut self, member: usize, relay: usize, payload: Payload) {
        let (moment, Member { hall, device, .. }) =
            (self.moment(member), &mut self.members[member]);
        let mut in_room = |id: &str, change: &dyn Fn(&mut Client)| {
            if let Some(room) = device.rooms.get_mut(id) {
                change(&mut room.client);
                (room.facts, room.changed_at) = (facts(&room.client), moment.steady);
            }
        };
        match payload {
            Payload::PublishCard(card) => {
                self.send(member, relay, Payload::CardAccepted(card.id.clone()));
                self.publish(relay, card);
            }
            Payload::PublishMessage(id, author, Outgoing { text, revision, .. }) => {
                let Some(revision) = revision else { return };
                self.relays[relay]
                    .messages
                    .entry(id.clone())
                    .or_default()
                    .insert(author.clone(), text.clone());
                self.send(member, relay, Payload::MessageAccepted(id.clone(), revision));
                for other in (0..self.members.len()).filter(|&other| other != member) {
                    if self.members[other]
                        .device
                        .rooms
                        .get(&id)
                        .is_some_and(|room| room.is_subscribed[relay])
                    {
                        self.send(
                            other,
                            relay,
                            Payload::Message(id.clone(), author.clone(), text.clone()),
                        );
                    }
                }
            }
            Payload::Card(card) => {
                if hall.screen(relay, card.author, card.date, &card.id, moment.now) {
                    hall.receive(Some(relay), Signed::clone(&card), &card.event, moment.now);
                }
            }
            Payload::CardAccepted(id) => hall.relay_accepted(relay, &id),
            Payload::HallReady => hall.relay_ready(relay, moment.now),
            Payload::Message(id, author, text) => {
                in_room(&id, &|client| client.receive(relay, &author, &text, 0, moment))
            }
            Payload::MessageAccepted(id, revision) => {
                in_room(&id, &|client| client.relay_accepted(relay, revision))
            }
            Payload::RoomReady(id) => in_room(&id, &|client| client.relay_ready(relay)),
        }
    }

    fn run_device(&mut self, index: usize) {
        for relay in 0..RELAYS {
            if self.happens(200) {
                self.cut(index, relay);
            } else if self.members[index].is_linked[relay] || !self.has_faults || self.happens(4) {
                self.subscribe(index, relay);
            }
        }
        let (moment, Member { hall, device, .. }) = (self.moment(index), &mut self.members[index]);
        let mut sent = Vec::new();
        for (id, room) in &mut device.rooms {
            // Most rooms are long over, and looking at those seldom makes the test quick.
            let is_over = matches!(room.stage(), RoomStage::Finished(_) | RoomStage::Closed);
            if is_over
                && self.now > room.changed_at + 2 * SECOND
                && !self.now.is_multiple_of(8 * SECOND)
            {
                continue;
            }
            for outgoing in room.client.poll(false, moment) {
                let payload = Payload::PublishMessage(
                    id.clone(),
                    room.identity.key.clone(),
                    outgoing.clone(),
                );
                sent.extend(outgoing.relays.iter().map(|&relay| (relay, payload.clone())));
            }
            if matches!(room.stage(), RoomStage::Offered | RoomStage::Playing) {
                room.client.note_seen(moment);
                room.facts = facts(&room.client);
            }
        }
        hall.advance(device, moment);
        for (relay, card) in hall.due(moment) {
            self.cards_sent += usize::from(relay == 0);
            sent.push((relay, Payload::PublishCard(card)));
        }
        sent.into_iter().for_each(|(relay, payload)| self.send(index, relay, payload));
    }

    pub fn is_here(&self, member: usize) -> bool {
        self.now >= self.members[member].away_until
    }

    pub fn tick(&mut self) {
        self.now += TICK;
        for member in 0..self.members.len() {
            if self.is_here(member) {
                self.run_device(member);
            }
        }
        // There and back again.
        for _ in 0..2 {
            for ((member, relay), packets) in std::mem::take(&mut self.packets) {
                let arrived = packets.iter().take_while(|packet| packet.due <= self.now).count();
                let mut packets = packets.into_iter();
                for Packet { connection, payload, .. } in packets.by_ref().take(arrived) {
                    if self.members[member].connections[relay] == connection {
                        self.deliver(member, relay, payload);
                    }
                }
                self.packets.entry((member, relay)).or_default().splice(0..0, packets);
            }
        }
    }

    pub fn pass(&mut self, time: Time) {
        (0..time / TICK).for_each(|_| self.tick());
    }

    /// The member's game in progress.
    pub fn game(&mut self, member: usize) -> Option<&mut SimulatedRoom> {
        let OwnState::Playing { room, .. } = self.view(member).own else { return None };
        self.members[member].device.rooms.get_mut(&room)
    }
}
