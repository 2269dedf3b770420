//! The solver against searches that know nothing of claims, and its parts on their own.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use siege_sow_rules::pits::{NORTH, Position, PositionBuilder, SEEDS, SOUTH};
use siege_sow_rules::{Ending, Game, Move, Rules, Ruleset, Sowing};

use super::cache::{Cache, KEY_BITS};
use super::claims::{Claim, Claims};
use super::numbering::{NUMBER_BITS, Numbering, positions_below, rows};
use super::rules::SolverRules;
use super::tables::{self, Tables};
use super::{MoveSolver, Solution, Solver};
use crate::games::Searchable;

/// Keeps the tables at their smallest, so that the search does the work.
const NO_MEMORY: u64 = 0;
const MEMORY: u64 = 1 << 26;

fn all_rules() -> [Sowing; 4] {
    ["", ",must-split", ",play-out", ",must-split,play-out"].map(|options| {
        let Ok(Ruleset::Sowing(rules)) = format!("sowing{options}").parse() else { panic!() };
        rules
    })
}

fn all_positions(seeds: u8) -> Vec<Position> {
    let mut positions = Vec::new();
    for (own, others) in (0..=seeds).map(|own| (rows(own), rows(seeds - own))) {
        for own in &own {
            positions.extend(others.iter().map(|others| tables::position([own, others], seeds)));
        }
    }
    positions
}

fn random_game(rules: Sowing, seeds: u8, rng: &mut Rng) -> Game {
    let mut builder = PositionBuilder::empty();
    (0..seeds).for_each(|_| builder.pits[rng.usize(..12)] += 1);
    let stored = u16::from(SEEDS - seeds);
    builder.stores = [stored / 2, stored - stored / 2];
    builder.side_to_move = if rng.bool() { SOUTH } else { NORTH };
    Game::from_position(Ruleset::Sowing(rules), &builder.build().unwrap().to_string()).unwrap()
}

fn position_of(game: &Game) -> Position {
    game.position().try_into().unwrap()
}

fn solve(rules: SolverRules, game: &Game, memory: u64) -> Solution {
    let mut solver = Solver::with_rules(rules, game, memory).unwrap();
    assert!(solver.advance(u64::MAX));
    solver.solution()
}

fn listed_margin(tables: &Tables, position: &Position) -> i32 {
    Sowing::material(position) + tables.get(tables.numbering.number(position)).unwrap().margin()
}

/// Minimax over every line, to the limit on quiet moves. It leaves out repetition, which changes
/// nothing under a limit below 24: a position takes at least twelve moves to come back.
struct Minimax {
    rules: SolverRules,
    margins: HashMap<(u128, u8), i32>,
}

impl Minimax {
    fn new(rules: SolverRules) -> Minimax {
        Minimax { rules, margins: HashMap::new() }
    }

    fn margin(&mut self, position: &Position, plies_left: u8) -> i32 {
        let stopped = || (plies_left == 0).then(|| Sowing::stopped(position, Ending::QuietLimit));
        if let Some(outcome) = self.rules.sowing.outcome(position).or_else(stopped) {
            return Sowing::worth(outcome, position.side_to_move());
        }
        // The stores only add to the margin, so they stay out of the key.
        let (key, lead) =
            ((position.packed() & !(0xffff << 96), plies_left), Sowing::material(position));
        if let Some(margin) = self.margins.get(&key) {
            return lead + margin;
        }
        let moves = self.rules.sowing.moves(position);
        let margin =
            moves.iter().map(|&mv| self.after(position, plies_left, mv.into())).max().unwrap();
        self.margins.insert(key, margin - lead);
        margin
    }

    fn after(&mut self, position: &Position, plies_left: u8, mv: Move) -> i32 {
        let next = self.rules.sowing.play_unchecked(position, mv.try_into().unwrap());
        let plies_left =
            if Sowing::is_progress(position, &next) { self.rules.limit } else { plies_left - 1 };
        -self.margin(&next, plies_left)
    }
}

/// Whether the side to move can end with `margin` or more, by trying every line of the real game.
/// `hints` only says which move to try first.
fn secures(game: &mut Game, margin: i32, hints: &Tables) -> bool {
    let position = position_of(game);
    if let Some(outcome) = game.outcome() {
        return Sowing::worth(outcome, position.side_to_move()) >= margin;
    }
    let lacking = margin - Sowing::material(&position);
    if lacking.abs() > position.in_play().into() {
        return lacking < 0;
    }
    let mut moves = game.legal_moves();
    moves.sort_by_cached_key(|&mv| {
        let next = Sowing::default().play_unchecked(&position, mv.try_into().unwrap());
        let after = hints.get(hints.numbering.number(&next)).unwrap();
        let claim = after.before(position.in_play() - next.in_play()).mover;
        (Reverse(claim.seeds), claim.plies)
    });
    moves.into_iter().any(|mv| secures_by(game, mv, margin, hints))
}

fn secures_by(game: &mut Game, mv: Move, margin: i32, hints: &Tables) -> bool {
    game.play(mv).unwrap();
    let is_denied = secures(game, 1 - margin, hints);
    game.delete_last_move();
    !is_denied
}

fn assert_holds(solution: &Solution, game: &mut Game, hints: &Tables) {
    let (lower, upper) = solution.margins.clone().into_inner();
    let story = format!("{} {:?}: {solution:?}", game.start(), game.moves().collect::<Vec<_>>());
    assert!(secures_by(game, solution.best.unwrap(), lower, hints), "{story}");
    assert!(!secures(game, upper + 1, hints), "{story}");
}

/// Each move's bounds are true of the real game, and its line can be played there.
fn assert_lines_hold(game: &mut Game, hints: &Tables) {
    let mut solver = MoveSolver::new(MEMORY);
    assert!(solver.start(game) && solver.solve_all(u64::MAX));
    for line in solver.lines() {
        let (mv, mut played) = (line.moves[0], game.clone());
        assert!(secures_by(game, mv, *line.margins.start(), hints), "{line:?}");
        assert!(!secures_by(game, mv, line.margins.end() + 1, hints), "{line:?}");
        assert!(line.moves.iter().all(|&mv| played.play(mv).is_ok()), "{line:?}");
    }
}

#[test]
fn values_and_best_moves_are_those_of_the_real_game() {
    let mut rng = Rng::with_seed(1);
    for rules in all_rules().map(SolverRules::new) {
        let hints = Tables::new(rules, 6);
        for round in 0..40 {
            let mut game = random_game(rules.sowing, rng.u8(3..=5), &mut rng);
            let solution = solve(rules, &game, [NO_MEMORY, MEMORY][round % 2]);
            assert!(solution.margin().is_some(), "{}", game.position());
            assert_holds(&solution, &mut game, &hints);
        }
    }
}

/// Plays moves that neither capture nor end the game until `is_far_enough`, if any line gets there.
fn wander(
    game: &mut Game,
    rng: &mut Rng,
    tries: &mut u32,
    is_far_enough: &impl Fn(&Game) -> bool,
) -> bool {
    let (seeds, mut moves) = (position_of(game).in_play(), game.legal_moves());
    rng.shuffle(&mut moves);
    is_far_enough(game)
        || moves.into_iter().any(|mv| {
            game.play(mv).unwrap();
            *tries = tries.saturating_sub(1);
            let goes_on = game.outcome().is_none() && position_of(game).in_play() == seeds;
            let has_arrived = goes_on && *tries > 0 && wander(game, rng, tries, is_far_enough);
            if !has_arrived {
                game.delete_last_move();
            }
            has_arrived
        })
}

/// Solves games with a long past, and counts those whose past changes the bounds, and the value.
fn changed_by_past(seed: u64, is_far_enough: impl Fn(&Game) -> bool) -> [u32; 2] {
    let (mut rng, mut changes) = (Rng::with_seed(seed), [0, 0]);
    for rules in all_rules().map(SolverRules::new) {
        let hints = Tables::new(rules, 5);
        for _ in 0..60 {
            let mut game = random_game(rules.sowing, rng.u8(3..=4), &mut rng);
            if wander(&mut game, &mut rng, &mut 2_000, &is_far_enough) {
                let solution = solve(rules, &game, MEMORY);
                assert_holds(&solution, &mut game, &hints);
                assert_lines_hold(&mut game, &hints);
                let fresh = listed_margin(&hints, &position_of(&game));
                changes[0] += u32::from(solution.margin() != Some(fresh));
                changes[1] += u32::from(!solution.margins.contains(&fresh));
            }
        }
    }
    changes
}

#[test]
fn positions_that_have_stood_twice_end_the_game() {
    let repeated = |game: &Game| game.ply() + 1 - game.positions().collect::<HashSet<_>>().len();
    let [_, changed_values] = changed_by_past(2, |game| repeated(game) >= 20);
    assert!(changed_values > 0);
}

#[test]
fn quiet_moves_already_played_count_towards_the_limit() {
    let [changed_bounds, _] = changed_by_past(3, |game| game.ply() == 97);
    assert!(changed_bounds > 0);
}

#[test]
fn the_tables_are_exact_under_the_real_limit_and_true_under_a_low_one() {
    for (rules, limit) in all_rules().into_iter().flat_map(|rules| [(rules, 100), (rules, 9)]) {
        let rules = SolverRules { sowing: rules, limit };
        let (tables, mut minimax) = (Tables::new(rules, 6), Minimax::new(rules));
        let mut open = 0;
        for position in (0..6).flat_map(all_positions) {
            let claims = tables.get(tables.numbering.number(&position)).unwrap();
            // A claim must hold with no more room than it names.
            let mut future =
                |plies_left| minimax.margin(&position, plies_left) - Sowing::material(&position);
            let sure = |claim: Claim| 2 * i32::from(claim.seeds) - i32::from(position.in_play());
            assert!(
                future(claims.mover.plies).min(future(limit)) >= sure(claims.mover),
                "{position}"
            );
            assert!(
                future(claims.other.plies).max(future(limit)) <= -sure(claims.other),
                "{position}"
            );
            open += u32::from(!claims.are_exact(&position));
        }
        assert_eq!(open == 0, limit == 100);
    }
}

#[test]
fn under_a_low_limit_the_search_gives_true_bounds() {
    let (mut rng, mut open, mut exact) = (Rng::with_seed(4), 0, 0);
    for (rules, limit) in all_rules().into_iter().zip([6, 9, 12, 15]) {
        let rules = SolverRules { sowing: rules, limit };
        let mut minimax = Minimax::new(rules);
        for round in 0..40 {
            let game = random_game(rules.sowing, rng.u8(5..=8), &mut rng);
            let solution = solve(rules, &game, [NO_MEMORY, MEMORY][round % 2]);
            let position = position_of(&game);
            assert!(solution.margins.contains(&minimax.margin(&position, limit)), "{position}");
            let by_best = minimax.after(&position, limit, solution.best.unwrap());
            assert!(solution.margins.contains(&by_best), "{position}");
            *if solution.margin().is_some() { &mut exact } else { &mut open } += 1;
        }
    }
    assert!(open > 0 && exact > 0, "{open} open, {exact} exact");
}

#[test]
fn the_search_agrees_with_larger_tables() {
    let mut rng = Rng::with_seed(5);
    for rules in all_rules().map(SolverRules::new) {
        let tables = Tables::new(rules, 10);
        for _ in 0..25 {
            let game = random_game(rules.sowing, 9, &mut rng);
            let position = position_of(&game);
            let margin = solve(rules, &game, NO_MEMORY).margin();
            assert_eq!(margin, Some(listed_margin(&tables, &position)), "{position}");
        }
    }
}

#[test]
fn positions_are_numbered_without_gaps_or_twins() {
    let numbering = Numbering::new();
    let mut numbers: Vec<_> =
        (0..8).flat_map(all_positions).map(|position| numbering.number(&position)).collect();
    numbers.sort_unstable();
    assert!(numbers.into_iter().eq(0..positions_below(8)));

    let last = numbering.number(&tables::position([&[SEEDS, 0, 0, 0, 0, 0], &[0; 6]], SEEDS));
    assert_eq!(last + 1, positions_below(SEEDS + 1));
    assert!(last < 1 << NUMBER_BITS);
}

#[test]
fn the_cache_keeps_keys_apart_when_it_overflows_and_when_it_grows() {
    let claims_of = |index: usize| {
        let [a, b, c, _] = (index as u32).to_le_bytes();
        Claims { mover: Claim { seeds: a, plies: b }, other: Claim { seeds: c + 1, plies: 0 } }
    };
    let (cache, mut rng) = (Cache::new(), Rng::with_seed(6));
    // Each key has a twin for each of its bits, which differs in that bit alone.
    let keys: HashSet<u64> = std::iter::repeat_with(|| rng.u64(..1 << KEY_BITS))
        .take(cache.capacity() as usize / 20)
        .flat_map(|key| (0..=KEY_BITS).map(move |bit| key ^ (1 << bit >> 1)))
        .collect();
    for (index, &key) in keys.iter().enumerate() {
        cache.add(key, claims_of(index), u8::MAX, 1);
    }
    let kept = |cache: &Cache| {
        let found = keys.iter().map(|&key| cache.get(key)).enumerate();
        let found = found.filter(|&(_, claims)| claims != Claims::NOTHING);
        found.inspect(|&(index, claims)| assert_eq!(claims, claims_of(index))).count() as u64
    };
    let before = kept(&cache);
    assert!(before > cache.capacity() * 9 / 10);
    assert_eq!(kept(&cache.doubled().doubled()), before);
}
