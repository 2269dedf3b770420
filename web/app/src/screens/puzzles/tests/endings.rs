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

    fn analyse(&mut self, lines: u8) -> Vec<Rating> {
        let Task::Analyse { nodes, .. } = TASK else { unreachable!() };
        self.analyser.start(self.attempt.practice.game(), Effort::Search { lines, nodes });
        repeat_with(|| self.analyser.advance()).find(|it| it.is_final).unwrap().lines
    }

    fn answer(&mut self) {
        let rated = Action::Rated(self.attempt.request().unwrap(), self.analyse(1).remove(0));
        self.attempt.apply(rated);
    }

    fn settle(&mut self) -> String {
        self.attempt.wait();
        while self.attempt.request().is_some() {
            self.answer();
            self.attempt.wait();
        }
        self.attempt.said()
    }

    fn play(&mut self, text: &str) -> String {
        self.attempt.choose(self.attempt.parse(text));
        self.settle()
    }
}

/// Only `2` and `6` win.
const HARVEST: &str = "1-1-2-1-1-1-2-1-0-0-1-1-18-18-S";
const RACE: &str = "......../......../......../.....D../......../.AA.....-0-A";

#[test]
fn a_move_that_lets_the_win_go_is_told_before_the_reply_and_taken_back() {
    let mut table = Table::at(Variant::Sowing, HARVEST);
    table.attempt.choose(table.attempt.parse("1"));
    table.answer();
    assert_eq!((table.attempt.ply(), table.attempt.mark()), (1, Some(Mark::Tried)));
    assert_eq!(table.settle(), "The win is gone | With best play the game is now a draw.");
    table.attempt.apply(Action::Input(Input::Cancel));
    // The smaller win is as good as the larger.
    assert!(table.play("2").starts_with("You are still winning"));
}

#[test]
fn a_ringo_ending_counts_the_moves_to_the_win_and_tells_when_there_is_none() {
    let position = "......../......../....D.D./A......./......../....A...-0-D";
    let mut table = Table::at(Variant::Ringo, position);
    let lines = table.analyse(u8::MAX);
    let [best, worst] = [&lines[0], &lines[lines.len() - 1]].map(|it| it.line[0].to_string());
    assert!(table.play(&worst).starts_with("The win is gone"));
    table.attempt.apply(Action::Retry);
    assert!(table.play(&best).ends_with("You can win in 6 moves."));
}

#[test]
fn a_hint_waits_for_the_engine_and_the_solution_drops_an_unjudged_move() {
    let mut table = Table::at(Variant::Sowing, HARVEST);
    table.attempt.apply(Action::Hint);
    assert!(table.attempt.scene().spotlit.is_empty());
    table.settle();
    assert_eq!(table.attempt.scene().spotlit, Vec::from_iter(table.attempt.parse("6").origin()));
    table.attempt.choose(table.attempt.parse("1"));
    table.attempt.apply(Action::Reveal);
    assert!(table.settle().ends_with("No more than two seeds are left in the pits."));
    assert!(Endgame::is_won(table.attempt.practice.game()));
    assert_eq!(table.attempt.mark(), Some(Mark::Tried));
}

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
