//! The opening book: the positions that the perfect player cannot prove in time, with their moves.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use siege_sow_rules::pits::{Position, PositionBuilder, SEEDS, SOUTH};
use siege_sow_rules::sowing::Move;
use siege_sow_rules::{Game, Rules, Side, Sowing};

use super::frame::SeedGoal;
use super::rules::LIMIT;

const HEADER: &str = "position\tseeds\tquiet\tmoves";

/// For each of its positions, a number of seeds that the mover can be sure of and the moves that
/// achieve it. It is read and written as text, with a line for each position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// Keyed by the seeds in the pits, starting with the mover's row.
    entries: BTreeMap<[u16; 12], BookEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct BookEntry {
    /// What each of the moves secures. Its position has South to move.
    pub goal: SeedGoal,
    pub moves: Vec<Move>,
}

/// A line of a book's text that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookError {
    line: usize,
}

impl fmt::Display for BookError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields =
            "an unfinished position with South to move, seeds, quiet moves and legal moves";
        write!(f, "line {} of the book should hold {fields}, with tabs between", self.line)
    }
}

impl std::error::Error for BookError {}

/// The same position for the side to move, who now sits South.
pub(super) fn facing_south(position: &Position) -> Position {
    let mut builder = PositionBuilder::from(*position);
    builder.pits.rotate_left(6 * builder.side_to_move.index());
    builder.stores.rotate_left(builder.side_to_move.index());
    builder.side_to_move = SOUTH;
    builder.build().expect("no seed was added")
}

fn key(position: &Position) -> [u16; 12] {
    PositionBuilder::from(facing_south(position)).pits
}

impl Book {
    /// The book that comes with this crate. A program that fetches its book need not hold this one.
    pub fn included() -> Book {
        include_str!("../../book/sowing.tsv").parse().expect("the included book is valid")
    }

    /// The number of its positions.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it holds no position.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &BookEntry> {
        self.entries.values()
    }

    pub(super) fn get(&self, position: &Position) -> Option<&BookEntry> {
        self.entries.get(&key(position))
    }

    /// The entry that proves that `goal` can be met, if there is one.
    pub(super) fn answer(&self, goal: &SeedGoal) -> Option<&BookEntry> {
        self.get(&goal.position).filter(|entry| {
            entry.goal.need >= goal.need && entry.goal.plies_left <= goal.plies_left
        })
    }

    /// The final seeds that `side` has secured by following the book up to the game's cursor.
    pub(super) fn promised(&self, game: &Game, side: Side) -> u8 {
        let positions = Vec::from_iter(game.positions().flat_map(Position::try_from));
        let (mut promise, mut plies_left) = (0, LIMIT);
        for (pair, mv) in positions.windows(2).zip(game.moves()) {
            let (position, store) = (pair[0], pair[0].store(side));
            let goal = SeedGoal { position, need: promise - store.min(promise), plies_left };
            if position.side_to_move() == side {
                if let Some(entry) = self.answer(&goal) {
                    let is_listed =
                        entry.moves_in(&position).into_iter().any(|one| mv == one.into());
                    promise = if is_listed { store + entry.goal.need } else { 0 };
                }
            } else if position == Position::opening(side.other()) {
                // The start's value is exact, so the second player is sure of all the other seeds.
                promise = self.get(&position).map_or(0, |entry| SEEDS - entry.goal.need);
            }
            plies_left =
                if Sowing::is_progress(&position, &pair[1]) { LIMIT } else { plies_left - 1 };
        }
        promise
    }

    pub(super) fn insert(&mut self, entry: BookEntry) {
        self.entries.insert(key(&entry.goal.position), entry);
    }
}

impl BookEntry {
    /// Its moves as the side to move in `position` makes them.
    pub fn moves_in(&self, position: &Position) -> Vec<Move> {
        let [souths, movers] =
            [&self.goal.position, position].map(|position| Sowing::default().moves(position));
        let pairs = souths.into_iter().zip(movers);
        pairs.filter(|(south, _)| self.moves.contains(south)).map(|(_, mv)| mv).collect()
    }

    fn read(line: &str) -> Option<BookEntry> {
        let [position, seeds, quiet, moves] = *Vec::from_iter(line.split('\t')) else {
            return None;
        };
        let (rules, position): (_, Position) = (Sowing::default(), position.parse().ok()?);
        let need = seeds.parse().ok().filter(|need| (1..=position.in_play()).contains(need))?;
        let plies_left = LIMIT - quiet.parse().ok().filter(|&quiet: &u8| quiet < LIMIT)?;
        let legal = |text: &str| text.parse().ok().filter(|&mv| rules.check(&position, mv).is_ok());
        let moves = moves.split(' ').map(legal).collect::<Option<_>>()?;
        (position.side_to_move() == SOUTH && rules.outcome(&position).is_none())
            .then_some(BookEntry { goal: SeedGoal { position, need, plies_left }, moves })
    }
}

impl FromStr for Book {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Book, BookError> {
        let mut book = Book::default();
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        for (line, text) in lines.filter(|&(_, text)| !text.is_empty() && text != HEADER) {
            book.insert(BookEntry::read(text).ok_or(BookError { line })?);
        }
        Ok(book)
    }
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}")?;
        self.entries().try_for_each(|BookEntry { goal, moves }| {
            let SeedGoal { position, need, plies_left } = goal;
            let moves = Vec::from_iter(moves.iter().map(Move::to_string)).join(" ");
            writeln!(f, "{position}\t{need}\t{}\t{moves}", LIMIT - plies_left)
        })
    }
}
