//! Whose turn it is, or how the game ended, and the one thing to do next.

use siege_sow_rules::{Events, Move, Outcome, sowing};
use yew::prelude::*;

use super::menu::Page;
use super::{Handle, act};
use crate::board::{duration, pit_name};
use crate::model::link;
use crate::model::play::{Action, Notice, Play};
use crate::model::scene::Scene;
use crate::model::session::{Seat, Session};
use crate::platform::{address, new_id};
use crate::words;

pub(super) fn told(play: &Play) -> Option<String> {
    play.notice.map(words::notice)
}

pub(super) fn headline(play: &Play) -> String {
    let session = &play.session;
    let name = words::player(session, session.side_to_move());
    match (session.game.outcome(), session.seat_to_move()) {
        (Some(outcome), _) => words::verdict(session, outcome),
        _ if !session.is_live() => t!("status-looking-back", name = name),
        _ if play.is_paused() && session.is_watched() => t!("status-paused"),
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
    let session = &play.session;
    let repeats = || scene.offers.iter().any(|offer| offer.repeats);
    let is_asking = play.question().is_some_and(|question| question.is_hint);
    let is_plain = |mv: &Move| matches!(mv, Move::Ringo(mv) if mv.victim.is_none());
    let last_mover = || words::player(session, session.side_to_move().other());
    let text = match (&scene.last, scene.choices.first(), scene.hint) {
        _ if scene.is_pair_breakable => return (t!("status-pair"), true),
        (_, Some(Move::Ringo(_)), _) if scene.choices.iter().any(is_plain) => {
            t!("status-choose-or-not")
        }
        (_, Some(Move::Ringo(_)), _) => t!("status-choose-capture"),
        (_, Some(_), _) => t!("status-choose-pair"),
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
    let session = &play.session;
    let outcome = session.game.outcome();
    let (detail, is_warning) = match (outcome, play.notice) {
        (Some(outcome), _) => (words::ending(session, outcome), false),
        (_, Some(told)) => (
            words::notice(told),
            matches!(
                told,
                Notice::Refused(_)
                    | Notice::PieceIsStuck
                    | Notice::NotAMove
                    | Notice::AmbiguousMove
            ),
        ),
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

pub(super) fn review(play: &Handle) -> Callback<MouseEvent> {
    let (session, view) = (play.session.clone(), play.view);
    Callback::from(move |_| address::go(&link::review_address(&session, view)))
}

fn next_steps(
    play: &Handle,
    show: &Callback<Option<Page>>,
) -> Vec<(&'static str, Callback<MouseEvent>)> {
    let session = &play.session;
    let send = ("status-send", show.reform(|_| Some(Page::Share)));
    if !session.is_live() {
        vec![("status-latest", act(play, Action::Seek(usize::MAX)))]
    } else if session.game.outcome().is_some() {
        let onward = match session.next_in_series() {
            Some(next) => ("series-next", go_to(next)),
            None => ("status-rematch", go_to(session.rematch(new_id()))),
        };
        // The friend has yet to see how it ended.
        if session.is_by_link() {
            vec![send, onward]
        } else {
            vec![onward, ("status-review", review(play))]
        }
    } else {
        (session.seat_to_move() == Seat::Friend).then_some(send).into_iter().collect()
    }
}

pub(super) fn for_near_side(
    play: &Handle,
    scene: &Scene,
    retry_engine: Option<Callback<MouseEvent>>,
    show: &Callback<Option<Page>>,
) -> Html {
    let (text, steps) = match retry_engine {
        Some(retry) => (
            html! { <div><strong>{t!("engine-failed")}</strong><p class="warning">{t!("engine-game-kept")}</p></div> },
            vec![("engine-retry", retry)],
        ),
        None => (lines(play, scene, true), next_steps(play, show)),
    };
    // The result shows once the last move has been seen.
    let style = format!("--wait:{}ms", play.motion().map_or(0, duration));
    let step = |(index, (key, onclick)): (usize, (&str, Callback<MouseEvent>))| {
        html! { <button type="button" class={(index == 0).then_some("primary")} {onclick}>{t!(key)}</button> }
    };
    html! {
        <div class={classes!("status", play.session.game.outcome().map(|_| "over"))} {style}>
            <div role="status">{text}</div>
            <div class="steps">{ for steps.into_iter().enumerate().map(step) }</div>
        </div>
    }
}

/// The same words, upside down for someone across the table.
pub(super) fn for_far_side(play: &Play, scene: &Scene) -> Html {
    html! { <div class="status opposite" aria-hidden="true">{lines(play, scene, false)}</div> }
}
