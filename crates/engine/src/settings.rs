//! What a search is asked to do.

use std::sync::Arc;
use std::time::Duration;

use siege_sow_rules::Variant;

use crate::Level;
use crate::games::Searchable;
use crate::network::Network;
use crate::search::{Method, Plan, TIE_BREAK};
use crate::table::MAX_DEPTH;

/// When a search ends, unless it proves the result first. It always completes one ply.
///
/// With a time or a level the engine is playing, not analysing: it makes a forced move at once,
/// and avoids draws in Ringo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// When the caller stops advancing it, or its level's nodes are spent.
    #[default]
    None,
    /// This long after its start.
    Time(Duration),
    /// After this many nodes, and those of any captures that it is following.
    Nodes(u64),
    /// After this many plies, at most 63.
    Depth(u32),
}

/// Who chooses the move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// The engine at full strength.
    #[default]
    Strongest,
    /// The engine held to a level.
    Level(Level),
    /// A yardstick: alpha-beta on material, with the transposition table and quiescence.
    AlphaBeta,
    /// A yardstick: takes a win or the most material that one move gives, and is otherwise random.
    OneMove,
}

/// A search's player, limit, number of lines and seed.
///
/// ```
/// use siege_sow_engine::{Engine, Limit, Settings};
/// use siege_sow_rules::Game;
///
/// let settings = Settings::default().limit(Limit::Depth(4)).lines(3);
/// let report = Engine::new().search(&Game::new("oware".parse()?), settings);
/// assert_eq!((report.lines.len(), report.lines[0].depth), (3, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub(crate) player: Player,
    pub(crate) limit: Limit,
    lines: usize,
    seed: u64,
}

impl Settings {
    /// Sets who chooses the move.
    #[must_use]
    pub fn player(self, player: Player) -> Self {
        Self { player, ..self }
    }

    /// Sets when the search ends.
    #[must_use]
    pub fn limit(self, limit: Limit) -> Self {
        Self { limit, ..self }
    }

    /// Asks for this many best lines, instead of one.
    #[must_use]
    pub fn lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Sets the seed of a level's mistakes.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// A level or a clock means a game. Anything else may be analysis, where a draw is a draw.
    pub(crate) fn has_opponent(self) -> bool {
        matches!(self.player, Player::Level(_)) || matches!(self.limit, Limit::Time(_))
    }

    pub(crate) fn method<R: Searchable>(self) -> Method {
        match self.player {
            Player::Level(level) if level.counts_material_only() => Method::MINIMAX,
            Player::Strongest | Player::Level(_) => {
                let contempt = if self.has_opponent() { R::CONTEMPT } else { 0 };
                Method { contempt, ..Method::full(Arc::new(Network::from_bytes(R::WEIGHTS))) }
            }
            Player::AlphaBeta => Method::PLAIN,
            Player::OneMove => Method::MINIMAX,
        }
    }

    pub(crate) fn plan(self, variant: Variant) -> Plan {
        let mut plan = Plan { lines: self.lines, seed: self.seed, ..Plan::OPEN };
        match self.limit {
            Limit::Nodes(nodes) => plan.nodes = nodes,
            Limit::Depth(depth) => plan.depth = depth.min(MAX_DEPTH as u32) as i32,
            Limit::None | Limit::Time(_) => {}
        }
        match self.player {
            Player::Strongest | Player::AlphaBeta => plan,
            Player::Level(level) => level.restrict(plan, variant),
            Player::OneMove => Plan { depth: 1, noise: TIE_BREAK, ..plan },
        }
    }
}
