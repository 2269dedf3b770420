//! Judges one move at a time, to say which rule it breaks and which way it travels.

use super::generate::{ANTICLOCKWISE, CLOCKWISE};
use super::{ATTACKER, Cell, DEFENDER, Move, Position, Ringo};
use crate::Refusal;
use crate::RuleOption::{MustCapture, Sanctuary, ShortReach};

/// The cells strictly between a move's origin and its landing cell.
type Way = Vec<Cell>;

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn is_across_citadel(from: Cell, to: Cell) -> bool {
    from.ring() == 1 && to == from.turned(4)
}

/// The straight ways from one cell to another: one within a sector, two along a ring.
fn ways(from: Cell, to: Cell) -> Vec<Way> {
    let walk = |next: &dyn Fn(Cell) -> Option<Cell>| {
        std::iter::successors(next(from), |&cell| next(cell)).take_while(|&at| at != to).collect()
    };
    if from == to || from == Cell::CITADEL {
        Vec::new()
    } else if from.ring() == to.ring() {
        [CLOCKWISE, ANTICLOCKWISE].map(|way| walk(&|cell| Some(cell.turned(way)))).into()
    } else if to != Cell::CITADEL && from.sector() != to.sector() {
        Vec::new()
    } else if to.ring() < from.ring() {
        vec![walk(&|cell| Some(cell.inward()))]
    } else {
        vec![walk(&Cell::outward)]
    }
}

/// The ways in the order in which a player is likely to mean them: short first, then clear.
fn likely_ways(position: &Position, from: Cell, to: Cell) -> Vec<Way> {
    let cost = |way: &Way| {
        let run_up = &way[..way.len().saturating_sub(1)];
        let blocked = run_up.iter().any(|&cell| position.occupant(cell).is_some());
        (way.len(), blocked, way.iter().any(|cell| cell.is_neutral()))
    };
    let mut ways = ways(from, to);
    if matches!(&ways[..], [first, second] if cost(second) < cost(first)) {
        ways.swap(0, 1);
    }
    ways
}

impl Ringo {
    /// The cells that a legal move passes between its ends, or the rule that the move breaks.
    pub(super) fn route(self, position: &Position, mv: Move) -> Result<Way, Refusal> {
        let side = position.side_to_move();
        let occupant = position.occupant(mv.from).ok_or(Refusal::NoPiece)?;
        require(occupant == side, Refusal::NotYourPiece)?;
        require(mv.from != Cell::CITADEL, Refusal::SettledInCitadel)?;
        if side == ATTACKER {
            require(mv.to.ring() <= mv.from.ring(), Refusal::AttackerOutward)?;
        } else {
            require(mv.to != Cell::CITADEL, Refusal::DefenderIntoCitadel)?;
        }

        let way = if mv.victim == Some(Cell::CITADEL) {
            self.check_citadel_leap(position, mv).map(|()| vec![Cell::CITADEL])?
        } else {
            likely_ways(position, mv.from, mv.to)
                .into_iter()
                .map(|way| self.check_way(position, mv, &way).map(|()| way))
                .reduce(|first, second| first.or_else(|refusal| second.map_err(|_| refusal)))
                .unwrap_or(Err(Refusal::NoPath))?
        };

        let is_free = mv.to == Cell::CITADEL || position.occupant(mv.to).is_none();
        require(is_free || mv.victim == Some(mv.to), Refusal::Occupied)?;
        require(!position.overfills_neutral(mv), Refusal::NeutralFull)?;
        require(mv.victim.is_some() || !self.is_capture_forced(position), Refusal::MustCapture)?;
        Ok(way)
    }

    /// Whether `must-capture` leaves the side to move nothing but captures.
    pub fn is_capture_forced(self, position: &Position) -> bool {
        position.side_to_move() == DEFENDER
            && self.0.has(MustCapture)
            && self.generate(position).iter().any(|mv| mv.victim.is_some())
    }

    fn check_citadel_leap(self, position: &Position, mv: Move) -> Result<(), Refusal> {
        require(!self.0.has(Sanctuary), Refusal::Sanctuary)?;
        let is_set_up = position.side_to_move() == DEFENDER && position.in_citadel() > 0;
        require(is_set_up && is_across_citadel(mv.from, mv.to), Refusal::CitadelLeap)?;
        require(!mv.from.is_neutral(), Refusal::CapturesFromNeutral)
    }

    fn check_way(self, position: &Position, mv: Move, way: &[Cell]) -> Result<(), Refusal> {
        let side = position.side_to_move();
        let along_ring = mv.from.ring() == mv.to.ring();
        if let Some(victim) = mv.victim {
            require(position.occupant(victim) == Some(side.other()), Refusal::NoVictim)?;
            let sheltered =
                if victim == mv.to { Refusal::DisplacesNeutral } else { Refusal::JumpsNeutral };
            require(!victim.is_neutral(), sheltered)?;
            require(!mv.from.is_neutral(), Refusal::CapturesFromNeutral)?;
        }
        require(!along_ring || !way.iter().any(|at| at.is_neutral()), Refusal::CrossesNeutral)?;

        let run_up = match mv.jumped() {
            Some(victim) => way.strip_suffix(&[victim]).ok_or(Refusal::LandsElsewhere)?,
            None => way,
        };
        if run_up.is_empty() {
            return Ok(());
        }
        require(along_ring || mv.jumped().is_none(), Refusal::LongLeapAcrossRings)?;
        require(side == DEFENDER, Refusal::AttackerSteps)?;
        require(along_ring, Refusal::OneRingAtATime)?;
        require(run_up.iter().all(|&at| position.occupant(at).is_none()), Refusal::Blocked)?;
        require(!self.0.has(ShortReach) || mv.victim != Some(mv.to), Refusal::ShortReach)
    }

    /// The legal moves from one cell to another. Where there is none, the rule broken by the
    /// move that a player pointing at these two cells most likely means.
    pub fn moves_between(
        self,
        position: &Position,
        from: Cell,
        to: Cell,
    ) -> Result<Vec<Move>, Refusal> {
        let mut moves = self.generate(position).to_vec();
        moves.retain(|mv| (mv.from, mv.to) == (from, to));
        if moves.is_empty() {
            let enemy = Some(position.side_to_move().other());
            let over_citadel = is_across_citadel(from, to).then_some(Cell::CITADEL);
            let before = likely_ways(position, from, to).first().and_then(|w| w.last().copied());
            let victim = [Some(to), over_citadel, before]
                .into_iter()
                .flatten()
                .find(|&cell| position.occupant(cell) == enemy);
            self.route(position, Move { from, victim, to })?;
        }
        Ok(moves)
    }
}
