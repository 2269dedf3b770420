//! The solved positions of one shape.

use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Position};

use super::Tables;
use super::graph::{Graph, Layer};
use super::layout::Layout;
use super::shape::Shape;
use super::value::Entry;

pub(super) struct Slice {
    layout: Layout,
    /// For each side to move.
    entries: [Layer; 2],
}

impl Slice {
    /// `tables` must hold all the slices that this one leads to.
    pub fn solve(tables: &Tables, shape: Shape) -> Slice {
        let layout = Layout::folded(shape);
        let mut entries = [Layer::new(), Layer::new()];
        let (graph, limit) = (Graph::new(tables, &layout, &[]), tables.quiet_limit);
        let mut reached = 0;
        for (quiet_moves, (turn, layer)) in graph.layers(ATTACKER).enumerate().take(limit + 1) {
            (reached, entries[turn.index()]) = (quiet_moves, layer);
        }
        // The values were still changing, and the defender's are for one move fewer than it has.
        if reached == limit {
            let layers = graph.layers(DEFENDER).take(limit + 1).step_by(2);
            entries[DEFENDER.index()] = layers.last().expect("there is a first layer").1;
        }
        Slice { layout, entries }
    }

    pub fn len(&self) -> usize {
        2 * self.layout.len()
    }

    pub fn entry(&self, position: &Position) -> Entry {
        self.entries[position.side_to_move().index()][self.layout.number(position)]
    }
}

#[cfg(any(test, feature = "parallel"))]
impl Slice {
    /// Each stored position with its entry.
    pub fn positions(&self) -> impl Iterator<Item = (Position, Entry)> {
        siege_sow_rules::Side::BOTH.into_iter().flat_map(|turn| {
            let entries = self.layout.positions(turn).zip(&self.entries[turn.index()]);
            entries.filter_map(|(position, &entry)| Some((position?, entry)))
        })
    }

    /// A position whose entry is not what its moves give, or not that of its mirror image.
    /// It uses the rules and look-ups alone, and nothing of the graph that solved the slice.
    pub fn fault(&self, tables: &Tables) -> Option<Position> {
        use siege_sow_rules::Rules;

        let is_sound = |position: &Position, entry| {
            let moves = tables.rules.moves(position);
            let after = |&mv| tables.known_entry(&tables.rules.play_unchecked(position, mv));
            let best = || moves.iter().map(|mv| after(mv).before()).max();
            tables.final_entry(position).or_else(best) == Some(entry)
                && self.entry(position) == entry
                && self.entry(&position.mirrored()) == entry
        };
        let mut positions = self.positions();
        positions
            .find(|(position, entry)| !is_sound(position, *entry))
            .map(|(position, _)| position)
    }

    #[cfg(test)]
    pub fn overwrite(&mut self, position: &Position, entry: Entry) {
        self.entries[position.side_to_move().index()][self.layout.number(position)] = entry;
    }
}
