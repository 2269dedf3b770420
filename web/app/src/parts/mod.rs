//! What a few screens share, and the others have no use for.

pub mod play_from;
pub mod puzzle_words;
pub mod rule_book;
