//! A search of level 9.

use std::io;
use std::time::Instant;

use siege_sow_engine::Limit;
use siege_sow_engine::fortress::FortressPlayer;
use siege_sow_engine::solver::{Book, PerfectPlayer};
use siege_sow_rules::{Game, Move, Ruleset, Variant};

use super::input::Input;
use super::{SLICE, info, is_told_to_stop, listen, say};

/// The nodes that Ringo's player is given for a millisecond: about a third of what it can search,
/// as a move may take two searches and a proof.
const NODES_PER_MILLISECOND: u64 = 1000;

pub enum Perfect {
    Ringo(Box<FortressPlayer>),
    Sowing(Box<PerfectPlayer>),
}

/// The move that a player would make now.
struct Choice {
    best: Move,
    is_safe: bool,
    depth: u32,
    /// What follows `score cp`.
    score: String,
    nodes: u64,
}

impl Perfect {
    /// The player of a solved ruleset.
    pub fn new(rules: Ruleset) -> Perfect {
        match rules.variant() {
            Variant::Ringo => Perfect::Ringo(FortressPlayer::included().into()),
            Variant::Sowing => Perfect::Sowing(PerfectPlayer::new(Book::included()).into()),
            Variant::Oware => unreachable!("Oware has no level 9"),
        }
    }

    fn start(&mut self, game: &Game, seed: u64, limits: &[Limit]) {
        let nodes = limits.iter().map(|limit| match *limit {
            Limit::Nodes(nodes) => nodes,
            Limit::Time(time) => NODES_PER_MILLISECOND.saturating_mul(time.as_millis() as u64),
            _ => u64::MAX,
        });
        match self {
            Perfect::Ringo(player) => player.start(game, seed, nodes.min().unwrap_or(u64::MAX)),
            Perfect::Sowing(player) => assert!(player.start(game, seed), "the rules are its own"),
        }
    }

    fn advance(&mut self) -> bool {
        match self {
            Perfect::Ringo(player) => player.advance(SLICE),
            Perfect::Sowing(player) => player.advance(SLICE),
        }
    }

    /// Whether it has spent a limit of nodes. Ringo's player was told the limit, and ends by itself.
    fn has_spent(&self, choice: &Choice, nodes: u64) -> bool {
        matches!(self, Perfect::Sowing(_)) && choice.nodes >= nodes
    }

    fn choice(&self, game: &Game) -> Option<Choice> {
        match self {
            Perfect::Ringo(player) => {
                let (best, report) = (player.best_move()?, player.report());
                let line = report.lines.iter().find(|line| line.moves[0] == best);
                let (depth, estimate) = line.map_or((1, 0), |it| (it.depth, info::score(game, it)));
                let score = match player.is_holding() && estimate <= 0 {
                    true => "0 lowerbound".to_owned(),
                    false => estimate.to_string(),
                };
                Some(Choice { best, is_safe: true, depth, score, nodes: report.nodes })
            }
            Perfect::Sowing(player) => {
                let solution = player.solution()?;
                let bound = if solution.margin().is_some() { "" } else { " lowerbound" };
                let score = format!("{}{bound}", 100 * solution.margins.start());
                let (best, nodes) = (solution.best?, solution.nodes);
                Some(Choice { best, is_safe: player.is_safe(), depth: 1, score, nodes })
            }
        }
    }

    /// Finds its move. A limit of time or nodes ends the search only once the move is safe, since a
    /// perfect player that hurries is not one. `stop` ends it as soon as it has a move.
    pub fn search(
        &mut self,
        game: &Game,
        seed: u64,
        input: &mut Input,
        words: &[&str],
        limits: &[Limit],
    ) -> io::Result<Option<Move>> {
        if game.outcome().is_some() {
            return Ok(None);
        }
        let (mut started, mut is_pondering) = (Instant::now(), words.contains(&"ponder"));
        self.start(game, seed, limits);
        loop {
            let has_ended = self.advance();
            listen(input)?;
            if is_pondering && input.take("ponderhit") {
                (started, is_pondering) = (Instant::now(), false);
            }
            let Some(choice) = self.choice(game) else { continue };
            let is_reached = |limit: &Limit| match *limit {
                Limit::Time(time) => started.elapsed() >= time,
                Limit::Nodes(nodes) => self.has_spent(&choice, nodes),
                _ => false,
            };
            let is_over = if is_pondering || words.contains(&"infinite") {
                input.has_moved_on()
            } else {
                has_ended || choice.is_safe && limits.iter().any(is_reached)
            };
            if is_told_to_stop(input, started) || is_over {
                let (Choice { best, depth, score, nodes, .. }, time) = (choice, started.elapsed());
                let time = time.as_millis();
                say(&format!(
                    "info depth {depth} score cp {score} nodes {nodes} time {time} pv {best}"
                ))?;
                return Ok(Some(best));
            }
            if has_ended {
                input.wait();
            }
        }
    }
}
