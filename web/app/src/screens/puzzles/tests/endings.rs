//! Endings, against the engine itself.

use std::iter::repeat_with;

use siege_sow_engine::Weights;
use siege_sow_engine::analysis::{Analyser, Effort, Outlook, Rating};
use siege_sow_protocol::Task;
use siege_sow_puzzles::Endgame;
use siege_sow_rules::{Game, Variant};

use super::super::playout::TASK;
use super::*;

/// The page's loop: it answers each request, and plays each scripted move.
struct Table {
    attempt: Attempt,
    analyser: Analyser,
}

impl Table {
    fn at(variant: Variant, position: &str) -> Table {
        let start = Game::from_position(variant.name().parse().unwrap(), position).unwrap();
        let attempt = Attempt::new(Problem::Ending(Endgame { grade: 1, start }));
        Table { attempt, analyser: Analyser::with_weights(Weights::included(variant)) }
    }

    fn settle(&mut self) -> String {
        let Task::Analyse { lines, nodes } = TASK else { unreachable!() };
        self.attempt.wait();
        while let Some(serial) = self.attempt.request() {
            self.analyser.start(self.attempt.practice.game(), Effort::Search { lines, nodes });
            let findings = repeat_with(|| self.analyser.advance()).find(|it| it.is_final);
            self.attempt.apply(Action::Rated(serial, findings.unwrap().lines.remove(0)));
            self.attempt.wait();
        }
        self.attempt.said()
    }

    fn play(&mut self, text: &str) -> String {
        self.attempt.choose(self.attempt.parse(text));
        self.settle()
    }
}

/// Only `c1-o` and then `b1-o` win. The defender leaps the citadel if it gets to ring 1 in time.
const RACE: &str = "......../......../......../.....D../......../.AA.....-0-A";

#[test]
fn every_served_ending_is_proved_won_at_each_move_of_its_best_line() {
    for variant in [Variant::Ringo, Variant::Sowing] {
        let endings = served(variant).endings;
        assert!(endings.len() >= 30 && endings.is_sorted_by_key(|ending| ending.grade));
        let mut table = Table::at(variant, &endings[0].start.start().to_string());
        for ending in endings {
            table.attempt = Attempt::new(Problem::Ending(ending.clone()));
            table.settle();
            while table.attempt.stage == Stage::Solving {
                let best = table.attempt.rating().unwrap().clone();
                assert_eq!(best.outlook.proved_result(), Some(1), "{}", ending.id());
                table.attempt.choose(best.line[0]);
                table.settle();
            }
            assert_eq!(table.attempt.mark(), Some(Mark::Flawless), "{}", ending.id());
        }
    }
}

#[test]
fn an_estimate_never_takes_the_win_away_and_a_late_answer_is_dropped() {
    let mut attempt = Table::at(Variant::Ringo, RACE).attempt;
    let first = attempt.request().unwrap();
    attempt.choose(attempt.parse("c1-d1"));
    let (game, reply) = (attempt.practice.game().clone(), vec![attempt.parse("f3-f2")]);
    let rating = |outlook| Rating::new(&game, outlook, reply.clone());
    attempt.apply(Action::Rated(first, rating(Outlook::WinIn(9))));
    assert_eq!(attempt.said(), "Defender is thinking… | ");
    attempt.apply(Action::Rated(attempt.request().unwrap(), rating(Outlook::Advantage(900))));
    attempt.wait();
    assert_eq!((attempt.said().as_str(), attempt.mark()), ("Your move | ", None));
}
