//! One game's puzzles as text, a line each: id, grade, position, goal and moves. The line of an
//! ending stops after its position.

use siege_sow_rules::{Game, Ruleset, Variant};
use thiserror::Error;

use crate::{Endgame, GRADES, Goal, Puzzle};

/// The first line of a file that is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {cause}")]
pub struct FileError {
    line: usize,
    cause: String,
}

/// Reads a file, and checks that each line can be played. It does not prove the puzzles.
pub fn read(variant: Variant, text: &str) -> Result<Vec<Puzzle>, FileError> {
    read_lines(text, |fields| read_puzzle(variant, fields))
}

/// Reads a file of endings. It does not prove that they are won.
pub fn read_endgames(variant: Variant, text: &str) -> Result<Vec<Endgame>, FileError> {
    read_lines(text, |fields| {
        let [id, grade, position] = *fields else {
            return Err("expected an id, a grade and a position".into());
        };
        let endgame = Endgame { grade: read_grade(grade)?, start: read_start(variant, position)? };
        check_id(id, endgame.id()).map(|()| endgame)
    })
}

fn read_lines<T>(
    text: &str,
    read: impl Fn(&[&str]) -> Result<T, String>,
) -> Result<Vec<T>, FileError> {
    let lines = (1..).zip(text.lines().map(|text| Vec::from_iter(text.split_whitespace())));
    (lines.filter(|(_, fields)| !fields.is_empty()))
        .map(|(line, fields)| read(&fields).map_err(|cause| FileError { line, cause }))
        .collect()
}

fn read_grade(text: &str) -> Result<u8, String> {
    (text.parse().ok().filter(|grade| (1..=GRADES).contains(grade)))
        .ok_or_else(|| format!("the grade {text:?} is not from 1 to {GRADES}"))
}

fn read_start(variant: Variant, position: &str) -> Result<Game, String> {
    Game::from_position(Ruleset::new(variant), position)
        .map_err(|error| format!("invalid position: {error}"))
}

fn check_id(given: &str, right: String) -> Result<(), String> {
    if given == right { Ok(()) } else { Err(format!("the id should be {right}")) }
}

fn read_puzzle(variant: Variant, fields: &[&str]) -> Result<Puzzle, String> {
    let [id, grade, position, goal, ref moves @ ..] = *fields else {
        return Err("expected an id, a grade, a position, a goal and moves".into());
    };
    let grade = read_grade(grade)?;
    let goal = Goal::parse(goal).ok_or_else(|| format!("{goal:?} is not a goal"))?;
    let mut solved = read_start(variant, position)?;
    for mv in moves {
        solved.play_text(mv).map_err(|error| format!("{mv:?} is refused: {error}"))?;
    }
    if moves.len().div_ceil(2) != goal.turns() {
        return Err(format!("the number of moves does not fit {goal}"));
    }
    let puzzle = Puzzle { grade, goal, solved };
    check_id(id, puzzle.id()).map(|()| puzzle)
}

/// The text that [`read`] reads.
pub fn write(puzzles: &[Puzzle]) -> String {
    let line = |puzzle: &Puzzle| {
        let Puzzle { grade, goal, solved } = puzzle;
        let moves: Vec<_> = solved.moves().map(|mv| mv.to_string()).collect();
        format!("{} {grade} {} {goal} {}\n", puzzle.id(), solved.start(), moves.join(" "))
    };
    puzzles.iter().map(line).collect()
}

/// The text that [`read_endgames`] reads.
pub fn write_endgames(endgames: &[Endgame]) -> String {
    let line = |it: &Endgame| format!("{} {} {}\n", it.id(), it.grade, it.start.start());
    endgames.iter().map(line).collect()
}
