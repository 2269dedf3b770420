//! Level 9, for the plain sowing game. With each move it proves how many seeds it will end with
//! at least. That number is its *promise*, and every later move must keep it.

use fastrand::Rng;
use siege_sow_rules::pits::Position;
use siege_sow_rules::sowing::Move;
use siege_sow_rules::{Game, Rules, Ruleset, Sowing};

use super::book::Book;
use super::claims::{Claim, Claims};
use super::frame::SeedGoal;
use super::pool::ProverPool;
use super::prover::Proof;
use super::rules::SolverRules;
use super::value_search::ValueSearch;
use super::{Solution, included_weights};
use crate::Weights;
use crate::search::Trail;
use crate::short_sort;

/// The book holds every position in which a promise takes more nodes than this to prove.
pub(super) const SECURING_NODES: u64 = 750_000;
/// The search for the exact value ends when a move has taken this many nodes in all.
const SOLVING_NODES: u64 = 900_000;
/// So does the search for another move that is as good.
const MOVE_NODES: u64 = 1_100_000;
/// With fewer moves than this left before the limit on quiet moves, it plays the move that it
/// proved and not a random equal one, which might bring the next capture no nearer.
const PLIES_LEFT_TO_VARY: u8 = 70;

/// Tables of twelve seeds (11 MB) and a cache of 16 MB.
pub(super) fn player_pool(weights: &Weights) -> ProverPool {
    ProverPool::fixed(SolverRules::new(Sowing::default()), 13, 16 << 20, weights)
}

/// Plays the plain sowing game from a book and by proof, on one thread and in about 40 MB.
///
/// From the usual start, on either side, it never ends below the start's value. Where it can solve
/// a position within its nodes it plays one of the best moves at random. Elsewhere it plays the
/// move that looks best among those proved to keep what it has secured.
pub struct PerfectPlayer {
    book: Book,
    pool: ProverPool,
    /// For each side, the last position that it moved to, and the final seeds that it had secured.
    promises: [Option<(Position, u8)>; 2],
    turn: Option<Turn>,
}

/// The work on one move.
struct Turn {
    /// The seeds that the promise still requires, which may be none.
    goal: SeedGoal,
    first_node: u64,
    rng: Rng,
    stage: Stage,
    claims: Claims,
    /// A move that secures the claim.
    best: Move,
}

enum Stage {
    /// Proving a move that keeps the promise.
    Securing,
    /// Looking for the exact value, which may raise the promise.
    Solving(ValueSearch),
    /// Checking whether a move that it prefers secures as much. The favourite is last.
    Choosing(Vec<Move>),
    Done,
}

impl PerfectPlayer {
    /// Builds its tables, which takes about a second.
    pub fn new(book: Book) -> PerfectPlayer {
        PerfectPlayer::with_weights(book, &included_weights())
    }

    /// As [`PerfectPlayer::new`], given the sowing game's weights.
    pub fn with_weights(book: Book, weights: &Weights) -> PerfectPlayer {
        PerfectPlayer { book, pool: player_pool(weights), promises: [None; 2], turn: None }
    }

    /// Whether it plays under these rules.
    pub fn plays(rules: Ruleset) -> bool {
        rules == Ruleset::Sowing(Sowing::default())
    }

    /// Starts on the position at the game's cursor, and tells whether there is a move to find:
    /// there is none in a finished game or under other rules. `seed` chooses among equal moves.
    pub fn start(&mut self, game: &Game, seed: u64) -> bool {
        self.turn = None;
        let is_open = PerfectPlayer::plays(game.rules()) && game.outcome().is_none();
        let Some(trail) = Trail::<Sowing>::of(game).filter(|_| is_open) else { return false };
        let position = *trail.last();
        self.pool.set_history(trail.positions());
        let need = self.promised(game);
        let need = need.saturating_sub(position.store(position.side_to_move()));
        let plies_left = self.pool.knowledge.rules.limit - trail.quiet_moves() as u8;
        // If someone else made this side's earlier moves, the promise may be out of reach.
        let goal = SeedGoal {
            position,
            need: if need > position.in_play() { 0 } else { need },
            plies_left,
        };
        let mut turn = Turn {
            goal,
            first_node: self.pool.nodes(),
            rng: Rng::with_seed(seed ^ (game.ply() as u64) << 32),
            stage: Stage::Securing,
            claims: Claims::NOTHING,
            best: Sowing::default().moves(&position)[0],
        };
        match self.book.answer(&goal).filter(|_| !self.pool.knowledge.has_repetitions()) {
            Some(entry) => {
                turn.claims.mover = Claim { seeds: entry.goal.need, plies: plies_left };
                turn.best =
                    turn.rng.choice(entry.moves_in(&position)).expect("an entry has a move");
                turn.stage = Stage::Done;
            }
            None if goal.need == 0 => {
                turn.best =
                    *turn.preferred_moves(&mut self.pool).last().expect("there is always a move");
                turn.stage = Stage::Solving(turn.value_search(&mut self.pool));
            }
            // The book was checked with an empty cache, so only then is this proof known to be quick.
            None if !self.pool.knows(goal) => self.pool.forget(),
            None => {}
        }
        self.turn = Some(turn);
        true
    }

    /// Works for about `nodes` more nodes, and tells whether the move is chosen.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let Some(turn) = &mut self.turn else { return true };
        let end = self.pool.nodes().saturating_add(nodes);
        while !matches!(turn.stage, Stage::Done) && self.pool.nodes() < end {
            turn.advance(&mut self.pool, end);
        }
        let position = turn.goal.position;
        let (side, after) =
            (position.side_to_move(), Sowing::default().play_unchecked(&position, turn.best));
        self.promises[side.index()] = Some((after, position.store(side) + turn.claims.mover.seeds));
        matches!(turn.stage, Stage::Done)
    }

    /// Whether the move so far keeps what earlier moves secured, so that it may be played early.
    pub fn is_safe(&self) -> bool {
        !self.turn.as_ref().is_some_and(|turn| matches!(turn.stage, Stage::Securing))
    }

    /// The move so far, and what has been proved of the position. `None` if there is no move to find.
    pub fn solution(&self) -> Option<Solution> {
        let turn = self.turn.as_ref()?;
        let nodes = self.pool.nodes() - turn.first_node;
        let progress = match turn.stage {
            Stage::Done => 1.0,
            _ => (nodes as f32 / MOVE_NODES as f32).min(1.0),
        };
        let margins = turn.claims.margins(&turn.goal.position);
        Some(Solution { margins, best: Some(turn.best.into()), nodes, progress })
    }

    /// The final seeds that the side to move has secured earlier in the game: by its last move, if
    /// this player made it, or else by its moves from the book.
    fn promised(&self, game: &Game) -> u8 {
        let side = game.position().side_to_move();
        let before = game.positions().nth_back(1);
        match self.promises[side.index()] {
            Some((after, seeds)) if before == Some(after.into()) => seeds,
            _ => self.book.promised(game, side),
        }
    }
}

impl Turn {
    /// Works on the present stage, until it ends or the pool's count of nodes reaches `end`.
    fn advance(&mut self, pool: &mut ProverPool, end: u64) {
        let until = |pool: &ProverPool, budget: u64| {
            end.min(self.first_node + budget).saturating_sub(pool.nodes())
        };
        let is_spent = |pool: &ProverPool, budget| pool.nodes() >= self.first_node + budget;
        match &mut self.stage {
            // This stage has no budget, since the promise depends on it.
            Stage::Securing => {
                if let Some(answer) = pool.work_on(self.goal, end - pool.nodes()) {
                    let mut value_search = self.value_search(pool);
                    value_search.learn(answer);
                    let Proof { claims, best } = answer;
                    (self.claims, self.best, self.stage) =
                        (claims, best, Stage::Solving(value_search));
                }
            }
            Stage::Solving(value_search) => {
                let is_finished = value_search.advance(pool, until(pool, SOLVING_NODES));
                (self.claims, self.best) =
                    (value_search.claims, value_search.best.unwrap_or(self.best));
                if is_finished || is_spent(pool, SOLVING_NODES) {
                    self.stage = Stage::Choosing(self.preferred_moves(pool));
                }
            }
            Stage::Choosing(preferred_moves) => {
                let goal = SeedGoal { need: self.claims.mover.seeds, ..self.goal };
                let Some(&preferred) = preferred_moves.last() else {
                    return self.stage = Stage::Done;
                };
                match pool.keeps(goal, preferred, until(pool, MOVE_NODES)) {
                    Some(true) => (self.best, self.stage) = (preferred, Stage::Done),
                    Some(false) => _ = preferred_moves.pop(),
                    None if is_spent(pool, MOVE_NODES) => self.stage = Stage::Done,
                    None => {}
                }
            }
            Stage::Done => {}
        }
    }

    fn value_search(&self, pool: &mut ProverPool) -> ValueSearch {
        ValueSearch::new(pool, self.goal.position, self.goal.plies_left)
    }

    fn preferred_moves(&mut self, pool: &mut ProverPool) -> Vec<Move> {
        let SeedGoal { position, plies_left, .. } = self.goal;
        let mut moves = Sowing::default().moves(&position).to_vec();
        if !self.claims.are_exact(&position) {
            short_sort::by_cached_key(&mut moves, |&mv| pool.estimate_move(&position, mv));
        } else if plies_left >= PLIES_LEFT_TO_VARY {
            self.rng.shuffle(&mut moves);
        } else {
            moves.clear();
        }
        moves
    }
}
