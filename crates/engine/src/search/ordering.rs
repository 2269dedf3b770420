//! Which move is searched next: the table's, then the rest by rank.

use super::frame::{Frame, Look};
use super::tree::Tree;
use crate::games::{MOVE_SLOTS, Searchable};

/// From this depth, evaluating every move costs little beside searching one in vain.
pub(super) const EVALUATED_ORDER_DEPTH: i32 = 4;
/// A move's history score stays within this bound, so that captures rank above all other moves.
const MAX_MERIT: i32 = 1 << 12;

/// How often each move has lately refuted the one before it.
pub(super) struct History {
    merit: Box<[i16; MOVE_SLOTS]>,
}

impl History {
    pub fn new() -> Self {
        Self { merit: Box::new([0; MOVE_SLOTS]) }
    }

    pub fn clear(&mut self) {
        self.merit.fill(0);
    }

    /// Rewards the frame's last searched move, at the cost of those tried before it.
    pub fn record_cutoff<R: Searchable>(&mut self, frame: &Frame<R>) {
        let reward = (frame.node.depth * 32).min(MAX_MERIT / 8);
        for (place, candidate) in frame.candidates[..frame.current].iter().enumerate() {
            let change = if place + 1 == frame.current { reward } else { -reward };
            let merit = &mut self.merit[R::move_slot(&frame.node.position, candidate.mv)];
            *merit += (change - i32::from(*merit) * reward / MAX_MERIT) as i16;
        }
    }
}

impl<R: Searchable> Tree<R> {
    /// Makes the top frame's most promising move its current one.
    pub(super) fn choose_move(&mut self) -> Look {
        let top = self.height - 1;
        let Frame { current, unranked, node, .. } = self.frames[top];
        // The other moves are ranked only after the table's move is searched, as that one often
        // ends the node.
        if current == unranked {
            for index in current..self.frames[top].candidates.len() {
                let mv = self.frames[top].candidates[index].mv;
                self.frames[top].candidates[index].rank = self.rank(&node.position, mv, node.depth);
            }
        }
        if current >= unranked {
            self.frames[top].select_best_ranked();
        }
        self.first_look()
    }

    fn rank(&mut self, position: &R::Position, mv: R::Move, depth: i32) -> i32 {
        if depth >= EVALUATED_ORDER_DEPTH && self.method.network.is_some() {
            self.nodes += 1;
            let child = self.rules.play_unchecked(position, mv);
            return -self.final_value(&child, self.height).unwrap_or_else(|| self.evaluate(&child));
        }
        let merit = self.history.merit[R::move_slot(position, mv)];
        self.rules.gain(position, mv) * 2 * MAX_MERIT + i32::from(merit)
    }
}
