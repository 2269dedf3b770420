//! The coach's remarks, in the player's language. The opponent speaks them.

use model::coach::{Consequence, Remark};
use model::ladder::{self, Tick};
use model::session::Session;
use siege_sow_rules::Capture;
use siege_sow_rules::ringo::{ATTACKER, Cell};
use ui::browser::settings;
use ui::prelude::*;
use ui::words;

use super::Handle;
use super::state::Action;

/// The label of the button that takes a mistake back. It names the price, if there is one.
pub fn take_back_label(session: &Session) -> String {
    let ladder = settings::ladder(session.game.rules().variant());
    let is_unbeaten = session.opposing_level().is_some_and(|level| !ladder.has(level));
    if is_unbeaten && ladder::tick(session) == Some(Tick::Earned) {
        t!("computer-take-back-for-tick")
    } else {
        t!("coach-take-back")
    }
}

pub fn say(session: &Session, remark: Remark) -> String {
    let (variant, player) = (session.game.rules().variant(), session.home_side());
    let role = if player == ATTACKER { "attacker" } else { "defender" };
    // One message serves both boards: `$kind` selects the wording.
    let about = |key, capture: Capture| {
        let (kind, made) = match capture {
            Capture::Leap(Cell::CITADEL) => ("citadel", 0),
            Capture::Leap(_) => ("leap", 0),
            Capture::Displacement(_) => ("step", 0),
            Capture::Seeds { made, .. } => ("seeds", made),
        };
        t!(key, kind = kind, seeds = capture.gain(), made = made)
    };
    match remark {
        Remark::Mistake(Consequence::WinBegun) => t!("coach-allowed-win"),
        Remark::Mistake(Consequence::WinWasOpen) => t!("coach-escaped-loss"),
        Remark::Mistake(Consequence::Captured(capture)) => about("coach-allowed", capture),
        Remark::Mistake(Consequence::CaptureWasOpen(open)) => about("coach-escaped", open),
        Remark::CanWin(_) => t!("coach-can-win"),
        Remark::ThreatensWin(_) => t!("coach-threatens-win"),
        Remark::Took(capture) if session.side_to_move() == player => {
            about("coach-they-took", capture)
        }
        Remark::Took(capture) => about("coach-you-took", capture),
        Remark::CanTake(_, capture) => about("coach-can-take", capture),
        Remark::Threatens(_, capture) => about("coach-threatens", capture),
        Remark::NeutralSector => t!("notice-neutral"),
        Remark::OneInCitadel => t!("coach-one-inside", role = role),
        Remark::TwoAttackersLeft => t!("coach-two-left", role = role),
        Remark::NeedsSeeds(side, seeds) => {
            t!("coach-needs", name = words::subject(session, side), seeds = seeds)
        }
        Remark::SeedsLeft(seeds) => t!("coach-seeds-left", seeds = seeds),
        Remark::HowToCapture => t!("coach-how-to-capture", game = variant.name()),
        Remark::HowToPreview => t!("coach-how-to-preview"),
    }
}

/// Switches the coach, for this game and the next ones of its kind.
pub fn switch(play: &Handle, is_on: bool) -> Callback<MouseEvent> {
    let (variant, play) = (play.session().game.rules().variant(), play.dispatcher());
    Callback::from(move |_| {
        settings::set_coach(variant, is_on);
        play.dispatch(Action::SetCoach(is_on));
    })
}
