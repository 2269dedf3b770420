//! What a search is asked to do.

use std::sync::Arc;
use std::time::Duration;

use siege_sow_rules::{Game, Variant};

use crate::Level;
use crate::games::Searchable;
use crate::impatience::Impatience;
use crate::network::Network;
use crate::score::{UNIT, WIN_UNITS};
use crate::search::{Method, Plan, TIE_BREAK};
use crate::table::MAX_DEPTH;

/// The most nodes that go into proving that one move draws: a few hundredths of a second.
const PROOF_NODES: u64 = 100_000;

/// When a search ends, unless it proves the result first. It always completes one ply.
///
/// With a time or a level, the engine answers at once when only one move is legal.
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
    /// A yardstick: alpha-beta on material, with the transposition table and quiescence. In Ringo
    /// it also counts the attackers' advance and the defenders on the innermost ring.
    AlphaBeta,
    /// A yardstick: takes a win or the most material that one move gives, and is otherwise random.
    OneMove,
    /// A yardstick: plays any legal move.
    Random,
}

/// A search's player, limits, number of lines, seed and attitude to draws.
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
    pub(crate) time: Option<Duration>,
    nodes: Option<u64>,
    depth: Option<u32>,
    avoids_draws: Option<bool>,
    lines: usize,
    seed: u64,
    barred_moves: u64,
}

impl Settings {
    /// Sets who chooses the move.
    #[must_use]
    pub fn player(self, player: Player) -> Self {
        Self { player, ..self }
    }

    /// Sets when the search ends, in place of any earlier limit.
    #[must_use]
    pub fn limit(self, limit: Limit) -> Self {
        Self { time: None, nodes: None, depth: None, ..self }.and_limit(limit)
    }

    /// Adds a limit. The first one to be reached ends the search.
    #[must_use]
    pub fn and_limit(self, limit: Limit) -> Self {
        match limit {
            Limit::None => self,
            Limit::Time(time) => Self { time: lesser(self.time, time), ..self },
            Limit::Nodes(nodes) => Self { nodes: lesser(self.nodes, nodes), ..self },
            Limit::Depth(depth) => Self { depth: lesser(self.depth, depth), ..self },
        }
    }

    /// Sets whether the engine counts a Ringo draw as the loss of an attacker, to play on against
    /// an opponent who may yet go wrong, and as the attacker takes more risks the longer it has
    /// waited. After 40 moves without progress it accepts a draw all the same. Unless this is set,
    /// it does so with a level or a time.
    #[must_use]
    pub fn avoid_draws(self, avoid: bool) -> Self {
        Self { avoids_draws: Some(avoid), ..self }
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

    /// Leaves moves out of the search: a bit for each, by its index among the legal moves.
    pub(crate) fn barring(self, barred_moves: u64) -> Self {
        Self { barred_moves, ..self }
    }

    /// Whether someone is waiting for a move. Other searches may be analysis.
    pub(crate) fn is_playing(self) -> bool {
        matches!(self.player, Player::Level(_)) || self.time.is_some()
    }

    pub(crate) fn avoids_draws(self) -> bool {
        self.avoids_draws.unwrap_or(self.is_playing())
    }

    /// A limit of nodes or depth asks for a search, and for no more work than that.
    pub(crate) fn plays_tables(self) -> bool {
        matches!(self.player, Player::Level(level) if level.is_top())
            && self.nodes.is_none()
            && self.depth.is_none()
    }

    fn impatience(self, game: &Game) -> Impatience {
        if self.avoids_draws() { Impatience::of(self.player, game) } else { Impatience::default() }
    }

    pub(crate) fn method<R: Searchable>(self, game: &Game, network: Arc<Network>) -> Method {
        let plays_on = self.avoids_draws() && !self.impatience(game).accepts_draw;
        let contempt = if plays_on { R::CONTEMPT } else { 0 };
        let full = Method { contempt, ..Method::full(network) };
        match self.player {
            Player::Strongest => full,
            Player::Level(level) => level.beginners_method(game).unwrap_or(full),
            Player::AlphaBeta => Method::PLAIN,
            Player::OneMove | Player::Random => Method::MINIMAX,
        }
    }

    pub(crate) fn plan(self, game: &Game) -> Plan {
        let nodes = self.nodes.unwrap_or(u64::MAX);
        let proves_draws = game.rules().variant() == Variant::Oware && !self.is_playing();
        let Impatience { progress_bonus, must_progress, .. } = self.impatience(game);
        let plan = Plan {
            nodes,
            proof_nodes: if proves_draws { nodes.min(PROOF_NODES) } else { 0 },
            progress_bonus,
            must_progress,
            depth: self.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH as u32) as i32),
            lines: self.lines,
            seed: self.seed,
            barred_moves: self.barred_moves,
            ..Plan::OPEN
        };
        match self.player {
            Player::Strongest | Player::AlphaBeta => plan,
            Player::Level(level) => level.restrict(plan, game),
            Player::OneMove => Plan { depth: 1, noise: TIE_BREAK, ..plan },
            // The move that the seed picks is then better than a win.
            Player::Random => Plan { depth: 1, variety_bonus: 3 * WIN_UNITS * UNIT, ..plan },
        }
    }
}

fn lesser<T: Ord>(earlier: Option<T>, limit: T) -> Option<T> {
    earlier.into_iter().chain([limit]).min()
}
