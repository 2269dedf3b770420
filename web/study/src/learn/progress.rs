//! The steps that a player has done, kept by name so that a course can change.

use ui::browser::database::Unavailable;
use ui::browser::settings;

use super::course::{Chapter, Course, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    course: Course,
    /// The latest comes last.
    done: Vec<&'static str>,
}

impl Progress {
    pub fn parse(course: Course, saved: &str) -> Progress {
        let mut progress = Progress { course, done: Vec::new() };
        let step = |name| course.steps().find(|step| step.name() == name);
        saved.split(',').filter_map(step).for_each(|step| progress.add(step));
        progress
    }

    pub fn load(course: Course) -> Progress {
        Progress::parse(course, &settings::get(&setting(course)).unwrap_or_default())
    }

    /// With one more step done, and with any that another tab has saved meanwhile.
    pub fn with(&self, step: &Step) -> Progress {
        let (mut progress, saved) = (self.clone(), Progress::load(self.course));
        self.course.steps().filter(|step| saved.has(step)).for_each(|step| progress.add(step));
        progress.add(step);
        progress
    }

    pub fn save(&self) -> Result<(), Unavailable> {
        settings::try_set(&setting(self.course), &self.done.join(","))
    }

    fn add(&mut self, step: &Step) {
        self.done.retain(|&name| name != step.name());
        self.done.extend(step.is_exercise().then(|| step.name()));
    }

    pub fn has(&self, step: &Step) -> bool {
        self.done.contains(&step.name())
    }

    pub fn has_chapter(&self, chapter: &Chapter) -> bool {
        chapter.steps.iter().all(|step| self.has(step))
    }

    /// The exercises done, and all that there are.
    pub fn tally(&self) -> (usize, usize) {
        (self.done.len(), self.course.steps().filter(|step| step.is_exercise()).count())
    }

    /// The first exercise left after the latest one done, then any skipped, then the start again.
    pub fn next_step(&self) -> usize {
        let latest = self.done.last().and_then(|name| self.course.find(name));
        let left =
            self.course.steps().enumerate().filter(|(_, it)| it.is_exercise() && !self.has(it));
        left.map(|(number, _)| number).min_by_key(|&number| Some(number) < latest).unwrap_or(0)
    }
}

fn setting(course: Course) -> String {
    format!("learn.{}", course.0)
}
