use std::rc::Rc;

use siege_sow_rules::{EarlyEnd, Side};

use super::*;
use crate::id::GameId;
use crate::link::{Fault, Link};
use crate::{Moment, Time};

const HOUR: Time = 3_600_000;
const DAY: Time = 24 * HOUR;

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

pub fn client(query: &str, person: u8) -> Client {
    let mut client = Client::new(invitation(query), identity(person), &format!("P{person}"));
    client.relay_ready(0);
    client
}

pub fn tell(from: &Client, to: &mut Client, time: Time) {
    to.receive(0, &from.identity.key, &from.snapshot().message, 0, at(time));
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
fn met(rules: &str) -> [Client; 2] {
    let mut pair = [0, 1].map(|person| client(&format!("rules={rules}&online=second"), person));
    exchange(&mut pair, 0);
    pair
}

/// As [`met`], once both have seen the board.
pub fn seated(rules: &str) -> [Client; 2] {
    let mut pair = met(rules);
    pair.iter_mut().for_each(|client| client.note_seen(at(0)));
    exchange(&mut pair, 0);
    pair
}

pub fn reloaded(client: &Client, moment: Moment) -> Client {
    Client::restore(client.invitation.clone(), client.identity.clone(), &client.snapshot(), moment)
}

/// A relay accepts whatever is due.
pub fn flush(client: &mut Client, time: Time) {
    client.relay_ready(0);
    for revision in client.poll(false, at(time)).iter().filter_map(|outgoing| outgoing.revision) {
        client.relay_accepted(0, revision);
    }
}

/// What both clocks show, in seconds.
fn times(client: &Client, steady: Time) -> [u32; 2] {
    let clock = client.session().clock.unwrap();
    Side::BOTH.map(|side| clock.remaining(side, steady) / 1000)
}

pub fn play(client: &mut Client, mv: &str, time: Time) -> bool {
    let mv = siege_sow_rules::record::read_move(client.seat.mine.game(), mv).unwrap();
    client.act(&RoomAction::Move(mv), at(time))
}

pub fn after(rules: &str, moves: &str) -> [Client; 2] {
    let mut pair = seated(rules);
    for (ply, mv) in moves.split(' ').enumerate() {
        assert!(play(&mut pair[ply % 2], mv, 0));
        exchange(&mut pair, 0);
    }
    pair
}

pub fn line(client: &Client) -> String {
    crate::comma_list(client.session().game.main_line())
}

fn end(client: &Client) -> Option<EarlyEnd> {
    client.session().game.early_end()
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
    assert_eq!([host.stage(), first.stage()], [Stage::Inviting, Stage::Joining]);
    assert!(!play(&mut host, "A", 0));
    tell(&first, &mut host, 0);
    tell(&second, &mut host, 0);
    assert!(play(&mut host, "A", 0));
    tell(&host, &mut first, 0);
    tell(&host, &mut second, 0);
    assert_eq!([first.stage(), second.stage()], [Stage::Playing, Stage::Watching]);
    assert!(play(&mut first, "b", 0));
    tell(&first, &mut second, 0);
    assert_eq!((line(&second), second.session().names), ("A,b".into(), ["P0".into(), "P1".into()]));
    assert!(!second.act(&RoomAction::Resign, at(0)));
    assert_eq!(second.poll(true, at(5_000)), []);
    let second = reloaded(&second, at(0));
    assert_eq!((second.stage(), second.needs_connection(0)), (Stage::Watching, false));
}

#[test]
fn what_a_seat_may_not_say_is_ignored_and_not_stored() {
    let [mut host, mut guest] = after("oware", "A b C");
    let stale = guest.snapshot().message;
    assert!(play(&mut guest, "d", 0));
    let honest = guest.snapshot().message;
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
    let before = host.snapshot();
    for text in &wrong {
        host.receive(0, &guest.identity.key, text, 0, at(0));
        assert_eq!(host.snapshot(), before, "{text:.300}");
    }
    host.receive(0, &identity(2).key, &honest, 0, at(0));
    assert_eq!(host.snapshot(), before);

    host.receive(0, &guest.identity.key, &honest, 0, at(0));
    let before = host.snapshot();
    host.receive(0, &guest.identity.key, &stale, 0, at(0));
    assert_eq!((line(&host), host.snapshot()), ("A,b,C,d".into(), before));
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
    assert_eq!((laptop.stage(), line(&laptop)), (Stage::Playing, "A,b,C,d".into()));
}

#[test]
fn a_resignation_and_a_move_that_cross_both_count() {
    let mut pair = after("oware", "A");
    assert!(pair[0].act(&RoomAction::Resign, at(0)) && play(&mut pair[1], "b", 0));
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
    assert!(pair.iter_mut().all(|client| client.act(&RoomAction::Offer(OfferKind::Draw), at(0))));
    exchange(&mut pair, 0);
    assert_eq!(pair.each_ref().map(end), [Some(EarlyEnd::Agreement); 2]);
}

#[test]
fn an_offer_is_declined_once_and_lapses_with_the_friends_move() {
    let mut pair = after("oware", "A");
    pair[0].act(&RoomAction::Offer(OfferKind::Draw), at(0));
    exchange(&mut pair, 0);
    assert_eq!(pair[1].status(0).their_offer, Some(OfferKind::Draw));
    assert!(pair[1].act(&RoomAction::Decline, at(0)));
    exchange(&mut pair, 0);
    assert_eq!(pair[0].status(0).own_offer, Some((OfferKind::Draw, true)));
    assert!(
        !pair[0].status(0).can_offer_draw
            && !pair[1].act(&RoomAction::Accept(OfferKind::Draw), at(0))
    );
    play(&mut pair[1], "b", 0);
    exchange(&mut pair, 0);
    assert_eq!((pair[0].status(0).own_offer, pair[0].status(0).can_offer_draw), (None, true));
}

#[test]
fn a_takeback_goes_to_the_askers_turn_and_old_messages_do_not_undo_it() {
    let mut pair = after("oware", "A b C d");
    let earlier_guest = pair[1].clone();
    pair[0].act(&RoomAction::Offer(OfferKind::Takeback), at(0));
    exchange(&mut pair, 0);
    assert!(pair[1].act(&RoomAction::Accept(OfferKind::Takeback), at(0)));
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
        pair[0].act(&RoomAction::Resign, at(0));
        pair[0].act(&RoomAction::Again, at(0));
        exchange(&mut pair, 0);
        assert!(pair[1].status(0).friend_wants_again && end(&pair[1]).is_some());
        pair[1].act(&RoomAction::Again, at(0));
        exchange(&mut pair, 0);
        let [host, guest] = pair.each_ref().map(|client| client.session());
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
        assert_eq!(times(client, 71_000), [179, 177]);
    }

    let reloaded = reloaded(&pair[0], Moment { now: 80_000, steady: 0, random: 0 });
    assert_eq!(times(&reloaded, 1_000), [169, 177]);
}

#[test]
fn a_takeback_restores_both_clocks() {
    let mut pair = after("oware&clock=180,2", "A");
    for (seat, mv, time) in [(1, "b", 10_000), (0, "C", 40_000), (1, "d", 60_000)] {
        play(&mut pair[seat], mv, time);
        exchange(&mut pair, time);
    }
    assert_eq!(times(&pair[0], 70_000), [142, 154]);
    for (asker, time, restored) in [(0, 70_000, [180, 172]), (1, 80_000, [180, 180])] {
        pair[asker].act(&RoomAction::Offer(OfferKind::Takeback), at(time));
        exchange(&mut pair, time);
        assert!(pair[1 - asker].act(&RoomAction::Accept(OfferKind::Takeback), at(time)));
        assert_eq!(times(&pair[1 - asker], time), restored, "before the asker has heard");
        exchange(&mut pair, time);
        assert_eq!(pair.each_ref().map(|client| times(client, time)), [restored; 2]);
    }
}

#[test]
fn a_clock_runs_through_a_sleep_and_cannot_be_set_back() {
    let [_, mut guest] = after("oware&clock=180,2", "A");
    guest.poll(true, Moment { now: 65_000, steady: 5_000, random: 0 });
    assert_eq!(times(&guest, 5_000), [180, 115]);
    guest.poll(true, Moment { now: 0, steady: 10_000, random: 0 });
    assert_eq!(times(&guest, 10_000), [180, 110]);
}

#[test]
fn a_watcher_who_arrives_in_mid_turn_sees_the_players_times() {
    let pair = after("oware&clock=180,2", "A b");
    let mut watcher = Client::new(pair[0].invitation.clone(), identity(2), "");
    for player in &pair {
        watcher.receive(0, &player.identity.key, &player.snapshot().message, 50_000, at(50_000));
    }
    assert_eq!([times(&watcher, 50_000), times(&pair[0], 50_000)], [[130, 182]; 2]);
}

#[test]
fn no_clock_runs_before_its_player_has_seen_the_board() {
    let mut rematch = seated("oware&clock=180,2");
    rematch[0].act(&RoomAction::Resign, at(0));
    for seat in 0..2 {
        assert!(rematch[seat].act(&RoomAction::Again, at(0)));
        exchange(&mut rematch, 0);
    }
    rematch.reverse();
    for mut pair in [met("oware&clock=180,2"), rematch] {
        assert!(play(&mut pair[0], "A", 0));
        exchange(&mut pair, 0);
        for client in &mut pair {
            flush(client, 0);
            flush(client, HOUR);
            assert_eq!((times(client, HOUR), end(client)), ([180, 180], None));
            assert!(!client.status(HOUR).can_claim);
        }
        pair[1].note_seen(at(HOUR));
        exchange(&mut pair, HOUR);
        assert_eq!(pair.each_ref().map(|client| times(client, HOUR + 5_000)), [[180, 175]; 2]);
    }
}

#[test]
fn a_room_stays_connected_until_its_end_is_sent_and_a_week_for_a_rematch() {
    let [mut host, mut guest] = after("oware", "A");
    host.relay_lost(0);
    host.act(&RoomAction::Resign, at(0));
    host.poll(false, at(0));
    let mut host = reloaded(&host, at(0));
    assert!(host.needs_connection(29 * DAY), "no relay has it");
    flush(&mut host, 0);

    tell(&host, &mut guest, 0);
    guest.poll(false, at(0));
    assert!(guest.needs_connection(29 * DAY), "its confirmation is unsent");
    flush(&mut guest, 9_000);
    tell(&guest, &mut host, 0);
    for client in [&host, &guest] {
        let client = reloaded(client, at(0));
        assert_eq!([6, 8].map(|days| client.needs_connection(days * DAY)), [true, false]);
        assert_eq!([30, 31].map(|days| client.snapshot().has_expired(days * DAY)), [false, true]);
    }
}

#[test]
fn an_end_is_news_until_the_player_has_looked_in_any_tab() {
    let mut pair = after("oware", "A");
    pair[0].act(&RoomAction::Resign, at(0));
    exchange(&mut pair, 0);
    let mut other_tab = reloaded(&pair[1], at(0));
    assert_eq!(other_tab.status(0).news, Some(News::Ended));
    pair[1].note_seen(at(0));
    other_tab.merge_snapshot(&pair[1].snapshot(), at(0));
    assert_eq!(other_tab.status(0).news, None);
}

#[test]
fn a_name_stays_with_its_room_through_a_reload_and_on_a_new_device() {
    let invitation = invitation("rules=oware&online=second");
    let guest = Client::new(invitation.clone(), identity(1), "Émile");
    let mut phone = Client::new(invitation, identity(1), "");
    tell(&guest, &mut phone, 0);
    for client in [reloaded(&guest, at(0)), phone] {
        assert_eq!(client.snapshot().message, guest.snapshot().message);
    }
}

#[test]
fn a_game_is_claimed_only_after_a_grace_spent_connected() {
    let mut pair = after("oware&clock=180,2", "A");
    let host = &mut pair[0];
    host.poll(true, at(0));
    assert!(!host.act(&RoomAction::TimeOut, at(189_999)) && host.status(190_000).can_claim);
    host.relay_lost(0);
    host.poll(true, at(190_000));
    host.relay_ready(0);
    host.poll(true, at(195_000));
    assert!(
        !host.act(&RoomAction::TimeOut, at(204_999)) && host.act(&RoomAction::TimeOut, at(205_000))
    );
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
    let message = guest.snapshot().message;
    host.receive(0, &guest.identity.key, &message.replacen("v=1", "v=2", 1), 0, at(0));
    assert_eq!((line(&host), host.status(0).is_friend_newer), ("A".into(), true));
    let extended = message.replacen("v=1", "v=1&colour=red&phrase=new,1", 1) + "\nmore";
    host.receive(0, &guest.identity.key, &extended, 0, at(0));
    assert_eq!(line(&host), "A,b");
}

#[test]
fn a_move_is_unsent_then_sent_then_seen_and_refusals_are_retried_ever_slower() {
    let mut pair = seated("oware");
    play(&mut pair[0], "A", 0);
    let sends = |time: &Time| pair[0].poll(false, at(*time)).len() == 1;
    let times: Vec<_> = (0..100).map(|second| second * 1000).filter(sends).collect();
    assert_eq!(times, [0, 2_000, 6_000, 14_000, 30_000, 60_000, 90_000]);
    let status = pair[0].status(99_000);
    assert_eq!((status.delivery, status.is_cut_off), (Delivery::Unsent, true));

    let revision = pair[0].poll(false, at(120_000))[0].revision.unwrap();
    pair[0].relay_accepted(0, revision);
    assert_eq!(
        (pair[0].status(0).delivery, pair[0].poll(false, at(900_000))),
        (Delivery::Sent, vec![])
    );
    exchange(&mut pair, 0);
    assert_eq!(pair[0].status(0).delivery, Delivery::Confirmed);
}

#[test]
fn the_friend_is_here_from_a_beacon_until_a_farewell_or_a_silence() {
    let [mut host, mut guest] = seated("oware");
    let hello = guest.poll(true, at(0)).pop().unwrap();
    host.receive_beacon(0, &guest.identity.key, &hello.text, 5, at(0));
    assert_eq!([89_999, 90_000].map(|time| host.status(time).is_friend_here), [true, false]);
    let gone = guest.poll(false, at(1)).pop().unwrap();
    host.receive_beacon(0, &guest.identity.key, &gone.text, 6, at(1));
    assert!(!host.status(1).is_friend_here);
    host.receive_beacon(1, &guest.identity.key, &hello.text, 5, at(2));
    assert!(!host.status(2).is_friend_here, "a slow relay has brought the greeting");
}
