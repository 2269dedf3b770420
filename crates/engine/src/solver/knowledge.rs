//! The tables and the cache behind one look-up, which allows for the current game's repetitions.

use siege_sow_rules::pits::Position;
use siege_sow_rules::{Ending, Rules, Sowing};

use super::cache::Cache;
use super::claims::Claims;
use super::rules::{SolverRules, Successor};
use super::tables::Tables;

/// A line of best play ends after so many moves.
const LINE_MOVES: usize = 14;

pub(super) struct Knowledge {
    pub rules: SolverRules,
    pub tables: Tables,
    pub cache: Cache,
    repetitions: Option<Repetitions>,
}

/// The positions of the current game that have occurred twice, so that a third visit ends it. The
/// common tables and cache know nothing of that, so they are not used until the next capture.
struct Repetitions {
    in_play: u8,
    repeated: Vec<Position>,
    /// The claims that hold in this game alone.
    cache: Cache,
}

impl Knowledge {
    pub fn new(rules: SolverRules, layers: u8) -> Knowledge {
        Knowledge {
            rules,
            tables: Tables::new(rules, layers),
            cache: Cache::new(),
            repetitions: None,
        }
    }

    /// Sets the current game, given its positions since the last capture.
    pub fn set_history(&mut self, trail: &[Position]) {
        let is_repeated = |position: &Position| {
            let times = trail.iter().filter(|&earlier| earlier == position).count();
            times + 1 >= Sowing::REPETITIONS.into()
        };
        let repeated: Vec<_> = trail.iter().copied().filter(is_repeated).collect();
        let in_play = repeated.first().map(Position::in_play);
        self.repetitions =
            in_play.map(|in_play| Repetitions { in_play, repeated, cache: Cache::new() });
    }

    /// Whether a position of the current game has occurred twice since the last capture.
    pub fn has_repetitions(&self) -> bool {
        self.repetitions.is_some()
    }

    #[inline]
    pub fn number(&self, position: &Position) -> u64 {
        self.tables.numbering.number(position)
    }

    /// Starts to bring what [`Knowledge::get`] will read from memory.
    #[inline]
    pub fn prefetch(&self, number: u64) {
        match self.tables.get(number) {
            Some(claims) => _ = std::hint::black_box(claims),
            None => self.cache.prefetch(number),
        }
    }

    /// The claims that hold after a move to `position`, with `plies_left` moves left before the limit.
    #[inline]
    pub fn get(&self, position: &Position, number: u64, plies_left: u8) -> Claims {
        if let Some(repetitions) = self.repetitions_of(position) {
            if repetitions.repeated.contains(position) {
                return Claims::at_end(Sowing::stopped(position, Ending::Repetition), position);
            }
            return repetitions.cache.get(key_with_side(position, number)).within(plies_left);
        }
        let listed = self.tables.get(number).unwrap_or_default().within(plies_left);
        if listed.are_exact(position) {
            return listed;
        }
        listed.or(self.cache.get(number).within(plies_left))
    }

    /// Keeps claims that took `nodes` to prove, and returns them with those known before.
    #[inline]
    pub fn add(&self, position: &Position, claims: Claims, plies_left: u8, nodes: u64) -> Claims {
        let number = self.number(position);
        match self.repetitions_of(position) {
            Some(repetitions) => {
                repetitions.cache.add(key_with_side(position, number), claims, plies_left, nodes)
            }
            None => self.cache.add(number, claims, plies_left, nodes),
        }
    }

    /// Best play from a position that gives its mover exactly `seeds`, for as long as it is known
    /// without a search. Each move comes with the exact claims after it.
    pub fn best_play(
        &self,
        position: Position,
        seeds: u8,
        plies_left: u8,
    ) -> Vec<(Successor, Claims)> {
        let mut line = Vec::<(Successor, Claims)>::new();
        let (mut here, mut seeds, mut plies_left) = (position, seeds, plies_left);
        while line.len() < LINE_MOVES && plies_left > 0 && !self.has_ended(&here) {
            let mut best = Vec::new();
            self.rules.for_each_successor(&here, |step| {
                let next = step.position;
                let after = self.get(
                    &next,
                    self.number(&next),
                    self.rules.plies_left_after(&step, plies_left),
                );
                // A line that came back to a position could be spoilt by repetition.
                let is_new = next != position && line.iter().all(|(one, _)| one.position != next);
                if is_new && after.are_exact(&next) && after.other.seeds + step.captured == seeds {
                    best.push((step, after));
                }
            });
            let delay =
                |(step, after): &(Successor, Claims)| after.before(step.captured).mover.plies;
            let Some((step, after)) = best.into_iter().min_by_key(delay) else { break };
            (here, seeds) = (step.position, after.mover.seeds);
            plies_left = self.rules.plies_left_after(&step, plies_left);
            line.push((step, after));
        }
        line
    }

    fn has_ended(&self, position: &Position) -> bool {
        self.rules.ending(position).is_some()
            || self
                .repetitions_of(position)
                .is_some_and(|repetitions| repetitions.repeated.contains(position))
    }

    #[inline]
    fn repetitions_of(&self, position: &Position) -> Option<&Repetitions> {
        self.repetitions.as_ref().filter(|repetitions| repetitions.in_play == position.in_play())
    }
}

/// A repetition needs the same side to move, which a position's number leaves out.
fn key_with_side(position: &Position, number: u64) -> u64 {
    2 * number + position.side_to_move().index() as u64
}
