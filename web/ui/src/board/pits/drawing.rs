//! The layers of the 2×6 board.

use crate::prelude::*;
use model::picker::Input;
use model::scene::Scene;
use siege_sow_rules::pits::{self, NORTH, Pit};
use siege_sow_rules::{Events, Side, Variant, oware, sowing};

use super::geometry::{COUNT, Geometry, NAME, PITCH};
use super::seeds::{Place, Seeds};
use crate::board::{Point, repetition_mark, translate};

pub fn pit_name(variant: Variant, pit: Pit) -> String {
    match variant {
        Variant::Oware => oware::Move(pit).to_string(),
        Variant::Sowing | Variant::Ringo => sowing::Move::Sow(pit).to_string(),
    }
}

/// A pit's name on a board. In the sowing game it can be a digit, so it says "pit" to tell it from
/// a count.
pub fn pit_label(variant: Variant, pit: Pit) -> String {
    let name = pit_name(variant, pit);
    if variant == Variant::Sowing { t!("pit-name", pit = name) } else { name }
}

pub fn sowing_of(events: &Events) -> Option<&pits::Events> {
    match events {
        Events::Pits(events) => Some(events),
        Events::Ringo(_) | Events::Pass => None,
    }
}

fn rounded(class: &'static str, (x, y): Point, (width, height): Point, radius: i32) -> Html {
    let transform = translate((x - width / 2, y - height / 2));
    let [width, height, rx] = [width, height, radius].map(|length| length.to_string());
    html! { <rect {class} {width} {height} {rx} {transform} /> }
}

#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    pub scene: &'a Scene,
    pub geometry: Geometry,
    pub is_facing: bool,
}

impl Drawing<'_> {
    /// Places a side's lettering, upside down for someone on the far side.
    fn lettering(self, side: Side, at: Point) -> String {
        let is_far = (side == NORTH) != self.geometry.is_turned;
        translate(at) + if self.is_facing && is_far { " rotate(180)" } else { "" }
    }

    fn name(self, pit: Pit) -> Html {
        let transform = self.lettering(pit.owner(), self.geometry.beside(pit, NAME));
        html! { <text class="engraved" {transform}>{pit_label(self.scene.variant, pit)}</text> }
    }

    /// A side's half as that side sees it: a band and a store in its colour, and arrows that show
    /// the way along its row and over to the other.
    fn half(self, side: Side) -> Html {
        let upright = Geometry { is_turned: side == NORTH, ..self.geometry };
        let ((x, y), (width, height)) = (upright.store(side, 0), upright.store_size());
        let along = (-2..=2).map(|gap| format!("M{} {}l8 8-8 8", gap * PITCH - 4, NAME - 8));
        let arrows = along.collect::<String>() + "M341 6l11-12 11 12";
        let is_far = (side == NORTH) != self.geometry.is_turned;
        html! {
            <g class={if side == NORTH { "north" } else { "south" }} transform={is_far.then_some("rotate(180)")}>
                <path class="band" d={format!("M-350 {NAME}h700")} />
                <path class="way" d={arrows} />
                {rounded("hollow store", (x, y), (width, height), 48)}
            </g>
        }
    }

    pub fn plank(self) -> Html {
        let (width, height) = self.geometry.size();
        let layer = |class| rounded(class, (0, 0), (width - 4, height - 4), 72);
        let pit = |pit: Pit| {
            html! {
                <g>
                    <circle class="hollow" r="55" transform={translate(self.geometry.pit(pit))} />
                    {self.name(pit)}
                </g>
            }
        };
        html! {
            <g aria-hidden="true">
                { for ["wood", "grain", "bevel"].map(layer) }
                { for Side::BOTH.map(|side| self.half(side)) }
                { for Pit::all().map(pit) }
            </g>
        }
    }

    pub fn seeds(self, seeds: &Seeds) -> Html {
        let seed = |(id, (place, slot)): (usize, (Place, usize))| {
            let (x, y) = self.geometry.seed(place, slot);
            let lift = if matches!(place, Place::Hand(_)) { "1.15" } else { "1" };
            let style = format!(
                "transform:translate({x}px,{y}px) rotate({}deg) scale({lift})",
                (id * 67 + slot * 41) % 180
            );
            let fill = match self.scene.variant {
                Variant::Oware => "url(#seed1)",
                _ => ["url(#seed0)", "url(#seed2)", "url(#seed3)"][id % 5 % 3],
            };
            html! { <ellipse class="seed" rx="14.5" ry="11" {fill} {style} /> }
        };
        html! { <g aria-hidden="true">{ for seeds.iter().enumerate().map(seed) }</g> }
    }

    fn badge(self, class: &'static str, side: Side, at: Point, text: String) -> Html {
        html! {
            <g class={classes!("badge", class)} transform={self.lettering(side, at)}>
                <rect x="-24" y="-19" width="48" height="38" rx="19" />
                <text>{text}</text>
            </g>
        }
    }

    pub fn numerals(self, seeds: &Seeds) -> Html {
        let pits =
            Pit::all().map(|pit| (pit.owner(), self.geometry.beside(pit, COUNT), Place::Pit(pit)));
        let stores =
            Side::BOTH.map(|side| (side, self.geometry.store(side, 100), Place::Store(side)));
        let numeral = |(side, at, place)| {
            let count = seeds.count(place);
            let class = match place {
                Place::Store(_) => "total",
                _ if count == 0 => "none",
                _ => "some",
            };
            self.badge(class, side, at, count.to_string())
        };
        html! { <g aria-hidden="true">{ for pits.chain(stores).map(numeral) }</g> }
    }

    /// The seeds that each side takes from the pits as the game ends.
    pub fn collected(self, position: &pits::Position) -> Html {
        let gain = |side: Side| {
            let gain = self.scene.final_scores?[side.index()] - position.store(side);
            (gain > 0).then(|| {
                self.badge("drop", side, self.geometry.store(side, 55), format!("+{gain}"))
            })
        };
        html! { <g class="collected" aria-hidden="true">{ for Side::BOTH.into_iter().filter_map(gain) }</g> }
    }

    fn ring(self, class: &'static str, pit: Pit) -> Html {
        html! { <circle {class} r="57" transform={translate(self.geometry.pit(pit))} /> }
    }

    /// The last move, the hint, the pair in question, and the moves that would repeat.
    pub fn marks(self) -> Html {
        let scene = self.scene;
        let offers = || {
            scene.offers.iter().filter_map(|offer| Some((offer, sowing_of(&offer.events)?.from)))
        };
        let repeating = offers()
            .filter(|(offer, _)| offer.repeats)
            .map(|(_, pit)| repetition_mark(self.geometry.beside(pit, 18)));
        let spotlit = Pit::all().filter(|&pit| scene.spotlit.contains(&Input::Pit(pit)));
        html! {
            <g aria-hidden="true">
                <g>{ for spotlit.map(|pit| self.ring("spotlit", pit)) }</g>
                if let Some(better) = scene.better.as_ref().and_then(sowing_of) {
                    {self.ring("better", better.from)}
                }
                if let Some(last) = scene.last.as_ref().and_then(sowing_of) {
                    {self.ring("last", last.from)}
                }
                if let Some((_, pit)) = offers().find(|(offer, _)| Some(offer.mv) == scene.hint) {
                    {self.ring("hinted", pit)}
                }
                if let Some((_, pit)) = offers().find(|(offer, _)| scene.choices.contains(&offer.mv)) {
                    {self.ring("chosen", pit)}
                }
                <g>{ for repeating }</g>
            </g>
        }
    }

    /// The value of each pit's better move, over its inner edge.
    pub fn values(self) -> Html {
        let scene = self.scene;
        let value = |pit: Pit| {
            let is_from_pit = |mv| {
                let mut offers = scene.offers.iter().filter(|offer| offer.mv == mv);
                offers.any(|offer| sowing_of(&offer.events).is_some_and(|sown| sown.from == pit))
            };
            let rank = scene.advice.iter().position(|advice| is_from_pit(advice.mv))?;
            Some(html! {
                <g class={classes!("value", (rank == 0).then_some("best"))} transform={translate(self.geometry.beside(pit, 12))}>
                    <rect x="-48" y="-20" width="96" height="40" rx="20" />
                    <text>{&scene.advice[rank].value}</text>
                </g>
            })
        };
        html! { <g aria-hidden="true">{ for Pit::all().filter_map(value) }</g> }
    }

    /// Where a move's seeds would land, and what they would capture.
    pub fn preview(self, events: &pits::Events) -> Html {
        let mover = events.from.owner();
        let landing = |pit: Pit| {
            let drops = events.drops.iter().filter(|&&drop| drop == pit).count();
            let is_captured = events.captures.iter().any(|&(captured, _)| captured == pit);
            let class = if is_captured { "gain" } else { "drop" };
            (drops > 0).then(|| html! {
                <g>
                    if is_captured {
                        {self.ring("taken", pit)}
                    } else if events.drops.last() == Some(&pit) {
                        {self.ring("final", pit)}
                    }
                    {self.badge(class, mover, self.geometry.beside(pit, 22), format!("+{drops}"))}
                </g>
            })
        };
        let gain = events.gain();
        html! {
            <g class="preview" aria-hidden="true">
                { for Pit::all().filter_map(landing) }
                if gain > 0 {
                    {self.badge("gain", mover, self.geometry.store(mover, 55), format!("+{gain}"))}
                }
            </g>
        }
    }
}
