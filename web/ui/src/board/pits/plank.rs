//! The carved wood, which no move changes.

use crate::prelude::*;
use siege_sow_rules::pits::Pit;
use siege_sow_rules::{Side, Variant};

use super::drawing::{Drawing, colour, oblong, pit_name, rounded};
use super::geometry::{Geometry, Measures, ROW_END, Shape, along};
use super::marks::arrows;
use crate::board::Point;
use crate::words;

#[derive(PartialEq, Properties)]
pub struct PlankProps {
    pub geometry: Geometry,
}

/// Memoised as a component, since it is drawn again only when the board is turned.
#[component]
pub fn Plank(&PlankProps { geometry }: &PlankProps) -> Html {
    let Measures { half: (length, depth), corner, store: (start, end), store_reach, .. } =
        geometry.measures();
    let grain = rounded("grain", (0, 0), (2 * length - 10, 2 * depth - 10), corner);
    let (width, height) = geometry.size();
    let face = |class, at, inset| rounded(class, at, (width - inset, height - inset), corner);
    // A line in the owner's colour runs beside each row, and into its store.
    let half = |side: Side| {
        let (edge, middle) = (depth - 16, (start + end) / 2);
        let [(ax, ay), (bx, by)] =
            [(middle, edge), (middle, store_reach)].map(|point| geometry.orient(side, point));
        let line = geometry.line(side, &[(30 - ROW_END, edge), (ROW_END - 40, edge)]);
        html! {
            <g class={colour(side)}>
                <path class="inlay" d={format!("{line}Q{ax} {ay} {bx} {by}")} />
                {oblong("hollow", geometry.store(side, 0), geometry.store_size())}
                {oblong("inlay", geometry.store(side, 0), geometry.store_size())}
            </g>
        }
    };
    html! {
        <g aria-hidden="true">
            {face("side", (0, 6), 8)}
            {face("wood", (0, -2), 6)}
            <g transform={(geometry.shape == Shape::Upright).then_some("rotate(90)")}>{grain}</g>
            {face("bevel", (0, -2), 10)}
            { for Side::BOTH.map(half) }
            { for Pit::all().map(|pit| oblong("hollow", geometry.pit(pit), geometry.pit_size())) }
        </g>
    }
}

/// One page is short but wide, so its pits are oblong.
pub fn tabletop(variant: Variant, is_large: bool) -> (Html, Point) {
    let shape = Shape::Tabletop { stretch: if is_large { 0 } else { 120 } };
    let geometry = Geometry { is_turned: false, shape };
    let drawing = Drawing { geometry, is_facing: true };
    let owner = |side| drawing.text("", side, geometry.store(side, 0), words::side(variant, side));
    let name =
        |pit: Pit| drawing.text("", pit.owner(), geometry.count(pit), pit_name(variant, pit));
    let art = html! {
        <g class="pits">
            <Plank {geometry} />
            <path class="arrows" d={arrows(geometry, Pit::all())} />
            <g class="names">{ for Side::BOTH.map(owner) }{ for Pit::all().map(name) }</g>
        </g>
    };
    (art, geometry.size())
}

/// The pits' names, as tags on their rims: a digit cut into the wood would read as a count.
pub fn names(drawing: Drawing, variant: Variant) -> Html {
    let geometry = drawing.geometry;
    let name = |pit: Pit| {
        let at = geometry.orient(pit.owner(), (along(pit) - 40, geometry.measures().row.1 - 10));
        html! {
            <g transform={drawing.lettering(pit.owner(), at)}>
                <circle r="17" /><text>{pit_name(variant, pit)}</text>
            </g>
        }
    };
    html! { <g class="names" aria-hidden="true">{ for Pit::all().map(name) }</g> }
}
