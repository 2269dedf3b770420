use siege_sow_engine::solver::{Solution, Solver};
use siege_sow_rules::pits::Position;
use siege_sow_rules::{EarlyEnd, Game};

use crate::{game_at, ruleset};

const MEMORY: u64 = 1 << 30;
/// Fuller boards take too long for every run of the tests.
const QUICK_SEEDS: u8 = 35;

pub fn solve(game: &Game) -> Solution {
    let mut solver = Solver::new(game, MEMORY).unwrap();
    assert!(solver.advance(u64::MAX));
    solver.solution()
}

/// Positions of the plain game with their margins, from another solver.
pub fn vectors() -> impl Iterator<Item = (Game, i32)> {
    include_str!("../vectors/sowing-values.tsv").lines().skip(1).map(|line| {
        let (position, margin) = line.split_once('\t').unwrap();
        (game_at("sowing", position), margin.parse().unwrap())
    })
}

pub fn is_quick((game, _): &(Game, i32)) -> bool {
    Position::try_from(game.position()).unwrap().in_play() <= QUICK_SEEDS
}

fn assert_solved((mut game, margin): (Game, i32)) {
    let solution = solve(&game);
    assert_eq!(solution.margin(), Some(margin), "{}", game.start());
    game.play(solution.best.unwrap()).unwrap();
    assert_eq!(solve(&game).margin(), Some(-margin), "{}", game.start());
}

#[test]
fn margins_match_the_vectors_and_the_best_move_keeps_them() {
    assert!(vectors().filter(is_quick).map(assert_solved).count() > 40);
}

#[test]
#[ignore = "takes minutes"]
fn margins_match_the_vectors_on_full_boards() {
    vectors().filter(|vector| !is_quick(vector)).for_each(assert_solved);
}

#[test]
fn best_play_by_both_sides_ends_at_the_margin() {
    for (mut game, margin) in vectors().filter(is_quick).step_by(5) {
        let side = game.position().side_to_move();
        while let Some(mv) = solve(&game).best {
            game.play(mv).unwrap();
        }
        let scores = game.outcome().unwrap().scores().unwrap().map(i32::from);
        assert_eq!(scores[side.index()] - scores[side.other().index()], margin, "{}", game.start());
    }
}

#[test]
fn work_in_slices_only_ever_narrows_the_bounds() {
    let game = game_at("sowing", "1-8-0-0-0-8-0-1-9-1-7-0-2-11-N");
    let mut solver = Solver::new(&game, MEMORY).unwrap();
    let (mut bounds, mut slices) = (solver.solution().margins, 0);
    assert_eq!(bounds, 9 - 35..=9 + 35);
    while !solver.advance(20) {
        let Solution { margins, progress, .. } = solver.solution();
        assert!(bounds.contains(margins.start()) && bounds.contains(margins.end()));
        assert!(margins.contains(&12) && (0.0..=1.0).contains(&progress));
        (bounds, slices) = (margins, slices + 1);
    }
    assert!(slices > 10);
    assert_eq!(solver.solution().margin(), Some(12));
}

#[test]
fn a_finished_game_has_its_margin_and_no_move() {
    let mut agreed = game_at("sowing", "3-0-0-0-0-0-0-0-0-0-0-1-20-24-N");
    agreed.end_early(EarlyEnd::Agreement).unwrap();
    let last_seeds = game_at("sowing", "1-1-0-0-0-0-0-0-0-0-0-0-20-26-S");
    for (game, margin) in [(agreed, 2), (last_seeds, -4)] {
        let solution = solve(&game);
        assert_eq!((solution.margin(), solution.best), (Some(margin), None));
    }
}

#[test]
fn only_the_sowing_game_has_a_solver() {
    for rules in ["ringo", "oware"] {
        assert!(Solver::new(&Game::new(ruleset(rules)), MEMORY).is_none());
    }
}
