use std::rc::Rc;

use siege_sow_rules::{EarlyEnd, Side};

use super::*;
use crate::id::GameId;
use crate::link::{Fault, Link};
use crate::{Moment, Time};

pub fn identity(person: u8) -> Identity {
    let mark = move |text: &str| GameId::from_content(&format!("{person} {text}")).to_string();
    Identity { key: format!("{person:064x}"), mark: Rc::new(mark) }
}

pub fn query_of(address: &str) -> &str {
    address.split_once('?').unwrap().1
}

pub fn invitation(query: &str) -> Invitation {
    let wanted = Link::parse(query, GameId::from_random(0)).unwrap().session;
    let relays = ["wss://relay.example".to_owned(), "ws://10.0.0.2:7447".to_owned()];
    Invitation::new(&wanted, identity(0).key, "5".repeat(32), &relays)
}

pub fn at(time: Time) -> Moment {
    Moment { now: time, steady: time, random: 0 }
}

fn client(query: &str, person: u8) -> Client {
    let mut client = Client::new(invitation(query), identity(person), &format!("P{person}"), 1);
    client.relay_ready(0);
    client
}

fn tell(from: &Client, to: &mut Client, time: Time) {
    to.receive(0, &from.identity.key, &from.memory().message, at(time));
}

/// Both send what they have at once, until neither has news.
pub fn exchange([host, guest]: &mut [Client; 2], time: Time) {
    for _ in 0..3 {
        let earlier_guest = guest.clone();
        tell(host, guest, time);
        tell(&earlier_guest, host, time);
    }
}

/// The host moves first.
pub fn seated(rules: &str) -> [Client; 2] {
    let mut pair = [0, 1].map(|person| client(&format!("rules={rules}&online=second"), person));
    exchange(&mut pair, 0);
    pair
}

pub fn play(client: &mut Client, mv: &str, time: Time) -> bool {
    let mv = siege_sow_rules::record::read_move(client.table.mine.game(), mv).unwrap();
    client.act(&Act::Move(mv), at(time))
}

fn after(rules: &str, moves: &str) -> [Client; 2] {
    let mut pair = seated(rules);
    for (ply, mv) in moves.split(' ').enumerate() {
        assert!(play(&mut pair[ply % 2], mv, 0));
        exchange(&mut pair, 0);
    }
    pair
}

fn line(client: &Client) -> String {
    crate::comma_list(client.session(0).game.main_line())
}

fn end(client: &Client) -> Option<EarlyEnd> {
    client.session(0).game.early_end()
}

#[test]
fn an_invitation_reads_back_and_names_only_encrypted_relays() {
    let sent = invitation("rules=oware&online=first&name2=Ana+%26+%3Cb%3E&series=3&clock=180,2");
    let address = crate::route::Route::Online(crate::route::OnlineRoute::Invitation(
        sent.clone().into(),
        None,
    ))
    .to_string();
    let read = Invitation::parse(query_of(&address)).unwrap();
    assert_eq!(read.address(), sent.address());
    assert_eq!((&*read.host_name, read.opening.home_side()), ("Ana & <b>", Side::Second));
    assert_eq!(read.relays, ["wss://relay.example"]);

    let fault = |address: String| Invitation::parse(query_of(&address)).unwrap_err();
    assert_eq!(fault(address[..address.len() - 9].into()), Fault::CutShort);
    for relays in ["a,b,c,d,e,f,g,h,i", "me@relay.example"] {
        let wrong = fault(address.replace("relay.example", relays));
        assert_eq!(wrong, Fault::Field { name: "relays", value: relays.into() });
    }
}

#[test]
fn the_first_guest_plays_and_the_second_watches() {
    let [mut host, mut first, mut second] =
        [0, 1, 2].map(|n| client("rules=oware&online=second", n));
    assert_eq!([host.place(), first.place()], [Place::Inviting, Place::Asking]);
    assert!(!play(&mut host, "A", 0));
    tell(&first, &mut host, 0);
    tell(&second, &mut host, 0);
    assert!(play(&mut host, "A", 0));
    tell(&host, &mut first, 0);
    tell(&host, &mut second, 0);
    assert_eq!([first.place(), second.place()], [Place::Playing, Place::Watching]);
    assert!(play(&mut first, "b", 0));
    tell(&first, &mut second, 0);
    assert_eq!(
        (line(&second), second.session(0).names),
        ("A,b".into(), ["P0".into(), "P1".into()])
    );
    assert!(!second.act(&Act::Resign, at(0)));
    assert_eq!(second.poll(true, at(5_000)), []);
}

#[test]
fn what_a_seat_may_not_say_is_ignored_and_not_stored() {
    let [mut host, mut guest] = after("oware", "A b C");
    let stale = guest.memory().message;
    assert!(play(&mut guest, "d", 0));
    let honest = guest.memory().message;
    let with = |from: &str, to: &str| {
        assert!(honest.contains(from));
        honest.replacen(from, to, 1)
    };
    let wrong = [
        with("A,b,C,d", "A,b,C,D"),
        with("A,b,C,d", "A,b,C,d,E"),
        with("A,b,C,d", "A,c,C,d"),
        with("A,b,C,d", "A,b&rev=0,0,0,9,0"),
        with("A,b,C,d", "A,b,C&end=agreed"),
        with("A,b,C,d", "A,b,C,d&end=first-resigned"),
        with("A,b,C,d", "A,b,C,d&end=first-flagged"),
        with("round=0", "round=1"),
        with("rules=oware", "rules=oware&clock=60,0"),
        with("online=second", "online=first"),
        with("name=", &format!("filler={}&name=", "x".repeat(MAX_MESSAGE))),
        // The echo is changed too, as if the host had played so.
        honest.replace("A,b,C", "A,b,B"),
        honest.lines().take(2).collect::<Vec<_>>().join("\n"),
        String::new(),
    ];
    let before = host.memory();
    for text in &wrong {
        host.receive(0, &guest.identity.key, text, at(0));
        assert_eq!(host.memory(), before, "{text:.300}");
    }
    host.receive(0, &identity(2).key, &honest, at(0));
    assert_eq!(host.memory(), before);

    host.receive(0, &guest.identity.key, &honest, at(0));
    let before = host.memory();
    host.receive(0, &guest.identity.key, &stale, at(0));
    assert_eq!((line(&host), host.memory()), ("A,b,C,d".into(), before));
}

#[test]
fn a_move_that_was_seen_cannot_be_replaced() {
    for (seen, other) in [("A", "B"), ("B", "A")] {
        let mut pair = seated("oware");
        let mut phone = pair[0].clone();
        assert!(play(&mut pair[0], seen, 0) && play(&mut phone, other, 0));
        exchange(&mut pair, 0);
        tell(&phone, &mut pair[1], 0);
        tell(&pair[1], &mut phone, 0);
        assert_eq!([line(&pair[1]), line(&phone)], [seen, seen]);
    }
}

#[test]
fn a_new_device_recovers_the_game_from_the_friend_alone() {
    let [_, guest] = after("oware", "A b C d");
    let mut laptop = client("rules=oware&online=second", 0);
    tell(&guest, &mut laptop, 0);
    assert_eq!((laptop.place(), line(&laptop)), (Place::Playing, "A,b,C,d".into()));
}

#[test]
fn a_resignation_and_a_move_that_cross_both_count() {
    let mut pair = after("oware", "A");
    assert!(pair[0].act(&Act::Resign, at(0)) && play(&mut pair[1], "b", 0));
    exchange(&mut pair, 0);
    for client in &pair {
        assert_eq!(
            (line(client), end(client)),
            ("A,b".into(), Some(EarlyEnd::Resignation(Side::First)))
        );
    }
}

#[test]
fn offers_of_a_draw_that_cross_make_a_draw() {
    let mut pair = after("oware", "A b");
    assert!(pair.iter_mut().all(|client| client.act(&Act::Offer(OfferKind::Draw), at(0))));
    exchange(&mut pair, 0);
    assert_eq!(pair.each_ref().map(end), [Some(EarlyEnd::Agreement); 2]);
}

#[test]
fn an_offer_is_declined_once_and_lapses_with_the_friends_move() {
    let mut pair = after("oware", "A");
    pair[0].act(&Act::Offer(OfferKind::Draw), at(0));
    exchange(&mut pair, 0);
    assert_eq!(pair[1].view(0).their_offer, Some(OfferKind::Draw));
    assert!(pair[1].act(&Act::Decline, at(0)));
    exchange(&mut pair, 0);
    assert_eq!(pair[0].view(0).own_offer, Some((OfferKind::Draw, true)));
    assert!(!pair[0].view(0).can_offer_draw && !pair[1].act(&Act::Accept(OfferKind::Draw), at(0)));
    play(&mut pair[1], "b", 0);
    exchange(&mut pair, 0);
    assert_eq!((pair[0].view(0).own_offer, pair[0].view(0).can_offer_draw), (None, true));
}

#[test]
fn a_takeback_goes_to_the_askers_turn_and_old_messages_do_not_undo_it() {
    let mut pair = after("oware", "A b C d");
    let earlier_guest = pair[1].clone();
    pair[0].act(&Act::Offer(OfferKind::Takeback), at(0));
    exchange(&mut pair, 0);
    assert!(pair[1].act(&Act::Accept(OfferKind::Takeback), at(0)));
    exchange(&mut pair, 0);
    tell(&earlier_guest, &mut pair[0], 0);
    assert_eq!(pair.each_ref().map(line), ["A,b", "A,b"]);
}

#[test]
fn a_series_goes_on_and_a_rematch_changes_sides_once_both_want_it() {
    let mut pair = seated("oware&series=2");
    let room = pair[0].invitation.room().to_owned();
    for (id, host_side) in [(format!("{room}-2"), Side::First), (format!("{room}_2"), Side::Second)]
    {
        pair[0].act(&Act::Resign, at(0));
        pair[0].act(&Act::Again, at(0));
        exchange(&mut pair, 0);
        assert!(pair[1].view(0).friend_wants_again && end(&pair[1]).is_some());
        pair[1].act(&Act::Again, at(0));
        exchange(&mut pair, 0);
        let [host, guest] = pair.each_ref().map(|client| client.session(0));
        assert_eq!([host.id.as_str(), guest.id.as_str(), room_of(&host.id)], [&id, &id, &room]);
        assert_eq!([host.home_side(), guest.home_side()], [host_side, host_side.other()]);
    }
}

#[test]
fn each_seat_pays_for_its_own_thinking_and_not_for_lag() {
    let mut pair = seated("oware&clock=180,2");
    play(&mut pair[0], "A", 50_000);
    exchange(&mut pair, 57_000);
    play(&mut pair[1], "b", 62_000);
    exchange(&mut pair, 70_000);
    for client in &pair {
        assert_eq!(client.session(71_000).clock.unwrap().left, [179_000, 177_000]);
    }

    let mut reloaded = client("rules=oware&clock=180,2&online=second", 0);
    reloaded.recall(&pair[0].memory(), Moment { now: 80_000, steady: 0, random: 0 });
    assert_eq!(reloaded.session(1_000).clock.unwrap().left, [169_000, 177_000]);
}

#[test]
fn a_game_is_claimed_only_after_a_grace_spent_connected() {
    let mut pair = after("oware&clock=180,2", "A");
    let host = &mut pair[0];
    host.poll(true, at(0));
    assert!(!host.act(&Act::TimeOut, at(189_999)) && host.view(190_000).can_claim);
    host.relay_lost(0);
    host.poll(true, at(190_000));
    host.relay_ready(0);
    host.poll(true, at(195_000));
    assert!(!host.act(&Act::TimeOut, at(204_999)) && host.act(&Act::TimeOut, at(205_000)));
    exchange(&mut pair, 205_000);
    assert_eq!(pair.each_ref().map(end), [Some(EarlyEnd::Timeout(Side::Second)); 2]);
}

#[test]
fn a_move_after_ones_own_time_has_run_out_loses() {
    let [_, mut guest] = after("oware&clock=180,2", "A");
    assert!(!play(&mut guest, "b", 180_000));
    assert_eq!(end(&guest), Some(EarlyEnd::Timeout(Side::Second)));
}

#[test]
fn a_newer_release_is_understood_or_reported() {
    let [mut host, mut guest] = after("oware", "A");
    play(&mut guest, "b", 0);
    let message = guest.memory().message;
    host.receive(0, &guest.identity.key, &message.replacen("v=1", "v=2", 1), at(0));
    assert_eq!((line(&host), host.view(0).is_friend_newer), ("A".into(), true));
    let extended = message.replacen("v=1", "v=1&colour=red&phrase=new,1", 1) + "\nmore";
    host.receive(0, &guest.identity.key, &extended, at(0));
    assert_eq!(line(&host), "A,b");
}

#[test]
fn a_move_is_unsent_then_sent_then_seen_and_refusals_are_retried_ever_slower() {
    let mut pair = seated("oware");
    play(&mut pair[0], "A", 0);
    let sends = |time: &Time| pair[0].poll(false, at(*time)).len() == 1;
    let times: Vec<_> = (0..100).map(|second| second * 1000).filter(sends).collect();
    assert_eq!(times, [0, 2_000, 6_000, 14_000, 30_000, 60_000, 90_000]);
    assert_eq!((pair[0].view(0).delivery, pair[0].view(0).is_connected), (Delivery::Unsent, false));

    let edition = pair[0].poll(false, at(120_000))[0].edition.unwrap();
    pair[0].relay_accepted(0, edition);
    assert_eq!(
        (pair[0].view(0).delivery, pair[0].poll(false, at(900_000))),
        (Delivery::Sent, vec![])
    );
    exchange(&mut pair, 0);
    assert_eq!(pair[0].view(0).delivery, Delivery::Seen);
}

#[test]
fn the_friend_is_here_from_a_beacon_until_a_farewell_or_a_silence() {
    let [mut host, mut guest] = seated("oware");
    let hello = guest.poll(true, at(0)).pop().unwrap();
    host.receive_beacon(&guest.identity.key, &hello.text, at(0));
    assert_eq!([89_999, 90_000].map(|time| host.view(time).is_friend_here), [true, false]);
    host.receive_beacon(&guest.identity.key, &guest.farewell().unwrap().text, at(1));
    assert!(!host.view(1).is_friend_here);
}
