use super::*;

fn rooms() -> [RoomFilter; 1] {
    [RoomFilter { tag: "tag".into(), authors: None }]
}

fn feed() -> [(u32, Filter); 1] {
    [(7, Filter { tags: vec!["hall".into()], ..Filter::default() })]
}

/// Subscription 1 is the rooms', and 2 the feed's.
fn subscribed() -> Relay {
    let mut relay = Relay::default();
    assert_eq!(relay.maintain(&rooms(), &feed(), false, 0), [Order::Dial]);
    relay.hear(&Answer::Opened, 0);
    assert_eq!(relay.maintain(&rooms(), &feed(), false, 0).len(), 2);
    assert_eq!(relay.hear(&Answer::CaughtUp(1), 0), Some(Topic::Rooms));
    relay
}

fn allowed(relay: &Relay, now: Time) -> [bool; 3] {
    let pace = relay.standing(Topic::Rooms, "tag").pace;
    [Priority::Move, Priority::News, Priority::Presence].map(|priority| pace.allows(priority, now))
}

fn refuse(relay: &mut Relay, priority: Priority, refusal: Refusal) {
    relay.note_sent("id", priority, 0);
    relay.hear(&Answer::Refused("id".into(), refusal), 0);
}

#[test]
fn after_a_rate_limit_moves_go_first_and_presence_last() {
    let mut relay = subscribed();
    refuse(&mut relay, Priority::Presence, Refusal::TooFast);
    let counts = [0, 4_000, 30_000, 120_000]
        .map(|now| allowed(&relay, now).iter().take_while(|&&is| is).count());
    assert_eq!(counts, [0, 1, 2, 3]);
}

#[test]
fn a_relay_that_bars_beacons_still_gets_moves() {
    let mut relay = subscribed();
    refuse(&mut relay, Priority::Presence, Refusal::Barred);
    assert_eq!(allowed(&relay, 1 << 30), [true, true, false]);
    refuse(&mut relay, Priority::Move, Refusal::Barred);
    relay.start_over();
    assert_eq!(allowed(&relay, 1 << 30), [false; 3]);
}

#[test]
fn a_refused_feed_is_asked_for_slowly_and_leaves_the_rooms_alone() {
    let mut relay = subscribed();
    relay.hear(&Answer::Ended(2), 0);
    let mut times = Vec::new();
    for now in (0..300).map(|second| second * 1000) {
        for order in relay.maintain(&rooms(), &feed(), false, now) {
            let Order::Subscribe(serial, _) = order else { panic!("{order:?}") };
            relay.hear(&Answer::Ended(serial), now);
            times.push(now / 1000);
        }
    }
    assert_eq!(times, [15, 45, 105, 225]);
    assert_eq!(relay.standing(Topic::Rooms, "tag").serial, Some(1));
}

#[test]
fn a_flooded_room_is_dropped_for_a_while() {
    let mut relay = subscribed();
    relay.hear(&Answer::CaughtUp(2), 0);
    (0..=FLOOD_LIMIT).for_each(|_| relay.note_useless("tag", 0));
    assert_eq!(relay.maintain(&rooms(), &feed(), false, 0), [Order::Unsubscribe(1)]);
    assert_eq!(relay.hear(&Answer::Event { serial: 1, is_beacon: false }, 0), None);
    assert!(matches!(
        relay.maintain(&rooms(), &feed(), false, FLOOD_PERIOD)[..],
        [Order::Subscribe(3, _)]
    ));
}
