//! Level 9 for Ringo: the engine's choice among the moves that are proved never to lose.

use siege_sow_rules::ringo::Position;
use siege_sow_rules::{Game, Move, Ringo, Rules, Ruleset, Side, Variant};

use super::{Certificate, Prover};
use crate::endgame::quick_scope;
use crate::{Engine, Level, Limit, MAX_LEVEL, Player, Report, Score, Settings, Weights};

/// The plies of the exhaustive search for a win. It is the same at every move, so a win that has
/// been begun is found again.
const WIN_DEPTH: u32 = 3;
/// For so many of the search's nodes, each move gets a step of the prover before the search.
const NODES_PER_SIFTING_STEP: u64 = 200;
/// Likewise for the move that the search has chosen, if that is still in doubt.
const NODES_PER_CONFIRMING_STEP: u64 = 4;
/// A step of the prover takes about as long as so many nodes.
const NODES_PER_STEP: u64 = 3;

/// Plays either side of Ringo. From a position in which its side holds, which includes the start of
/// a [proved draw](super::is_proved_draw), it never loses. Elsewhere it plays as level 8.
pub struct FortressPlayer {
    engine: Engine,
    certificate: Certificate,
    /// For each side that it has played, under the rules of the latest game.
    provers: [Option<Prover>; 2],
    turn: Option<Turn>,
}

/// The work on one move.
struct Turn {
    game: Game,
    position: Position,
    /// The position after each legal move, in the order of the rules crate.
    moves: Vec<(Move, Position)>,
    settings: Settings,
    nodes: u64,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Playing from the endgame tables, which are exact.
    LookingUp,
    SeekingWin,
    /// Proving that some move holds, however long that takes.
    Securing,
    /// Giving the move of this index a short time to be proved or refuted.
    Sifting(usize),
    /// Searching the moves that are not refuted.
    Choosing,
    /// Proving the choice, with so many steps left.
    Confirming(u64),
    /// Searching the proved moves, or all of them if none holds.
    Settling,
    Done,
}

impl FortressPlayer {
    /// The most nodes of a search. A move takes at most two, and half as long again for proofs.
    pub const NODES: u64 = 1_500_000;

    /// A player with the included certificate and weights.
    pub fn included() -> FortressPlayer {
        FortressPlayer::with_weights(Certificate::included(), Weights::included(Variant::Ringo))
    }

    /// A player that judges positions by these weights, which must be Ringo's.
    pub fn with_weights(certificate: Certificate, weights: Weights) -> FortressPlayer {
        let engine = Engine::with_weights(weights);
        FortressPlayer { engine, certificate, provers: [None, None], turn: None }
    }

    /// Abandons any work and starts on the position at the game's cursor, with up to `nodes` for a
    /// search. Fewer nodes make it punish fewer mistakes, but leave it just as safe.
    pub fn start(&mut self, game: &Game, seed: u64, nodes: u64) {
        self.turn = None;
        let (Ruleset::Ringo(rules), Ok(position), None) =
            (game.rules(), Position::try_from(game.position()), game.outcome())
        else {
            return;
        };
        let level = Level::new(MAX_LEVEL).expect("the top level is one");
        let settings = Settings::default().player(Player::Level(level)).seed(seed);
        self.prepare(rules, position.side_to_move());
        let stage = if quick_scope(game).is_some() {
            self.engine.start(game, settings);
            Stage::LookingUp
        } else {
            let exhaustive = Settings::default().player(Player::AlphaBeta);
            self.engine.start(game, exhaustive.limit(Limit::Depth(WIN_DEPTH)));
            Stage::SeekingWin
        };
        let after = |&mv| (Move::from(mv), rules.play_unchecked(&position, mv));
        let (moves, nodes) =
            (rules.moves(&position).iter().map(after).collect(), nodes.min(Self::NODES));
        let settings = settings.limit(Limit::Nodes(nodes));
        self.turn = Some(Turn { game: game.clone(), position, moves, settings, nodes, stage });
    }

    fn prepare(&mut self, rules: Ringo, side: Side) {
        let prover = &mut self.provers[side.index()];
        if prover.as_ref().is_none_or(|prover| prover.rules() != rules) {
            *prover = Some(self.certificate.prover(rules, side));
        }
    }

    /// Works for about as long as a search of `nodes`, and tells whether the move is chosen.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let Some(turn) = &mut self.turn else { return true };
        let prover = &mut self.provers[turn.position.side_to_move().index()];
        turn.stage = match (turn.stage, prover) {
            (Stage::LookingUp | Stage::Settling, _) if self.engine.advance(nodes) => Stage::Done,
            (stage @ (Stage::LookingUp | Stage::Settling | Stage::Done), _) => stage,
            (_, prover) => {
                turn.prove(&mut self.engine, prover.as_mut().expect("it was prepared"), nodes)
            }
        };
        turn.stage == Stage::Done
    }

    /// The move that it would play now. `None` in a finished game, and until it has a move that is
    /// as safe as any.
    pub fn best_move(&self) -> Option<Move> {
        let turn = self.turn.as_ref()?;
        let choice = self.engine.report().best_move();
        match turn.stage {
            Stage::LookingUp | Stage::SeekingWin | Stage::Securing => None,
            Stage::Done => choice,
            Stage::Sifting(_) | Stage::Choosing | Stage::Confirming(_) | Stage::Settling => {
                let prover = self.provers[turn.position.side_to_move().index()].as_ref()?;
                let proved = prover.proved_moves(&turn.position);
                let mut proved = proved.iter().map(|&(mv, _)| Move::from(mv));
                proved.clone().find(|&mv| Some(mv) == choice).or(proved.next()).or(choice)
            }
        }
    }

    /// Whether its side is proved to hold in the position that it was started on.
    pub fn is_holding(&self) -> bool {
        self.turn.as_ref().is_some_and(|Turn { position, .. }| {
            let prover = &self.provers[position.side_to_move().index()];
            prover.as_ref().is_some_and(|prover| !prover.proved_moves(position).is_empty())
        })
    }

    /// What its latest search has found.
    pub fn report(&self) -> Report {
        self.engine.report()
    }
}

impl Turn {
    /// One slice of a stage that needs the prover. Gives the stage that follows.
    fn prove(&self, engine: &mut Engine, prover: &mut Prover, nodes: u64) -> Stage {
        let steps = nodes.div_ceil(NODES_PER_STEP);
        match self.stage {
            Stage::SeekingWin | Stage::Choosing if !engine.advance(nodes) => self.stage,
            Stage::SeekingWin => match engine.report().lines[0].score {
                Score::WinIn(_) => Stage::Done,
                Score::Estimate(_) | Score::LossIn(_) => Stage::Securing,
            },
            Stage::Securing => match prover.holds(&self.position, steps) {
                None => Stage::Securing,
                Some(true) => Stage::Sifting(0),
                Some(false) => {
                    engine.start(&self.game, self.settings);
                    Stage::Settling
                }
            },
            Stage::Sifting(index) if index < self.moves.len() => {
                prover.holds(&self.moves[index].1, self.nodes / NODES_PER_SIFTING_STEP);
                Stage::Sifting(index + 1)
            }
            Stage::Sifting(_) => {
                self.search(engine, |after| prover.known(after) != Some(false));
                Stage::Choosing
            }
            Stage::Choosing => Stage::Confirming(self.nodes / NODES_PER_CONFIRMING_STEP),
            Stage::Confirming(left) => {
                let choice = engine.report().best_move();
                let chosen = self.moves.iter().find(|&&(mv, _)| Some(mv) == choice);
                match prover.holds(&chosen.expect("the choice is legal").1, steps.min(left)) {
                    Some(true) => Stage::Done,
                    None if left > steps => Stage::Confirming(left - steps),
                    None | Some(false) => {
                        self.search(engine, |after| prover.known(after) == Some(true));
                        Stage::Settling
                    }
                }
            }
            Stage::LookingUp | Stage::Settling | Stage::Done => self.stage,
        }
    }

    /// Starts a search of the moves whose positions pass the test.
    fn search(&self, engine: &mut Engine, is_allowed: impl Fn(&Position) -> bool) {
        let bits = self.moves.iter().rev().map(|(_, after)| u64::from(!is_allowed(after)));
        let barred = bits.fold(0, |barred, bit| barred << 1 | bit);
        engine.start(&self.game, self.settings.barring(barred));
    }
}
