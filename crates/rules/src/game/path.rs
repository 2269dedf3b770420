//! The positions from the start to the cursor: all that repetition and the quiet limit need.

use std::collections::HashMap;

use super::NodeId;
use crate::{Move, Outcome, Position, Refusal, Ruleset};

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) node: NodeId,
    pub(super) position: Position,
    pub(super) outcome: Option<Outcome>,
    quiet: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Path {
    pub(super) rules: Ruleset,
    steps: Vec<Step>,
    /// How often each position has stood. Scanning `steps` instead would take quadratic time in a
    /// long Oware game, which has no limit on quiet moves.
    occurrences: HashMap<Position, u8>,
}

impl Path {
    pub(super) fn new(rules: Ruleset, position: Position) -> Path {
        let outcome = rules.erased().outcome(position, 1, 0);
        let mut path = Path { rules, steps: Vec::new(), occurrences: HashMap::new() };
        path.push(Step { node: NodeId::ROOT, position, outcome, quiet: 0 });
        path
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(super) fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The step that a move would add. Its `node` is still the parent's: the caller sets it.
    pub(super) fn next(&self, mv: Move) -> Result<Step, Refusal> {
        let (rules, last) = (self.rules.erased(), self.last());
        if last.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let (position, is_progress) = rules.play(last.position, mv)?;
        let quiet = if is_progress { 0 } else { last.quiet + 1 };
        let occurrences = self.occurrences.get(&position).map_or(1, |earlier| earlier + 1);
        Ok(Step { position, quiet, outcome: rules.outcome(position, occurrences, quiet), ..*last })
    }

    pub(super) fn push(&mut self, step: Step) {
        *self.occurrences.entry(step.position).or_default() += 1;
        self.steps.push(step);
    }

    /// Removes the last step, unless it is the start.
    pub(super) fn pop(&mut self) -> Option<Step> {
        let step = (self.steps.len() > 1).then(|| self.steps.pop())??;
        if let Some(count @ 2..) = self.occurrences.remove(&step.position) {
            self.occurrences.insert(step.position, count - 1);
        }
        Some(step)
    }
}
