mod choosing;
mod endings;

use std::fs::read_to_string;

use model::picker::Input;
use siege_sow_rules::{Move, Variant};

use super::attempt::{Action, Attempt, Stage};
use super::commentary::{details, goal, headline};
use crate::services::puzzles::collection::Collection;
use crate::services::puzzles::problem::Problem;
use crate::services::puzzles::progress::{self, Mark};

const CITADEL: &str = "d92f970b 1 ......../......D./......../..D...../.A..A.../D.A.....-1-A \
    win-in-2 c1-o a1xo-e1 e2xe1-o";
const DEFENCE: &str = "503623ec 2 ......../......../......../.D.....D/......../....AA..-0-D \
    hold-for-2 b3-b2";
const HARVEST: &str = "a2b2627f 2 0-0-2-2-0-11-0-1-0-1-0-2-13-16-S gain-12-in-2 4s B 6 A";

fn begin(variant: Variant, line: &str) -> Attempt {
    Attempt::new(Problem::Puzzle(Collection::read(variant, line).unwrap().puzzles.remove(0)))
}

fn served(variant: Variant) -> Collection {
    let text =
        |name| read_to_string(format!("{}/../puzzles/{name}.txt", env!("CARGO_MANIFEST_DIR")));
    let puzzles = Collection::read(variant, &text(variant.to_string()).unwrap()).unwrap();
    puzzles.with_endings(&text(format!("{variant}-endings")).unwrap_or_default()).unwrap()
}

impl Attempt {
    fn wait(&mut self) {
        while let Some(ticket) = self.practice.due() {
            self.apply(Action::Proceed(ticket));
        }
    }

    fn choose(&mut self, mv: Move) {
        self.apply(Action::Input(Input::Choose(mv)));
    }

    fn parse(&self, text: &str) -> Move {
        self.practice.game().rules().parse_move(text).unwrap()
    }

    /// Moves, waits for the answer, and reads the status.
    fn play(&mut self, text: &str) -> String {
        self.choose(self.parse(text));
        self.wait();
        self.said()
    }

    fn said(&self) -> String {
        format!("{} | {}", headline(self), details(self, &self.scene(), None).join(" "))
    }
}

#[test]
fn every_served_puzzle_is_solved_by_its_line() {
    for puzzle in Variant::ALL.map(served).iter().flat_map(|each| &each.puzzles) {
        let mut attempt = Attempt::new(Problem::Puzzle(puzzle.clone()));
        for (_, mv) in puzzle.turns() {
            assert_eq!(attempt.mark(), None);
            attempt.choose(mv);
            attempt.wait();
        }
        assert_eq!(attempt.mark(), Some(Mark::Flawless), "{}", puzzle.id());
        assert!(!format!("{:?} {}", goal(&attempt.problem), attempt.said()).contains(['{', '$']));
    }
}

#[test]
fn a_wrong_try_is_answered_and_taken_back_to_the_last_right_move() {
    let mut attempt = begin(Variant::Ringo, CITADEL);
    assert_eq!(goal(&attempt.problem).0, "Take the citadel in 2 moves");
    assert_eq!(
        attempt.play("c1-o"),
        "Right! One move to go | A defender leaps the citadel and captures in it."
    );
    let said = attempt.play("b2-b1");
    assert!(said.ends_with("You have not won, and that was your last move."), "{said}");
    assert_eq!((attempt.ply(), attempt.mark()), (4, Some(Mark::Tried)));

    attempt.apply(Action::Retry);
    assert_eq!(
        attempt.play("e2xe1-o"),
        "Solved! | An attacker leaps into the citadel, and captures on the way. The citadel is yours."
    );
    assert_eq!(attempt.mark(), Some(Mark::Solved));
    attempt.apply(Action::Retry);
    assert!(attempt.ply() == 0 && attempt.can_move());
}

#[test]
fn a_failed_defence_is_played_out_until_a_touch_clears_it() {
    let mut attempt = begin(Variant::Ringo, DEFENCE);
    assert!(
        attempt
            .play("b3-b4")
            .ends_with("After your move the game is lost, whatever you play next.")
    );
    assert_eq!(attempt.practice.game().outcome().unwrap().to_string(), "1-0");
    attempt.apply(Action::Input(Input::Cancel));
    assert!(attempt.play("b3-b2").ends_with("The threat is stopped."));
}

#[test]
fn a_gain_is_counted_after_the_last_reply() {
    let mut attempt = begin(Variant::Sowing, HARVEST);
    assert!(attempt.play("4").ends_with("At best you now come out a seed down."));
    attempt.apply(Action::Retry);
    attempt.play("4s");
    attempt.choose(attempt.parse("6"));
    assert!(attempt.mark() == Some(Mark::Solved) && !attempt.said().contains("You have won"));
    attempt.wait();
    assert!(attempt.said().ends_with("You have won 12 seeds in all."));
}

#[test]
fn nothing_but_the_timer_of_this_position_plays_the_reply() {
    let mut attempt = begin(Variant::Sowing, HARVEST);
    attempt.choose(attempt.parse("4s"));
    let late = Action::Proceed(attempt.practice.due().unwrap());
    attempt.choose(attempt.parse("D"));
    assert_eq!((attempt.ply(), attempt.stage), (1, Stage::Solving));
    [Action::Reveal, Action::Retry, Action::Reveal].into_iter().for_each(|it| attempt.apply(it));
    attempt.apply(late);
    assert_eq!(attempt.ply(), 0);
}

#[test]
fn a_hint_shows_the_pit_and_then_the_move() {
    let mut attempt = begin(Variant::Sowing, HARVEST);
    attempt.apply(Action::Hint);
    assert_eq!((attempt.scene().spotlit.len(), attempt.scene().hint), (1, None));
    assert_eq!(attempt.said(), "You play South | Look at the marked pit.");
    attempt.apply(Action::Hint);
    assert_eq!(attempt.scene().hint, Some(attempt.parse("4s")));
    attempt.play("4s");
    assert_eq!((attempt.hint(), attempt.mark()), (None, Some(Mark::Tried)));
}

#[test]
fn the_solution_plays_itself_and_solves_nothing() {
    let mut attempt = begin(Variant::Sowing, HARVEST);
    attempt.play("3");
    attempt.apply(Action::Reveal);
    attempt.wait();
    assert!(attempt.said().ends_with("The solution is 4s B, 6+14 A+2."));
    assert_eq!((attempt.ply(), attempt.mark()), (4, Some(Mark::Tried)));
}

#[test]
fn a_mark_never_falls_and_only_a_first_attempt_is_flawless() {
    assert_eq!(Mark::Flawless.following(None), Mark::Flawless);
    assert_eq!(Mark::Flawless.following(Some(Mark::Tried)), Mark::Solved);
    assert_eq!(Mark::Tried.following(Some(Mark::Flawless)), Mark::Flawless);
}

#[test]
fn a_player_who_has_only_tried_a_puzzle_is_no_newcomer() {
    assert!(ui::browser::settings::is_newcomer());
    let _ = progress::save(Variant::Oware, "464d0651", Mark::Tried, None);
    assert!(!ui::browser::settings::is_newcomer());
}

#[test]
fn a_file_that_holds_no_puzzles_is_refused() {
    for text in ["", "<!doctype html>", CITADEL] {
        assert!(Collection::read(Variant::Oware, text).is_none());
    }
}

#[test]
fn a_hint_asked_before_the_reply_is_about_the_move_after_it() {
    let mut attempt = begin(Variant::Sowing, HARVEST);
    attempt.choose(attempt.parse("4s"));
    attempt.apply(Action::Hint);
    assert_eq!(attempt.scene().spotlit, Vec::from_iter(attempt.parse("6").origin()));
}
