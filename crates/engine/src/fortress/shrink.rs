//! Picks a small closed set of positions, for a certificate. The search stops at the first safe
//! reply, so its own set is larger than it need be.

use std::cmp::Reverse;
use std::collections::VecDeque;

use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};
use siege_sow_rules::ringo::Position;

use super::Prover;
use super::prover::promise;
use super::smaller::SmallerGame;
use crate::short_sort;

/// The steps that may go into proving a reply that would keep the set smaller.
const STEPS: u64 = 20_000;

/// A closed set around `start`, which is proved to hold and has the enemy to move.
pub(super) fn closed_set(prover: &mut Prover, start: Position) -> Vec<Position> {
    let all = gather(prover, start);
    thin(prover.game, all)
}

/// Answers every attack from `start` on, which comes first in the result.
fn gather(prover: &mut Prover, start: Position) -> Vec<Position> {
    let (game, band) = (prover.game, prover.game.band);
    let (mut chosen, mut keys) = (Vec::new(), HashSet::new());
    let mut formations = HashMap::<u64, u32>::new();
    let formation = |position: &Position| {
        position.bitboard(band.holder()).min(position.mirrored().bitboard(band.holder()))
    };
    // The replies to each attack that is still to be answered.
    let mut choices = VecDeque::from([vec![start]]);
    while let Some(mut replies) = choices.pop_front() {
        let is_settled =
            |reply| game.result(reply) == Some(true) || keys.contains(&band.key(reply));
        if replies.iter().any(is_settled) {
            continue;
        }
        // A holder who goes back to the same few formations meets fewer positions.
        short_sort::by_cached_key(&mut replies, |reply| {
            let uses = formations.get(&formation(reply)).copied().unwrap_or(0);
            Reverse(promise(game, reply) + 2 * (uses + 1).ilog2() as i32)
        });
        let reply = replies.iter().find(|reply| prover.holds(reply, STEPS) == Some(true));
        let position = game.fold(reply.expect("what is proved is closed"));
        chosen.push(position);
        keys.insert(band.key(&position));
        *formations.entry(formation(&position)).or_default() += 1;
        for attack in game.attacks(&position).iter().filter(|it| game.result(it).is_none()) {
            choices.push_back(game.replies(attack).collect());
        }
    }
    chosen
}

/// Drops each position, but the first, that is no attack's only reply. The least used go first.
fn thin(game: SmallerGame, positions: Vec<Position>) -> Vec<Position> {
    let numbers = HashMap::from_iter(positions.iter().map(|it| game.band.key(it)).zip(0usize..));
    // For each attack, the position before it and the number of its replies that are kept.
    let mut attacks: Vec<(usize, usize)> = Vec::new();
    let mut answered = vec![Vec::new(); positions.len()];
    for (owner, position) in positions.iter().enumerate() {
        for attack in game.attacks(position).iter().filter(|it| game.result(it).is_none()) {
            if game.replies(attack).all(|reply| game.result(&reply) != Some(true)) {
                let number = |reply| numbers.get(&game.band.key(&reply)).copied();
                let replies = HashSet::from_iter(game.replies(attack).filter_map(number));
                replies.iter().for_each(|&reply| answered[reply].push(attacks.len()));
                attacks.push((owner, replies.len()));
            }
        }
    }
    let mut order = Vec::from_iter((1..positions.len()).rev());
    order.sort_by_key(|&number| answered[number].len());
    let mut is_kept = vec![true; positions.len()];
    loop {
        let before = order.len();
        order.retain(|&number| {
            let is_only_reply =
                |&attack: &usize| matches!(attacks[attack], (owner, 1) if is_kept[owner]);
            is_kept[number] = answered[number].iter().any(is_only_reply);
            if !is_kept[number] {
                answered[number].iter().for_each(|&attack| attacks[attack].1 -= 1);
            }
            is_kept[number]
        });
        if order.len() == before {
            return positions
                .into_iter()
                .zip(is_kept)
                .filter_map(|(it, is_kept)| is_kept.then_some(it))
                .collect();
        }
    }
}
