//! A cache of the network's estimates. Each iteration evaluates most positions of the one before
//! again.

use crate::score::Value;

/// 128 KB of slots. More would miss the processor's cache too often to gain.
const MAX_SLOTS: u64 = 1 << 14;
const VALUE_BITS: u64 = 0xffff;

/// Each slot is a position's key, with its estimate in place of the lowest bits.
pub(super) struct Estimates {
    slots: Vec<u64>,
}

impl Estimates {
    /// A cache that suits a search of so many nodes.
    pub fn new(nodes: u64) -> Self {
        let slots = nodes.saturating_mul(4).min(MAX_SLOTS).next_power_of_two();
        Self { slots: vec![0; slots as usize] }
    }

    #[inline]
    pub fn get_or_insert_with(&mut self, key: u64, estimate: impl FnOnce() -> Value) -> Value {
        let index = key as usize & (self.slots.len() - 1);
        let slot = &mut self.slots[index];
        if *slot ^ key > VALUE_BITS {
            *slot = key & !VALUE_BITS | u64::from(estimate() as u16);
        }
        (*slot as i16).into()
    }
}
