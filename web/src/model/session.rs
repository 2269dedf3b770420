use std::borrow::Cow;

use siege_sow_rules::{Game, Outcome, Side};

use super::Time;
use super::clock::Clock;
use super::id::GameId;
use super::series::Series;

pub const MAX_LEVEL: u8 = 8;

/// Who makes a side's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    /// Someone at this screen.
    Person,
    /// The engine, at this level.
    Computer(u8),
    /// Someone who replies by link.
    Friend,
}

impl Seat {
    pub fn computer(level: &str) -> Option<Seat> {
        level.parse().ok().filter(|level| (1..=MAX_LEVEL).contains(level)).map(Seat::Computer)
    }

    pub fn level(self) -> Option<u8> {
        match self {
            Seat::Computer(level) => Some(level),
            _ => None,
        }
    }
}

/// A game with all that is saved about it. The cursor, on the main line, is the position shown.
#[derive(Clone, Debug)]
pub struct Session {
    pub id: GameId,
    pub game: Game,
    pub seats: [Seat; 2],
    /// Empty where the player gave none.
    pub names: [String; 2],
    pub title: String,
    pub series: Option<Series>,
    pub clock: Option<Clock>,
    /// It was made on the analysis board, and opens there.
    pub is_analysis: bool,
    /// When it last changed, or 0 if that is not known.
    pub updated: Time,
    /// The tags of an opened record that mean nothing to the page, kept for export.
    pub other_tags: Vec<(String, String)>,
}

impl Session {
    pub fn new(id: GameId, game: Game) -> Session {
        Session {
            id,
            game,
            seats: [Seat::Person; 2],
            names: Default::default(),
            title: String::new(),
            series: None,
            clock: None,
            is_analysis: false,
            updated: 0,
            other_tags: Vec::new(),
        }
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.seats[side.index()]
    }

    pub fn side_to_move(&self) -> Side {
        self.game.position().side_to_move()
    }

    pub fn seat_to_move(&self) -> Seat {
        self.seat(self.side_to_move())
    }

    /// The side of the only person at this screen.
    pub fn own_side(&self) -> Option<Side> {
        let is_person = |side| self.seat(side) == Seat::Person;
        Side::BOTH.into_iter().find(|&side| is_person(side) && !is_person(side.other()))
    }

    /// The side that sits nearest until the board is turned.
    pub fn home_side(&self) -> Side {
        self.own_side().unwrap_or(Side::First)
    }

    pub fn is_at_one_screen(&self) -> bool {
        self.seats == [Seat::Person; 2]
    }

    pub fn is_by_link(&self) -> bool {
        self.seats.contains(&Seat::Friend)
    }

    pub fn is_watched(&self) -> bool {
        !self.seats.contains(&Seat::Person)
    }

    /// Whether there is anything to keep. The computer's opening move alone is not.
    pub fn is_begun(&self) -> bool {
        let computer_opens = self.seat(self.game.start().side_to_move()).level().is_some();
        self.game.main_line().nth(usize::from(computer_opens)).is_some()
            || self.game.early_end().is_some()
    }

    /// Whether someone can go on with this game, or with its series.
    pub fn is_open(&self) -> bool {
        !self.is_watched()
            && !self.is_analysis
            && (self.outcome().is_none() || self.next_in_series().is_some())
    }

    /// The same with only its main line, which is all that a list shows.
    pub fn brief(&self) -> Session {
        let mut game = self.starting_again();
        let _ = self.game.main_line().try_for_each(|mv| game.play(mv));
        let _ = self.game.early_end().map(|end| game.end_early(end));
        Session { game, ..self.clone() }
    }

    /// Whether the position shown is the latest.
    pub fn is_live(&self) -> bool {
        self.game.continuations(self.game.cursor()).next().is_none()
    }

    /// The game with its cursor on the latest position.
    pub fn latest(&self) -> Cow<'_, Game> {
        let mut game = Cow::Borrowed(&self.game);
        if !self.is_live() {
            game.to_mut().seek_end();
        }
        game
    }

    /// How the game ended, whichever position is shown.
    pub fn outcome(&self) -> Option<Outcome> {
        self.latest().outcome()
    }

    /// The next game of the series, once this one is over.
    pub fn next_in_series(&self) -> Option<Session> {
        let mut series = self.series.clone().filter(|series| !series.is_last_game())?;
        series.earlier.push(self.outcome()?.scores()?);
        let next =
            self.again(self.id.in_series(series.number()), series.opening(self.game.rules()));
        Some(Session { series: Some(series), ..next })
    }

    /// The same contest from its start, with the players on each other's sides.
    pub fn rematch(&self, id: GameId) -> Session {
        let series = self.series.as_ref().map(|old| Series { earlier: Vec::new(), ..*old });
        let game = series
            .as_ref()
            .map_or_else(|| self.starting_again(), |series| series.opening(self.game.rules()));
        let mut rematch = Session { series, ..self.again(id, game) };
        rematch.seats.reverse();
        rematch.names.reverse();
        rematch
    }

    /// The game as the friend at the other end of a link holds it.
    pub fn for_friend(&self) -> Session {
        let mut theirs = self.clone();
        if self.is_by_link() {
            theirs.seats.reverse();
        }
        theirs
    }

    fn starting_again(&self) -> Game {
        let (rules, start) = (self.game.rules(), self.game.start().to_string());
        Game::from_position(rules, &start).unwrap_or_else(|_| Game::new(rules))
    }

    fn again(&self, id: GameId, game: Game) -> Session {
        Session {
            seats: self.seats,
            names: self.names.clone(),
            clock: self.clock.as_ref().map(|clock| Clock::new(clock.control)),
            ..Session::new(id, game)
        }
    }
}
