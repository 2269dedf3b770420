//! Corrects the tables for a game's earlier moves: a win may need a position that would stand a
//! third time, or more quiet moves than are left.

use siege_sow_rules::ringo::Position;
use siege_sow_rules::{Ringo, Rules};

use super::Tables;
use super::graph::{Graph, Layer};
use super::layout::Layout;
use super::shape::Shape;
use super::value::Entry;
use crate::search::Trail;

/// The game's present slice, solved again for this game alone. Later slices start afresh.
///
/// A winner never needs to reach a position twice. So only positions that have already stood twice
/// matter: reaching one of them again is a draw.
pub(super) struct History {
    layout: Layout,
    /// Indexed by the number of quiet moves that are left.
    layers: Vec<Layer>,
    quiet_moves_left: usize,
}

impl History {
    /// `None` if the earlier moves change no value, which is nearly always so.
    pub fn of(tables: &Tables, trail: &Trail<Ringo>) -> Option<History> {
        let (root, seen) = (trail.last(), trail.positions());
        let quiet_moves_left = Ringo::QUIET_LIMIT? as usize - trail.quiet_moves();
        let plies = |position: &Position| tables.known_entry(position).value().plies();

        let visits = |position| seen.iter().filter(|&other| other == position).count();
        let is_spoiled = |position| {
            visits(position) + 1 >= Ringo::REPETITIONS.into() && plies(position).is_some()
        };
        let drawn: Vec<Position> = seen.iter().filter(|&seen| is_spoiled(seen)).copied().collect();

        let moves = tables.rules.moves(root);
        let longest = moves.iter().filter_map(|&mv| plies(&tables.rules.play_unchecked(root, mv)));
        if usize::from(longest.max()?) < quiet_moves_left && drawn.is_empty() {
            return None;
        }
        // The mirror image of a repeated position is not a repeated one.
        let layout = Layout::whole(Shape::of(root));
        let mover = root.side_to_move();
        let at_limit = if quiet_moves_left.is_multiple_of(2) { mover } else { mover.other() };
        let graph = Graph::new(tables, &layout, &drawn);
        let layers =
            graph.layers(at_limit).take(quiet_moves_left).map(|(_, layer)| layer).collect();
        Some(History { layout, layers, quiet_moves_left })
    }

    /// The entry of a position that is one or more quiet `moves` further into the game.
    pub fn entry(&self, position: &Position, moves: usize) -> Entry {
        // Beyond the limit the game is over, and was no win for anyone.
        let Some(left) = self.quiet_moves_left.checked_sub(moves) else { return Entry::DRAW };
        let unchanged = left.saturating_sub(self.layers.len() - 1).next_multiple_of(2);
        self.layers[left - unchanged][self.layout.number(position)]
    }
}
