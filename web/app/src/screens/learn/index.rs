//! Each game's courses, and how far the player has come in each.

use std::rc::Rc;

use model::route::{Route, Sheet};
use model::scene::Scene;
use siege_sow_rules::Variant;
use ui::board::Board;
use ui::prelude::*;
use ui::widgets::{Icon, page};
use ui::words;

use super::course::Course;
use super::progress::Progress;

pub fn tick(is_done: bool) -> Html {
    html! {
        if is_done {
            <i class="tick done" role="img" aria-label={t!("learn-finished")} />
        } else {
            <i class="tick" />
        }
    }
}

/// A course as a row of a list.
pub fn course_link(course: Course) -> Html {
    let (done, total) = Progress::load(course).tally();
    html! {
        <li>
            <a href={course.route().to_string()}>
                {tick(done == total)}<span>{t!(course.title)}</span><small>{format!("{done}/{total}")}</small>
            </a>
        </li>
    }
}

pub fn example_link(variant: Variant) -> Html {
    html! {
        <li><a href={Route::ExampleGame(variant).to_string()}>{Icon::Comment.html()}<span>{t!("example-title")}</span></a></li>
    }
}

/// The first course has the card's button, so that a newcomer has nothing to choose.
fn card(variant: Variant) -> Html {
    let (course, name) = (Course::first(variant), words::variant(variant));
    let progress = Progress::load(course);
    let (done, total) = progress.tally();
    let picture = course.steps().last().map(|step| Rc::new(Scene::picture(&step.game(variant))));
    let invitation = match done {
        0 => "learn-start",
        _ if done < total => "learn-continue",
        _ => "learn-restart",
    };
    html! {
        <section class="course" aria-label={name.clone()}>
            <header>
                if let Some(scene) = picture {
                    <div class="thumbnail" aria-hidden="true"><Board {scene} label={name.clone()} /></div>
                }
                <div>
                    <h2>{name}</h2>
                    <p>{t!("learn-tally", done = done, total = total)}</p>
                    <div class="gauge" style={format!("--share:{}%", 100 * done / total)} />
                </div>
            </header>
            <a class={classes!("button", (done < total).then_some("primary"))} href={course.route().to_string()}>
                {t!(invitation)}
            </a>
            <ul class="chapters">
                { for Course::of(variant).skip(1).map(course_link) }
                {example_link(variant)}
            </ul>
            <div class="more">
                <a href={Route::Rules(variant, None).to_string()}>{t!("page-rules")}</a>
                <a href={Route::Print(variant, Sheet::Board).to_string()}>{t!("print-title")}</a>
            </div>
        </section>
    }
}

#[component]
pub fn CoursesScreen() -> Html {
    let content = html! {
        <>
            <p>{t!("learn-about")}</p>
            <div class="cards">{ for Variant::ALL.map(card) }</div>
        </>
    };
    page("courses", t!("learn-title"), content)
}
