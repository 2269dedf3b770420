//! The verdict on a move: whether it was a mistake, how bad, and why. It depends on the game
//! alone, and not on the device or on what was judged before.
//!
//! ```
//! use siege_sow_engine::Weights;
//! use siege_sow_engine::analysis::Analyser;
//! use siege_sow_engine::verdict::{Grade, Judge};
//! use siege_sow_rules::{Game, Variant};
//!
//! let game = Game::new("oware".parse()?);
//! let mut analyser = Analyser::with_weights(Weights::included(Variant::Oware));
//! let mut judge = Judge::default();
//! judge.start(&game, game.rules().parse_move("B")?)?;
//! let verdict = std::iter::repeat_with(|| judge.advance(&mut analyser)).flatten().next();
//! assert_eq!(verdict.unwrap().mistake.unwrap().grade, Grade::Inaccuracy);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod grade;
mod sequel;

use siege_sow_rules::{Game, Move, Refusal};

pub use self::cause::Cause;
pub use self::grade::Grade;
use crate::analysis::{Analyser, Effort, Rating};

/// What the engine makes of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Verdict {
    /// The position before the move.
    pub before: Rating,
    /// The position after it.
    pub after: Rating,
    /// `None` if the move is about as good as any.
    pub mistake: Option<Mistake>,
}

/// A move that is clearly worse than another. Both ratings start in the position before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mistake {
    /// The number of moves before it.
    pub ply: usize,
    /// How bad it is.
    pub grade: Grade,
    /// The move, and the line that punishes it.
    pub played: Rating,
    /// The engine's own choice.
    pub better: Rating,
}

/// Judges one move at a time, in slices. A game's moves are judged quickest in their order.
#[derive(Default)]
pub struct Judge {
    /// The game before the move, and the move.
    case: Option<(Game, Move)>,
    /// The positions that have been rated for this move or the previous one, in each view.
    rated: Vec<(Game, [Rating; 2])>,
    /// The position that the analyser is working on.
    being_rated: Option<Game>,
}

/// A rating without and with what Ringo's fortresses prove. In other games the two are the same.
#[derive(Clone, Copy)]
enum View {
    Estimated,
    Corrected,
}

impl Judge {
    /// Abandons any work and starts on a move from the game's cursor, unless it is illegal.
    pub fn start(&mut self, game: &Game, mv: Move) -> Result<(), Refusal> {
        (self.case, self.being_rated) = (None, None);
        game.outcome_after(mv)?;
        self.rated.retain(|(rated, _)| is_same_play(rated, game));
        self.case = Some((game.clone(), mv));
        Ok(())
    }

    /// Works for a few milliseconds, and gives the verdict once it is reached. The analyser must
    /// do nothing else between [`Judge::start`] and the verdict.
    pub fn advance(&mut self, analyser: &mut Analyser) -> Option<Verdict> {
        if let Some(game) = self.being_rated.take() {
            let mut findings = analyser.advance();
            if !findings.is_final {
                self.being_rated = Some(game);
                return None;
            }
            let corrected = findings.lines.remove(0);
            let estimated = analyser.estimate().unwrap_or_else(|| corrected.clone());
            self.rated.push((game, [estimated, corrected]));
        }
        let (game, mv) = self.case.as_ref()?;
        let unrated = match self.verdict(game, *mv) {
            Ok(verdict) => return Some(verdict),
            Err(unrated) => *unrated,
        };
        analyser.start(&unrated, Effort::Repeatable);
        self.being_rated = Some(unrated);
        None
    }

    /// The verdict, or else the next position that has to be rated for it.
    fn verdict(&self, game: &Game, mv: Move) -> Result<Verdict, Box<Game>> {
        let before = self.rating(game.clone(), View::Corrected)?;
        let after = self.rating(after(game, mv), View::Corrected)?;
        // To give up a proved draw for an estimate that was no better before is no mistake. Nor is
        // it one to worsen an estimate that a proof overrules. So both views have to find fault.
        let mistake = match self.mistake(game, mv, View::Estimated)? {
            Some(Mistake { grade, .. }) => self
                .mistake(game, mv, View::Corrected)?
                .map(|mistake| Mistake { grade: grade.min(mistake.grade), ..mistake }),
            None => None,
        };
        Ok(Verdict { before, after, mistake })
    }

    fn mistake(&self, game: &Game, mv: Move, view: View) -> Result<Option<Mistake>, Box<Game>> {
        let before = self.rating(game.clone(), view)?;
        let (played, best) = (self.rating(after(game, mv), view)?.before(mv), before.line[0]);
        if mv == best || Grade::of(game, &played, &before).is_none() {
            return Ok(None);
        }
        // A search sees further from the position after a move than from the one before it, so the
        // drop may be its own late discovery. Its choice is therefore rated from the position after
        // it too. A proof leaves no such doubt.
        let better = if before.is_proved() {
            before
        } else {
            self.rating(after(game, best), view)?.before(best)
        };
        let grade = Grade::of(game, &played, &better);
        Ok(grade.map(|grade| Mistake { ply: game.ply(), grade, played, better }))
    }

    fn rating(&self, game: Game, view: View) -> Result<Rating, Box<Game>> {
        let known = self.rated.iter().find(|(rated, _)| is_same_play(rated, &game));
        known.map(|(_, ratings)| ratings[view as usize].clone()).ok_or_else(|| game.into())
    }
}

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).expect("a legal move");
    // A resignation after the move says nothing of how the position stands.
    game.resume();
    game
}

/// Earlier positions count too, since they may be repeated.
fn is_same_play(one: &Game, other: &Game) -> bool {
    one.rules() == other.rules() && one.positions().eq(other.positions())
}
