//! The parts of the board that no move changes.

use crate::prelude::*;
use siege_sow_rules::ringo::Cell;

use super::geometry::{CITADEL, EDGE, Geometry, polar, radius};
use crate::board::translate;

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub geometry: Geometry,
}

/// Memoised as a component, since a click never redraws it.
#[component]
pub fn Table(&TableProps { geometry }: &TableProps) -> Html {
    let cells = |keep: &dyn Fn(Cell) -> bool| -> String {
        Cell::all()
            .filter(|&cell| cell != Cell::CITADEL && keep(cell))
            .map(|cell| geometry.outline(cell))
            .collect()
    };
    let is_light = |cell: Cell| (cell.sector().unwrap_or(0) + cell.ring()) % 2 == 1;
    let neutral = cells(&Cell::is_neutral);
    let neutral_sector =
        Cell::all().find(|cell| cell.is_neutral()).map(|cell| geometry.wedge(cell, CITADEL, EDGE));
    let text = |class: &'static str, at, text: String| {
        html! { <text {class} transform={translate(at)}>{text}</text> }
    };
    let letters = Cell::all().filter(|cell| cell.ring() == 6).map(|cell| {
        text("sector", polar(geometry.angle(cell), EDGE + 17.0), cell.to_string()[..1].into())
    });
    let numbers = Cell::all().filter(|cell| cell.is_neutral()).map(|cell| {
        // The same distance in from the sector's edge on every ring.
        let inset = 22.5 - (15.0 / radius(cell)).to_degrees();
        text(
            "ring",
            polar(geometry.angle(cell) - inset, radius(cell) + 14.0),
            cell.ring().to_string(),
        )
    });
    html! {
        <g aria-hidden="true">
            <circle r="499" class="wood" />
            <circle r="497" class="bevel" />
            <path class="light" d={cells(&|cell| is_light(cell) && !cell.is_neutral())} />
            <path class="dark" d={cells(&|cell| !is_light(cell) && !cell.is_neutral())} />
            <circle r="499" class="grain" />
            <path class="light neutral" d={cells(&|cell| is_light(cell) && cell.is_neutral())} />
            <path class="dark neutral" d={cells(&|cell| !is_light(cell) && cell.is_neutral())} />
            <path class="hatch" d={neutral} />
            <circle r="466" class="inlay" />
            <path class="inlay" d={neutral_sector} />
            <circle r="82" class="keep" />
            <circle r="74" class="battlements" pathLength="32" />
            <circle r="82" class="inlay" />
            <g class="sectors">{ for letters }</g>
            <g>{ for numbers }</g>
        </g>
    }
}
