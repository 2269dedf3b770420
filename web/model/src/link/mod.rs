//! A game as the query of an address, and reading it.

mod query;
mod shared;
mod write;

pub use query::Via;
use query::{LAST, VIA};
pub(crate) use query::{Query, field};
pub use shared::{LONGEST_SHARED, fits_a_chat};
use siege_sow_rules::{EarlyEnd, Game, MoveError, PositionError, Ruleset, RulesetError, Side};

use crate::clock::{Clock, TimeControl};
use crate::corrections::Corrections;
use crate::id::GameId;
use crate::seats::Seat;
use crate::series::Series;
use crate::session::Session;
use crate::{items, parse_pair};

/// The longest query that is read, in bytes.
pub const MAX_LENGTH: usize = 100_000;

pub(crate) const SIDES: [&str; 2] = ["first", "second"];
const NAMES: [&str; 2] = ["name1", "name2"];
const ENDS: [(&str, EarlyEnd); 5] = [
    ("agreed", EarlyEnd::Agreement),
    ("first-resigned", EarlyEnd::Resignation(Side::First)),
    ("second-resigned", EarlyEnd::Resignation(Side::Second)),
    ("first-flagged", EarlyEnd::Timeout(Side::First)),
    ("second-flagged", EarlyEnd::Timeout(Side::Second)),
];

#[derive(Clone, Debug)]
pub struct Link {
    pub session: Session,
    /// Without an id, a link starts a new game each time that it is opened.
    pub has_id: bool,
    /// The side that sits nearest, where that is not the usual one.
    pub view: Option<Side>,
    /// The game with the variations and comments of a shared analysis.
    pub annotated: Option<Game>,
    /// How many of the moves to show, where that is not all of them.
    pub ply: Option<usize>,
    pub via: Option<Via>,
}

/// The part of a link that is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    TooLong,
    /// The page wrote it, and its end is missing.
    CutShort,
    NoRules,
    Rules(RulesetError),
    Position(PositionError),
    Move {
        number: usize,
        text: String,
        error: MoveError,
    },
    Field {
        name: &'static str,
        value: String,
    },
}

#[derive(Debug)]
pub struct Damaged<Salvage = Link> {
    pub fault: Fault,
    /// All of the link that could be read.
    pub salvage: Option<Box<Salvage>>,
}

impl Damaged {
    pub(crate) fn map<T>(self, convert: impl FnOnce(Link) -> T) -> Damaged<T> {
        Damaged { fault: self.fault, salvage: self.salvage.map(|link| Box::new(convert(*link))) }
    }
}

/// A query's fields, and the first fault met while reading them.
struct Fields {
    pairs: Vec<(String, String)>,
    fault: Option<Fault>,
}

impl Fields {
    fn of(query: &str) -> Fields {
        let pairs = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        let mut fields = Fields { pairs, fault: None };
        let has = |name| fields.pairs.iter().any(|(key, _)| key == name);
        if has(VIA) && !has(LAST) {
            fields.fault = Some(Fault::CutShort);
            // What was cut may still read as something else: `d3xa3-n3` as the move `d3xa3`.
            if let Some((name, list)) = fields.pairs.pop().filter(|(name, _)| name == "moves") {
                let whole = list.rsplit_once(',').map_or("", |(whole, _)| whole);
                fields.pairs.push((name, whole.to_owned()));
            }
        }
        fields
    }

    fn text(&self, name: &str) -> Option<&str> {
        let (_, value) = self.pairs.iter().find(|(key, _)| key == name)?;
        Some(value.as_str()).filter(|value| !value.is_empty())
    }

    fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    fn read<T>(&mut self, name: &'static str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = self.text(name)?.to_owned();
        let parsed = parse(&value);
        if parsed.is_none() {
            self.fail(Fault::Field { name, value });
        }
        parsed
    }

    fn game(&mut self, rules: Ruleset) -> Game {
        let mut game = Game::new(rules);
        let replayed = self.replay(&mut game);
        match replayed {
            Ok(()) => drop(self.read("end", |text| {
                let &(_, end) = ENDS.iter().find(|(name, _)| *name == text)?;
                game.end_early(end).ok()
            })),
            Err(fault) => self.fail(fault),
        }
        game
    }

    fn replay(&self, game: &mut Game) -> Result<(), Fault> {
        if let Some(position) = self.text("position") {
            *game = Game::from_position(game.rules(), position).map_err(Fault::Position)?;
        }
        (1..).zip(items(self.text("moves").unwrap_or_default())).try_for_each(|(number, text)| {
            game.play_text(text).map_err(|error| Fault::Move { number, text: text.into(), error })
        })
    }

    fn seats(&mut self, rules: Ruleset) -> [Seat; 2] {
        let level = |text: &str| Seat::computer(text, rules);
        let computer = self.read("level", level).unwrap_or(Seat::Computer(1));
        let mut seats = [Seat::Person; 2];
        if self.text("computer") == Some("both") {
            seats = [computer, self.read("level2", level).unwrap_or(computer)];
        } else if let Some(side) = self.read("computer", parse_side) {
            seats[side.index()] = computer;
        } else if let Some(side) = self.read("friend", parse_side) {
            seats[side.index()] = Seat::Friend;
        } else if let Some(side) = self.read("online", parse_side) {
            seats[side.index()] = Seat::Online;
        }
        seats
    }
}

pub(crate) fn parse_side(text: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| SIDES[side.index()] == text)
}

impl Link {
    /// Reads what follows the `?`. A link without an id gets `new_id`.
    pub fn parse(query: &str, new_id: GameId) -> Result<Link, Damaged> {
        let hopeless = |fault| Damaged { fault, salvage: None };
        if query.len() > MAX_LENGTH {
            return Err(hopeless(Fault::TooLong));
        }
        let mut fields = Fields::of(query);
        let no_rules = || hopeless(fields.fault.clone().unwrap_or(Fault::NoRules));
        let rules = fields.text("rules").ok_or_else(no_rules)?;
        let rules = match rules.parse::<Ruleset>() {
            Ok(rules) => rules,
            Err(error @ RulesetError::UnknownGame(_)) => return Err(hopeless(Fault::Rules(error))),
            Err(error @ RulesetError::UnknownOption(variant, _)) => {
                fields.fail(Fault::Rules(error));
                Ruleset::new(variant)
            }
        };

        let game = fields.game(rules);
        let id = fields.read("id", GameId::parse);
        let has_id = id.is_some();
        let mut session = Session::new(id.unwrap_or(new_id), game);
        session.seats = fields.seats(rules);
        session.names = NAMES.map(|name| fields.text(name).unwrap_or_default().to_owned());
        session.previous_link = fields.text("previous").unwrap_or_default().into();
        session.is_strict = fields.read("strict", |text| (text == "yes").then_some(())).is_some();
        session.is_helped = fields.text("helped") == Some("yes");
        session.corrections = fields.read("rev", Corrections::parse).unwrap_or_default();
        if let Some(games) =
            fields.read("series", |games| Series::parse(rules.variant(), games, ""))
        {
            let count = games.games.to_string();
            let scored = fields.read("scores", |text| Series::parse(rules.variant(), &count, text));
            session.series = scored.or(Some(games));
        }
        if let Some(control) = fields.read("clock", |text| TimeControl::parse(text, ',')) {
            let mut clock = Clock::new(control);
            clock.left = fields.read("left", |text| parse_pair(text, ',')).unwrap_or(clock.left);
            session.clock = Some(clock).filter(|_| session.features().clocks);
        }

        let annotated = fields.read(shared::RECORD, |text| shared::annotated(text, &session.game));
        let link = Link {
            session,
            has_id,
            view: fields.read("view", parse_side),
            annotated,
            ply: fields.text("ply").and_then(|ply| ply.parse().ok()),
            via: fields.text(VIA).and_then(Via::parse),
        };
        match fields.fault {
            Some(fault) => Err(Damaged { fault, salvage: Some(Box::new(link)) }),
            None => Ok(link),
        }
    }
}
