//! Strength over time, as a line among the opponents.

use std::ops::RangeInclusive;

use model::seats::MAX_LEVEL;
use ui::browser::date_text;
use ui::prelude::*;
use ui::widgets::portrait;
use ui::words;

use super::state::Point;
use super::strength::{ENOUGH_GAMES, in_words};

const FEWEST_ROWS: u8 = 3;

/// The opponents on the axis: those that the line passes, and the next one up.
pub fn rows(points: &[Point]) -> RangeInclusive<u8> {
    let levels = || points.iter().map(|point| point.level as u8);
    let top = (levels().max().unwrap_or(0) + 1).clamp(FEWEST_ROWS, MAX_LEVEL);
    levels().min().unwrap_or(1).clamp(1, top + 1 - FEWEST_ROWS)..=top
}

/// There must be two points or more, of which the last comes after enough games.
pub fn chart(points: &[Point]) -> Html {
    let (rows, first, last) = (rows(points), points[0], points[points.len() - 1]);
    // Each opponent stands in the middle of a row of equal height. The units are thousandths.
    let (top, height) = (f64::from(*rows.end()) + 0.5, rows.len() as f64);
    let x = |point: &Point| 1000 * (point.games - first.games) / (last.games - first.games);
    let y = |point: &Point| (1000.0 * (top - point.level) / height) as u32;
    let path = |points: &[Point]| {
        String::from_iter(points.iter().map(|point| format!("{} {} ", x(point), y(point))))
    };
    let settled = points.partition_point(|point| point.games < ENOUGH_GAMES);
    let row = |level| html! { <li>{portrait(level)}{words::level(level)}</li> };
    let label = t!(
        "progress-chart",
        date = date_text(points[settled].time),
        then = in_words(points[settled].level),
        now = in_words(last.level)
    );
    let [since, until] = [first, last].map(|point| date_text(point.time));
    html! {
        <>
            <div class="chart" role="img" aria-label={label}>
                <ul>{ for rows.rev().map(row) }</ul>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <path class="ground" d={format!("M0 1000 {}V1000", path(points))} />
                    <path class="early" d={format!("M{}", path(&points[..=settled]))} />
                    <path d={format!("M{}", path(&points[settled..]))} />
                    <path class="halo" d={format!("M1000 {}h0.01", y(&last))} />
                    <path class="latest" d={format!("M1000 {}h0.01", y(&last))} />
                </svg>
            </div>
            <p class="dates">
                <span>{if since == until { "" } else { &since }}</span>
                <span>{t!("progress-games", games = last.games)}</span>
                <span>{until}</span>
            </p>
        </>
    }
}
