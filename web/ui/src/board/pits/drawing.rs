//! The seeds, their counts and the race between the stores, and the shapes that all layers use.

use crate::prelude::*;
use siege_sow_rules::pits::{self, MAJORITY, NORTH, Pit, SEEDS};
use siege_sow_rules::{Events, Move, Side, Spot, Variant};

use super::geometry::{Geometry, ROW_END};
use super::seeds::{Place, Seeds};
use crate::board::{Point, translate};

pub fn pit_name(variant: Variant, pit: Pit) -> String {
    Spot::Pit(pit).name(variant)
}

pub fn sowing_of(events: &Events) -> Option<&pits::Events> {
    match events {
        Events::Pits(events) => Some(events),
        Events::Ringo(_) | Events::Pass => None,
    }
}

/// The pit that a move is played from.
pub fn origin(mv: Move) -> Option<Pit> {
    match mv.origin()? {
        Spot::Pit(pit) => Some(pit),
        Spot::Cell(_) => None,
    }
}

/// The class that gives a side's colour.
pub fn colour(side: Side) -> &'static str {
    if side == NORTH { "north" } else { "south" }
}

pub fn rounded(class: &'static str, (x, y): Point, (width, height): Point, radius: i32) -> Html {
    let [x, y, width, height, rx] =
        [x - width / 2, y - height / 2, width, height, radius].map(|length| length.to_string());
    html! { <rect {class} {x} {y} {width} {height} {rx} /> }
}

/// A rectangle with fully round ends.
pub fn oblong(class: &'static str, at: Point, size: Point) -> Html {
    rounded(class, at, size, size.0.min(size.1) / 2)
}

#[derive(Clone, Copy)]
pub struct Drawing {
    pub geometry: Geometry,
    pub is_facing: bool,
}

impl Drawing {
    /// Places a side's lettering, upside down for someone on the far side.
    pub fn lettering(self, side: Side, at: Point) -> String {
        let is_inverted = self.is_facing && self.geometry.is_far(side);
        translate(at) + if is_inverted { " rotate(180)" } else { "" }
    }

    pub fn text(self, class: &'static str, side: Side, at: Point, text: String) -> Html {
        html! { <text class={classes!(class, colour(side))} transform={self.lettering(side, at)}>{text}</text> }
    }

    pub fn seeds(self, variant: Variant, seeds: &Seeds) -> Html {
        let fills: &[_] = match variant {
            Variant::Oware => &["url(#seed1)", "url(#seed4)"],
            Variant::Sowing | Variant::Ringo => &["url(#seed0)", "url(#seed2)", "url(#seed3)"],
        };
        let seed = |(id, (place, slot)): (usize, (Place, usize))| {
            let (x, y) = self.geometry.seed(place, slot);
            let (class, lift) = match place {
                Place::Pit(_) => ("seed", "1"),
                Place::Hand(_) => ("seed", "1.3"),
                Place::Store(_) => ("seed stored", "1"),
            };
            // Less than a quarter turn either way, so that the light stays on top.
            let tilt = ((id * 67 + slot * 41) % 120) as i32 - 60;
            let style = format!("transform:translate({x}px,{y}px) rotate({tilt}deg) scale({lift})");
            html! { <ellipse {class} rx="17" ry="13.5" fill={fills[id % 5 % fills.len()]} {style} /> }
        };
        html! { <g aria-hidden="true">{ for seeds.iter().enumerate().map(seed) }</g> }
    }

    pub fn counts(self, seeds: &Seeds) -> Html {
        let of_pit = |pit: Pit| {
            let count = seeds.count(Place::Pit(pit));
            let class = if count == 0 { "count none" } else { "count" };
            self.text(class, pit.owner(), self.geometry.count(pit), count.to_string())
        };
        let of_store = |side| {
            let count = seeds.count(Place::Store(side)).to_string();
            self.text("count total", side, self.geometry.store_count(side), count)
        };
        html! { <g aria-hidden="true">{ for Pit::all().map(of_pit) }{ for Side::BOTH.map(of_store) }</g> }
    }

    /// A groove between the rows, which each score fills from its own store. Whoever passes the
    /// mark in the middle has won.
    pub fn race(self, scores: [usize; 2]) -> Html {
        let groove = |side| self.geometry.line(side, &[(ROW_END, 0), (-ROW_END, 0)]);
        let length = 2 * ROW_END as usize;
        let score = |side: Side| {
            html! {
                <path
                    class={classes!("score", colour(side))}
                    d={groove(side)}
                    stroke-dasharray={format!("{} {length}", scores[side.index()] * length / usize::from(SEEDS))}
                />
            }
        };
        html! {
            <g class="race" aria-hidden="true">
                <path class="groove" d={groove(NORTH)} />
                { for Side::BOTH.map(score) }
                <circle r="23" /><text>{MAJORITY}</text>
            </g>
        }
    }
}
