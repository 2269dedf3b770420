use std::borrow::Cow;

use siege_sow_rules::{Game, Outcome, Side, pits};

use crate::Time;
use crate::changes::{Changes, Part};
use crate::clock::Clock;
use crate::corrections::Corrections;
use crate::id::GameId;
use crate::ladder::{self, Tick};
use crate::link::Link;
use crate::seats::{Features, Seat};
use crate::series::Series;

/// A game with all that is saved about it. The cursor, on the main line, is the position shown.
#[derive(Clone, Debug)]
pub struct Session {
    pub id: GameId,
    pub game: Game,
    pub seats: [Seat; 2],
    /// Empty where the player gave none.
    pub names: [String; 2],
    pub title: String,
    /// The game that this one branched from, if it is a copy.
    pub copy_of: Option<GameId>,
    pub corrections: Corrections,
    pub changes: Changes,
    /// So many moves of the main line came from a file. Undo does not remove those.
    pub imported_plies: usize,
    /// In a game by link, the query of the game before it, for a friend who has not seen that end.
    pub previous_link: String,
    pub series: Option<Series>,
    pub clock: Option<Clock>,
    /// Against the computer, the player had a hint, a takeback or the analysis board.
    pub is_helped: bool,
    /// Its link withheld hints, takebacks and analysis until the end.
    pub is_strict: bool,
    /// It was made on the analysis board, and opens there.
    pub is_analysis: bool,
    /// When it was last played or annotated, or 0 if that is not known.
    pub updated: Time,
    /// `updated` is only when it was imported: its record did not say.
    pub is_undated: bool,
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
            copy_of: None,
            corrections: Corrections::default(),
            changes: Changes::default(),
            imported_plies: 0,
            previous_link: String::new(),
            series: None,
            clock: None,
            is_helped: false,
            is_strict: false,
            is_analysis: false,
            updated: 0,
            is_undated: false,
            other_tags: Vec::new(),
        }
    }

    /// A game that is only shown or described, and never saved.
    pub fn unnamed(game: Game) -> Session {
        Session::new(GameId::from_random(0), game)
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

    /// The level that the person at this screen is playing against.
    pub fn opposing_level(&self) -> Option<u8> {
        self.seat(self.own_side()?.other()).level()
    }

    /// Whether the game began at the usual start, whoever moved first.
    pub fn has_usual_start(&self) -> bool {
        self.game.unusual_start().is_none()
            || self.game.start() == pits::Position::opening(Side::Second).into()
    }

    /// The side that sits nearest until the board is turned.
    pub fn home_side(&self) -> Side {
        self.own_side().unwrap_or(Side::First)
    }

    pub fn features(&self) -> Features {
        Features::of(self.seats)
    }

    /// Whether the game is worth saving. With only the computer's opening move, it is not.
    pub fn is_begun(&self) -> bool {
        let computer_opens = self.seat(self.game.start().side_to_move()).level().is_some();
        self.game.main_line().nth(usize::from(computer_opens)).is_some()
            || self.game.early_end().is_some()
            || self.is_analysis
            || self.features().online
    }

    /// Whether someone can go on with this game, or with its series.
    pub fn is_open(&self) -> bool {
        self.seats.contains(&Seat::Person)
            && !self.is_analysis
            && (self.outcome().is_none() || self.next_in_series().is_some())
    }

    /// This session without comments and variations, which a list does not need.
    pub fn brief(&self) -> Session {
        Session { game: self.game.main_line_only(), ..self.clone() }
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
        let next = self
            .again(self.shared_id().in_series(series.number()), series.opening(self.game.rules()));
        // A series is one contest, so a game that could earn no tick spoils it for the rest.
        let is_helped = ladder::tick(self).is_some_and(|tick| tick != Tick::Earned);
        Some(Session { series: Some(series), is_helped, ..next })
    }

    /// The same contest from its start. People change sides, but not against the computer, where
    /// the player has chosen theirs. Both friends in a game by link may ask for it, so there its id
    /// follows from this game's instead of `new_id`.
    pub fn rematch(&self, new_id: GameId) -> Session {
        let id =
            if self.features().link_to_send { self.shared_id().derived("rematch") } else { new_id };
        let series = self.series.as_ref().map(|old| Series { earlier: Vec::new(), ..*old });
        let game = match &series {
            Some(series) => series.opening(self.game.rules()),
            None => self.game.restarted(),
        };
        let mut rematch = Session { series, ..self.again(id, game) };
        if self.opposing_level().is_none() {
            rematch.seats.reverse();
            rematch.names.reverse();
        }
        rematch
    }

    /// The game as the friend at the other end of a link holds it.
    pub fn for_friend(&self) -> Session {
        let mut theirs = self.clone();
        if self.features().link_to_send {
            theirs.seats.reverse();
            theirs.id = self.shared_id().clone();
        }
        theirs
    }

    /// The id under which both friends know a game by link. A copy's own id stays on its device.
    fn shared_id(&self) -> &GameId {
        self.copy_of.as_ref().filter(|_| self.features().link_to_send).unwrap_or(&self.id)
    }

    /// Turns an online game into one by link, which has no clocks.
    pub fn go_on_by_link(&mut self) {
        self.seats = self.seats.map(|seat| if seat.is_online() { Seat::Friend } else { seat });
        self.clock = None;
    }

    /// Makes this a copy under another id.
    pub fn become_copy(&mut self, id: GameId) {
        let original = std::mem::replace(&mut self.id, id);
        self.copy_of.get_or_insert(original);
    }

    /// Makes this a new game that begins as a copy of the old one, and has no past of its own.
    pub fn branch_off(&mut self, id: GameId) {
        self.become_copy(id);
        (self.changes, self.imported_plies) = (Changes::default(), 0);
    }

    pub fn rename(&mut self, side: Side, name: &str) {
        self.names[side.index()] = name.trim().into();
        self.corrections.names[side.index()] += 1;
    }

    pub fn retitle(&mut self, title: &str, now: Time) {
        self.title = title.trim().into();
        self.corrections.title += 1;
        self.changes.note(Part::TITLE, self.time_of_change(now));
    }

    /// When it was last played or annotated, or 0 if nothing says.
    pub fn played_at(&self) -> Time {
        if self.is_undated { 0 } else { self.updated }
    }

    /// The time never goes back, since merging takes the copy with the later time as the later one.
    pub fn note_played(&mut self, now: Time) {
        (self.updated, self.is_undated) = (now.max(self.played_at()), false);
    }

    /// [`Session::previous_link`], until both friends have moved and so must have seen it.
    pub fn unseen_previous_link(&self) -> &str {
        if self.game.main_line().nth(1).is_none() { &self.previous_link } else { "" }
    }

    /// The value of one of an opened record's own tags, unless the record marks it as unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.other_tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|value| !value.is_empty() && !value.starts_with('?'))
    }

    fn again(&self, id: GameId, game: Game) -> Session {
        let previous_link = self.features().link_to_send.then(|| {
            let previous = Session { previous_link: String::new(), ..self.for_friend() };
            Link::to(&previous).query().to_string()
        });
        Session {
            previous_link: previous_link.unwrap_or_default(),
            seats: self.seats,
            names: self.names.clone(),
            is_strict: self.is_strict,
            clock: self.clock.as_ref().map(|clock| Clock::new(clock.control)),
            ..Session::new(id, game)
        }
    }
}
