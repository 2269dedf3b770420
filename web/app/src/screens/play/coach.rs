//! The coach's remarks, in the player's language.

use model::coach::{Harm, Remark, Take};
use model::picker::Input;
use model::session::Session;
use siege_sow_rules::ringo::{ATTACKER, Cell};
use ui::board::pit_name;
use ui::browser::settings;
use ui::prelude::*;
use ui::words;

use super::Handle;
use super::state::Action;

pub fn say(session: &Session, remark: Remark) -> String {
    let (variant, player) = (session.game.rules().variant(), session.home_side());
    let name = words::subject(session, player.other());
    let role = if player == ATTACKER { "attacker" } else { "defender" };
    let place = |spot| match spot {
        Input::Pit(pit) => pit_name(variant, pit),
        Input::Cell(cell) => cell.to_string(),
        _ => String::new(),
    };
    // One message serves both boards: `$kind` selects the wording.
    let about = |key, name: &str, origin: Option<Input>, take| {
        let (kind, spot, made) = match take {
            Take::Piece { victim: Cell::CITADEL, .. } => ("citadel", Input::Cell(Cell::CITADEL), 0),
            Take::Piece { victim, is_leap: true } => ("leap", Input::Cell(victim), 0),
            Take::Piece { victim, .. } => ("step", Input::Cell(victim), 0),
            Take::Seeds { pit, made, .. } => ("seeds", Input::Pit(pit), made),
        };
        let (place, seeds) = (place(origin.unwrap_or(spot)), take.gain());
        t!(key, name = name, kind = kind, place = place, seeds = seeds, made = made)
    };
    match remark {
        Remark::Blunder(Harm::Win, true) => t!("coach-allowed-win", name = name),
        Remark::Blunder(Harm::Win, false) => t!("coach-escaped-loss", name = name),
        Remark::Blunder(Harm::Capture(take), true) => about("coach-allowed", &name, None, take),
        Remark::Blunder(Harm::Capture(take), false) => about("coach-escaped", &name, None, take),
        Remark::CanWin(_) => t!("coach-can-win"),
        Remark::ThreatensWin => t!("coach-threatens-win", name = name),
        Remark::Took(take) if session.side_to_move() == player => {
            about("coach-they-took", &name, None, take)
        }
        Remark::Took(take) => about("coach-you-took", &name, None, take),
        Remark::CanTake(origin, take) => about("coach-can-take", &name, Some(origin), take),
        Remark::Threatens(take) => about("coach-threatens", &name, None, take),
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
