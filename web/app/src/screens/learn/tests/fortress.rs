//! What "The fortress" claims, checked against the proof.

use siege_sow_engine::fortress::Certificate;
use siege_sow_rules::ringo::DEFENDER;
use siege_sow_rules::{Game, Ruleset, Variant};

use super::judge::{Judge, Measure, played};
use super::{Lesson, accepted, after_script};

fn open(name: &str) -> Lesson {
    after_script(super::open(Variant::Ringo, &format!("fortress-{name}")))
}

fn defender_holds(game: &Game) -> bool {
    let Ruleset::Ringo(rules) = game.rules() else { panic!("the lesson is Ringo's") };
    let mut prover = Certificate::included().prover(rules, DEFENDER);
    prover.holds(&game.position().try_into().unwrap(), u64::MAX).unwrap()
}

#[test]
fn every_accepted_defence_keeps_the_fortress() {
    for lesson in ["rings", "ready"].map(open) {
        assert!(accepted(&lesson).len() > 1);
        for mv in accepted(&lesson) {
            assert!(defender_holds(&played(lesson.game(), mv)), "{mv} in {}", lesson.step.task);
        }
    }
}

#[test]
fn no_attack_breaks_a_whole_fortress() {
    for lesson in ["storm", "play"].map(open) {
        assert!(defender_holds(lesson.game()), "{}", lesson.step.task);
    }
    let storm = open("storm");
    assert!(defender_holds(super::after(&storm, accepted(&storm)[0]).game()));
}

#[test]
fn one_move_alone_takes_the_abandoned_fortress_in_three() {
    let lesson = open("breach");
    assert!(!defender_holds(lesson.game()));
    let worths = Judge::new().moves(Measure::Win(3), lesson.game());
    let winning = Vec::from_iter(worths.iter().filter(|(_, worth)| *worth == 1).map(|&(mv, _)| mv));
    assert_eq!(winning, accepted(&lesson));
    assert_eq!(super::after(&lesson, winning[0]).game().outcome().unwrap().to_string(), "1-0");
}
