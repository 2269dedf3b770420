//! The invisible layer that takes clicks and keys, and that a screen reader reads.

use crate::prelude::*;
use siege_sow_rules::Side;
use siege_sow_rules::ringo::{ATTACKER, Cell};

use super::geometry::Geometry;
use crate::board::flag;
use crate::board::keyboard::Direction;

#[derive(PartialEq, Properties)]
pub struct CellProps {
    pub geometry: Geometry,
    pub cell: Cell,
    pub occupant: Option<Side>,
    pub in_citadel: u8,
    pub is_movable: bool,
    pub is_selected: bool,
    pub is_target: bool,
    pub repeats: bool,
    /// The board is one tab stop, and arrow keys move within it.
    pub is_tab_stop: bool,
}

/// A component of its own, so that a click redraws only the cells that it changes.
#[component]
pub fn CellButton(props: &CellProps) -> Html {
    let name = props.cell.to_string();
    let mut label = match props.occupant {
        _ if props.cell == Cell::CITADEL => t!("cell-citadel", count = props.in_citadel),
        Some(ATTACKER) => t!("cell-attacker", cell = &name),
        Some(_) => t!("cell-defender", cell = &name),
        None => t!("cell-empty", cell = &name),
    };
    if props.is_target {
        label = t!(if props.repeats { "cell-repeats" } else { "cell-target" }, cell = label);
    }
    html! {
        <path
            class="cell"
            d={props.geometry.outline(props.cell)}
            role="button"
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            aria-label={label}
            aria-pressed={props.is_selected.then_some("true")}
            data-cell={name}
            data-movable={flag(props.is_movable)}
            data-target={flag(props.is_target)}
        />
    }
}

/// Left and right go round the ring, up goes inward and down outward. `sector` is the cell's own,
/// or the way out of the citadel.
pub fn neighbour(cell: Cell, sector: u8, (right, down): Direction) -> Cell {
    match cell.ring().saturating_add_signed(down as i8) {
        0 => Cell::CITADEL,
        ring => Cell::new((i32::from(sector) + right).rem_euclid(8) as u8, ring).unwrap_or(cell),
    }
}
