//! The shape of a course. Every text is given by its message key.

use model::route::Route;
use model::setup::usual_rules;
use siege_sow_rules::{Game, Refusal, Spot, Variant};

use super::check::Check;
use super::courses;

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// Any legal move of this kind.
    Move(Check),
    /// Any attempt that the rules refuse for this reason. The spotlit cells are one.
    Refused(Refusal),
    /// Nothing is asked: the course is over, and a game is on offer.
    Game,
}

#[derive(Debug)]
pub struct Step {
    /// What to do. What follows the game in this key names the step, in links and saved
    /// progress. Neither mentions the course, so a step can move to another.
    pub task: &'static str,
    /// `None` for the rules that a first game has.
    pub rules: Option<&'static str>,
    /// `None` for the usual start.
    pub position: Option<&'static str>,
    /// The opponent's move before the player's.
    pub lead_in: Option<&'static str>,
    /// The cells or pits that the task speaks of.
    pub spotlit: &'static [&'static str],
    pub goal: Goal,
    /// How play goes on once the goal is met, starting with the opponent's move.
    pub sequel: &'static [&'static str],
    /// What there is to add once the goal is met.
    pub moral: Option<&'static str>,
    /// The first that fits a wrong move explains it.
    pub mistakes: &'static [(Check, &'static str)],
}

impl Step {
    /// What a step has unless it says otherwise.
    pub const PLAIN: Step = Step {
        task: "",
        rules: None,
        position: None,
        lead_in: None,
        spotlit: &[],
        goal: Goal::Game,
        sequel: &[],
        moral: None,
        mistakes: &[],
    };

    pub fn name(&self) -> &'static str {
        self.task.splitn(3, '-').last().unwrap_or_default()
    }

    pub fn is_exercise(&self) -> bool {
        !matches!(self.goal, Goal::Game)
    }

    /// The game before any lead-in.
    pub fn game(&self, variant: Variant) -> Game {
        let named = self.rules.map(|text| text.parse().expect("the tests read every step's rules"));
        let rules = named.unwrap_or(usual_rules(variant));
        let game =
            self.position.map_or(Ok(Game::new(rules)), |text| Game::from_position(rules, text));
        game.expect("the tests read every step's position")
    }

    pub fn spots(&self, variant: Variant) -> Vec<Spot> {
        self.spotlit.iter().filter_map(|name| Spot::named(variant, name)).collect()
    }
}

#[derive(Debug)]
pub struct Chapter {
    pub title: &'static str,
    pub steps: &'static [Step],
}

/// One of a game's courses. Its steps are numbered from 0 right through its chapters.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub variant: Variant,
    /// For links. No step or other course of the game has it.
    pub name: &'static str,
    pub title: &'static str,
    pub chapters: &'static [Chapter],
}

impl PartialEq for Course {
    fn eq(&self, other: &Course) -> bool {
        (self.variant, self.name) == (other.variant, other.name)
    }
}

impl Course {
    /// A game's courses, in the order in which to take them.
    pub fn of(variant: Variant) -> impl Iterator<Item = Course> {
        courses::of(variant).iter().copied()
    }

    /// The course that a newcomer starts with.
    pub fn first(variant: Variant) -> Course {
        courses::of(variant)[0]
    }

    /// The course that has this name, or a step of this name.
    pub fn named(variant: Variant, name: &str) -> Option<Course> {
        Course::of(variant).find(|course| course.name == name || course.find(name).is_some())
    }

    /// Whether its texts name cells and pits. The others mark what they speak of.
    pub fn uses_notation(self) -> bool {
        self.name == "strategy"
    }

    pub fn following(self) -> Option<Course> {
        Course::of(self.variant).skip_while(|&course| course != self).nth(1)
    }

    /// Each chapter, with the number of its first step.
    pub fn chapters(self) -> impl Iterator<Item = (usize, &'static Chapter)> {
        self.chapters.iter().scan(0, |next, chapter| {
            Some((std::mem::replace(next, *next + chapter.steps.len()), chapter))
        })
    }

    pub fn steps(self) -> impl Iterator<Item = &'static Step> {
        self.chapters().flat_map(|(_, chapter)| chapter.steps)
    }

    pub fn find(self, name: &str) -> Option<usize> {
        self.steps().position(|step| step.name() == name)
    }

    /// Opens the next step to do.
    pub fn route(self) -> Route {
        Route::Lesson(self.variant, Some(self.name.into()))
    }

    pub fn route_to(self, step: &Step) -> Route {
        Route::Lesson(self.variant, Some(step.name().into()))
    }
}
