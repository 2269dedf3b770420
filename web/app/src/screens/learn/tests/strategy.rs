//! The strategy courses accept the best moves and no others, and their texts state the true values.

use siege_sow_engine::{Engine, Limit, Score, Settings};
use siege_sow_rules::Variant::{self, Oware, Ringo, Sowing};
use siege_sow_rules::{Game, Ruleset};

use super::judge::Measure::{self, Ending, Gain, Margin, Win};
use super::judge::{Judge, played};
use super::{Course, Lesson, accepted, after, after_script, open, tried};

/// A step, how its moves are measured, and every worth that they have, best first.
type Claim = (&'static str, Measure, &'static [i32]);

fn exercises(variant: Variant) -> impl Iterator<Item = Lesson> {
    let steps = Course::named(variant, "strategy").unwrap().steps();
    steps.filter(|step| step.is_exercise()).map(move |it| after_script(open(variant, it.name())))
}

fn confirm(variant: Variant, claims: &[Claim]) {
    let mut judge = Judge::new();
    assert_eq!(exercises(variant).count(), claims.len(), "every step needs a claim");
    for (lesson, &(name, measure, expected)) in exercises(variant).zip(claims) {
        assert_eq!(lesson.step.name(), name);
        let game = lesson.game();
        let moves = judge.moves(measure, game);
        let mut worths = Vec::from_iter(moves.iter().map(|&(_, worth)| worth));
        worths.sort_by_key(|&worth| -worth);
        worths.dedup();
        assert_eq!(worths, expected, "{name}: {moves:?}");

        let best = moves.iter().filter(|&&(_, worth)| worth == worths[0]).map(|&(mv, _)| mv);
        assert_eq!(accepted(&lesson), Vec::from_iter(best), "{name}");
        for mv in accepted(&lesson) {
            let (end, player) = (after(&lesson, mv), game.position().side_to_move());
            assert!(judge.worth(measure, end.game(), player) >= worths[0], "the sequel of {name}");
        }
    }
}

#[test]
fn ringos_answers_are_proved() {
    confirm(
        Ringo,
        &[
            ("hit-and-hide", Gain(2), &[1, 0, -1]),
            ("safe-road", Ending, &[1, -1]),
            ("cover", Ending, &[1, -1]),
            ("ambush", Ending, &[1, -1]),
            ("race", Ending, &[1, -1]),
            ("hold", Ending, &[0, -1]),
            ("two-on-one", Ending, &[1, -1]),
            ("two-on-two", Ending, &[1, -1]),
            ("three-on-one", Ending, &[1, -1]),
        ],
    );
}

#[test]
fn the_sowing_games_answers_are_proved() {
    confirm(
        Sowing,
        &[
            ("open", Margin, &[-2, -4]),
            ("reply", Margin, &[2, -2, -4, -6]),
            ("punish", Margin, &[4, 2, -4]),
            ("split-to-take", Margin, &[2, 0, -4]),
            ("split-to-deny", Margin, &[2, -2, -4]),
            ("keep-whole", Margin, &[2, -2, -4, -8]),
        ],
    );
}

#[test]
fn owares_answers_are_proved() {
    confirm(
        Oware,
        &[
            ("count-lap", Gain(2), &[10, 0]),
            ("count-reply", Gain(2), &[2, 0, -1]),
            ("reinforce", Gain(1), &[0, -1]),
            ("fork", Gain(2), &[2, 0]),
            ("ripen", Gain(2), &[14, 6, 5, 0]),
            ("overload", Gain(2), &[0, -1]),
            ("starve", Win(2), &[1, 0]),
            ("tempo", Win(4), &[1, 0]),
        ],
    );
}

/// Oware's proofs look only a few moves ahead, and a move might pay off later.
#[test]
fn the_engine_rates_every_other_oware_move_a_seed_lower() {
    for lesson in exercises(Oware) {
        let settings = Settings::default().limit(Limit::Depth(10)).lines(6);
        let lines = Engine::new().search(lesson.game(), settings).lines;
        let hundredths = |score| match score {
            Score::Estimate(hundredths) => hundredths,
            Score::WinIn(_) => 10_000,
            Score::LossIn(_) => -10_000,
        };
        for line in &lines {
            let is_good = hundredths(lines[0].score) - hundredths(line.score) < 100;
            assert_eq!(accepted(&lesson).contains(&line.moves[0]), is_good, "{lines:?}");
        }
    }
}

#[test]
fn what_the_sowing_course_says_of_other_openings_is_proved() {
    let (mut judge, start) = (Judge::new(), Game::new(Ruleset::new(Sowing)));
    let winning_replies = |opening| {
        let replies = judge.moves(Margin, &played(&start, opening)).into_iter();
        let wins = replies.filter(|&(_, margin)| margin > 0);
        Vec::from_iter(wins.map(|(reply, margin)| format!("{reply}{margin}"))).join(" ")
    };
    assert_eq!(
        Vec::from_iter(start.legal_moves().into_iter().map(winning_replies)),
        ["A2 B4 C4 D2 E4 F2", "B2 C4 D2 E4 F2", "C2 D2", "B2 D2", "D2", "C2 D2"]
    );
}

#[test]
fn the_sequels_end_as_the_texts_say() {
    for (variant, name, mv, expected) in [
        (Ringo, "safe-road", "n2-n1", "1-0"),
        (Ringo, "cover", "g2-g1", "1-0"),
        (Ringo, "ambush", "n2-n1", "1-0"),
        (Ringo, "race", "d3-d2", "0-1"),
        (Ringo, "two-on-one", "n1-o", "1-0"),
        (Ringo, "two-on-two", "f3-f2", "0-1"),
        (Sowing, "split-to-take", "4s", "0-0-0-0-0-3-0-0-0-0-0-1-24-20-N"),
        (Oware, "count-lap", "F", "2-1-3-1-11-0-0-0-0-0-1-3-16-10-N"),
        (Oware, "count-reply", "F", "1-1-0-3-3-0-3-1-6-0-4-4-11-11-N"),
        (Oware, "count-reply", "D", "0-0-0-0-4-5-0-0-0-2-5-5-12-15-S"),
        (Oware, "fork", "B", "1-0-0-2-2-3-4-1-2-2-1-0-18-12-N"),
        (Oware, "ripen", "A", "2-11-3-0-3-4-0-0-0-0-0-2-20-3-N"),
        (Oware, "starve", "B", "25-23"),
        (Oware, "tempo", "D", "25-23"),
    ] {
        let lesson = tried(variant, name, mv);
        let game = lesson.game();
        let reached = game.outcome().map_or(game.position().to_string(), |end| end.to_string());
        assert_eq!(reached, expected, "{name} after {mv}");
    }
}
