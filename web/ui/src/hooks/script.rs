//! The pace of the moves that the page plays by itself.

use model::practice::Practice;

use super::use_timer;
use crate::board::animation_time;
use crate::prelude::*;

/// The time to take in a position, from the end of one move's animation to the next move.
const PAUSE_MS: u32 = 700;

/// Calls `on_due` with the ticket for [`Practice::proceed`], whenever a scripted move is due.
#[hook]
pub fn use_script(practice: Option<&Practice>, on_due: Callback<u32>) {
    let wait = practice.map_or(0, |practice| animation_time(&practice.board) + PAUSE_MS);
    use_timer(practice.and_then(Practice::due), wait, on_due);
}
