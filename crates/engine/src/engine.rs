//! The public way to search, for a game that is chosen at run time.

use siege_sow_rules::{Game, Ruleset, Side, Variant};
use web_time::Instant;

use crate::endgame::TablePlayer;
use crate::games::Searchable;
use crate::search::{Plan, Search, Trail, Variation};
use crate::table::{MAX_DEPTH, Table};
use crate::{Player, Report, Score, ScoredLine, Settings, Weights};

/// Nodes between two looks at the clock: a fraction of a millisecond.
const CLOCK_INTERVAL: u64 = 1024;

/// A search of any game.
trait AnySearch: Send {
    fn advance(&mut self, table: &mut Table, nodes: u64) -> bool;
    fn report(&self) -> Report;
    fn settled_report(&self) -> Report;
}

impl<R: Searchable> AnySearch for Search<R> {
    fn advance(&mut self, table: &mut Table, nodes: u64) -> bool {
        Search::advance(self, table, nodes)
    }

    fn report(&self) -> Report {
        report_of(self, &self.variations())
    }

    fn settled_report(&self) -> Report {
        report_of(self, &self.settled)
    }
}

fn report_of<R: Searchable>(search: &Search<R>, variations: &[Variation<R>]) -> Report {
    let lines = variations.iter().map(|variation| ScoredLine {
        moves: variation.moves.iter().map(|&mv| mv.into()).collect(),
        score: Score::from_value(variation.value),
        depth: variation.depth as u32,
        is_proved_draw: search.is_proved_draw(variation),
    });
    Report { lines: lines.collect(), nodes: search.nodes() }
}

/// Runs one search at a time, with a table of 8 MB.
///
/// A search with a level, or a limit of nodes or depth, starts from an empty table, so that its
/// result depends on the game and the settings alone. Other searches build on the last one's.
///
/// ```
/// use siege_sow_engine::{Engine, Settings};
/// use siege_sow_rules::Game;
///
/// // With no limit, a search goes on for as long as it is advanced.
/// let (game, mut engine) = (Game::new("sowing".parse()?), Engine::new());
/// engine.start(&game, Settings::default());
/// while !engine.advance(1_000) && engine.report().lines[0].depth < 4 {}
/// assert!(game.legal_moves().contains(&engine.report().best_move().unwrap()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    /// For each game that it plays.
    weights: Vec<Weights>,
    table: Table,
    /// The rules and player whose results the table holds, if the next search may use them, and
    /// the side that avoided draws, if one did.
    table_owner: Option<(Ruleset, Player, Option<Side>)>,
    search: Option<Box<dyn AnySearch>>,
    /// Answers in place of the search, where it has taken on the position.
    table_player: TablePlayer,
    deadline: Option<Instant>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine for all three games, with nothing to do.
    pub fn new() -> Self {
        Self::playing(Variant::ALL.map(Weights::included).into())
    }

    /// An engine for the game of these weights alone. It panics if it is started on another game.
    pub fn with_weights(weights: Weights) -> Self {
        Self::playing(vec![weights])
    }

    fn playing(weights: Vec<Weights>) -> Self {
        Self {
            weights,
            table: Table::new(),
            table_owner: None,
            search: None,
            table_player: TablePlayer::default(),
            deadline: None,
        }
    }

    /// Searches the position at the game's cursor to the limit.
    pub fn search(&mut self, game: &Game, settings: Settings) -> Report {
        self.start(game, settings);
        self.advance(u64::MAX);
        self.report()
    }

    /// Abandons any search and prepares another, which [`Engine::advance`] then runs.
    pub fn start(&mut self, game: &Game, settings: Settings) {
        self.deadline = settings.time.and_then(|time| Instant::now().checked_add(time));
        let mut plan = settings.plan(game);
        // A caller keeps one seed for a whole game, and each move still gets its own errors.
        plan.seed ^= (game.ply() as u64) << 32;
        let is_open_ended = plan.nodes == u64::MAX && plan.depth == MAX_DEPTH;
        let side = settings.avoids_draws().then(|| game.position().side_to_move());
        let owner = is_open_ended.then_some((game.rules(), settings.player, side));
        if owner.is_none() || owner != self.table_owner {
            self.table.reset(plan.nodes.min(16u64.saturating_pow(plan.depth as u32)));
        }
        self.table_owner = owner;
        self.table_player.stop();
        if settings.is_playing() && game.legal_moves().len() == 1 {
            // Nobody should wait for a forced move.
            plan.depth = 1;
        } else if settings.plays_tables() && game.outcome().is_none() {
            self.table_player.start(game, plan.lines);
        }
        // The old search goes first, so that the new one reuses its memory.
        self.search = None;
        if game.outcome().is_some() {
            return;
        }
        let weights = self.weights.iter().find(|each| each.variant() == game.rules().variant());
        let weights = weights.expect("the engine has the weights of this game");
        self.search = match game.rules() {
            Ruleset::Ringo(rules) => prepare(rules, game, settings, plan, weights),
            Ruleset::Sowing(rules) => prepare(rules, game, settings, plan, weights),
            Ruleset::Oware(rules) => prepare(rules, game, settings, plan, weights),
        };
    }

    /// Searches about `nodes` more nodes, and tells whether the search has ended. To stop a
    /// search, stop calling this. How it is sliced has no effect on what it finds.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let Some(search) = &mut self.search else { return true };
        let mut work = |nodes| {
            let is_solved = self.table_player.advance(nodes);
            // While the tables grow, the search's first ply is the move to play if time runs out.
            let has_ended =
                search.advance(&mut self.table, if is_solved.is_some() { 0 } else { nodes });
            is_solved.unwrap_or(has_ended)
        };
        let Some(deadline) = self.deadline else { return work(nodes) };
        (0..nodes.div_ceil(CLOCK_INTERVAL))
            .any(|_| work(nodes.min(CLOCK_INTERVAL)) || Instant::now() >= deadline)
    }

    /// What the latest search has found so far.
    pub fn report(&self) -> Report {
        self.report_by(AnySearch::report)
    }

    /// As [`Engine::report`], at the last depth that every line has reached, so that their
    /// scores can be compared.
    pub fn settled_report(&self) -> Report {
        self.report_by(AnySearch::settled_report)
    }

    fn report_by(&self, of_search: fn(&(dyn AnySearch + 'static)) -> Report) -> Report {
        let searched = || self.search.as_deref().map(of_search);
        self.table_player.report().or_else(searched).unwrap_or_default()
    }

    /// Keeps the next search from building on earlier ones.
    pub fn forget(&mut self) {
        self.table_owner = None;
    }
}

fn prepare<R: Searchable>(
    rules: R,
    game: &Game,
    settings: Settings,
    plan: Plan,
    weights: &Weights,
) -> Option<Box<dyn AnySearch>> {
    let trail = Trail::of(game)?;
    let method = settings.method::<R>(game, weights.network.clone());
    Some(Box::new(Search::new(rules, method, &trail, plan)))
}
