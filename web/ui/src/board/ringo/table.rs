//! The parts of the board that no move changes.

use crate::prelude::*;
use siege_sow_rules::ringo::{Cell, Position};

use super::geometry::{CITADEL, EDGE, Geometry, polar, radius};
use super::pieces::{Stand, socket};
use crate::board::translate;

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub geometry: Geometry,
    pub has_names: bool,
}

/// Memoised as a component, since a click never redraws it.
#[component]
pub fn Table(&TableProps { geometry, has_names }: &TableProps) -> Html {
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
        text("sector", polar(geometry.angle(cell), EDGE + 14.0), cell.to_string()[..1].into())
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
            // A flag of truce.
            <path class="truce" transform={translate(polar(if geometry.is_turned { 180.0 } else { 0.0 }, 344.0))} d="M-30 46V-46M-30-42C-8-54 12-28 38-40V6C12 18-8-8-30 4Z" />
            <circle r="472" class="inlay" />
            <path class="inlay" d={neutral_sector} />
            <circle r="88" class="keep" />
            <circle r="88" class="battlements" pathLength="32" />
            <g class="goal">{ for [0, 1].map(|index| socket(Stand::in_socket(index))) }</g>
            if has_names {
                <g class="names"><g class="sectors">{ for letters }</g>{ for numbers }</g>
            }
        </g>
    }
}

/// A small slot for each attacker that the neutral sector has room for, either side of where a
/// piece stands on its outer cell.
pub fn neutral_slots(geometry: Geometry, position: &Position) -> Html {
    let (count, limit) = (position.in_neutral(), position.neutral_limit());
    let Some(outer) = Cell::all().filter(|cell| cell.is_neutral()).last() else {
        return Html::default();
    };
    let slot = |(index, offset): (u8, f64)| {
        let stand = Stand { angle: geometry.angle(outer) + offset, reach: radius(outer) };
        html! { <g class={(index < count).then_some("filled")}>{socket(stand)}</g> }
    };
    html! {
        <g class="slots" role="img" aria-label={t!("neutral-label", count = count, limit = limit)}>
            { for (0..limit).zip([-15.5, -9.8, 9.8, 15.5]).map(slot) }
        </g>
    }
}
