//! What can be clicked on the 2×6 board, and what a screen reader reads there.

use crate::prelude::*;
use model::picker::Input;
use siege_sow_rules::pits::Pit;
use siege_sow_rules::{Move, Side};

use super::PitsProps;
use super::drawing::{oblong, origin};
use super::geometry::Shape;
use crate::board::{flag, repetition_mark, translate};
use crate::words;

impl PitsProps {
    pub(super) fn buttons(&self) -> Html {
        let geometry = self.drawing().geometry;
        let button = |pit: Pit| {
            let offer = self.offer(Input::Pit(pit));
            let label =
                words::pit(&self.board.scene, &self.name(pit), self.position.seeds(pit), offer);
            let is_tab_stop = pit.owner() == self.position.side_to_move();
            html! {
                <g
                    class="pit"
                    role="button"
                    tabindex={if is_tab_stop { "0" } else { "-1" }}
                    aria-label={label}
                    data-cell={self.name(pit)}
                    data-movable={flag(offer.is_some())}
                >
                    <circle class="reach" r="30" transform={translate(geometry.count(pit))} />
                    {oblong("rim", geometry.pit(pit), geometry.pit_size())}
                </g>
            }
        };
        let store = |side: Side| {
            let label = t!(
                "store-label",
                side = words::side(self.board.scene.variant, side),
                seeds = self.position.store(side)
            );
            let transform = translate(geometry.store(side, 0));
            html! { <circle class="reach" r="36" role="img" aria-label={label} {transform} /> }
        };
        html! { <g>{ for Pit::all().map(button) }{ for Side::BOTH.map(store) }</g> }
    }

    /// Pictures of sowing a pair and of splitting it, at the edge of its pit. There they are clear
    /// of the finger, and of the pits that the seeds would reach.
    pub(super) fn choices(&self) -> Option<Html> {
        let (scene, geometry) = (&self.board.scene, self.drawing().geometry);
        let pit = origin(*scene.choices.first()?)?;
        let ((x, y), (width, height)) = (geometry.pit(pit), geometry.size());
        let is_above = geometry.is_far(pit.owner()) != (geometry.shape == Shape::Upright);
        let edge = y + geometry.pit_size().1 / if is_above { -2 } else { 2 };
        let style = format!("--x:{}%;top:{}%", 50 + 100 * x / width, 50 + 100 * edge / height);
        let button = |&mv: &Move| {
            let offer = scene.offer(mv)?;
            let label = words::pair_choice(offer);
            Some(html! {
                <button type="button" data-move={mv.to_string()} title={label.clone()} aria-label={label}>
                    <svg viewBox="-54 -54 108 108" aria-hidden="true">
                        {pair_picture(mv.is_split(), geometry.heading(pit.owner()))}
                        if offer.repeats {
                            {repetition_mark((34, -34))}
                        }
                    </svg>
                </button>
            })
        };
        Some(
            html! { <div class={classes!("pair", is_above.then_some("above"))} {style}>{ for scene.choices.iter().filter_map(button) }</div> },
        )
    }
}

/// The pair's pit and the next two as the move would leave them, with an arrow for each seed.
fn pair_picture(is_split: bool, heading: i32) -> Html {
    let (seeds, hops) = match is_split {
        true => ([-35, 0], "M-33 -8Q-18 -36 -2 -9M-13 -13L-2 -9 0 -21"),
        false => (
            [0, 35],
            "M-33 -8Q-18 -34 -2 -9M-13 -13L-2 -9 0 -21M-38 -8C-30 -52 24 -52 35 -9M25 -16L35 -9 41 -20",
        ),
    };
    let round =
        |class, radius, x: i32| html! { <circle {class} r={radius} cx={x.to_string()} cy="16" /> };
    html! {
        <g transform={format!("rotate({heading})")}>
            { for [-35, 0, 35].map(|x| round("bowl", "17", x)) }
            { for seeds.map(|x| round("sown", "10", x)) }
            <path d={hops} />
        </g>
    }
}
