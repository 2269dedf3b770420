//! Oware positions as the PlayStrategy site writes them: `3,2S,1S,2S/1S,3,2S,3S 20 17 S 50`.
//!
//! The fields are the board, South's and North's scores, the side to move and the move number.
//! The board is drawn as South sees it: North's row from `f` to `a`, then South's from `A` to
//! `F`. `2S` is a pit with two seeds, and a bare `3` is three empty pits.

use super::position::side_named;
use super::{PositionBuilder, SEEDS};
use crate::error::parse_count;

fn row(text: &str) -> Option<[u16; 6]> {
    let (mut pits, mut column) = ([0; 6], 0);
    for item in text.split(',') {
        match item.strip_suffix('S') {
            Some(seeds) => {
                *pits.get_mut(column)? = parse_count(seeds)?;
                column += 1;
            }
            None => column += usize::from(parse_count(item).filter(|run| (1..=6).contains(run))?),
        }
    }
    (column == 6).then_some(pits)
}

pub(super) fn read(text: &str) -> Option<PositionBuilder> {
    // The site's addresses have `_` for a space.
    let mut fields = text.split([' ', '_']).filter(|field| !field.is_empty());
    let (north, south) = fields.next()?.split_once('/')?;
    let mut rows = [row(south)?, row(north)?];
    rows[1].reverse();
    let mut stores = [parse_count(fields.next()?)?, parse_count(fields.next()?)?];
    let side_to_move = side_named(fields.next()?)?;
    fields.next().map_or(Some(0), parse_count)?;

    // In a finished game the scores include each side's row, which is still drawn.
    if stores[0].checked_add(stores[1]) == Some(SEEDS.into()) {
        for (store, row) in stores.iter_mut().zip(rows) {
            *store = row.into_iter().try_fold(*store, u16::checked_sub)?;
        }
    }
    let pits = rows.as_flattened().try_into().ok()?;
    fields.next().is_none().then_some(PositionBuilder { pits, stores, side_to_move })
}
