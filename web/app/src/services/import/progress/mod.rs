//! Progress in lessons, puzzles, ladders and exercises, on its way into an export and out of an import.
//! See "Progress" in `docs/saving.md`.

mod kind;
mod line;
#[cfg(test)]
mod tests;

use kind::Kind;
pub use line::split;
use ui::browser::storage;

/// The line that heads an export, if there is any progress.
pub fn export() -> Option<String> {
    let names = storage::names().into_iter().filter(|name| Kind::of(name).is_some());
    line::write(names.filter_map(|name| storage::get(&name).map(|value| (name, value))))
}

/// What came of the progress in some files.
#[derive(Default)]
pub struct Outcome {
    is_read: bool,
    is_news: bool,
    is_unsaved: bool,
}

impl Outcome {
    pub fn message(&self) -> Option<&'static str> {
        match self {
            Outcome { is_unsaved: true, .. } => Some("learn-unsaved"),
            Outcome { is_news: true, .. } => Some("import-progress-merged"),
            Outcome { is_read, .. } => is_read.then_some("import-progress-known"),
        }
    }
}

/// Adds a file's progress to this browser's.
pub fn import(progress: &line::Progress, outcome: &mut Outcome) {
    for entry in &progress.settings {
        outcome.is_read = true;
        let saved = storage::get(entry.name).unwrap_or_default();
        if let Some(merged) = entry.kind.merge(&saved, &entry.items) {
            match storage::set(entry.name, &merged) {
                Ok(()) => outcome.is_news = true,
                Err(_) => outcome.is_unsaved = true,
            }
        }
    }
}
