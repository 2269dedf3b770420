//! A game's themes, with how much of each is solved.

use model::route::Route;
use ui::prelude::*;

use super::puzzle_words;
use crate::services::puzzles::collection::{Collection, Series, theme_route};
use crate::services::puzzles::progress::{Mark, by_theme, marks};

pub fn meter(solved: usize, total: usize) -> Html {
    html! { <span class="meter" style={format!("--share:{}%", 100 * solved / total)} /> }
}

fn link(name: String, route: Route, solved: usize, total: usize) -> Html {
    html! {
        <li>
            <a href={route.to_string()}>
                <b>{name}</b>{" "}
                {meter(solved, total)}
                <small role="img" aria-label={t!("puzzle-progress", solved = solved, total = total)}>{format!("{solved}/{total}")}</small>
            </a>
        </li>
    }
}

/// A link for each theme, and one for the endings, to a puzzle at the player's level.
pub fn theme_list(collection: &Collection) -> Html {
    let (variant, endings) = (collection.variant, marks(collection, Series::Endings));
    let themes = by_theme(collection).into_iter().map(|it| {
        link(puzzle_words::theme(it.theme), theme_route(variant, it.theme), it.solved, it.total)
    });
    let won = endings.iter().filter(|&&mark| mark >= Some(Mark::Solved)).count();
    html! {
        <ul class="themes">
            { for themes }
            if !endings.is_empty() {
                {link(t!("puzzle-ending"), Series::Endings.route(variant, None), won, endings.len())}
            }
        </ul>
    }
}
