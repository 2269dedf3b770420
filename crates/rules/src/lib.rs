//! The rules of Ringo, an African sowing game and Oware: no I/O, no clock, no browser.
//!
//! [`Game`] plays any [`Ruleset`], checks every move and keeps the history:
//!
//! ```
//! use siege_sow_rules::Game;
//!
//! let mut game = Game::new("sowing".parse()?);
//! for text in ["4", "A", "1", "E"] {
//!     game.play_text(text)?;
//! }
//! assert_eq!(game.position().to_string(), "1-6-6-0-6-5-0-6-5-5-0-6-0-2-S");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A search uses the [`Rules`] trait instead, on small `Copy` positions with no history.
//!
//! The `serde` feature stores rulesets, positions and moves as their notation. [`Position`] and
//! [`Move`] also name their board or game: `{"oware": "A"}`.

mod any;
mod capture;
mod error;
mod game;
mod mark;
mod outcome;
pub mod oware;
pub mod pits;
mod prospects;
pub mod record;
mod refusal;
pub mod ringo;
mod rules;
mod ruleset;
#[cfg(feature = "serde")]
mod serde_text;
mod side;
pub mod sowing;
mod spelling;
mod spot;

pub use any::{Events, Move, Position};
pub use capture::Capture;
pub use error::{MoveError, NotationError, PositionError, RulesetError};
pub use game::{Game, NodeId};
pub use mark::Mark;
pub use outcome::{EarlyEnd, Ending, Outcome};
pub use oware::Oware;
pub use prospects::Prospects;
pub use refusal::Refusal;
pub use ringo::Ringo;
pub use rules::{Rules, perft};
pub use ruleset::{RuleOption, Ruleset, Variant};
pub use side::Side;
pub use sowing::Sowing;
pub use spot::Spot;
