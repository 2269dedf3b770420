//! The top levels' play in the endgames that the tables hold.

use std::cmp::Reverse;

use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Move};
use siege_sow_rules::{Game, Position, Ringo, Rules, Ruleset};

use super::{Scope, SolvedLine, Tables, Value};
use crate::search::Trail;
use crate::short_sort;
use crate::{Report, Score, ScoredLine};

/// A fifth piece takes twenty times the work and the memory.
const QUICK_PIECES: u8 = 4;

/// The tables for the position at the game's cursor, if they are quick enough to build on demand.
pub(crate) fn quick_scope(game: &Game) -> Option<(Ringo, Scope)> {
    let (Ruleset::Ringo(rules), Position::Ringo(position)) = (game.rules(), game.position()) else {
        return None;
    };
    let pieces = position.count(ATTACKER) + position.count(DEFENDER);
    (pieces <= QUICK_PIECES).then(|| Scope::of(&position))?.map(|scope| (rules, scope))
}

/// Answers one position at a time, and keeps its tables for the next.
#[derive(Default)]
pub(crate) struct TablePlayer {
    tables: Tables,
    task: Option<Task>,
}

struct Task {
    game: Game,
    scope: Scope,
    lines: usize,
    report: Option<Report>,
}

impl TablePlayer {
    /// Takes on the position of an unfinished game, if it is Ringo with few enough pieces.
    pub fn start(&mut self, game: &Game, lines: usize) {
        let Some((rules, scope)) = quick_scope(game) else { return };
        if self.tables.rules() != rules {
            self.tables = Tables::new(rules);
        }
        self.task = Some(Task { game: game.clone(), scope, lines: lines.max(1), report: None });
    }

    pub fn stop(&mut self) {
        self.task = None;
    }

    /// Works for about as long as a search of `nodes`, and tells whether the report is ready.
    /// `None` if it has taken on no position.
    pub fn advance(&mut self, nodes: u64) -> Option<bool> {
        let task = self.task.as_mut()?;
        // An entry takes about as long as a node.
        let entries = usize::try_from(nodes).unwrap_or(usize::MAX);
        if task.report.is_none() && self.tables.advance(&task.scope, entries) {
            let lines = ranked(&self.tables, &task.game).into_iter().take(task.lines);
            task.report = Some(Report { lines: lines.map(scored).collect(), nodes: 0 });
        }
        Some(task.report.is_some())
    }

    pub fn report(&self) -> Option<Report> {
        self.task.as_ref()?.report.clone()
    }
}

/// Every line, best first. So as not to drag out a draw, it makes what progress is safe, and then
/// heads for a repetition.
fn ranked(tables: &Tables, game: &Game) -> Vec<SolvedLine> {
    let mut lines = tables.lines(game, usize::MAX).expect("the position has been solved");
    let trail = Trail::<Ringo>::of(game).expect("the game is Ringo");
    let haste = |mv: Move| {
        let next = tables.rules().play_unchecked(trail.last(), mv);
        let visits = trail.positions().iter().filter(|&&earlier| earlier == next).count();
        (Ringo::is_progress(trail.last(), &next), visits)
    };
    let best_draws = lines.iter().take_while(|line| line.value == Value::Draw).count();
    short_sort::by_key(&mut lines[..best_draws], |line| Reverse(haste(line.moves[0])));
    lines
}

fn scored(line: SolvedLine) -> ScoredLine {
    ScoredLine {
        score: match line.value {
            Value::WinIn(plies) => Score::WinIn(plies.into()),
            Value::Draw => Score::Estimate(0),
            Value::LossIn(plies) => Score::LossIn(plies.into()),
        },
        is_proved_draw: line.value == Value::Draw,
        depth: line.moves.len() as u32,
        moves: line.moves.into_iter().map(Into::into).collect(),
    }
}
