//! The 2×6 board in lines: to play on, and as the plan of a real one.

use siege_sow_rules::pits::{Pit, SOUTH};
use siege_sow_rules::{Side, Variant, sowing};
use ui::board::pit_name;
use ui::prelude::*;
use ui::words;

use super::drawing::{Drawing, LONGEST, text};

/// A size along the board and across it.
pub type Size = (f64, f64);

struct Plank {
    size: Size,
    pit: Size,
    store: Size,
    /// From the middle of a pit to the middle of the next, and to that of the one opposite.
    pitch: Size,
}

/// One page is short but wide, so its pits are oblong, to hold more beans.
const SMALL: Plank =
    Plank { size: (LONGEST, 160.0), pit: (31.0, 56.0), store: (26.0, 116.0), pitch: (33.5, 60.0) };
const LARGE: Plank = Plank {
    size: (2.0 * LONGEST, 184.0),
    pit: (62.0, 62.0),
    store: (52.0, 132.0),
    pitch: (67.0, 70.0),
};
const REAL: Plank =
    Plank { size: (800.0, 180.0), pit: (70.0, 70.0), store: (90.0, 150.0), pitch: (90.0, 84.0) };

pub fn rounded(x: f64, y: f64, (length, width): Size, radius: f64) -> Html {
    let [x, y, width, height, rx] =
        [x - length / 2.0, y - width / 2.0, length, width, radius].map(|value| value.to_string());
    html! { <rect class="bold" {x} {y} {width} {height} {rx} /> }
}

impl Plank {
    /// The middle of a pit along the board, as its owner sees it.
    fn along(&self, pit: Pit) -> f64 {
        ((pit.index() % 6) as f64 - 2.5) * self.pitch.0
    }

    fn store_along(&self) -> f64 {
        (3.0 * self.pitch.0 + self.size.0 / 2.0) / 2.0 - 1.0
    }

    /// The board, with each side's lettering turned towards it.
    fn draw(&self, lettering: impl Fn(Side) -> Html) -> Html {
        let hollow = |x, y, size: Size| rounded(x, y, size, size.0 / 2.0);
        let half = |side| {
            html! {
                <g transform={(side != SOUTH).then_some("rotate(180)")}>
                    { for Pit::row(side).map(|pit| hollow(self.along(pit), self.pitch.1 / 2.0, self.pit)) }
                    {hollow(self.store_along(), 0.0, self.store)}
                    {lettering(side)}
                </g>
            }
        };
        html! { <>{rounded(0.0, 0.0, self.size, 14.0)}{ for Side::BOTH.map(half) }</> }
    }
}

/// It stands on end, so that every page is upright.
pub fn board(variant: Variant, is_large: bool) -> Drawing {
    let plank = if is_large { LARGE } else { SMALL };
    let (names, edge) = ((plank.pitch.1 + plank.pit.1) / 2.0 + 5.5, plank.size.1 / 2.0 - 7.0);
    let lettering = |side: Side| {
        html! {
            <g class="engraving">
                { for Pit::row(side).map(|pit| text(plank.along(pit), names, pit_name(variant, pit))) }
                if variant == Variant::Sowing {
                    {text(plank.store_along(), names, sowing::STORE_NAMES[side.index()].into())}
                }
                {text(-plank.pitch.0, edge, words::side(variant, side))}
                <path d={format!("M{} {edge}h{}m-4 -2l4 2-4 2", plank.pitch.0 / 2.0, plank.pitch.0)} />
            </g>
        }
    };
    let art = html! { <g transform="rotate(90)">{plank.draw(lettering)}</g> };
    Drawing { art, width: plank.size.1, height: plank.size.0 }
}

/// The plank that the rule sheet describes, with its measures.
pub fn plan() -> Drawing {
    let (length, width) = REAL.size;
    // A measure is a line with a stop at each end, and its figure above.
    let measure = |transform: String, span: f64| {
        html! {
            <g {transform}>
                <path d={format!("M-{} -5v10m0 -5h{span}m0 -5v10", span / 2.0)} />
                {text(0.0, -17.0, t!("print-centimetres", length = span / 10.0))}
            </g>
        }
    };
    let art = html! {
        <g class="plan" transform="translate(20 20)">
            {REAL.draw(|_| Html::default())}
            {measure(format!("translate(0 -{})", width / 2.0 + 14.0), length)}
            {measure(format!("rotate(-90) translate(0 -{})", length / 2.0 + 14.0), width)}
            {measure(format!("translate(-{} {})", 2.5 * REAL.pitch.0, REAL.pitch.1 / 2.0), REAL.pit.0)}
        </g>
    };
    Drawing { art, width: length + 50.0, height: width + 50.0 }
}
