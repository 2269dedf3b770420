//! Ringo's low levels against players who do not search. `--nocapture` prints the tallies.

use fastrand::Rng;
use siege_sow_engine::Engine;
use siege_sow_rules::ringo::{self, ATTACKER};
use siege_sow_rules::{Game, Move, Side};

use crate::{level, ruleset};

const RULESETS: [&str; 2] = ["ringo,must-capture", "ringo"];
const GAMES: u64 = 200;

/// A name, and how much that player likes a move. They pick at random among their favourites.
type Novice = (&'static str, fn(&Game, ringo::Move) -> u8);

const RANDOM: Novice = ("random moves", |_, _| 0);

/// Wins or captures if it can. Otherwise it keeps the moved piece out of danger, and heads for
/// the goal: inward as the attacker, and ring 1 as the defender.
const CHILD: Novice = ("a child", |game, mv| {
    let (mover, mut after) = (game.position().side_to_move(), game.clone());
    after.play(mv.into()).unwrap();
    let takes_it = |reply: &Move| matches!(reply, Move::Ringo(it) if it.victim == Some(mv.to));
    let heads_for_goal =
        if mover == ATTACKER { mv.to.ring() < mv.from.ring() } else { mv.to.ring() == 1 };
    match after.outcome() {
        Some(outcome) => 5 * u8::from(outcome.winner() == Some(mover)),
        None if mv.victim.is_some() => 4,
        None if after.legal_moves().iter().any(takes_it) => 1,
        None => 2 + u8::from(heads_for_goal),
    }
});

/// Stays on its ring, and captures only when it has to.
const WANDERER: Novice = ("a wanderer", |_, mv| stays_on_its_ring(mv).into());

/// Takes what is offered, and otherwise moves one piece to and fro.
const SHUFFLER: Novice = ("a shuffler", |game, mv| {
    let own_last = game.moves().rev().nth(1).and_then(|last| ringo::Move::try_from(last).ok());
    match own_last {
        _ if mv.victim.is_some() => 3,
        Some(last) if (last.from, last.to) == (mv.to, mv.from) => 2,
        _ => stays_on_its_ring(mv).into(),
    }
});

pub fn stays_on_its_ring(mv: ringo::Move) -> bool {
    mv.victim.is_none() && mv.from.ring() == mv.to.ring()
}

/// The games that a level wins, draws and loses on `side`.
fn tally(rules: &str, number: u8, side: Side, (name, liking): Novice, games: u64) -> [u64; 3] {
    let (mut engine, mut tally) = (Engine::new(), [0; 3]);
    for seed in 0..games {
        let (mut game, mut rng) = (Game::new(ruleset(rules)), Rng::with_seed(seed));
        while game.outcome().is_none() {
            let mv = if game.position().side_to_move() == side {
                engine.search(&game, level(number).seed(seed)).best_move()
            } else {
                let mut moves = game.legal_moves();
                rng.shuffle(&mut moves);
                moves.into_iter().max_by_key(|&mv| liking(&game, mv.try_into().unwrap()))
            };
            game.play(mv.unwrap()).unwrap();
        }
        let winner = game.outcome().unwrap().winner();
        tally[winner.map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
    }
    println!("{rules}, level {number} as {side:?} against {name}: {tally:?}");
    tally
}

#[test]
fn on_either_side_level_1_beats_random_moves_and_loses_to_a_child() {
    for rules in RULESETS {
        for side in Side::BOTH {
            let [won, ..] = tally(rules, 1, side, RANDOM, GAMES);
            let [.., lost] = tally(rules, 1, side, CHILD, GAMES);
            assert!(won.min(lost) > GAMES * 2 / 3, "{rules}, {side:?}");
        }
    }
}

#[test]
fn from_level_3_a_defender_who_only_waits_gets_no_draw_and_nearly_always_loses() {
    for rules in RULESETS {
        for defender in [WANDERER, SHUFFLER] {
            for (number, games) in [(3, GAMES), (4, 40), (5, 4), (6, 2)] {
                let [_, drawn, lost] = tally(rules, number, ATTACKER, defender, games);
                assert!(drawn == 0 && 5 * lost <= games, "{rules} at {number}, {}", defender.0);
            }
        }
    }
}
