//! What is sent and stored, as it was released. Lines may be added to these files, but none may change.

use siege_sow_rules::Side;

use super::{club, terms};
use crate::hall::card::{Card, Challenge, GameResult};
use crate::hall::stored::Membership;
use crate::hall::*;

fn cards() -> [Card; 4] {
    let room = |rules| GameRoom {
        terms: terms(rules),
        host_side: Side::Second,
        host: "ab".repeat(32),
        secret: "cd".repeat(16),
    };
    let challenge = |rules, audience| Some(Challenge { room: room(rules), audience });
    let result = |room: &str, side, winner, seeds| {
        (
            room.repeat(16),
            GameResult { opponent: MemberId(7), side, score: Score { winner, seeds } },
        )
    };
    let present = Card { name: "Zoë & <b>".into(), until: 1_800_000_180_000, ..Card::default() };
    [
        Card {
            name: String::new(),
            challenge: challenge("rules=oware", Audience::Anyone),
            ..present.clone()
        },
        Card {
            challenge: challenge("rules=ringo,must-capture&clock=300,3", Audience::Pairing),
            ..present.clone()
        },
        Card {
            challenge: challenge("rules=sowing", Audience::Member(MemberId(7))),
            ..present.clone()
        },
        Card {
            game: Some((room("rules=sowing"), MemberId(7))),
            claims: vec!["1".repeat(16)],
            dropped: vec!["2".repeat(16), "3".repeat(16)],
            results: [
                result("4", Side::First, None, Some([24, 24])),
                result("5", Side::Second, Some(Side::First), None),
            ]
            .into(),
            ..present
        },
    ]
}

#[test]
fn cards_are_written_and_read_as_released() {
    let released: Vec<_> = include_str!("cards.txt").lines().collect();
    assert_eq!(cards().map(|card| card.text()), *released);
    assert_eq!(released.iter().map(|text| Card::parse(text).unwrap()).collect::<Vec<_>>(), cards());
}

#[test]
fn a_membership_is_stored_and_read_as_released() {
    let [.., card] = cards();
    let own = Membership {
        has_joined: true,
        card: Card { game: None, claims: Vec::new(), ..card },
        audience: Some(("6".repeat(16), Audience::Pairing)),
        pairing: Some(terms("rules=oware&clock=180,2")),
        set_aside: vec!["7".repeat(16)],
        is_sent: false,
    };
    let (place, released) =
        (club("&rules=oware&clock=180,2&strict=yes"), include_str!("stored.json").trim_end());
    assert_eq!(StoredHall::new(&place, &own, "ef".repeat(32), 5).text(), released);
    let stored = StoredHall::parse(released).unwrap();
    assert_eq!((stored.place(), stored.membership()), (Some(place), own));
}

#[test]
fn a_halls_invitation_is_as_released() {
    let [Card { challenge, .. }, ..] = cards();
    let badge = Badge { member: MemberId(7), name: "Ana".into() };
    let invitation = challenge.unwrap().room.invitation(&club("&strict=yes"), badge.to_string());
    assert_eq!(invitation.address(), include_str!("invitation.txt").trim_end());
    assert_eq!(
        (Place::Public.secret(), Place::Public.origin().to_string()),
        ("the public hall", "public".into())
    );
}
