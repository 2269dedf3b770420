//! One game's puzzles as text, a line each: id, grade, position, goal and moves.

use siege_sow_rules::{Game, Ruleset, Variant};
use thiserror::Error;

use crate::{GRADES, Goal, Puzzle};

/// The first line of a file that is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {cause}")]
pub struct FileError {
    line: usize,
    cause: String,
}

/// Reads a file, and checks that each line can be played. It does not prove the puzzles.
pub fn read(variant: Variant, text: &str) -> Result<Vec<Puzzle>, FileError> {
    let lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty());
    lines
        .map(|(line, text)| read_line(variant, text).map_err(|cause| FileError { line, cause }))
        .collect()
}

fn read_line(variant: Variant, text: &str) -> Result<Puzzle, String> {
    let fields: Vec<_> = text.split_whitespace().collect();
    let [id, grade, position, goal, ref moves @ ..] = fields[..] else {
        return Err("expected an id, a grade, a position, a goal and moves".into());
    };
    let grade = (grade.parse().ok().filter(|grade| (1..=GRADES).contains(grade)))
        .ok_or_else(|| format!("the grade {grade:?} is not from 1 to {GRADES}"))?;
    let goal = Goal::parse(goal).ok_or_else(|| format!("{goal:?} is not a goal"))?;
    let mut solved = Game::from_position(Ruleset::new(variant), position)
        .map_err(|error| format!("invalid position: {error}"))?;
    for mv in moves {
        solved.play_text(mv).map_err(|error| format!("{mv:?} is refused: {error}"))?;
    }
    let puzzle = Puzzle { grade, goal, solved };
    if moves.len().div_ceil(2) != goal.turns() {
        Err(format!("the number of moves does not fit {goal}"))
    } else if puzzle.id() != id {
        Err(format!("the id should be {}", puzzle.id()))
    } else {
        Ok(puzzle)
    }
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
