//! Games for tests: set up by hand, or played at random from a seed.

use fastrand::Rng;
use siege_sow_rules::{Game, Ruleset, Variant};

/// Every game with every choice of its options.
pub fn rulesets() -> Vec<Ruleset> {
    let mut all = Vec::new();
    for variant in Variant::ALL {
        let options = variant.options();
        all.extend((0..1 << options.len()).map(|bits| {
            let choice = options.iter().enumerate();
            choice
                .fold(Ruleset::new(variant), |rules, (bit, &o)| rules.with(o, bits >> bit & 1 == 1))
        }));
    }
    all
}

pub fn after(mut game: Game, moves: &str) -> Game {
    for mv in moves.split_whitespace() {
        game.play_text(mv).unwrap_or_else(|error| panic!("{mv} in {moves}: {error}"));
    }
    game
}

pub fn played(rules: &str, moves: &str) -> Game {
    after(Game::new(rules.parse().unwrap()), moves)
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn result(game: &Game) -> String {
    game.outcome().map_or("*".into(), |outcome| outcome.to_string())
}

/// Plays one move, unless the game is over.
pub fn play_at_random(game: &mut Game, rng: &mut Rng) -> bool {
    rng.choice(game.legal_moves()).map(|mv| game.play(mv).unwrap()).is_some()
}

/// A game from any valid position, reachable or not.
pub fn random_start(rules: Ruleset, rng: &mut Rng) -> Game {
    let position = if rules.variant() == Variant::Ringo {
        // Pieces crowded into the inner rings meet far more often.
        let (mut cells, citadel, rings) = (['.'; 48], rng.usize(..=2), rng.usize(2..=6));
        for (piece, count) in [('A', rng.usize(1..=7 - citadel)), ('D', rng.usize(1..=4))] {
            (0..count).for_each(|_| cells[47 - rng.usize(..rings * 8)] = piece);
        }
        let rings: Vec<String> = cells.chunks(8).map(String::from_iter).collect();
        format!("{}-{citadel}-{}", rings.join("/"), ["A", "D"][rng.usize(..2)])
    } else {
        let (mut counts, in_play) = ([0; 14], rng.usize(..=48));
        let pits: Vec<usize> = (0..rng.usize(1..=16)).map(|_| rng.usize(..12)).collect();
        for seed in 0..48 {
            counts[if seed < in_play { pits[rng.usize(..pits.len())] } else { 12 + seed % 2 }] += 1;
        }
        format!("{}-{}", joined(counts).replace(' ', "-"), ["S", "N"][rng.usize(..2)])
    };
    Game::from_position(rules, &position).unwrap()
}

/// A sample with a few pieces put in, taken out or replaced.
pub fn mutated(sample: &str, pieces: &[&str], rng: &mut Rng) -> String {
    let mut chars: Vec<char> = sample.chars().collect();
    for _ in 0..rng.usize(1..=4) {
        let start = rng.usize(..=chars.len());
        let end = chars.len().min(start + rng.usize(..3));
        chars.splice(start..end, rng.choice(pieces).unwrap().chars());
    }
    chars.into_iter().collect()
}
