//! Corrects Ringo's estimates where a side is proved never to lose.

use std::cmp::Reverse;

use siege_sow_rules::ringo::Position;
use siege_sow_rules::{Game, Ringo, Rules, Ruleset, Side};

use super::{CERTAIN, Outlook, Rating};
use crate::fortress::{Certificate, Prover};
use crate::short_sort;

/// The provers' steps in one slice.
const SLICE: u64 = 4096;

/// Each side's prover, and the steps that they may still take for the position being analysed.
#[derive(Clone)]
pub(super) struct Holds {
    rules: Ringo,
    provers: [Prover; 2],
    steps_left: u64,
}

impl Holds {
    /// Makes `kept` ready for the game, with what it has learnt unless the rules have changed.
    pub fn prepare(kept: &mut Option<Holds>, certificate: &Certificate, game: &Game, steps: u64) {
        let Ruleset::Ringo(rules) = game.rules() else { return *kept = None };
        let earlier = kept.take().filter(|holds| holds.rules == rules);
        let fresh = || Side::BOTH.map(|side| certificate.prover(rules, side));
        let provers = earlier.map_or_else(fresh, |holds| holds.provers);
        *kept = Some(Holds { rules, provers, steps_left: steps });
    }

    /// Works for a slice on the position, and then on those that the lines lead to. Corrects the
    /// lines by what is known, and tells whether there is nothing more to do for them.
    pub fn correct(&mut self, game: &Game, lines: &mut Vec<Rating>) -> bool {
        let position = Position::try_from(game.position()).expect("the game is Ringo");
        let (mover, mut is_settled) = (position.side_to_move(), true);
        // Only the first open question gets any steps, since a change of question wastes work.
        let mut ask = |position: &Position| {
            [mover, mover.other()].map(|side| {
                let prover = &mut self.provers[side.index()];
                let (before, steps) = (prover.steps(), SLICE.min(self.steps_left));
                let holds = prover.holds(position, if is_settled { steps } else { 0 });
                self.steps_left = self.steps_left.saturating_sub(prover.steps() - before);
                is_settled &= holds.is_some();
                holds == Some(true)
            })
        };
        let [mover_holds, other_holds] = ask(&position);
        for rating in lines.iter_mut() {
            let mv = rating.line[0].try_into().expect("the game is Ringo");
            let holds = ask(&self.rules.play_unchecked(&position, mv));
            // A proof covers the move, and not the search's idea of what follows.
            let length = if holds == [true; 2] { 1 } else { rating.line.len() };
            let line = rating.line[..length].to_vec();
            *rating = Rating::new(game, bounded(rating.outlook, holds), line);
        }
        // The search may have passed over every move that keeps the proof.
        let count = lines.len();
        if mover_holds {
            let proved = self.provers[mover.index()].proved_moves(&position);
            let outlook = if other_holds { Outlook::Draw } else { Outlook::Advantage(0) };
            let unlisted = proved.into_iter().map(|(mv, _)| vec![mv.into()]);
            let unlisted = unlisted.filter(|line| lines.iter().all(|it| it.line[0] != line[0]));
            lines.extend(Vec::from_iter(unlisted.map(|line| Rating::new(game, outlook, line))));
        }
        short_sort::by_key(lines, |rating| Reverse((rating.chance, rating.is_proved())));
        debug_assert!(!mover_holds || lines[0].chance >= CERTAIN / 2);
        lines.truncate(count);
        is_settled || self.steps_left == 0
    }
}

/// An outlook, given whether the side that it is for and the other side hold.
fn bounded(outlook: Outlook, holds: [bool; 2]) -> Outlook {
    match (outlook, holds) {
        (_, [true, true]) => Outlook::Draw,
        (Outlook::Advantage(..=0) | Outlook::LossIn(_), [true, _]) => Outlook::Advantage(0),
        (Outlook::Advantage(1..) | Outlook::WinIn(_), [_, true]) => Outlook::Advantage(0),
        _ => outlook,
    }
}
