//! The layers of the 2×6 board.

use model::picker::Input;
use model::scene::Scene;
use siege_sow_rules::pits::{self, NORTH, Pit};
use siege_sow_rules::{Events, Side, Variant, oware, sowing};
use yew::prelude::*;

use super::geometry::Geometry;
use super::seeds::{Place, Seeds};
use crate::board::{Point, repetition_mark, translate};

pub fn pit_name(variant: Variant, pit: Pit) -> String {
    match variant {
        Variant::Oware => oware::Move(pit).to_string(),
        Variant::Sowing | Variant::Ringo => sowing::Move::Sow(pit).to_string(),
    }
}

pub fn sowing_of(events: &Events) -> Option<&pits::Events> {
    match events {
        Events::Pits(events) => Some(events),
        Events::Ringo(_) | Events::Pass => None,
    }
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

    fn label(self, side: Side, at: Point, text: String) -> Html {
        html! { <text class="engraved" transform={self.lettering(side, at)}>{text}</text> }
    }

    pub fn plank(self) -> Html {
        let geometry = self.geometry;
        let pit = |pit: Pit| {
            html! {
                <g>
                    <circle class="hollow" r="55" transform={translate(geometry.pit(pit))} />
                    {self.label(pit.owner(), geometry.beside(pit, 179), pit_name(self.scene.variant, pit))}
                </g>
            }
        };
        let store = |side: Side| {
            let (width, height) = if geometry.is_upright { (250, 104) } else { (104, 250) };
            let (x, y) = geometry.store(side, 0);
            html! {
                <g>
                    <rect
                        class="hollow"
                        rx="52"
                        width={width.to_string()}
                        height={height.to_string()}
                        transform={translate((x - width / 2, y - height / 2))}
                    />
                    if self.scene.variant == Variant::Sowing {
                        {self.label(side, geometry.store(side, 176), sowing::STORE_NAMES[side.index()].into())}
                    }
                </g>
            }
        };
        let (outline, grain) = if geometry.is_upright {
            ("M-198 -408q0-90 90-90h216q90 0 90 90v816q0 90-90 90h-216q-90 0-90-90Z", "rotate(90)")
        } else {
            ("M-408 -198q-90 0-90 90v216q0 90 90 90h816q90 0 90-90v-216q0-90-90-90Z", "")
        };
        html! {
            <g aria-hidden="true">
                <path d={outline} fill="url(#wood)" />
                <rect x="-498" y="-198" width="996" height="396" rx="80" fill="url(#grain)" transform={grain} />
                <path d={outline} class="bevel" />
                { for Pit::all().map(pit) }
                { for Side::BOTH.map(store) }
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
            let fill = ["url(#seed0)", "url(#seed1)", "url(#seed2)"][id % 5 % 3];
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
            Pit::all().map(|pit| (pit.owner(), self.geometry.beside(pit, 138), Place::Pit(pit)));
        let stores =
            Side::BOTH.map(|side| (side, self.geometry.store(side, 130), Place::Store(side)));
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
                self.badge("drop", side, self.geometry.store(side, 72), format!("+{gain}"))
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
                    <rect x="-44" y="-20" width="88" height="40" rx="20" />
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
                    {self.badge("gain", mover, self.geometry.store(mover, 66), format!("+{gain}"))}
                }
            </g>
        }
    }
}
