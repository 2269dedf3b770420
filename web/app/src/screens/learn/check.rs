//! What a lesson can ask about a legal move. Goals and mistakes are both written in these terms.

use siege_sow_rules::{Events, Game, Move, Spot};

#[derive(Clone, Copy, Debug)]
pub enum Check {
    /// This very move, in the notation.
    Plays(&'static str),
    /// One of these moves, for a goal that it takes a search to judge. The tests do that search.
    OneOf(&'static [&'static str]),
    /// Captures at least so many pieces or seeds.
    Takes(u8),
    Ends,
    Wins,
    /// Ends the game with at least so many seeds.
    Scores(u8),

    LandsOn(&'static str),
    GoesInward,
    EntersNeutral,
    Leaps,

    /// Drops a seed in this pit.
    Sows(&'static str),
    /// Drops a seed in the other row.
    Crosses,
    Slams,

    /// Leaves the opponent a reply of this kind. After a mistake, that reply is shown.
    Allows(&'static Check),
    Not(&'static Check),
    All(&'static [Check]),
}

pub const CAPTURES: Check = Check::Takes(1);
pub const ALLOWS_CAPTURE: Check = Check::Allows(&CAPTURES);
pub const ANY_MOVE: Check = Check::All(&[]);

impl Check {
    /// Whether a move at the game's cursor is legal and of this kind.
    pub fn holds(self, game: &Game, mv: Move) -> bool {
        let (Ok(events), Ok(outcome)) = (game.events(mv), game.outcome_after(mv)) else {
            return false;
        };
        let mover = game.position().side_to_move();
        let winner = outcome.and_then(|outcome| outcome.winner());
        let scores = outcome.and_then(|outcome| outcome.scores());
        let spot = |name| Spot::named(game.rules().variant(), name);
        match (self, mv, &events) {
            (Check::Plays(text), ..) => mv.to_string() == text,
            (Check::OneOf(texts), ..) => texts.contains(&mv.to_string().as_str()),
            (Check::Takes(least), ..) => events.gain() >= least,
            (Check::Ends, ..) => outcome.is_some(),
            (Check::Wins, ..) => winner == Some(mover),
            (Check::Scores(least), ..) => scores.is_some_and(|each| each[mover.index()] >= least),
            (Check::LandsOn(name), ..) => events.landing() == spot(name),
            (Check::GoesInward, Move::Ringo(mv), _) => mv.to.ring() < mv.from.ring(),
            (Check::EntersNeutral, Move::Ringo(mv), _) => {
                mv.to.is_neutral() && !mv.from.is_neutral()
            }
            (Check::Leaps, Move::Ringo(mv), _) => mv.is_leap(),
            (Check::Sows(name), _, Events::Pits(sown)) => {
                sown.drops.iter().any(|&pit| spot(name) == Some(Spot::Pit(pit)))
            }
            (Check::Crosses, _, Events::Pits(sown)) => {
                sown.drops.iter().any(|pit| pit.owner() != mover)
            }
            (Check::Slams, _, Events::Pits(sown)) => sown.grand_slam,
            (Check::Allows(_), ..) => self.reply(game, mv).is_some(),
            (Check::Not(check), ..) => !check.holds(game, mv),
            (Check::All(checks), ..) => checks.iter().all(|check| check.holds(game, mv)),
            _ => false,
        }
    }

    /// The first legal move of this kind.
    pub fn find(self, game: &Game) -> Option<Move> {
        game.legal_moves().into_iter().find(|&mv| self.holds(game, mv))
    }

    /// The opponent's reply that an [`Allows`](Check::Allows) has in mind.
    pub fn reply(self, game: &Game, mv: Move) -> Option<Move> {
        match self {
            Check::Allows(check) => {
                let mut after = game.clone();
                after.play(mv).ok()?;
                check.find(&after)
            }
            Check::All(checks) => checks.iter().find_map(|check| check.reply(game, mv)),
            _ => None,
        }
    }
}

/// The figures that the explanation of a wrong sowing can quote.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    /// The seeds captured.
    pub seeds: u8,
    /// Where the last seed fell, and how many seeds that made.
    pub pit: String,
    pub count: u8,
}

impl Figures {
    pub fn explain(&self, key: &str) -> String {
        t!(key, seeds = self.seeds, pit = self.pit, count = self.count)
    }

    pub fn of(game: &Game, mv: Move) -> Figures {
        let Ok(Events::Pits(sown)) = game.events(mv) else { return Figures::default() };
        let pit = Spot::Pit(sown.landing()).name(game.rules().variant());
        Figures { seeds: sown.gain(), pit, count: sown.made }
    }
}
