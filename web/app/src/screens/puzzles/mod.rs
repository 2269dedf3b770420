//! Puzzles: `#/puzzles`, `#/puzzles/today`, `#/puzzles/GAME` and `#/puzzles/GAME/ID`.

mod attempt;
mod commentary;
mod lists;
mod solving;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use model::route::{PuzzleRoute, Route};
use siege_sow_rules::Variant;
use ui::browser::daily;
use ui::damaged::not_found;
use ui::prelude::*;
use ui::widgets::{Shared, page};
use ui::words;

use crate::services::puzzles::collection::{Collection, game_of_the_day};
use crate::services::puzzles::use_collections;

#[derive(PartialEq, Properties)]
pub struct PuzzlesProps {
    pub route: PuzzleRoute,
}

#[component]
pub fn PuzzlesScreen(PuzzlesProps { route }: &PuzzlesProps) -> Html {
    // Read once, so that midnight does not take a puzzle away from whoever is solving it.
    let day = *use_memo((), |()| daily::today());
    let collections = use_collections(match *route {
        PuzzleRoute::Overview => Variant::ALL.into(),
        PuzzleRoute::Today => vec![game_of_the_day(day)],
        PuzzleRoute::Game(variant) | PuzzleRoute::One(variant, _) => vec![variant],
    });
    let collections = match collections {
        Ok(collections) => collections,
        Err(instead) => return instead,
    };
    let solving = |collection: &Rc<Collection>, index| {
        html! { <solving::Solving collection={Shared(collection.clone())} {index} /> }
    };
    let first = &collections[0];
    match route {
        PuzzleRoute::Overview => lists::overview(&collections),
        PuzzleRoute::Today => {
            first.of_the_day(day).map_or_else(not_found, |index| solving(first, index))
        }
        PuzzleRoute::Game(_) => lists::of_game(first),
        PuzzleRoute::One(variant, id) => {
            first.find(id).map_or_else(|| unknown(*variant, id), |index| solving(first, index))
        }
    }
}

fn unknown(variant: Variant, id: &str) -> Html {
    let content = html! {
        <>
            <p>{t!("puzzle-unknown-id", id = words::excerpt(id))}</p>
            <a class="button primary" href={Route::Puzzles(PuzzleRoute::Game(variant)).to_string()}>{t!("puzzle-see-all")}</a>
        </>
    };
    page("message", t!("puzzle-unknown"), content)
}
