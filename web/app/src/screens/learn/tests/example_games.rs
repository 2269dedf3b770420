//! The annotated games can be stepped through, and their comments are true.

use siege_sow_rules::Variant::{self, Oware, Ringo, Sowing};
use siege_sow_rules::{Game, Position, Side};

use super::judge::Measure::{Gain, Margin, Win};
use super::judge::{Judge, played};
use crate::screens::learn::example::games;
use crate::screens::learn::example::replay::{Action, Replay};

/// The game at the comment whose key ends in `name`.
fn at(variant: Variant, name: &str) -> Game {
    let (example, key) = (games::of(variant), format!("example-{variant}-{name}"));
    let mut game = example.game(variant);
    game.seek(example.comments().find(|&(_, comment)| comment == key).expect(name).0);
    game
}

/// The same position as the start of a game, from which a search counts its moves.
fn anew(game: &Game) -> Game {
    Game::starting_at(game.rules(), game.position()).unwrap()
}

fn run(replay: &mut Replay) {
    replay.act(Action::Run);
    while let Some(ticket) = replay.practice.due() {
        replay.act(Action::Proceed(ticket));
    }
}

#[test]
fn runs_stop_at_each_comment_and_reach_the_result() {
    for (variant, result) in [(Ringo, "1-0"), (Sowing, "23-25"), (Oware, "27-6")] {
        let mut replay = Replay::new(variant);
        for (ply, comment) in replay.example.comments() {
            assert_eq!((replay.ply(), replay.comment()), (ply, Some(comment)));
            run(&mut replay);
        }
        assert_eq!(replay.ply(), replay.length());
        assert_eq!(replay.practice.game().outcome().unwrap().to_string(), result);
    }
}

#[test]
fn a_step_ends_a_run_and_its_timer_plays_nothing() {
    for (step, ply) in [(Action::Back, 0), (Action::Forward, 2)] {
        let mut replay = Replay::new(Oware);
        replay.act(Action::Run);
        let serial = replay.practice.board.serial();
        replay.act(step);
        replay.act(Action::Proceed(serial));
        assert_eq!((replay.ply(), replay.practice.due()), (ply, None));
    }
}

#[test]
fn the_comments_on_seeds_stand_at_the_positions_that_they_count() {
    for (variant, name, position) in [
        (Sowing, "first-capture", "6-5-0-0-6-0-7-1-0-7-6-6-4-0-N"),
        (Sowing, "answer", "7-1-0-0-8-0-8-0-1-7-6-0-4-6-S"),
        (Sowing, "long-sowing", "1-0-0-0-9-1-0-0-0-8-7-1-4-17-S"),
        (Sowing, "far-ahead", "1-0-1-1-10-0-0-0-0-0-8-0-4-23-S"),
        (Sowing, "split", "0-0-2-1-12-1-0-1-0-0-0-1-7-23-N"),
        (Sowing, "harvest", "1-1-1-0-1-0-0-1-0-0-1-0-19-23-N"),
        (Sowing, "end", "0-0-1-0-0-1-0-0-0-0-0-0-21-25-S"),
        (Oware, "first-capture", "7-1-2-7-7-0-7-1-6-6-1-0-0-3-S"),
        (Oware, "weak-pits", "1-3-4-8-8-1-8-0-0-7-2-1-2-3-S"),
        (Oware, "large-pit", "2-4-0-0-12-2-10-0-0-1-1-1-9-6-N"),
        (Oware, "waiting", "0-2-2-1-14-3-10-0-0-0-1-0-9-6-N"),
        (Oware, "one-move", "1-2-0-0-16-4-10-0-0-0-0-0-9-6-N"),
        (Oware, "targets", "2-3-1-1-17-4-0-1-1-1-1-1-9-6-S"),
        (Oware, "small-first", "2-3-1-1-17-0-1-0-0-0-1-1-15-6-N"),
    ] {
        assert_eq!(at(variant, name).position().to_string(), position, "{name}");
    }
    assert_eq!(Judge::new().worth(Win(2), &anew(&at(Oware, "targets")), Side::First), 1);
}

#[test]
fn every_move_of_the_sowing_game_is_a_best_one() {
    let (mut judge, mut game) = (Judge::new(), at(Sowing, "end"));
    // Backwards, so that each proof can use those that follow it.
    while game.back().is_some() {
        assert_eq!(judge.worth(Margin, &game, Side::Second), 2, "after {} moves", game.ply());
    }
}

#[test]
fn ringos_offers_are_forced_trades() {
    let mut judge = Judge::new();
    for (offer, trade, left) in [("offer", "trade", [6, 3]), ("again", "two-left", [5, 2])] {
        let game = anew(&at(Ringo, offer));
        let worths = Vec::from_iter(
            game.legal_moves()
                .into_iter()
                .map(|capture| judge.worth(Gain(1), &anew(&played(&game, capture)), Side::First)),
        );
        assert_eq!(worths, [1, 1], "the displacement and the leap are both answered");
        let Position::Ringo(position) = at(Ringo, trade).position() else { panic!() };
        assert_eq!([Side::First, Side::Second].map(|side| position.count(side)), left);
    }
}

#[test]
fn ringos_last_mistake_allows_a_forced_win_that_could_have_been_avoided() {
    let (mut judge, mut game) = (Judge::new(), at(Ringo, "mistake"));
    let mut is_won = |game: &Game| judge.worth(Win(3), &anew(game), Side::First) == 1;
    assert!(is_won(&game));
    game.back();
    assert!(game.legal_moves().into_iter().any(|mv| !is_won(&played(&game, mv))));
    let choices = |name| at(Ringo, name).legal_moves().len();
    assert_eq!([choices("bait"), choices("second-bait")], [2, 1]);
}
