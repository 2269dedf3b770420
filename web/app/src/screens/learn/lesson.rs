//! A course in progress: the step on the board, and how the player is doing. No browser here.

use std::rc::Rc;

use model::Notice;
use model::picker::Input;
use model::practice::Practice;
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
    /// The scripted move with this ticket is due.
    Proceed(u32),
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
    pub practice: Practice,
    pub phase: Phase,
    pub is_hinted: bool,
}

impl Lesson {
    /// Opens a step, or the last if there is none of this number.
    pub fn new(course: Course, number: usize) -> Lesson {
        let steps = course.chapters().flat_map(|(_, of)| of.steps.iter().map(move |it| (of, it)));
        let (number, (chapter, step)) =
            steps.enumerate().take(number + 1).last().expect("a course has steps");
        let mut practice = Practice::new(step.game(course.variant));
        practice.script(read(practice.game(), step.lead_in.as_slice()));
        Lesson { course, number, chapter, step, practice, phase: Phase::Trying, is_hinted: false }
    }

    pub fn game(&self) -> &Game {
        self.practice.game()
    }

    pub fn can_move(&self) -> bool {
        self.phase == Phase::Trying && self.practice.is_players_turn() && self.step.is_exercise()
    }

    pub fn scene(&self) -> Scene {
        let mut scene = self.practice.board.scene(self.can_move());
        scene.names = self.course.uses_notation();
        scene.shows_direction = !scene.names;
        // A refused move leaves the board as it was, so its marks still mean something.
        if self.phase != Phase::Done || self.practice.board.notice.is_some() {
            scene.spotlit = self.step.spots(self.course.variant);
        }
        if let Goal::Move(goal) = self.step.goal {
            scene.hint = goal.find(self.game()).filter(|_| self.is_hinted && self.can_move());
        }
        scene
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Input(input) => self.input(input),
            Action::Proceed(ticket) => self.practice.proceed(ticket),
            Action::Hint => {
                self.practice.hurry();
                (self.is_hinted, self.practice.board.notice) = (true, None);
            }
            Action::Retry => {
                // The player has already watched the lead-in, so it is made with no animation.
                self.go(self.number);
                self.practice.hurry();
                self.practice.board.settle();
            }
            Action::Go(number) => self.go(number),
        }
    }

    fn go(&mut self, number: usize) {
        let fresh = Lesson::new(self.course, number);
        self.practice.restart(fresh.game().clone());
        self.practice.script(read(fresh.game(), fresh.step.lead_in.as_slice()));
        *self = Lesson { practice: self.practice.clone(), ..fresh };
    }

    fn input(&mut self, input: Input) {
        if self.phase == Phase::Done || !self.step.is_exercise() {
            return;
        } else if self.phase == Phase::Trying {
            // A quick player need not wait for the lead-in.
            self.practice.hurry();
        }
        match (self.practice.pick(input), self.step.goal) {
            (Some(mv), _) => self.judge(mv),
            (_, Goal::Refused(rule))
                if self.practice.board.notice == Some(Notice::Refused(rule)) =>
            {
                self.phase = Phase::Done;
            }
            _ if self.practice.shows_mistake() => {}
            _ => self.phase = Phase::Trying,
        }
    }

    fn judge(&mut self, mv: Move) {
        let (game, step) = (self.practice.game(), self.step);
        if matches!(step.goal, Goal::Move(goal) if goal.holds(game, mv)) {
            self.phase = Phase::Done;
            self.practice.play(mv, read(game, step.sequel));
        } else if let Some(&(check, key)) = step.mistakes.iter().find(|it| it.0.holds(game, mv)) {
            self.phase = Phase::Missed(key, Figures::of(game, mv));
            self.practice.play_mistake(mv, check.reply(game, mv));
        }
    }
}

fn read(game: &Game, moves: &[&str]) -> Vec<Move> {
    let parse = |text: &&str| game.rules().parse_move(text).expect("the tests play every step");
    moves.iter().map(parse).collect()
}

impl Reducible for Lesson {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut lesson = Rc::unwrap_or_clone(self);
        lesson.act(action);
        Rc::new(lesson)
    }
}
