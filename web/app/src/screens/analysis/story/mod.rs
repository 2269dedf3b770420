//! A reviewed game told as its few key moments, with one move on the board at a time.

mod best_move;
mod moment;

use std::rc::Rc;

pub use best_move::{BestMoveSearch, Question};
use model::practice::Practice;
use model::scene::{Offer, Scene};
pub use moment::{KeyMoment, Part};
use siege_sow_engine::verdict::Mistake;
use siege_sow_rules::Side;

use crate::services::mistakes::Review;

#[derive(Clone, Debug)]
pub struct Story {
    /// In the game's order. Never empty.
    pub moments: Rc<[KeyMoment]>,
    pub index: usize,
    pub part: Part,
    pub practice: Practice,
}

impl Story {
    /// Of one side's moves, or else of both sides'. `None` if no move stands out.
    pub fn new(review: &Review, side: Option<Side>, best_move: Option<Mistake>) -> Option<Story> {
        let is_theirs = |mistake: &&Mistake| side.is_none_or(|side| mistake.played.side == side);
        let mistakes = review.gravest(review.mistakes.iter().filter(is_theirs).collect());
        let moment = |it: Mistake, is_best| KeyMoment::new(review.game_at(it.ply), it, is_best);
        let mut moments = Vec::from_iter(mistakes.into_iter().map(|it| moment(it.clone(), false)));
        if let Some(best) = best_move {
            let place = moments.partition_point(|moment| moment.mistake.ply < best.ply);
            moments.insert(place, moment(best, true));
        }
        let (practice, part) =
            (Practice::new(moments.first()?.game.clone()), moments[0].parts()[0]);
        let mut story = Story { moments: moments.into(), index: 0, part, practice };
        story.show(part);
        Some(story)
    }

    pub fn moment(&self) -> &KeyMoment {
        &self.moments[self.index]
    }

    /// Plays a part of the present moment from its beginning.
    pub fn show(&mut self, part: Part) {
        let (game, moves) = self.moments[self.index].line(part);
        self.practice.restart(game);
        self.practice.script(moves.iter().copied());
        self.part = part;
    }

    /// Goes to the beginning of a moment, if there is one of that index.
    pub fn open(&mut self, index: usize) {
        if let Some(moment) = self.moments.get(index) {
            self.index = index;
            self.show(moment.parts()[0]);
        }
    }

    /// The part after this one, in this moment.
    fn next_part(&self) -> Option<Part> {
        self.moment().parts().iter().copied().skip_while(|&part| part != self.part).nth(1)
    }

    pub fn is_at_end(&self) -> bool {
        self.index + 1 == self.moments.len() && self.next_part().is_none()
    }

    pub fn forward(&mut self) {
        match self.next_part() {
            Some(part) => self.show(part),
            None => self.open(self.index + 1),
        }
    }

    pub fn back(&mut self) {
        match self.moment().parts().iter().take_while(|&&part| part != self.part).last() {
            Some(&part) => self.show(part),
            None => self.open(self.index.saturating_sub(1)),
        }
    }

    /// A part's first move is drawn alone before it is played. After that the board shows only the
    /// last move, as in any game.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene { is_capture_forced: false, ..self.practice.board.scene(false) };
        let (start, moves) = self.moment().line(self.part);
        if let Ok(events) = start.events(moves[0])
            && self.practice.game().ply() == start.ply()
        {
            scene.last = None;
            match self.part {
                Part::Allowed => scene.threat = Some(events),
                Part::Better | Part::Found => scene.better = Some(events),
                Part::Played | Part::Rival => {
                    scene.hint = Some(moves[0]);
                    scene.offers.push(Offer { mv: moves[0], events, repeats: false });
                }
            }
        }
        scene
    }
}
