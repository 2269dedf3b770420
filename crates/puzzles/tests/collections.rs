//! The puzzles that the page serves.

use std::collections::BTreeSet;

use siege_sow_puzzles::{Aim, Fate, GRADES, Goal, Puzzle, gain, read, write};
use siege_sow_rules::{Game, Move, Side, Variant};

fn text(variant: Variant) -> String {
    let path = format!("{}/../../web/puzzles/{variant}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

fn collection(variant: Variant) -> Vec<Puzzle> {
    read(variant, &text(variant)).unwrap()
}

fn all() -> impl Iterator<Item = Puzzle> {
    Variant::ALL.into_iter().flat_map(collection)
}

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).unwrap();
    game
}

/// The goal's definition, on `Game` alone: it shares no code with the search.
fn works(goal: Goal, game: &Game) -> bool {
    let solver = game.start().side_to_move();
    if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner()) {
        return winner == solver;
    }
    if game.outcome().is_some() || game.ply() == 2 * usize::from(goal.moves) {
        return match goal.aim {
            Aim::Win => false,
            Aim::Hold => true,
            Aim::Gain(count) => gain(game) >= count.into(),
        };
    }
    let mut results = game.legal_moves().into_iter().map(|mv| works(goal, &after(game, mv)));
    let is_solvers = game.position().side_to_move() == solver;
    if is_solvers { results.any(|works| works) } else { results.all(|works| works) }
}

#[test]
fn every_puzzle_has_one_solution_and_needs_all_its_moves() {
    for puzzle in all() {
        assert!(puzzle.is_proved(), "{}", puzzle.id());
        let composed = Puzzle::compose(&puzzle.after(0), puzzle.goal());
        assert_eq!(composed.map(|again| again.line()), Some(puzzle.line()), "{}", puzzle.id());
    }
}

#[test]
fn plain_minimax_agrees_on_the_last_two_turns() {
    for puzzle in all() {
        let goal = puzzle.goal();
        for (game, mv) in puzzle.turns().skip(usize::from(goal.moves).saturating_sub(2)) {
            let mut working = game.legal_moves();
            working.retain(|&mv| works(goal, &after(&game, mv)));
            assert_eq!(working, [mv], "{}", puzzle.id());
        }
    }
}

#[test]
fn every_wrong_move_is_refuted_by_moves_that_bear_it_out() {
    for puzzle in all() {
        let goal = puzzle.goal();
        for (game, right) in puzzle.turns().skip(usize::from(goal.moves).saturating_sub(2)) {
            for wrong in game.legal_moves().into_iter().filter(|&mv| mv != right) {
                let tried = after(&game, wrong);
                let refutation = goal.refute(&tried);
                let end = refutation.moves.iter().fold(tried, |game, &mv| after(&game, mv));
                let winner = end.outcome().map(|outcome| outcome.winner());
                let is_borne_out = match refutation.fate {
                    Fate::Lost => winner == Some(Some(puzzle.solver().other())),
                    Fate::Drawn => winner == Some(None),
                    Fate::TooSlow(left) => usize::from(goal.moves - left) * 2 == end.ply(),
                    Fate::Short(best) => u8::try_from(best).map_or(true, |best| {
                        let gaining = |count| works(Goal { aim: Aim::Gain(count), ..goal }, &end);
                        gaining(best) && !gaining(best + 1)
                    }),
                };
                assert!(is_borne_out && !works(goal, &end), "{} {wrong}", puzzle.id());
            }
        }
    }
}

#[test]
fn each_game_has_a_hundred_puzzles_and_no_two_are_alike() {
    for variant in Variant::ALL {
        let puzzles = collection(variant);
        assert!(puzzles.len() >= 100);
        assert_eq!(puzzles.iter().map(Puzzle::id).collect::<BTreeSet<_>>().len(), puzzles.len());
        for (index, puzzle) in puzzles.iter().enumerate() {
            let twin = puzzles[..index].iter().find(|other| other.resembles(puzzle));
            assert_eq!(twin.map(Puzzle::id), None, "{}", puzzle.id());
        }
        assert_eq!(write(&puzzles), text(variant));
    }
}

#[test]
fn grades_follow_the_measured_effort() {
    for puzzles in Variant::ALL.map(collection) {
        assert!(puzzles.iter().map(Puzzle::effort).is_sorted());
        let grades = puzzles.chunk_by(|a, b| a.grade == b.grade).map(|grade| grade[0].grade);
        assert!(grades.eq(1..=GRADES));
    }
}

#[test]
fn ringo_has_both_sides_in_every_grade() {
    for grade in collection(Variant::Ringo).chunk_by(|a, b| a.grade == b.grade) {
        for side in Side::BOTH {
            assert!(grade.iter().any(|puzzle| puzzle.solver() == side));
        }
    }
}
