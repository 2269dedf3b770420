//! The tree of a `Game`, and its cursor.

use siege_sow_rules::{EarlyEnd, Game, NodeId, Refusal};

use crate::common::{after, joined, played};

/// `F f B e`, with the cursor at the end of the variation `F a A`.
fn branched() -> Game {
    let mut game = played("oware", "F f B e");
    game.seek(1);
    after(game, "a A")
}

fn continuations(game: &Game) -> String {
    joined(game.continuations(game.cursor()).map(|(_, mv)| mv))
}

#[test]
fn stepping_back_keeps_the_moves_to_step_forward_through() {
    let mut game = played("oware", "F f");
    assert_eq!(joined(std::iter::from_fn(|| game.back())), "f F");
    assert_eq!((game.cursor(), game.position()), (NodeId::ROOT, game.start()));
    assert_eq!(joined(std::iter::from_fn(|| game.forward())), "F f");
}

#[test]
fn another_move_starts_a_variation_and_a_known_one_is_followed() {
    let mut game = branched();
    assert_eq!(
        (joined(game.moves()), joined(game.main_line())),
        ("F a A".into(), "F f B e".into())
    );
    game.seek(1);
    game = after(game, "a");
    assert_eq!(continuations(&game), "A");
    game.back();
    assert_eq!(continuations(&game), "f a");
}

#[test]
fn seeking_leaves_a_variation_for_the_main_line() {
    let mut game = branched();
    game.seek(3);
    assert!(game.positions().eq(played("oware", "F f B").positions()));
    game.seek_end();
    assert_eq!(game.ply(), 4);
}

#[test]
fn a_promoted_variation_keeps_the_old_line_without_its_early_end() {
    let mut game = branched();
    game.seek_end();
    game.end_early(EarlyEnd::Agreement).unwrap();
    game.seek(1);
    assert_eq!((game.outcome(), game.early_end()), (None, Some(EarlyEnd::Agreement)));
    game = after(game, "a");
    game.make_main_line();
    assert_eq!((joined(game.main_line()), game.early_end()), ("F a A".into(), None));
    game.back();
    assert_eq!(continuations(&game), "a f");
}

#[test]
fn cutting_removes_what_follows_and_an_early_end_only_on_the_main_line() {
    let mut game = branched();
    game.seek_end();
    game.end_early(EarlyEnd::Agreement).unwrap();
    game.seek(1);
    game = after(game, "a");
    game.cut();
    assert_eq!((&*continuations(&game), game.early_end()), ("", Some(EarlyEnd::Agreement)));
    game.seek(1);
    game.cut();
    assert_eq!((joined(game.main_line()), game.early_end()), ("F".into(), None));
}

#[test]
fn an_early_end_makes_the_cursor_the_end_of_the_main_line() {
    let mut game = branched();
    game.back();
    game.end_early(EarlyEnd::Agreement).unwrap();
    assert_eq!(joined(game.main_line()), "F a");
}

#[test]
fn positions_taken_back_do_not_count_as_repetitions() {
    let mut game = played("ringo", "a6-n6 a1-a2 n6-a6 a2-a1");
    for _ in 0..3 {
        game.seek(0);
        game.seek_end();
    }
    assert_eq!((game.ply(), game.outcome()), (4, None));
}

#[test]
fn a_comment_stays_on_its_node_until_it_is_emptied() {
    let mut game = played("oware", "F");
    let node = game.cursor();
    game.set_comment("bold".into());
    game.back();
    assert_eq!((game.comment(node), game.comment(NodeId::ROOT)), (Some("bold"), None));
    game.forward();
    game.set_comment(String::new());
    assert_eq!(game.comment(node), None);
}

#[test]
fn a_move_of_another_game_is_refused_and_changes_nothing() {
    let mut game = played("oware", "");
    assert_eq!(game.play(played("sowing", "").legal_moves()[0]), Err(Refusal::WrongGame));
    assert_eq!(game.main_line().count(), 0);
}

#[test]
fn the_cursor_goes_to_any_node_and_one_variation_can_be_deleted() {
    let mut game = Game::new("oware".parse().unwrap());
    let mut nodes = Vec::new();
    for line in ["F f C", "F a B", "F b"] {
        game.seek(0);
        line.split(' ').for_each(|mv| game.play_text(mv).unwrap());
        nodes.push(game.cursor());
    }
    let path = |game: &Game| game.moves().map(|mv| mv.to_string()).collect::<String>();
    game.go_to(nodes[1]);
    assert_eq!(path(&game), "FaB");

    game.back();
    assert_eq!(game.delete_last_move().unwrap().to_string(), "a");
    assert_eq!(game.continuations(game.cursor()).count(), 2);
    game.go_to(nodes[1]);
    assert_eq!(path(&game), "F");
    game.go_to(nodes[0]);
    assert_eq!(path(&game), "FfC");
}
