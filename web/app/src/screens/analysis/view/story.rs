//! The panel of the key moments.

use model::route::Route;
use siege_sow_engine::analysis::CERTAIN;
use siege_sow_engine::verdict::Mistake;
use ui::hooks::act;
use ui::prelude::*;
use ui::widgets::{Icon, button, icon_button};
use ui::words;

use super::graph::graph;
use crate::parts::mistake_words::cause;
use crate::screens::analysis::state::{Action, Telling};
use crate::screens::analysis::story::{KeyMoment, Part, Story};
use crate::screens::analysis::words::{grade, loss, standing};
use crate::screens::analysis::{Handle, tree};

fn first_move(moment: &KeyMoment, part: Part) -> String {
    let (game, moves) = moment.line(part);
    words::line(&game, &moves[..1]).concat()
}

/// One sentence, and the figure behind it.
fn told(analysis: &Handle, moment: &KeyMoment, part: Part) -> (String, Option<String>) {
    let (session, Mistake { played, better, .. }) = (analysis.session(), &moment.mistake);
    // Without its gain: in a sentence, "3+12" reads as a sum.
    let mv = words::notation(moment.line(part).1[0]);
    let name = words::subject(session, played.side);
    let cause = cause(moment.cause, words::subject(session, played.side.other()));
    match part {
        Part::Played if moment.parts().contains(&Part::Allowed) => {
            (t!("story-played", name = name, mv = mv), loss(&moment.mistake))
        }
        Part::Played => (cause, loss(&moment.mistake)),
        Part::Allowed => (cause, None),
        Part::Better if better.chance < CERTAIN / 2 => {
            (t!("story-better", mv = mv), Some(t!("story-resists")))
        }
        Part::Better => (t!("story-better", mv = mv), Some(standing(session, better))),
        Part::Found => (t!("story-found", name = name, mv = mv), Some(standing(session, better))),
        Part::Rival => (t!("story-rival", mv = mv), Some(cause)),
    }
}

fn part_button(analysis: &Handle, story: &Story, part: Part) -> Html {
    let (class, label) = match part {
        Part::Played => ("played", "story-part-played"),
        Part::Allowed => ("allowed", "review-reply"),
        Part::Better => ("better", "review-better"),
        Part::Found => ("better", "story-part-played"),
        Part::Rival => ("played", "story-part-rival"),
    };
    html! {
        <button type="button" {class} aria-current={(part == story.part).then_some("step")} onclick={act(analysis, Action::ShowPart(part))}>
            <small>{t!(label)}</small>{" "}<b>{first_move(story.moment(), part)}</b>
        </button>
    }
}

fn heading(analysis: &Handle, story: &Story) -> Html {
    let (moment, count) = (story.moment(), story.moments.len());
    let kind = if moment.is_best_move { "best" } else { grade(moment.mistake.grade).0 };
    let number = tree::move_number(analysis.game(), moment.mistake.ply);
    let step = |icon, key, index: Option<usize>| {
        let open = act(analysis, Action::OpenMoment(index.unwrap_or_default()));
        icon_button(icon, t!(key), index.is_some_and(|index| index < count), open)
    };
    html! {
        <header>
            {step(Icon::Previous, "story-previous", story.index.checked_sub(1))}
            <h2>
                <span class={kind}>{t!("story-heading", kind = kind, number = number)}</span>
                if count > 1 {
                    <small>{t!("story-number", number = story.index + 1, count = count)}</small>
                }
            </h2>
            {step(Icon::Next, "story-next", Some(story.index + 1))}
        </header>
    }
}

pub fn panel(analysis: &Handle, telling: &Telling, back: &Route) -> Html {
    let full_review =
        button(Icon::Graph, t!("story-full-review"), act(analysis, Action::LeaveStory));
    let done = html! { <a class="button primary" href={back.to_string()}>{t!("story-done")}</a> };
    let Telling::Told(story) = telling else {
        let is_busy = !matches!(telling, Telling::NothingStandsOut);
        return html! {
            <section class="story" aria-busy={is_busy.to_string()}>
                <div role="status"><strong>{if is_busy { t!("story-seeking") } else { t!("story-nothing") }}</strong></div>
                {analysis.review.as_ref().map(|review| graph(analysis, review))}
                <footer>{full_review}{(!is_busy).then_some(done)}</footer>
            </section>
        };
    };
    let (sentence, figure) = told(analysis, story.moment(), story.part);
    html! {
        <section class="story" aria-busy="false">
            {heading(analysis, story)}
            <div class="parts">{ for story.moment().parts().iter().map(|&part| part_button(analysis, story, part)) }</div>
            <div role="status"><strong>{sentence}</strong><p>{figure}</p></div>
            <footer>
                {full_review}
                <button type="button" onclick={act(analysis, Action::TryMoment)}>{t!("story-try")}</button>
                if story.is_at_end() {
                    {done}
                } else {
                    <button type="button" class="primary" onclick={act(analysis, Action::Forward)}>{t!("exercise-next")}</button>
                }
            </footer>
        </section>
    }
}
