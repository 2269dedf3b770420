//! The Siege & Sow page, as two programs: the one that plays, and the study, which is fetched
//! when first needed. Each keeps only the code that it reaches.

#[macro_use]
mod text;

mod app;
mod board;
mod model;
mod platform;
mod screens;
mod study;
mod widgets;
mod words;

pub use app::start;
pub use study::{close_study, open_study};
