use model::online::MAX_MESSAGE;
use model::online::relay::{Answer, MESSAGE_KIND, Refusal};

use super::frame::MAX_FRAME;
use super::*;

fn seat(number: u8) -> SeatKey {
    SeatKey::parse(&format!("{number:064x}")).unwrap()
}

fn event_of(text: &str) -> Event {
    let (room, key) = (RoomKey::new("secret"), seat(3));
    Event::new(
        MESSAGE_KIND,
        &room.tag,
        room.seal(text, &key.public(), [1; 24]),
        1000,
        ROOM_LIFETIME,
        &key,
        [0; 32],
    )
}

#[test]
fn a_seat_has_the_public_key_that_bip_340_gives() {
    let public = "f9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9";
    assert_eq!(seat(3).public(), public);
    assert_eq!(SeatKey::parse(&seat(3).secret()).unwrap().public(), public);
    assert!(SeatKey::parse("03").is_none() && SeatKey::parse(&"0".repeat(64)).is_none());
    assert_ne!(seat(3).mark("text"), seat(4).mark("text"));
}

#[test]
fn a_message_opens_only_in_its_room_and_as_its_authors() {
    let Event { content, pubkey, .. } = event_of("Ana plays F");
    assert_eq!(RoomKey::new("secret").open(&content, &pubkey).unwrap(), "Ana plays F");
    assert_eq!(RoomKey::new("other").open(&content, &pubkey), None);
    assert_eq!(RoomKey::new("secret").open(&content, &seat(4).public()), None);
    assert_eq!(RoomKey::new("secret").open("AAAA", &pubkey), None);
}

#[test]
fn an_event_of_the_first_release_is_found_and_read() {
    let (_, _, event): (String, String, Event) =
        serde_json::from_str(include_str!("released-event.json")).unwrap();
    let room = RoomKey::new("37fbe5802b960d02dd5317cf6a46a1e8");
    assert!(event.is_genuine() && event.kind == MESSAGE_KIND && event.room() == Some(&room.tag));
    assert!(room.open(&event.content, &event.pubkey).unwrap().contains("&name=Ana&rules=oware"));
}

#[test]
fn an_event_that_was_changed_is_not_genuine() {
    let (event, other) = (event_of("one"), event_of("two"));
    assert!(event.is_genuine());
    let changed = [
        Event { content: other.content.clone(), ..event.clone() },
        Event { sig: event.sig.clone(), ..other },
        Event { pubkey: seat(4).public(), ..event.clone() },
        Event { created_at: 1001, ..event.clone() },
        Event { sig: "00".into(), ..event.clone() },
        Event { pubkey: String::new(), ..event },
    ];
    assert!(!changed.iter().any(Event::is_genuine));
}

#[test]
fn the_longest_message_fits_a_frame_and_a_longer_frame_is_not_read() {
    let frame =
        |length| serde_json::json!(["EVENT", "1", event_of(&"x".repeat(length))]).to_string();
    assert!(matches!(Frame::parse(&frame(MAX_MESSAGE)), Some(Frame(_, Some(_)))));
    assert!(Frame::parse(&frame(MAX_FRAME)).is_none());
    for damaged in
        ["", "[]", "{}", r#"["EVENT","1"]"#, r#"["EVENT","1",{}]"#, r#"["OK","id"]"#, r#"[1,"s"]"#]
    {
        assert!(Frame::parse(damaged).is_none(), "{damaged}");
    }
}

#[test]
fn a_refusal_is_read_by_its_prefix() {
    let reasons = [
        ("rate-limited: slow down", Refusal::TooFast),
        ("pow: difficulty 8 is less than 28", Refusal::Barred),
        ("blocked: not on the list", Refusal::Barred),
        ("restricted: members only", Refusal::Barred),
        ("auth-required: log in", Refusal::Barred),
        ("invalid: created_at too late", Refusal::Invalid),
        ("blocked: event is expired", Refusal::Invalid),
        ("replaced: have newer event", Refusal::Other),
        ("", Refusal::Other),
    ];
    for (reason, refusal) in reasons {
        let frame = Frame::parse(&serde_json::json!(["OK", "id", false, reason]).to_string());
        assert_eq!(frame.unwrap().0, Answer::Refused("id".into(), refusal), "{reason}");
    }
}

#[test]
fn one_relays_doubt_does_not_change_a_clock_that_another_accepts() {
    let mut dates = EventDates::default();
    dates.set_site_lag(3_600_000.0);
    let first = dates.next(5_000);
    dates.note_refused(first);
    dates.note_accepted(first, 5_000);
    let second = dates.next(60_000);
    dates.note_refused(second);
    assert_eq!([first, second, dates.next(90_000)], [3605, 3660, 3690]);
}

#[test]
fn dates_always_rise_and_follow_the_clock_that_relays_accept() {
    let mut dates = EventDates::default();
    dates.set_site_lag(3_600_000.0);
    assert_eq!([dates.next(5_000), dates.next(5_000)], [3605, 3606]);
    dates.note_refused(3606);
    assert_eq!(dates.next(7_000), 7);
    dates.note_kept(7);
    dates.note_refused(7);
    dates.note_kept(20);
    assert_eq!(dates.next(8_000), 21);
}
