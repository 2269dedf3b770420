use siege_sow_engine::Weights;
use siege_sow_engine::analysis::{Analyser, CERTAIN, Effort, Findings, Outlook, Rating};
use siege_sow_rules::{Game, Variant};

use super::{game_at, ruleset};

/// Four pieces, which take many slices to solve.
const ENDGAME: &str = "......../......../A.A...../......../......../DD......-0-A";

fn analyser(variant: Variant) -> Analyser {
    Analyser::with_weights(Weights::included(variant))
}

/// The findings after each slice.
fn slices(analyser: &mut Analyser, game: &Game, nodes: u32) -> Vec<Findings> {
    analyser.start(game, Effort::Search { lines: 12, nodes });
    let mut all = vec![analyser.advance()];
    while !all[all.len() - 1].is_final {
        all.push(analyser.advance());
    }
    all
}

fn lines(game: &Game, nodes: u32) -> Vec<Rating> {
    slices(&mut analyser(game.rules().variant()), game, nodes).pop().unwrap().lines
}

#[test]
fn every_move_is_rated_best_first_and_a_forced_one_in_full() {
    let all = lines(&game_at("sowing", "2-2-2-2-2-2-6-6-6-6-6-6-0-0-S"), 100_000);
    assert_eq!(all.len(), 12);
    assert!(all.is_sorted_by(|better, worse| better.chance >= worse.chance));
    let forced = lines(&game_at("oware", "0-0-0-0-0-9-4-4-4-4-4-4-8-7-S"), 50_000);
    assert!(matches!(&forced[..], [only] if only.line.len() > 4), "{forced:?}");
}

#[test]
fn the_first_moves_of_the_sowing_game_are_proved_in_the_first_slice() {
    let start = Game::new(ruleset("sowing"));
    let [findings] = &slices(&mut analyser(Variant::Sowing), &start, 1000)[..] else { panic!() };
    let outlooks = Vec::from_iter(findings.lines.iter().map(|line| line.outlook));
    assert_eq!(outlooks, [-2, -2, -2, -2, -4, -4].map(Outlook::ProvedSeeds));
}

#[test]
fn estimates_give_way_to_proofs_and_never_pass_the_proved_best() {
    // Its margin is among the solver's test vectors.
    let game = game_at("sowing", "1-8-0-0-0-8-0-1-9-1-7-0-2-11-N");
    let all = slices(&mut analyser(Variant::Sowing), &game, 60_000_000);
    let mut mixed = 0;
    for Findings { lines, .. } in all.iter().skip_while(|found| !found.lines[0].is_proved()) {
        assert_eq!(lines[0].outlook, Outlook::ProvedSeeds(12));
        assert!(!lines.iter().any(|line| matches!(line.outlook, Outlook::Seeds(121..))));
        mixed += usize::from(!lines.iter().all(Rating::is_proved));
    }
    assert!(mixed > 0 && all.last().unwrap().lines.iter().all(Rating::is_proved));
}

#[test]
fn an_endgame_is_searched_while_the_tables_grow_and_they_last_until_the_options_change() {
    let (mut analyser, game) = (analyser(Variant::Ringo), game_at("ringo", ENDGAME));
    let all = slices(&mut analyser, &game, 1000);
    let last = all.last().unwrap();
    assert!(all.len() > 3 && !all[0].lines[0].is_proved());
    assert_eq!(last.lines.len(), 6);
    for rating in &last.lines {
        assert_eq!((rating.outlook, rating.chance), (Outlook::LossIn(rating.line.len() as u16), 0));
    }
    assert_eq!(slices(&mut analyser, &game, 1000), std::slice::from_ref(last));
    assert!(slices(&mut analyser, &game_at("ringo,sanctuary", ENDGAME), 1000).len() > 3);

    let five = game_at("ringo", "......../......../A.A.A.../......../......../DD......-0-A");
    assert_eq!(slices(&mut analyser, &five, 1000).len(), 1, "no tables are built for five pieces");
}

#[test]
fn a_proved_draw_in_oware_is_told_as_a_draw() {
    let best = lines(&game_at("oware", "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S"), 10_000).remove(0);
    assert_eq!((best.outlook, best.chance), (Outlook::Draw, CERTAIN / 2));
}

#[test]
fn only_a_proof_is_certain() {
    let game = Game::new(ruleset("oware"));
    let chance = |outlook| Rating::new(&game, outlook, Vec::new()).chance;
    let outlooks = [Outlook::Advantage(5000), Outlook::Advantage(-5000), Outlook::WinIn(9)];
    assert_eq!(outlooks.map(chance), [990, 10, CERTAIN]);
}

#[test]
fn a_finished_sowing_game_is_rated_by_its_margin() {
    let mut game = game_at("sowing", "1-0-0-0-0-1-2-0-0-0-0-0-22-22-S");
    game.play_text("6").unwrap();
    assert_eq!(lines(&game, 1)[0].outlook, Outlook::ProvedSeeds(-4));
}

#[test]
fn a_file_of_another_size_is_not_taken_for_weights() {
    let error = Weights::from_bytes(Variant::Oware, b"<!doctype html>").err().unwrap();
    assert_eq!(error.to_string(), "the weights of oware have 103312 bytes, not 15");
}
