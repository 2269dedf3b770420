//! Whose turn it is, or how the game ended, and the one thing to do next.

use model::Notice;
use model::coach::Remark;
use model::link::Link;
use model::route::{ReviewStart, Route};
use model::scene::Scene;
use model::seats::{PERFECT_LEVEL, Seat};
use siege_sow_rules::{Events, Variant};
use ui::board::animation_time;
use ui::browser::address;
use ui::hooks::{EngineTrouble, act};
use ui::prelude::*;
use ui::widgets::{Dialogs, lengthy, portrait};
use ui::words;

use super::menu::PlayDialog;
use super::state::{Action, Play};
use super::{Handle, coach, ending, online};

/// How the line under the headline is set.
#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Quiet,
    Warning,
    Goal,
    Coach(Remark),
}

pub fn told(play: &Play) -> Option<String> {
    Some(match play.board.notice? {
        Notice::Seated => {
            let session = play.session();
            t!(
                "notice-seated",
                side = words::side(session.game.rules().variant(), session.home_side())
            )
        }
        notice => words::notice(notice),
    })
}

pub fn headline(play: &Play) -> String {
    let session = play.session();
    let name = words::subject(session, session.side_to_move());
    match (session.game.outcome(), session.seat_to_move()) {
        (Some(outcome), _) => ending::headline(session, outcome),
        _ if !session.is_live() => t!("status-looking-back", name = name),
        _ if play.is_held() && session.seat_to_move().level().is_some() => t!("status-paused"),
        (_, Seat::Computer(_)) => t!("status-thinking", name = name),
        (_, Seat::Person) if session.own_side().is_some() => t!("status-your-move"),
        _ => t!("status-to-move", name = name),
    }
}

/// The goal, and to someone with a side of their own, which it is.
fn goal(play: &Play) -> Option<String> {
    let (session, variant) = (play.session(), play.session().game.rules().variant());
    let faces_perfect =
        session.opposing_level() == Some(PERFECT_LEVEL) && session.has_usual_start();
    Some(match session.own_side() {
        // Nothing is lit until it is their turn.
        _ if !play.is_opening() || variant != Variant::Ringo && !play.can_move() => return None,
        Some(_) if faces_perfect && variant == Variant::Ringo => t!("computer-cannot-lose"),
        // The sowing game is won by whoever moves second, which alternates in a series.
        Some(_) if faces_perfect && session.game.ply() == 0 => t!("setup-unbeatable"),
        Some(side) => {
            let own = t!("status-own-side", game = variant.name(), side = side.index());
            format!("{own} {}", words::goal(variant, side))
        }
        None => t!("status-begin", game = variant.name()),
    })
}

/// The most useful thing to say about the position.
fn detail(play: &Play, scene: &Scene) -> (String, Tone) {
    let session = play.session();
    let repeats = || scene.offers.iter().any(|offer| offer.repeats);
    let last_mover = || words::subject(session, session.side_to_move().other());
    let remark = play.remark();
    let coached = |remark| (coach::say(session, remark), Tone::Coach(remark));
    let text = match (&scene.last, words::choice_prompt(scene), words::hint(scene), remark) {
        _ if play.board.notice.is_some() => {
            let is_refusal = play.board.notice.is_some_and(Notice::is_refusal);
            let tone = if is_refusal { Tone::Warning } else { Tone::Quiet };
            return (told(play).unwrap_or_default(), tone);
        }
        _ if scene.is_pair_breakable => return (t!("status-pair"), Tone::Warning),
        (_, Some(prompt), ..) => prompt,
        (_, _, Some(hint), _) => hint,
        _ if play.is_finding_hint() => t!("status-finding-hint"),
        _ if !session.is_live() && play.can_move() => t!("status-copy-from-here"),
        (.., Some(remark @ (Remark::Mistake(_) | Remark::CanWin(_)))) => return coached(remark),
        _ if scene.is_capture_forced && play.can_move() => t!("status-must-capture"),
        (Some(Events::Pass), ..) => t!("status-passed", name = last_mover()),
        (Some(Events::Pits(events)), ..) if events.grand_slam => t!("status-grand-slam"),
        _ if repeats() => t!("status-repeats"),
        _ if session.seat_to_move() == Seat::Friend && session.is_live() => t!("status-send-link"),
        _ if play.is_opening() => return (goal(play).unwrap_or_default(), Tone::Goal),
        _ if play.is_paused() && session.clock.is_some() => t!("status-clock-paused"),
        (.., Some(remark)) => return coached(remark),
        (Some(Events::Pits(events)), ..) if events.gain() > 0 => {
            t!("status-captured", name = last_mover(), seeds = events.gain())
        }
        _ => String::new(),
    };
    (text, Tone::Quiet)
}

/// A button under the status: its label, and what it does.
pub type Step = (String, Callback<MouseEvent>);

fn lines(play: &Play, scene: &Scene, is_announcement: bool) -> Html {
    let session = play.session();
    let outcome = session.game.outcome();
    let series = words::series_verdict(session).filter(|_| outcome.is_some());
    // The series counts for more than its last game.
    let heading = series.clone().unwrap_or_else(|| headline(play));
    let last_game = series.zip(outcome).map(|(_, outcome)| words::verdict(session, outcome));
    let (detail, tone) = match outcome {
        Some(outcome) => (words::ending(session, outcome), Tone::Quiet),
        None => detail(play, scene),
    };
    let class = match tone {
        Tone::Quiet => None,
        Tone::Warning => Some("warning"),
        Tone::Goal => Some("aim"),
        Tone::Coach(Remark::Threatens(..) | Remark::ThreatensWin(_)) => Some("coach warning"),
        Tone::Coach(_) => Some("coach"),
    };
    html! {
        <div data-result={outcome.filter(|_| is_announcement).map(|outcome| outcome.to_string())}>
            <strong class={lengthy(&heading, 25)}>{&heading}</strong>
            <p>{last_game.map(|result| t!("series-last-game", result = result))}</p>
            <p {class}>{detail}</p>
            if outcome.is_some() {
                <p>{told(play).or_else(|| ending::afterword(play))}</p>
            }
        </div>
    }
}

/// For someone who has opened their own link on another device: the way to their own side.
pub fn other_seat(play: &Handle) -> Option<(String, Callback<MouseEvent>)> {
    let session = play.session();
    let other = session.own_side().filter(|_| session.features().link_to_send)?.other();
    let side = words::side(session.game.rules().variant(), other);
    Some((t!("status-other-seat", side = side), act(play, Action::SwapSeats)))
}

pub fn review(play: &Handle) -> Callback<MouseEvent> {
    let (session, view, play) = (play.session().clone(), play.board.view, play.dispatcher());
    Callback::from(move |_| {
        play.dispatch(Action::NoteHelp);
        let start = session.outcome().map_or(ReviewStart::Stay, |_| ReviewStart::KeyMoments);
        address::go(&Route::review(Link::to(&session).seen_from(view), start))
    })
}

fn next_steps(play: &Handle, dialogs: &Dialogs<PlayDialog>) -> Vec<Step> {
    let session = play.session();
    let send = (t!("status-send"), dialogs.open(PlayDialog::Share));
    if !session.is_live() {
        vec![(t!("status-latest"), act(play, Action::Seek(usize::MAX)))]
    } else if session.game.outcome().is_none() {
        (session.seat_to_move() == Seat::Friend).then_some(send).into_iter().collect()
    } else if session.features().online {
        online::onward(play).into_iter().chain([ending::look_back(play)]).collect()
    } else if session.features().link_to_send {
        // The friend has yet to see how it ended.
        vec![send, ending::onward(play)]
    } else {
        vec![ending::onward(play), ending::look_back(play)]
    }
}

pub fn for_near_side(
    play: &Handle,
    scene: &Scene,
    engine_trouble: Option<EngineTrouble>,
    dialogs: &Dialogs<PlayDialog>,
) -> Html {
    if let Some(trouble) = engine_trouble {
        let text = html! {
            <div><strong>{trouble.headline()}</strong><p class="warning">{trouble.explanation()}</p></div>
        };
        return frame(play, text, vec![(t!("engine-retry"), trouble.retry)], Html::default());
    }
    if let Some((text, answers)) = play.room.as_ref().and_then(online::question) {
        return frame(play, text, answers, Html::default());
    }
    let mut steps = next_steps(play, dialogs);
    let more = match (detail(play, scene).1, other_seat(play)) {
        (Tone::Coach(Remark::Mistake(_)), _) => {
            steps.push((coach::take_back_label(play.session()), act(play, Action::Undo)));
            Html::default()
        }
        (_, Some((label, onclick))) if play.board.notice == Some(Notice::Seated) => {
            html! { <button type="button" {onclick}>{label}</button> }
        }
        _ => Html::default(),
    };
    let remark = play
        .room
        .as_ref()
        .map(|room| html! { <p class="remark">{online::remark(play.session(), room)}</p> });
    frame(play, html! { <>{lines(play, scene, true)}{remark}</> }, steps, more)
}

/// The status with its buttons, of which the first is the one to press. `more` follows them.
fn frame(play: &Play, text: Html, steps: Vec<Step>, more: Html) -> Html {
    // The result shows once the last move has been seen.
    let style = format!("--wait:{}ms", animation_time(&play.board));
    let step = |(index, (label, onclick)): (usize, Step)| {
        html! { <button type="button" class={(index == 0).then_some("primary")} {onclick}>{label}</button> }
    };
    let is_over = play.session().game.outcome().is_some();
    let speaker = play.session().opposing_level();
    let class = classes!(
        "status",
        speaker.map(|_| "spoken"),
        is_over.then_some("over"),
        ending::is_won(play.session()).then_some("won")
    );
    html! {
        <div {class} {style}>
            <div role="status">{text}</div>
            if let Some(level) = speaker {
                <i class="speaker">{portrait(level)}</i>
            }
            <div class="steps">
                { for steps.into_iter().enumerate().map(step) }
                {more}
            </div>
        </div>
    }
}

/// The same words, upside down for someone across the table.
pub fn for_far_side(play: &Play, scene: &Scene) -> Html {
    html! { <div class="status opposite" aria-hidden="true">{lines(play, scene, false)}</div> }
}
