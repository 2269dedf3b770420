//! The included certificate, and damaged ones.

use siege_sow_checker::check;
use siege_sow_rules::ringo::{ATTACKER, DEFENDER};
use siege_sow_rules::{Ringo, Rules, Ruleset, Side, Variant};

/// The proof that the engine plays and analyses by.
const INCLUDED: &str = include_str!("../../engine/book/ringo.txt");

fn from_start(rules: &str, holder: Side, text: &str) -> Result<usize, String> {
    let Ok(Ruleset::Ringo(rules)) = rules.parse() else { panic!("{rules} is not Ringo") };
    check(rules, &rules.start(), holder, text)
}

#[test]
fn the_attacker_holds_under_every_ruleset() {
    let options = Variant::Ringo.options();
    for bits in 0..1 << options.len() {
        let with = |rules: Ruleset, (&option, at)| rules.with(option, bits >> at & 1 == 1);
        let rules = options.iter().zip(0..).fold(Ruleset::new(Variant::Ringo), with).to_string();
        from_start(&rules, ATTACKER, INCLUDED).expect(&rules);
    }
}

#[test]
fn the_defender_holds_under_the_solved_rulesets_alone() {
    for rules in ["ringo", "ringo,sanctuary", "ringo,safe-pair", "ringo,sanctuary,safe-pair"] {
        from_start(rules, DEFENDER, INCLUDED).expect(rules);
    }
    for rules in ["ringo,must-capture", "ringo,short-reach"] {
        assert!(from_start(rules, DEFENDER, INCLUDED).unwrap_err().contains("no reply"), "{rules}");
    }
}

#[test]
fn a_damaged_certificate_is_refused_with_its_fault() {
    let defenders = &INCLUDED[INCLUDED.find("defender").unwrap()..];
    let longest = defenders.lines().max_by_key(|line| line.len()).unwrap();
    for (text, fault) in [
        (defenders.replace(&format!("{longest}\n"), ""), "it "),
        (defenders.replace("defender 2", "defender 3"), "no reply"),
        // Two attackers are about to enter, and the defender is out of reach.
        (format!("{defenders}n2 a1o+0\n"), "no reply"),
        ("defender 2\na1c1e1g1 +7\n".to_owned(), "no reply"),
        ("defender 2\n".to_owned(), "does not cover"),
        (defenders.replace("defender 2", "defender 5"), "no line says"),
        (String::new(), "no line says"),
    ] {
        let found = from_start("ringo", DEFENDER, &text).unwrap_err();
        assert!(found.contains(fault), "{found}");
    }
    for line in
        ["a3 +7", "a1 a3+1", "a1 a1+1", "a1 a2+7", "a1 +8", "a1 ooo+0", "a1 a2", "a1", "é é+é"]
    {
        let found = from_start("ringo", DEFENDER, &format!("defender 2\n{line}\n")).unwrap_err();
        assert_eq!(found, format!("the line {line} is not valid"));
    }
    assert!(
        from_start("ringo", ATTACKER, "attacker 2\na6 o+1\n").unwrap_err().contains("not valid")
    );
}

#[test]
fn a_position_that_is_already_lost_is_not_covered() {
    let lost = "AAAAA.../......../......../......../......../.......D-2-A".parse().unwrap();
    let found = check(Ringo::default(), &lost, DEFENDER, "defender 2\nn1 oo+5\n");
    assert!(found.unwrap_err().contains("does not cover"));
}
