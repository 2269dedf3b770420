//! What a few screens share, and the others have no use for.

pub mod drill;
pub mod mistake_words;
pub mod play_from;
pub mod puzzle_themes;
pub mod puzzle_words;
pub mod room;
pub mod rule_book;
