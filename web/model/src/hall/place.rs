//! Which hall: the public one, or a club's, which its link describes.

use std::fmt;
use std::rc::Rc;

use super::{Terms, escaped, is_hex, tidy};
use crate::id::GameId;
use crate::link::{Fault, field};

/// In characters.
pub const MAX_HALL_NAME: usize = 60;
/// No room's or club's secret has this form.
const PUBLIC_SECRET: &str = "the public hall";
const PUBLIC_ID: &str = "public";

/// A club's or a class's hall.
#[derive(Clone, Debug, PartialEq)]
pub struct Club {
    pub name: String,
    /// What every game is played by, unless each challenger chooses.
    pub terms: Option<Terms>,
    /// No takebacks. Every online game already withholds hints and analysis until its end.
    pub is_strict: bool,
    /// 32 hexadecimal digits.
    pub secret: String,
}

impl Club {
    /// The secret comes last, so a link that is cut short cannot open the hall under other rules.
    pub fn query(&self) -> String {
        let terms = self.terms.map(|terms| format!("&{}", terms.text())).unwrap_or_default();
        let strict = if self.is_strict { "&strict=yes" } else { "" };
        format!("name={}{terms}{strict}&secret={}", escaped(&self.name), self.secret)
    }

    pub fn parse(query: &str) -> Result<Club, Fault> {
        let secret = field(query, "secret").filter(|secret| secret.len() >= 32);
        let secret = secret.ok_or(Fault::CutShort)?;
        if !is_hex(&secret, 32) {
            return Err(Fault::Field { name: "secret", value: secret });
        }
        let terms = Terms::parse(query)?;
        let name = tidy(&field(query, "name").unwrap_or_default(), MAX_HALL_NAME);
        let is_strict = field(query, "strict").is_some_and(|value| value == "yes");
        Ok(Club { name, terms, is_strict, secret })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Public,
    Club(Rc<Club>),
}

impl Place {
    pub fn club(&self) -> Option<&Rc<Club>> {
        match self {
            Place::Public => None,
            Place::Club(club) => Some(club),
        }
    }

    pub fn is_public(&self) -> bool {
        *self == Place::Public
    }

    /// What the hall's tag and cipher are derived from.
    pub fn secret(&self) -> &str {
        self.club().map_or(PUBLIC_SECRET, |club| &club.secret)
    }

    /// Names the hall in storage and in its games' invitations. It has half the bits of the secret.
    pub fn id(&self) -> String {
        self.club().map_or(PUBLIC_ID.into(), |club| GameId::from_content(&club.secret).to_string())
    }

    pub fn origin(&self) -> Origin {
        Origin { hall: self.id(), is_strict: self.club().is_some_and(|club| club.is_strict) }
    }

    pub fn fixed_terms(&self) -> Option<Terms> {
        self.club()?.terms
    }

    /// Whether both players of such a game are there together, so that each can have only one.
    pub fn is_live(&self, terms: Terms) -> bool {
        terms.time.is_some() || !self.is_public()
    }

    /// The most bytes in a card. Only a club's cards hold results.
    pub fn max_card(&self) -> usize {
        if self.is_public() { 1_000 } else { 30_000 }
    }
}

/// What an invitation says of the hall that its game was arranged in.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// Its [`Place::id`].
    pub hall: String,
    pub is_strict: bool,
}

impl Origin {
    pub fn parse(text: &str) -> Option<Origin> {
        let (hall, flag) = text.split_once(',').unwrap_or((text, ""));
        (!hall.is_empty()).then(|| Origin { hall: hall.into(), is_strict: flag == "strict" })
    }

    pub fn is_public(&self) -> bool {
        self.hall == PUBLIC_ID
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.hall, if self.is_strict { ",strict" } else { "" })
    }
}
