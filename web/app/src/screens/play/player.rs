//! A player's card: name, captures and clock.

use gloo_timers::callback::Interval;
use model::clock::{Clock, display};
use siege_sow_rules::ringo::{self, ATTACKER, CAPTURES_TO_WIN, DEFENDER};
use siege_sow_rules::{Position, Side};
use ui::board::{piece, token};
use ui::browser::steady_now;
use ui::prelude::*;
use ui::widgets::{lengthy, portrait};
use ui::words;

use super::online;
use super::state::Play;

#[derive(PartialEq, Properties)]
struct FaceProps {
    clock: Clock,
    side: Side,
}

#[component]
fn ClockFace(FaceProps { clock, side }: &FaceProps) -> Html {
    let redraw = use_force_update();
    let is_running = clock.running() == Some(*side);
    use_effect_with(is_running, |&is_running| {
        let ticker = is_running.then(|| Interval::new(100, move || redraw.force_update()));
        || drop(ticker)
    });
    let left = clock.remaining(*side, steady_now());
    let class =
        classes!("clock", is_running.then_some("running"), (left < 20_000).then_some("low"));
    html! { <span role="timer" {class}>{display(left)}</span> }
}

/// A slot for each attacker that a side needs, captured or in the citadel. The attacker's captures
/// follow in small, since they win nothing by themselves.
fn progress(position: &ringo::Position, side: Side) -> Html {
    let captured = position.lost(side.other());
    let row = |shown, filled, slots| -> Html {
        (0..slots).map(|index| html! { <i class={(index >= filled).then_some("vacant")}>{piece(shown)}</i> }).collect()
    };
    html! {
        <span class="captives" role="img" aria-label={t!("player-captives", count = captured)}>
            if side == DEFENDER {
                {row(ATTACKER, captured, CAPTURES_TO_WIN)}
            } else {
                <span class="spoils">{row(DEFENDER, captured, captured)}</span>
                <span class="citadel">{row(ATTACKER, position.in_citadel(), 2)}</span>
            }
        </span>
    }
}

pub fn card(play: &Play, side: Side, place: &'static str) -> Html {
    let session = play.session();
    let (game, name) = (&session.game, words::player(session, side));
    let role = words::side(game.rules().variant(), side);
    let level = session.seat(side).level();
    let level_name = level.map(|level| t!("player-computer", level = level));
    let facts = [Some(role.clone()), level_name].into_iter().flatten();
    let facts: Vec<_> = facts.filter(|fact| *fact != name).collect();
    let is_to_move = game.outcome().is_none() && session.side_to_move() == side;
    let scores = game.outcome().and_then(|outcome| outcome.scores());
    let tally = match game.position() {
        Position::Ringo(position) => progress(&position, side),
        Position::Pits(_) => html! {
            <span class="tally">
                if let Some(scores) = scores {
                    <span>{t!("player-seeds", seeds = scores[side.index()])}</span>
                }
                if let Some(series) = &session.series {
                    <span>{t!("series-total-of", seeds = series.totals(scores)[side.index()])}</span>
                }
            </span>
        },
    };
    html! {
        <section class={classes!("player", place, is_to_move.then_some("active"))} aria-label={role}>
            <div class="who">
                <span class="avatar">{level.map(portrait)}{token(game.rules().variant(), side)}</span>
                <bdi class={lengthy(&name, 14)}>{&name}</bdi>
                if !facts.is_empty() {
                    <small>{facts.join(" · ")}</small>
                }
            </div>
            {play.room.as_ref().map(|room| online::presence(room, side)).unwrap_or_default()}
            {tally}
            if let Some(clock) = session.clock.clone() {
                <ClockFace {clock} {side} />
            }
        </section>
    }
}
