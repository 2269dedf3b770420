//! The screen of one puzzle.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use siege_sow_rules::Variant;
use yew::prelude::*;

use super::attempt::{Action, Attempt, Stage};
use super::collection::{Collection, address};
use super::{commentary, progress};
use crate::board;
use crate::study::bench::Bench;
use crate::widgets::{Icon, Shared};
use crate::words;

/// The breath between the end of one move's animation and the next move.
const PAUSE_MS: u32 = 600;
/// The solution's moves are new to the player, and need longer.
const REVEALED_PAUSE_MS: u32 = 1100;

impl Reducible for Attempt {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

type Handle = UseReducerHandle<Attempt>;

#[hook]
fn use_due_moves(attempt: &Handle) {
    let pause = if attempt.stage == Stage::Revealed { REVEALED_PAUSE_MS } else { PAUSE_MS };
    let wait = attempt.desk.motion().map_or(0, board::duration) + pause;
    let dispatcher = attempt.dispatcher();
    use_effect_with(attempt.due().map(|_| attempt.desk.visit()), move |visit| {
        let proceed = |visit| move || dispatcher.dispatch(Action::Proceed(visit));
        let timer = visit.map(|visit| Timeout::new(wait, proceed(visit)));
        || drop(timer)
    });
}

fn status(attempt: &Attempt, details: Vec<String>) -> Html {
    let puzzle = &attempt.puzzle;
    let tone = match attempt.stage {
        Stage::Solved => Some("right"),
        Stage::Refuted { .. } => Some("wrong"),
        _ => None,
    };
    let token = match puzzle.variant() {
        Variant::Ringo => commentary::role(Variant::Ringo, puzzle.solver()),
        _ => "grain",
    };
    html! {
        <div class={classes!("status", tone)}>
            <div role="status">
                <strong><i class={classes!("token", token)} />{commentary::headline(attempt)}</strong>
                <p class={attempt.desk.notice.map(|_| "warning")}>{details.join(" ")}</p>
            </div>
        </div>
    }
}

fn controls(attempt: &Handle, next: String) -> Html {
    // Not `disabled`, which would drop the keyboard's focus from a button just pressed.
    let button = |icon: Icon, key: &str, action: Action, is_urged: bool| {
        let is_off = (!attempt.allows(action)).then_some("true");
        let dispatcher = attempt.dispatcher();
        let onclick = move |_| dispatcher.dispatch(action);
        html! {
            <button type="button" class={is_urged.then_some("primary")} aria-disabled={is_off} {onclick}>
                {icon.html()}<span>{t!(key)}</span>
            </button>
        }
    };
    let link = |icon: Icon, key: &str, href: String, is_urged: bool| {
        html! {
            <a class={classes!("button", is_urged.then_some("primary"))} {href}>{icon.html()}<span>{t!(key)}</span></a>
        }
    };
    let (variant, start) = (attempt.puzzle.variant(), attempt.desk.game().start());
    let is_refuted = matches!(attempt.stage, Stage::Refuted { .. });
    let is_over = matches!(attempt.stage, Stage::Solved | Stage::Revealed);
    html! {
        <div class="controls">
            {button(Icon::Undo, "puzzle-retry", Action::Retry, is_refuted)}
            {button(Icon::Hint, "control-hint", Action::Hint, false)}
            {button(Icon::Play, "puzzle-reveal", Action::Reveal, false)}
            {link(Icon::Branches, "puzzle-analyse", format!("#/analyse?rules={variant}&position={start}"), false)}
            {link(Icon::Next, "puzzle-next", next, is_over)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SolvingProps {
    pub collection: Shared<Collection>,
    pub index: usize,
}

#[component]
pub fn Solving(SolvingProps { collection, index }: &SolvingProps) -> Html {
    let (puzzle, variant) = (&collection.puzzles[*index], collection.variant);
    let attempt = use_reducer(|| Attempt::new(puzzle.clone()));
    use_due_moves(&attempt);
    let latest = attempt.clone();
    use_effect_with(attempt.mark(), move |mark| {
        mark.iter().for_each(|&mark| progress::save(&latest.puzzle, mark));
    });

    let list = format!("#/puzzles/{variant}");
    let next = collection.next(*index, progress::is_solved).map_or_else(|| list.clone(), address);
    let title = t!("puzzle-heading", game = words::variant(variant), number = index + 1);
    let tools = html! {
        <>
            <mark>{t!("puzzle-grade", grade = puzzle.grade)}</mark>
            <a class="button icon" href={format!("#/rules/{variant}")} title={t!("page-rules")} aria-label={t!("page-rules")}>
                {Icon::Book.html()}
            </a>
        </>
    };
    let (scene, (goal, terms)) = (Rc::new(attempt.scene()), commentary::goal(puzzle));
    let details = commentary::details(&attempt, &scene);
    let dispatcher = attempt.dispatcher();
    let on_input = move |input| dispatcher.dispatch(Action::Input(input));
    html! {
        <Bench class="puzzle" {title} back={list} {tools} {scene} {on_input}>
            <div class="goal"><h2>{goal}</h2><p>{terms}</p></div>
            {status(&attempt, details)}
            {controls(&attempt, next)}
        </Bench>
    }
}
