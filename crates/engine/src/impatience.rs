//! Ringo's attacker must bring the fight: the defender can wait for ever, and a search left to
//! itself waits too, as every step inward is a risk. Where no fight comes, both settle for a draw.

use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Position};
use siege_sow_rules::{Game, Ringo, Rules};

use crate::Player;
use crate::score::{UNIT, Value};
use crate::search::Trail;

/// As `Level::impatience`, at full strength.
const AT_FULL_STRENGTH: i32 = 6;
/// At full strength it takes a risk, but gives no piece away.
const MAX_AT_FULL_STRENGTH: Value = UNIT / 2;
/// Well short of the gap between an ordinary estimate and a forced loss.
const MAX_IMPATIENCE: Value = 10 * UNIT;
/// The top levels count one in so many of the turns that they waited before their latest step
/// inward. They would otherwise wait anew before each of some thirty steps.
const EARLIER_TURNS_PER_TURN: usize = 3;
/// After so many quiet moves, a draw is no longer worth avoiding.
const STANDSTILL: usize = 40;

/// What a player would give to bring a game of Ringo to an end.
#[derive(Clone, Copy, Default)]
pub(crate) struct Impatience {
    /// What a capture or a move inward is worth to the attacker, beyond its value.
    pub progress_bonus: Value,
    /// Whether the attacker captures or moves inward if it can, even into a loss that it sees. No
    /// bonus outweighs that, and it is what every way forward looks like to the last two attackers.
    pub must_progress: bool,
    /// Whether the usual contempt for a draw is dropped.
    pub accepts_draw: bool,
}

impl Impatience {
    pub fn of(player: Player, game: &Game) -> Self {
        let Some(trail) = Trail::<Ringo>::of(game) else { return Self::default() };
        let calm = Self { accepts_draw: trail.quiet_moves() >= STANDSTILL, ..Self::default() };
        match player {
            _ if trail.last().side_to_move() == DEFENDER => calm,
            Player::AlphaBeta | Player::OneMove | Player::Random => calm,
            Player::Strongest => {
                let bonus = progress_bonus(game, AT_FULL_STRENGTH);
                Self { progress_bonus: bonus.min(MAX_AT_FULL_STRENGTH), ..calm }
            }
            Player::Level(level) if level.is_top() => {
                let latest = trail.quiet_moves().div_ceil(2);
                let earlier = waits_since_capture(game).saturating_sub(latest);
                let turns = latest + earlier / EARLIER_TURNS_PER_TURN;
                Self { progress_bonus: bonus_after(turns, level.impatience()), ..calm }
            }
            // These would rather lose fighting. Stronger players would throw away sound draws.
            Player::Level(level) => Self {
                progress_bonus: progress_bonus(game, level.impatience()),
                must_progress: calm.accepts_draw || trail.has_repetition(),
                ..calm
            },
        }
    }
}

/// The bonus of an attacker to whom each turn since the last progress adds `per_turn` hundredths
/// of an attacker. It is 0 for any other side.
pub(crate) fn progress_bonus(game: &Game, per_turn: i32) -> Value {
    let turns = Trail::<Ringo>::of(game)
        .filter(|trail| trail.last().side_to_move() == ATTACKER)
        .map_or(0, |trail| trail.quiet_moves().div_ceil(2));
    bonus_after(turns, per_turn)
}

fn bonus_after(turns: usize, per_turn: i32) -> Value {
    (turns as Value * per_turn * UNIT / 100).min(MAX_IMPATIENCE)
}

/// The attacker's moves along a ring since either side last lost a piece.
fn waits_since_capture(game: &Game) -> usize {
    let positions = || game.positions().rev().filter_map(|any| Position::try_from(any).ok());
    let losses = |position: &Position| position.lost(ATTACKER) + position.lost(DEFENDER);
    (positions().skip(1).zip(positions()))
        .take_while(|(before, after)| losses(before) == losses(after))
        .filter(|(before, _)| before.side_to_move() == ATTACKER)
        .filter(|(before, after)| !Ringo::is_progress(before, after))
        .count()
}
