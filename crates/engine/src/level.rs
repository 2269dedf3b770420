//! The strengths that the computer plays at.

use siege_sow_rules::ringo::ATTACKER;
use siege_sow_rules::{Game, Ruleset, Variant};

use crate::fortress;
use crate::score::{UNIT, Value};
use crate::search::{Method, Plan};
use crate::solver::PerfectPlayer;

/// The highest [`Level`], which plays every game.
pub const MAX_LEVEL: u8 = 8;
/// The number by which a [`PerfectPlayer`] or a [`fortress::FortressPlayer`] is chosen. It is not
/// a [`Level`].
pub const PERFECT_LEVEL: u8 = MAX_LEVEL + 1;

/// The number of the strongest player of these rules.
pub fn top_level(rules: Ruleset) -> u8 {
    if PerfectPlayer::plays(rules) || fortress::is_proved_draw(rules) {
        PERFECT_LEVEL
    } else {
        MAX_LEVEL
    }
}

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

const LEVELS: usize = MAX_LEVEL as usize;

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

/// Level 2 needs more, to outweigh its large errors. The top levels gain by preparing an attack.
const IMPATIENCE: [i32; LEVELS] = [100, 200, 100, 100, 100, 100, 20, 10];

/// Ringo's attacker errs less, to make up for the risks that its impatience makes it take.
const ATTACKER_ERROR_PERCENT: i32 = 60;

/// In Oware, a side's first move may be any that is within this much of the best.
const OPENING_MARGIN: Value = UNIT * 11 / 10;

/// Oware's best first move leads by more than the top levels' errors, so they would play no other.
fn variety_bonus(game: &Game) -> Value {
    let is_opening = game.rules().variant() == Variant::Oware
        && game.ply() < 2
        && game.positions().next() == Some(Game::new(game.rules()).position());
    if is_opening { OPENING_MARGIN } else { 0 }
}

fn attacks(game: &Game) -> bool {
    game.rules().variant() == Variant::Ringo && game.position().side_to_move() == ATTACKER
}

impl Level {
    /// The level with this number, if it is from 1 to 8.
    pub fn new(number: u8) -> Option<Level> {
        (1..=LEVELS).contains(&number.into()).then_some(Level(number))
    }

    /// How level 1 searches, as it has no network. Like a beginner it sees what a move takes, and
    /// not what it leaves. Ringo's attacker sees that too: it would otherwise walk into captures
    /// that the defender is forced to make, and so lose even to random moves.
    pub(crate) fn beginners_method(self, game: &Game) -> Option<Method> {
        (self.0 == 1).then(|| Method { quiescence: attacks(game), ..Method::MINIMAX })
    }

    /// Levels 7 and 8 play Ringo's endgames from the tables, and settle for a draw when they are behind.
    pub(crate) fn is_top(self) -> bool {
        self.0 >= 7
    }

    /// What each turn of waiting adds to its impatience in Ringo, in hundredths of an attacker.
    pub(crate) fn impatience(self) -> i32 {
        IMPATIENCE[usize::from(self.0 - 1)]
    }

    /// Holds `plan` to this level.
    pub(crate) fn restrict(self, plan: Plan, game: &Game) -> Plan {
        let (index, variant) = (usize::from(self.0 - 1), game.rules().variant());
        let percent = if attacks(game) { ATTACKER_ERROR_PERCENT } else { 100 };
        let noise = errors(variant)[index] * percent * UNIT / 10_000;
        Plan {
            nodes: plan.nodes.min(nodes(variant)[index]),
            noise,
            variety_bonus: variety_bonus(game),
            ..plan
        }
    }
}
