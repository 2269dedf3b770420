//! The evaluation bar, and the engine's best lines.

use siege_sow_rules::{Ending, Move, Side};
use yew::prelude::*;

use crate::study::analysis::rating::{CERTAIN, Rating, percent};
use crate::study::analysis::state::Action;
use crate::study::analysis::{Handle, act, tree, words as analysis_words};
use crate::words;

const LINES: usize = 3;
/// More of a line's moves would not fit.
const MOVES: usize = 14;

/// Moves that go on from `path`, each a button that plays up to it. The first `skip` are not shown.
pub fn line(board: &Handle, path: &[Move], moves: &[Move], skip: usize) -> Html {
    let (game, here) = (board.game(), board.path());
    let entry = |(index, &mv): (usize, &Move)| {
        let target = [path, &moves[..=index]].concat();
        html! {
            <button
                type="button"
                tabindex={(index > skip).then_some("-1")}
                aria-current={(target == here).then_some("step")}
                onclick={act(board, Action::Follow(target))}
            >
                <small>{tree::number(game, path.len() + index, true).filter(|_| index == skip)}</small>
                {words::notation(mv)}
            </button>
        }
    };
    html! { <span class="line">{ for moves.iter().enumerate().skip(skip).take(MOVES).map(entry) }</span> }
}

pub fn standing(board: &Handle) -> Html {
    let (game, session) = (board.game(), &*board.header);
    let result = Rating::of_result(game);
    let best = board.lines().first();
    let headline = match (game.outcome(), best) {
        (Some(outcome), _) => words::verdict(session, outcome),
        (_, Some(best)) => analysis_words::standing(session, best),
        _ => t!("status-to-move", name = words::player(session, game.position().side_to_move())),
    };
    let source = board.present_thought().map(|thought| match thought.is_exact {
        true => t!("analysis-exact"),
        false => t!("analysis-depth", depth = thought.depth),
    });
    // Until the engine answers the bar stays where it was, and does not swing to the middle.
    let earlier =
        board.thought.as_ref().filter(|_| board.is_engine_on).map(|thought| &thought.lines[0]);
    let rating = result.as_ref().or(best).or(earlier);
    let share = percent(rating.map_or(CERTAIN / 2, |rating| rating.chance_of(Side::First)));
    html! {
        <div class="standings">
            <strong>{headline}</strong>
            <small>{source}</small>
            <div
                class={classes!("bar", rating.is_none().then_some("idle"))}
                role="meter"
                aria-label={t!("analysis-bar", name = words::player(session, Side::First))}
                aria-valuenow={share.to_string()}
                style={format!("--share:{share}%")}
            />
        </div>
    }
}

pub fn best(board: &Handle) -> Html {
    let (game, path) = (board.game(), board.path());
    if let Some(outcome) = game.outcome() {
        return html! {
            <div class="best-lines ended">
                <p>{words::ending(&board.line(), outcome)}</p>
                if matches!(outcome.ending(), Ending::Early(_)) {
                    <button type="button" onclick={act(board, Action::Resume)}>{t!("analysis-resume")}</button>
                }
            </div>
        };
    }
    let name = words::player(&board.header, game.position().side_to_move());
    let row = |rating: &Rating| html! { <li><b>{analysis_words::value(rating)}</b>{line(board, &path, &rating.line, 0)}</li> };
    html! {
        <ol class="best-lines" aria-label={t!("analysis-lines", name = name)} hidden={!board.is_engine_on}>
            { for board.lines().iter().take(LINES).map(row) }
        </ol>
    }
}
