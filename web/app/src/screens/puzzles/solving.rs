//! The screen of one puzzle or ending.

use std::rc::Rc;

use model::link::Link;
use model::route::{AnalysisRoute, PuzzleRoute, Route};
use model::session::Session;
use ui::browser::{address, daily};
use ui::hooks::use_saver;
use ui::layout::BoardLayout;
use ui::prelude::*;
use ui::sharing::{Share, share_button};
use ui::widgets::{Icon, Shared, icon_link, link_button, trouble, use_dialogs};
use ui::words;

use super::attempt::Attempt;
use super::commentary;
use super::panel::{ProblemProps, Running, controls, status, use_attempt};
use crate::parts::puzzle_words;
use crate::services::puzzles::collection::Series;
use crate::services::puzzles::level::Chooser;
use crate::services::puzzles::problem::Problem;
use crate::services::puzzles::{of_the_day, progress};

/// The themes would give the answer away, so they take the place of the terms once it is known.
fn goal(attempt: &Attempt) -> Html {
    let (goal, terms) = commentary::goal(&attempt.problem);
    let themes = commentary::themes(&attempt.problem).filter(|_| attempt.is_over());
    html! {
        <div class="goal">
            <h2>{goal}</h2>
            <p class={themes.is_some().then_some("covered")}>{terms}</p>
            if let Some(themes) = themes {
                <p>{themes}</p>
            }
        </div>
    }
}

/// Always the start, so that nothing gives the answer away.
fn share(problem: &Problem) -> Html {
    let session = Shared(Rc::new(Session::unnamed(problem.start())));
    let view = session.home_side();
    html! { <Share {session} {view} route={Shared::new(problem.route())} about={t!("share-this-puzzle")} /> }
}

#[component]
pub fn Solving(props: &ProblemProps) -> Html {
    let &ProblemProps { ref collection, series, index } = props;
    let Running { attempt, on_input, engine_trouble } = use_attempt(props);
    let (problem, variant) = (&attempt.problem, collection.variant);
    let (saver, dialogs) = (use_saver(), use_dialogs());
    let (id, cannot_save) = (problem.id(), saver.is_failing());
    let day = of_the_day::recent_day_of(&id, daily::today());
    let here = series.route(variant, Some(id.clone()));
    use_effect_with(attempt.mark(), move |&mark| {
        if let Some(mark) = mark {
            saver.save(async move { progress::save(variant, &id, mark, day) });
        }
    });
    // A theme's address would open another puzzle after a reload, or after Back.
    let chosen = (series != Series::Numbered).then(|| here.clone());
    use_effect_with((), move |()| chosen.iter().for_each(|route| address::show(route, 0)));

    let list = Route::Puzzles(PuzzleRoute::Game(variant));
    let next = Chooser::new(collection, series).next(index).map_or_else(
        || list.clone(),
        |next| series.route(variant, Some(collection.problem(series, next).id())),
    );
    let next = html! {
        <a class={classes!("button", attempt.is_over().then_some("primary"))} href={next.to_string()}>
            {Icon::Next.html()}<span>{t!("puzzle-next")}</span>
        </a>
    };
    let link = Link::like(Session::unnamed(problem.start()));
    let analysis = AnalysisRoute { link, review: None, back: Some(here.clone()) };
    let analyse = link_button(Icon::Branches, t!("puzzle-analyse"), &analysis.into());
    let (title, theme) = match series {
        Series::Numbered => {
            (t!("puzzle-heading", game = words::variant(variant), number = index + 1), None)
        }
        Series::Theme(theme) => (puzzle_words::theme(theme), Some(theme)),
        Series::Endings => (t!("puzzle-ending-heading", number = index + 1), None),
    };
    let tools = html! {
        <>
            <mark>{t!("puzzle-grade", grade = problem.grade())}</mark>
            {icon_link(Icon::Book, t!("page-rules"), &here.rules_and_back(variant))}
            {share_button(true, dialogs.open(()))}
        </>
    };
    let (scene, streak) = (Rc::new(attempt.scene()), day.map_or(0, |_| daily::streak().0));
    html! {
        <BoardLayout class="puzzle" {title} back={Shared::new(list)} {tools} scene={&scene} {on_input}>
            if cannot_save {
                {trouble(t!("learn-unsaved"), Html::default())}
            }
            {engine_trouble}
            {goal(&attempt)}
            {status(&attempt, &scene, theme, streak)}
            {controls(&attempt, analyse, next)}
            {dialogs.view(|()| ("share-title", share(problem)))}
        </BoardLayout>
    }
}
