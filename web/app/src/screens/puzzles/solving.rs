//! The screen of one puzzle.

use std::rc::Rc;

use model::link::Link;
use model::route::{AnalysisRoute, PuzzleRoute, Route};
use model::scene::Scene;
use model::session::Session;
use siege_sow_puzzles::Puzzle;
use ui::browser::daily;
use ui::hooks::{act, use_action, use_saver, use_script};
use ui::layout::BoardLayout;
use ui::prelude::*;
use ui::sharing::{Share, share_button};
use ui::widgets::{Icon, Shared, gives_hint, icon_link, link_button, trouble, use_dialogs};
use ui::words;

use super::attempt::{Action, Attempt, Stage};
use super::commentary;
use crate::services::puzzles::collection::{Collection, route};
use crate::services::puzzles::progress;

impl Reducible for Attempt {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

type Handle = UseReducerHandle<Attempt>;

fn status(attempt: &Attempt, scene: &Scene, streak: u32) -> Html {
    let puzzle = &attempt.puzzle;
    let tone = match attempt.stage {
        Stage::Solved => Some("right"),
        Stage::Refuted(_) => Some("wrong"),
        _ => None,
    };
    html! {
        <div class={classes!("status", tone)}>
            <div role="status">
                <strong>
                    {ui::board::token(puzzle.variant(), puzzle.solver())}{commentary::headline(attempt)}
                    if attempt.stage == Stage::Solved && streak > 0 {
                        {" "}<span class="streak">{t!("puzzle-streak", days = streak)}</span>
                    }
                </strong>
                <p class={attempt.practice.board.notice.map(|_| "warning")}>{commentary::details(attempt, scene).join(" ")}</p>
            </div>
        </div>
    }
}

/// Three places, each with a control that is of use now.
fn controls(attempt: &Handle, next: Route) -> Html {
    let button = |icon: Icon, key: &str, action: Action, is_urged: bool| {
        html! {
            <button type="button" class={is_urged.then_some("primary")} data-hint={gives_hint(key)} onclick={act(attempt, action)}>
                {icon.html()}<span>{t!(key)}</span>
            </button>
        }
    };
    let link = Link::like(Session::unnamed(attempt.practice.game().restarted()));
    let analysis = AnalysisRoute { link, review: None, back: Some(route(&attempt.puzzle)) };
    html! {
        <div class="controls">
            {match attempt.stage {
                Stage::Solving => button(Icon::Hint, "control-hint", Action::Hint, false),
                _ => button(Icon::Undo, "puzzle-retry", Action::Retry, !attempt.is_over()),
            }}
            if attempt.is_over() {
                {link_button(Icon::Branches, t!("puzzle-analyse"), &analysis.into())}
            } else {
                {button(Icon::Play, "puzzle-reveal", Action::Reveal, false)}
            }
            <a class={classes!("button", attempt.is_over().then_some("primary"))} href={next.to_string()}>
                {Icon::Next.html()}<span>{t!("puzzle-next")}</span>
            </a>
        </div>
    }
}

/// Always the puzzle's start, so that nothing gives its answer away.
fn share(puzzle: &Puzzle) -> Html {
    let session = Shared(Rc::new(Session::unnamed(puzzle.after(0))));
    let view = session.home_side();
    html! { <Share {session} {view} route={Shared::new(route(puzzle))} about={t!("share-this-puzzle")} /> }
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
    let on_due = use_action(&attempt, Action::Proceed);
    use_script(Some(&attempt.practice), on_due);
    let on_input = use_action(&attempt, Action::Input);
    let (saver, dialogs) = (use_saver(), use_dialogs());
    let day = collection.recent_day_of(*index, daily::today());
    let (cannot_save, marked) = (saver.is_failing(), puzzle.clone());
    use_effect_with(attempt.mark(), move |&mark| {
        if let Some(mark) = mark {
            saver.save(async move { progress::save(&marked, mark, day) });
        }
    });
    let streak = day.map_or(0, |_| daily::streak().0);

    let list = Route::Puzzles(PuzzleRoute::Game(variant));
    let next = collection.next(*index, progress::is_solved).map_or_else(|| list.clone(), route);
    let title = t!("puzzle-heading", game = words::variant(variant), number = index + 1);
    let tools = html! {
        <>
            <mark>{t!("puzzle-grade", grade = puzzle.grade)}</mark>
            {icon_link(Icon::Book, t!("page-rules"), &route(puzzle).rules_and_back(variant))}
            {share_button(true, dialogs.open(()))}
        </>
    };
    let (scene, (goal, terms)) = (Rc::new(attempt.scene()), commentary::goal(puzzle));
    html! {
        <BoardLayout class="puzzle" {title} back={Shared::new(list)} {tools} scene={&scene} {on_input}>
            if cannot_save {
                {trouble(t!("learn-unsaved"), Html::default())}
            }
            <div class="goal"><h2>{goal}</h2><p>{terms}</p></div>
            {status(&attempt, &scene, streak)}
            {controls(&attempt, next)}
            {dialogs.view(|()| ("share-title", share(puzzle)))}
        </BoardLayout>
    }
}
