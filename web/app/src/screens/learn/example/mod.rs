//! One annotated game of each kind, to step through.

pub mod games;
pub mod replay;
mod screen;

pub use screen::ExampleScreen;
