//! Proves that a move draws. The search cannot: it prunes, and its 0 may be a mere estimate.

use std::cmp::Reverse;

use siege_sow_rules::{Ending, Outcome, Side};

use super::Trail;
use super::trail::is_endless;
use crate::games::Searchable;
use crate::short_sort;

/// The lengths of line that are tried in turn. Short proofs are found before a long line can use up
/// the nodes.
const HORIZONS: [usize; 6] = [4, 8, 14, 24, 48, 120];

/// Whether each side can avoid defeat after `mv`, whatever the other plays. False also if `nodes`
/// are too few to tell.
pub(super) fn is_draw<R: Searchable>(rules: R, trail: &Trail<R>, mv: R::Move, nodes: u64) -> bool {
    let mut proof = Proof { rules, line: trail.positions().to_vec(), nodes_left: nodes };
    Side::BOTH.into_iter().all(|side| {
        HORIZONS.into_iter().any(|plies| proof.holds_after(mv, side, trail.quiet_moves(), plies))
    })
}

/// A plain search with no table, since a result that rests on a repetition holds for one line only.
struct Proof<R: Searchable> {
    rules: R,
    /// The game's recent positions, and then those of the line being followed.
    line: Vec<R::Position>,
    nodes_left: u64,
}

impl<R: Searchable> Proof<R> {
    /// Whether `side` is sure of a draw or better, within `plies` of this move from the line's end.
    fn holds_after(&mut self, mv: R::Move, side: Side, quiet_moves: usize, plies: usize) -> bool {
        let Some(nodes_left) = self.nodes_left.checked_sub(1) else { return false };
        self.nodes_left = nodes_left;
        let before = self.line.last().expect("a trail is never empty");
        let position = self.rules.play_unchecked(before, mv);
        let quiet_moves = if R::is_progress(before, &position) { 0 } else { quiet_moves + 1 };
        if let Some(outcome) = self.outcome(&position, quiet_moves) {
            return outcome.winner() != Some(side.other());
        }
        let is_safe = R::cannot_lose(&position, side);
        if is_safe || plies == 0 {
            return is_safe;
        }

        let mut moves = self.rules.moves(&position);
        short_sort::by_key(&mut moves, |&mv| Reverse(self.rules.gain(&position, mv)));
        self.line.push(position);
        let mut results =
            moves.iter().map(|&mv| self.holds_after(mv, side, quiet_moves, plies - 1));
        let is_own_turn = R::side_to_move(&position) == side;
        let holds =
            if is_own_turn { results.any(|holds| holds) } else { results.all(|holds| holds) };
        self.line.pop();
        holds
    }

    fn outcome(&self, position: &R::Position, quiet_moves: usize) -> Option<Outcome> {
        self.rules.outcome(position).or_else(|| {
            let recent = self.line.iter().rev().take(quiet_moves);
            let earlier = recent.filter(|&earlier| earlier == position).count();
            is_endless::<R>(earlier, quiet_moves).then(|| R::stopped(position, Ending::Repetition))
        })
    }
}
