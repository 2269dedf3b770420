//! Compiles the Fluent files in `web/text`, so that the page needs no Fluent parser.
//!
//! The result is a *catalog*: a text with one line for each form of each message, sorted by key.
//! A line's fields are separated by tabs, shown here as `|`:
//!
//! ```text
//! pit-label|seeds=one|Pit |pit|, 1 seed
//! pit-label||Pit |pit|, |seeds| seeds
//! ```
//!
//! They are the key, the conditions (`variable=choice`, separated by spaces), and then text and
//! variable names in turn. The page shows the first form whose conditions all hold. The last form
//! of a message has no conditions.

mod flatten;
mod language;

use std::path::{Path, PathBuf};

pub use flatten::Form;
pub use language::{Language, Message, language_codes};

/// The repository's `web` folder.
pub fn web_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}
