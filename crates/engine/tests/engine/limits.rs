use std::time::Duration;

use siege_sow_engine::{Engine, Level, Limit, Player, Settings};

use crate::{GAMES, best_line, game_at, nodes, random_game, ruleset};

#[test]
fn a_search_ends_at_its_nodes_or_its_depth() {
    for rules in GAMES {
        let game = random_game(ruleset(rules), 4, 1);
        let searched = Engine::new().search(&game, nodes(10_000)).nodes;
        assert!((10_000..10_200).contains(&searched), "{searched}");
        assert_eq!(best_line(&game, Settings::default().limit(Limit::Depth(5))).depth, 5);
    }
}

#[test]
fn the_first_of_several_limits_ends_a_search() {
    let game = random_game(ruleset("oware"), 4, 1);
    let hour = Limit::Time(Duration::from_secs(3600));
    let depth = |settings| best_line(&game, settings).depth;
    assert_eq!(depth(nodes(1_000_000).and_limit(Limit::Depth(2)).and_limit(hour)), 2);
    assert_eq!(depth(nodes(500).and_limit(Limit::Nodes(90_000))), depth(nodes(500)));
    assert_eq!(depth(nodes(1).limit(Limit::Depth(5))), 5);
}

#[test]
fn the_smallest_limits_still_give_a_move() {
    let game = random_game(ruleset("ringo"), 3, 1);
    for limit in [Limit::Nodes(0), Limit::Depth(0), Limit::Time(Duration::ZERO)] {
        let line = best_line(&game, Settings::default().limit(limit));
        assert!(game.legal_moves().contains(&line.moves[0]));
    }
}

#[test]
fn a_level_plays_a_forced_move_at_once_but_analysis_goes_on() {
    let game = game_at("oware", "9-0-0-0-0-0-4-4-4-4-4-4-7-8-S");
    let level_8 = Player::Level(Level::new(8).unwrap());
    assert_eq!(best_line(&game, nodes(5_000).player(level_8)).depth, 1);
    assert!(best_line(&game, nodes(5_000)).depth > 4);
}

#[test]
fn a_finished_game_has_no_move() {
    let game = random_game(ruleset("oware"), usize::MAX, 1);
    assert_eq!(Engine::new().search(&game, Settings::default()).best_move(), None);
}

#[test]
fn neither_slices_nor_earlier_searches_change_the_result() {
    let mut used = Engine::new();
    for rules in GAMES {
        let (game, settings) = (random_game(ruleset(rules), 6, 2), nodes(30_000).lines(2));
        used.start(&game, Settings::default());
        assert!(!used.advance(50_000));

        used.start(&game, settings);
        while !used.advance(37) {}
        assert_eq!(used.report(), Engine::new().search(&game, settings));
    }
}

#[test]
fn several_lines_stay_distinct_and_legal_as_the_search_deepens() {
    let mut engine = Engine::new();
    for rules in GAMES {
        let game = random_game(ruleset(rules), 2, 3);
        engine.start(&game, Settings::default().lines(3));
        let mut depths = Vec::new();
        for _ in 0..40 {
            engine.advance(500);
            let lines = engine.report().lines;
            let [first, second, third] = [0, 1, 2].map(|index| lines[index].moves[0]);
            assert!(lines.len() == 3 && first != second && second != third && first != third);
            for line in &lines {
                let mut game = game.clone();
                line.moves.iter().for_each(|&mv| game.play(mv).unwrap());
            }
            depths.push(lines[0].depth);
        }
        assert!(depths.is_sorted() && depths[0] < depths[39], "{depths:?}");
    }
}
