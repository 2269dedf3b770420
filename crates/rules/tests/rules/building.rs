//! Positions made with the builders, and games made from positions and from other games.

use fastrand::Rng;
use siege_sow_rules::PositionError::*;
use siege_sow_rules::ringo::{ATTACKER, Cell, DEFENDER};
use siege_sow_rules::{EarlyEnd, Game, NodeId, Position, pits, ringo};

use crate::common::{after, joined, played, random_start, rulesets};

#[test]
fn a_builder_gives_back_the_position_that_it_came_from() {
    let mut rng = Rng::with_seed(1);
    for rules in rulesets().into_iter().cycle().take(200) {
        let start = random_start(rules, &mut rng).start();
        let rebuilt = match start {
            Position::Ringo(start) => ringo::PositionBuilder::from(start).build().map(Into::into),
            Position::Pits(start) => pits::PositionBuilder::from(start).build().map(Into::into),
        };
        assert_eq!(rebuilt, Ok(start));
        assert_eq!(Game::starting_at(rules, start).unwrap().position(), start);
    }
}

#[test]
fn a_builder_holds_an_invalid_set_up_and_names_its_fault() {
    let mut builder = ringo::PositionBuilder::empty();
    Cell::all().take(8).for_each(|cell| builder.set_occupant(cell, Some(ATTACKER)));
    assert_eq!(builder.build(), Err(TooManyAttackers(8)));
    Cell::all().take(5).for_each(|cell| builder.set_occupant(cell, Some(DEFENDER)));
    assert_eq!((builder.count(ATTACKER), builder.build()), (3, Err(TooManyDefenders(5))));
    builder.set_occupant("a1".parse().unwrap(), None);
    assert!(builder.build().unwrap().to_string().ends_with("/.DDDDAAA-0-A"));

    let mut builder = pits::PositionBuilder::empty();
    builder.pits[0] = 256 + 48;
    assert_eq!(builder.build(), Err(SeedCount(304)));
}

#[test]
fn a_position_of_the_other_board_is_refused() {
    let (ringo, oware) = (played("ringo", ""), played("oware", ""));
    assert_eq!(Game::starting_at(ringo.rules(), oware.start()).unwrap_err(), RingoSyntax);
    assert_eq!(Game::starting_at(oware.rules(), ringo.start()).unwrap_err(), PitsSyntax);
}

#[test]
fn copies_keep_the_start_and_drop_the_rest() {
    let start = "2-4-4-4-4-4-2-4-4-4-4-4-2-2-N";
    let mut game = after(Game::from_position("oware".parse().unwrap(), start).unwrap(), "f F");
    game.end_early(EarlyEnd::Agreement).unwrap();
    game.seek(0);
    game.set_comment("note".into());
    game.play_text("a").unwrap();

    let restarted = game.restarted();
    assert_eq!((restarted.position(), restarted.main_line().count()), (game.start(), 0));
    assert_eq!((restarted.early_end(), restarted.comment(NodeId::ROOT)), (None, None));

    let main = game.main_line_only();
    assert_eq!((joined(main.moves()), main.early_end()), ("f F".into(), game.early_end()));
    assert_eq!((main.continuations(NodeId::ROOT).count(), main.comment(NodeId::ROOT)), (1, None));
    assert!(main.outcome().is_some());
}
