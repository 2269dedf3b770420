//! Exact answers to "what is this position worth?", for the claims that the texts make.

use siege_sow_engine::endgame::{Scope, Tables, Value};
use siege_sow_engine::solver::MoveSolver;
use siege_sow_puzzles::{Aim, Goal};
use siege_sow_rules::{Game, Move, Position, Ruleset, Side};

#[derive(Clone, Copy, Debug)]
pub enum Measure {
    /// The sowing game's final margin, from the solver.
    Margin,
    /// 1, 0 or -1 for a win, draw or loss in Ringo, from the endgame tables.
    Ending,
    /// What the side that starts can capture, net, in so many moves. Any loss counts as -1.
    Gain(u8),
    /// 1 if the side that starts can win in so many moves, and otherwise 0.
    Win(u8),
}

pub struct Judge {
    solver: MoveSolver,
    /// One for each ruleset met so far.
    tables: Vec<Tables>,
}

impl Judge {
    pub fn new() -> Judge {
        Judge { solver: MoveSolver::new(32 << 20), tables: Vec::new() }
    }

    /// What `player` gets from the position at the cursor, with best play on both sides.
    pub fn worth(&mut self, measure: Measure, game: &Game, player: Side) -> i32 {
        let sign = if game.position().side_to_move() == player { 1 } else { -1 };
        let is_forced = |aim, moves| {
            assert_eq!(game.start().side_to_move(), player);
            Goal { aim, moves }.can_be_forced(game)
        };
        match measure {
            Measure::Margin => sign * self.margin(game),
            Measure::Ending => sign * self.ending(game),
            Measure::Gain(moves) => {
                (0..48).take_while(|&count| is_forced(Aim::Gain(count), moves)).count() as i32 - 1
            }
            Measure::Win(moves) => is_forced(Aim::Win, moves).into(),
        }
    }

    /// Each legal move, with its worth to the side that makes it.
    pub fn moves(&mut self, measure: Measure, game: &Game) -> Vec<(Move, i32)> {
        let player = game.position().side_to_move();
        let weigh = |mv| (mv, self.worth(measure, &played(game, mv), player));
        game.legal_moves().into_iter().map(weigh).collect()
    }

    fn margin(&mut self, game: &Game) -> i32 {
        if let Some(scores) = game.outcome().and_then(|outcome| outcome.scores()) {
            let mover = game.position().side_to_move();
            return i32::from(scores[mover.index()]) - i32::from(scores[mover.other().index()]);
        }
        assert!(self.solver.start(game));
        // The value of an opening is known at once, and a best move for it would take long to prove.
        while self.solver.margin().is_none() && !self.solver.solve_best(10_000) {}
        self.solver.margin().expect("the margin is exact")
    }

    fn ending(&mut self, game: &Game) -> i32 {
        let (Ruleset::Ringo(rules), Position::Ringo(position)) = (game.rules(), game.position())
        else {
            panic!("only Ringo has tables")
        };
        if self.tables.iter().all(|tables| tables.rules() != rules) {
            self.tables.push(Tables::new(rules));
        }
        let tables = self.tables.iter_mut().find(|tables| tables.rules() == rules).unwrap();
        if tables.value(&position).is_none() {
            tables.advance(&Scope::of(&position).unwrap(), usize::MAX);
        }
        match tables.value(&position).unwrap() {
            Value::WinIn(_) => 1,
            Value::Draw => 0,
            Value::LossIn(_) => -1,
        }
    }
}

pub fn played(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}
