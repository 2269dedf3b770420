use siege_sow_rules::Side;

use crate::{Time, parse_pair};

const MAX_SECONDS: u32 = 24 * 3600;

/// Each player's starting time and gain per move, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct TimeControl {
    pub initial: u32,
    pub increment: u32,
}

impl TimeControl {
    pub fn parse(text: &str, separator: char) -> Option<TimeControl> {
        let [initial, increment] = parse_pair(text, separator)?;
        ((1..=MAX_SECONDS).contains(&initial) && increment <= MAX_SECONDS)
            .then_some(TimeControl { initial, increment })
    }
}

/// Two clocks, in milliseconds. They are read from timestamps, so no tick can be missed.
#[derive(Clone, Debug, PartialEq)]
pub struct Clock {
    pub control: TimeControl,
    /// Each side's time left, as it was when the running clock was last started.
    pub left: [u32; 2],
    /// Both times as each turn began, so that undo can go back to them.
    pub turns: Vec<[u32; 2]>,
    running: Option<(Side, Time)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        let left = [control.initial * 1000; 2];
        Clock::paused(control, left, vec![left])
    }

    pub fn paused(control: TimeControl, left: [u32; 2], turns: Vec<[u32; 2]>) -> Clock {
        Clock { control, left, turns, running: None }
    }

    pub fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    pub fn remaining(&self, side: Side, now: Time) -> u32 {
        let spent = match self.running {
            Some((running, since)) if running == side => now.saturating_sub(since),
            _ => 0,
        };
        u64::from(self.left[side.index()]).saturating_sub(spent) as u32
    }

    /// The side whose running clock has reached zero.
    pub fn flagged(&self, now: Time) -> Option<Side> {
        self.running().filter(|&side| self.remaining(side, now) == 0)
    }

    pub fn stop(&mut self, now: Time) {
        self.left = Side::BOTH.map(|side| self.remaining(side, now));
        self.running = None;
    }

    pub fn start(&mut self, side: Side, now: Time) {
        self.stop(now);
        self.running = Some((side, now));
    }

    /// Ends the turn that makes the game `ply` moves long. A forced pass earns no increment.
    pub fn finish_turn(&mut self, earner: Option<Side>, ply: usize, now: Time) {
        self.stop(now);
        if let Some(side) = earner {
            let left = &mut self.left[side.index()];
            *left = left.saturating_add(self.control.increment * 1000);
        }
        // A game that came by link has no times for its earlier turns, so the present times fill in.
        self.turns.resize(ply, self.left);
        self.turns.push(self.left);
    }

    /// Goes back to the times at which the turn after `ply` moves began, stopped.
    pub fn rewind(&mut self, ply: usize, now: Time) {
        self.stop(now);
        self.left = self.turns.get(ply).copied().unwrap_or(self.left);
        self.turns.truncate(ply + 1);
    }
}

/// Minutes and seconds, with tenths for the last ten seconds.
pub fn display(milliseconds: u32) -> String {
    match milliseconds.div_ceil(1000) {
        _ if milliseconds < 10_000 => {
            format!("0:{:02}.{}", milliseconds / 1000, milliseconds / 100 % 10)
        }
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}
