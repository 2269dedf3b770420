//! The three courses, and how far the player has come in each.

use std::rc::Rc;

use model::scene::Scene;
use siege_sow_rules::Variant;
use ui::board::Board;
use ui::hooks::use_language;
use ui::widgets::page;
use ui::words;
use yew::prelude::*;

use super::course::{Chapter, Course};
use super::progress::Progress;

/// The inside of a chapter's link or button.
pub fn chapter_label(chapter: &Chapter, progress: &Progress) -> Html {
    html! {
        <>
            if progress.has_chapter(chapter) {
                <i class="tick done" role="img" aria-label={t!("learn-finished")} />
            } else {
                <i class="tick" />
            }
            <span>{t!(chapter.title)}</span>
            if chapter.is_optional {
                <small>{t!("learn-optional")}</small>
            }
        </>
    }
}

fn card(variant: Variant) -> Html {
    let (course, name) = (Course(variant), words::variant(variant));
    let progress = Progress::load(course);
    let (done, total) = progress.tally();
    let picture = course.steps().last().map(|step| Rc::new(Scene::picture(&step.game(variant))));
    let rows = course.chapters().filter_map(|(_, chapter)| {
        let first = chapter.steps.first().filter(|step| step.is_exercise())?;
        Some(html! { <li><a href={course.address(first)}>{chapter_label(chapter, &progress)}</a></li> })
    });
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
            <a class={classes!("button", (done < total).then_some("primary"))} href={format!("#/learn/{variant}")}>
                {t!(invitation)}
            </a>
            <ul class="chapters">{ for rows }</ul>
            <div class="more">
                <a href={format!("#/rules/{variant}")}>{t!("page-rules")}</a>
                <a href={format!("#/print/{variant}")}>{t!("print-title")}</a>
            </div>
        </section>
    }
}

#[component]
pub fn Index() -> Html {
    use_language();
    let content = html! {
        <>
            <p>{t!("learn-about")}</p>
            <div class="cards">{ for Variant::ALL.map(card) }</div>
        </>
    };
    page("courses", t!("learn-title"), content)
}
