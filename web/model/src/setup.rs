//! The choices made before a game.

use serde::{Deserialize, Serialize};
use siege_sow_rules::{Game, RuleOption, Ruleset, Side, Variant, ringo};

use crate::clock::{Clock, TimeControl};
use crate::link::Link;
use crate::route::{OnlineRoute, Route};
use crate::seats::{Features, MAX_LEVEL, PERFECT_LEVEL, Seat, top_level};
use crate::series::Series;
use crate::session::Session;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opponent {
    Computer,
    SameScreen,
    Online,
    ByLink,
    /// Two levels play each other.
    Watch,
}

impl Opponent {
    /// The places where a friend can be.
    pub const FRIENDS: [Opponent; 3] = [Opponent::SameScreen, Opponent::Online, Opponent::ByLink];

    pub fn is_friend(self) -> bool {
        Opponent::FRIENDS.contains(&self)
    }

    pub fn of(seats: [Seat; 2]) -> Opponent {
        match seats {
            [Seat::Person, other] | [other, Seat::Person] => match other {
                Seat::Person => Opponent::SameScreen,
                Seat::Computer(_) => Opponent::Computer,
                Seat::Friend => Opponent::ByLink,
                Seat::Online | Seat::Invited => Opponent::Online,
            },
            _ => Opponent::Watch,
        }
    }
}

/// It is kept in the settings as JSON, so the names here are a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Ruleset,
    pub opponent: Opponent,
    /// The person's side, against the computer or a distant friend.
    pub side: Side,
    /// The opponent's level, or the first side's when watching.
    pub level: u8,
    pub second_level: u8,
    pub games: usize,
    pub time: Option<TimeControl>,
    pub names: [String; 2],
}

pub fn balanced_ringo() -> Ruleset {
    Ruleset::new(Variant::Ringo).with(RuleOption::MustCapture, true)
}

/// The rules of a game for which the player has chosen none.
pub fn usual_rules(variant: Variant) -> Ruleset {
    Setup::against_computer(variant, 1).rules
}

/// Whether faultless play on this side beats the perfect player of these rules.
pub fn can_beat_perfect(rules: Ruleset, side: Side) -> bool {
    match rules.variant() {
        Variant::Sowing => side == Side::Second,
        Variant::Ringo | Variant::Oware => false,
    }
}

/// The rules without the options under which there is no perfect player.
pub fn solved_part(rules: Ruleset) -> Ruleset {
    let add = |solved: Ruleset, option| {
        solved.with(option, top_level(solved.with(option, true)) == PERFECT_LEVEL)
    };
    rules.options().fold(Ruleset::new(rules.variant()), add)
}

impl Setup {
    /// The default choices. In Ringo the person defends, which is easier, under the balanced rules.
    pub fn against_computer(variant: Variant, level: u8) -> Setup {
        let (rules, side) = match variant {
            Variant::Ringo => (balanced_ringo(), ringo::DEFENDER),
            Variant::Sowing | Variant::Oware => (Ruleset::new(variant), Side::First),
        };
        Setup {
            rules,
            opponent: Opponent::Computer,
            side,
            level,
            second_level: level,
            games: 1,
            time: None,
            names: Default::default(),
        }
        .at_level(level)
    }

    /// Against this level. Against the perfect player the person takes the side that can win, if
    /// there is one. In Ringo they attack, and the options that leave it unsolved are dropped.
    pub fn at_level(self, level: u8) -> Setup {
        if level == PERFECT_LEVEL && self.rules.variant() == Variant::Ringo {
            return Setup { level, side: ringo::ATTACKER, rules: solved_part(self.rules), ..self };
        }
        let other = self.side.other();
        let swaps = level == PERFECT_LEVEL && can_beat_perfect(self.rules, other);
        Setup { level, side: if swaps { other } else { self.side }, ..self }
    }

    /// Whether the person faces the perfect player from the wrong side to beat it.
    pub fn cannot_be_won(&self) -> bool {
        self.opponent == Opponent::Computer
            && self.level == PERFECT_LEVEL
            && can_beat_perfect(self.rules, self.side.other())
    }

    /// One game against `level`, with no clock, under these rules and on this side.
    pub fn quick_game(&self, level: u8) -> Setup {
        let level = level.min(self.top_level(self.side.other()));
        let plain = Setup::against_computer(self.rules.variant(), level);
        Setup { rules: self.rules, side: self.side, ..plain }.at_level(level).within_levels()
    }

    /// The choices behind an earlier [`Setup::session`]. What that leaves open stays as it is here.
    pub fn with_choices_of(self, session: Session) -> Setup {
        let mut levels = session.seats.into_iter().filter_map(Seat::level);
        Setup {
            rules: session.game.rules(),
            opponent: Opponent::of(session.seats),
            side: session.own_side().unwrap_or(self.side),
            level: levels.next().unwrap_or(self.level),
            second_level: levels.next().unwrap_or(self.second_level),
            games: session.series.map_or(1, |series| series.games),
            time: session.clock.map(|clock| clock.control),
            names: session.names,
        }
    }

    /// With the choices that an `#/invite` address makes.
    pub fn inviting(self, wanted: &Session, side: Side) -> Setup {
        Setup {
            rules: wanted.game.rules(),
            opponent: Opponent::Online,
            side,
            games: wanted.series.as_ref().map_or(1, |series| series.games),
            time: wanted.clock.as_ref().map(|clock| clock.control),
            ..self
        }
    }

    /// The highest level on offer for a side. As Ringo's attacker, Perfect would only wait at home.
    pub fn top_level(&self, side: Side) -> u8 {
        let attacks = self.rules.variant() == Variant::Ringo && side == ringo::ATTACKER;
        if attacks { MAX_LEVEL } else { top_level(self.rules) }
    }

    /// With its levels lowered to those that play its rules and sides.
    pub fn within_levels(self) -> Setup {
        let side = if self.opponent == Opponent::Watch { Side::First } else { self.side.other() };
        let level = self.level.clamp(1, self.top_level(side));
        let second_level = self.second_level.clamp(1, self.top_level(Side::Second));
        Setup { level, second_level, ..self }
    }

    pub fn seats(&self) -> [Seat; 2] {
        match self.opponent {
            Opponent::Computer => Seat::Computer(self.level).against(self.side),
            Opponent::SameScreen => [Seat::Person; 2],
            Opponent::Online => Seat::Online.against(self.side),
            Opponent::ByLink => Seat::Friend.against(self.side),
            Opponent::Watch => [self.level, self.second_level].map(Seat::Computer),
        }
    }

    /// The route that starts this game.
    pub fn route(&self) -> Route {
        let link = Link::like(self.session(Game::new(self.rules)));
        match self.opponent {
            Opponent::Online => Route::Online(OnlineRoute::New(link.into())),
            _ => Route::play(link),
        }
    }

    /// These players and clocks, with the rules and the starting position of `game`.
    pub fn session(&self, game: Game) -> Session {
        let seats = self.seats();
        let name = |side| Seat::is_named_here(seats, side).then(|| self.names[side.index()].trim());
        Session {
            seats,
            names: Side::BOTH.map(|side| name(side).unwrap_or_default().to_owned()),
            series: (self.games > 1).then_some(Series { games: self.games, earlier: Vec::new() }),
            clock: self.time.filter(|_| Features::of(seats).clocks).map(Clock::new),
            ..Session::unnamed(game)
        }
    }
}
