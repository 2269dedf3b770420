//! Six puzzles of one grade on a page, and their answers on another.

use model::classroom::Classroom;
use model::scene::Scene;
use siege_sow_puzzles::Puzzle;
use siege_sow_rules::Variant;
use ui::browser::settings::CLASSROOM;
use ui::prelude::*;
use ui::widgets::choice_row;
use ui::words;

use super::{SheetProps, diagram, order};
use crate::parts::puzzle_words;
use crate::services::puzzles::use_collections;

const PUZZLES_A_SHEET: usize = 6;

/// A puzzle, with the number that it has on the screen.
type Numbered<'a> = (usize, &'a Puzzle);

fn question((number, puzzle): Numbered) -> Html {
    let (goal, terms) = puzzle_words::goal(puzzle);
    let role = words::role(puzzle.variant(), puzzle.solver());
    html! {
        <div>
            {diagram(Scene { names: true, shows_direction: true, ..Scene::picture(&puzzle.after(0)) }, goal.clone())}
            <h3><i>{number}</i>{goal}</h3>
            <p><b>{t!("puzzle-you-play", role = role)}{". "}</b>{terms}</p>
            <p class="blank">{t!("print-first-move")}</p>
        </div>
    }
}

fn answer((number, puzzle): Numbered) -> Html {
    let first = puzzle.line().first().copied();
    let scene = Scene { hint: first, names: true, ..Scene::open(&puzzle.after(0)) };
    html! {
        <div>
            {diagram(scene, puzzle_words::goal(puzzle).0)}
            <h3><i>{number}</i>{first.map(words::notation)}</h3>
            <p>{puzzle_words::last_move(&puzzle.after(1))}</p>
            if puzzle.line().len() > 1 {
                <p>{t!("puzzle-line", line = puzzle_words::notation(puzzle))}</p>
            }
        </div>
    }
}

fn paper(variant: Variant, title: String, corner: Html, panels: Html) -> Html {
    html! {
        <section class={classes!("paper", "handout", "worksheet", format!("for-{variant}"))}>
            <header><h2>{title}</h2>{corner}</header>
            if variant == Variant::Ringo {
                <p>{t!("print-traditional")}</p>
            }
            <div class="panels">{panels}</div>
        </section>
    }
}

#[component]
pub fn Worksheet(&SheetProps { variant }: &SheetProps) -> Html {
    let collections = match use_collections(vec![variant]) {
        Ok(collections) => collections,
        Err(instead) => return instead,
    };
    let numbered: Vec<Numbered> = (1..).zip(&collections[0].puzzles).collect();
    let grades: Vec<_> = numbered.chunk_by(|a, b| a.1.grade == b.1.grade).collect();
    let now = CLASSROOM.get();
    let grade = now.grade.min(grades.len() - 1);
    let sets: Vec<_> = grades[grade].chunks(PUZZLES_A_SHEET).collect();
    let set = now.sheet.min(sets.len() - 1);

    let choose = |grade, sheet| super::choose(Classroom { grade, sheet, ..now });
    let grade_name = |grade: usize| t!("puzzle-grade", grade = grades[grade][0].1.grade);
    let grade_choices = (0..grades.len()).map(|grade| (grade_name(grade), choose(grade, 0)));
    let set_choices = (0..sets.len()).map(|set| ((set + 1).to_string(), choose(grade, set)));
    let choices = html! {
        <>
            {choice_row(t!("print-grade"), Some(grade), grade_choices.collect())}
            {choice_row(t!("print-set"), Some(set), set_choices.collect())}
        </>
    };
    let title = format!("{} · {} {}", words::variant(variant), grade_name(grade), set + 1);
    let name = html! { <p class="blank">{t!("print-name")}</p> };
    let answers = html! { <p><b>{t!("print-answers")}</b></p> };
    html! {
        <>
            {order(choices, t!("print-puzzles-note"))}
            <div class="papers">
                {paper(variant, title.clone(), name, sets[set].iter().copied().map(question).collect())}
                {paper(variant, title, answers, sets[set].iter().copied().map(answer).collect())}
            </div>
        </>
    }
}
