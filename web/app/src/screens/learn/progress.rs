//! The steps that a player has done, kept by game and name so that the courses can be recut.

use ui::browser::database::Unavailable;
use ui::browser::storage;

use super::course::{Chapter, Course, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    course: Course,
    /// The latest comes last. Those of the game's other courses are here too, and unknown ones
    /// from a later release, so that saving loses none.
    done: Vec<String>,
}

impl Progress {
    pub fn parse(course: Course, saved: &str) -> Progress {
        let names = saved.split(',').filter(|name| !name.is_empty());
        Progress { course, done: names.map(str::to_owned).collect() }
    }

    pub fn load(course: Course) -> Progress {
        Progress::parse(course, &storage::get(&setting(course)).unwrap_or_default())
    }

    pub fn with(mut self, step: &Step) -> Progress {
        self.done.retain(|name| name != step.name());
        self.done.push(step.name().to_owned());
        self
    }

    pub fn save(&self) -> Result<(), Unavailable> {
        let saved = storage::set(&setting(self.course), &self.text());
        ui::refresh::everything();
        saved
    }

    pub fn text(&self) -> String {
        self.done.join(",")
    }

    pub fn has(&self, step: &Step) -> bool {
        step.is_exercise() && self.done.iter().any(|name| name == step.name())
    }

    pub fn has_chapter(&self, chapter: &Chapter) -> bool {
        chapter.steps.iter().all(|step| self.has(step))
    }

    /// The exercises done, and all that there are.
    pub fn tally(&self) -> (usize, usize) {
        let exercises = || self.course.steps().filter(|step| step.is_exercise());
        (exercises().filter(|step| self.has(step)).count(), exercises().count())
    }

    pub fn is_complete(&self) -> bool {
        let (done, total) = self.tally();
        done == total
    }

    /// The first exercise left after the latest one done, then any skipped, then the start again.
    pub fn next_step(&self) -> usize {
        let latest = self.done.iter().rev().find_map(|name| self.course.find(name));
        let left =
            self.course.steps().enumerate().filter(|(_, it)| it.is_exercise() && !self.has(it));
        left.map(|(number, _)| number).min_by_key(|&number| Some(number) < latest).unwrap_or(0)
    }
}

fn setting(course: Course) -> String {
    format!("learn.{}", course.variant)
}
