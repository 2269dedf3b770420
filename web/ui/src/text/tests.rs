#[test]
fn numbers_choose_their_plural() {
    assert_eq!(t!("pit-label", pit = "A", seeds = 1), "Pit A, 1 seed");
    assert_eq!(t!("pit-label", pit = "A", seeds = 30), "Pit A, 30 seeds");
}

#[test]
fn a_word_or_an_exact_number_chooses_its_form() {
    assert_eq!(t!("game-name", game = "sowing"), "Sowing");
    assert_eq!(t!("game-name", game = "oware"), "Oware");
    assert_eq!(t!("cell-citadel", count = 0), "Citadel, empty");
}

#[test]
fn a_players_text_is_shown_as_typed() {
    assert_eq!(t!("status-to-move", name = "{ $a }\tb"), "{ $a }\tb to move");
}

#[test]
fn what_is_missing_shows_by_its_name() {
    assert_eq!(t!("status-to-move"), "{$name} to move");
    assert_eq!(t!("status-to"), "status-to");
    assert_eq!(t!("zzz"), "zzz");
}
