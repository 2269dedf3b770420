//! What a lesson says, and its two buttons.

use model::route::Route;
use model::scene::Scene;
use model::seats::PERFECT_LEVEL;
use model::setup::Setup;
use ui::hooks::act;
use ui::prelude::*;
use ui::widgets::gives_hint;
use ui::words;

use super::course::Goal;
use super::courses::FORTRESS;
use super::lesson::{Action, Lesson, Phase};
use super::progress::Progress;
use super::screen::Handle;
use crate::parts::rule_book;

fn hint(lesson: &Lesson, scene: &Scene) -> Option<String> {
    // A refused move is no legal one, and so has no arrow.
    let is_asked = lesson.is_hinted && lesson.can_move();
    words::hint(scene).or_else(|| is_asked.then(|| t!("learn-hint-cells")))
}

/// A refusal, a prompt to choose, or the hint.
fn aside(lesson: &Lesson, scene: &Scene) -> Html {
    let (class, text) = match lesson.practice.board.notice {
        Some(notice) => ("warning", Some(words::notice(notice))),
        None => ("tip", words::choice_prompt(scene).or_else(|| hint(lesson, scene))),
    };
    html! { <p {class}>{text}</p> }
}

/// Names the step's rules, if they are not those of a first game.
fn rules(lesson: &Lesson) -> Html {
    let name = || format!("{} · {}", t!("setup-preset"), rule_book::name(lesson.game().rules()));
    html! { if lesson.step.rules.is_some() { <><mark class="house">{name()}</mark>{" "}</> } }
}

pub fn speech(lesson: &Lesson, scene: &Scene) -> Html {
    let step = lesson.step;
    let (phase, lines) = match &lesson.phase {
        Phase::Trying => {
            ("trying", html! { <><p>{rules(lesson)}{t!(step.task)}</p>{aside(lesson, scene)}</> })
        }
        Phase::Missed(key, figures) => (
            "missed",
            html! { <><strong>{t!("learn-missed")}</strong><p>{figures.explain(key)}</p></> },
        ),
        Phase::Done => {
            let (verdict, rule) = match step.goal {
                Goal::Refused(rule) => ("learn-refused", Some(words::refusal(rule))),
                _ => ("learn-done", None),
            };
            let sentences = rule.into_iter().chain(step.moral.map(|key| t!(key)));
            let paragraphs = sentences.map(|text| html! { <p>{text}</p> });
            ("done", html! { <><strong>{t!(verdict)}</strong>{ for paragraphs }</> })
        }
    };
    // Not atomic, so that a refusal is read out without the task before it.
    html! { <div class="speech" role="status" aria-atomic="false" data-phase={phase}>{lines}</div> }
}

pub fn buttons(lesson: &Handle, progress: &Progress) -> Html {
    let variant = lesson.course.variant;
    if !lesson.step.is_exercise() {
        let ((done, total), following) = (progress.tally(), lesson.course.following());
        return html! {
            <div class="onward">
                if done < total {
                    <button type="button" onclick={act(lesson, Action::Go(progress.next_step()))}>
                        {t!("learn-steps-left", count = total - done)}
                    </button>
                } else if let Some(course) = following {
                    <a class="button" href={course.route().to_string()}>{t!("learn-more")}</a>
                } else {
                    <a class="button" href={Route::ExampleGame(variant).to_string()}>{t!("example-title")}</a>
                }
                if lesson.course == FORTRESS {
                    <a class="button primary" href={Setup::against_computer(variant, PERFECT_LEVEL).route().to_string()}>
                        {t!("home-play", name = words::level(PERFECT_LEVEL))}
                    </a>
                } else if following.is_some() {
                    <a class="button primary" href={Setup::against_computer(variant, 1).route().to_string()}>{t!("learn-play")}</a>
                } else {
                    // Whoever has taken the last course may have outgrown level 1.
                    <a class="button primary" href={Route::NewGame(variant).to_string()}>{t!("learn-new-game")}</a>
                }
            </div>
        };
    }
    let button = |class: Option<&'static str>, (key, action): (&str, Action)| {
        html! { <button type="button" {class} data-hint={gives_hint(key)} onclick={act(lesson, action)}>{t!(key)}</button> }
    };
    let skip = ("learn-skip", Action::Go(lesson.number + 1));
    let (minor, major) = match lesson.phase {
        Phase::Trying => (skip, ("control-hint", Action::Hint)),
        Phase::Missed(..) => (skip, ("learn-retry", Action::Retry)),
        Phase::Done => {
            (("learn-again", Action::Retry), ("learn-next", Action::Go(lesson.number + 1)))
        }
    };
    html! {
        <div class="onward">
            {button(Some("minor"), minor)}
            {button((lesson.phase != Phase::Trying).then_some("primary"), major)}
        </div>
    }
}
