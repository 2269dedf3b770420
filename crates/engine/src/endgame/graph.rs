//! The quiet moves of a slice, and the values that flow back along them.

use std::iter;

use siege_sow_rules::ringo::Position;
use siege_sow_rules::{Ringo, Rules, Side};

use super::Tables;
use super::layout::Layout;
use super::value::Entry;

/// The entries of one side to move, by their numbers in a [`Layout`].
pub(super) type Layer = Vec<Entry>;

/// The moves are generated once and kept, since each layer goes over them again.
pub(super) struct Graph([Half; 2]);

/// The positions with one side to move.
#[derive(Default)]
struct Half {
    nodes: Vec<Node>,
    /// Where the quiet moves lead in the other half, node after node.
    targets: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Node {
    /// The result of a finished game, or else the best that leaving the slice gives.
    exit: Entry,
    is_finished: bool,
    quiet_moves: u8,
}

impl Node {
    fn finished(exit: Entry) -> Node {
        Node { exit, is_finished: true, quiet_moves: 0 }
    }
}

impl Graph {
    /// The game is drawn on reaching a position of `drawn`.
    pub fn new(tables: &Tables, layout: &Layout, drawn: &[Position]) -> Graph {
        Graph(Side::BOTH.map(|turn| {
            let mut half = Half::default();
            half.nodes.reserve_exact(layout.len());
            layout.positions(turn).for_each(|position| {
                let node = match position.filter(|position| !drawn.contains(position)) {
                    Some(position) => half.explore(tables, layout, &position),
                    None => Node::finished(Entry::DRAW),
                };
                half.nodes.push(node);
            });
            half
        }))
    }

    /// The values when 0, 1, 2… more quiet moves would draw the game: for `first` to move, and
    /// then for each side in turn. There are two at least, and the last two hold from then on.
    pub fn layers(&self, first: Side) -> impl Iterator<Item = (Side, Layer)> {
        let at_limit = |node: &Node| if node.is_finished { node.exit } else { Entry::DRAW };
        let start: Layer = self.0[first.index()].nodes.iter().map(at_limit).collect();
        let mut previous = Layer::new();
        iter::successors(Some((first, start)), move |(side, layer)| {
            let next = self.0[side.other().index()].step_back(layer);
            let has_changed = next != previous;
            previous.clone_from(layer);
            has_changed.then_some((side.other(), next))
        })
    }
}

impl Half {
    fn explore(&mut self, tables: &Tables, layout: &Layout, position: &Position) -> Node {
        if let Some(entry) = tables.final_entry(position) {
            return Node::finished(entry);
        }
        let first_target = self.targets.len();
        let mut exit = Entry::LOST;
        for &mv in tables.rules.moves(position).iter() {
            let after = tables.rules.play_unchecked(position, mv);
            if !Ringo::is_progress(position, &after) {
                self.targets.push(layout.number(&after) as u32);
                continue;
            }
            exit = exit.max(tables.known_entry(&after).before());
            if exit == Entry::LOST.before() {
                // No move is better than an immediate win.
                self.targets.truncate(first_target);
                break;
            }
        }
        Node { exit, is_finished: false, quiet_moves: (self.targets.len() - first_target) as u8 }
    }

    /// This side's entries, given the other side's one move later.
    fn step_back(&self, later: &[Entry]) -> Layer {
        let mut targets = &self.targets[..];
        let entries = self.nodes.iter().map(|node| {
            let own;
            (own, targets) = targets.split_at(node.quiet_moves.into());
            let worst = own.iter().map(|&target| later[target as usize]).min();
            worst.map_or(node.exit, |entry| node.exit.max(entry.before()))
        });
        entries.collect()
    }
}
