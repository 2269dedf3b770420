//! What is drawn under and over the pieces. A step is a dot, a capture lands in a diamond, and
//! the piece that would fall is crossed out, so that colour never carries the meaning alone.

use crate::prelude::*;
use model::scene::{Advice, Offer, Scene};
use siege_sow_rules::ringo::{Cell, Move, Position};
use siege_sow_rules::{self as rules, Events, Spot};

use super::geometry::Geometry;
use super::pieces::place;
use crate::board::{Point, repetition_mark, translate};
use crate::words;

pub fn ringo_move(mv: rules::Move) -> Option<Move> {
    mv.try_into().ok()
}

fn path_of(events: &Events) -> &[Cell] {
    match events {
        Events::Ringo(events) => &events.path,
        Events::Pits(_) | Events::Pass => &[],
    }
}

/// The moves of the selected piece, or those that the player is choosing among.
pub fn lit(scene: &Scene) -> impl Iterator<Item = (Move, &Offer)> {
    let offers = scene.offers.iter().filter_map(|offer| Some((ringo_move(offer.mv)?, offer)));
    offers
        .filter(|(mv, offer)| scene.selected == Some(mv.from) || scene.choices.contains(&offer.mv))
}

fn cross(at: Point, class: &'static str) -> Html {
    html! {
        <g {class} transform={translate(at)}>
            <path class="halo" d="M-14 -14L14 14M14 -14L-14 14" />
            <path d="M-14 -14L14 14M14 -14L-14 14" />
        </g>
    }
}

fn diamond(size: i32) -> String {
    format!("M0 -{size}L{size} 0 0 {size}-{size} 0Z")
}

fn arrow(geometry: Geometry, path: &[Cell], class: &'static str) -> Html {
    let [.., before, last] = *path else { return Html::default() };
    let tip =
        format!("{} rotate({})", translate(geometry.centre(last)), geometry.heading(before, last));
    html! {
        <g {class}>
            <path class="shaft" d={geometry.trail(path)} />
            <path class="tip" transform={tip} d="M0 -20L20 14H-20Z" />
        </g>
    }
}

pub fn under_pieces(geometry: Geometry, scene: &Scene) -> Html {
    let last = scene.last.as_ref().map_or(&[][..], path_of);
    let ends: String =
        last.first().into_iter().chain(last.last()).map(|&cell| geometry.outline(cell)).collect();
    let origins = scene.offers.iter().filter_map(|offer| Some(ringo_move(offer.mv)?.from));
    let spotlit = Cell::all().filter(|&cell| scene.spotlit.contains(&Spot::Cell(cell)));
    let origin = scene.selected.or(lit(scene).next().map(|(mv, _)| mv.from));
    html! {
        <g aria-hidden="true">
            <path class="last" d={ends} />
            <path class="trail" d={geometry.trail(last)} />
            if let Some(Events::Ringo(events)) = &scene.last && let Some(victim) = events.victim {
                {cross(geometry.centre(victim), "fell")}
            }
            <path class="spotlit" d={spotlit.map(|cell| geometry.outline(cell)).collect::<String>()} />
            <path class="selected" d={origin.map(|cell| geometry.outline(cell))} />
            if scene.is_capture_forced {
                <path class="bound" d={origins.map(|cell| geometry.outline(cell)).collect::<String>()} />
            }
            if scene.is_pair_breakable {
                <circle class="alarm" r="74" pathLength="32" />
            }
        </g>
    }
}

pub fn over_pieces(geometry: Geometry, scene: &Scene, position: &Position) -> Html {
    let landing = |(mv, offer): (Move, &Offer)| {
        let (x, y) = geometry.centre(mv.to);
        html! {
            <g>
                if let Some(victim) = mv.victim {
                    <path
                        class={if mv.is_leap() { "capture" } else { "capture onto" }}
                        transform={translate((x, y))}
                        d={diamond(if mv.is_leap() { 25 } else { 42 })}
                    />
                    {cross(place(geometry, position, victim), "victim")}
                } else {
                    <circle class="step" r="12" transform={translate((x, y))} />
                }
                if offer.repeats {
                    {repetition_mark((x, y))}
                }
            </g>
        }
    };
    let route = |path| html! { <path class="route" d={geometry.trail(path)} /> };
    let hint = scene.hint.and_then(|mv| scene.offer(mv));
    let advise = |(rank, advice): (usize, &Advice)| {
        let class = if rank == 0 { "hint" } else { "hint lesser" };
        Some(arrow(geometry, path_of(&scene.offer(advice.mv)?.events), class))
    };
    html! {
        <g aria-hidden="true">
            if let Some(cell) = scene.selected {
                <g class="held" transform={translate(geometry.centre(cell))}><circle r="38" /><circle r="38" /></g>
            }
            {arrow(geometry, scene.better.as_ref().map_or(&[], path_of), "better")}
            <g>{ for scene.advice.iter().enumerate().rev().filter_map(advise) }</g>
            if scene.choices.is_empty() {
                <g>{ for lit(scene).map(landing) }</g>
            } else {
                <g>{ for lit(scene).map(|(_, offer)| route(path_of(&offer.events))) }</g>
                if let Some((mv, _)) = lit(scene).next() {
                    <path class="capture" transform={translate(geometry.centre(mv.to))} d={diamond(25)} />
                }
            }
            if let Some(offer) = hint {
                {arrow(geometry, path_of(&offer.events), "hint")}
                if let Some(victim) = ringo_move(offer.mv).and_then(|mv| mv.victim) {
                    {cross(place(geometry, position, victim), "victim")}
                }
            }
        </g>
    }
}

/// One button for each move that shares a landing cell: on its victim, or for a move with none
/// beside that cell, where a double tap cannot hit it.
pub fn choices(geometry: Geometry, scene: &Scene) -> Html {
    let choice = |(mv, offer): (Move, &Offer)| {
        let at = mv.victim.map_or(geometry.beside(mv.to), |victim| geometry.centre(victim));
        html! {
            <g class="choice" role="button" tabindex="0" data-move={mv.to_string()} aria-label={words::ringo_choice(mv)}>
                if mv.victim.is_some() {
                    <circle class="plate" r="46" transform={translate(at)} />
                    {cross(at, "victim")}
                } else {
                    <rect class="plate" x="-135" y="-38" width="270" height="76" rx="38" transform={translate(at)} />
                    <text transform={translate(at)}>{t!("choice-no-capture")}</text>
                }
                if offer.repeats {
                    {repetition_mark((at.0 + 125, at.1 - 32))}
                }
            </g>
        }
    };
    html! { <g>{ for lit(scene).filter(|_| !scene.choices.is_empty()).map(choice) }</g> }
}

/// How full the neutral sector is, in the corner that the round board leaves free.
pub fn neutral_gauge(position: &Position) -> Html {
    let (count, limit) = (position.in_neutral(), position.neutral_limit());
    let pip = |index: u8| {
        let class = if index < count { "pip filled" } else { "pip" };
        html! { <circle {class} r="12" transform={translate((466 - 32 * i32::from(index), -436))} /> }
    };
    html! {
        <g class="gauge" role="img" aria-label={t!("neutral-label", count = count, limit = limit)}>
            <text x="480" y="-474">{t!("neutral-gauge", count = count, limit = limit)}</text>
            { for (0..limit.max(count)).map(pip) }
        </g>
    }
}
