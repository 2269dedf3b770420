//! Sides and the ends of games, as JavaScript names them.

use serde::Serialize;
use siege_sow_rules::{EarlyEnd, Ending, Side};
use wasm_bindgen::JsValue;

use crate::{Result, input};

const SIDES: [(&str, Side); 2] = [("first", Side::First), ("second", Side::Second)];

pub fn side_name(side: Side) -> &'static str {
    SIDES[side.index()].0
}

pub fn side(name: &JsValue) -> Result<Side> {
    input::choice(name, "side", &SIDES)
}

#[derive(Serialize)]
pub struct Outcome {
    result: String,
    winner: Option<&'static str>,
    scores: Option<[u8; 2]>,
    ending: &'static str,
}

impl From<siege_sow_rules::Outcome> for Outcome {
    fn from(outcome: siege_sow_rules::Outcome) -> Outcome {
        Outcome {
            result: outcome.to_string(),
            winner: outcome.winner().map(side_name),
            scores: outcome.scores(),
            ending: match outcome.ending() {
                Ending::CitadelTaken => "citadel-taken",
                Ending::SiegeBroken => "siege-broken",
                Ending::NoDefenders => "no-defenders",
                Ending::NoMove => "no-move",
                Ending::LastSeeds => "last-seeds",
                Ending::Majority => "majority",
                Ending::Repetition => "repetition",
                Ending::QuietLimit => "quiet-limit",
                Ending::Early(EarlyEnd::Resignation(_)) => "resignation",
                Ending::Early(EarlyEnd::Timeout(_)) => "timeout",
                Ending::Early(EarlyEnd::Agreement) => "agreement",
            },
        }
    }
}
