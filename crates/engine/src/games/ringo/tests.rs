//! The gains, which are worked out from bitboards, against the moves that the rules list.

use fastrand::Rng;
use siege_sow_rules::ringo::{ATTACKER, Move, Position};
use siege_sow_rules::{Ringo, Rules, Ruleset, Variant};

use crate::games::{Gains, Searchable};

/// Every unfinished position of many random games, under random options.
fn positions() -> Vec<(Ringo, Position)> {
    let (mut rng, mut positions) = (Rng::with_seed(1), Vec::new());
    for _ in 0..2_000 {
        let options = Variant::Ringo.options().iter();
        let ruleset = options
            .fold(Ruleset::new(Variant::Ringo), |rules, &option| rules.with(option, rng.bool()));
        let Ruleset::Ringo(rules) = ruleset else { unreachable!() };
        let mut position = rules.start();
        while rules.outcome(&position).is_none() {
            positions.push((rules, position));
            position = rules.play_unchecked(&position, rng.choice(rules.moves(&position)).unwrap());
        }
    }
    positions
}

#[test]
fn no_gain_is_overlooked_and_none_is_forced_where_a_quiet_move_plays_on() {
    for (rules, position) in positions() {
        let (gains, quiet): (Vec<Move>, Vec<Move>) =
            rules.moves(&position).into_iter().partition(|&mv| rules.gain(&position, mv) > 0);
        assert_eq!(rules.gains(&position) == Gains::None, gains.is_empty(), "{position}");
        if rules.gains(&position) == Gains::Forced {
            for mv in quiet {
                let outcome = rules.outcome(&rules.play_unchecked(&position, mv));
                assert_eq!(outcome.and_then(|end| end.winner()), Some(ATTACKER), "{position}");
            }
        }
    }
}
