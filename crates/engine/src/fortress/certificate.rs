//! A proof as text, which the `siege-sow-checker` crate verifies.
//!
//! A side's part starts with its name and the number of tracked rings, and ends at an empty line.
//! Each line between has the holder's cells, and then a word for each placing of the enemy, who is
//! to move: its tracked cells, `+`, and a digit for each size of the reserve, as in `a2n1o+34`.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;
use std::sync::Arc;
use std::{fmt, iter};

use siege_sow_rules::ringo::{ATTACKER, Cell, Position};
use siege_sow_rules::{Ringo, Ruleset, Side};

use super::{Band, Prover, is_proved_draw, shrink};

/// The proof from the usual start, which spares a [`Prover`] the seconds of finding it.
///
/// It is trusted, and must be one that holds under `sanctuary`. It then holds for the attacker under
/// any rules, and for the defender under those of a [proved draw](is_proved_draw). Cloning is cheap.
#[derive(Clone, Debug, Default)]
pub struct Certificate(Arc<[Vec<u64>; 2]>);

/// A text that does not have a part for each side's [home band](Band::home).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CertificateError;

impl fmt::Display for CertificateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the certificate is damaged")
    }
}

impl std::error::Error for CertificateError {}

impl Certificate {
    /// The one that comes with this crate. A program that never calls this is 360 KB smaller.
    pub fn included() -> Certificate {
        include_str!("../../book/ringo.txt").parse().expect("the included certificate is valid")
    }

    /// A prover of a side's home band that knows as much of this as holds under the rules.
    pub fn prover(&self, rules: Ringo, holder: Side) -> Prover {
        let mut prover = Prover::new(rules, Band::home(holder));
        if holder == ATTACKER || is_proved_draw(Ruleset::Ringo(rules)) {
            prover.accept(&self.0[holder.index()]);
        }
        prover
    }
}

impl FromStr for Certificate {
    type Err = CertificateError;

    fn from_str(text: &str) -> Result<Certificate, CertificateError> {
        let [attacker, defender] = Side::BOTH.map(Band::home).map(|band| {
            let (heading, mut keys) = (heading(band), Vec::new());
            let part = text.lines().skip_while(|&line| line != heading).skip(1);
            part.take_while(|line| !line.is_empty())
                .try_for_each(|it| read(band, it, &mut keys))?;
            (!keys.is_empty()).then_some(keys)
        });
        Ok(Certificate(Arc::new(attacker.zip(defender).ok_or(CertificateError)?.into())))
    }
}

fn heading(band: Band) -> String {
    let name = if band.holder() == ATTACKER { "attacker" } else { "defender" };
    format!("{name} {}", band.tracked_rings())
}

impl Prover {
    /// The holder's part of a certificate, if it has been proved to hold in this position. To make
    /// it small takes longer than the proof did.
    pub fn certificate(&mut self, position: &Position) -> Option<String> {
        let (game, band) = (self.game, self.game.band);
        let start = if position.side_to_move() == band.holder() && game.result(position).is_none() {
            self.proved_moves(position).first()?.1
        } else {
            self.known(position)?.then_some(*position)?
        };
        let mut lines = BTreeMap::<String, BTreeMap<String, BTreeSet<u32>>>::new();
        for position in shrink::closed_set(self, start) {
            let [own, enemy] = cells_of(band, &position).min(cells_of(band, &position.mirrored()));
            lines.entry(own).or_default().entry(enemy).or_default().insert(band.reserve(&position));
        }
        let mut text = heading(band);
        for (own, placings) in lines {
            text += &format!("\n{own}");
            for (enemy, reserves) in placings {
                text +=
                    &format!(" {enemy}+{}", String::from_iter(reserves.iter().map(u32::to_string)));
            }
        }
        Some(text + "\n")
    }
}

/// The names of the holder's cells, and of the enemy's tracked ones.
fn cells_of(band: Band, position: &Position) -> [String; 2] {
    [band.holder(), band.holder().other()].map(|side| {
        let tracked = position.bitboard(side) & band.tracked();
        let in_citadel = if side == ATTACKER { position.in_citadel() } else { 0 };
        (Cell::all().filter(|cell| tracked >> cell.index() & 1 == 1))
            .chain(iter::repeat_n(Cell::CITADEL, in_citadel.into()))
            .map(|cell| cell.to_string())
            .collect()
    })
}

/// Adds the keys of a line's positions.
fn read(band: Band, line: &str, keys: &mut Vec<u64>) -> Option<()> {
    let bitboard = |names: &str| {
        let mut names = names.trim_end_matches('o').split_inclusive(|it: char| it.is_ascii_digit());
        names.try_fold(0, |cells, name| Some(cells | 1 << name.parse::<Cell>().ok()?.index()))
    };
    let (own, placings) = line.split_once(' ')?;
    let (own, enemy) = (bitboard(own)?, band.holder().other());
    for placing in placings.split(' ') {
        let (names, reserves) = placing.split_once('+')?;
        let (tracked, in_citadel) = (bitboard(names)?, names.matches('o').count().try_into().ok()?);
        for digit in reserves.chars() {
            let mut pieces = [own; 2];
            pieces[enemy.index()] = tracked | band.parked(digit.to_digit(8)?);
            let position = Position::from_bitboards(pieces, in_citadel, enemy)?;
            keys.push(band.contains(&position).then(|| band.key(&position))?);
        }
    }
    Some(())
}
