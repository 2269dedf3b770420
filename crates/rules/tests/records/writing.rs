//! The form of what is written.

use siege_sow_rules::record::{MAX_DEPTH, Record};
use siege_sow_rules::{EarlyEnd, Game, Side};

use crate::common::{after, play_at_random, played};
use crate::{movetext, read};

fn untagged(game: Game) -> Record {
    Record { game, tags: Vec::new() }
}

#[test]
fn oware_has_the_whole_roster_in_order_and_no_closing_star() {
    let mut record = untagged(played("oware", "F f B"));
    record.set_tag("Id", "7");
    record.set_tag("north", "Abe");
    record.set_tag("NORTH", "Ben \"B\" \\");
    record.game.seek(1);
    assert_eq!(
        record.to_string(),
        "[Variant \"Oware Abapa\"]\n[Event \"?\"]\n[Site \"?\"]\n[Date \"?\"]\n[Round \"?\"]\n\
         [South \"?\"]\n[North \"Ben \\\"B\\\" \\\\\"]\n[Result \"*\"]\n[Id \"7\"]\n\n1. F f 2. B\n"
    );
}

#[test]
fn options_start_and_early_end_come_from_the_game() {
    let start = "2-4-4-4-4-4-2-4-4-4-4-4-2-2-N";
    let game = Game::from_position("sowing,play-out,must-split".parse().unwrap(), start).unwrap();
    let mut record = untagged(after(game, "As"));
    record.game.end_early(EarlyEnd::Timeout(Side::First)).unwrap();
    record.set_tag("Variant", "Chess");
    assert_eq!(
        record.to_string(),
        format!(
            "[Variant \"Sowing\"]\n[Result \"2-46\"]\n[Options \"must-split,play-out\"]\n\
             [FEN \"{start}\"]\n[Termination \"South ran out of time\"]\n\n1... As 2-46\n"
        )
    );
}

#[test]
fn the_last_gain_includes_the_row_collected() {
    let record = read("[FEN \"1-1-0-0-0-1-1-0-0-0-0-0-22-22-S\"] 6");
    assert_eq!(movetext(&record), "1. 6+4 26-22");
}

#[test]
fn lines_are_filled_to_79_columns() {
    let (mut game, mut rng) = (played("oware", ""), fastrand::Rng::with_seed(1));
    while play_at_random(&mut game, &mut rng) {}
    let text = movetext(&untagged(game));
    assert!(text.lines().count() > 2);
    for (line, next) in text.lines().zip(text.lines().skip(1)) {
        assert!(line.len() <= 79 && line.len() + 1 + next.split(' ').next().unwrap().len() > 79);
    }
}

#[test]
fn a_name_that_no_tag_can_have_is_made_safe() {
    let mut record = untagged(played("ringo", ""));
    record.set_tag("my \"own\"]", "x");
    assert_eq!(read(&record.to_string()).tag("my__own__"), Some("x"));
}

#[test]
fn variations_too_deep_to_read_are_left_out() {
    let (mut game, mut rng) = (played("ringo", ""), fastrand::Rng::with_seed(1));
    for _ in 0..MAX_DEPTH + 3 {
        let mut moves = game.legal_moves();
        moves.retain(|&mv| game.outcome_after(mv) == Ok(None));
        rng.shuffle(&mut moves);
        game.play(moves[0]).unwrap();
        game.back();
        game.play(moves[1]).unwrap();
    }
    let text = untagged(game).to_string();
    assert_eq!(text.matches('(').count(), MAX_DEPTH);
    assert_eq!(read(&text).to_string(), text);
}
