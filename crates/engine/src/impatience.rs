//! Ringo's attacker must bring the fight: the defender can wait for ever, and a search left to
//! itself waits too, as every step inward is a risk.

use siege_sow_rules::ringo::ATTACKER;
use siege_sow_rules::{Game, Ringo};

use crate::Player;
use crate::score::{UNIT, Value};
use crate::search::Trail;

/// As `Level::impatience`, at full strength.
const AT_FULL_STRENGTH: i32 = 6;
/// Well short of the gap between an ordinary estimate and a forced loss.
const MAX_IMPATIENCE: Value = 10 * UNIT;
/// Below the top levels, a draw costs this many times what waiting does: they would rather lose
/// fighting. Stronger players would throw away too many sound draws.
const DRAW_FACTOR: Value = 4;

/// What the attacker would give to make progress: a capture or a move inward. It grows with each
/// turn since the last progress, and is 0 for any other side.
#[derive(Clone, Copy, Default)]
pub(crate) struct Impatience {
    /// What a move that makes progress is worth, beyond its value.
    pub progress_bonus: Value,
    /// What a draw costs, beyond what it always does. An even number.
    pub draw_cost: Value,
}

impl Impatience {
    pub fn of(player: Player, game: &Game) -> Self {
        let per_turn = match player {
            Player::Level(level) => level.impatience(),
            Player::Strongest => AT_FULL_STRENGTH,
            Player::AlphaBeta | Player::OneMove => return Self::default(),
        };
        let turns = Trail::<Ringo>::of(game)
            .filter(|trail| trail.last().side_to_move() == ATTACKER)
            .map_or(0, |trail| trail.quiet_moves().div_ceil(2));
        let progress_bonus = (turns as Value * per_turn * UNIT / 100).min(MAX_IMPATIENCE);
        let fights_on = matches!(player, Player::Level(level) if !level.is_top());
        Self { progress_bonus, draw_cost: if fights_on { DRAW_FACTOR * progress_bonus } else { 0 } }
    }
}
