//! The changes that remove or rewrite something, and undoing them.

use std::rc::Rc;

use model::Moment;
use model::merge::undo_step;
use model::session::Session;
use siege_sow_rules::Game;

use super::Analysis;
use crate::screens::analysis::tree;

/// A deletion or a promotion, as the game before and after it.
#[derive(Clone, Debug)]
pub struct Undoable {
    before: Rc<Session>,
    after: Rc<Session>,
    pub is_deletion: bool,
}

impl Analysis {
    /// Each keystroke is saved, but only the text that they replace is noted as removed.
    pub(super) fn comment(&mut self, text: String, moment: Moment) {
        let before = self.before_typing.take().unwrap_or_else(|| self.session().clone());
        self.board.change(|game| game.set_comment(text));
        self.board.edit(moment.now).note_changes_since(&before, moment.now);
        self.note_own_edit(moment);
        self.before_typing = Some(before);
    }

    pub(super) fn promote(&mut self, moment: Moment) {
        let opened = self.opened.clone();
        self.undoably(false, moment, |game| {
            game.make_main_line();
            // The line that was played is the main one again, and ends as it did.
            if let Some(end) = opened.game.early_end()
                && game.main_line().eq(opened.game.main_line())
            {
                let cursor = game.cursor();
                game.seek_end();
                let _ = game.end_early(end);
                game.go_to(cursor);
            }
        });
        self.restate_result(&opened);
    }

    pub(super) fn delete(&mut self, moment: Moment) {
        self.undoably(true, moment, |game| {
            // A pass goes with the move that forced it.
            while game.delete_last_move().is_some_and(|mv| mv.is_pass()) {}
        });
        if let Some(review) = &mut self.review {
            // Otherwise the review could bring the deleted moves back.
            let kept = tree::nodes_along(self.board.game(), &review.moves).len();
            Rc::make_mut(review).truncate(kept);
            self.is_reviewed = review.is_of(self.board.game());
        }
    }

    /// Whatever else has been changed since stays.
    pub(super) fn restore(&mut self, moment: Moment) {
        let Some(Undoable { before, after, .. }) = self.undoable.pop() else { return };
        let restored = undo_step(&before, &after, self.session());
        self.board.revise(moment.now, |game| {
            *game = restored;
            game.go_to(before.game.cursor());
        });
        self.note_own_edit(moment);
        self.restate_result(&before);
    }

    fn undoably(&mut self, is_deletion: bool, moment: Moment, change: impl FnOnce(&mut Game)) {
        let before = self.session().clone();
        self.board.revise(moment.now, change);
        self.note_own_edit(moment);
        self.undoable.push(Undoable { before, after: self.session().clone(), is_deletion });
    }

    /// Gives back the result that a record stated, if the main line is again that of `earlier`.
    fn restate_result(&mut self, earlier: &Session) {
        if self.game().main_line().eq(earlier.game.main_line()) {
            self.board.edit_details().take_stated_result(earlier);
        }
    }
}

#[cfg(test)]
mod tests {
    use model::id::GameId;
    use model::link::Link;
    use model::route::AnalysisRoute;

    use super::super::Action;
    use super::*;

    /// The first edit makes an analysis of the game, with `random` as its id.
    const MOMENT: Moment = Moment { now: 5, steady: 0, random: 0xabc };
    const MOVES: &str = "1. F f (1... a {one}) (1... b) (1... c) 2. C";

    fn open(tags: &str, closing: &str) -> Analysis {
        let text = format!("[Variant \"Oware Abapa\"]\n[Id \"g\"]\n{tags}\n\n{MOVES}{closing}");
        let link = Link::parse("rules=oware&id=g", GameId::from_random(1)).unwrap();
        Analysis::open(AnalysisRoute { link, review: None, back: None }, Session::from_text(&text))
    }

    fn act(analysis: &mut Analysis, line: &str, action: Action) {
        let moves = line.split(' ').map(|mv| analysis.game().rules().parse_move(mv).unwrap());
        analysis.apply(Action::Follow(moves.collect()), MOMENT);
        analysis.apply(action, MOMENT);
    }

    /// The moves in their order, and the result.
    fn shape(analysis: &Analysis) -> (String, Option<String>) {
        let session = analysis.session();
        let moves = session.text().split_once("\n\n").unwrap().1.to_owned();
        (moves, session.stated_result().map(String::from))
    }

    #[test]
    fn undoing_restores_the_order_of_the_lines_and_the_result() {
        for (tags, closing) in
            [("[Result \"30-10\"]", ""), ("[Termination \"South resigned\"]", " 0-48")]
        {
            let mut analysis = open(tags, closing);
            let opened = shape(&analysis);
            assert!(opened.0.starts_with(MOVES));
            for (line, action) in
                [("F a", Action::Delete), ("F f", Action::Delete), ("F c", Action::MakeMainLine)]
            {
                act(&mut analysis, line, action);
                assert_ne!(shape(&analysis), opened);
                analysis.apply(Action::Restore, MOMENT);
                assert_eq!(shape(&analysis), opened, "{line}");
            }
            act(&mut analysis, "F a", Action::MakeMainLine);
            act(&mut analysis, "F f", Action::MakeMainLine);
            assert_eq!(shape(&analysis), opened, "promoted back by hand");
        }
    }

    #[test]
    fn undoing_keeps_a_later_correction_and_typing_notes_no_drafts() {
        let mut analysis = open("[Result \"*\"]", "");
        act(&mut analysis, "F b", Action::Delete);
        act(&mut analysis, "F a", Action::Comment("t".into()));
        let notes = |analysis: &Analysis| analysis.session().changes.text().split(',').count();
        let after_one_letter = notes(&analysis);
        for text in ["tw", "two"] {
            analysis.apply(Action::Comment(text.into()), MOMENT);
        }
        assert_eq!(notes(&analysis), after_one_letter);
        analysis.apply(Action::Restore, MOMENT);
        assert_eq!(shape(&analysis).0.trim(), MOVES.replace("one", "two"));
    }
}
