//! Rulesets, positions and moves as text.

use siege_sow_rules::PositionError::{self, *};
use siege_sow_rules::pits;
use siege_sow_rules::{Game, Ruleset, RulesetError, Variant};

use crate::common::{mutated, random_start, rulesets};

fn fault(rules: &str, position: &str) -> Option<PositionError> {
    Game::from_position(rules.parse().unwrap(), position).err()
}

#[test]
fn options_are_read_in_any_order_and_written_in_one() {
    let rules: Ruleset = "ringo,short-reach,sanctuary,safe-pair,must-capture".parse().unwrap();
    assert_eq!(rules.to_string(), "ringo,sanctuary,must-capture,safe-pair,short-reach");
    for rules in rulesets() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}

#[test]
fn an_unknown_game_or_option_is_named() {
    assert_eq!("go".parse::<Ruleset>(), Err(RulesetError::UnknownGame("go".into())));
    assert_eq!(
        "oware,play-out".parse::<Ruleset>(),
        Err(RulesetError::UnknownOption(Variant::Oware, "play-out".into()))
    );
}

#[test]
fn a_ringo_position_has_at_most_seven_attackers_two_in_the_citadel_and_four_defenders() {
    for (outer, rest, expected) in [
        ("AAAAA...", "DDDD....-2-D", None),
        ("AAAAAA..", "DDDD....-2-D", Some(TooManyAttackers(8))),
        ("A.......", "DDDD....-3-D", Some(CitadelOverfull(3))),
        ("AA......", "DDDDD...-0-A", Some(TooManyDefenders(5))),
        ("AA.....", "D.......-0-A", Some(RingoSyntax)),
        ("AA......", "D.......-0-S", Some(RingoSyntax)),
    ] {
        assert_eq!(fault("ringo", &format!("{outer}/{}{rest}", "......../".repeat(4))), expected);
    }
}

#[test]
fn a_position_of_pits_adds_up_to_48() {
    for rules in ["sowing", "oware"] {
        for (rest, expected) in [
            ("4-4-N", None),
            ("4-3-S", Some(SeedCount(47))),
            ("260-4-S", Some(SeedCount(304))),
            ("+4-4-S", Some(PitsSyntax)),
            ("8-S", Some(PitsSyntax)),
        ] {
            assert_eq!(fault(rules, &format!("4-4-4-4-4-4-4-4-4-4-0-0-{rest}")), expected);
        }
    }
}

#[test]
fn no_string_makes_a_parser_panic_and_what_is_accepted_round_trips() {
    let pieces =
        ["", "-", "/", "x", "o", "s", "0", "7", "99999", ",", " ", "A", "n", "é", "🌱", "\0"];
    let mut rng = fastrand::Rng::with_seed(1);
    for rules in rulesets().into_iter().cycle().take(40_000) {
        let game = random_start(rules, &mut rng);
        let mv = rng.choice(game.legal_moves()).map_or(String::new(), |mv| mv.to_string());
        for sample in [mv, game.position().to_string(), rules.to_string()] {
            let text = mutated(&sample, &pieces, &mut rng);
            if let Ok(mv) = rules.parse_move(&text) {
                assert_eq!(mv.to_string(), text);
            }
            if let Ok(position) = Game::from_position(rules, &text).map(|game| game.start()) {
                assert_eq!(
                    Game::from_position(rules, &position.to_string()).unwrap().start(),
                    position
                );
            }
            if let Ok(rules) = text.parse::<Ruleset>() {
                assert_eq!(rules.to_string().parse(), Ok(rules));
            }
        }
    }
}

#[test]
fn playstrategy_positions_are_read() {
    let read = |text: &str| text.parse::<pits::Position>().map(|position| position.to_string());
    for (theirs, ours) in [
        ("3,2S,1S,2S/1S,3,2S,3S 20 17 S 50", "1-0-0-0-2-3-2-1-2-0-0-0-20-17-S"),
        ("3,2S,1S,2S/1S,3,2S,3S_20_17_N", "1-0-0-0-2-3-2-1-2-0-0-0-20-17-N"),
        ("5,12S/6 20 16 N 9", "0-0-0-0-0-0-12-0-0-0-0-0-20-16-N"),
        // A finished game, whose scores include the rows.
        ("5,1S/2S,5 25 23 S 90", "2-0-0-0-0-0-1-0-0-0-0-0-23-22-S"),
    ] {
        assert_eq!(read(theirs).as_deref(), Ok(ours));
    }
    assert_eq!(read("6/6 20 17 S 1"), Err(PositionError::SeedCount(37)));
    for text in
        ["5/6 24 24 S 1", "6,1S/6 24 23 S 1", "6/6 24 24 W 1", "6/6 24 24 S 1 2", "6/5,9S 1 47 S"]
    {
        assert_eq!(read(text), Err(PositionError::PitsSyntax), "{text}");
    }
}
