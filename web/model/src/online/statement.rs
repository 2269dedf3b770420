//! All that one seat has to say: the game as it knows it, and its own name, time and offers.

use std::str::FromStr;

use siege_sow_rules::{Game, Side};

use super::format::{escaped, game_text};
use super::{Key, Role, is_hex};
use crate::clock::Clock;
use crate::corrections::Corrections;
use crate::id::GameId;
use crate::link::Link;
use crate::merge::progress;
use crate::seats::Seat;
use crate::session::Session;
use crate::{comma_list, items};

/// Rises only with a change that an earlier release would misread. Unknown parts are ignored.
const VERSION: u32 = 1;
/// In characters.
pub const MAX_NAME: usize = 60;
/// No offer has this number, so it can stand for a wish for another game.
pub const NEXT_GAME: u32 = 0;
/// The first release seats only a guest who states the opening game. A move made before that goes
/// into a part that it ignores.
const MOVES: &str = "&moves=";
const EARLY_MOVES: &str = "&early=";

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Takeback,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub kind: OfferKind,
    /// The serial of the statement that first made it.
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Phrase {
    Hello,
    Luck,
    Nice,
    Oops,
    Later,
    Thanks,
    GoodGame,
}

impl Phrase {
    pub const ALL: &[Phrase] = <Phrase as strum::VariantArray>::VARIANTS;
}

/// What a seat says of one game, beside its moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// Its time when its clock last stopped, in milliseconds. `None` until then.
    pub left: Option<u32>,
    /// Its time before each of its latest moves, for a takeback to restore.
    pub times_before_moves: Vec<u32>,
    /// Its player has not yet seen the board of this game with clocks.
    pub is_absent: bool,
    pub offer: Option<Offer>,
    /// The number of the friend's offer that it has declined, or [`NEXT_GAME`].
    pub declined: Option<u32>,
    /// It wants the next game of the series, or a rematch.
    pub again: bool,
    /// With the game's count of steps when it was said.
    pub phrase: Option<(Phrase, u32)>,
    /// Before the seats have met, the host has withdrawn the invitation, or the guest its claim.
    pub is_withdrawn: bool,
}

impl Notes {
    pub fn at_start(session: &Session) -> Notes {
        Notes { is_absent: session.clock.is_some(), ..Notes::default() }
    }
}

#[derive(Clone, Debug)]
pub struct Statement {
    /// Rises with each change.
    pub serial: u32,
    /// The guest whom the host has seated. A guest names itself.
    pub guest: Option<Key>,
    /// How many games this room has seen before this one.
    pub round: u32,
    /// The [`shared_part`] of the game, whichever seat speaks.
    pub session: Session,
    pub name: String,
    pub notes: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReadError {
    Newer,
    Damaged,
}

pub fn short_name(name: &str) -> String {
    name.trim().chars().filter(|letter| !letter.is_control()).take(MAX_NAME).collect()
}

/// The part of a game that both seats must agree on: no names or times, and seen by the host.
pub fn shared_part(session: &Session, host_side: Side) -> Session {
    Session {
        seats: Seat::Online.against(host_side),
        corrections: Corrections { takebacks: session.corrections.takebacks, ..Default::default() },
        series: session.series.clone(),
        clock: session.clock.as_ref().map(|clock| Clock::new(clock.control)),
        ..Session::new(session.id.clone(), session.game.main_line_only())
    }
}

impl Statement {
    pub fn opening(session: &Session, guest: Option<Key>, name: &str) -> Statement {
        let (name, notes) = (short_name(name), Notes::at_start(session));
        Statement { serial: 0, guest, round: 0, session: session.clone(), name, notes }
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    pub fn side(&self, role: Role) -> Side {
        let host_side = self.session.home_side();
        if role == Role::Host { host_side } else { host_side.other() }
    }

    pub fn steps(&self) -> u32 {
        progress(&self.session).steps
    }

    pub fn has_same_game(&self, other: &Statement) -> bool {
        let (ours, theirs) = (&self.session, &other.session);
        self.has_same_moves(other) && ours.game.early_end() == theirs.game.early_end()
    }

    /// As [`Statement::has_same_game`], though only one of the two may know of a resignation.
    pub fn has_same_moves(&self, other: &Statement) -> bool {
        let (ours, theirs) = (&self.session, &other.session);
        self.round == other.round
            && ours.corrections.takebacks == theirs.corrections.takebacks
            && progress(ours) == progress(theirs)
            && ours.game.main_line().eq(theirs.game.main_line())
    }

    /// Orders the statements of one seat.
    pub fn recency(&self) -> (u32, u32, bool, u32) {
        (self.round, self.steps(), self.game().early_end().is_some(), self.serial)
    }

    /// It has the form of a link's query, and a link's reader reads the game in it.
    pub fn text(&self) -> String {
        let Notes { left, is_absent, offer, declined, again, phrase, .. } = self.notes;
        let times = &self.notes.times_before_moves;
        let parts = [
            Some(format!("v={VERSION}&serial={}&round={}", self.serial, self.round)),
            self.guest.as_ref().map(|guest| format!("guest={guest}")),
            Some(format!("name={}", escaped(&self.name))),
            left.map(|left| format!("time={left}")),
            (!times.is_empty()).then(|| format!("times={}", comma_list(times.iter()))),
            is_absent.then(|| "absent=1".to_owned()),
            offer.map(|Offer { kind, number }| format!("offer={kind},{number}")),
            declined.map(|number| format!("declined={number}")),
            again.then(|| "again=1".to_owned()),
            phrase.map(|(phrase, steps)| format!("phrase={phrase},{steps}")),
            self.notes.is_withdrawn.then(|| "withdrawn=1".to_owned()),
            Some(game_text(&self.session)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("&")
    }

    /// The text of a seat that has not met the other.
    pub fn asking_text(&self) -> String {
        self.text().replacen(MOVES, EARLY_MOVES, 1)
    }

    /// What the first release reads in this statement's `text`.
    pub fn without_early_moves(&self, text: &str) -> Statement {
        let mut read = self.clone();
        if text.contains(EARLY_MOVES) {
            read.session.game = self.game().restarted();
        }
        read
    }

    pub fn parse(text: &str) -> Result<Statement, ReadError> {
        let parts: Vec<_> = form_urlencoded::parse(text.as_bytes()).collect();
        let text_of = |name| parts.iter().find(|(key, _)| key == name).map(|(_, value)| &**value);
        let number_of = |name| text_of(name).and_then(count);
        match number_of("v") {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(ReadError::Newer),
            _ => return Err(ReadError::Damaged),
        }
        let read = || {
            let Link { session, .. } =
                Link::parse(&text.replacen(EARLY_MOVES, MOVES, 1), GameId::from_random(0)).ok()?;
            let notes = Notes {
                left: number_of("time"),
                times_before_moves: items(text_of("times").unwrap_or_default())
                    .filter_map(count)
                    .collect(),
                is_absent: text_of("absent").is_some(),
                offer: text_of("offer")
                    .and_then(named_count)
                    .map(|(kind, number)| Offer { kind, number }),
                declined: number_of("declined"),
                again: text_of("again").is_some(),
                phrase: text_of("phrase").and_then(named_count),
                is_withdrawn: text_of("withdrawn").is_some(),
            };
            Some(Statement {
                serial: number_of("serial")?,
                guest: text_of("guest").filter(|key| is_hex(key, 64)).map(Key::from),
                round: number_of("round")?,
                session: shared_part(&session, session.own_side()?),
                name: short_name(text_of("name").unwrap_or_default()),
                notes,
            })
        };
        read().ok_or(ReadError::Damaged)
    }
}

/// A count comes from outside. The limit keeps later additions to it from overflowing.
fn count(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&count| count < 1 << 30)
}

fn named_count<T: FromStr>(text: &str) -> Option<(T, u32)> {
    let (name, number) = text.split_once(',')?;
    Some((name.parse().ok()?, count(number)?))
}
