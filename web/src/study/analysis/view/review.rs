//! The review's findings: the mistake on the board, and each side's count.

use siege_sow_rules::Side;
use yew::prelude::*;

use super::graph::graph;
use super::lines::line;
use crate::study::analysis::rating::percent;
use crate::study::analysis::review::{Grade, Mistake, Review};
use crate::study::analysis::state::Action;
use crate::study::analysis::words::{cause, grade};
use crate::study::analysis::{Handle, act, tree};
use crate::words;

/// A mistake's move, with its number and mark.
pub fn marked_move(board: &Handle, mistake: &Mistake) -> String {
    let number = tree::number(board.game(), mistake.ply, true).unwrap_or_default();
    format!("{number}\u{a0}{}{}", words::notation(mistake.played.line[0]), grade(mistake.grade).1)
}

fn finding(board: &Handle, review: &Review, mistake: &Mistake) -> Html {
    let Mistake { played, better, .. } = mistake;
    let (path, (name, _)) = (&review.moves[..mistake.ply], grade(mistake.grade));
    html! {
        <div class="finding">
            <p role="status">
                <b class={name}>{t!("review-verdict", mv = marked_move(board, mistake), grade = name)}</b>
                {" "}
                {cause(mistake.cause, words::player(&board.header, played.side.other()))}
                {" "}
                <span>{t!("review-loss", from = percent(better.chance), to = percent(played.chance))}</span>
            </p>
            <div><b class="better">{t!("review-better")}</b>{line(board, path, &better.line, 0)}</div>
            if played.line.len() > 1 {
                <div><b class="reply">{t!("review-reply")}</b>{line(board, path, &played.line, 1)}</div>
            }
        </div>
    }
}

fn tally(board: &Handle, review: &Review, side: Side) -> Html {
    let mistakes: Vec<_> = review.mistakes_of(side).cloned().collect();
    let count = |of: Grade| {
        let count = mistakes.iter().filter(|mistake| mistake.grade == of).count();
        let (name, sign) = grade(of);
        let label = t!("review-count", grade = name, count = count);
        html! { <span class={(count > 0).then_some(name)} role="img" title={label.clone()} aria-label={label}>{count}<b>{sign}</b></span> }
    };
    let name = words::player(&board.header, side);
    html! {
        <li>
            <i class={if side == Side::First { "first" } else { "second" }} />
            <bdi>{&name}</bdi>
            { for Grade::ALL.map(count) }
            <button
                type="button"
                disabled={mistakes.is_empty()}
                aria-label={t!("review-practise-side", name = name.clone())}
                onclick={act(board, Action::Practise(mistakes.clone()))}
            >
                {t!("review-practise")}
            </button>
        </li>
    }
}

pub fn panel(board: &Handle, review: &Review) -> Html {
    let path = board.path();
    let mistake = review.mistake_on(&path);
    let is_astray = mistake.is_none() && review.shared(&path) < path.len();
    html! {
        <section class={classes!("review", is_astray.then_some("astray"))} aria-label={t!("status-review")} aria-busy={board.is_reviewing().to_string()}>
            {graph(board, review)}
            <ul class="tallies">{ for Side::BOTH.map(|side| tally(board, review, side)) }</ul>
            if let Some(mistake) = mistake {
                {finding(board, review, mistake)}
            }
        </section>
    }
}
