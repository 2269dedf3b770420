//! The evaluation bar, and the engine's best lines.

use siege_sow_engine::analysis::{CERTAIN, Rating};
use siege_sow_rules::{Ending, Move, Side};
use ui::hooks::act;
use ui::prelude::*;
use ui::words;

use crate::screens::analysis::state::Action;
use crate::screens::analysis::words::percent;
use crate::screens::analysis::{Handle, tree, words as analysis_words};

const LINES: usize = 3;
/// More of a line's moves would not fit.
const MOVES: usize = 14;

/// Moves that go on from `path`, each a button that plays up to it. The first `skip` are not shown.
pub fn line(analysis: &Handle, path: &[Move], moves: &[Move], skip: usize) -> Html {
    let (game, here) = (analysis.game(), analysis.path());
    let shown = [path, &moves[..moves.len().min(skip + MOVES)]].concat();
    let written = words::line(&game.restarted(), &shown).into_iter().skip(path.len());
    let entry = |(index, text): (usize, String)| {
        let target = [path, &moves[..=index]].concat();
        html! {
            <button
                type="button"
                tabindex={(index > skip).then_some("-1")}
                aria-current={(target == here).then_some("step")}
                onclick={act(analysis, Action::Follow(target))}
            >
                <small>{tree::number(game, path.len() + index, true).filter(|_| index == skip)}</small>
                {text}
            </button>
        }
    };
    html! { <span class="line">{ for written.enumerate().skip(skip).map(entry) }</span> }
}

pub fn standing(analysis: &Handle) -> Html {
    let (game, session) = (analysis.game(), analysis.session());
    let result = Rating::of_result(game);
    let best = analysis.lines().first();
    let headline = match (game.outcome(), best) {
        (Some(outcome), _) => words::verdict(session, outcome),
        (_, Some(best)) => analysis_words::standing(session, best),
        _ => t!("status-to-move", name = words::subject(session, game.position().side_to_move())),
    };
    let is_proved = best.is_some_and(Rating::is_proved);
    let source = match analysis.present_findings() {
        _ if is_proved => Some(t!("analysis-proved")),
        findings => findings.map(|findings| t!("analysis-depth", depth = findings.depth)),
    };
    // Until the engine answers the bar stays where it was, and does not swing to the middle.
    let earlier = analysis
        .evaluation
        .as_ref()
        .filter(|_| analysis.is_engine_on)
        .map(|evaluation| &evaluation.findings.lines[0]);
    let rating = result.as_ref().or(best).or(earlier);
    let share = percent(rating.map_or(CERTAIN / 2, |rating| rating.chance_of(Side::First)));
    html! {
        <div class={classes!("standings", is_proved.then_some("proved"))}>
            <strong>{&headline}</strong>
            <small>{source}</small>
            <div
                class={classes!("bar", rating.is_none().then_some("idle"))}
                role="meter"
                aria-label={t!("analysis-bar", name = words::subject(session, Side::First))}
                aria-valuenow={share.to_string()}
                aria-valuetext={is_proved.then_some(headline)}
                style={format!("--share:{share}%")}
            />
        </div>
    }
}

pub fn best(analysis: &Handle) -> Html {
    let (game, path) = (analysis.game(), analysis.path());
    if let Some(outcome) = game.outcome() {
        return html! {
            <div class="best-lines ended">
                <p>{words::ending(&analysis.line(), outcome)}</p>
                if matches!(outcome.ending(), Ending::Early(_)) {
                    <button type="button" onclick={act(analysis, Action::Resume)}>{t!("analysis-resume")}</button>
                }
            </div>
        };
    }
    let name = words::subject(analysis.session(), game.position().side_to_move());
    let row = |rating: &Rating| {
        let class = rating.is_proved().then_some("proved");
        html! { <li {class}><b>{analysis_words::value(rating)}</b>{line(analysis, &path, &rating.line, 0)}</li> }
    };
    html! {
        <ol class="best-lines" aria-label={t!("analysis-lines", name = name)} hidden={!analysis.is_engine_on}>
            { for analysis.lines().iter().take(LINES).map(row) }
        </ol>
    }
}
