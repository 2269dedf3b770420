//! The lessons: each game's courses, played on the real board. See `docs/contributing/lessons.md`.

mod check;
mod coach;
mod course;
mod courses;
mod example;
mod index;
mod lesson;
mod progress;
mod screen;
#[cfg(test)]
mod tests;

use course::Course;
pub use example::ExampleScreen;
pub use index::CoursesScreen;
use progress::Progress;
use siege_sow_rules::Variant;
use ui::prelude::*;

/// `name` is a course's or a step's.
pub fn lesson_screen(variant: Variant, name: Option<&str>) -> Html {
    let name = name.unwrap_or_default();
    // A link to a step that has since been renamed still opens a course.
    let is_unfinished = |&course: &Course| !Progress::load(course).is_complete();
    let course = Course::named(variant, name)
        .or_else(|| Course::of(variant).find(is_unfinished))
        .unwrap_or(Course::first(variant));
    let start = course.find(name).unwrap_or_else(|| Progress::load(course).next_step());
    html! { <screen::LessonScreen {course} {start} /> }
}
