//! The key moments on the analysis board: waiting for them, moving through them, and leaving.

use std::rc::Rc;

use model::session::Session;

use super::Analysis;
use crate::screens::analysis::story::{BestMoveSearch, Story};
use crate::services::mistakes::Review;
use crate::services::mistakes::review::ends_after;

/// How far the key moments have come, while they are shown in place of the analysis.
#[derive(Clone, Debug)]
pub enum Telling {
    Reviewing,
    Seeking(BestMoveSearch),
    Told(Story),
    NothingStandsOut,
}

impl Analysis {
    pub fn story(&self) -> Option<&Story> {
        if let Some(Telling::Told(story)) = &self.telling { Some(story) } else { None }
    }

    pub(super) fn tell_story(&mut self) {
        self.start_review();
        self.telling = Some(Telling::Reviewing);
        self.advance_telling();
    }

    /// Takes over a review of this game that was begun on another screen, if one is wanted here.
    pub fn go_on_with(&mut self, review: Rc<Review>) {
        if self.is_reviewed {
            self.review = Some(review);
            self.advance_telling();
        }
    }

    /// After a key moment's answer the story goes on with the better move, and otherwise as it was.
    pub(super) fn end_drill(&mut self) {
        let is_answered = self.drill.take().is_some_and(|drill| drill.is_answered());
        self.in_story(|story| {
            let last = story.moment().parts().last().copied();
            story.show(last.filter(|_| is_answered).unwrap_or(story.part));
        });
    }

    /// Goes on to the next stage, if the engine has finished with this one.
    pub(super) fn advance_telling(&mut self) {
        let Some(review) = self.review.clone().filter(|review| review.is_complete()) else {
            return;
        };
        let side = self.session().own_side();
        if let Some(Telling::Reviewing) = self.telling {
            self.telling = Some(Telling::Seeking(BestMoveSearch::new(&review, side)));
        }
        if let Some(Telling::Seeking(search)) = &self.telling
            && search.question().is_none()
        {
            let story = Story::new(&review, side, search.found.clone());
            self.telling = Some(story.map_or(Telling::NothingStandsOut, Telling::Told));
            let path = self.path();
            self.in_story(|story| {
                let here = story.moments.iter().position(|it| ends_after(&path, it.mistake.ply));
                story.open(here.unwrap_or(0));
            });
        }
    }

    /// The analysis board follows the story, so that the full review and a reload open at its moment.
    pub(super) fn in_story(&mut self, step: impl FnOnce(&mut Story)) {
        if let Some(Telling::Told(story)) = &mut self.telling {
            step(story);
            let ply = story.moment().mistake.ply + 1;
            if !self.board.game().moves().eq(self.board.game().main_line().take(ply)) {
                self.board.change(|game| game.seek(ply));
            }
        }
    }

    /// The saved game that was played, if the review is complete and is of its moves.
    pub fn reviewed_game(&self) -> Option<&Rc<Session>> {
        let review = self.review.as_ref().filter(|review| review.is_complete())?;
        self.played.as_ref().filter(|played| review.is_of(&played.game))
    }
}
