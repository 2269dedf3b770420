//! The sowing game. A position reads: South's row, North's row, the stores, the side to move.

use siege_sow_rules::Ending::*;
use siege_sow_rules::Refusal::*;
use siege_sow_rules::{Events, Game};

use crate::common::{after, played};
use crate::setup::{assert_ended, assert_pits, assert_refused, at, events, moves};

fn sown(position: &str, moves: &str) -> Game {
    after(at("sowing", position), moves)
}

#[test]
fn south_sows_first_counter_clockwise_and_past_the_stores() {
    assert_pits(&played("sowing", "4"), "4-4-4-0-5-5 5-5-4-4-4-4 0-0 N");
    assert_pits(&played("sowing", "4 F"), "5-5-5-1-5-5 5-5-4-4-4-0 0-0 S");
}

#[test]
fn only_a_filled_pit_of_ones_own_is_sown() {
    assert_refused(&played("sowing", ""), "A", NotYourPit);
    assert_refused(&played("sowing", "1 A"), "1", EmptyPit);
}

#[test]
fn a_lap_does_not_skip_its_own_pit() {
    let game = sown("12-0-0-0-0-0 0-0-0-0-0-0 18-18 S", "1");
    assert_pits(&game, "1-1-1-1-1-1 1-1-1-1-1-1 18-18 N");
}

#[test]
fn a_pair_may_be_sown_or_split() {
    let game = at("sowing", "2-0-0-3-0-1 4-0-0-0-0-0 19-19 S");
    assert_eq!(moves(&game, ""), "1 1s 4 6");
    assert_refused(&game, "4s", NotAPair);
    assert_pits(&after(game, "1s"), "1-1-0-3-0-1 4-0-0-0-0-0 19-19 N");
}

#[test]
fn a_split_captures_like_any_sowing() {
    let game = sown("2-1-0-0-0-0 5-0-0-0-0-0 20-20 S", "1s");
    assert_pits(&game, "1-0-0-0-0-0 5-0-0-0-0-0 22-20 N");
}

#[test]
fn must_split_forbids_sowing_a_pair() {
    let game = at("sowing,must-split", "2-0-0-3-0-1 4-0-0-0-0-0 19-19 S");
    assert_eq!(moves(&game, ""), "1s 4 6");
    assert_refused(&game, "1", MustSplit);
}

#[test]
fn a_capture_takes_every_sown_pit_of_two_or_three_in_either_row() {
    let game = at("sowing", "2-0-0-4-1-5 0-2-3-0-0-0 15-16 S");
    let Ok(Events::Pits(events)) = events(&game, "4") else { panic!("refused") };
    assert_eq!(events.drops.iter().map(|pit| pit.index()).collect::<Vec<_>>(), [4, 5, 6, 7]);
    let captures: Vec<_> = events.captures.iter().map(|&(pit, n)| (pit.index(), n)).collect();
    assert_eq!(captures, [(4, 2), (7, 3)]);
    assert_pits(&after(game, "4"), "2-0-0-0-0-6 1-0-3-0-0-0 20-16 N");
}

#[test]
fn nothing_is_captured_unless_the_last_seed_makes_two_or_three() {
    let game = sown("3-1-2-3-0-0 1-0-0-0-0-0 19-19 S", "1");
    assert_pits(&game, "0-2-3-4-0-0 1-0-0-0-0-0 19-19 N");
}

#[test]
fn the_example_of_the_description() {
    assert_pits(&played("sowing", "4 A 1 E"), "1-6-6-0-6-5 0-6-5-5-0-6 0-2 S");
}

#[test]
fn a_capture_may_empty_a_row_whose_owner_then_passes_and_need_not_be_fed() {
    let game = at("sowing", "1-0-0-4-0-1 1-0-0-0-0-0 20-21 S");
    assert_refused(&game, "pass", CannotPass);
    let game = after(game, "6");
    assert_eq!((&*moves(&game, ""), events(&game, "pass")), ("pass", Ok(Events::Pass)));
    assert_pits(&after(game, "pass 1"), "0-1-0-4-0-0 0-0-0-0-0-0 22-21 N");
}

#[test]
fn the_last_two_seeds_in_one_row_go_to_its_owner_and_stay_in_the_position() {
    let game = sown("0-0-0-0-0-1 1-0-1-0-1-0 22-22 S", "6");
    assert_ended(&game, LastSeeds, "24-24");
    assert_eq!(game.outcome().unwrap().winner(), None);
    assert_pits(&game, "0-0-0-0-0-0 0-0-1-0-1-0 24-22 N");
}

#[test]
fn the_last_two_seeds_one_in_each_row_go_to_nobody() {
    assert_ended(&sown("1-0-0-0-0-1 1-0-1-0-0-0 22-22 S", "6"), LastSeeds, "24-22");
}

#[test]
fn play_out_goes_on_until_the_last_two_share_a_row() {
    let game = after(at("sowing,play-out", "1-0-0-0-0-1 1-0-0-0-0-1 22-22 S"), "6");
    assert_eq!(game.outcome(), None);
    assert_ended(&after(game, "F"), LastSeeds, "24-24");
}

#[test]
fn a_capture_that_leaves_one_seed_or_none_ends_the_game() {
    assert_ended(&sown("0-0-0-0-0-1 1-0-1-0-0-0 23-22 S", "6"), LastSeeds, "25-23");
    assert_ended(&sown("0-0-0-0-0-1 2-0-0-0-0-0 23-22 S", "6"), LastSeeds, "26-22");
}

#[test]
fn passing_24_ends_nothing() {
    assert_eq!(sown("4-0-0-0-0-1 2-0-4-0-0-0 24-13 S", "6").outcome(), None);
}

#[test]
fn a_third_occurrence_ends_the_game_and_each_takes_their_row() {
    let mut game = at("sowing", "1-0-0-1-0-0 1-0-0-1-0-0 21-23 S");
    let lap = "4 D 1 A 5 E 2 B 6 F 3 C";
    game = after(after(game, lap), lap.strip_suffix('C').unwrap());
    assert_eq!(game.outcome(), None);
    assert_ended(&after(game, "C"), Repetition, "23-25");
}

#[test]
fn a_hundred_moves_without_a_capture_end_the_game_and_passes_count() {
    let mut rng = fastrand::Rng::with_seed(1);
    let start = at("sowing", "0-0-0-0-0-0 1-0-1-0-1-0 22-23 S");
    let is_quiet = |game: &Game, mv| match game.events(mv).unwrap() {
        Events::Pits(events) => events.captures.is_empty(),
        _ => true,
    };
    let walks = std::iter::repeat_with(|| {
        let mut game = start.clone();
        while let Some(mv) = rng.choice(Vec::from_iter(
            game.legal_moves().into_iter().filter(|&mv| is_quiet(&game, mv)),
        )) {
            game.play(mv).unwrap();
        }
        game
    });
    let game = walks.take(1000).max_by_key(Game::ply).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((game.ply(), outcome.ending()), (100, QuietLimit));
    assert_eq!(outcome.scores().unwrap().iter().sum::<u8>(), 48);
}
