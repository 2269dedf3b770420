//! What the analysis asks the engine, one request at a time, and what it shows of the answers.

use std::rc::Rc;

use model::scene::{Advice, Scene};
use siege_sow_protocol::Findings;
use siege_sow_rules::{Game, Variant};
use ui::browser::engine::Effort;

use super::Analysis;
use crate::screens::analysis::rating::Rating;
use crate::screens::analysis::words;

const REVIEW: Effort = Effort { lines: 1, nodes: 150_000, is_live: false };
/// The search rests after some tens of seconds, so that an idle page spares the battery.
const LIVE_NODES: u32 = 60_000_000;
/// Enough for a value on every pit, with each pair's two moves.
const PIT_LINES: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Position { serial: u32 },
    Review { step: usize },
    Attempt { serial: u32 },
}

/// The engine's latest view of a position.
#[derive(Clone, Debug)]
pub struct Evaluation {
    serial: u32,
    /// Best first, and never empty.
    pub lines: Vec<Rating>,
    pub depth: u32,
    pub is_exact: bool,
    is_final: bool,
}

impl Analysis {
    pub fn is_reviewing(&self) -> bool {
        self.review.as_ref().is_some_and(|review| !review.is_complete() && !review.is_stopped)
    }

    /// The evaluation, if it is about the position shown.
    pub fn present_evaluation(&self) -> Option<&Evaluation> {
        self.evaluation
            .as_ref()
            .filter(|evaluation| self.is_engine_on && evaluation.serial == self.board.serial())
    }

    pub fn request(&self) -> Option<Request> {
        let is_settled = self.present_evaluation().is_some_and(|evaluation| evaluation.is_final);
        match (&self.exercise, &self.review) {
            (Some(exercise), _) => exercise
                .position_to_rate()
                .map(|_| Request::Attempt { serial: exercise.board.serial() }),
            (_, Some(review)) if self.is_reviewing() => {
                Some(Request::Review { step: review.step() })
            }
            _ if !self.is_engine_on || is_settled || self.game().outcome().is_some() => None,
            _ => Some(Request::Position { serial: self.board.serial() }),
        }
    }

    /// The position that the request is about, and how hard to look.
    pub fn position_to_rate(&self) -> Option<(Game, Effort)> {
        let lines = if self.game().rules().variant() == Variant::Ringo { 3 } else { PIT_LINES };
        Some(match self.request()? {
            Request::Position { .. } => {
                (self.game().clone(), Effort { lines, nodes: LIVE_NODES, is_live: true })
            }
            Request::Review { .. } => (self.review.as_ref()?.position_to_rate()?, REVIEW),
            Request::Attempt { .. } => (self.exercise.as_ref()?.position_to_rate()?, REVIEW),
        })
    }

    pub(super) fn answer(&mut self, request: Request, findings: &Findings) {
        let Some((game, _)) = self.position_to_rate().filter(|_| self.request() == Some(request))
        else {
            return;
        };
        let lines = Rating::all(findings, game.rules(), game.position().side_to_move());
        let Some(best) = lines.first().cloned() else { return };
        let &Findings { depth, is_exact, is_final, .. } = findings;
        match (request, &mut self.review, &mut self.exercise) {
            (Request::Position { serial }, ..) => {
                self.evaluation = Some(Evaluation { serial, lines, depth, is_exact, is_final })
            }
            (Request::Review { .. }, Some(review), _) => Rc::make_mut(review).take(best),
            (Request::Attempt { .. }, _, Some(exercise)) => exercise.take(best),
            _ => {}
        }
    }

    /// The best lines from the position shown: the live ones, or else the review's.
    pub fn lines(&self) -> &[Rating] {
        let reviewed = || {
            let (review, path) = (self.review.as_ref()?, self.path());
            review
                .ratings
                .get(path.len()..=path.len())
                .filter(|_| review.shared(&path) == path.len())
        };
        let lines =
            self.present_evaluation().map(|evaluation| &evaluation.lines[..]).or_else(reviewed);
        lines.filter(|_| self.game().outcome().is_none()).unwrap_or_default()
    }

    pub fn scene(&self) -> Scene {
        let mut scene = match &self.exercise {
            Some(exercise) => exercise.scene(),
            None => self.advised_scene(),
        };
        scene.turn_to(self.board.view, self.session().home_side());
        scene
    }

    fn advised_scene(&self) -> Scene {
        let (mut scene, path) = (self.board.scene(true), self.path());
        let advice =
            |rating: &Rating| Advice { mv: rating.line[0], value: words::short_value(rating) };
        scene.advice = self.lines().iter().map(advice).collect();
        if let Some(review) = &self.review
            && let Some(mistake) = review.mistake_on(&path)
            && path[mistake.ply..] == mistake.played.line[..1]
        {
            scene.better = review.game_at(mistake.ply).events(mistake.better.line[0]).ok();
            // One arrow for what should have been played, and one for the punishment.
            if scene.variant == Variant::Ringo {
                let punishment = mistake.played.line.get(1);
                scene.advice =
                    Vec::from_iter(punishment.map(|&mv| Advice { mv, value: String::new() }));
            }
        }
        scene
    }
}
