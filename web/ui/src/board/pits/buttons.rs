//! What can be clicked on the 2×6 board, and what a screen reader reads there.

use crate::prelude::*;
use model::picker::Input;
use siege_sow_rules::pits::Pit;
use siege_sow_rules::{Move, Side};

use super::PitsProps;
use super::drawing::origin;
use super::geometry::COUNT;
use crate::board::{flag, translate};
use crate::words;

impl PitsProps {
    pub(super) fn buttons(&self) -> Html {
        let geometry = self.drawing().geometry;
        let button = |pit: Pit| {
            let offer = self.offer(Input::Pit(pit));
            let label = words::pit(&self.name(pit), self.position.seeds(pit), offer);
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
                    <circle class="reach" r="30" transform={translate(geometry.beside(pit, COUNT))} />
                    <circle class="rim" r="57" transform={translate(geometry.pit(pit))} />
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
            html! { <circle class="reach" r="50" role="img" aria-label={label} {transform} /> }
        };
        html! { <g>{ for Pit::all().map(button) }{ for Side::BOTH.map(store) }</g> }
    }

    /// "Sow both" and "move one", on the outer side of their pit, where they hide no seed.
    pub(super) fn choices(&self) -> Option<Html> {
        let choices = &self.board.scene.choices;
        let geometry = self.drawing().geometry;
        let (x, y) = geometry.beside(origin(*choices.first()?)?, 156);
        let (class, (width, height)) = (if y < 0 { "above" } else { "below" }, geometry.size());
        let style = format!("--x:{}%;--y:{}%", 50 + 100 * x / width, 50 + 100 * y / height);
        let button = |&mv: &Move| {
            html! {
                <button type="button" data-move={mv.to_string()}>
                    {self.board.scene.offer(mv).map(words::pair_choice)}
                </button>
            }
        };
        Some(
            html! { <div class={classes!("pair", class)} {style}>{ for choices.iter().map(button) }</div> },
        )
    }
}
