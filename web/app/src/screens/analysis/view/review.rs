//! The review's findings: the mistake on the board, and each side's count.

use siege_sow_engine::verdict::{Grade, Mistake};
use siege_sow_rules::Side;
use ui::hooks::act;
use ui::prelude::*;
use ui::widgets::{Icon, icon_button};
use ui::words;

use super::graph::graph;
use super::lines::line;
use crate::parts::mistake_words::cause;
use crate::screens::analysis::state::Action;
use crate::screens::analysis::words::{grade, loss};
use crate::screens::analysis::{Handle, tree};
use crate::services::mistakes::Review;

/// A mistake's move, with its number and mark.
fn marked_move(analysis: &Handle, review: &Review, mistake: &Mistake) -> String {
    let number = tree::number(analysis.game(), mistake.ply, true).unwrap_or_default();
    let mv = words::line(&review.game_at(mistake.ply), &mistake.played.line[..1]).concat();
    format!("{number}\u{a0}{mv}{}", grade(mistake.grade).1)
}

fn finding(analysis: &Handle, review: &Review, mistake: &Mistake) -> Html {
    let Mistake { played, better, .. } = mistake;
    let (path, (name, _)) = (&review.moves[..mistake.ply], grade(mistake.grade));
    let from_here = review.mistakes_of(played.side).filter(|other| other.ply >= mistake.ply);
    let practise = act(analysis, Action::Practise(from_here.cloned().collect()));
    let is_proved = played.is_proved() && better.is_proved();
    html! {
        <div class="finding">
            <p role="status">
                <b class={name}>{t!("review-verdict", mv = marked_move(analysis, review, mistake), grade = name)}</b>
                {" "}
                {cause(review.cause(mistake), words::subject(analysis.session(), played.side.other()))}
                {" "}
                <span class={if is_proved { "proved" } else { "estimated" }}>{loss(mistake)}</span>
            </p>
            <div><b class="better">{t!("review-better")}</b>{line(analysis, path, &better.line, 0)}</div>
            if played.line.len() > 1 {
                <div><b class="reply">{t!("review-reply")}</b>{line(analysis, path, &played.line, 1)}</div>
            }
            <button type="button" onclick={practise}>{t!("review-practise")}</button>
        </div>
    }
}

fn tally(analysis: &Handle, review: &Review, side: Side) -> Html {
    let mistakes: Vec<_> = review.mistakes_of(side).cloned().collect();
    let count = |of: Grade| {
        let (name, count) =
            (grade(of).0, mistakes.iter().filter(|mistake| mistake.grade == of).count());
        (count > 0).then(|| html! { <span class={name}>{t!("review-count", grade = name, count = count)}</span> })
    };
    let name = words::player(analysis.session(), side);
    html! {
        <li>
            <i class={if side == Side::First { "first" } else { "second" }} />
            <bdi>{&name}</bdi>
            <small>
                { for Grade::ALL.into_iter().filter_map(count) }
                if mistakes.is_empty() && review.is_complete() {
                    {t!("review-no-mistakes")}
                }
            </small>
            if !mistakes.is_empty() {
                <button
                    type="button"
                    aria-label={t!("review-practise-side", name = words::subject(analysis.session(), side))}
                    onclick={act(analysis, Action::Practise(mistakes.clone()))}
                >
                    {t!("review-practise")}
                </button>
            }
        </li>
    }
}

pub fn panel(analysis: &Handle, review: &Review) -> Html {
    let path = analysis.path();
    let mistake = review.mistake_on(&path);
    let is_astray = mistake.is_none() && review.shared(&path) < path.len();
    html! {
        <section class={classes!("review", is_astray.then_some("astray"))} aria-label={t!("status-review")} aria-busy={analysis.is_reviewing().to_string()}>
            <header>
                {graph(analysis, review)}
                if analysis.is_reviewed {
                    {icon_button(Icon::Hint, t!("story-title"), true, act(analysis, Action::TellStory))}
                }
                {icon_button(Icon::Close, t!("review-close"), true, act(analysis, Action::CloseReview))}
            </header>
            if let Some(comment) = analysis.game().comment(analysis.game().cursor()) {
                <p class="remark">{comment}</p>
            }
            <ul class="tallies">{ for Side::BOTH.map(|side| tally(analysis, review, side)) }</ul>
            if let Some(mistake) = mistake {
                {finding(analysis, review, mistake)}
            }
        </section>
    }
}
