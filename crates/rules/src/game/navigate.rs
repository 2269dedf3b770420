//! Moving the cursor, and reshaping the tree around it.

use super::{Game, NodeId};
use crate::Move;

impl Game {
    /// Where the cursor is.
    pub fn cursor(&self) -> NodeId {
        self.path.last().node
    }

    /// The number of moves from the start to the cursor.
    pub fn ply(&self) -> usize {
        self.path.steps().len() - 1
    }

    /// The moves known from a node and where they lead, the main continuation first.
    pub fn continuations(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Move)> {
        self.tree.children(node)
    }

    /// The moves of the main line, wherever the cursor is.
    pub fn main_line(&self) -> impl Iterator<Item = Move> {
        let next = |node| self.tree.children(node).next();
        std::iter::successors(next(NodeId::ROOT), move |&(node, _)| next(node)).map(|(_, mv)| mv)
    }

    /// Steps back one move and returns it, unless the cursor is at the start.
    pub fn back(&mut self) -> Option<Move> {
        Some(self.tree.arrival(self.path.pop()?.node)?.1)
    }

    /// Steps along the main continuation and returns its move, if there is one.
    pub fn forward(&mut self) -> Option<Move> {
        let (_, mv) = self.tree.children(self.cursor()).next()?;
        self.play(mv).ok().map(|()| mv)
    }

    /// Puts the cursor after so many moves of the main line, or at its end if it is shorter.
    pub fn seek(&mut self, ply: usize) {
        let shared = self.moves().zip(self.main_line()).take_while(|(a, b)| a == b).count();
        while self.ply() > shared.min(ply) {
            self.back();
        }
        while self.ply() < ply && self.forward().is_some() {}
    }

    /// Puts the cursor at the end of the main line.
    pub fn seek_end(&mut self) {
        self.seek(usize::MAX);
    }

    /// Puts the cursor on a node of this game. For a deleted one, it stops where the line was cut.
    pub fn go_to(&mut self, node: NodeId) {
        let climb = std::iter::successors(Some(node), |&at| Some(self.tree.arrival(at)?.0));
        let path: Vec<_> = climb.collect();
        self.seek(0);
        for &next in path.iter().rev().skip(1) {
            let known = self.tree.children(self.cursor()).find(|&(child, _)| child == next);
            if known.is_none_or(|(_, mv)| self.play(mv).is_err()) {
                break;
            }
        }
    }

    /// Makes the moves up to the cursor the main line. The line that it replaces stays as a
    /// variation, without its early end.
    pub fn make_main_line(&mut self) {
        if !self.moves().eq(self.main_line().take(self.ply())) {
            self.early_end = None;
            self.path.steps().iter().for_each(|step| self.tree.promote(step.node));
        }
    }

    /// Makes the move before the cursor the first of its alternatives, in a game with no early end.
    pub(crate) fn promote_last_move(&mut self) {
        self.tree.promote(self.cursor());
    }

    /// Deletes every move after the cursor, and with them an early end that followed them.
    pub fn cut(&mut self) {
        let cursor = self.cursor();
        let children: Vec<_> = self.tree.children(cursor).collect();
        if !children.is_empty() && self.moves().eq(self.main_line().take(self.ply())) {
            self.early_end = None;
        }
        children.into_iter().for_each(|(child, _)| self.tree.detach(child));
    }

    /// Deletes the move before the cursor with all that follows it, and steps back. Its
    /// alternatives stay.
    pub fn delete_last_move(&mut self) -> Option<Move> {
        let (node, is_main) = (self.cursor(), self.moves().eq(self.main_line().take(self.ply())));
        let mv = self.back()?;
        self.tree.detach(node);
        self.early_end = self.early_end.filter(|_| !is_main);
        Some(mv)
    }
}
