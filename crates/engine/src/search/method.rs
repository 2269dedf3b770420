//! Which of the search's techniques are in use.

use std::sync::Arc;

use crate::network::Network;
use crate::score::Value;

/// The switches that turn the one search into the engine, a yardstick or plain minimax.
#[derive(Clone)]
pub(crate) struct Method {
    /// Without a network, positions are judged by material.
    pub network: Option<Arc<Network>>,
    /// Whether a search without a network also counts where the pieces stand.
    pub placement: bool,
    /// Whether captures are followed beyond the depth.
    pub quiescence: bool,
    /// Whether unpromising lines are cut short.
    pub pruning: bool,
    /// Whether a deeper result in the table answers a shallower search.
    pub deeper_results: bool,
    /// What a draw costs the side to move at the root. An even number, since odd values mean a
    /// finished game.
    pub contempt: Value,
}

impl Method {
    /// Every technique.
    pub fn full(network: Arc<Network>) -> Self {
        Self {
            network: Some(network),
            placement: false,
            quiescence: true,
            pruning: true,
            deeper_results: true,
            contempt: 0,
        }
    }

    /// Alpha-beta on material and placement, with the table and quiescence.
    pub const PLAIN: Self = Self {
        network: None,
        placement: true,
        quiescence: true,
        pruning: false,
        deeper_results: true,
        contempt: 0,
    };

    /// Exactly the value of minimax on material.
    pub const MINIMAX: Self = Self {
        network: None,
        placement: false,
        quiescence: false,
        pruning: false,
        deeper_results: false,
        contempt: 0,
    };
}
