//! A club's table, and its export.

use std::cmp::Reverse;

use super::MemberId;
use super::card::GameResult;
use super::roster::Roster;

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub member: MemberId,
    /// From 1. Members with the same points and seeds share one.
    pub rank: usize,
    pub games: u32,
    /// Two for a win, and one for a draw.
    pub half_points: u32,
    /// `None` without a sowing game.
    pub seeds: Option<u32>,
}

/// Everyone with a game that both players have stated alike, by points and then by seeds.
pub fn standings(roster: &Roster) -> Vec<Standing> {
    let mut table = Vec::new();
    for (member, heard) in roster.all() {
        let mut row = Standing { member, rank: 1, games: 0, half_points: 0, seeds: None };
        for (room, &GameResult { opponent, side, score }) in &heard.card.results {
            let stated = roster.card(opponent).and_then(|card| card.results.get(room));
            if stated == Some(&GameResult { opponent: member, side: side.other(), score }) {
                row.games += 1;
                row.half_points += score.winner.map_or(1, |winner| 2 * u32::from(winner == side));
                if let Some(seeds) = score.seeds {
                    *row.seeds.get_or_insert(0) += u32::from(seeds[side.index()]);
                }
            }
        }
        table.extend((row.games > 0).then_some(row));
    }
    let merit = |row: &Standing| Reverse((row.half_points, row.seeds.unwrap_or(0)));
    table.sort_by_key(merit);
    for place in 1..table.len() {
        let is_tied = merit(&table[place]) == merit(&table[place - 1]);
        table[place].rank = if is_tied { table[place - 1].rank } else { place + 1 };
    }
    table
}

/// A spreadsheet takes a cell for a formula, a number or a date by how it begins, and for text if
/// that is an apostrophe.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.into() } else { format!("'{name}") }
}

/// The table under the headings for name, rank, games, points and seeds.
///
/// The name comes first, where its quotes also hold in a spreadsheet that splits at semicolons.
/// Excel reads UTF-8 only after a byte order mark.
pub fn csv(table: &[Standing], headings: [String; 5], name: impl Fn(MemberId) -> String) -> String {
    let rows = table.iter().map(|row| {
        let points = format!("{}{}", row.half_points / 2, ["", ".5"][row.half_points as usize % 2]);
        let seeds = row.seeds.map(|seeds| seeds.to_string()).unwrap_or_default();
        [as_text(&name(row.member)), row.rank.to_string(), row.games.to_string(), points, seeds]
    });
    let records: Vec<_> = std::iter::once(headings).chain(rows).collect();
    let mut writer = csv_core::WriterBuilder::new()
        .quote_style(csv_core::QuoteStyle::NonNumeric)
        .terminator(csv_core::Terminator::CRLF)
        .build();
    // At worst every byte is a quote and is doubled, and a field has two more and a line's end.
    let mut bytes = vec![0; records.iter().flatten().map(|field| 2 * field.len() + 4).sum()];
    let mut length = 0;
    for record in &records {
        for (column, field) in record.iter().enumerate() {
            if column > 0 {
                length += writer.delimiter(&mut bytes[length..]).1;
            }
            length += writer.field(field.as_bytes(), &mut bytes[length..]).2;
        }
        length += writer.terminator(&mut bytes[length..]).1;
    }
    format!("\u{feff}{}", String::from_utf8_lossy(&bytes[..length]))
}
