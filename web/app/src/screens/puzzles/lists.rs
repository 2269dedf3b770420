//! A game's page of puzzles: the day's, the themes, and every puzzle by its number.

use std::rc::Rc;

use model::route::{PuzzleRoute, Route};
use model::scene::Scene;
use siege_sow_puzzles::Puzzle;
use ui::board::Board;
use ui::browser::daily;
use ui::prelude::*;
use ui::widgets::{game_tabs, page};

use crate::parts::puzzle_themes::{meter, theme_list};
use crate::parts::puzzle_words;
use crate::services::puzzles::collection::{Collection, route};
use crate::services::puzzles::progress::{Mark, is_solved, mark_of};

fn daily_card(puzzle: &Puzzle) -> Html {
    let (days, is_solved) = daily::streak();
    html! {
        <a class="daily" href={route(puzzle).to_string()}>
            <div class="picture" aria-hidden="true">
                <Board scene={Rc::new(Scene::picture(&puzzle.after(0)))} label="" />
            </div>
            <div>
                <h2>{t!("puzzle-daily")}</h2>
                <strong>{puzzle_words::goal(puzzle).0}</strong>
                <p><mark>{t!("puzzle-grade", grade = puzzle.grade)}</mark></p>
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
            {meter(solved, total)}
        </>
    }
}

fn tile(puzzle: &Puzzle, number: usize) -> Html {
    let mark = mark_of(puzzle).map_or("new", Mark::name);
    let label = t!("puzzle-tile", number = number, mark = mark);
    html! {
        <li><a class={classes!("tile", mark)} href={route(puzzle).to_string()} aria-label={label} title={puzzle_words::goal(puzzle).0}>{number}</a></li>
    }
}

/// `daily` is the index of the day's puzzle, if that is one of this game.
pub fn of_game(collection: &Collection, daily: Option<usize>) -> Html {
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
            {game_tabs(collection.variant, |variant| Route::Puzzles(PuzzleRoute::Game(variant)))}
            if let Some(index) = daily {
                {daily_card(&collection.puzzles[index])}
            }
            <section><h2>{t!("puzzle-practise")}</h2>{theme_list(collection)}</section>
            {sections}
            <ul class="legend" aria-hidden="true">{ for Mark::ALL.map(key) }</ul>
        </>
    };
    page("puzzles", t!("puzzle-title"), content)
}
