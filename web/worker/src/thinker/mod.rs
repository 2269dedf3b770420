//! What the worker does with a request, apart from the browser.

use std::error::Error;
use std::time::Duration;

use siege_sow_engine::{Engine, Level, Limit, Player, Settings};
use siege_sow_protocol::{Budget, Reply, Request};
use siege_sow_rules::Game;

/// Nodes between two looks at the messages: about 5 ms on a desktop, 25 on a slow phone.
const SLICE: u64 = 16_384;

/// The request that is being answered.
#[derive(Clone, Copy)]
enum Job {
    Think(u32),
    Measure(u32),
}

/// One engine, and at most one request under way.
#[derive(Default)]
pub struct Thinker {
    engine: Engine,
    job: Option<Job>,
}

impl Thinker {
    /// Abandons any search and starts the one requested. Replies only to refuse.
    pub fn accept(&mut self, request: Request) -> Option<Reply> {
        self.job = None;
        let (job, game, settings) = match request {
            Request::Stop => return None,
            Request::Think { id, rules, position, moves, level, seed } => {
                let player = Level::new(level).map(Player::Level);
                let settings =
                    player.map(|player| Settings::default().player(player).seed(seed.into()));
                (Job::Think(id), replay(&rules, &position, &moves), settings)
            }
            Request::Measure { id, rules, position, moves, budget } => {
                let settings = Settings::default().limit(match budget {
                    Budget::Nodes(nodes) => Limit::Nodes(nodes.into()),
                    Budget::Milliseconds(time) => Limit::Time(Duration::from_millis(time.into())),
                });
                (Job::Measure(id), replay(&rules, &position, &moves), Some(settings))
            }
        };
        match (game, settings) {
            (Err(error), _) => return Some(failure(job, &error.to_string())),
            (_, None) => return Some(failure(job, "the level is not from 1 to 8")),
            (Ok(game), Some(settings)) => self.engine.start(&game, settings),
        }
        self.job = Some(job);
        None
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Searches for one slice, and replies if that ends the search.
    pub fn think(&mut self) -> Option<Reply> {
        let job = self.job.take_if(|_| self.engine.advance(SLICE))?;
        let report = self.engine.report();
        let Some(line) = report.lines.first() else {
            return Some(failure(job, "the game is over"));
        };
        let mv = line.moves[0].to_string();
        Some(match job {
            Job::Think(id) => Reply::Move { id, mv },
            Job::Measure(id) => {
                Reply::Measured { id, mv, depth: line.depth, nodes: report.nodes, memory: memory() }
            }
        })
    }
}

fn replay(rules: &str, position: &str, moves: &[String]) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::from_position(rules.parse()?, position)?;
    for text in moves {
        game.play_text(text).map_err(|error| format!("{text} is refused: {error}"))?;
    }
    Ok(game)
}

fn failure((Job::Think(id) | Job::Measure(id)): Job, reason: &str) -> Reply {
    Reply::Failed { id, reason: reason.to_owned() }
}

/// The bytes of WebAssembly memory, which grows and never shrinks.
fn memory() -> usize {
    #[cfg(target_arch = "wasm32")]
    return std::arch::wasm32::memory_size::<0>() << 16;
    #[cfg(not(target_arch = "wasm32"))]
    0
}

#[cfg(test)]
mod tests;
