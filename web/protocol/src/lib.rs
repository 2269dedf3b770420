//! The messages between the page and its engine worker.

use serde::{Deserialize, Serialize};

/// What the page asks of the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Choose a move, abandoning any search under way.
    Think {
        /// Comes back in the reply, so that a late one can be dropped.
        id: u32,
        /// The ruleset, in the notation.
        rules: String,
        /// The position that the game started from.
        position: String,
        /// The moves played since.
        moves: Vec<String>,
        /// The strength, from 1 to 8.
        level: u8,
        /// Varies the play from game to game.
        seed: u32,
    },
    /// Abandon the search under way.
    Stop,
    /// For benchmarks: as [`Request::Think`], at full strength within a budget.
    Measure {
        /// Comes back in the reply.
        id: u32,
        /// The ruleset.
        rules: String,
        /// The starting position.
        position: String,
        /// The moves since.
        moves: Vec<String>,
        /// When the search ends.
        budget: Budget,
    },
}

/// The limit of a [`Request::Measure`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Budget {
    /// So many nodes.
    Nodes(u32),
    /// So much time.
    Milliseconds(u32),
}

/// What the worker tells the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker has loaded. A request sent before this is lost.
    Ready,
    /// The answer to [`Request::Think`].
    Move {
        /// The request's id.
        id: u32,
        /// The chosen move, in the notation.
        mv: String,
    },
    /// The answer to [`Request::Measure`].
    Measured {
        /// The request's id.
        id: u32,
        /// The best move.
        mv: String,
        /// The plies that it was searched to.
        depth: u32,
        /// The nodes searched.
        nodes: u64,
        /// The worker's WebAssembly memory, in bytes.
        memory: usize,
    },
    /// The request could not be answered.
    Failed {
        /// The request's id.
        id: u32,
        /// The cause, for the console.
        reason: String,
    },
}
