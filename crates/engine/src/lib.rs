//! A computer player for Ringo, the sowing game and Oware, under every option. It does no I/O.
//!
//! ```
//! use siege_sow_engine::{Engine, Limit, Score, Settings};
//! use siege_sow_rules::Game;
//!
//! let game = Game::from_position("oware".parse()?, "0-0-0-0-3-1-1-4-0-0-0-0-23-16-S")?;
//! let report = Engine::new().search(&game, Settings::default().limit(Limit::Nodes(10_000)));
//! assert_eq!(report.best_move().unwrap().to_string(), "F");
//! assert_eq!(report.lines[0].score, Score::WinIn(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To watch a search deepen, or to stop it, run it in slices with [`Engine::start`],
//! [`Engine::advance`] and [`Engine::report`]. [`analysis`] adds exact values to a search, and
//! [`verdict`] tells whether a move was a mistake.

pub mod analysis;
mod chance;
pub mod endgame;
mod engine;
pub mod fortress;
mod games;
mod impatience;
mod level;
mod network;
mod report;
mod score;
mod search;
mod settings;
mod short_sort;
pub mod solver;
mod table;
#[cfg(feature = "training")]
pub mod training;
pub mod verdict;
mod weights;

pub use engine::Engine;
pub use level::{Level, MAX_LEVEL, PERFECT_LEVEL, top_level};
pub use report::{Line, Report, ScoredLine};
pub use score::Score;
pub use settings::{Limit, Player, Settings};
pub use weights::{Weights, WeightsError};
