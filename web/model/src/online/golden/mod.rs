//! Version 1 of the protocol, as the first release with online play wrote it. Other browsers still
//! speak it, so lines may be added to these files, but none may change.

use super::statement::Statement;
use super::tests::{at, exchange, invitation, play, query_of, seated};
use super::{Invitation, OfferKind, Phrase, RoomAction};

#[test]
fn a_series_and_a_rematch_give_the_released_messages() {
    let (host, guest) = (0, 1);
    let mut pair = seated("oware&series=2");
    let mut messages = Vec::new();
    let script = [
        (host, Err("F")),
        (guest, Ok(RoomAction::Rename("Zoë & <b> +1".into()))),
        (guest, Ok(RoomAction::Say(Phrase::Luck))),
        (guest, Err("a")),
        (host, Ok(RoomAction::Offer(OfferKind::Takeback))),
        (guest, Ok(RoomAction::Decline)),
        (guest, Ok(RoomAction::Offer(OfferKind::Takeback))),
        (host, Ok(RoomAction::Accept(OfferKind::Takeback))),
        (guest, Ok(RoomAction::Offer(OfferKind::Draw))),
        (host, Ok(RoomAction::Accept(OfferKind::Draw))),
        (host, Ok(RoomAction::Again)),
        (guest, Ok(RoomAction::Again)),
        (host, Ok(RoomAction::Resign)),
        (guest, Ok(RoomAction::Again)),
        (host, Ok(RoomAction::Again)),
    ];
    for (seat, act_or_move) in script {
        assert!(match act_or_move {
            Ok(act) => pair[seat].act(&act, at(0)),
            Err(mv) => play(&mut pair[seat], mv, 0),
        });
        messages.push(pair[seat].snapshot().message);
        exchange(&mut pair, 0);
    }
    assert_eq!(messages, include_str!("messages.txt").trim_end().split("\n\n").collect::<Vec<_>>());
}

#[test]
fn statements_with_clocks_are_read_and_written_unchanged() {
    for text in include_str!("timed-statements.txt").lines() {
        assert_eq!(Statement::parse(text).unwrap().text(), text);
    }
}

#[test]
fn an_invitation_is_read_and_written_unchanged() {
    let released = include_str!("invitation.txt").trim_end();
    let made = invitation("rules=oware&online=first&name2=Ana+%26+%3Cb%3E&series=3&clock=180,2");
    assert_eq!(made.address(), released);
    assert_eq!(Invitation::parse(query_of(released)).unwrap().address(), released);
}
