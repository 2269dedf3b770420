//! The engine through its public interface. Every search is limited by nodes or depth.

mod analysis;
mod chances;
mod endgames;
mod fights;
mod fortress;
mod history;
mod levels;
mod limits;
mod move_solver;
mod novices;
mod oware;
mod perfect;
mod solver;
mod tactics;
mod verdicts;

use fastrand::Rng;
use siege_sow_engine::{Engine, Level, Limit, Player, ScoredLine, Settings};
use siege_sow_rules::{Game, Ruleset};

const GAMES: [&str; 3] = ["ringo,must-capture", "sowing", "oware"];

fn ruleset(name: &str) -> Ruleset {
    name.parse().unwrap()
}

fn game_at(rules: &str, position: &str) -> Game {
    Game::from_position(ruleset(rules), position).unwrap()
}

fn nodes(nodes: u64) -> Settings {
    Settings::default().limit(Limit::Nodes(nodes))
}

fn level(number: u8) -> Settings {
    Settings::default().player(Player::Level(Level::new(number).unwrap()))
}

fn best_line(game: &Game, settings: Settings) -> ScoredLine {
    Engine::new().search(game, settings).lines.remove(0)
}

/// A game after so many random moves, or fewer if it ends.
fn random_game(rules: Ruleset, moves: usize, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(rules), Rng::with_seed(seed));
    while game.ply() < moves
        && let Some(mv) = rng.choice(game.legal_moves())
    {
        game.play(mv).unwrap();
    }
    game
}

/// Plays to the end with one setting for each side. `Game` refuses any illegal move.
fn play_out(game: &mut Game, players: [Settings; 2]) {
    let mut engine = Engine::new();
    while game.outcome().is_none() {
        let report = engine.search(game, players[game.position().side_to_move().index()]);
        game.play(report.best_move().unwrap()).unwrap();
    }
}
