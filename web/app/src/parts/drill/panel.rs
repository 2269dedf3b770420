//! What a drill says, and its buttons.

use model::session::Session;
use ui::prelude::*;
use ui::widgets::gives_hint;
use ui::words;

use super::{Drill, Phase};
use crate::parts::mistake_words::cause;

/// A button's message, and what it does.
type Button = (&'static str, Callback<MouseEvent>);

fn told(drill: &Drill, session: &Session, is_readers_own: bool) -> (String, String) {
    let problem = drill.problem();
    let side = problem.game.position().side_to_move();
    let name = |side| words::subject(session, side);
    let solver = if is_readers_own { "you".into() } else { name(side) };
    match drill.phase {
        Phase::Trying => {
            let notice = drill.practice.board.notice.map(words::notice);
            let prompt = notice.or_else(|| words::choice_prompt(&drill.scene()));
            match problem.played.map(words::notation) {
                Some(mv) => (
                    t!("exercise-find", name = solver),
                    prompt.unwrap_or_else(|| t!("exercise-played", mv = mv)),
                ),
                None => (t!("exercise-find-again"), prompt.unwrap_or_default()),
            }
        }
        Phase::Checking(_) => (t!("exercise-checking"), String::new()),
        Phase::Wrong(why) => (t!("exercise-wrong"), cause(why, name(side.other()))),
        Phase::Right(mv) if mv == problem.better => (t!("exercise-right"), t!("exercise-same")),
        Phase::Right(_) => {
            (t!("exercise-right"), t!("exercise-as-good", mv = words::notation(problem.better)))
        }
        Phase::Shown => {
            (t!("exercise-answer", mv = words::notation(problem.better)), String::new())
        }
    }
}

/// What a screen adds to a drill.
pub struct Frame {
    pub caption: Option<String>,
    /// The moves were the reader's, though the session does not tell.
    pub is_readers_own: bool,
    /// Said once a problem is answered.
    pub note: Option<String>,
    /// Follows the last problem's answer.
    pub onward: Button,
    /// Skips the last problem.
    pub leave: Callback<MouseEvent>,
}

/// `session` names the players.
pub fn panel(
    drill: &Drill,
    session: &Session,
    on_step: Callback<fn(&mut Drill)>,
    frame: Frame,
) -> Html {
    let Frame { caption, is_readers_own, note, onward, leave } = frame;
    let (headline, detail) = told(drill, session, is_readers_own);
    let step = |key, step: fn(&mut Drill)| (key, on_step.reform(move |_| step));
    let show = step("exercise-show", Drill::show);
    let steps = match drill.phase {
        Phase::Trying | Phase::Checking(_) if drill.is_last() => {
            vec![("exercise-skip", leave), show]
        }
        Phase::Trying | Phase::Checking(_) => vec![step("exercise-skip", Drill::next), show],
        Phase::Wrong(_) => vec![show, step("review-practise", Drill::retry)],
        Phase::Right(_) | Phase::Shown if drill.is_last() => vec![onward],
        Phase::Right(_) | Phase::Shown => vec![step("exercise-next", Drill::next)],
    };
    let primary =
        (!matches!(drill.phase, Phase::Trying | Phase::Checking(_))).then(|| steps.len() - 1);
    let button = |(index, (key, onclick)): (usize, Button)| {
        let class = (primary == Some(index)).then_some("primary");
        html! { <button type="button" {class} data-hint={gives_hint(key)} {onclick}>{t!(key)}</button> }
    };
    html! {
        <div class={classes!("exercise", matches!(drill.phase, Phase::Right(_)).then_some("right"))}>
            <small>{caption}</small>
            <div role="status">
                <strong>{headline}</strong>
                <p>{detail}</p>
                <p>{note.filter(|_| drill.is_answered())}</p>
            </div>
            <footer>{ for steps.into_iter().enumerate().map(button) }</footer>
        </div>
    }
}
