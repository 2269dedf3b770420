//! What the first few moves of a line do.

use siege_sow_rules::{Capture, Events, Game, Move};

/// The moves of a line that a player can be expected to foresee, counting both sides'.
pub const HORIZON: u16 = 6;

pub struct Sequel(Vec<Events>);

impl Sequel {
    pub fn new(game: &Game, line: &[Move]) -> Sequel {
        let mut game = game.clone();
        game.resume();
        let play = |&mv| game.play(mv).ok().and_then(|()| game.last_events());
        Sequel(line.iter().take(HORIZON.into()).map_while(play).collect())
    }

    /// What the line's move at `index` captures. The opponent's reply has index 1.
    pub fn capture(&self, index: usize) -> Option<Capture> {
        self.0.get(index)?.capture()
    }

    pub fn gain(&self, index: usize) -> u8 {
        self.capture(index).map_or(0, Capture::gain)
    }

    /// What the opponent takes, less what the mover takes.
    pub fn deficit(&self) -> i16 {
        let gains = self.0.iter().map(|events| i16::from(events.gain()));
        gains.zip([-1, 1].into_iter().cycle()).map(|(gain, sign)| gain * sign).sum()
    }

    pub fn lets_into_citadel(&self) -> bool {
        self.0.iter().skip(1).step_by(2).any(Events::enters_citadel)
    }
}
