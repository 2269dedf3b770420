//! A course in progress: the step on the board, and how the player is doing. No browser here.

use std::rc::Rc;

use model::Notice;
use model::board::BoardState;
use model::picker::Input;
use model::scene::Scene;
use siege_sow_rules::{Game, Move};
use yew::Reducible;

use super::check::Figures;
use super::course::{Chapter, Course, Goal, Step};

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Trying,
    /// With the message that explains it, and the figures that this can quote.
    Missed(&'static str, Figures),
    Done,
}

#[derive(Clone, Copy)]
pub enum Action {
    Input(Input),
    /// The time has come for the scripted move, if the board still has this serial.
    Scripted(u32),
    Hint,
    Retry,
    Go(usize),
}

#[derive(Clone)]
pub struct Lesson {
    pub course: Course,
    pub number: usize,
    pub chapter: &'static Chapter,
    pub step: &'static Step,
    pub board: BoardState,
    pub phase: Phase,
    /// The move that is about to be shown.
    pub scripted: Option<Move>,
    /// The moves to show after that one.
    sequel: &'static [&'static str],
    pub is_hinted: bool,
}

impl Lesson {
    /// Opens a step, or the last if there is none of this number.
    pub fn new(course: Course, number: usize) -> Lesson {
        let steps = course.chapters().flat_map(|(_, of)| of.steps.iter().map(move |it| (of, it)));
        let (number, (chapter, step)) =
            steps.enumerate().take(number + 1).last().expect("a course has steps");
        let game = step.game(course.variant);
        let scripted = read(&game, step.lead_in);
        let (board, phase) = (BoardState::practice(game), Phase::Trying);
        Lesson {
            course,
            number,
            chapter,
            step,
            board,
            phase,
            scripted,
            sequel: &[],
            is_hinted: false,
        }
    }

    pub fn can_move(&self) -> bool {
        self.phase == Phase::Trying && self.scripted.is_none() && self.step.is_exercise()
    }

    pub fn scene(&self) -> Scene {
        let mut scene = self.board.scene(self.can_move());
        // A refused move leaves the board as it was, so its marks still mean something.
        if self.phase == Phase::Trying || self.board.notice.is_some() {
            scene.spotlit = self.step.spots(self.course.variant);
        }
        if let Goal::Move(goal) = self.step.goal {
            scene.hint = goal.find(self.board.game()).filter(|_| self.is_hinted && self.can_move());
        }
        scene
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Input(input) => self.input(input),
            Action::Scripted(serial) if serial == self.board.serial() => self.play_scripted(),
            Action::Scripted(_) => {}
            Action::Hint => {
                self.play_scripted();
                (self.is_hinted, self.board.notice) = (true, None);
            }
            Action::Retry => {
                self.go(self.number);
                // The player has already watched the opponent's first move, so it is made at once.
                let lead_in = self.scripted.take();
                let _ = lead_in.map(|mv| self.board.change(|game| game.play(mv)));
            }
            Action::Go(number) => self.go(number),
        }
    }

    fn go(&mut self, number: usize) {
        let fresh = Lesson::new(self.course, number);
        // The board is kept, so that its serial keeps rising and an old timer cannot act on the new step.
        self.board.change(|game| game.clone_from(fresh.board.game()));
        *self = Lesson { board: self.board.clone(), ..fresh };
    }

    fn play_scripted(&mut self) {
        self.scripted.take().into_iter().for_each(|mv| self.board.play(mv));
        self.script(self.sequel);
    }

    fn script(&mut self, moves: &'static [&'static str]) {
        self.scripted = read(self.board.game(), moves.first().copied());
        self.sequel = moves.get(1..).unwrap_or_default();
    }

    fn input(&mut self, input: Input) {
        match self.phase {
            // A quick player need not wait for the lead-in.
            Phase::Trying if self.step.is_exercise() => self.play_scripted(),
            Phase::Missed(..) if self.scripted.is_none() => return self.act(Action::Retry),
            _ => return,
        }
        match (self.board.pick(input), self.step.goal) {
            (Some(mv), _) => self.judge(mv),
            (_, Goal::Refused(rule)) if self.board.notice == Some(Notice::Refused(rule)) => {
                self.phase = Phase::Done;
            }
            _ => {}
        }
    }

    fn judge(&mut self, mv: Move) {
        let (game, step) = (self.board.game(), self.step);
        if matches!(step.goal, Goal::Move(goal) if goal.holds(game, mv)) {
            self.phase = Phase::Done;
            self.script(step.sequel);
        } else if let Some(&(check, key)) = step.mistakes.iter().find(|it| it.0.holds(game, mv)) {
            self.phase = Phase::Missed(key, Figures::of(game, mv));
            self.scripted = check.reply(game, mv);
        }
        self.board.play(mv);
    }
}

fn read(game: &Game, mv: Option<&str>) -> Option<Move> {
    game.rules().parse_move(mv?).ok()
}

impl Reducible for Lesson {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut lesson = Rc::unwrap_or_clone(self);
        lesson.act(action);
        Rc::new(lesson)
    }
}
