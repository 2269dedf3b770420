mod class;
mod golden;
mod world;

use std::collections::BTreeSet;

use siege_sow_rules::Side;
use world::{START, World, signed};

use super::card::{Card, Challenge, GameResult};
use super::pairing::PATIENCE;
use super::*;
use crate::online::{RoomAction, Stage};

fn terms(query: &str) -> Terms {
    Terms::parse(query).unwrap().unwrap()
}

fn club(parts: &str) -> Place {
    Place::Club(Club::parse(&format!("name=4B{parts}&secret={}", "5".repeat(32))).unwrap().into())
}

fn gathered(place: Place, count: usize) -> World {
    let mut world = World::new(place, count, 1);
    world.pass(3 * SECOND);
    world
}

impl World {
    fn press(&mut self, member: usize, action: HallAction) {
        self.act(member, action);
        self.pass(4 * SECOND);
    }

    fn challenge(&mut self, member: usize, query: &str, audience: Audience) {
        self.press(member, HallAction::Challenge { terms: terms(query), side: None, audience });
    }

    fn first_listed(&self, member: usize) -> HallAction {
        let listing = &self.view(member).challenges[0];
        HallAction::Accept(listing.host, listing.room.id())
    }

    fn opponent(&self, member: usize) -> Option<usize> {
        let OwnState::Playing { opponent, .. } = self.view(member).own else { return None };
        self.members.iter().position(|other| Some(other.id) == opponent)
    }

    fn resign(&mut self, member: usize) {
        let moment = self.moment(member);
        self.game(member).unwrap().act(&RoomAction::Resign, moment);
    }

    fn start_game(&mut self, host: usize, guest: usize) {
        self.challenge(host, "rules=oware", Audience::Member(self.members[guest].id));
        self.press(guest, self.first_listed(guest));
    }

    fn play_game(&mut self, winner: usize, loser: usize) {
        self.start_game(winner, loser);
        self.resign(loser);
        self.pass(4 * SECOND);
    }

    /// A card from a program that is not ours.
    fn forge(&mut self, author: u64, date: Time, text: &str) {
        self.publish(0, signed(MemberId(author), date, text).into());
    }
}

fn challenge_card(number: u64, query: &str) -> Card {
    let room = GameRoom {
        terms: terms(query),
        host_side: Side::First,
        host: format!("{number:064x}"),
        secret: "0".repeat(32),
    };
    Card {
        until: START + DAY,
        challenge: Some(Challenge { room, audience: Audience::Anyone }),
        ..Card::default()
    }
}

#[test]
fn two_strangers_begin_a_slow_game_without_meeting() {
    let mut world = gathered(Place::Public, 3);
    assert_eq!(world.cards_sent, 0, "someone who only looks sends nothing");
    world.challenge(0, "rules=oware", Audience::Anyone);
    (0..3).for_each(|member| world.go_away(member, [3, 2, 2][member] * DAY));
    world.now += 2 * DAY;
    world.pass(SECOND);
    world.press(1, world.first_listed(1));
    let Some(Destination::Room(id)) = world.members[1].hall.take_destination() else { panic!() };
    let (moment, room) = (world.moment(1), world.members[1].device.rooms.get_mut(&id).unwrap());
    room.act(&RoomAction::Move(room.client.session().game.legal_moves()[0]), moment);
    world.pass(2 * SECOND);
    assert!(world.view(2).challenges[0].is_claimed);
    (1..3).for_each(|member| world.go_away(member, Time::MAX));
    world.now += DAY;
    world.restart(0);
    world.pass(5 * SECOND);
    let host = &world.members[0].device.rooms[&id].client;
    assert_eq!((host.stage(), host.session().game.ply()), (Stage::Playing, 1));
    assert_eq!(world.relays[0].cards[&world.members[0].id].event, "v=1");
}

#[test]
fn a_live_challenge_lasts_while_its_author_is_there() {
    let mut world = gathered(Place::Public, 2);
    world.challenge(0, "rules=oware&clock=300,3", Audience::Anyone);
    world.members[0].hall.set_attention(Attention::Elsewhere);
    world.pass(20 * MINUTE);
    assert_eq!(world.view(1).challenges.len(), 1);
    world.go_away(0, 5 * MINUTE);
    world.pass(4 * MINUTE);
    assert_eq!(world.view(1).challenges, []);
    world.pass(2 * MINUTE);
    assert_eq!(
        (world.view(0).own, world.view(0).notice),
        (OwnState::Free, Some(HallNotice::Lapsed))
    );
    assert!(!world.members[0].hall.needs_connection());
}

#[test]
fn of_two_who_accept_at_once_one_plays_and_the_other_is_told() {
    let mut world = gathered(club(""), 3);
    world.challenge(0, "rules=oware", Audience::Anyone);
    world.act(1, world.first_listed(1));
    world.press(2, world.first_listed(2));
    let loser = 3 - world.opponent(0).unwrap();
    assert_eq!(
        (world.view(loser).own, world.view(loser).notice),
        (OwnState::Free, Some(HallNotice::Gone))
    );
    assert!(world.members[loser].device.rooms.is_empty());
    assert_eq!(world.view(loser).games.len(), 1);
}

#[test]
fn a_refused_request_is_deleted_even_if_the_device_restarts_at_that_moment() {
    let mut world = gathered(club(""), 2);
    world.challenge(0, "rules=oware", Audience::Anyone);
    let accept = world.first_listed(1);
    world.act(0, HallAction::Cancel);
    world.act(1, accept);
    let is_refused = |world: &World| {
        world.members[1].device.rooms.values().all(|it| it.stage() == RoomStage::Closed)
    };
    while !is_refused(&world) {
        world.tick();
    }
    assert_eq!(world.members[1].device.rooms.len(), 1);
    world.restart(1);
    world.pass(3 * SECOND);
    assert_eq!((world.view(1).own, world.members[1].device.rooms.len()), (OwnState::Free, 0));
}

#[test]
fn a_guest_who_gives_up_leaves_no_game_behind() {
    let mut world = gathered(club(""), 2);
    world.challenge(0, "rules=oware", Audience::Anyone);
    world.go_away(0, MINUTE);
    world.press(1, world.first_listed(1));
    world.pass(30 * SECOND);
    assert_eq!(world.view(1).notice, Some(HallNotice::NoAnswer));
    world.pass(MINUTE);
    assert_eq!(world.view(0).notice, Some(HallNotice::OpponentLeft(world.members[1].id)));
    assert!(world.members.iter().all(|member| member.device.rooms.is_empty()));
}

#[test]
fn a_challenge_to_one_member_is_theirs_to_see_and_to_decline() {
    let mut world = gathered(club(""), 3);
    let [ana, ben] = [0, 1].map(|member| world.members[member].id);
    world.challenge(0, "rules=oware", Audience::Member(ben));
    assert_eq!((world.view(1).challenger(), world.view(2).challenges), (Some(ana), vec![]));
    world.press(1, HallAction::Decline(world.view(1).challenges[0].room.id()));
    assert_eq!(
        (world.view(0).own, world.view(0).notice),
        (OwnState::Free, Some(HallNotice::Declined(ben)))
    );
}

#[test]
fn a_begun_game_can_be_left_only_once_the_opponent_has_gone() {
    let mut world = gathered(club(""), 2);
    world.start_game(0, 1);
    for member in [0, 1, 0, 1] {
        let (moment, room) = (world.moment(member), world.game(member).unwrap());
        room.act(&RoomAction::Move(room.client.session().game.legal_moves()[0]), moment);
        world.pass(SECOND);
    }
    world.press(0, HallAction::LeaveGame);
    assert_eq!(world.opponent(0), Some(1));
    world.go_away(1, 5 * MINUTE);
    world.pass(4 * MINUTE);
    world.press(0, HallAction::LeaveGame);
    world.pass(2 * MINUTE);
    for member in 0..2 {
        assert_eq!(
            (world.view(member).own, world.members[member].device.rooms.len()),
            (OwnState::Free, 1)
        );
    }
}

#[test]
fn pair_me_asks_the_member_met_least_before_it_repeats_a_game() {
    let mut world = gathered(club(""), 3);
    world.play_game(0, 1);
    world.press(0, HallAction::PairMe(terms("rules=oware")));
    assert_eq!(
        [1, 2].map(|member| world.view(member).challenger()),
        [None, Some(world.members[0].id)]
    );
    world.press(1, HallAction::PairMe(terms("rules=oware")));
    assert_eq!(world.opponent(0), None);
    world.pass(PATIENCE);
    assert_eq!(world.opponent(0), Some(1));
}

#[test]
fn a_class_that_presses_pair_me_at_once_meets_new_opponents() {
    let mut world = gathered(club("&rules=sowing"), 30);
    let mut met = BTreeSet::new();
    for _ in 0..3 {
        (0..30).for_each(|member| world.act(member, HallAction::PairMe(terms("rules=ringo"))));
        world.pass(5 * SECOND);
        for member in 0..30 {
            met.insert((member, world.opponent(member).unwrap()));
        }
        assert!(world.view(0).games.iter().all(|game| game.room.terms == terms("rules=sowing")));
        let hosts: Vec<_> =
            (0..30).filter(|&member| world.opponent(member) > Some(member)).collect();
        hosts.into_iter().for_each(|member| world.resign(member));
        world.pass(5 * SECOND);
    }
    // The last two of a round have no choice.
    assert!(met.len() >= 3 * 30 - 4, "{} of 90 opponents were new", met.len());
    assert_eq!(world.view(0).table.iter().map(|row| row.games).collect::<Vec<_>>(), [3; 30]);
}

#[test]
fn a_class_sends_few_signs_of_presence() {
    let mut world = gathered(club(""), 30);
    world.pass(5 * MINUTE);
    let before = world.cards_sent;
    world.pass(10 * MINUTE);
    assert_eq!((world.cards_sent - before, world.view(0).present.len()), (60, 30));
    world.members[1].hall.set_attention(Attention::Shown);
    world.pass(MINUTE);
    assert_eq!(world.view(0).present.len(), 29);
}

#[test]
fn only_a_result_that_both_players_state_counts() {
    let mut world = gathered(club(""), 3);
    world.play_game(0, 1);
    let table = world.view(2).table;
    let rows: Vec<_> =
        table.iter().map(|row| (row.member, row.rank, row.games, row.half_points)).collect();
    assert_eq!(rows, [(world.members[0].id, 1, 1, 2), (world.members[1].id, 2, 1, 0)]);
    // Someone claims the winner's seat, and a win over themselves.
    let mut card = Card::parse(&world.relays[0].cards[&world.members[0].id].event).unwrap();
    let score = Score { winner: Some(Side::First), seeds: None };
    card.results
        .insert("1".repeat(16), GameResult { opponent: MemberId(9), side: Side::First, score });
    world.forge(9, world.now, &card.text());
    world.pass(SECOND);
    assert_eq!(world.view(2).table, table);
}

#[test]
fn the_most_games_fit_a_card_and_one_more_is_refused() {
    let mut world = gathered(club(""), 2);
    let score = Score { winner: Some(Side::Second), seeds: Some([23, 25]) };
    let result = GameResult { opponent: MemberId(9), side: Side::Second, score };
    world.members[0]
        .hall
        .own
        .card
        .results
        .extend((1..MAX_GAMES).map(|game| (format!("{game:016x}"), result)));
    world.press(0, HallAction::Join("𒀀".repeat(100)));
    world.play_game(0, 1);
    assert_eq!(world.view(1).table.len(), 2);
    world.challenge(0, "rules=oware", Audience::Anyone);
    assert_eq!((world.view(0).own, world.view(0).notice), (OwnState::Free, Some(HallNotice::Full)));
}

#[test]
fn the_public_hall_shows_nothing_that_a_stranger_wrote() {
    let mut world = gathered(Place::Public, 1);
    let card = Card { name: "Write to me".into(), ..challenge_card(1, "rules=oware") };
    world.forge(1, START, &format!("{}&relays=other.example&from=Hello&position=x", card.text()));
    world.pass(SECOND);
    assert!(world.view(0).names.is_empty() && world.view(0).present.is_empty());
    world.press(0, world.first_listed(0));
    let invitation = world.members[0].device.rooms.values().next().unwrap().client.invitation();
    assert_eq!((invitation.host_name.as_str(), invitation.relays.len()), ("0000000000000001", 0));
}

#[test]
fn junk_leaves_the_real_challenges_listed() {
    let mut world = gathered(Place::Public, 2);
    let real = challenge_card(0, "rules=oware").text();
    for author in 0..1000 {
        let (date, text) = match author % 6 {
            0 => (START, "junk".into()),
            1 => (START, real.replace("v=1", "v=2")),
            2 => (START, real.replace("oware", "chess")),
            3 => (START, format!("{real}&{}", "x".repeat(2000))),
            4 => (START + DAY, real.clone()),
            _ => (START - 8 * DAY, real.clone()),
        };
        world.forge(author, date, &text);
    }
    world.challenge(0, "rules=sowing", Audience::Anyone);
    let hosts =
        |world: &World| world.view(1).challenges.iter().map(|it| it.host).collect::<Vec<_>>();
    assert_eq!(hosts(&world), [world.members[0].id]);
    (2000..2600).for_each(|author| {
        world.forge(author, START, &challenge_card(author, "rules=oware").text())
    });
    world.pass(SECOND);
    assert_eq!((hosts(&world).len(), hosts(&world)[0]), (30, world.members[0].id));
    world.press(1, HallAction::Hide(world.members[0].id));
    assert!(!hosts(&world).contains(&world.members[0].id));
}

#[test]
fn a_club_lists_no_challenge_under_other_rules() {
    let mut world = gathered(club("&rules=oware"), 1);
    world.forge(1, START, &challenge_card(1, "rules=oware&clock=60,0").text());
    world.forge(2, START, &challenge_card(2, "rules=oware").text());
    world.pass(SECOND);
    assert_eq!(
        world.view(0).challenges.iter().map(|it| it.host).collect::<Vec<_>>(),
        [MemberId(2)]
    );
}

#[test]
fn two_members_of_one_name_are_told_apart() {
    let mut world = gathered(club(""), 2);
    (0..2).for_each(|member| world.press(member, HallAction::Join(" Ana\n".into())));
    assert_eq!(world.view(0).names.into_values().collect::<Vec<_>>(), ["Ana", "Ana (2)"]);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = ["Zoë", "=1+1", "+a", "-a", "@a", "007", "A \"b\", c;=d"];
    let row = |member| Standing {
        member: MemberId(member),
        rank: 1,
        games: 2,
        half_points: 3,
        seeds: Some(40),
    };
    let table: Vec<_> = (0..names.len() as u64).map(row).collect();
    let text =
        csv(&table, ["N", "R", "G", "P", "S"].map(String::from), |it| names[it.0 as usize].into());
    let cells = ["Zoë", "'=1+1", "'+a", "'-a", "'@a", "'007", "A \"\"b\"\", c;=d"];
    let rows: String = cells.map(|cell| format!("\"{cell}\",1,2,1.5,40\r\n")).concat();
    assert_eq!(text, format!("\u{feff}\"N\",\"R\",\"G\",\"P\",\"S\"\r\n{rows}"));
}
