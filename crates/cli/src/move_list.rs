//! Lists of moves as UCI writes them.

use siege_sow_rules::{Move, Ruleset, Variant};

/// Oware programs write one letter a move, with no spaces.
fn are_run_together(rules: Ruleset) -> bool {
    match rules.variant() {
        Variant::Oware => true,
        Variant::Ringo | Variant::Sowing => false,
    }
}

pub fn write(rules: Ruleset, moves: impl IntoIterator<Item = Move>) -> String {
    let separator = if are_run_together(rules) { "" } else { " " };
    moves.into_iter().map(|mv| mv.to_string()).collect::<Vec<_>>().join(separator)
}

/// The text of each move in `words`.
pub fn split(rules: Ruleset, words: &[&str]) -> Vec<String> {
    if are_run_together(rules) {
        words.concat().chars().map(String::from).collect()
    } else {
        words.iter().map(|&word| word.to_owned()).collect()
    }
}
