//! Lists of moves as UCI writes them. Oware programs run theirs together, one letter a move.

use siege_sow_rules::{Move, Ruleset, Variant};

pub fn write(rules: Ruleset, moves: impl IntoIterator<Item = Move>) -> String {
    let separator = if rules.variant() == Variant::Oware { "" } else { " " };
    moves.into_iter().map(|mv| mv.to_string()).collect::<Vec<_>>().join(separator)
}

/// The text of each move in `words`.
pub fn split(rules: Ruleset, words: &[&str]) -> Vec<String> {
    match rules.variant() {
        Variant::Oware => words.concat().chars().map(String::from).collect(),
        _ => words.iter().map(|&word| word.to_owned()).collect(),
    }
}
