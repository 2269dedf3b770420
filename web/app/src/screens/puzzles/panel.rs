//! What the puzzle's screen and its embed share: the running attempt, its status and its buttons.

use std::rc::Rc;

use model::picker::Input;
use model::scene::Scene;
use siege_sow_protocol::Answer;
use siege_sow_puzzles::Theme;
use ui::hooks::{EngineWork, act, use_action, use_engine, use_script};
use ui::prelude::*;
use ui::widgets::{Icon, Shared, gives_hint, trouble};

use super::attempt::{Action, Attempt, Stage};
use super::{commentary, playout};
use crate::services::puzzles::collection::{Collection, Series};
use crate::services::puzzles::problem::Problem;

#[derive(PartialEq, Properties)]
pub struct ProblemProps {
    pub collection: Shared<Collection>,
    pub series: Series,
    pub index: usize,
}

impl Reducible for Attempt {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

type Handle = UseReducerHandle<Attempt>;

pub struct Running {
    pub attempt: Handle,
    pub on_input: Callback<Input>,
    /// The banner, if the engine has failed.
    pub engine_trouble: Html,
}

/// Starts an attempt, with the timer that plays the replies and, for an ending, the engine.
#[hook]
pub fn use_attempt(props: &ProblemProps) -> Running {
    let attempt = use_reducer(|| Attempt::new(props.collection.problem(props.series, props.index)));
    let on_due = use_action(&attempt, Action::Proceed);
    use_script(Some(&attempt.practice), on_due);
    let on_input = use_action(&attempt, Action::Input);

    let (dispatcher, asked) = (attempt.dispatcher(), attempt.clone());
    let on_answer = move |(serial, answer)| {
        if let Answer::Findings(mut findings) = answer
            && findings.is_final
        {
            dispatcher.dispatch(Action::Rated(serial, findings.lines.remove(0)));
        }
    };
    let work = EngineWork {
        variant: props.collection.variant,
        stands_by: matches!(attempt.problem, Problem::Ending(_)),
        request: attempt.request(),
        on_answer: on_answer.into(),
        on_loaded: Callback::noop(),
    };
    let failure = use_engine(work, move |_| (asked.practice.game().clone(), playout::TASK));
    let engine_trouble = failure.map(|failure| {
        let headline = failure.headline();
        trouble(
            headline,
            html! { <button type="button" onclick={failure.retry}>{t!("engine-retry")}</button> },
        )
    });
    Running { attempt, on_input, engine_trouble: engine_trouble.unwrap_or_default() }
}

/// `theme` is the one that is being practised.
pub fn status(attempt: &Attempt, scene: &Scene, theme: Option<Theme>, streak: u32) -> Html {
    let tone = match attempt.stage {
        Stage::Solved => Some("right"),
        Stage::Refuted(_) => Some("wrong"),
        _ => None,
    };
    html! {
        <div class={classes!("status", tone)}>
            <div role="status">
                <strong>
                    {ui::board::token(scene.variant, attempt.problem.solver())}{commentary::headline(attempt)}
                    if attempt.stage == Stage::Solved && streak > 0 {
                        {" "}<span class="streak">{t!("puzzle-streak", days = streak)}</span>
                    }
                </strong>
                <p class={attempt.practice.board.notice.map(|_| "warning")}>{commentary::details(attempt, scene, theme).join(" ")}</p>
            </div>
        </div>
    }
}

/// Each place has a control that is of use now. `afterwards` takes that of the solution.
pub fn controls(attempt: &Handle, afterwards: Html, next: Html) -> Html {
    let button = |icon: Icon, key: &str, action: Action, is_urged: bool| {
        html! {
            <button type="button" class={is_urged.then_some("primary")} data-hint={gives_hint(key)} onclick={act(attempt, action)}>
                {icon.html()}<span>{t!(key)}</span>
            </button>
        }
    };
    html! {
        <div class="controls">
            {match attempt.stage {
                Stage::Solving => button(Icon::Hint, "control-hint", Action::Hint, false),
                _ => button(Icon::Undo, "puzzle-retry", Action::Retry, !attempt.is_over()),
            }}
            if attempt.is_over() {
                {afterwards}
            } else {
                {button(Icon::Play, "puzzle-reveal", Action::Reveal, false)}
            }
            {next}
        </div>
    }
}
