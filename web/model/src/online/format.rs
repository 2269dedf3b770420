//! Writes the game in a message or an invitation. Links have a writer of their own, so that a
//! change to them cannot change the protocol.

use siege_sow_rules::{EarlyEnd, Side};

use crate::comma_list;
use crate::session::Session;

fn side_name(side: Side) -> &'static str {
    match side {
        Side::First => "first",
        Side::Second => "second",
    }
}

pub fn escaped(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// What is fixed before the first move. `session` is seen by the host.
pub fn terms_text(session: &Session) -> String {
    let mut text = format!("rules={}", session.game.rules());
    if let Some(position) = session.game.unusual_start() {
        text += &format!("&position={position}");
    }
    text += &format!("&online={}", side_name(session.home_side().other()));
    if let Some(series) = &session.series {
        text += &format!("&series={}", series.games);
        if !series.earlier.is_empty() {
            let scores = series.earlier.iter().map(|[south, north]| format!("{south}-{north}"));
            text += &format!("&scores={}", comma_list(scores));
        }
    }
    if let Some(clock) = &session.clock {
        text += &format!("&clock={},{}", clock.control.initial, clock.control.increment);
    }
    text
}

/// All that both seats must agree on. Two games are the same if their texts are.
pub fn game_text(session: &Session) -> String {
    let mut text = format!("{}&id={}", terms_text(session), session.id);
    let [first, second] = session.corrections.takebacks;
    if [first, second] != [0, 0] {
        text += &format!("&rev=0,0,{first},{second},0");
    }
    if let Some(clock) = &session.clock {
        // Each seat reports its time in another part. Version 1 has the starting times here.
        text += &format!("&left={0},{0}", clock.control.initial * 1000);
    }
    let moves = comma_list(session.game.main_line());
    if !moves.is_empty() {
        text += &format!("&moves={moves}");
    }
    match session.game.early_end() {
        Some(EarlyEnd::Agreement) => text + "&end=agreed",
        Some(EarlyEnd::Resignation(side)) => format!("{text}&end={}-resigned", side_name(side)),
        Some(EarlyEnd::Timeout(side)) => format!("{text}&end={}-flagged", side_name(side)),
        None => text,
    }
}
