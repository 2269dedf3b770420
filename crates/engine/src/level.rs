//! The eight strengths.

use siege_sow_rules::Variant;

use crate::score::UNIT;
use crate::search::Plan;

/// A strength from 1, which a child can beat, to 8.
///
/// A level is a number of nodes and an error of judgement, so it plays alike on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// The nodes that each level searches. One means a look at every move and no deeper.
const NODES: [u64; 8] = [1, 1, 60, 400, 3_000, 25_000, 250_000, 7_000_000];

/// How far each level misjudges a move, as a standard deviation in hundredths of a seed or attacker.
const fn errors(variant: Variant) -> [i32; 8] {
    match variant {
        Variant::Ringo => [1500, 400, 200, 120, 80, 50, 30, 3],
        Variant::Sowing => [900, 350, 200, 120, 70, 40, 20, 3],
        Variant::Oware => [900, 350, 200, 120, 70, 40, 20, 3],
    }
}

impl Level {
    /// The level with this number, if it is from 1 to 8.
    pub fn new(number: u8) -> Option<Level> {
        (1..=NODES.len()).contains(&number.into()).then_some(Level(number))
    }

    /// Holds `plan` to this level.
    pub(crate) fn restrict(self, plan: Plan, variant: Variant) -> Plan {
        let index = usize::from(self.0 - 1);
        let noise = errors(variant)[index] * UNIT / 100;
        Plan { nodes: plan.nodes.min(NODES[index]), noise, ..plan }
    }
}
