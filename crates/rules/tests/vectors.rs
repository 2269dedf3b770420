//! Agreement with the tables in `vectors/`, which come from an independent implementation.

use siege_sow_rules::{Game, Ruleset, perft};

fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap())
        .collect()
}

fn after(mut game: Game, moves: &str) -> Game {
    for mv in moves.split_whitespace() {
        game.play_text(mv).unwrap_or_else(|error| panic!("{mv} in {moves}: {error}"));
    }
    game
}

fn result(game: &Game) -> String {
    game.outcome().map_or("*".into(), |outcome| outcome.to_string())
}

#[test]
fn cases() {
    let rows = rows(include_str!("vectors/cases.tsv"));
    assert_eq!(rows.len(), 65);
    for [case, rules, start, moves, position, expected, legal] in rows {
        let game = after(Game::from_position(rules.parse().unwrap(), start).unwrap(), moves);
        let mut generated: Vec<_> = game.legal_moves().iter().map(|mv| mv.to_string()).collect();
        generated.sort();
        assert_eq!(game.position().to_string(), position, "{case}");
        assert_eq!(result(&game), expected, "{case}");
        assert_eq!(generated.join(" "), legal, "{case}");
    }
}

#[test]
fn whole_games() {
    let rows = rows(include_str!("vectors/games.tsv"));
    assert_eq!(rows.len(), 120);
    for [rules, moves, position, expected] in rows {
        let game = after(Game::new(rules.parse().unwrap()), moves);
        assert_eq!(game.position().to_string(), position, "{rules}: {moves}");
        assert_eq!(result(&game), expected, "{rules}: {moves}");
    }
}

#[test]
fn perft_counts() {
    let rows = rows(include_str!("vectors/perft.tsv"));
    assert_eq!(rows.len(), 202);
    for [rules, position, depth, expected] in rows {
        let depth = depth.parse().unwrap();
        let count = match rules.parse().unwrap() {
            Ruleset::Ringo(rules) => perft(rules, &position.parse().unwrap(), depth),
            Ruleset::Sowing(rules) => perft(rules, &position.parse().unwrap(), depth),
            Ruleset::Oware(rules) => perft(rules, &position.parse().unwrap(), depth),
        };
        assert_eq!(count.to_string(), expected, "{rules} {position} {depth}");
    }
}
