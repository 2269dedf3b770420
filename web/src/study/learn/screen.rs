//! A course on the bench, and what watches it: the opponent's timer, the address, saving and focus.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::SvgElement;
use yew::prelude::*;

use super::coach;
use super::course::Course;
use super::index::chapter_label;
use super::lesson::{Action, Lesson, Phase};
use super::progress::Progress;
use crate::platform::{address, now};
use crate::study::bench::Bench;
use crate::widgets::{Dialog, Icon};
use crate::{board, words};

/// The time to take in a position before the opponent moves.
const PAUSE_MS: u32 = 700;

pub type Handle = UseReducerHandle<Lesson>;

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub course: Course,
    pub start: usize,
}

#[hook]
fn use_script(lesson: &Handle) {
    let wait = lesson.desk.motion().map_or(0, board::duration) + PAUSE_MS;
    let dispatcher = lesson.dispatcher();
    use_effect_with(lesson.scripted.map(|_| lesson.desk.visit()), move |&visit| {
        let timer = visit
            .map(|visit| Timeout::new(wait, move || dispatcher.dispatch(Action::Scripted(visit))));
        || drop(timer)
    });
}

/// Takes the focus to the way on once a move is judged, and back to the board for the keyboard.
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
fn use_progress(lesson: &Handle) -> Progress {
    let progress = use_state(|| Progress::load(lesson.course));
    let (handle, step) = (progress.clone(), lesson.step);
    use_effect_with((lesson.number, lesson.phase == Phase::Done), move |&(_, is_done)| {
        if is_done {
            let mut progress = (*handle).clone();
            progress.record(step);
            handle.set(progress);
        }
    });
    (*progress).clone()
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

fn contents(lesson: &Handle, progress: &Progress, on_close: Callback<()>) -> Html {
    let rows = lesson.course.chapters().map(|(first, chapter)| {
        let (dispatcher, on_close) = (lesson.dispatcher(), on_close.clone());
        let onclick = move |_| {
            on_close.emit(());
            dispatcher.dispatch(Action::Go(first));
        };
        let current = (chapter.title == lesson.chapter.title).then_some("step");
        html! {
            <li>
                <button type="button" aria-current={current} {onclick}>{chapter_label(chapter, progress)}</button>
            </li>
        }
    });
    let list = html! { <ul class="chapters">{ for rows }</ul> };
    html! { <Dialog title={t!("learn-contents")} {on_close}>{list}</Dialog> }
}

#[component]
pub fn LessonScreen(&LessonProps { course, start }: &LessonProps) -> Html {
    let lesson = use_reducer(|| Lesson::new(course, start));
    let shows_contents = use_state(|| false);
    let progress = use_progress(&lesson);
    use_script(&lesson);
    use_focus(&lesson);
    use_effect_with(course.address(lesson.step), |link| address::show(link, now()));

    let (_, total) = progress.tally();
    let number = total.min(lesson.number + 1);
    let (open, close) = (shows_contents.setter(), shows_contents.setter());
    let tools = html! {
        <button
            type="button"
            class="quiet"
            title={t!("learn-contents")}
            aria-label={t!("learn-contents-at", number = number, total = total)}
            onclick={move |_| open.set(true)}
        >
            {format!("{number}/{total}")}{Icon::Menu.html()}
        </button>
    };
    let title = format!("{} · {}", words::variant(course.0), t!(lesson.chapter.title));
    let (scene, dispatcher) = (Rc::new(lesson.scene()), lesson.dispatcher());
    let on_input = move |input| dispatcher.dispatch(Action::Input(input));
    html! {
        <Bench class="lesson" {title} back="#/learn" scene={&scene} {on_input} {tools}>
            {track(&lesson, &progress)}
            {coach::speech(&lesson, &scene)}
            {coach::buttons(&lesson)}
            if *shows_contents {
                {contents(&lesson, &progress, Callback::from(move |()| close.set(false)))}
            }
        </Bench>
    }
}
