//! The exact values of the plain game's first two moves, which take too long to prove on demand.

use std::collections::BTreeSet;
use std::fmt;

use siege_sow_rules::pits::Position;
use siege_sow_rules::{Rules, Sowing};

use super::claims::{Claim, Claims};
use super::included_weights;
use super::knowledge::Knowledge;
use super::pool::ProverPool;
use super::rules::SolverRules;
use super::value_search::ValueSearch;

const HEADER: &str = "position\tseeds\tplies\tother's plies";
/// The positions to solve are at most this many moves from the start.
const OPENING_MOVES: u8 = 2;

/// Positions of the plain sowing game, with their exact values. As text, it is a file like
/// `book/sowing-openings.tsv`.
#[derive(Default)]
pub struct Openings(Vec<(Position, Claims)>);

impl Openings {
    /// Those of `book/sowing-openings.tsv`.
    pub(super) fn included() -> Openings {
        let text = include_str!("../../book/sowing-openings.tsv");
        Openings::from_text(text).expect("the included openings are valid")
    }

    /// `None` unless the text is empty or a file of openings. The values are taken on trust.
    pub fn from_text(text: &str) -> Option<Openings> {
        let mut lines = text.lines();
        lines.next().is_none_or(|header| header == HEADER).then_some(())?;
        lines.map(read).collect::<Option<_>>().map(Openings)
    }

    /// The start, and the positions after one move and after two, that it does not hold yet.
    /// The latest come first, since the earlier ones follow from them.
    pub fn missing(&self) -> Vec<Position> {
        let rules = Sowing::default();
        let after_moves = |&position: &Position| {
            let moves = rules.moves(&position).into_iter();
            moves.map(move |mv| rules.play_unchecked(&position, mv))
        };
        let firsts = Vec::from_iter(after_moves(&rules.start()));
        let replies = firsts.iter().flat_map(after_moves);
        let all = replies.chain(firsts.iter().copied()).chain([rules.start()]);
        all.filter(|position| self.0.iter().all(|(held, _)| held != position)).collect()
    }

    /// Solves the missing positions in at most `memory` bytes, and adds each with best play from
    /// it. `on_solved` is told after each, and stops the work by an error.
    pub fn complete<E>(
        &mut self,
        memory: u64,
        mut on_solved: impl FnMut(&Openings, Position) -> Result<(), E>,
    ) -> Result<(), E> {
        let rules = SolverRules::new(Sowing::default());
        let (mut pool, plies_left) =
            (ProverPool::new(rules, memory, &included_weights()), rules.limit - OPENING_MOVES);
        for position in self.missing() {
            self.add_to(&pool.knowledge);
            let mut value_search = ValueSearch::new(&mut pool, position, plies_left);
            value_search.advance(&mut pool, u64::MAX);
            if value_search.claims.are_exact(&position) {
                self.0.push((position, value_search.claims));
                let line =
                    pool.knowledge.best_play(position, value_search.claims.mover.seeds, plies_left);
                self.0.extend(line.into_iter().map(|(step, claims)| (step.position, claims)));
            }
            on_solved(self, position)?;
        }
        Ok(())
    }

    /// Puts the claims into the cache, marked as the costliest kind so that it drops them last.
    pub(super) fn add_to(&self, knowledge: &Knowledge) {
        for (position, claims) in &self.0 {
            // Straight into the common cache: they need not hold in a game with repetitions.
            let number = knowledge.number(position);
            knowledge.cache.add(number, *claims, knowledge.rules.limit, u64::MAX);
        }
    }
}

impl fmt::Display for Openings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines =
            BTreeSet::from_iter(self.0.iter().map(|(position, Claims { mover, other })| {
                format!("{position}\t{}\t{}\t{}\n", mover.seeds, mover.plies, other.plies)
            }));
        write!(f, "{HEADER}\n{}", String::from_iter(lines))
    }
}

fn read(line: &str) -> Option<(Position, Claims)> {
    let mut fields = line.split('\t');
    let position: Position = fields.next()?.parse().ok()?;
    let mut number = || fields.next()?.parse().ok();
    let mover = Claim { seeds: number()?, plies: number()? };
    let other = Claim { seeds: position.in_play().checked_sub(mover.seeds)?, plies: number()? };
    Some((position, Claims { mover, other }))
}
