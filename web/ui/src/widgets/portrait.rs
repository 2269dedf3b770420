//! The computer's levels, drawn as robots.

use crate::prelude::*;

/// For each level: its colour, its head, its lines and its eyes, on a square of 48.
const ROBOTS: [[&str; 4]; 9] = [
    [
        "#f7cb55",
        "M19 16h10a11 11 0 0 1 11 11v4a11 11 0 0 1-11 11H19A11 11 0 0 1 8 31v-4a11 11 0 0 1 11-11M21 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
        "M24 10v6M19 34q5 4 10 0M5 26v6M43 26v6",
        "M18 27h0M30 27h0",
    ],
    [
        "#f6a6b9",
        "M8 42V28a16 16 0 0 1 32 0v14zM10 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M34 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
        "M13 9l3 5M35 9l-3 5M18 25a6 6 0 1 0 12 0 6 6 0 1 0-12 0M19 36q5 3 10 0",
        "M25 25h0",
    ],
    [
        "#86cdf5",
        "M12 17h24l4 4v17l-4 4H12l-4-4V21zM27 3l-8 8h5l-2 6 9-9h-6z",
        "M17 35l4 2 3-2 3 2 4-2M4 27h4M40 27h4",
        "M18 27h0M30 27h0",
    ],
    [
        "#f7a16b",
        "M8 27a16 16 0 1 0 32 0 16 16 0 1 0-32 0M6 16A7 7 0 0 1 16 7zM42 16A7 7 0 0 0 32 7z",
        "M24 22v8h4M19 36h10M24 11V7M13 40l-2 4M35 40l2 4",
        "M17 25h0M31 25h0",
    ],
    [
        "#a6d685",
        "M20 5h8l1 5 5 2 4-2 5 7-3 4v6l3 4-5 7-4-2-5 2-1 5h-8l-1-5-5-2-4 2-5-7 3-4v-6l-3-4 5-7 4 2 5-2z",
        "M18 28h12v4H18zM22 28v4M26 28v4",
        "M18 21h0M30 21h0",
    ],
    [
        "#c0aaf5",
        "M7 15h34v16q0 12-12 12H19Q7 43 7 31zM15 15V5h4v10M29 15V5h4v10",
        "M16 21h16a4.5 4.5 0 0 1 0 9H16a4.5 4.5 0 0 1 0-9M20 37h8l3-2",
        "M18 25.5h2M28 25.5h2",
    ],
    [
        "#8fe3da",
        "M14 7h20l10 12-10 24H14L4 19z",
        "M4 19h40M19 7l-3 12M29 7l3 12M20 36h8",
        "M16 26l3 1M32 26l-3 1",
    ],
    [
        "#b4bcc8",
        "M14 11h20l6 6v19l-6 7H14l-6-7V17zM8 24L3 19V6l8 8M40 24l5-5V6l-8 8",
        "M13 20l11 4 11-4M17 43v-9h14v9M22 34v9M26 34v9",
        "M16 27h3M29 27h3",
    ],
    [
        "#fff2c2",
        "M9 18h30v14a11 11 0 0 1-11 11h-8A11 11 0 0 1 9 32zM11 18L9 5l8 6 7-8 7 8 8-6-2 13z",
        "M14 27q3 4 7 0M27 27q4 4 7 0M20 36q4 2 8 0M5 26v6M43 26v6",
        "",
    ],
];

pub fn portrait(level: u8) -> Html {
    let [colour, head, lines, eyes] = ROBOTS[usize::from(level - 1)];
    html! {
        <svg class="portrait" viewBox="0 0 48 48" aria-hidden="true">
            <path d={head} fill={colour} />
            <path d={lines} />
            <path d={eyes} stroke-width="5" />
        </svg>
    }
}
