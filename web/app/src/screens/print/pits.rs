//! The 2×6 board as a small diagram, with South's row at the bottom.

use model::scene::Scene;
use siege_sow_rules::Side;
use siege_sow_rules::pits::{self, Pit, Position, SOUTH};
use ui::board::{pit_label, sowing_of};
use ui::prelude::*;

use super::drawing::{Drawing, text};
use super::plank::rounded;

const PITCH: f64 = 30.0;
const RADIUS: f64 = 13.5;
/// From the board's middle line to the middle of a pit, of its count and of its name.
const ROW: f64 = 16.0;
const COUNT: f64 = 37.0;
const NAME: f64 = 54.0;
const STORE: f64 = 3.5 * PITCH;
/// Seeds lie as in a sunflower, which packs any number evenly.
const GOLDEN_ANGLE: f64 = 137.5;

/// North's half is South's, turned round.
fn sign(side: Side) -> f64 {
    if side == SOUTH { 1.0 } else { -1.0 }
}

/// The seeds of a pit, of which the last `sown` ones are about to fall.
fn seeds(lying: usize, sown: usize) -> Html {
    let count = lying + sown;
    let radius = 8.4 / (count.max(7) as f64).sqrt();
    let seed = |index: usize| {
        let out = if count == 1 { 0.0 } else { 1.3 * radius * (index as f64 + 0.8).sqrt() };
        let transform = format!("rotate({}) translate({out:.1})", index as f64 * GOLDEN_ANGLE);
        html! { <circle class={if index < lying { "solid" } else { "sown" }} r={format!("{:.1}", 0.85 * radius)} {transform} /> }
    };
    (0..count).map(seed).collect()
}

fn pit(scene: &Scene, position: &Position, sowing: Option<&pits::Events>, pit: Pit) -> Html {
    let sign = sign(pit.owner());
    let x = sign * ((pit.index() % 6) as f64 - 2.5) * PITCH;
    let sown = sowing.map_or(0, |sowing| sowing.drops.iter().filter(|&&drop| drop == pit).count());
    let class = sowing.and_then(|sowing| {
        let is_taken = sowing.captures.iter().any(|&(taken, _)| taken == pit);
        is_taken.then_some("taking").or((sowing.from == pit).then_some("lifting"))
    });
    let count = match sown {
        0 => position.seeds(pit).to_string(),
        _ => format!("{}+{sown}", position.seeds(pit)),
    };
    html! {
        <>
            <g transform={format!("translate({x} {})", sign * ROW)}>
                <circle {class} r={RADIUS.to_string()} />
                {seeds(position.seeds(pit).into(), sown)}
            </g>
            <g class="count">{text(x, sign * COUNT, count)}</g>
            {text(x, sign * NAME, pit_label(scene.variant, pit))}
        </>
    }
}

/// A store, and the arrow that leads from its row over to the other.
fn store(position: &Position, side: Side) -> Html {
    let sign = sign(side);
    html! {
        <>
            {rounded(sign * STORE, sign * 13.0, (23.0, 44.0), 11.5)}
            <g class="count">{text(sign * STORE, sign * 13.0, position.store(side).to_string())}</g>
            <path class="bold" transform={format!("scale({sign})")} d="M98 -13q14 -10 0 -21m6 0h-6v6" />
        </>
    }
}

pub fn diagram(scene: &Scene, position: &Position) -> Drawing {
    let shown = scene.offers.iter().find(|offer| Some(offer.mv) == scene.hint);
    let sowing = shown.and_then(|offer| sowing_of(&offer.events));
    let width = 2.0 * STORE + PITCH;
    let art = html! {
        <g class="sowing">
            {rounded(0.0, 0.0, (width, 92.0), 16.0)}
            { for Pit::all().map(|each| pit(scene, position, sowing, each)) }
            { for Side::BOTH.map(|side| store(position, side)) }
        </g>
    };
    Drawing { art, width, height: 2.0 * NAME + 12.0 }
}
