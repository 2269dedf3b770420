//! The messages between the page and its engine worker.

use serde::{Deserialize, Serialize};
use siege_sow_engine::PERFECT_LEVEL;
use siege_sow_engine::analysis::Findings;
use siege_sow_engine::verdict::Verdict;
use siege_sow_rules::{Game, Move, Position, Ruleset};

/// What the page sends to the worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Comes first, with what the worker needs for one game, whatever its options.
    Load {
        /// Names the game.
        rules: Ruleset,
        /// Its weights file.
        #[serde(with = "serde_bytes")]
        weights: Vec<u8>,
        /// The perfect player's book. Empty in a game that has none.
        book: String,
    },
    /// Ringo's certificate. It comes before the first task that [needs it](Task::needs_certificate).
    Certificate(String),
    /// Abandon the work under way, and start on a task.
    Ask {
        /// Comes back in each reply, so that a late one can be dropped.
        id: u32,
        /// The game up to the position in question, which is unfinished.
        game: History,
        /// What to do there.
        task: Task,
    },
    /// Abandon the work under way.
    Stop,
}

/// What the worker can do in a position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Choose a move as one of the computer's levels would.
    Play {
        /// The level's number.
        level: u8,
        /// Varies the play from game to game.
        seed: u32,
        /// The milliseconds on its clock, if it has one. Ringo's level 9 thinks less as they run out.
        time_left: Option<u32>,
    },
    /// Choose a move to recommend.
    Hint,
    /// Rate the best moves, and report as the search deepens.
    Analyse {
        /// How many moves.
        lines: u8,
        /// When the search ends.
        nodes: u32,
    },
    /// Give the verdict on a move.
    Judge(Move),
    /// For benchmarks: search at full strength.
    Measure(Budget),
}

impl Task {
    /// Whether, in Ringo, it rests on the proof. The levels below Perfect do not wait for that.
    pub fn needs_certificate(self) -> bool {
        match self {
            Task::Play { level, .. } => level == PERFECT_LEVEL,
            Task::Hint | Task::Analyse { .. } | Task::Judge(_) => true,
            Task::Measure(_) => false,
        }
    }
}

/// The limit of a [`Task::Measure`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Budget {
    /// So many nodes.
    Nodes(u32),
    /// So much time.
    Milliseconds(u32),
}

/// What the worker sends to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The answer to [`Request::Load`].
    Loaded,
    /// An answer to [`Request::Ask`].
    Answer {
        /// The request's id.
        id: u32,
        /// What was found.
        answer: Answer,
    },
    /// The request makes no sense, or a file is damaged.
    Refused {
        /// The cause, in English, for the console.
        reason: String,
    },
}

/// The result of a [`Task`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// For [`Task::Play`] and [`Task::Hint`].
    Move(Move),
    /// For [`Task::Analyse`].
    Findings(Findings),
    /// For [`Task::Judge`].
    Verdict(Verdict),
    /// For [`Task::Measure`].
    Measured {
        /// The best move.
        mv: Move,
        /// The plies that it was searched to.
        depth: u32,
        /// The nodes searched.
        nodes: u64,
        /// The worker's WebAssembly memory, in bytes.
        memory: usize,
    },
}

impl Answer {
    /// Whether the task is done, so that no further answer will follow.
    pub fn is_final(&self) -> bool {
        !matches!(self, Answer::Findings(Findings { is_final: false, .. }))
    }
}

/// A game up to its cursor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct History {
    rules: Ruleset,
    start: Position,
    moves: Vec<Move>,
}

impl From<&Game> for History {
    fn from(game: &Game) -> History {
        History { rules: game.rules(), start: game.start(), moves: game.moves().collect() }
    }
}

impl History {
    /// The game again, with each move checked.
    pub fn replay(&self) -> Result<Game, Box<dyn std::error::Error>> {
        let mut game = Game::starting_at(self.rules, self.start)?;
        self.moves.iter().try_for_each(|&mv| game.play(mv))?;
        Ok(game)
    }
}
