//! Checks a certificate that one side of Ringo, the holder, never loses.
//!
//! The certificate lists positions with the enemy to move. Each gives the rings nearest the holder's
//! home, which contain all its pieces, and the number of enemies further out: the reserve. Only a
//! piece on the very next ring, the gate, can have any effect on those rings, and a move is made by
//! one piece. So it is enough to try one piece of the reserve on each cell of the gate, and none.

use std::collections::HashSet;

use siege_sow_rules::ringo::{ATTACKER, Cell, Position};
use siege_sow_rules::{Ringo, Rules, Side};

struct Proof {
    rules: Ringo,
    holder: Side,
    rings: usize,
    listed: HashSet<Position>,
}

/// Verifies the holder's part of a certificate for play from `start`, and counts its positions.
pub fn check(rules: Ringo, start: &Position, holder: Side, text: &str) -> Result<usize, String> {
    let name = if holder == ATTACKER { "attacker " } else { "defender " };
    let mut lines = text.lines().skip_while(|line| !line.starts_with(name));
    let rings = lines.next().and_then(|line| line[name.len()..].parse().ok());
    let rings = rings.filter(|rings| (1..=4).contains(rings));
    let rings = rings.ok_or(format!("no line says \"{name}N\", for 1 to 4 rings"))?;
    let mut proof = Proof { rules, holder, rings, listed: HashSet::new() };
    for line in lines.take_while(|line| !line.is_empty()) {
        proof.read(line).ok_or_else(|| format!("the line {line:.60} is not valid"))?;
    }

    let is_over = rules.outcome(start).is_some();
    let starts_safe = if start.side_to_move() == holder && !is_over {
        rules.moves(start).iter().any(|&mv| proof.is_safe(&rules.play_unchecked(start, mv)))
    } else {
        proof.is_safe(start)
    };
    starts_safe.then_some(()).ok_or(format!("it does not cover {start}"))?;
    for position in proof.listed.iter().filter(|position| rules.outcome(position).is_none()) {
        let mut attacks = HashSet::new();
        for placed in proof.placings(position) {
            let after = |&mv| proof.fold(&rules.play_unchecked(&placed, mv));
            attacks.extend(rules.moves(&placed).iter().map(after));
        }
        if let Some(attack) = attacks.iter().find(|attack| !proof.has_reply(attack)) {
            return Err(format!("it has no reply in {attack}"));
        }
    }
    Ok(proof.listed.len())
}

impl Proof {
    /// A line is the holder's cells, and words such as `a2n1o+34`: the enemy's cells, and a digit
    /// for each size of the reserve.
    fn read(&mut self, line: &str) -> Option<()> {
        let (own, placings) = line.split_once(' ')?;
        for placing in placings.split(' ') {
            let (enemy, reserves) = placing.split_once('+')?;
            for digit in reserves.chars() {
                let mut pieces = [self.cells(own)?; 2];
                let reserve = self.parked(digit.to_digit(8)?);
                pieces[self.holder.other().index()] =
                    self.cells(enemy.trim_end_matches('o'))? | reserve;
                // The defender's reserve could capture in the citadel, so the attacker never holds it.
                let in_citadel = enemy.matches('o').count().try_into().ok();
                let in_citadel =
                    in_citadel.filter(|&count| count == 0 || self.holder != ATTACKER)?;
                self.listed.insert(Position::from_bitboards(
                    pieces,
                    in_citadel,
                    self.holder.other(),
                )?);
            }
        }
        Some(())
    }

    /// The bitboard of some cells, if they are all in the band.
    fn cells(&self, names: &str) -> Option<u64> {
        let mut names = names.split_inclusive(|letter: char| letter.is_ascii_digit());
        let cells =
            names.try_fold(0, |cells, name| Some(cells | 1 << name.parse::<Cell>().ok()?.index()));
        cells.filter(|cells| cells & !self.band() == 0)
    }

    fn parked(&self, reserve: u32) -> u64 {
        ((1 << reserve) - 1) << self.ring(5).trailing_zeros()
    }

    /// The cells of the ring that lies so many steps from the holder's home.
    fn ring(&self, steps: usize) -> u64 {
        0xff << (8 * if self.holder == ATTACKER { 5 - steps } else { steps })
    }

    fn band(&self) -> u64 {
        (0..self.rings).map(|steps| self.ring(steps)).sum()
    }

    fn reserve(&self, position: &Position) -> u32 {
        (position.bitboard(self.holder.other()) & !self.band()).count_ones()
    }

    /// The position with `gate` as one piece of the reserve, and the rest on the furthest ring.
    fn arrange(&self, position: &Position, gate: u64) -> Position {
        let rest = self.parked(self.reserve(position) - gate.count_ones());
        let mut pieces = Side::BOTH.map(|side| position.bitboard(side) & self.band());
        pieces[self.holder.other().index()] |= gate | rest;
        Position::from_bitboards(pieces, position.in_citadel(), position.side_to_move())
            .expect("no piece has been added")
    }

    fn fold(&self, position: &Position) -> Position {
        self.arrange(position, 0)
    }

    fn placings(&self, position: &Position) -> impl Iterator<Item = Position> {
        let gates = (0..8).map(|sector| 1 << (self.ring(self.rings).trailing_zeros() + sector));
        let gates = gates.filter(|_| self.reserve(position) > 0);
        [0].into_iter().chain(gates).map(|gate| self.arrange(position, gate))
    }

    fn is_inside(&self, position: &Position) -> bool {
        position.bitboard(self.holder) & !self.band() == 0
    }

    /// Whether the holder has won, or the position or its mirror image is listed.
    fn is_safe(&self, position: &Position) -> bool {
        let is_listed = |position| self.listed.contains(&self.fold(&position));
        match self.rules.outcome(position) {
            Some(outcome) => outcome.winner() == Some(self.holder),
            None => {
                self.is_inside(position) && (is_listed(*position) || is_listed(position.mirrored()))
            }
        }
    }

    /// Whether the holder has won, or has a safe move that is legal wherever the reserve stands.
    fn has_reply(&self, position: &Position) -> bool {
        if self.rules.outcome(position).is_some() {
            return self.is_safe(position);
        }
        self.rules.moves(position).iter().any(|mv| {
            let after = self.rules.play_unchecked(position, *mv);
            self.is_inside(&after)
                && self.is_safe(&after)
                && self.placings(position).all(|placed| self.rules.moves(&placed).contains(mv))
        })
    }
}
