//! Which seed lies where, so that each keeps its place and can be seen to move.

use siege_sow_rules::Side;
use siege_sow_rules::pits::{Events, Pit, Position};

use crate::browser::sound::Click;

/// From a beat until its seed seems to land.
const FALL_MS: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Pit(Pit),
    Store(Side),
    /// Picked up, and carried along above this pit.
    Hand(Pit),
}

/// One beat of a move's animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Lift { from: Pit, seeds: usize },
    Drop(Pit),
    Capture(Pit, Side),
}

/// A move's beats, each with the milliseconds until the next.
pub fn beats(events: &Events) -> Vec<(Beat, u32)> {
    let seeds = events.drops.len();
    // A large pit is sown faster, so that no move drags.
    let pace = (1800 / seeds.max(1) as u32).clamp(60, 150);
    let drops = events
        .drops
        .iter()
        .zip(1..)
        .map(|(&pit, count)| (Beat::Drop(pit), if count == seeds { 340 } else { pace }));
    // The move lasts until the last captured seeds have been seen to reach the store.
    let captures = events.captures.iter().zip(1..).map(|(&(pit, _), count)| {
        let pause = if count == events.captures.len() { 600 } else { 240 };
        (Beat::Capture(pit, events.from.owner()), pause)
    });
    [(Beat::Lift { from: events.from, seeds }, 160)]
        .into_iter()
        .chain(drops)
        .chain(captures)
        .collect()
}

pub fn sowing_time(events: &Events) -> u32 {
    beats(events).iter().map(|&(_, pause)| pause).sum()
}

/// A click as each seed lands, no two neighbours quite alike, and a deeper one for each capture.
pub fn clicks(events: &Events) -> Vec<Click> {
    let (mut clicks, mut time) = (Vec::new(), FALL_MS);
    for (beat, pause) in beats(events) {
        match beat {
            Beat::Lift { .. } => {}
            Beat::Drop(pit) => clicks.push((time, 820.0 + 45.0 * (pit.index() * 2 % 5) as f32)),
            Beat::Capture(..) => clicks.push((time, 360.0)),
        }
        time += pause;
    }
    clicks
}

/// Each seed's place, and its index in the pile there.
#[derive(Clone, Debug, PartialEq)]
pub struct Seeds(Vec<(Place, usize)>);

fn counts(position: &Position) -> impl Iterator<Item = (Place, usize)> {
    let pits = Pit::all().map(|pit| (Place::Pit(pit), position.seeds(pit).into()));
    pits.chain(Side::BOTH.map(|side| (Place::Store(side), position.store(side).into())))
}

impl Seeds {
    pub fn new(position: &Position) -> Seeds {
        Seeds(
            counts(position)
                .flat_map(|(place, count)| (0..count).map(move |slot| (place, slot)))
                .collect(),
        )
    }

    pub fn iter(&self) -> impl Iterator<Item = (Place, usize)> {
        self.0.iter().copied()
    }

    pub fn count(&self, place: Place) -> usize {
        self.iter().filter(|&(at, _)| at == place).count()
    }

    /// Moves as few seeds as it takes to show a position.
    pub fn settle(&mut self, position: &Position) {
        let wanted = Seeds::new(position);
        let mut vacant: Vec<_> = wanted.iter().filter(|spot| !self.0.contains(spot)).collect();
        for seed in self.0.iter_mut().filter(|seed| !wanted.0.contains(seed)) {
            *seed = vacant.pop().unwrap_or(*seed);
        }
    }

    pub fn perform(&mut self, beat: Beat) {
        match beat {
            Beat::Lift { from, seeds } => self.carry(Place::Pit(from), Place::Hand(from), seeds),
            Beat::Drop(pit) => {
                for (place, _) in
                    self.0.iter_mut().filter(|(place, _)| matches!(place, Place::Hand(_)))
                {
                    *place = Place::Hand(pit);
                }
                self.carry(Place::Hand(pit), Place::Pit(pit), 1);
            }
            Beat::Capture(pit, side) => self.carry(Place::Pit(pit), Place::Store(side), usize::MAX),
        }
    }

    /// Takes seeds from the top of one pile to the top of another.
    fn carry(&mut self, from: Place, to: Place, seeds: usize) {
        let (kept, there) = (self.count(from).saturating_sub(seeds), self.count(to));
        for seed in self.0.iter_mut().filter(|(place, slot)| *place == from && *slot >= kept) {
            *seed = (to, there + seed.1 - kept);
        }
    }
}

#[cfg(test)]
mod tests {
    use siege_sow_rules::Game;

    use super::*;

    #[test]
    fn the_beats_lead_to_the_next_position_and_move_no_other_seed() {
        let mut random = fastrand::Rng::with_seed(5);
        for rules in ["sowing", "oware"].repeat(10) {
            let mut game = Game::new(rules.parse().unwrap());
            let mut seeds = Seeds::new(&game.position().try_into().unwrap());
            while let Some(mv) = random.choice(game.legal_moves()) {
                game.play(mv).unwrap();
                let Some(siege_sow_rules::Events::Pits(events)) = game.last_events() else {
                    continue;
                };
                let before = seeds.clone();
                beats(&events).into_iter().for_each(|(beat, _)| seeds.perform(beat));

                let mut settled = seeds.clone();
                settled.settle(&game.position().try_into().unwrap());
                assert_eq!(settled, seeds);
                let moved = before.iter().zip(seeds.iter()).filter(|(old, new)| old != new).count();
                assert!(moved <= events.drops.len() + usize::from(events.gain()));
            }
        }
    }
}
