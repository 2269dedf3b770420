//! One search for every ruleset: iterative deepening here, each depth in `tree`.

mod bias;
mod draw_proof;
mod estimates;
mod frame;
mod leaf;
mod method;
mod ordering;
mod path;
mod pruning;
#[cfg(test)]
mod tests;
mod trail;
mod tree;

use std::cmp::Reverse;

use self::estimates::Estimates;
use self::frame::{Frame, Node};
pub(crate) use self::method::Method;
use self::ordering::History;
use self::path::Path;
pub(crate) use self::trail::Trail;
use self::tree::Tree;
use crate::games::Searchable;
use crate::score::{self, INFINITY, Value};
use crate::short_sort;
use crate::table::{MAX_DEPTH, Table};

/// A proved result is searched this much deeper than its length, in case a pruned line is quicker.
const PROOF_MARGIN: i32 = 4;

/// Noise this small only breaks ties between moves of about equal value.
pub(crate) const TIE_BREAK: Value = score::UNIT / 16;

/// What a search is to do.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub depth: i32,
    /// The first depth is always completed, so that there is a move to play.
    pub nodes: u64,
    pub lines: usize,
    /// The standard deviation of the error with which each root move is seen.
    pub noise: Value,
    /// Added to each root move that cannot be undone.
    pub progress_bonus: Value,
    /// Whether only such moves are considered, if there are any.
    pub must_progress: bool,
    /// Added to one root move, which the seed picks. That move is then played unless it is worse
    /// than the best by more than this.
    pub variety_bonus: Value,
    pub seed: u64,
    /// The nodes that may go into proving that a move draws, beside those of the search.
    pub proof_nodes: u64,
    /// A bit for each root move that is left out, by its index. `lines` must not exceed the rest.
    pub barred_moves: u64,
}

impl Plan {
    /// One line, with no limit, no bias and no proof of draws.
    pub const OPEN: Self = Self {
        depth: MAX_DEPTH,
        nodes: u64::MAX,
        lines: 1,
        noise: 0,
        progress_bonus: 0,
        must_progress: false,
        variety_bonus: 0,
        seed: 0,
        proof_nodes: 0,
        barred_moves: 0,
    };
}

/// A root move with its continuation.
#[derive(Clone)]
pub(crate) struct Variation<R: Searchable> {
    pub moves: Vec<R::Move>,
    pub value: Value,
    pub depth: i32,
}

/// An iterative deepening search that can pause.
pub(crate) struct Search<R: Searchable> {
    tree: Tree<R>,
    trail: Trail<R>,
    root: Node<R>,
    root_moves: Vec<R::Move>,
    plan: Plan,
    /// Best first. The first `renewed` are of the current depth.
    variations: Vec<Variation<R>>,
    renewed: usize,
    /// The lines of the last depth that was completed.
    pub settled: Vec<Variation<R>>,
    /// The root moves that have looked like draws, and whether each was proved to be one.
    draw_proofs: Vec<(R::Move, bool)>,
    is_finished: bool,
}

impl<R: Searchable> Search<R> {
    /// Prepares to search the last position of an unfinished game.
    pub fn new(rules: R, method: Method, trail: &Trail<R>, plan: Plan) -> Self {
        let root = root_node(trail);
        let tree = Tree {
            rules,
            method,
            path: Path::new(),
            history: History::new(),
            estimates: Estimates::new(plan.nodes),
            frames: (0..=MAX_DEPTH).map(|_| Frame::new(root)).collect(),
            height: 1,
            root_bias: Vec::new(),
            nodes: 0,
        };
        let mut search = Self {
            tree,
            trail: trail.clone(),
            root,
            root_moves: Vec::new(),
            plan,
            variations: Vec::new(),
            renewed: 0,
            settled: Vec::new(),
            draw_proofs: Vec::new(),
            is_finished: false,
        };
        search.restart(trail, plan);
        search
    }

    /// As `new`, reusing this search's memory.
    pub fn restart(&mut self, trail: &Trail<R>, plan: Plan) {
        self.root = root_node(trail);
        self.root_moves = self.tree.rules.moves(&self.root.position).to_vec();
        let (rules, position) = (self.tree.rules, &self.root.position);
        let is_progress =
            |&mv: &R::Move| R::is_progress(position, &rules.play_unchecked(position, mv));
        if plan.must_progress && self.root_moves.iter().any(is_progress) {
            self.root_moves.retain(is_progress);
        }
        self.tree.root_bias = bias::of_moves(self.tree.rules, trail.last(), &self.root_moves, plan);
        self.trail = trail.clone();
        self.draw_proofs.clear();
        self.tree.path.reset(&trail.positions().iter().map(R::key).collect::<Vec<_>>());
        self.tree.history.clear();
        self.tree.height = 1;
        self.tree.nodes = 0;
        self.plan = Plan { lines: plan.lines.clamp(1, self.root_moves.len()), ..plan };
        self.variations.clear();
        self.settled.clear();
        self.renewed = 0;
        self.is_finished = false;
        self.open_root();
    }

    /// Searches about `nodes` more nodes, and tells whether the search is finished. Where it
    /// pauses has no effect on what it finds.
    pub fn advance(&mut self, table: &mut Table, nodes: u64) -> bool {
        let pause_at = self.tree.nodes.saturating_add(nodes).min(self.plan.nodes);
        while !self.is_finished {
            let pause_at = if self.root.depth == 1 { u64::MAX } else { pause_at };
            if !self.tree.run(table, pause_at) {
                self.is_finished = self.tree.nodes >= self.plan.nodes;
                break;
            }
            self.variations = self.variations();
            self.renewed += 1;
            if self.renewed == self.plan.lines {
                self.deepen();
            }
            self.open_root();
        }
        self.is_finished
    }

    pub fn nodes(&self) -> u64 {
        self.tree.nodes
    }

    /// The best lines so far, best first, with what the unfinished depth has already shown.
    pub fn variations(&self) -> Vec<Variation<R>> {
        let mut variations = self.variations.clone();
        let root = &self.tree.frames[0];
        if let Some(best) = root.best {
            let bias = self.tree.root_bias.get(usize::from(best.index)).unwrap_or(&0);
            let value = root.best_value - bias;
            variations.retain(|variation| variation.moves[0] != best.mv);
            let variation = Variation { moves: root.line.to_vec(), value, depth: root.node.depth };
            variations.insert(self.renewed, variation);
            short_sort::by_key(&mut variations[..=self.renewed], |variation| {
                Reverse(variation.value)
            });
            variations.truncate(self.plan.lines);
        }
        variations
    }

    pub fn is_proved_draw(&self, variation: &Variation<R>) -> bool {
        variation.value == 0 && self.draw_proofs.contains(&(variation.moves[0], true))
    }

    /// Tries once for each move, as a proof owes nothing to the depth of the search.
    fn prove_draws(&mut self) {
        for variation in self.variations.iter().filter(|variation| variation.value == 0) {
            let (mv, nodes) = (variation.moves[0], self.plan.proof_nodes);
            if self.draw_proofs.iter().all(|&(tried, _)| tried != mv) {
                let is_draw = draw_proof::is_draw(self.tree.rules, &self.trail, mv, nodes);
                self.draw_proofs.push((mv, is_draw));
            }
        }
    }

    fn deepen(&mut self) {
        self.prove_draws();
        let depth = self.root.depth;
        let is_proved = |variation: &Variation<R>| {
            score::is_decisive(variation.value)
                && score::plies_to_end(variation.value) as i32 + PROOF_MARGIN <= depth
        };
        self.is_finished = depth >= self.plan.depth || self.variations.iter().all(is_proved);
        // Once the search sees the end of the game, noise would hide which move ends it sooner, so
        // it is dropped. Only a weak level in the sowing game keeps it, as it is meant to lose
        // seeds.
        let best = self.variations[0].value;
        if score::is_decisive(best) || score::is_finished(best) && self.plan.noise <= TIE_BREAK {
            self.tree.root_bias.clear();
        }
        self.settled.clone_from(&self.variations);
        self.root.depth += 1;
        self.renewed = 0;
    }

    /// Starts the search for the best move that no line of this depth has yet.
    fn open_root(&mut self) {
        let (renewed, waiting) = self.variations.split_at(self.renewed);
        let is_first_of = |variation: &Variation<R>, mv| variation.moves[0] == mv;
        let preferred = waiting.first().and_then(|variation| {
            self.root_moves.iter().position(|&mv| is_first_of(variation, mv))
        });
        let root = &mut self.tree.frames[0];
        root.open(self.root, 0, &self.root_moves, preferred.map(|index| index as u8));
        root.candidates.retain(|next| {
            self.plan.barred_moves >> next.index & 1 == 0
                && !renewed.iter().any(|done| is_first_of(done, next.mv))
        });
    }
}

fn root_node<R: Searchable>(trail: &Trail<R>) -> Node<R> {
    let (alpha, beta) = (-INFINITY, INFINITY);
    Node { position: *trail.last(), quiet_moves: trail.quiet_moves(), depth: 1, alpha, beta }
}
