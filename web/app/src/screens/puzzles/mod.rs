//! Puzzles: a game's page, one puzzle or ending, and the same in another site's frame.

mod attempt;
mod commentary;
mod embedded;
mod lists;
mod panel;
mod playout;
mod solving;
#[cfg(test)]
mod tests;

use model::route::{PuzzleRoute, Route};
use siege_sow_rules::Variant;
use ui::browser::daily;
use ui::prelude::*;
use ui::widgets::{Shared, page};
use ui::words;

use crate::services::puzzles::collection::{Collection, Series};
use crate::services::puzzles::level::Chooser;
use crate::services::puzzles::{of_the_day, use_framed_collections};

#[derive(PartialEq, Properties)]
pub struct PuzzlesProps {
    pub route: PuzzleRoute,
}

#[component]
pub fn PuzzlesScreen(PuzzlesProps { route }: &PuzzlesProps) -> Html {
    // Kept, so that neither midnight nor a new mark takes a puzzle away from whoever is solving it.
    let (opened_on, opened) = (*use_memo((), |()| daily::today()), use_mut_ref(|| None));
    let day = if *route == PuzzleRoute::Today { opened_on } else { daily::today() };
    let daily_game = of_the_day::use_game_of(route.variant().is_none().then_some(day));
    let is_embedded = matches!(route, PuzzleRoute::Embedded(..));
    let frame = if is_embedded { embedded::message } else { message };
    let collection =
        match use_framed_collections(route.variant().or(daily_game).map(|it| vec![it]), frame) {
            Ok(mut collections) => collections.remove(0),
            Err(instead) => return instead,
        };
    let place = opened.borrow().or_else(|| place(route, &collection, day));
    opened.replace(place);
    match (place, route) {
        (Some((series, index)), PuzzleRoute::Embedded(..)) => {
            html! { <embedded::Embedded collection={Shared(collection)} {series} {index} /> }
        }
        (Some((series, index)), _) => {
            html! { <solving::Solving collection={Shared(collection)} {series} {index} /> }
        }
        (None, PuzzleRoute::Embedded(_, id)) => frame(t!("puzzle-unknown"), unknown_id(id)),
        (None, PuzzleRoute::One(variant, id) | PuzzleRoute::Theme(variant, _, Some(id))) => {
            unknown(*variant, id)
        }
        (None, _) => {
            let offered = daily_game.or(daily::offered(day).map(|(variant, _)| variant));
            let is_its_day = offered == Some(collection.variant);
            lists::of_game(&collection, is_its_day.then(|| of_the_day::offer(&collection, day)))
        }
    }
}

/// The problem that an address opens, if it opens one.
fn place(route: &PuzzleRoute, collection: &Collection, day: u32) -> Option<(Series, usize)> {
    match route {
        PuzzleRoute::Overview | PuzzleRoute::Game(_) => None,
        PuzzleRoute::Today => Some((Series::Numbered, of_the_day::offer(collection, day))),
        PuzzleRoute::One(_, id) | PuzzleRoute::Embedded(_, id) => collection.find(id),
        PuzzleRoute::Theme(_, name, None) => {
            let series = Series::named(name)?;
            Some((series, Chooser::new(collection, series).first()?))
        }
        PuzzleRoute::Theme(_, name, Some(id)) => {
            let within = Series::named(name).and_then(|it| Some((it, collection.find_in(it, id)?)));
            within.or_else(|| collection.find(id))
        }
    }
}

fn message(title: String, content: Html) -> Html {
    page("message", title, content)
}

fn unknown_id(id: &str) -> Html {
    html! { <p>{t!("puzzle-unknown-id", id = words::excerpt(id))}</p> }
}

fn unknown(variant: Variant, id: &str) -> Html {
    let content = html! {
        <>
            {unknown_id(id)}
            <a class="button primary" href={Route::Puzzles(PuzzleRoute::Game(variant)).to_string()}>{t!("puzzle-see-all")}</a>
        </>
    };
    message(t!("puzzle-unknown"), content)
}
