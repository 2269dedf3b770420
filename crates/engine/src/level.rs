//! The eight strengths.

use siege_sow_rules::Variant;

use crate::score::UNIT;
use crate::search::Plan;

/// A strength from 1, which a child can beat, to 8.
///
/// A level is a number of nodes and an error of judgement, so it plays alike on every device.
///
/// ```
/// use siege_sow_engine::{Engine, Level, Player, Settings};
/// use siege_sow_rules::Game;
///
/// let beginner = Settings::default().player(Player::Level(Level::new(2).unwrap())).seed(7);
/// let mut game = Game::new("ringo".parse()?);
/// game.play(Engine::new().search(&game, beginner).best_move().unwrap())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

const LEVELS: usize = 8;

/// The nodes that each level searches. One means a look at every move and no deeper.
fn nodes(variant: Variant) -> [u64; LEVELS] {
    match variant {
        Variant::Ringo => [1, 1, 60, 300, 2_000, 15_000, 200_000, 6_000_000],
        // Its games are short, and soon searched to their end.
        Variant::Sowing => [1, 1, 1, 15, 60, 300, 2_000, 8_000_000],
        Variant::Oware => [1, 1, 15, 100, 1_000, 12_000, 200_000, 8_000_000],
    }
}

/// The standard deviation of each level's error on a move, in hundredths of a seed or attacker.
fn errors(variant: Variant) -> [i32; LEVELS] {
    match variant {
        Variant::Ringo => [200, 500, 230, 150, 100, 65, 40, 3],
        Variant::Sowing => [1500, 2100, 1100, 600, 400, 270, 180, 3],
        Variant::Oware => [200, 750, 380, 220, 120, 60, 25, 3],
    }
}

impl Level {
    /// The level with this number, if it is from 1 to 8.
    pub fn new(number: u8) -> Option<Level> {
        (1..=LEVELS).contains(&number.into()).then_some(Level(number))
    }

    /// Level 1 plays as a beginner does: it sees what a move takes, and not what it leaves.
    pub(crate) fn counts_material_only(self) -> bool {
        self.0 == 1
    }

    /// Holds `plan` to this level.
    pub(crate) fn restrict(self, plan: Plan, variant: Variant) -> Plan {
        let index = usize::from(self.0 - 1);
        let noise = errors(variant)[index] * UNIT / 100;
        Plan { nodes: plan.nodes.min(nodes(variant)[index]), noise, ..plan }
    }
}
