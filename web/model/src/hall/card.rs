//! All that one member tells a hall, with its writer and its reader.

use std::collections::BTreeMap;
use std::fmt;

use siege_sow_rules::{Game, Outcome, Ruleset, Side};

use super::{MAX_MEMBER_NAME, Place, SECOND, escaped, is_hex, tidy};
use crate::clock::{Clock, TimeControl};
use crate::id::GameId;
use crate::link::{Fault, field};
use crate::online::{Invitation, Key};
use crate::seats::Seat;
use crate::session::Session;
use crate::{Time, comma_list, items, parse_pair};

/// Rises only with a change that an earlier release would misread. Unknown parts are ignored.
const VERSION: &str = "1";
const SIDES: [&str; 2] = ["first", "second"];
/// The most rooms in each of a card's lists.
pub const MAX_ROOMS: usize = 8;

/// The first 64 bits of a member's public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MemberId(pub u64);

impl MemberId {
    /// Reads an id, or the start of a key.
    pub fn parse(text: &str) -> Option<MemberId> {
        let digits = text.get(..16).filter(|digits| is_hex(digits, 16))?;
        u64::from_str_radix(digits, 16).ok().map(MemberId)
    }
}

impl fmt::Display for MemberId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// The rules and the pace of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub rules: Ruleset,
    pub time: Option<TimeControl>,
}

impl Terms {
    pub(super) fn text(self) -> String {
        let clock = self.time.map(|time| format!("&clock={},{}", time.initial, time.increment));
        format!("rules={}{}", self.rules, clock.unwrap_or_default())
    }

    /// `None` if the query names no terms.
    pub(super) fn parse(query: &str) -> Result<Option<Terms>, Fault> {
        let time = field(query, "clock").map(|value| {
            TimeControl::parse(&value, ',').ok_or(Fault::Field { name: "clock", value })
        });
        match (field(query, "rules"), time.transpose()?) {
            (Some(rules), time) => {
                Ok(Some(Terms { rules: rules.parse().map_err(Fault::Rules)?, time }))
            }
            (None, Some(_)) => Err(Fault::NoRules),
            (None, None) => Ok(None),
        }
    }

    /// The game at its start, for the player on `side`.
    pub fn session(self, side: Side) -> Session {
        let (seats, clock) = (Seat::Online.against(side), self.time.map(Clock::new));
        Session { seats, clock, ..Session::unnamed(Game::new(self.rules)) }
    }
}

/// An ordinary room. Unlike an invitation, this has no place for free text or for relays.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRoom {
    pub terms: Terms,
    pub host_side: Side,
    pub host: Key,
    pub secret: String,
}

impl GameRoom {
    pub fn id(&self) -> String {
        GameId::from_content(&self.host).to_string()
    }

    pub fn invitation(&self, place: &Place, host_name: String) -> Invitation {
        let mut wanted = self.terms.session(self.host_side);
        wanted.names[self.host_side.index()] = host_name;
        let ordinary = Invitation::new(&wanted, self.host.clone(), self.secret.clone(), &[]);
        Invitation { hall: place.origin().to_string(), ..ordinary }
    }

    fn text(&self) -> String {
        let side = SIDES[self.host_side.index()];
        format!("{}&side={side}&host={}&room={}", self.terms.text(), self.host, self.secret)
    }

    fn parse(query: &str) -> Option<GameRoom> {
        Some(GameRoom {
            terms: Terms::parse(query).ok()??,
            host_side: read_side(&field(query, "side")?)?,
            host: field(query, "host").filter(|key| is_hex(key, 64))?,
            secret: field(query, "room").filter(|secret| is_hex(secret, 32))?,
        })
    }
}

/// Whom a challenge is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Anyone,
    Member(MemberId),
    /// Whomever the pairing chooses.
    Pairing,
}

impl Audience {
    pub(super) fn text(self) -> String {
        match self {
            Audience::Anyone => "anyone".into(),
            Audience::Member(member) => member.to_string(),
            Audience::Pairing => "pairing".into(),
        }
    }

    pub(super) fn parse(text: &str) -> Option<Audience> {
        match text {
            "anyone" => Some(Audience::Anyone),
            "pairing" => Some(Audience::Pairing),
            member => MemberId::parse(member).map(Audience::Member),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub room: GameRoom,
    pub audience: Audience,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub winner: Option<Side>,
    /// Each side's, in the sowing games.
    pub seeds: Option<[u8; 2]>,
}

impl From<Outcome> for Score {
    fn from(outcome: Outcome) -> Score {
        Score { winner: outcome.winner(), seeds: outcome.scores() }
    }
}

/// A finished game, as one of its players states it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameResult {
    pub opponent: MemberId,
    pub side: Side,
    pub score: Score,
}

impl GameResult {
    fn text(&self, room: &str) -> String {
        let winner = self.score.winner.map_or("draw", |side| SIDES[side.index()]);
        let seeds = self.score.seeds.map(|[south, north]| format!(".{south}-{north}"));
        let side = SIDES[self.side.index()];
        format!("{room}.{}.{side}.{winner}{}", self.opponent, seeds.unwrap_or_default())
    }

    fn parse(text: &str) -> Option<(String, GameResult)> {
        let mut parts = text.split('.');
        let room = parts.next().filter(|room| is_hex(room, 16))?;
        let (opponent, side) = (MemberId::parse(parts.next()?)?, read_side(parts.next()?)?);
        let winner = match parts.next()? {
            "draw" => None,
            side => Some(read_side(side)?),
        };
        let seeds = match parts.next() {
            Some(seeds) => Some(parse_pair(seeds, '-')?),
            None => None,
        };
        Some((room.into(), GameResult { opponent, side, score: Score { winner, seeds } }))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub name: String,
    /// The member counts as present, and the challenge as open, until this time.
    pub until: Time,
    pub challenge: Option<Challenge>,
    /// The live game being played, and the opponent. It is not written beside a challenge.
    pub game: Option<(GameRoom, MemberId)>,
    /// The rooms in which the member has asked for the seat, and has no answer yet.
    pub claims: Vec<String>,
    /// The latest rooms that the member has declined or given up.
    pub dropped: Vec<String>,
    /// By room.
    pub results: BTreeMap<String, GameResult>,
}

impl Card {
    pub fn text(&self) -> String {
        let list = |name, items: String| (!items.is_empty()).then(|| format!("{name}={items}"));
        let challenge = self.challenge.as_ref();
        let challenge =
            challenge.map(|it| format!("for={}&{}", it.audience.text(), it.room.text()));
        let game = self.game.as_ref().map(|(room, with)| format!("against={with}&{}", room.text()));
        let results = self.results.iter().map(|(room, result)| result.text(room));
        let parts = [
            Some(format!("v={VERSION}")),
            list("name", escaped(&self.name)),
            (self.until > 0).then(|| format!("until={}", self.until / SECOND)),
            challenge.or(game),
            list("claims", comma_list(self.claims.iter())),
            list("dropped", comma_list(self.dropped.iter())),
            list("results", comma_list(results)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("&")
    }

    /// A challenge or a result that cannot be read is left out, and the rest of the card holds.
    pub fn parse(text: &str) -> Option<Card> {
        let part = |name| field(text, name).unwrap_or_default();
        (part("v") == VERSION).then_some(())?;
        let rooms = |name| {
            let list = part(name);
            items(&list).filter(|room| is_hex(room, 16)).take(MAX_ROOMS).map(String::from).collect()
        };
        let audience = Audience::parse(&part("for"));
        let room = GameRoom::parse(text);
        Some(Card {
            name: tidy(&part("name"), MAX_MEMBER_NAME),
            until: part("until").parse::<Time>().unwrap_or(0).saturating_mul(SECOND),
            challenge: audience
                .zip(room.clone())
                .map(|(audience, room)| Challenge { room, audience }),
            game: room.zip(MemberId::parse(&part("against"))),
            claims: rooms("claims"),
            dropped: rooms("dropped"),
            results: items(&part("results")).filter_map(GameResult::parse).collect(),
        })
    }

    /// Without what this hall has no use for. In the public hall, that is every word and result.
    pub fn fitted_to(mut self, place: &Place) -> Card {
        let fixed = place.fixed_terms();
        self.challenge.take_if(|challenge| {
            fixed.is_some_and(|terms| terms != challenge.room.terms)
                || place.is_public() && challenge.audience != Audience::Anyone
        });
        if place.is_public() {
            let Card { until, challenge, claims, dropped, .. } = self;
            let until = if challenge.is_some() { until } else { 0 };
            return Card { until, challenge, claims, dropped, ..Card::default() };
        }
        self
    }

    pub fn has_dropped(&self, room: &GameRoom) -> bool {
        self.dropped.contains(&room.id())
    }

    pub fn games_against(&self, opponent: MemberId) -> usize {
        self.results.values().filter(|result| result.opponent == opponent).count()
    }
}

fn read_side(text: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| SIDES[side.index()] == text)
}
