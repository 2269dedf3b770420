//! The panel of "Try again".

use ui::hooks::act;
use ui::prelude::*;
use ui::widgets::gives_hint;
use ui::words;

use super::review::marked_move;
use crate::screens::analysis::Handle;
use crate::screens::analysis::review::exercise::{Exercise, Phase};
use crate::screens::analysis::state::Action;
use crate::screens::analysis::words::cause;

fn told(analysis: &Handle, exercise: &Exercise) -> (String, String) {
    let mistake = exercise.mistake();
    let (side, best) = (mistake.played.side, mistake.better.line[0]);
    let name = |side| words::subject(analysis.session(), side);
    match &exercise.phase {
        Phase::Trying => (
            t!("exercise-find", name = name(side)),
            exercise.practice.board.notice.map_or_else(
                || t!("exercise-played", mv = marked_move(analysis, mistake)),
                words::notice,
            ),
        ),
        Phase::Checking(_) => (t!("exercise-checking"), String::new()),
        Phase::Wrong(why) => (t!("exercise-wrong"), cause(*why, name(side.other()))),
        Phase::Right(mv) if *mv == best => (t!("exercise-right"), t!("exercise-same")),
        Phase::Right(_) => {
            (t!("exercise-right"), t!("exercise-as-good", mv = words::notation(best)))
        }
        Phase::Shown => (t!("exercise-answer", mv = words::notation(best)), String::new()),
        Phase::Done => (
            t!("exercise-done"),
            t!("exercise-score", solved = exercise.solved, count = exercise.mistakes.len()),
        ),
    }
}

pub fn panel(analysis: &Handle, exercise: &Exercise) -> Html {
    let (headline, detail) = told(analysis, exercise);
    let step = |key, step| (key, Action::Exercise(step));
    let (show, leave) =
        (step("exercise-show", Exercise::show), ("exercise-leave", Action::EndExercise));
    let (has_primary, steps) = match exercise.phase {
        Phase::Trying | Phase::Checking(_) => {
            (false, vec![show, step("exercise-skip", Exercise::next), leave])
        }
        Phase::Wrong(..) => (true, vec![step("review-practise", Exercise::retry), show, leave]),
        Phase::Right(_) | Phase::Shown => {
            (true, vec![step("exercise-next", Exercise::next), leave])
        }
        Phase::Done => (true, vec![leave]),
    };
    let button = |(index, (key, action)): (usize, (&str, Action))| {
        let class = (has_primary && index == 0).then_some("primary");
        html! { <button type="button" {class} data-hint={gives_hint(key)} onclick={act(analysis, action)}>{t!(key)}</button> }
    };
    let is_right = matches!(exercise.phase, Phase::Right(_));
    html! {
        <div class={classes!("exercise", is_right.then_some("right"))}>
            <small>{t!("exercise-number", number = exercise.index + 1, count = exercise.mistakes.len())}</small>
            <div role="status"><strong>{headline}</strong><p>{detail}</p></div>
            <footer>{ for steps.into_iter().enumerate().map(button) }</footer>
        </div>
    }
}
