//! Whose turn it is, or how the game ended, and the one thing to do next.

use model::link;
use model::scene::Scene;
use model::seats::Seat;
use model::session::Session;
use siege_sow_rules::{Events, Move, Outcome, sowing};
use ui::board::{animation_time, pit_name};
use ui::browser::{address, new_id};
use ui::hooks::act;
use ui::widgets::Dialogs;
use ui::words;
use yew::prelude::*;

use super::Handle;
use super::menu::PlayDialog;
use super::state::{Action, Play};

pub fn told(play: &Play) -> Option<String> {
    play.board.notice.map(words::notice)
}

pub fn headline(play: &Play) -> String {
    let session = play.session();
    let name = words::player(session, session.side_to_move());
    match (session.game.outcome(), session.seat_to_move()) {
        (Some(outcome), _) => words::verdict(session, outcome),
        _ if !session.is_live() => t!("status-looking-back", name = name),
        _ if play.is_paused() && session.features().pausing_computers => t!("status-paused"),
        (_, Seat::Computer(_)) => t!("status-thinking", name = name),
        (_, Seat::Person) if session.own_side().is_some() => t!("status-your-move"),
        _ => t!("status-to-move", name = name),
    }
}

fn series_verdict(session: &Session, outcome: Outcome) -> Option<String> {
    let series = session.series.as_ref().filter(|series| series.is_last_game())?;
    let [south, north] = series.totals(outcome.scores());
    Some(match series.leader(outcome.scores()) {
        Some(side) => t!(
            "series-won",
            name = words::player(session, side),
            high = south.max(north),
            low = south.min(north)
        ),
        None => t!("series-drawn", each = south),
    })
}

/// The most useful thing to say about the position, and whether it is a warning.
fn detail(play: &Play, scene: &Scene) -> (String, bool) {
    let session = play.session();
    let repeats = || scene.offers.iter().any(|offer| offer.repeats);
    let is_asking = play.request().is_some_and(|request| request.is_hint);
    let last_mover = || words::player(session, session.side_to_move().other());
    let text = match (&scene.last, words::choice_prompt(scene), scene.hint) {
        _ if scene.is_pair_breakable => return (t!("status-pair"), true),
        (_, Some(prompt), _) => prompt,
        (_, _, Some(Move::Sowing(sowing::Move::Split(pit)))) => {
            t!("status-hint-split", pit = pit_name(scene.variant, pit))
        }
        (_, _, Some(mv)) => t!("status-hint", mv = mv.to_string()),
        _ if is_asking => t!("status-finding-hint"),
        _ if !session.is_live() && play.can_move() => t!("status-copy-from-here"),
        _ if scene.is_capture_forced && play.can_move() => t!("status-must-capture"),
        (Some(Events::Pass), ..) => t!("status-passed", name = last_mover()),
        (Some(Events::Pits(events)), ..) if events.grand_slam => t!("status-grand-slam"),
        _ if repeats() => t!("status-repeats"),
        _ if session.seat_to_move() == Seat::Friend && session.is_live() => t!("status-send-link"),
        _ if play.is_paused() && session.clock.is_some() => t!("status-clock-paused"),
        (Some(Events::Pits(events)), ..) if events.gain() > 0 => {
            t!("status-captured", name = last_mover(), seeds = events.gain())
        }
        (None, ..) if play.can_move() => t!("status-begin", game = scene.variant.name()),
        _ => String::new(),
    };
    (text, false)
}

fn lines(play: &Play, scene: &Scene, is_announcement: bool) -> Html {
    let session = play.session();
    let outcome = session.game.outcome();
    let (detail, is_warning) = match (outcome, play.board.notice) {
        (Some(outcome), _) => (words::ending(session, outcome), false),
        (_, Some(told)) => (words::notice(told), told.is_refusal()),
        _ => detail(play, scene),
    };
    html! {
        <div data-result={outcome.filter(|_| is_announcement).map(|outcome| outcome.to_string())}>
            <strong>{headline(play)}</strong>
            <p class={is_warning.then_some("warning")}>{detail}</p>
            if let Some(outcome) = outcome {
                <p class="verdict">{series_verdict(session, outcome)}</p>
                <p>{told(play)}</p>
            }
        </div>
    }
}

fn go_to(session: Session) -> Callback<MouseEvent> {
    Callback::from(move |_| address::go_instead(&link::address(&session, None)))
}

pub fn review(play: &Handle) -> Callback<MouseEvent> {
    let (session, view) = (play.session().clone(), play.board.view);
    Callback::from(move |_| address::go(&link::review_address(&session, view)))
}

fn next_steps(
    play: &Handle,
    dialogs: &Dialogs<PlayDialog>,
) -> Vec<(&'static str, Callback<MouseEvent>)> {
    let session = play.session();
    let send = ("status-send", dialogs.open(PlayDialog::Share));
    if !session.is_live() {
        vec![("status-latest", act(play, Action::Seek(usize::MAX)))]
    } else if session.game.outcome().is_some() {
        let onward = match session.next_in_series() {
            Some(next) => ("series-next", go_to(next)),
            None => ("status-rematch", go_to(session.rematch(new_id()))),
        };
        // The friend has yet to see how it ended.
        if session.features().link_to_send {
            vec![send, onward]
        } else {
            vec![onward, ("status-review", review(play))]
        }
    } else {
        (session.seat_to_move() == Seat::Friend).then_some(send).into_iter().collect()
    }
}

pub fn for_near_side(
    play: &Handle,
    scene: &Scene,
    retry_engine: Option<Callback<MouseEvent>>,
    dialogs: &Dialogs<PlayDialog>,
) -> Html {
    let (text, steps) = match retry_engine {
        Some(retry) => (
            html! { <div><strong>{t!("engine-failed")}</strong><p class="warning">{t!("engine-game-kept")}</p></div> },
            vec![("engine-retry", retry)],
        ),
        None => (lines(play, scene, true), next_steps(play, dialogs)),
    };
    // The result shows once the last move has been seen.
    let style = format!("--wait:{}ms", animation_time(&play.board));
    let step = |(index, (key, onclick)): (usize, (&str, Callback<MouseEvent>))| {
        html! { <button type="button" class={(index == 0).then_some("primary")} {onclick}>{t!(key)}</button> }
    };
    html! {
        <div class={classes!("status", play.session().game.outcome().map(|_| "over"))} {style}>
            <div role="status">{text}</div>
            <div class="steps">{ for steps.into_iter().enumerate().map(step) }</div>
        </div>
    }
}

/// The same words, upside down for someone across the table.
pub fn for_far_side(play: &Play, scene: &Scene) -> Html {
    html! { <div class="status opposite" aria-hidden="true">{lines(play, scene, false)}</div> }
}
