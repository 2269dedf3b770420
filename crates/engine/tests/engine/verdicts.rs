use siege_sow_engine::Weights;
use siege_sow_engine::analysis::{Analyser, Effort, Outlook};
use siege_sow_engine::verdict::{Cause, Grade, Judge, Verdict};
use siege_sow_rules::{Capture, Game, Move};

use super::{GAMES, game_at, random_game, ruleset};

struct Bench(Judge, Analyser);

impl Bench {
    fn new(game: &Game) -> Bench {
        Bench(Judge::default(), Analyser::with_weights(Weights::included(game.rules().variant())))
    }

    fn judge(&mut self, game: &Game, mv: Move) -> Verdict {
        self.0.start(game, mv).unwrap();
        std::iter::repeat_with(|| self.0.advance(&mut self.1)).flatten().next().unwrap()
    }
}

/// The grade and the cause of the last of these moves.
fn fault(mut game: Game, moves: &str) -> Option<(Grade, Cause)> {
    moves.split(' ').for_each(|mv| game.play_text(mv).unwrap());
    let mv = game.back().unwrap();
    let mistake = Bench::new(&game).judge(&game, mv).mistake?;
    Some((mistake.grade, mistake.cause(&game)))
}

fn start(rules: &str) -> Game {
    Game::new(ruleset(rules))
}

#[test]
fn a_cost_in_the_sowing_game_is_the_difference_of_the_final_margins() {
    let cost = Cause::LowersMargin { seeds: 6, is_proved: true };
    assert_eq!(fault(start("sowing"), "4 D 3 A 2 C 2"), Some((Grade::Inaccuracy, cost)));
}

#[test]
fn a_move_that_allows_a_capture_is_a_blunder_and_a_sound_one_is_not_marked() {
    let found = fault(start("oware"), "B a C d F");
    assert!(matches!(found, Some((Grade::Blunder, Cause::Allows(Capture::Seeds { gain: 4, .. })))));
    assert_eq!(fault(start("oware"), "F"), None);
}

#[test]
fn an_attacker_who_is_far_behind_is_still_marked_for_giving_a_piece_away() {
    let first = "b6-b5 a1-a2 b5-b4 a2-a3 b4-a4";
    for moves in [first, &format!("{first} a3xa4 a6-a5")] {
        let found = fault(start("ringo"), moves);
        assert!(matches!(found, Some((Grade::Mistake, Cause::Allows(_)))), "{moves}: {found:?}");
    }
}

#[test]
fn an_unguarded_citadel_and_a_missed_win_are_named() {
    let guarded = game_at("ringo", "A......./......../......../......../......../..A.D...-1-D");
    assert_eq!(fault(guarded, "e1-e2"), Some((Grade::Blunder, Cause::LeavesCitadel)));
    let won = game_at("ringo", "......../......../......../......../......../..A.D...-1-D");
    assert_eq!(fault(won, "e1-e2"), Some((Grade::Blunder, Cause::MissesWin(1))));
}

#[test]
fn a_verdict_does_not_depend_on_what_was_analysed_or_judged_before() {
    for rules in GAMES {
        let mut game = random_game(ruleset(rules), 9, 4);
        let mut used = Bench::new(&game);
        for _ in 0..2 {
            used.1.start(&game, Effort::Search { lines: 6, nodes: 600_000 });
            while !used.1.advance().is_final {}
            let mv = game.back().unwrap();
            // An abandoned judgement leaves nothing behind either.
            used.0.start(&game, game.legal_moves()[0]).unwrap();
            (0..3).for_each(|_| drop(used.0.advance(&mut used.1)));
            assert_eq!(used.judge(&game, mv), Bench::new(&game).judge(&game, mv), "{rules}");
        }
    }
}

#[test]
fn with_both_margins_proved_a_mistake_changes_the_result_and_an_inaccuracy_only_the_margin() {
    let mut game = random_game(ruleset("sowing"), usize::MAX, 2);
    let (moves, mut bench, mut marked) = (Vec::from_iter(game.moves()), Bench::new(&game), 0);
    for (ply, &mv) in moves.iter().enumerate().skip(8) {
        game.seek(ply);
        let Verdict { before, after, mistake } = bench.judge(&game, mv);
        let (Outlook::ProvedSeeds(best), Outlook::ProvedSeeds(reply)) =
            (before.outlook, after.outlook)
        else {
            continue;
        };
        let grade = mistake.map(|mistake| mistake.grade);
        assert_eq!(grade >= Some(Grade::Mistake), -reply.signum() < best.signum());
        assert!(grade.is_none() || -reply < best);
        marked += usize::from(grade.is_some());
    }
    assert!(marked > 0);
}
