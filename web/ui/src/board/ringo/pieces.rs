//! The pieces, and the journey of the one that has just moved.

use crate::prelude::*;
use model::scene::Motion;
use siege_sow_rules::ringo::{ATTACKER, Cell, Events, Move, Position};
use siege_sow_rules::{self as rules, Side};

use super::geometry::{Geometry, radius, seat, sweep};
use crate::board::{Point, translate};
use crate::browser::settings::paced;

pub fn travel_time(events: &Events) -> u32 {
    170 + 70 * events.path.len() as u32
}

fn stone(side: Side) -> Html {
    html! {
        <g class={if side == ATTACKER { "stone attacker" } else { "stone defender" }}>
            <circle class="shadow" r="31" cx="1" cy="4" />
            <circle class="body" r="31" />
            <circle class="carving" r="18" />
        </g>
    }
}

/// Where a cell's piece stands. For the citadel, that is the attacker who came last.
pub fn place(geometry: Geometry, position: &Position, cell: Cell) -> Point {
    match position.in_citadel() {
        occupants @ 1.. if cell == Cell::CITADEL => seat(occupants - 1, occupants),
        _ => geometry.centre(cell),
    }
}

/// Start and end as angle and radius: animating those keeps the piece on its ring, and a radius
/// that turns negative carries it across the citadel.
fn journey(geometry: Geometry, position: &Position, events: &Events) -> String {
    let Move { from, to, .. } = events.mv();
    let start = geometry.angle(from) as i32;
    let end = start + events.path.windows(2).map(|step| sweep(step[0], step[1])).sum::<i32>();
    let reach = radius(to) as i32 * if events.victim == Some(Cell::CITADEL) { -1 } else { 1 };
    let aside = if to == Cell::CITADEL { place(geometry, position, to).0 } else { 0 };
    let (origin, time) = (radius(from) as i32, paced(travel_time(events)));
    format!(
        "--a0:{start}deg;--a1:{end}deg;--r0:{}px;--r1:{}px;--aside:{aside}px;--time:{time}ms",
        -origin, -reach
    )
}

/// `held` is the piece being dragged, and where it is.
pub fn pieces(
    geometry: Geometry,
    position: &Position,
    motion: Option<&Motion>,
    held: Option<(Cell, Point)>,
) -> Html {
    let moving = motion.filter(|motion| !motion.is_dropped).and_then(|motion| {
        match (&motion.events, motion.before) {
            (rules::Events::Ringo(events), rules::Position::Ringo(before)) => {
                Some((motion.serial, events, before))
            }
            _ => None,
        }
    });
    let arriving = moving.map(|(_, events, _)| events.mv().to);
    let occupants = position.in_citadel();
    let seated = (0..occupants - u8::from(arriving == Some(Cell::CITADEL)))
        .map(|index| (Cell::CITADEL, ATTACKER, seat(index, occupants)));
    let standing = Cell::all()
        .filter(|&cell| cell != Cell::CITADEL && Some(cell) != arriving)
        .filter_map(|cell| Some((cell, position.occupant(cell)?, geometry.centre(cell))));
    let still = standing.chain(seated).map(|(cell, side, at)| {
        let class = held.is_some_and(|(held, _)| held == cell).then_some("lifted");
        html! { <g {class} transform={translate(at)}>{stone(side)}</g> }
    });
    let traveller = moving.map(|(serial, events, before)| {
        let side = before.side_to_move();
        html! {
            <g key={serial} style={journey(geometry, position, events)}>
                if let Some(victim) = events.victim {
                    <g class="falls" transform={translate(place(geometry, &before, victim))}>{stone(side.other())}</g>
                }
                <g class="travels"><g class={events.mv().is_leap().then_some("leaps")}>{stone(side)}</g></g>
            </g>
        }
    });
    html! {
        <g aria-hidden="true">
            <g>{ for still }</g>
            <g>{ for traveller }</g>
            if let Some((_, at)) = held {
                <g transform={translate(at) + " scale(1.3)"}>{stone(position.side_to_move())}</g>
            }
        </g>
    }
}
