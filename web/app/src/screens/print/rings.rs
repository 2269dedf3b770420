//! Ringo's board in lines: to play on, and as the sheets' diagrams.

use model::scene::Scene;
use siege_sow_rules::ringo::{ATTACKER, Cell, Position};
use siege_sow_rules::{self as rules, Rules, ringo};
use ui::prelude::*;

use super::drawing::{Drawing, LONGEST, text};

/// The citadel is smaller than on the screen, to leave the rings as wide as the page allows.
const CITADEL: f64 = 15.5;
const RING: f64 = 13.5;
const EDGE: f64 = CITADEL + 6.0 * RING;
const SECTOR: f64 = 45.0;

/// The distance from the centre to a ring's outer edge.
fn rim(ring: u8) -> f64 {
    CITADEL + f64::from(ring) * RING
}

fn angle(cell: Cell) -> f64 {
    cell.sector().map_or(0.0, |sector| f64::from(sector + 1) * SECTOR)
}

/// Moves out from the centre in a direction, and stays upright.
fn polar(degrees: f64, radius: f64) -> String {
    format!("rotate({degrees}) translate(0 -{radius}) rotate({})", -degrees)
}

fn middle(cell: Cell) -> String {
    polar(angle(cell), if cell == Cell::CITADEL { 0.0 } else { rim(cell.ring()) - RING / 2.0 })
}

fn grid() -> Html {
    let circle = |ring| {
        html! { <circle class={(ring % 6 == 0).then_some("bold")} r={rim(ring).to_string()} /> }
    };
    let spoke = |sector: u8| {
        let turn = format!("rotate({})", (f64::from(sector) + 0.5) * SECTOR);
        html! { <path d={format!("M0 -{CITADEL}V-{EDGE}")} transform={turn} /> }
    };
    let (sin, cos) = (SECTOR / 2.0).to_radians().sin_cos();
    let [(x, y), (far_x, far_y)] = [CITADEL, EDGE].map(|radius| (radius * sin, radius * cos));
    let neutral = format!(
        "M-{x} -{y}L-{far_x} -{far_y}A{EDGE} {EDGE} 0 0 1 {far_x} -{far_y}\
         L{x} -{y}A{CITADEL} {CITADEL} 0 0 0 -{x} -{y}"
    );
    html! {
        <>
            <path class="sheltered" d={neutral} />
            { for (0..=6).map(circle) }
            { for (0..8).map(spoke) }
            <circle class="wall" r={(CITADEL - 0.9).to_string()} pathLength="32" />
        </>
    }
}

fn pieces(position: &Position, radius: f64) -> Html {
    let piece = |side, transform: String| {
        let class = if side == ATTACKER { "solid" } else { "open" };
        html! { <circle {class} r={radius.to_string()} {transform} /> }
    };
    let outside = Cell::all().filter(|&cell| cell != Cell::CITADEL);
    let seats = ["translate(-7)", "translate(7)"].into_iter().take(position.in_citadel().into());
    let standing = outside.filter_map(|cell| Some(piece(position.occupant(cell)?, middle(cell))));
    standing.chain(seats.map(|seat| piece(ATTACKER, seat.into()))).collect()
}

/// A cell's name, in its outer left corner where no piece covers it.
fn name(cell: Cell) -> Html {
    let radius = rim(cell.ring()) - 3.4;
    let degrees = angle(cell) - SECTOR / 2.0 + (3.9 / radius).to_degrees();
    html! { <text transform={polar(degrees, radius)}>{cell.to_string()}</text> }
}

pub fn board(is_large: bool) -> Drawing {
    let width = if is_large { LONGEST } else { 2.0 * EDGE };
    let named = Cell::all().filter(|cell| cell.ring() == 6 || cell.is_neutral());
    let art = html! {
        <g transform={format!("scale({})", width / 2.0 / EDGE)}>
            {grid()}
            {pieces(&ringo::Ringo::default().start(), 1.6)}
            { for named.map(name) }
        </g>
    };
    Drawing { art, width, height: width }
}

/// A position with the moves that the scene lights, marked as on the screen.
pub fn diagram(scene: &Scene, position: &Position) -> Drawing {
    let lit = scene.offers.iter().filter_map(|offer| match offer.mv {
        rules::Move::Ringo(mv) if scene.selected == Some(mv.from) => Some(mv),
        mv => mv.try_into().ok().filter(|_| scene.hint == Some(mv)),
    });
    let marks = lit.map(|mv| {
        let Some(victim) = mv.victim else {
            return html! { <circle class="landing" r="3" transform={middle(mv.to)} /> };
        };
        let seat = if victim == Cell::CITADEL { " translate(7)" } else { "" };
        html! {
            <g class="taking">
                <path d="M-7 -7L7 7M7 -7L-7 7" transform={middle(victim) + seat} />
                if victim != mv.to {
                    <path d="M0 -5L5 0 0 5-5 0Z" transform={middle(mv.to)} />
                }
            </g>
        }
    });
    let letters = Cell::all().filter(|cell| cell.ring() == 6).map(|cell| {
        html! { <text transform={polar(angle(cell), EDGE + 8.0)}>{&cell.to_string()[..1]}</text> }
    });
    // On the neutral sector's edge, where no piece covers them.
    let number = |ring: u8| {
        let transform = polar(SECTOR / 2.0, rim(ring) - RING / 2.0);
        html! { <g class="ring-number" {transform}>{text(0.0, 0.0, ring.to_string())}</g> }
    };
    let art = html! {
        <g class="small">{grid()}{ for (1..=6).map(number) }{pieces(position, 6.0)}{ for marks }{ for letters }</g>
    };
    let width = 2.0 * (EDGE + 15.0);
    Drawing { art, width, height: width }
}
