//! The search for a set of positions that the holder need never leave.
//!
//! A pass goes depth first, and a position that it meets again counts as safe. So a loss is always
//! true, while "safe" may rest on a position that later proves lost. A pass is therefore repeated
//! until it finds no new loss: what that one visited is closed, and so proved.
//!
//! Play never returns from a capture. What follows one is settled by passes of its own, and need
//! not be gone over again when the pass before the capture is repeated.

use arrayvec::ArrayVec;
use foldhash::{HashMap, HashMapExt};
use siege_sow_rules::ringo::{DEFENDER, Move, Position};
use siege_sow_rules::{Ringo, Rules, Side};

use super::Band;
use super::band::FIELD;
use super::smaller::SmallerGame;
use crate::games::MAX_MOVES;
use crate::short_sort;

/// In place of a pass's number, for a position that the holder loses in the smaller game.
const LOST: u32 = u32::MAX;

/// Finds out where one side holds. It keeps what it learns for the next question.
#[derive(Clone)]
pub struct Prover {
    pub(super) game: SmallerGame,
    /// The last pass that visited each position with the enemy to move, by the position's key.
    marks: HashMap<u64, u32>,
    /// For each pass, whether it has ended without finding a loss.
    is_closed: Vec<bool>,
    /// The passes under way. Each waits for the next, which has fewer pieces.
    passes: Vec<Pass>,
    steps: u64,
}

#[derive(Clone)]
struct Pass {
    number: u32,
    root: Position,
    has_found_loss: bool,
    /// The attacks that have no safe reply yet, each with the key of the position before it.
    unanswered: Vec<(u64, Position)>,
}

/// How the holder can meet an attack, as far as is known.
enum Defence {
    Safe,
    /// The likeliest of the replies that are not settled.
    Untried(Position),
    None,
}

impl Prover {
    /// A prover that knows nothing yet.
    pub fn new(rules: Ringo, band: Band) -> Prover {
        let game = SmallerGame { rules, band };
        Prover { game, marks: HashMap::new(), is_closed: Vec::new(), passes: Vec::new(), steps: 0 }
    }

    /// Takes a closed set of positions, given by their keys, as proved.
    pub(super) fn accept(&mut self, keys: &[u64]) {
        let pass = self.is_closed.len() as u32;
        self.marks.extend(keys.iter().map(|&key| (key, pass)));
        self.is_closed.push(true);
    }

    /// The rules that it proves under.
    pub fn rules(&self) -> Ringo {
        self.game.rules
    }

    /// The positions that it has looked at. Each takes up to 50 bytes.
    pub fn positions(&self) -> usize {
        self.marks.len()
    }

    /// The steps that it has taken. One is a look at the replies to an attack.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether the holder is proved never to lose from a real position. False means only that the
    /// band gives no proof. It is `None` if `steps` were too few: ask again to go on.
    pub fn holds(&mut self, position: &Position, steps: u64) -> Option<bool> {
        let (game, pause_at) = (self.game, self.steps.saturating_add(steps));
        if position.side_to_move() != game.band.holder() || game.result(position).is_some() {
            return self.solve(position, pause_at);
        }
        if !self.proved_moves(position).is_empty() {
            return Some(true);
        }
        for (_, after) in self.ranked_moves(position) {
            if self.solve(&after, pause_at)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The holder's moves that are proved so far never to lose, each with the position after it.
    /// The holder must be to move, in an unfinished game.
    pub fn proved_moves(&self, position: &Position) -> Vec<(Move, Position)> {
        let mut moves = self.ranked_moves(position);
        moves.retain(|(_, after)| self.known(after) == Some(true));
        moves
    }

    fn ranked_moves(&self, position: &Position) -> Vec<(Move, Position)> {
        let rules = self.game.rules;
        let played = |&mv| (mv, rules.play_unchecked(position, mv));
        let mut moves = Vec::from_iter(rules.moves(position).iter().map(played));
        short_sort::by_cached_key(&mut moves, |(_, after)| -promise(self.game, after));
        moves
    }

    /// The answer so far for a real position that is finished, or has the enemy to move.
    pub(super) fn known(&self, position: &Position) -> Option<bool> {
        let band = self.game.band;
        self.game.result(position).or_else(|| match band.contains(position) {
            true => match *self.marks.get(&band.key(position))? {
                LOST => Some(false),
                pass => self.is_closed[pass as usize].then_some(true),
            },
            false => Some(false),
        })
    }

    fn solve(&mut self, real: &Position, pause_at: u64) -> Option<bool> {
        while self.known(real).is_none() && self.steps < pause_at {
            let root = self.game.fold(real);
            if self.passes.first().is_none_or(|first| first.root != root) {
                self.passes.clear();
                self.begin_pass(root);
            }
            while !self.passes.is_empty() && self.steps < pause_at {
                self.step();
            }
        }
        self.known(real)
    }

    fn pass(&mut self) -> &mut Pass {
        self.passes.last_mut().expect("a pass is under way")
    }

    fn begin_pass(&mut self, root: Position) {
        let number = self.is_closed.len() as u32;
        self.is_closed.push(false);
        self.passes.push(Pass { number, root, has_found_loss: false, unanswered: Vec::new() });
        self.visit(&root);
    }

    fn step(&mut self) {
        let Some(&(key, attack)) = self.pass().unanswered.last() else {
            let Pass { number, has_found_loss, .. } = *self.pass();
            self.is_closed[number as usize] = !has_found_loss;
            return drop(self.passes.pop());
        };
        match self.defence(&attack) {
            Defence::Safe => drop(self.pass().unanswered.pop()),
            Defence::Untried(reply) if pieces(&reply) == pieces(&self.pass().root) => {
                self.visit(&reply);
            }
            Defence::Untried(reply) => self.begin_pass(reply),
            Defence::None => self.lose(key),
        }
    }

    /// Looks at every attack before following any, since most losses come at once.
    fn visit(&mut self, position: &Position) {
        let (key, number) = (self.game.band.key(position), self.pass().number);
        self.marks.insert(key, number);
        let mut attacks = self.game.attacks(position);
        let holder = self.game.band.holder();
        let danger = |attack: &Position| 3 * attack.in_citadel() + 2 * attack.lost(holder);
        short_sort::by_cached_key(&mut attacks, danger);
        let first = self.pass().unanswered.len();
        for attack in attacks.into_iter().rev() {
            match self.defence(&attack) {
                Defence::Safe => {}
                Defence::Untried(_) => self.pass().unanswered.push((key, attack)),
                Defence::None => return self.lose(key),
            }
        }
        self.pass().unanswered[first..].reverse();
    }

    fn lose(&mut self, key: u64) {
        self.marks.insert(key, LOST);
        let pass = self.pass();
        pass.has_found_loss = true;
        while pass.unanswered.pop_if(|&mut (owner, _)| owner == key).is_some() {}
    }

    fn defence(&mut self, attack: &Position) -> Defence {
        self.steps += 1;
        if let Some(holds) = self.game.result(attack) {
            return if holds { Defence::Safe } else { Defence::None };
        }
        let (game, present) = (self.game, self.pass().number);
        let mut unsettled = ArrayVec::<_, MAX_MOVES>::new();
        for reply in game.replies(attack) {
            match self.marks.get(&game.band.key(&reply)) {
                Some(&LOST) => {}
                Some(&pass) if pass == present || self.is_closed[pass as usize] => {
                    return Defence::Safe;
                }
                mark => unsettled.push((mark.is_some(), reply)),
            }
        }
        if unsettled.iter().any(|(_, reply)| game.result(reply) == Some(true)) {
            return Defence::Safe;
        }
        // What an earlier pass visited and did not lose is likely to hold.
        (unsettled.iter().filter(|(_, reply)| game.result(reply).is_none()))
            .max_by_key(|(was_visited, reply)| (*was_visited, promise(game, reply)))
            .map_or(Defence::None, |&(_, reply)| Defence::Untried(reply))
    }
}

fn pieces(position: &Position) -> u8 {
    Side::BOTH.into_iter().map(|side| position.count(side)).sum()
}

/// How likely a reply is to hold. It only orders the search.
pub(super) fn promise(SmallerGame { rules, band }: SmallerGame, reply: &Position) -> i32 {
    let (holder, count) = (band.holder(), |cells: u64| cells.count_ones() as i32);
    let (own, home) = (reply.bitboard(holder), rules.start().bitboard(holder));
    let mut exposed = [rules.exposed_attackers(reply).all, reply.exposed_defenders()].map(count);
    if holder == DEFENDER {
        exposed.reverse();
    }
    let [at_risk, threatened] = exposed;
    80 * i32::from(reply.lost(holder.other())) - 50 * i32::from(reply.in_citadel()) - 40 * at_risk
        + 5 * threatened
        + 15 * count(own & !FIELD)
        - 10 * count(own & band.edge() & FIELD)
        + 3 * count(own & home)
}
