use crate::{Capture, Game, Move};

/// What one side could do with a single move.
///
/// ```
/// use siege_sow_rules::Game;
///
/// // South's pit F would capture two seeds, and win.
/// let game = Game::from_position("oware".parse()?, "0-0-0-0-0-1-1-3-0-0-0-0-23-20-N")?;
/// let threats = game.threats();
/// assert_eq!((threats.win.unwrap().to_string(), threats.gain()), ("F".into(), 2));
/// assert_eq!(game.prospects().capture, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospects {
    /// A move that wins the game at once.
    pub win: Option<Move>,
    /// The first of the moves that capture most.
    pub capture: Option<(Move, Capture)>,
}

impl Prospects {
    /// The most pieces or seeds that one move captures.
    pub fn gain(&self) -> u8 {
        self.capture.map_or(0, |(_, capture)| capture.gain())
    }
}

impl Game {
    /// What the side to move can do at once.
    pub fn prospects(&self) -> Prospects {
        let (mut prospects, mover) = (Prospects::default(), self.position().side_to_move());
        for mv in self.legal_moves() {
            if matches!(self.outcome_after(mv), Ok(Some(end)) if end.winner() == Some(mover)) {
                prospects.win.get_or_insert(mv);
            }
            let capture = self.events(mv).expect("a legal move").capture();
            if let Some(capture) = capture.filter(|capture| capture.gain() > prospects.gain()) {
                prospects.capture = Some((mv, capture));
            }
        }
        prospects
    }

    /// What the side not to move could do at once if it were its turn, leaving repetition and
    /// the quiet limit aside. Nothing once the game is over.
    pub fn threats(&self) -> Prospects {
        if self.outcome().is_some() {
            return Prospects::default();
        }
        let passed = Game::starting_at(self.rules(), self.position().with_turn_passed());
        passed.expect("a position of this game").prospects()
    }
}
