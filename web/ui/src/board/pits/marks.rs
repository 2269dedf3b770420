//! What is drawn on the 2×6 board about a move: the last one, a preview, a hint or a threat.

use crate::prelude::*;
use model::scene::Scene;
use siege_sow_rules::pits::{Events, Pit, Position};
use siege_sow_rules::{Side, Spot};

use super::drawing::{Drawing, colour, oblong, origin, sowing_of};
use super::geometry::{Geometry, PITCH, ROW_END, along};
use super::seeds::Place;
use crate::board::{Point, repetition_mark, translate};

fn is_last_of_row(pit: Pit) -> bool {
    along(pit) + PITCH > ROW_END
}

/// An arrowhead after each of these pits.
pub fn arrows(geometry: Geometry, pits: impl Iterator<Item = Pit>) -> String {
    let lane = geometry.measures().lane;
    let arrow = |pit: Pit| {
        let tip = (along(pit) + PITCH / 2 + 6).min(ROW_END - 12);
        geometry.line(pit.owner(), &[(tip - 12, lane - 8), (tip, lane), (tip - 12, lane + 8)]) + "Z"
    };
    pits.map(arrow).collect()
}

impl Drawing {
    fn ring(self, class: &'static str, pit: Pit) -> Html {
        oblong(class, self.geometry.pit(pit), self.geometry.pit_size())
    }

    fn badge(self, side: Side, at: Point, seeds: u8) -> Html {
        html! {
            <g class="badge" transform={self.lettering(side, at)}>
                {oblong("", (0, 0), (if seeds > 9 { 68 } else { 54 }, 36))}
                <text>{format!("+{seeds}")}</text>
            </g>
        }
    }

    /// What a side's store gains, at the end away from its count.
    fn gain(self, side: Side, seeds: u8) -> Html {
        let at = self.geometry.store(side, 34 - self.geometry.measures().store_reach);
        html! { if seeds > 0 { <g class={classes!("gain", colour(side))}>{self.badge(side, at, seeds)}</g> } }
    }

    /// A band under the counts, from the pit that is emptied to the one where the last seed drops.
    fn way(self, events: &Events) -> Html {
        let (geometry, lane) = (self.geometry, self.geometry.measures().lane);
        let lap: Vec<_> = Pit::all().chain(Pit::all()).skip(events.from.index()).collect();
        let steps = events.drops.len().min(Pit::all().count());
        let step = |pair: &[Pit]| {
            let line = |pit: Pit, to| geometry.line(pit.owner(), &[(along(pit), lane), (to, lane)]);
            match is_last_of_row(pair[0]) {
                true => line(pair[0], ROW_END - 20) + &line(pair[1], 40 - ROW_END),
                false => line(pair[0], along(pair[1])),
            }
        };
        html! {
            <>
                <path class="way" d={lap.windows(2).take(steps).map(step).collect::<String>()} />
                <path class="arrows" d={arrows(geometry, lap.iter().copied().take(steps))} />
            </>
        }
    }

    fn captures(self, events: &Events) -> Html {
        events.captures.iter().map(|&(pit, _)| self.ring("taken", pit)).collect()
    }

    /// Where a move's seeds would land, and what they would capture.
    pub fn preview(self, scene: &Scene, events: &Events) -> Html {
        let drop = |pit: Pit| {
            let drops = events.drops_into(pit);
            (drops > 0).then(|| self.badge(events.from.owner(), self.geometry.label(pit), drops))
        };
        html! {
            <g class="preview" aria-hidden="true">
                {self.way(events)}
                {self.ring("final", events.landing())}
                if !scene.hides_captures {
                    {self.captures(events)}{self.gain(events.from.owner(), events.gain())}
                }
                <g>{ for Pit::all().filter_map(drop) }</g>
            </g>
        }
    }

    /// The outlines of the seeds that a move has captured, where they lay.
    fn ghosts(self, events: &Events) -> Html {
        let ghost = |pit, slot| {
            let transform = translate(self.geometry.seed(Place::Pit(pit), slot));
            html! { <ellipse class="ghost" rx="13" ry="10.5" {transform} /> }
        };
        let of_pit =
            |&(pit, seeds): &(Pit, u8)| (0..seeds.into()).map(move |slot| ghost(pit, slot));
        events.captures.iter().flat_map(of_pit).collect()
    }

    /// The one move that the board tells of while none is previewed: a threat, or else the last.
    pub fn story(self, scene: &Scene) -> Html {
        html! {
            if let Some(events) = scene.threat.as_ref().and_then(sowing_of) {
                <g class="threat" aria-hidden="true">
                    {self.way(events)}{self.ring("source", events.from)}{self.captures(events)}
                </g>
            } else if let Some(events) = scene.last.as_ref().and_then(sowing_of) {
                <g class={classes!("last", colour(events.from.owner()))} aria-hidden="true">
                    {self.way(events)}{self.ring("source", events.from)}{self.ghosts(events)}
                    // A finished game shows what is collected in its place.
                    if scene.final_scores.is_none() {
                        {self.gain(events.from.owner(), events.gain())}
                    }
                </g>
            }
        }
    }

    /// While seeds are moving: the pit that has just been sown into or captured.
    pub fn touch(self, pit: Pit, is_captured: bool) -> Html {
        let ring = self.ring(if is_captured { "flash taken" } else { "flash" }, pit);
        html! { <g aria-hidden="true"><g key={2 * pit.index() + usize::from(is_captured)}>{ring}</g></g> }
    }

    /// The seeds that each side takes from the pits as the game ends.
    pub fn collected(self, scene: &Scene, position: &Position) -> Html {
        let gain = |side: Side| {
            Some(self.gain(side, scene.final_scores?[side.index()] - position.store(side)))
        };
        html! { <g class="collected" aria-hidden="true">{ for Side::BOTH.into_iter().filter_map(gain) }</g> }
    }

    /// The pits that are pointed at, and the moves that would repeat.
    pub fn pointers(self, scene: &Scene) -> Html {
        let repeating = scene.offers.iter().filter(|offer| offer.repeats);
        let repeating = repeating
            .filter_map(|offer| Some(repetition_mark(self.geometry.label(origin(offer.mv)?))));
        let spotlit = Pit::all().filter(|&pit| scene.spotlit.contains(&Spot::Pit(pit)));
        html! {
            <g aria-hidden="true">
                <g>{ for spotlit.chain(scene.hint.and_then(origin)).map(|pit| self.ring("spotlit", pit)) }</g>
                if let Some(better) = scene.better.as_ref().and_then(sowing_of) {
                    {self.ring("better", better.from)}
                }
                if let Some(pit) = scene.choices.first().copied().and_then(origin) {
                    {self.ring("final", pit)}
                }
                <g>{ for repeating }</g>
            </g>
        }
    }

    /// The value of each pit's better move.
    pub fn values(self, scene: &Scene) -> Html {
        let value = |pit: Pit| {
            let rank = scene.advice.iter().position(|advice| origin(advice.mv) == Some(pit))?;
            Some(html! {
                <g class={classes!("value", (rank == 0).then_some("best"))} transform={translate(self.geometry.label(pit))}>
                    {oblong("", (0, 0), (92, 36))}
                    <text>{&scene.advice[rank].value}</text>
                </g>
            })
        };
        html! { <g aria-hidden="true">{ for Pit::all().filter_map(value) }</g> }
    }
}
