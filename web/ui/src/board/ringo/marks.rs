//! What is drawn under and over the pieces. Green is what the mover can do, and red is a threat to
//! them. Colour never carries that alone: a step is a dot, a piece to take is crossed out, and a
//! threatened one has a warning sign.

use crate::prelude::*;
use model::scene::{Advice, Offer, Scene};
use siege_sow_rules::ringo::{Cell, Events, Move, Position};
use siege_sow_rules::{self as rules, Spot};

use super::geometry::{Geometry, Route, polar, radius};
use super::pieces::{Stand, stand, stone};
use crate::board::{Point, repetition_mark, translate};
use crate::words;

pub fn ringo_move(mv: rules::Move) -> Option<Move> {
    mv.try_into().ok()
}

fn ringo_events(events: &rules::Events) -> Option<&Events> {
    match events {
        rules::Events::Ringo(events) => Some(events),
        rules::Events::Pits(_) | rules::Events::Pass => None,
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

fn arrow(class: &'static str, Route { line, end, heading }: Route) -> Html {
    html! {
        <g class={classes!("arrow", class)}>
            <path class="halo" d={line.clone()} />
            <path class="shaft" d={line} />
            <path class="tip" transform={format!("{} rotate({heading})", translate(end))} d="M0 -18L19 16 0 9-19 16Z" />
        </g>
    }
}

/// The way that the last move came, with what it captured.
fn last_move(geometry: Geometry, events: &Events, position: &Position) -> Html {
    let (Move { from, victim, to }, loser) = (events.mv(), position.side_to_move());
    let faded = |class, side, stand: Stand| {
        html! { <g {class} transform={translate(stand.point())}>{stone(side, stand.angle)}</g> }
    };
    let fallen = victim.map(|victim| {
        let mut stand = Stand::on(geometry, victim);
        if victim == to {
            // The captor stands there now, so it lies beside them, as if pushed on.
            let onward =
                if geometry.route(events).heading - stand.angle as i32 == -90 { -1.0 } else { 1.0 };
            stand.angle += onward * (70.0 / radius(victim)).to_degrees();
        }
        html! { <>{faded("fallen", loser, stand)}{cross(stand.point(), "fell")}</> }
    });
    html! {
        <>
            <path class="last" d={geometry.outline(from) + &geometry.outline(to)} />
            {faded("left", loser.other(), Stand::on(geometry, from))}
            <path class="trail" d={geometry.route(events).line} />
            {fallen}
        </>
    }
}

pub fn under_pieces(geometry: Geometry, scene: &Scene, position: &Position) -> Html {
    let spotlit = Cell::all().filter(|&cell| scene.spotlit.contains(&Spot::Cell(cell)));
    let origin = scene.selected.or(lit(scene).next().map(|(mv, _)| mv.from));
    html! {
        <g aria-hidden="true">
            if let Some(events) = scene.last.as_ref().and_then(ringo_events) {
                {last_move(geometry, events, position)}
            }
            <path class="spotlit" d={spotlit.map(|cell| geometry.outline(cell)).collect::<String>()} />
            <path class="selected" d={origin.map(|cell| geometry.outline(cell))} />
            if scene.is_pair_breakable {
                <circle class="alarm" r="88" pathLength="32" />
            }
        </g>
    }
}

fn threat(geometry: Geometry, events: &Events, position: &Position) -> Html {
    let warning = |victim| {
        let ((x, y), (dx, dy)) = (stand(geometry, position, victim).point(), polar(-45.0, 52.0));
        html! {
            <g class="warning-sign" transform={translate((x, y))}>
                <circle class="around" r="48" />
                <g transform={translate((dx, dy))}><circle r="19" /><path d="M0 -10V2M0 10v.1" /></g>
            </g>
        }
    };
    html! { <>{events.victim.map(warning)}{arrow("threat", geometry.strike(events))}</> }
}

pub fn over_pieces(geometry: Geometry, scene: &Scene, position: &Position) -> Html {
    let way =
        |class, offer: &Offer| Some(arrow(class, geometry.route(ringo_events(&offer.events)?)));
    let victim = |offer: &Offer| {
        Some(cross(stand(geometry, position, ringo_move(offer.mv)?.victim?).point(), "victim"))
    };
    let option = |(mv, offer): (Move, &Offer)| {
        html! {
            <g>
                if mv.victim.is_some() {
                    {way("capture", offer)}
                } else {
                    <circle class="step" r="13" transform={translate(geometry.centre(mv.to))} />
                }
                if offer.repeats {
                    {repetition_mark(geometry.centre(mv.to))}
                }
            </g>
        }
    };
    // Until one of them is picked up, each piece that is bound to capture points at its victim.
    let is_bound = scene.is_capture_forced && lit(scene).next().is_none();
    let bound = scene.offers.iter().filter(|_| is_bound);
    let strike =
        |offer: &Offer| Some(arrow("capture", geometry.strike(ringo_events(&offer.events)?)));
    let advise = |(rank, advice): (usize, &Advice)| {
        way(if rank == 0 { "hint" } else { "hint lesser" }, scene.offer(advice.mv)?)
    };
    html! {
        <g aria-hidden="true">
            if let Some(events) = scene.threat.as_ref().and_then(ringo_events) {
                {threat(geometry, events, position)}
            }
            if let Some(events) = scene.better.as_ref().and_then(ringo_events) {
                {arrow("better", geometry.route(events))}
            }
            <g>{ for bound.filter_map(strike) }</g>
            <g>{ for lit(scene).map(option) }</g>
            <g>{ for lit(scene).filter_map(|(_, offer)| victim(offer)) }</g>
            <g>{ for scene.advice.iter().enumerate().rev().filter_map(advise) }</g>
            if let Some(offer) = scene.hint.and_then(|mv| scene.offer(mv)) {
                {way("hint", offer)}{victim(offer)}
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
                    <circle class="plate" r="50" transform={translate(at)} />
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
