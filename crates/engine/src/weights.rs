//! A game's trained network, built into the program or read from a file.

use std::fmt;
use std::sync::Arc;

use siege_sow_rules::{Oware, Ringo, Sowing, Variant};

use crate::games::Searchable;
use crate::network::Network;

/// The evaluation network of one game. Cloning it is cheap.
///
/// Constructors named `new` use the built-in weights. A program that calls only the `with_weights`
/// constructors and [`Weights::from_bytes`] is linked without them, and is 260 KB smaller.
#[derive(Clone)]
pub struct Weights {
    variant: Variant,
    pub(crate) network: Arc<Network>,
}

/// A file that does not have the size of a game's weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeightsError {
    variant: Variant,
    bytes: usize,
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let WeightsError { variant, bytes } = *self;
        write!(f, "the weights of {variant} have {} bytes, not {bytes}", file_size(variant))
    }
}

impl std::error::Error for WeightsError {}

/// The number of the network's inputs.
pub(crate) fn features(variant: Variant) -> usize {
    match variant {
        Variant::Ringo => Ringo::FEATURES,
        Variant::Sowing => Sowing::FEATURES,
        Variant::Oware => Oware::FEATURES,
    }
}

fn file_size(variant: Variant) -> usize {
    Network::file_size(features(variant))
}

impl Weights {
    /// The weights that come with this crate.
    pub fn included(variant: Variant) -> Weights {
        let bytes: &[u8] = match variant {
            Variant::Ringo => include_bytes!("../weights/ringo.bin"),
            Variant::Sowing => include_bytes!("../weights/sowing.bin"),
            Variant::Oware => include_bytes!("../weights/oware.bin"),
        };
        Weights::from_bytes(variant, bytes).expect("the included weights are valid")
    }

    /// Reads a file like those in this crate's folder `weights`.
    pub fn from_bytes(variant: Variant, bytes: &[u8]) -> Result<Weights, WeightsError> {
        if bytes.len() != file_size(variant) {
            return Err(WeightsError { variant, bytes: bytes.len() });
        }
        Ok(Weights { variant, network: Arc::new(Network::from_bytes(bytes)) })
    }

    /// The game that they were trained for.
    pub fn variant(&self) -> Variant {
        self.variant
    }
}
