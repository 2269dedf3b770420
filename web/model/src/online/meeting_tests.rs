//! How two seats meet, fail to, and meet again for a rematch.

use super::statement::Statement;
use super::tests::{
    after, at, client, exchange, flush, identity, invitation, line, play, reloaded, tell,
};
use super::*;
use crate::Time;

/// The guest moves first.
const SLOW: &str = "rules=oware&online=first";
const MINUTE: Time = 60_000;

fn guest(person: u8, time: Time) -> Client {
    let mut guest = client(SLOW, person);
    flush(&mut guest, time);
    guest
}

/// What a relay has stored of `from` since `age` ago.
fn tell_stored(from: &Client, to: &mut Client, age: Time) {
    to.receive(0, &from.identity.key, &from.snapshot().message, age, at(10 * MINUTE));
}

fn returning_host() -> Client {
    Client::new(invitation(SLOW), identity(0), "P0")
}

#[test]
fn a_host_who_returns_answers_a_first_move_at_once() {
    let (mut host, mut guest) = (client(SLOW, 0), guest(1, 0));
    assert!(guest.status(0).has_board && play(&mut guest, "F", 0));
    assert!(!play(&mut guest, "a", 0));
    let mut guest = reloaded(&guest, at(0));
    assert_eq!((guest.stage(), line(&guest)), (Stage::Joining, "F".into()));
    tell(&guest, &mut host, 0);
    assert_eq!(host.status(0).news, Some(News::Turn));
    assert!(play(&mut host, "a", 0));
    tell(&host, &mut guest, 0);
    assert_eq!((guest.stage(), line(&guest)), (Stage::Playing, "F,a".into()));
}

#[test]
fn a_first_move_that_crosses_the_seating_counts_whichever_arrives() {
    let (mut host, mut guest) = (client(SLOW, 0), guest(1, 0));
    tell(&guest, &mut host, 0);
    assert!(play(&mut guest, "F", 0));
    let mut direct = host.clone();
    tell(&guest, &mut direct, 0);
    tell(&host, &mut guest, 0);
    tell(&guest, &mut host, 0);
    assert_eq!([line(&direct), line(&host)], ["F", "F"]);
}

#[test]
fn a_host_of_the_first_release_seats_a_guest_who_has_moved_and_is_then_told_the_move() {
    let mut guest = guest(1, 0);
    play(&mut guest, "F", 0);
    let asking = guest.snapshot().message;
    let as_read = Statement::parse(asking.replace("&early=", "&unknown=").lines().next().unwrap());
    assert!(as_read.unwrap().has_same_game(&returning_host().seat.mine));

    let seating = format!(
        "v=1&serial=1&round=0&guest={}&name=&rules=oware&online=first&id={}",
        guest.identity.key,
        guest.invitation.room()
    );
    guest.receive(0, &identity(0).key, &format!("{seating}\nmark\n{asking}"), 0, at(0));
    let sent = guest.poll(false, at(0)).remove(0).text;
    assert!(
        sent.lines().next().unwrap().ends_with("&moves=F") && sent.contains(&seating),
        "{sent}"
    );
}

#[test]
fn nobody_moves_early_with_clocks_out_of_turn_or_before_a_relay_is_read() {
    let unread = Client::new(invitation(SLOW), identity(1), "");
    let (timed, second) = (format!("{SLOW}&clock=180,2"), "rules=oware&online=second");
    for mut guest in [unread, client(&timed, 1), client(second, 1)] {
        assert!(!guest.status(0).has_board && !play(&mut guest, "F", 0));
    }
    for query in [&timed, second] {
        let (mut host, guest) = (client(query, 0), client(query, 1));
        let forced = guest.snapshot().message.replacen('\n', "&early=F\n", 1);
        host.receive(0, &guest.identity.key, &forced, 0, at(0));
        assert_eq!(host.stage(), Stage::Inviting);
    }
}

#[test]
fn a_guest_who_sees_an_earlier_claim_is_told_and_the_host_seats_the_earlier() {
    let [mut first, mut second] = [guest(1, MINUTE), guest(2, 5 * MINUTE)];
    tell_stored(&first, &mut second, 9 * MINUTE);
    tell_stored(&second, &mut first, 5 * MINUTE);
    assert_eq!([first.status(0).has_rival, second.status(0).has_rival], [false, true]);
    assert!(!play(&mut second, "F", 0));

    let mut host = returning_host();
    tell_stored(&second, &mut host, 5 * MINUTE);
    tell_stored(&first, &mut host, 9 * MINUTE);
    flush(&mut host, 10 * MINUTE);
    assert_eq!(host.status(0).guest, Some(identity(1).key));
}

#[test]
fn of_two_guests_who_have_moved_the_loser_is_told_and_keeps_a_copy() {
    let (mut host, mut guests) = (client(SLOW, 0), [guest(1, 0), guest(2, 0)]);
    for (guest, mv) in guests.iter_mut().zip(["F", "B"]) {
        play(guest, mv, 0);
        tell(guest, &mut host, 0);
    }
    guests.iter_mut().for_each(|guest| tell(&host, guest, 0));
    let [winner, loser] = &mut guests;
    assert!(winner.lost_game().is_none());
    assert_eq!((line(loser), loser.status(0).news), ("F".into(), Some(News::Taken)));
    let copy = loser.lost_game().unwrap();
    assert_eq!(crate::comma_list(copy.game.main_line()), "B");
    assert_ne!(room_of(&copy.id), loser.invitation.room());
    loser.note_seen(at(0));
    assert_eq!(loser.status(0).news, None);
}

#[test]
fn a_withdrawn_invitation_seats_nobody_and_says_so_until_it_is_reopened() {
    let (mut host, mut guest) = (client(SLOW, 0), guest(1, 0));
    assert!(host.act(&RoomAction::Withdraw, at(0)));
    tell(&guest, &mut host, 0);
    tell(&host, &mut guest, 0);
    for client in [&mut host, &mut guest] {
        flush(client, 0);
        let client = reloaded(client, at(0));
        assert_eq!((client.stage(), client.needs_connection(0)), (Stage::Withdrawn, false));
    }
    assert_eq!([host.status(0).news, guest.status(0).news], [None, Some(News::Withdrawn)]);

    assert!(host.act(&RoomAction::Reopen, at(0)));
    let mut pair = [host, reloaded(&guest, at(0))];
    exchange(&mut pair, 0);
    assert_eq!(pair.each_ref().map(Client::stage), [Stage::Playing; 2]);
    assert!(!pair[0].act(&RoomAction::Withdraw, at(0)));
}

#[test]
fn a_guest_who_has_left_is_not_seated_and_keeps_nobody_waiting() {
    let (mut host, mut first, mut second) = (client(SLOW, 0), guest(1, 0), guest(2, MINUTE));
    tell(&first, &mut second, 0);
    assert!(second.status(0).has_rival && first.act(&RoomAction::Withdraw, at(0)));
    tell(&first, &mut second, 0);
    tell(&first, &mut host, 0);
    assert_eq!([reloaded(&first, at(0)).stage(), host.stage()], [Stage::Left, Stage::Inviting]);
    assert!(!second.status(0).has_rival);
}

#[test]
fn a_watcher_never_asks_for_the_seat() {
    let mut watcher = Client::watcher(invitation(SLOW), identity(2));
    watcher.relay_ready(0);
    tell(&client(SLOW, 0), &mut watcher, 0);
    assert_eq!((watcher.poll(true, at(0)), watcher.status(0).news), (vec![], None));
    assert_eq!(reloaded(&watcher, at(0)).stage(), Stage::Watching);
}

#[test]
fn a_rematch_is_news_until_it_is_declined_and_can_still_be_taken_up() {
    let mut pair = after("oware", "A");
    pair[0].act(&RoomAction::Resign, at(0));
    pair[0].act(&RoomAction::Again, at(0));
    exchange(&mut pair, 0);
    pair[1].note_seen(at(0));
    assert_eq!(pair[1].status(0).news, Some(News::Rematch));
    flush(&mut pair[0], 0);
    let three_weeks = 21 * 24 * 60 * MINUTE;
    assert!(pair[0].needs_connection(three_weeks));
    assert!(pair[1].act(&RoomAction::Decline, at(0)));
    exchange(&mut pair, 0);
    assert!(!pair[0].needs_connection(three_weeks));
    assert_eq!((pair[0].status(0).is_again_declined, pair[1].status(0).news), (true, None));
    pair[1].act(&RoomAction::Again, at(0));
    exchange(&mut pair, 0);
    assert_eq!(
        pair.each_ref().map(|client| client.status(0).news),
        [Some(News::Begun), Some(News::Turn)]
    );
}
