//! The layers of the 2×6 board.

use crate::prelude::*;
use model::scene::Scene;
use siege_sow_rules::pits::{self, NORTH, Pit};
use siege_sow_rules::{Events, Game, Move, Ruleset, Side, Spot, Variant};

use super::geometry::{COUNT, Geometry, PITCH, Shape};
use super::seeds::{Place, Seeds};
use crate::board::{Point, repetition_mark, translate};
use crate::words;

pub fn pit_name(variant: Variant, pit: Pit) -> String {
    Spot::Pit(pit).name(variant)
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

/// The pit that a move is played from.
pub fn origin(mv: Move) -> Option<Pit> {
    match mv.origin()? {
        Spot::Pit(pit) => Some(pit),
        Spot::Cell(_) => None,
    }
}

/// One page is short but wide, so its pits are oblong.
pub fn tabletop(variant: Variant, is_large: bool) -> (Html, Point) {
    let shape = Shape::Tabletop { stretch: if is_large { 0 } else { 120 } };
    let geometry = Geometry { is_turned: false, shape };
    let scene = Scene::picture(&Game::new(Ruleset::new(variant)));
    let drawing = Drawing { scene: &scene, geometry, is_facing: true };
    let owner = |side| drawing.engraving(side, geometry.store(side, 0), words::side(variant, side));
    (html! { <g class="pits">{drawing.plank()}{ for Side::BOTH.map(owner) }</g> }, geometry.size())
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
        let name = pit_name(self.scene.variant, pit);
        // The sowing game's names can be digits, which would look like counts.
        let label =
            if self.scene.variant == Variant::Sowing { t!("pit-name", pit = name) } else { name };
        self.engraving(pit.owner(), self.geometry.beside(pit, self.geometry.names()), label)
    }

    fn engraving(self, side: Side, at: Point, text: String) -> Html {
        html! { <text class="engraved" transform={self.lettering(side, at)}>{text}</text> }
    }

    /// A side's half as that side sees it: a band and a store in its colour, and arrows that show
    /// the way along its row and over to the other.
    fn half(self, side: Side) -> Html {
        let upright = Geometry { is_turned: side == NORTH, ..self.geometry };
        let ((x, y), (width, height)) = (upright.store(side, 0), upright.store_size());
        let names = upright.names();
        let along = (-2..=2).map(|gap| format!("M{} {}l8 8-8 8", gap * PITCH - 4, names - 8));
        let arrows = along.collect::<String>() + "M341 6l11-12 11 12";
        let is_far = (side == NORTH) != self.geometry.is_turned;
        html! {
            <g class={if side == NORTH { "north" } else { "south" }} transform={is_far.then_some("rotate(180)")}>
                <path class="band" d={format!("M-350 {names}h700")} />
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
                    {rounded("hollow", self.geometry.pit(pit), self.geometry.pit_size(), 55)}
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
                Variant::Sowing | Variant::Ringo => {
                    ["url(#seed0)", "url(#seed2)", "url(#seed3)"][id % 5 % 3]
                }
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
        let repeating = scene.offers.iter().filter(|offer| offer.repeats);
        let repeating = repeating
            .filter_map(|offer| Some(repetition_mark(self.geometry.beside(origin(offer.mv)?, 18))));
        let spotlit = Pit::all().filter(|&pit| scene.spotlit.contains(&Spot::Pit(pit)));
        html! {
            <g aria-hidden="true">
                <g>{ for spotlit.map(|pit| self.ring("spotlit", pit)) }</g>
                if let Some(better) = scene.better.as_ref().and_then(sowing_of) {
                    {self.ring("better", better.from)}
                }
                if let Some(last) = scene.last.as_ref().and_then(sowing_of) {
                    {self.ring("last", last.from)}
                }
                if let Some(pit) = scene.hint.and_then(origin) {
                    {self.ring("hinted", pit)}
                }
                if let Some(pit) = scene.choices.first().copied().and_then(origin) {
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
            let rank = scene.advice.iter().position(|advice| origin(advice.mv) == Some(pit))?;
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
            let drops = events.drops_into(pit);
            let is_captured = events.captures.iter().any(|&(captured, _)| captured == pit);
            let class = if is_captured { "gain" } else { "drop" };
            (drops > 0).then(|| html! {
                <g>
                    if is_captured {
                        {self.ring("taken", pit)}
                    } else if events.landing() == pit {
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
