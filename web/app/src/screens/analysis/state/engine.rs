//! What the analysis asks the engine, one request at a time, and what it shows of the answers.

use std::rc::Rc;

use model::scene::{Advice, Scene};
use siege_sow_engine::analysis::{Findings, Rating};
use siege_sow_protocol::{Answer, Task};
use siege_sow_rules::{Game, Move, Variant};

use super::{Analysis, Telling};
use crate::parts::drill::Try;
use crate::screens::analysis::story::Question;
use crate::screens::analysis::words;
use crate::services::mistakes::review::ends_after;

/// The search rests after some tens of seconds, so that an idle page spares the battery.
const LIVE_NODES: u32 = 60_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// The best lines in the position on the board.
    Position {
        serial: u32,
    },
    /// The verdict on the reviewed move that follows `ply` others.
    Review {
        ply: usize,
        mv: Move,
    },
    /// A step of the search for the player's best move.
    BestMove(Question),
    Try(Try),
}

/// The engine's latest view of a position.
#[derive(Clone, Debug)]
pub struct Evaluation {
    serial: u32,
    pub findings: Findings,
}

impl Analysis {
    pub fn is_reviewing(&self) -> bool {
        !self.is_review_stopped && self.review.as_ref().is_some_and(|review| !review.is_complete())
    }

    /// The engine's findings, if they are about the position shown.
    pub fn present_findings(&self) -> Option<&Findings> {
        let evaluation = self.evaluation.as_ref().filter(|_| self.is_engine_on)?;
        (evaluation.serial == self.board.serial()).then_some(&evaluation.findings)
    }

    pub fn request(&self) -> Option<Request> {
        let is_settled = self.present_findings().is_some_and(|findings| findings.is_final);
        match (&self.drill, &self.review, &self.telling) {
            (Some(drill), ..) => drill.request().map(Request::Try),
            (_, Some(review), _) if self.is_reviewing() => {
                Some(Request::Review { ply: review.judged(), mv: review.moves[review.judged()] })
            }
            (.., Some(Telling::Seeking(search))) => search.question().map(Request::BestMove),
            (.., Some(_)) => None,
            _ if !self.is_engine_on || is_settled || self.game().outcome().is_some() => None,
            _ => Some(Request::Position { serial: self.board.serial() }),
        }
    }

    /// The position that the present request is about, and the worker's task there.
    pub fn task(&self, request: Request) -> (Game, Task) {
        let lines = match self.game().rules().variant() {
            Variant::Ringo => 3,
            // Enough for a value on every pit, with each pair's two moves.
            Variant::Sowing | Variant::Oware => 12,
        };
        match (request, &self.review, &self.drill) {
            (Request::Review { ply, mv }, Some(review), _) => {
                (review.game_at(ply), Task::Judge(mv))
            }
            (Request::BestMove(question), Some(review), _) => question.task(review),
            (Request::Try(attempt), _, Some(drill)) => drill.task(attempt),
            _ => (self.game().clone(), Task::Analyse { lines, nodes: LIVE_NODES }),
        }
    }

    pub(super) fn answer(&mut self, request: Request, answer: Answer) {
        if self.request() != Some(request) {
            return;
        }
        match (request, answer, &mut self.review, &mut self.drill) {
            (Request::Position { serial }, Answer::Findings(findings), ..) => {
                self.evaluation = Some(Evaluation { serial, findings })
            }
            (Request::Review { .. }, Answer::Verdict(verdict), Some(review), _) => {
                Rc::make_mut(review).take(verdict)
            }
            (Request::BestMove(_), answer, Some(review), _) => {
                if let Some(Telling::Seeking(search)) = &mut self.telling {
                    search.take(review, answer);
                }
            }
            (Request::Try(attempt), Answer::Verdict(verdict), _, Some(drill)) => {
                drill.take(attempt, verdict)
            }
            (_, answer, ..) => unreachable!("{answer:?} was not asked for"),
        }
    }

    /// The best lines from the position shown: the live ones, unless the review has proved more.
    pub fn lines(&self) -> &[Rating] {
        let path = self.path();
        let review = self.review.as_ref().filter(|review| review.shared(&path) == path.len());
        let reviewed = review.and_then(|review| review.ratings.get(path.len()));
        match (self.present_findings(), reviewed) {
            _ if self.game().outcome().is_some() => &[],
            (Some(live), Some(rating)) if rating.is_proved() && !live.lines[0].is_proved() => {
                std::slice::from_ref(rating)
            }
            (Some(live), _) => &live.lines,
            (None, rating) => rating.map(std::slice::from_ref).unwrap_or_default(),
        }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = match (&self.drill, &self.telling) {
            (Some(drill), _) => drill.scene(),
            (_, Some(Telling::Told(story))) => story.scene(),
            (_, Some(_)) => Scene::still(&self.session().latest()),
            (None, None) => self.advised_scene(),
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
            && ends_after(&path, mistake.ply)
            && path[mistake.ply] == mistake.played.line[0]
        {
            scene.better = review.game_at(mistake.ply).events(mistake.better.line[0]).ok();
            // The replies' arrows would lie on top of the better move's.
            if scene.variant == Variant::Ringo {
                scene.advice.clear();
            }
        }
        scene
    }
}
