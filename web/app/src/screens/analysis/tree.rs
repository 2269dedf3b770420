//! A game's tree of moves: laid out for reading, and walked by the keys.

use siege_sow_rules::{Game, Move, NodeId, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    /// With the number of moves before it.
    Move {
        node: NodeId,
        ply: usize,
        depth: usize,
    },
    Open,
    Close,
}

/// The moves in a record's order: each of the main line, then its alternatives in brackets.
pub fn tokens(game: &Game) -> Vec<Token> {
    enum Work {
        Put(Token),
        After { node: NodeId, ply: usize, depth: usize },
    }
    let (mut tokens, mut stack) =
        (Vec::new(), vec![Work::After { node: NodeId::ROOT, ply: 0, depth: 0 }]);
    while let Some(work) = stack.pop() {
        match work {
            Work::Put(token) => tokens.push(token),
            Work::After { node, ply, depth } => {
                let mut continuations = game.continuations(node);
                let Some((main, _)) = continuations.next() else { continue };
                tokens.push(Token::Move { node: main, ply, depth });
                stack.push(Work::After { node: main, ply: ply + 1, depth });
                let depth = depth + 1;
                for (node, _) in continuations.collect::<Vec<_>>().into_iter().rev() {
                    stack.extend([
                        Work::Put(Token::Close),
                        Work::After { node, ply: ply + 1, depth },
                        Work::Put(Token::Move { node, ply, depth }),
                        Work::Put(Token::Open),
                    ]);
                }
            }
        }
    }
    tokens
}

/// How deep the variations are nested.
pub fn depth(game: &Game) -> usize {
    let depth = |token| if let Token::Move { depth, .. } = token { depth } else { 0 };
    tokens(game).into_iter().map(depth).max().unwrap_or_default()
}

fn index_from_first_side(game: &Game, ply: usize) -> usize {
    ply + usize::from(game.start().side_to_move() == Side::Second)
}

/// The number of the move after `ply` others, which a move shares with its reply.
pub fn move_number(game: &Game, ply: usize) -> usize {
    index_from_first_side(game, ply) / 2 + 1
}

/// "3." or "3…" for the move after `ply` others. A reply gets one only where it `opens` a line.
pub fn number(game: &Game, ply: usize, opens: bool) -> Option<String> {
    let is_reply = index_from_first_side(game, ply) % 2 == 1;
    (opens || !is_reply)
        .then(|| format!("{}{}", move_number(game, ply), if is_reply { "…" } else { "." }))
}

pub fn is_known(game: &Game, mv: Move) -> bool {
    game.continuations(game.cursor()).any(|(_, known)| known == mv)
}

pub fn is_on_main_line(game: &Game) -> bool {
    game.moves().eq(game.main_line().take(game.ply()))
}

/// The alternative that lies `step` places on, at the last branching before the cursor.
pub fn alternative(game: &Game, step: isize) -> Option<NodeId> {
    let mut game = game.clone();
    loop {
        let node = game.cursor();
        game.back()?;
        let all: Vec<_> = game.continuations(game.cursor()).map(|(child, _)| child).collect();
        if all.len() > 1 {
            let index = all.iter().position(|&child| child == node)?;
            return Some(all[(index as isize + step).rem_euclid(all.len() as isize) as usize]);
        }
    }
}

/// The nodes that these moves lead through, as far as the game has them.
pub fn nodes_along(game: &Game, moves: &[Move]) -> Vec<NodeId> {
    let mut node = NodeId::ROOT;
    let step = |mv| {
        node = game.continuations(node).find(|(_, known)| known == mv)?.0;
        Some(node)
    };
    moves.iter().map_while(step).collect()
}
