//! The pieces, and the journey of the one that has just moved. An attacker is a dark shield that
//! points at the centre, and a defender a light disc with a tower.

use crate::prelude::*;
use model::scene::Motion;
use siege_sow_rules::ringo::{ATTACKER, Cell, Events, Move, Position};
use siege_sow_rules::{self as rules, Side};

use super::geometry::{Geometry, SOCKET, polar, radius, socket_angle, sweep};
use crate::board::{Point, translate};
use crate::browser::settings::paced;

const SHIELD: &str =
    "M0 36C-17 29-38 10-47-17Q-50-24-42-26 0-38 42-26 50-24 47-17C38 10 17 29 0 36Z";
const CHEVRON: &str = "M-23-11L0 12 23-11";
const TOWER: &str = "M-16 19L-11-5H-17V-20H-9V-13H-4V-20H4V-13H9V-20H17V-5H11L16 19Z";

pub fn travel_time(events: &Events) -> u32 {
    170 + 70 * events.path.len() as u32
}

/// Where a piece stands: its direction from the centre, and its distance.
#[derive(Clone, Copy)]
pub struct Stand {
    pub angle: f64,
    pub reach: f64,
}

impl Stand {
    pub fn on(geometry: Geometry, cell: Cell) -> Stand {
        Stand { angle: geometry.angle(cell), reach: radius(cell) }
    }

    pub fn in_socket(index: u8) -> Stand {
        Stand { angle: socket_angle(index), reach: SOCKET }
    }

    pub fn point(self) -> Point {
        polar(self.angle, self.reach)
    }
}

/// Where a cell's piece stands. For the citadel, that is the attacker who came last.
pub fn stand(geometry: Geometry, position: &Position, cell: Cell) -> Stand {
    match position.in_citadel() {
        occupants @ 1.. if cell == Cell::CITADEL => Stand::in_socket(occupants - 1),
        _ => Stand::on(geometry, cell),
    }
}

/// A piece at 0, 0, as it stands in a direction from the centre.
pub fn stone(side: Side, angle: f64) -> Html {
    let transform = format!("rotate({})", angle as i32);
    html! {
        if side == ATTACKER {
            <g class="stone attacker">
                <g transform="translate(1 6)"><path class="shadow turns" d={SHIELD} transform={transform.clone()} /></g>
                <g class="turns" {transform}><path class="body" d={SHIELD} /><path class="emblem" d={CHEVRON} /></g>
            </g>
        } else {
            <g class="stone defender">
                <circle class="shadow" r="35" cx="1" cy="6" />
                <circle class="body" r="35" />
                <path class="emblem" d={TOWER} />
            </g>
        }
    }
}

/// A hollow in an attacker's shape.
pub fn socket(stand: Stand) -> Html {
    let transform = format!("{} rotate({})", translate(stand.point()), stand.angle as i32);
    html! { <g {transform}><path class="socket" d={SHIELD} /></g> }
}

/// A piece as a picture of its own.
pub fn piece(side: Side) -> Html {
    let frame = if side == ATTACKER { "-52 -50 104 104" } else { "-42 -40 84 84" };
    html! { <svg class="piece" viewBox={frame} aria-hidden="true">{stone(side, 0.0)}</svg> }
}

/// Start and end as angle and radius: animating those keeps the piece on its ring, and a radius
/// that turns negative carries it across the citadel.
fn journey(geometry: Geometry, position: &Position, events: &Events) -> String {
    let Move { from, to, .. } = events.mv();
    let (start, goal) = (geometry.angle(from) as i32, stand(geometry, position, to));
    let turn = match to {
        Cell::CITADEL => (goal.angle as i32 - start + 180).rem_euclid(360) - 180,
        _ => events.path.windows(2).map(|step| sweep(step[0], step[1])).sum(),
    };
    let reach = goal.reach as i32 * if events.victim == Some(Cell::CITADEL) { -1 } else { 1 };
    let (end, origin, time) = (start + turn, radius(from) as i32, paced(travel_time(events)));
    format!("--a0:{start}deg;--a1:{end}deg;--r0:{}px;--r1:{}px;--time:{time}ms", -origin, -reach)
}

/// `held` is the piece being dragged, and where it is.
pub fn pieces(
    geometry: Geometry,
    position: &Position,
    motion: Option<&Motion>,
    selected: Option<Cell>,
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
    let seated = (0..position.in_citadel() - u8::from(arriving == Some(Cell::CITADEL)))
        .map(|index| (Cell::CITADEL, ATTACKER, Stand::in_socket(index)));
    let standing = Cell::all()
        .filter(|&cell| cell != Cell::CITADEL && Some(cell) != arriving)
        .filter_map(|cell| Some((cell, position.occupant(cell)?, Stand::on(geometry, cell))));
    let still = standing.chain(seated).map(|(cell, side, stand)| {
        let class = match held {
            Some((held, _)) if held == cell => Some("lifted"),
            _ => (selected == Some(cell)).then_some("raised"),
        };
        html! { <g {class} transform={translate(stand.point())}>{stone(side, stand.angle)}</g> }
    });
    let traveller = moving.map(|(serial, events, before)| {
        let (side, landing) = (before.side_to_move(), stand(geometry, position, events.mv().to));
        html! {
            <g key={serial} style={journey(geometry, position, events)}>
                if let Some(victim) = events.victim.map(|victim| stand(geometry, &before, victim)) {
                    <g class="falls" transform={translate(victim.point())}>{stone(side.other(), victim.angle)}</g>
                }
                <g class="travels">
                    <g class={events.mv().is_leap().then_some("leaps")}>{stone(side, landing.angle)}</g>
                </g>
            </g>
        }
    });
    html! {
        <g aria-hidden="true">
            <g>{ for still }</g>
            <g>{ for traveller }</g>
            if let Some((cell, at)) = held {
                <g transform={translate(at) + " scale(1.3)"}>{stone(position.side_to_move(), geometry.angle(cell))}</g>
            }
        </g>
    }
}
