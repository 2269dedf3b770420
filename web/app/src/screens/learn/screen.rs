//! A course on the board, and what watches it: the opponent's timer, the address, saving and focus.

use std::rc::Rc;

use model::route::Route;
use ui::browser::{address, now};
use ui::hooks::{Saver, act, use_action, use_saver, use_script};
use ui::layout::BoardLayout;
use ui::prelude::*;
use ui::widgets::Shared;
use ui::widgets::{Dialogs, Icon, trouble, use_dialogs};
use ui::words;
use wasm_bindgen::JsCast;
use web_sys::SvgElement;

use super::coach;
use super::course::Course;
use super::index::{course_link, example_link, tick};
use super::lesson::{Action, Lesson, Phase};
use super::progress::Progress;

pub type Handle = UseReducerHandle<Lesson>;

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub course: Course,
    pub start: usize,
}

/// Focuses the main button once a move is judged. For a keyboard user, the next step focuses the board.
#[hook]
fn use_focus(lesson: &Handle) {
    let is_trying = lesson.phase == Phase::Trying && lesson.step.is_exercise();
    use_effect_with((lesson.number, is_trying, lesson.can_move()), move |_| {
        let find = |selector| gloo_utils::document().query_selector(selector).ok().flatten();
        let target = match is_trying {
            true => find(".lesson :focus-visible").and(find(".lesson [data-movable]")),
            false => find(".lesson .primary"),
        };
        // HTML and SVG elements have the same `focus`.
        let _ = target.map(|element| element.unchecked_into::<SvgElement>().focus());
    });
}

#[hook]
fn use_progress(lesson: &Handle, saver: &Saver) -> Progress {
    let (course, step, saver) = (lesson.course, lesson.step, saver.clone());
    use_effect_with((lesson.number, lesson.phase == Phase::Done), move |&(_, is_done)| {
        if is_done {
            saver.save(async move { Progress::load(course).with(step).save() });
        }
    });
    Progress::load(course)
}

/// A dash for each exercise, grouped by chapter.
fn track(lesson: &Lesson, progress: &Progress) -> Html {
    let dashes = lesson.course.chapters().flat_map(|(first, chapter)| {
        chapter.steps.iter().zip(first..).filter(|(step, _)| step.is_exercise()).map(
            move |(step, number)| {
                let class = classes!(
                    (number == first).then_some("opens"),
                    progress.has(step).then_some("done"),
                    (number == lesson.number).then_some("here")
                );
                html! { <i {class} /> }
            },
        )
    });
    html! { <div class="track" aria-hidden="true">{ for dashes }</div> }
}

fn contents(lesson: &Handle, progress: &Progress, dialogs: &Dialogs<()>) -> Html {
    let rows = lesson.course.chapters().map(|(first, chapter)| {
        let onclick = dialogs.close_after(act(lesson, Action::Go(first)));
        let current = (chapter.title == lesson.chapter.title).then_some("step");
        html! {
            <li>
                <button type="button" aria-current={current} {onclick}>
                    {tick(progress.has_chapter(chapter))}<span>{t!(chapter.title)}</span>
                </button>
            </li>
        }
    });
    let others = Course::of(lesson.course.variant).filter(|&course| course != lesson.course);
    html! {
        <>
            <ul class="chapters">{ for rows }</ul>
            <ul class="chapters other-courses">
                { for others.map(course_link) }
                {example_link(lesson.course.variant)}
            </ul>
        </>
    }
}

#[component]
pub fn LessonScreen(&LessonProps { course, start }: &LessonProps) -> Html {
    let lesson = use_reducer(|| Lesson::new(course, start));
    let (dialogs, saver) = (use_dialogs(), use_saver());
    let progress = use_progress(&lesson, &saver);
    let on_due = use_action(&lesson, Action::Proceed);
    use_script(Some(&lesson.practice), on_due);
    let on_input = use_action(&lesson, Action::Input);
    use_focus(&lesson);
    let route = course.route_to(lesson.step);
    use_effect_with(lesson.step.name(), move |_| address::show(&route, now()));

    let (_, total) = progress.tally();
    let number = total.min(lesson.number + 1);
    let tools = html! {
        <button
            type="button"
            class="quiet"
            title={t!("learn-contents")}
            aria-label={t!("learn-contents-at", number = number, total = total)}
            onclick={dialogs.open(())}
        >
            {format!("{number}/{total}")}{Icon::Menu.html()}
        </button>
    };
    let title = format!("{} · {}", words::variant(course.variant), t!(lesson.chapter.title));
    let scene = Rc::new(lesson.scene());
    html! {
        <BoardLayout class="lesson" {title} back={Shared::new(Route::Courses)} scene={&scene} {on_input} {tools}>
            if saver.is_failing() {
                {trouble(t!("learn-unsaved"), Html::default())}
            }
            {track(&lesson, &progress)}
            {coach::speech(&lesson, &scene)}
            {coach::buttons(&lesson, &progress)}
            {dialogs.view(|()| ("learn-contents", contents(&lesson, &progress, &dialogs)))}
        </BoardLayout>
    }
}
