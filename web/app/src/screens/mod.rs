//! A folder for each screen, with its state, its view and its styles. No screen uses another.

pub mod about;
pub mod analysis;
pub mod editor;
pub mod embed;
pub mod games;
pub mod home;
pub mod learn;
pub mod new_game;
pub mod online;
pub mod play;
pub mod practice;
pub mod print;
pub mod progress;
pub mod puzzles;
pub mod rules;
