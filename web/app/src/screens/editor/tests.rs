use model::picker::Input;
use siege_sow_rules::pits::Pit;
use siege_sow_rules::ringo::{ATTACKER, DEFENDER};
use siege_sow_rules::{Game, PositionError, RuleOption, Side, Variant};

use super::draft::{Draft, Fault, Tool};

fn draft(rules: &str) -> Draft {
    let game = Game::new(rules.parse().unwrap());
    Draft::new(&game)
}

fn click(draft: &mut Draft, tool: Tool, cells: &str) {
    draft.tool = tool;
    cells.split(' ').for_each(|cell| draft.click(Input::Cell(cell.parse().unwrap())));
}

#[test]
fn pieces_are_placed_toggled_and_refused_with_the_reason() {
    let mut draft = draft("ringo");
    click(&mut draft, Tool::Piece(ATTACKER), "c3");
    assert_eq!(draft.fault, Some(Fault::Invalid(PositionError::TooManyAttackers(8))));
    assert!(draft.is_valid());

    draft.clear();
    click(&mut draft, Tool::Piece(ATTACKER), "a6 n2 b4 b4 o o o");
    assert_eq!(draft.fault, Some(Fault::Invalid(PositionError::CitadelOverfull(3))));
    click(&mut draft, Tool::Remove, "o");
    click(&mut draft, Tool::Piece(DEFENDER), "g1 o");
    assert_eq!(draft.fault, Some(Fault::DefenderInCitadel));
    draft.set_turn(DEFENDER);
    assert_eq!(draft.text(), "A......./......../......../......../.......A/......D.-1-D");
}

#[test]
fn clicks_keep_all_the_seeds_and_typing_says_what_is_wrong() {
    let (mut draft, pits) = (draft("oware"), Vec::from_iter(Pit::all().map(Input::Pit)));
    draft.click(pits[0]);
    assert_eq!(draft.fault, Some(Fault::NoSpareSeed));
    draft.tool = Tool::Remove;
    (0..5).for_each(|_| draft.click(pits[11]));
    draft.tool = Tool::Seed;
    draft.click(pits[0]);
    assert_eq!(draft.text(), "5-4-4-4-4-4-4-4-4-4-4-0-0-3-S");

    draft.set_count(1, 9);
    assert_eq!(draft.fault, Some(Fault::Invalid(PositionError::SeedCount(53))));
    draft.set_turn(Side::Second);
    draft.set_rules("sowing".parse().unwrap());
    assert_eq!((draft.turn(), draft.counts().unwrap()[1]), (Side::Second, 9));
    draft.set_count(0, 0);
    assert_eq!((draft.fault, draft.game.position().to_string()), (None, draft.text()));
}

#[test]
fn typed_counts_outlast_a_click_and_each_game_keeps_its_set_up() {
    let mut draft = draft("sowing,must-split");
    draft.set_count(0, 9);
    draft.tool = Tool::Remove;
    draft.click(Input::Pit(Pit::all().nth(1).unwrap()));
    draft.set_variant(Variant::Ringo);
    click(&mut draft, Tool::Remove, "a6");
    draft.set_variant(Variant::Oware);
    draft.set_variant(Variant::Sowing);
    assert_eq!(draft.counts().unwrap()[..3], [9, 3, 4]);
    assert!(draft.game.rules().has(RuleOption::MustSplit));
    draft.set_variant(Variant::Ringo);
    assert!(draft.text().starts_with(".AAAAAA./"));
}
