//! Choosing a puzzle: the day's, the next of a grade, or any of a game's.

use std::rc::Rc;

use model::route::{PuzzleRoute, Route};
use model::scene::Scene;
use siege_sow_puzzles::Puzzle;
use siege_sow_rules::Variant;
use ui::board::Board;
use ui::browser::daily;
use ui::prelude::*;
use ui::widgets::{Icon, page};
use ui::words;

use super::commentary;
use crate::services::puzzles::collection::{Collection, of_the_day, route};
use crate::services::puzzles::progress::{Mark, is_solved, mark_of};

fn tabs(shown: Option<Variant>) -> Html {
    let tab = |variant: Option<Variant>| {
        let (route, name) = match variant {
            Some(variant) => (PuzzleRoute::Game(variant), words::variant(variant)),
            None => (PuzzleRoute::Overview, t!("puzzle-today")),
        };
        html! { <a href={Route::Puzzles(route).to_string()} aria-current={(variant == shown).then_some("page")}>{name}</a> }
    };
    html! { <nav class="tabs">{tab(None)}{ for Variant::ALL.map(Some).map(tab) }</nav> }
}

fn daily_card(puzzle: &Puzzle) -> Html {
    let (days, is_solved) = daily::streak();
    let game = words::variant(puzzle.variant());
    html! {
        <a class="daily" href={route(puzzle).to_string()}>
            <div class="picture" aria-hidden="true">
                <Board scene={Rc::new(Scene::picture(&puzzle.after(0)))} label="" />
            </div>
            <div>
                <h2>{t!("puzzle-daily")}</h2>
                <strong>{commentary::goal(puzzle).0}</strong>
                <p>{game}<mark>{t!("puzzle-grade", grade = puzzle.grade)}</mark></p>
                <span class="button primary">
                    {t!(if is_solved { "puzzle-daily-done" } else { "puzzle-daily-open" })}
                </span>
                if days > 0 {
                    <span class="streak">{t!("puzzle-streak", days = days)}</span>
                }
            </div>
        </a>
    }
}

/// A grade's name, and how much of it is solved.
fn standing(grade: &[Puzzle]) -> Html {
    let (solved, total) = (grade.iter().filter(|puzzle| is_solved(puzzle)).count(), grade.len());
    html! {
        <>
            <b>{t!("puzzle-grade", grade = grade[0].grade)}</b>{" "}
            <small>{t!("puzzle-progress", solved = solved, total = total)}</small>
            <span class="meter" style={format!("--share:{}%", 100 * solved / total)} />
        </>
    }
}

fn card(collection: &Rc<Collection>) -> Html {
    let name = words::variant(collection.variant);
    let row = |grade: &[Puzzle]| {
        let next = grade.iter().find(|puzzle| !is_solved(puzzle)).unwrap_or(&grade[0]);
        html! { <li><a class="grade" href={route(next).to_string()}>{standing(grade)}{Icon::Next.html()}</a></li> }
    };
    html! {
        <section aria-label={name.clone()}>
            <header>
                <h2>{name}</h2>
                <a href={Route::Puzzles(PuzzleRoute::Game(collection.variant)).to_string()}>{t!("puzzle-see-all")}</a>
            </header>
            <ul>{ for collection.grades().map(row) }</ul>
        </section>
    }
}

pub fn overview(collections: &[Rc<Collection>]) -> Html {
    let content = html! {
        <>
            {tabs(None)}
            {of_the_day(collections, daily::today()).map(daily_card).unwrap_or_default()}
            <div class="shelves">{ for collections.iter().map(card) }</div>
        </>
    };
    page("puzzles", t!("puzzle-title"), content)
}

fn tile(puzzle: &Puzzle, number: usize) -> Html {
    let mark = mark_of(puzzle).map_or("new", Mark::name);
    let label = t!("puzzle-tile", number = number, mark = mark);
    html! {
        <li><a class={classes!("tile", mark)} href={route(puzzle).to_string()} aria-label={label} title={commentary::goal(puzzle).0}>{number}</a></li>
    }
}

pub fn of_game(collection: &Collection) -> Html {
    let mut numbers = 1..;
    let section = |grade: &[Puzzle]| {
        let tiles: Html = grade.iter().zip(&mut numbers).map(|(each, at)| tile(each, at)).collect();
        html! { <section><h2 class="grade">{standing(grade)}</h2><ul class="tiles">{tiles}</ul></section> }
    };
    let sections: Html = collection.grades().map(section).collect();
    let key = |mark: Mark| {
        html! { <li><i class={classes!("tile", mark.name())} />{t!("puzzle-mark", mark = mark.name())}</li> }
    };
    let content = html! {
        <>
            {tabs(Some(collection.variant))}
            {sections}
            <ul class="legend" aria-hidden="true">{ for Mark::ALL.map(key) }</ul>
        </>
    };
    page("puzzles", t!("puzzle-title"), content)
}
