//! What a puzzle is about, as the events of its solution show.

use siege_sow_rules::pits::{self, Pit};
use siege_sow_rules::ringo::{self, Cell};
use siege_sow_rules::{Events, Position, Variant};

use crate::{Aim, Puzzle, gain};

/// The cells of a short leap: origin, victim and landing.
const SHORT_LEAP: usize = 3;

/// An idea that a solution uses. A puzzle may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The whole solution is one move, which captures.
    Capture,
    /// An attacker enters the citadel.
    Citadel,
    /// A defender leaps over the citadel.
    CitadelLeap,
    /// A defender slides along its ring, and then hops.
    LongLeap,
    /// One move captures three pits or more, or five in the sowing game.
    Chain,
    /// A sowing goes right round the board.
    Lap,
    /// A pair is split.
    Split,
    /// The opponent has to reply from a row with one pit to sow, or none.
    Starving,
    /// The first of several moves neither captures nor enters the citadel.
    QuietMove,
    /// A reply leaves the solver behind in captures, before the last move.
    Sacrifice,
    /// The goal is not to lose.
    Defence,
    /// The goal is to win the game.
    Finish,
}

/// One of the solver's turns.
struct Turn {
    events: Events,
    /// The solver's [`gain`] before the move.
    gain: i32,
    after: Position,
}

impl Theme {
    /// Every theme, the plainest first.
    pub const ALL: [Theme; 12] = [
        Theme::Capture,
        Theme::Citadel,
        Theme::CitadelLeap,
        Theme::LongLeap,
        Theme::Chain,
        Theme::Lap,
        Theme::Split,
        Theme::Starving,
        Theme::QuietMove,
        Theme::Sacrifice,
        Theme::Defence,
        Theme::Finish,
    ];

    /// Its name in an address.
    pub fn name(self) -> &'static str {
        match self {
            Theme::Capture => "capture",
            Theme::Citadel => "citadel",
            Theme::CitadelLeap => "citadel-leap",
            Theme::LongLeap => "long-leap",
            Theme::Chain => "chain",
            Theme::Lap => "lap",
            Theme::Split => "split",
            Theme::Starving => "starving",
            Theme::QuietMove => "quiet-move",
            Theme::Sacrifice => "sacrifice",
            Theme::Defence => "defence",
            Theme::Finish => "finish",
        }
    }

    fn fits(self, puzzle: &Puzzle, turns: &[Turn]) -> bool {
        let (goal, chain) = (puzzle.goal, shortest_chain(puzzle.variant()));
        let (first, answered) = (&turns[0].events, &turns[..turns.len() - 1]);
        let any_ringo = |fits: fn(&ringo::Events) -> bool| {
            turns.iter().any(|turn| matches!(&turn.events, Events::Ringo(events) if fits(events)))
        };
        let any_sowing = |fits: &dyn Fn(&pits::Events) -> bool| {
            turns.iter().any(|turn| matches!(&turn.events, Events::Pits(events) if fits(events)))
        };
        match self {
            Theme::Capture => goal.moves == 1 && first.gain() > 0,
            Theme::Citadel => any_ringo(|events| events.mv().enters_citadel()),
            Theme::CitadelLeap => any_ringo(|events| events.victim == Some(Cell::CITADEL)),
            Theme::LongLeap => any_ringo(|it| it.mv().is_leap() && it.path.len() > SHORT_LEAP),
            Theme::Chain => any_sowing(&|events| events.captures.len() >= chain),
            Theme::Lap => any_sowing(&|events| events.drops.len() >= Pit::all().count()),
            Theme::Split => any_sowing(&|events| events.is_split),
            Theme::Starving => answered.iter().any(|turn| is_starved(turn.after)),
            Theme::QuietMove => turns.len() > 1 && first.gain() == 0 && !first.enters_citadel(),
            Theme::Sacrifice => turns.iter().any(|turn| turn.gain < 0),
            Theme::Defence => goal.aim == Aim::Hold,
            Theme::Finish => goal.aim == Aim::Win,
        }
    }
}

/// The sowing game captures in both rows, and most of its puzzles take three pits at once.
fn shortest_chain(variant: Variant) -> usize {
    match variant {
        Variant::Sowing => 5,
        Variant::Ringo | Variant::Oware => 3,
    }
}

fn is_starved(position: Position) -> bool {
    let Position::Pits(position) = position else { return false };
    Pit::row(position.side_to_move()).filter(|&pit| position.seeds(pit) > 0).count() <= 1
}

impl Puzzle {
    /// Its themes, in the order of [`Theme::ALL`].
    pub fn themes(&self) -> Vec<Theme> {
        let (mut game, mut turns) = (self.after(0), Vec::new());
        for mv in self.solved.moves() {
            let (events, gain) = (game.events(mv).expect("the line was played"), gain(&game));
            game.play(mv).expect("the line was played");
            if game.position().side_to_move() != self.solver() {
                turns.push(Turn { events, gain, after: game.position() });
            }
        }
        Theme::ALL.into_iter().filter(|theme| theme.fits(self, &turns)).collect()
    }
}
