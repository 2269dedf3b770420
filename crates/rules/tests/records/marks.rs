//! Marks such as `!?` stay with their moves.

use siege_sow_rules::Mark;

use crate::{movetext, read};

#[test]
fn marks_are_kept_and_written_back() {
    for (text, written) in [
        ("1. F! f?! 2. B $14 e$2", "1. F! f?! 2. B $14 e?"),
        ("F+9f!B??e‼B ⁉", "1. F f! 2. B?? e!! 3. B!?"),
        ("4 A 1 E+2 $14 ! ? !", "1. 4 A 2. 1 E+2! $2 $14"),
        ("a6 - a5!! (b6b5?) $10 a1-a2", "1. a6-a5!! $10 (1. b6-b5?) 1... a1-a2"),
        ("[Variant \"Oware\"] ! F (? A) f $256", "1. F (1. A) 1... f"),
    ] {
        assert_eq!(movetext(&read(text)), written);
    }
}

#[test]
fn a_mark_is_found_on_its_node() {
    let mut game = read("F f?! $14").game;
    assert_eq!(game.marks(game.cursor()), [Mark(6), Mark(14)]);
    game.set_comment(String::new());
    assert_eq!(game.marks(game.cursor()).len(), 2);
    game.back();
    assert_eq!(game.marks(game.cursor()), []);
}
