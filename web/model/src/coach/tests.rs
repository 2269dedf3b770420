use siege_sow_engine::analysis::{Outlook, Rating};
use siege_sow_engine::verdict::Grade;
use siege_sow_rules::pits::Pit;
use siege_sow_rules::ringo::Cell;

use super::*;

fn game(rules: &str, position: &str, moves: &str) -> Game {
    let rules = rules.parse().unwrap();
    let mut game = match position {
        "" => Game::new(rules),
        _ => Game::from_position(rules, position).unwrap(),
    };
    moves.split_whitespace().for_each(|mv| game.play_text(mv).unwrap());
    game
}

fn to_mover(game: &Game) -> Option<Remark> {
    remark(game, game.position().side_to_move(), None)
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn pit(index: usize) -> Pit {
    Pit::all().nth(index).unwrap()
}

#[test]
fn a_capture_is_explained_to_both_sides() {
    let game = game("sowing", "", "4 A 1 E");
    let took = Some(Remark::Took(Capture::Seeds { gain: 2, pit: pit(3), made: 2 }));
    assert_eq!(Side::BOTH.map(|side| remark(&game, side, None)), [took; 2]);
}

#[test]
fn a_threatened_piece_is_pointed_at() {
    let game =
        game("ringo", "AA....../......../......../...A..../......../D....D..-0-A", "d3-d2 f1-d1");
    let said = to_mover(&game).unwrap();
    assert!(matches!(said, Remark::CanTake(..)), "{said:?}");
    assert_eq!(said.spot(), Some(Spot::Cell(cell("d2"))));

    let game = self::game("ringo", "AA....../......../......../A...D.../......../D.......-0-A", "");
    let said = to_mover(&game).unwrap();
    assert!(matches!(said, Remark::Threatens(..)), "{said:?}");
    let Some(Events::Ringo(threat)) = said.threat(&game) else { panic!("{said:?}") };
    assert_eq!((threat.mv().from, threat.victim), (cell("e3"), Some(cell("a3"))));
}

#[test]
fn the_neutral_sector_is_explained_when_a_piece_first_goes_there() {
    let said = |moves| to_mover(&game("ringo", "", moves)) == Some(Remark::NeutralSector);
    let games = ["a6-a5 a1-b1", "a6-n6 a1-b1", "a6-a5 a1-n1", "a6-n6 a1-b1 n6-n5 g1-n1"];
    assert_eq!(games.map(said), [false, true, true, false]);
}

#[test]
fn a_win_at_hand_comes_before_all_else_and_so_does_the_opponents() {
    let position = "......../.....D../......../......../......../..A.....-1-";
    let said = ["A", "D"].map(|side| to_mover(&game("ringo", &format!("{position}{side}"), "")));
    assert!(matches!(said, [Some(Remark::CanWin(_)), Some(Remark::ThreatensWin(_))]), "{said:?}");
}

#[test]
fn the_near_end_is_told() {
    let said = |rules, position| to_mover(&game(rules, position, ""));
    let needs = Some(Remark::NeedsSeeds(Side::Second, 3));
    assert_eq!(said("oware", "4-0-0-0-0-0-4-0-0-0-0-0-18-22-S"), needs);
    assert_eq!(
        said("sowing", "4-0-0-0-0-0-4-0-0-0-0-0-18-22-S"),
        None,
        "25 seeds end nothing here"
    );
    assert_eq!(said("sowing", "3-0-0-0-0-0-3-0-0-0-0-0-20-22-S"), Some(Remark::SeedsLeft(6)));
}

#[test]
fn a_mistake_is_told_by_the_reply_that_was_played_and_not_the_one_that_was_expected() {
    let before = game("oware", "", "B a C d");
    let said = |outlook, expected: &str, reply: &str| {
        let line = ["F", expected].map(|mv| before.rules().parse_move(mv).unwrap());
        let played = Rating::new(&before, outlook, line.into());
        let mistake = Mistake { ply: 4, grade: Grade::Blunder, better: played.clone(), played };
        match remark(&game("oware", "", &format!("B a C d F {reply}")), Side::First, Some(&mistake))
        {
            Some(Remark::Mistake(consequence)) => Some(consequence),
            _ => None,
        }
    };
    let (behind, lost) = (Outlook::Advantage(-600), Outlook::LossIn(4));
    let after = game("oware", "", "B a C d F");
    let (best, open) = after.prospects().capture.unwrap();
    for reply in after.legal_moves() {
        let taken = after.events(reply).unwrap().capture();
        let expected = taken.map_or(Consequence::CaptureWasOpen(open), Consequence::Captured);
        assert_eq!(said(behind, &best.to_string(), &reply.to_string()), Some(expected));
    }
    assert_eq!(said(behind, "a", "b"), None, "nothing shows at once after the best reply");
    assert_eq!(said(lost, "a", "a"), Some(Consequence::WinBegun));
    assert_eq!(said(lost, "a", "b"), Some(Consequence::WinWasOpen));
}
