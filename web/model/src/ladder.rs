//! The levels that a player has beaten at one game, and who comes next.

use siege_sow_rules::{EarlyEnd, Game, Side, Variant};

use crate::id::GameId;
use crate::seats::{PERFECT_LEVEL, top_level};
use crate::session::Session;
use crate::setup::Setup;
use crate::{comma_list, items};

/// A bit for each level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ladder(u16);

impl Ladder {
    /// Reads levels joined by commas, and skips whatever else is in the list.
    pub fn parse(list: &str) -> Ladder {
        let levels = items(list).filter_map(|level| level.parse::<u32>().ok());
        let known = levels.filter(|level| (1..=PERFECT_LEVEL.into()).contains(level));
        known.fold(Ladder::default(), |ladder, level| ladder.with(level as u8))
    }

    pub fn text(self) -> String {
        comma_list((1..=PERFECT_LEVEL).filter(|&level| self.has(level)))
    }

    pub fn has(self, level: u8) -> bool {
        self.0 >> level & 1 == 1
    }

    pub fn with(self, level: u8) -> Ladder {
        Ladder(self.0 | 1 << level)
    }

    /// The first unbeaten level from `chosen` upward, or `chosen` itself if there is none.
    pub fn next(self, chosen: u8, top: u8) -> u8 {
        (chosen..=top).find(|&level| !self.has(level)).unwrap_or(chosen)
    }
}

/// Short of time, the computer plays at a level that needs less: milliseconds left, and that level.
const HURRIED_LEVELS: [(u32, u8); 2] = [(10_000, 6), (30_000, 7)];

/// The level at which an opponent plays with so many milliseconds left. The perfect player is
/// quick, and has to be what its name says.
pub fn playing_level(level: u8, time_left: Option<u32>) -> u8 {
    let is_short = |&(time, _): &(u32, u8)| time_left.is_some_and(|left| left < time);
    let hurried = HURRIED_LEVELS.into_iter().find(is_short).filter(|_| level != PERFECT_LEVEL);
    hurried.map_or(level, |(_, top)| level.min(top))
}

/// Whether a win over a level counts for the ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tick {
    Earned,
    /// The player had a hint, a takeback or the analysis board.
    Helped,
    /// The computer ran out of time, or was so short of it that it played below its level.
    Hurried,
}

/// What a win would earn, as the game has gone so far. `None` if it is not a game of the ladder.
pub fn tick(session: &Session) -> Option<Tick> {
    let level = session.opposing_level().filter(|_| session.has_usual_start())?;
    let (computer, game) = (session.own_side()?.other(), session.latest());
    let turns = session.clock.iter().flat_map(|clock| &clock.turns).take(game.ply());
    let was_hurried = turns.zip(game.positions()).any(|(left, position)| {
        position.side_to_move() == computer
            && playing_level(level, Some(left[computer.index()])) != level
    });
    // A copy began with a takeback.
    Some(if session.is_helped || session.copy_of.is_some() {
        Tick::Helped
    } else if was_hurried || game.early_end() == Some(EarlyEnd::Timeout(computer)) {
        Tick::Hurried
    } else {
        Tick::Earned
    })
}

/// Whether the player has drawn with Ringo's perfect player, which is the best that can be done.
pub fn has_held_perfect(session: &Session) -> bool {
    session.opposing_level() == Some(PERFECT_LEVEL)
        && session.game.rules().variant() == Variant::Ringo
        && session.outcome().is_some_and(|outcome| outcome.winner().is_none())
}

/// The level that the player has beaten in the whole contest, or [held](has_held_perfect), and what
/// that earns.
pub fn level_beaten(session: &Session) -> Option<(u8, Tick)> {
    let is_won = session.winner() == session.own_side() && session.next_in_series().is_none();
    session.opposing_level().zip(tick(session)).filter(|_| is_won || has_held_perfect(session))
}

impl Session {
    /// Who has won, whichever position is shown. In the last game of a series that is the winner of
    /// the series, who may have lost this game. `None` while it goes on, and in a draw.
    pub fn winner(&self) -> Option<Side> {
        let outcome = self.outcome()?;
        match self.series.as_ref().filter(|series| series.is_last_game()) {
            Some(series) => series.leader(outcome.scores()),
            None => outcome.winner(),
        }
    }
}

/// The same contest against the level above, if there is one, on the terms that it plays by.
pub fn against_next_level(session: &Session, id: GameId) -> Option<Session> {
    let (level, rules) = (session.opposing_level()? + 1, session.game.rules());
    let same =
        Setup { rules, side: session.own_side()?, ..Setup::against_computer(rules.variant(), 1) };
    let (next, again) = (same.at_level(level), session.rematch(id));
    (level <= top_level(next.rules)).then(|| Session {
        seats: next.seats(),
        names: Default::default(),
        game: if next.rules == rules { again.game } else { Game::new(next.rules) },
        ..again
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Link;
    use crate::seats::Seat;

    fn session(query: &str) -> Session {
        Link::parse(query, GameId::from_random(1)).unwrap().session
    }

    #[test]
    fn the_next_opponent_is_the_first_unbeaten_one_from_the_chosen_level_up() {
        let ladder = Ladder::parse("4, 1,2,x,0,99,8");
        assert_eq!(ladder.text(), "1,2,4,8");
        assert_eq!([1, 3, 4, 8].map(|chosen| ladder.next(chosen, 8)), [3, 3, 5, 8]);
        assert_eq!(ladder.next(8, 9), 9);
    }

    #[test]
    fn only_the_players_own_win_on_the_board_from_the_start_beats_a_level() {
        let beaten = |rest| level_beaten(&session(&format!("rules=oware&level=3&{rest}")));
        assert_eq!(beaten("computer=second&end=second-resigned"), Some((3, Tick::Earned)));
        assert_eq!(beaten("computer=first&end=second-resigned"), None);
        assert_eq!(beaten("computer=second&end=second-flagged"), Some((3, Tick::Hurried)));
        assert_eq!(beaten("computer=both&end=agreed"), None);
        assert_eq!(
            beaten("computer=second&position=0-0-0-0-0-1-1-1-0-0-0-0-24-21-S&moves=F"),
            None
        );
    }

    #[test]
    fn a_series_counts_only_when_it_is_over_and_won() {
        let beaten = |rest| level_beaten(&session(&format!("rules=sowing&computer=second&{rest}")));
        assert_eq!(beaten("series=2&end=second-resigned"), None);
        assert_eq!(beaten("series=3&scores=0-48,0-48&end=second-resigned"), None);
        assert_eq!(beaten("series=3&scores=48-0,48-0&end=first-resigned"), Some((1, Tick::Earned)));
    }

    #[test]
    fn help_in_one_game_of_a_series_reaches_the_next_through_its_link() {
        for (is_helped, expected) in [(false, Tick::Earned), (true, Tick::Helped)] {
            let first = session("rules=sowing&computer=second&series=2&end=second-resigned");
            let next = Session { is_helped, ..first }.next_in_series().unwrap();
            assert_eq!(tick(&session(&Link::to(&next).query().to_string())), Some(expected));
        }
    }

    #[test]
    fn a_level_that_was_hurried_earns_no_tick_and_the_perfect_player_never_hurries() {
        let levels = [6, 7, 8, PERFECT_LEVEL];
        assert_eq!(levels.map(|level| playing_level(level, Some(29_000))), [6, 7, 7, 9]);
        assert_eq!(levels.map(|level| playing_level(level, Some(9_000))), [6, 6, 6, 9]);
        let ticks = levels.map(|level| {
            tick(&session(&format!("rules=sowing&computer=first&level={level}&clock=29,0&moves=3")))
        });
        assert_eq!(ticks.map(|tick| tick == Some(Tick::Earned)), [true, true, false, true]);
    }

    #[test]
    fn ringos_ladder_ends_with_perfect_defending_solved_rules_and_a_draw_earns_its_tick() {
        let titan = session("rules=ringo,sanctuary,must-capture&computer=first&level=8");
        let next = against_next_level(&titan, GameId::from_random(2)).unwrap();
        assert_eq!(next.seats, [Seat::Person, Seat::Computer(9)]);
        assert_eq!(next.game.rules().to_string(), "ringo,sanctuary");
        assert!(against_next_level(&next, GameId::from_random(3)).is_none());

        let moves = ["a6-n6,a1-n1,n6-a6,n1-a1"; 2].join(",");
        let drawn =
            |level| session(&format!("rules=ringo&computer=second&level={level}&moves={moves}"));
        assert_eq!(
            [8, 9].map(|level| level_beaten(&drawn(level))),
            [None, Some((9, Tick::Earned))]
        );
    }

    #[test]
    fn perfect_is_offered_in_ringo_only_as_the_defender_of_solved_rules() {
        let perfect = Setup::against_computer(Variant::Ringo, PERFECT_LEVEL);
        assert_eq!(perfect.route().to_string(), "#/play?rules=ringo&computer=second&level=9");
        let balanced = Setup { rules: crate::setup::balanced_ringo(), ..perfect.clone() };
        let defending = Setup { side: Side::Second, ..perfect.clone() };
        assert_eq!(defending.quick_game(9), defending.quick_game(8));
        assert_eq!(
            [perfect, balanced, defending].map(|setup| setup.within_levels().level),
            [9, 8, 8]
        );
    }

    #[test]
    fn the_sowing_ladder_ends_with_the_perfect_player_moving_first() {
        let next = |query| Some(against_next_level(&session(query), GameId::from_random(2))?.seats);
        let [person, four, perfect] = [Seat::Person, Seat::Computer(4), Seat::Computer(9)];
        assert_eq!(next("rules=ringo&computer=first&level=3"), Some([four, person]));
        assert_eq!(next("rules=sowing&computer=second&level=8"), Some([perfect, person]));
        assert_eq!(next("rules=sowing&computer=first&level=9"), None);
        assert_eq!(next("rules=oware&computer=second&level=8"), None);
    }
}
