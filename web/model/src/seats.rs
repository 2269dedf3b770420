//! Who makes each side's moves, and what the play screen offers as a result.

pub use siege_sow_engine::{MAX_LEVEL, PERFECT_LEVEL, top_level};
use siege_sow_rules::{Ruleset, Side};

/// Who makes a side's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    /// Someone at this screen.
    Person,
    /// The engine, at this level.
    Computer(u8),
    /// Someone who replies by link.
    Friend,
    /// Someone whose moves come over relays.
    Online,
    /// An online seat that nobody has taken yet.
    Invited,
}

impl Seat {
    pub fn computer(level: &str, rules: Ruleset) -> Option<Seat> {
        level
            .parse()
            .ok()
            .filter(|level| (1..=top_level(rules)).contains(level))
            .map(Seat::Computer)
    }

    pub fn level(self) -> Option<u8> {
        if let Seat::Computer(level) = self { Some(level) } else { None }
    }

    pub fn is_online(self) -> bool {
        matches!(self, Seat::Online | Seat::Invited)
    }

    /// Whether this screen asks for the name of a side's player. A friend online gives their own,
    /// and whoever plays the computer is "You".
    pub fn is_named_here(seats: [Seat; 2], side: Side) -> bool {
        matches!(seats[side.index()], Seat::Person | Seat::Friend)
            && seats[side.other().index()].level().is_none()
    }

    /// Both seats, when a person on `side` plays against this one.
    pub fn against(self, side: Side) -> [Seat; 2] {
        Side::BOTH.map(|each| if each == side { Seat::Person } else { self })
    }

    /// How a record holds this seat: what follows the side in the tag's name, and the tag's value.
    pub(crate) fn tag(self) -> Option<(&'static str, String)> {
        let distant = DISTANT.iter().find(|&&(seat, _)| seat == self);
        let level = self.level().map(|level| ("Level", level.to_string()));
        level.or(distant.map(|&(_, how)| ("Plays", how.into())))
    }

    /// The readers of what [`Seat::tag`] writes.
    pub(crate) const TAGS: [(&str, SeatReader); 2] = [
        ("Level", Seat::computer),
        ("Plays", |text, _| DISTANT.iter().find(|&&(_, how)| how == text).map(|&(seat, _)| seat)),
    ];
}

const DISTANT: [(Seat, &str); 3] =
    [(Seat::Friend, "link"), (Seat::Online, "online"), (Seat::Invited, "invited")];

pub(crate) type SeatReader = fn(&str, Ruleset) -> Option<Seat>;

/// How far Undo goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Takeback {
    /// Back to the last turn of a person here, over the computer's replies.
    ToOwnTurn,
    /// Only one's own move, while it is the latest: a friend's move is theirs to take back.
    OwnLastMove,
}

/// What the play screen offers. Screens read this, and never work it out from the seats.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Features {
    pub takeback: Option<Takeback>,
    /// Hints, and with them the setting that withholds all help until the game is over.
    pub hints: bool,
    /// A move from an earlier position, which starts a copy of the game.
    pub branching: bool,
    pub resigning: bool,
    pub agreement: bool,
    pub clocks: bool,
    pub coach: bool,
    /// The layout for two people on opposite sides of one screen.
    pub facing: bool,
    /// Pause stops the computer, rather than the clocks.
    pub pausing_computers: bool,
    /// After each move, and at the end, there is a link to send.
    pub link_to_send: bool,
    /// Its room decides and saves the game. The screen sends it actions, and follows it.
    pub online: bool,
}

impl Features {
    pub fn of(seats: [Seat; 2]) -> Features {
        let local = Features {
            takeback: Some(Takeback::ToOwnTurn),
            hints: true,
            branching: true,
            resigning: true,
            ..Features::default()
        };
        let opponent = match seats {
            [Seat::Person, other] | [other, Seat::Person] => other,
            [other, _] if other.is_online() => other,
            _ => return Features { pausing_computers: true, ..Features::default() },
        };
        match opponent {
            Seat::Person => Features { agreement: true, clocks: true, facing: true, ..local },
            Seat::Computer(_) => Features { clocks: true, coach: true, ..local },
            Seat::Friend => Features {
                takeback: Some(Takeback::OwnLastMove),
                branching: false,
                link_to_send: true,
                ..local
            },
            Seat::Online | Seat::Invited => {
                Features { online: true, clocks: true, ..Features::default() }
            }
        }
    }
}
