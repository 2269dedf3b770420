//! Single cases: copies, false puzzles, damaged files, themes and endings.

use siege_sow_puzzles::{Aim, Endgame, Goal, Puzzle, Theme, read, read_endgames};
use siege_sow_rules::{Game, Variant};

const HARVEST: &str = "a2b2627f 2 0-0-2-2-0-11-0-1-0-1-0-2-13-16-S gain-12-in-2 4s B 6 A";

fn winning(rules: &str, position: &str, moves: u8) -> Option<Puzzle> {
    let start = Game::from_position(rules.parse().unwrap(), position).unwrap();
    Puzzle::compose(&start, Goal { aim: Aim::Win, moves })
}

#[test]
fn a_second_solution_a_quicker_one_or_none_makes_no_puzzle() {
    let ringo = |ring_1, moves| {
        let position = format!("......../......../......../...D..../......../{ring_1}-1-A");
        winning("ringo", &position, moves).is_some()
    };
    assert!(ringo("A.......", 1));
    assert!(!ringo("A.....A.", 1));
    assert!(!ringo("A.......", 2));
    assert!(!ringo("A....D..", 1));
}

#[test]
fn a_line_with_a_move_that_fails_is_not_proved() {
    let is_proved = |line: &str| read(Variant::Sowing, line).unwrap()[0].is_proved();
    assert!(is_proved(HARVEST));
    assert!(!is_proved(&HARVEST.replace("6 A", "3")));
}

#[test]
fn mirror_images_near_copies_and_tails_are_alike() {
    let ringo = |rings, moves| winning("ringo", &format!("......../{rings}-1-A"), moves).unwrap();
    let puzzle = ringo("......D./......../..D...../.A..A.../D.A.....", 2);
    for (rings, moves, is_alike) in [
        ("D......./......../....D.../..A..A../....A.D.", 2, true),
        (".....D../......../..D...../.A..A.../D.A.....", 2, true),
        ("......D./......../..D...../.A..A.../....D...", 1, true),
        (".A....../D......./......../......../.......A", 1, false),
    ] {
        assert_eq!(puzzle.resembles(&ringo(rings, moves)), is_alike, "{rings}");
    }
    let oware = |position| winning("oware", position, 1).unwrap();
    let turned = oware("0-5-1-0-1-2-1-2-4-1-0-3-5-23-N");
    assert!(turned.resembles(&oware("1-2-4-1-0-3-0-5-1-0-1-2-23-5-S")));
    assert!(!turned.resembles(&oware("0-1-0-3-14-1-0-0-1-0-0-2-22-4-S")));
}

#[test]
fn a_damaged_line_is_refused_with_its_cause() {
    for (right, wrong, cause) in [
        ("a2b2627f", "a2b2627e", "the id should be a2b2627f"),
        (" 2 ", " 9 ", "the grade \"9\""),
        ("-16-", "-17-", "invalid position"),
        ("in-2", "in-60", "is not a goal"),
        ("4s", "6s", "\"6s\" is refused"),
        (" 6 A", "", "does not fit gain-12-in-2"),
    ] {
        let text = format!("{HARVEST}\r\n{}", HARVEST.replace(right, wrong));
        let error = read(Variant::Sowing, &text).unwrap_err().to_string();
        assert!(error.starts_with("line 2: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn themes_follow_from_the_events_of_the_solution() {
    let themes = |variant, start: &str, goal: &str| {
        let path = format!("{}/../../web/puzzles/{variant}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        let line = text.lines().find(|line| line.contains(start) && line.ends_with(goal)).unwrap();
        let themes = read(variant, line).unwrap()[0].themes();
        Vec::from_iter(themes.into_iter().map(Theme::name)).join(" ")
    };
    for (variant, start, solution, expected) in [
        (Variant::Ringo, "", "c1-o a1xo-e1 e2xe1-o", "citadel sacrifice finish"),
        (Variant::Ringo, "", "gain-1-in-1 f3xd3-c3", "capture long-leap"),
        (Variant::Ringo, "", "gain-1-in-1 b3xb2-b1", "capture"),
        (Variant::Ringo, "", "d2-d1 a1-o d1xo-n1", "citadel-leap quiet-move"),
        (Variant::Ringo, "", "hold-for-2 b3-b2", "defence"),
        (Variant::Sowing, "0-0-2-2-0-11", "4s B 6 A", "chain split quiet-move"),
        (Variant::Oware, "1-4-19-3-1-0", "D f C", "chain lap quiet-move sacrifice finish"),
        (Variant::Oware, "1-2-17-1-0-7", "B f C", "chain lap starving quiet-move"),
    ] {
        assert_eq!(themes(variant, start, solution), expected, "{solution}");
    }
}

#[test]
fn a_sowing_ending_is_won_with_more_than_half_the_seeds() {
    let is_won = |position| {
        Endgame::is_won(&Game::from_position("sowing".parse().unwrap(), position).unwrap())
    };
    assert!(is_won("1-1-0-0-0-0-1-1-0-0-0-0-25-19-S"));
    assert!(!is_won("1-1-0-0-0-0-1-1-0-0-0-0-24-20-S"));
    assert!(!is_won("1-1-0-0-0-0-1-1-0-0-0-0-25-19-N"));
}

#[test]
fn a_damaged_ending_is_refused_with_its_cause() {
    for (line, cause) in [
        (HARVEST, "expected an id, a grade and a position"),
        ("0 1 1-1-0-0-0-0-1-1-0-0-0-0-24-20-S", "the id should be"),
    ] {
        let error = read_endgames(Variant::Sowing, line).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
