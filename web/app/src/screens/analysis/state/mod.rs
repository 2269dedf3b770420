//! The analysis board's state, and the actions that change it.

mod arrival;
mod editing;
mod engine;
mod telling;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use editing::Undoable;
pub use engine::{Evaluation, Request};
use model::board::{BoardState, TabConflict};
use model::id::GameId;
use model::picker::Input;
use model::route::Route;
use model::session::Session;
use model::{Moment, Notice, forced_pass};
use siege_sow_engine::verdict::Mistake;
use siege_sow_protocol::Answer;
use siege_sow_rules::record::MAX_DEPTH;
use siege_sow_rules::{Game, Move, NodeId};
pub use telling::Telling;

use super::story::{Part, Story};
use super::tree;
use crate::parts::drill::{Drill, Problem};
use crate::services::mistakes::Review;

#[derive(Clone, Debug)]
pub enum Action {
    Input(Input),
    Back,
    Forward,
    ToEnd,
    GoTo(NodeId),
    /// To the next or previous variation.
    Sideways(isize),
    /// Play these moves from the start, adding those that are new.
    Follow(Vec<Move>),
    /// The comment box has the focus, so what is typed from now on is one change.
    BeginComment,
    Comment(String),
    MakeMainLine,
    Delete,
    /// Undo the last deletion or promotion.
    Restore,
    /// Give up the offer to restore.
    KeepChanges,
    /// Withdraw a resignation or the like, to look beyond it.
    Resume,
    TurnBoard,
    ToggleEngine,
    Answer(Request, Answer),
    StartReview,
    StopReview,
    CloseReview,
    NextMistake,
    Practise(Vec<Mistake>),
    Drill(fn(&mut Drill)),
    EndDrill,
    TellStory,
    OpenMoment(usize),
    ShowPart(Part),
    /// Play the key moment's next move, with the ticket of its timer.
    PlayOut(u32),
    TryMoment,
    LeaveStory,
    Resolve(TabConflict),
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub board: BoardState,
    /// The game as it was opened. Its result holds for its main line only.
    opened: Rc<Session>,
    /// The game before the comment that is being typed.
    before_typing: Option<Rc<Session>>,
    /// Latest last.
    pub undoable: Vec<Undoable>,
    /// The address of the screen that opened this one, where that is not the game's.
    pub way_back: Option<Route>,
    new_id: Option<GameId>,
    /// Its variations and comments came with a link, and are not saved before the first change.
    is_from_shared_link: bool,
    pub is_engine_on: bool,
    pub evaluation: Option<Evaluation>,
    pub review: Option<Rc<Review>>,
    /// The review covers the present main line, which an edit may have changed.
    pub is_reviewed: bool,
    is_review_stopped: bool,
    /// The saved game that the address named, even where its analysis has opened in its place.
    pub played: Option<Rc<Session>>,
    pub telling: Option<Telling>,
    pub drill: Option<Drill>,
}

impl Analysis {
    pub fn game(&self) -> &Game {
        self.board.game()
    }

    pub fn path(&self) -> Vec<Move> {
        self.game().moves().collect()
    }

    pub fn session(&self) -> &Rc<Session> {
        self.board.session()
    }

    pub fn apply(&mut self, action: Action, moment: Moment) {
        if !matches!(action, Action::Answer(..) | Action::Resolve(_)) {
            self.board.notice = None;
        }
        if !matches!(action, Action::Answer(..) | Action::Comment(_)) {
            self.before_typing = None;
        }
        match action {
            Action::Forward if self.telling.is_some() => self.in_story(Story::forward),
            Action::Back if self.telling.is_some() => self.in_story(Story::back),
            Action::GoTo(_) | Action::ToEnd | Action::Sideways(_) | Action::Follow(_)
                if self.telling.is_some() => {}
            Action::Input(input) => match &mut self.drill {
                Some(drill) => drill.input(input),
                None if self.telling.is_some() => self.in_story(|story| story.practice.hurry()),
                None => match self.board.pick(input) {
                    Some(mv) if self.play(&[mv]) => self.note_own_edit(moment),
                    _ => {}
                },
            },
            Action::Back if self.game().ply() > 0 => {
                self.board.change(|game| while game.back().is_some_and(|mv| mv.is_pass()) {})
            }
            Action::Forward => self.next_move().into_iter().for_each(|mv| self.board.play(mv)),
            Action::ToEnd => self.board.change(|game| while game.forward().is_some() {}),
            Action::GoTo(node) => self.board.change(|game| game.go_to(node)),
            Action::Sideways(step) => {
                if let Some(node) = tree::alternative(self.game(), step) {
                    self.board.change(|game| game.go_to(node));
                }
            }
            Action::Follow(path) => self.follow(&path, moment),
            Action::Comment(text) => self.comment(text, moment),
            Action::MakeMainLine => self.promote(moment),
            Action::Delete => self.delete(moment),
            Action::Restore => self.restore(moment),
            Action::KeepChanges => self.undoable.clear(),
            Action::Resume => self.board.change(Game::resume),
            Action::TurnBoard => self.board.turn(),
            Action::ToggleEngine => self.is_engine_on = !self.is_engine_on,
            Action::Answer(request, answer) => {
                self.answer(request, answer);
                self.advance_telling();
            }
            Action::StartReview => self.start_review(),
            Action::StopReview => self.is_review_stopped = true,
            Action::CloseReview => (self.review, self.is_reviewed) = (None, false),
            Action::NextMistake => {
                self.next_mistake().into_iter().for_each(|path| self.follow(&path, moment))
            }
            Action::Practise(mistakes) => self.practise(&mistakes),
            Action::Drill(step) => self.drill.iter_mut().for_each(step),
            Action::EndDrill => self.end_drill(),
            Action::TellStory => self.tell_story(),
            Action::OpenMoment(index) => self.in_story(|story| story.open(index)),
            Action::ShowPart(part) => self.in_story(|story| story.show(part)),
            Action::PlayOut(ticket) => self.in_story(|story| story.practice.proceed(ticket)),
            Action::TryMoment => {
                self.drill = self.story().and_then(|it| Drill::new(vec![it.moment().problem()]))
            }
            Action::LeaveStory => self.telling = None,
            Action::Resolve(conflict) => self.board.resolve(conflict),
            Action::Back | Action::BeginComment => {}
        }
    }

    pub fn next_move(&self) -> Option<Move> {
        let game = self.game();
        game.continuations(game.cursor()).next().map(|(_, mv)| mv).or_else(|| forced_pass(game))
    }

    fn start_review(&mut self) {
        if !self.is_reviewed {
            self.review = Some(Rc::new(Review::new(self.game())));
        }
        (self.is_reviewed, self.is_review_stopped) = (true, false);
    }

    fn practise(&mut self, mistakes: &[Mistake]) {
        let Some(review) = &self.review else { return };
        let problem = |Mistake { ply, played, better, .. }: &Mistake| Problem {
            game: review.game_at(*ply),
            played: Some(played.line[0]),
            better: better.line[0],
        };
        self.drill = Drill::new(mistakes.iter().map(problem).collect());
    }

    /// The way to the first mistake after the cursor, or round to the first of all.
    fn next_mistake(&self) -> Option<Vec<Move>> {
        let (review, path) = (self.review.as_ref()?, self.path());
        let from = review.mistake_on(&path).map_or(review.shared(&path), |shown| shown.ply + 1);
        let later = review.mistakes.iter().find(|mistake| mistake.ply >= from);
        Some(review.moves[..=later.or(review.mistakes.first())?.ply].to_vec())
    }

    /// Whatever enters the tree of moves is saved, an engine's line too.
    fn follow(&mut self, path: &[Move], moment: Moment) {
        self.board.change(|game| game.seek(0));
        if self.play(path) {
            self.note_edit(moment);
        }
    }

    /// Plays some moves, of which the last is seen to happen. Returns whether the tree grew.
    fn play(&mut self, moves: &[Move]) -> bool {
        let (before, mut is_new) = (self.game().clone(), false);
        for (index, &mv) in moves.iter().enumerate() {
            // A line of the engine's may run on past a resignation.
            if self.game().outcome().is_some() {
                self.board.change(Game::resume);
            }
            is_new |= !tree::is_known(self.game(), mv);
            if index + 1 < moves.len() {
                let _ = self.board.change(|game| game.play(mv));
            } else {
                self.board.play(mv);
            }
        }
        if is_new && tree::depth(self.game()) > MAX_DEPTH {
            self.board.change(|game| *game = before);
            self.board.notice = Some(Notice::VariationsTooDeep);
            return false;
        }
        is_new
    }

    fn note_own_edit(&mut self, moment: Moment) {
        self.is_reviewed = self.review.as_ref().is_some_and(|review| review.is_of(self.game()));
        self.note_edit(moment);
    }

    /// A game or a link is left as it is: the first change goes into an analysis with a new id.
    fn note_edit(&mut self, moment: Moment) {
        let session = self.board.edit(moment.now);
        if !session.is_analysis {
            let id = self.new_id.take().unwrap_or(GameId::from_random(moment.random));
            (session.id, session.copy_of) = (id, None);
            (session.is_analysis, session.clock, session.series) = (true, None, None);
        }
        if !session.game.main_line().eq(self.opened.game.main_line()) {
            session.forget_stated_result();
        }
    }
}
