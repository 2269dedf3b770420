use std::fmt;
use std::str::FromStr;

use crate::any::AnyRules;
use crate::{Move, NotationError, Oware, Ringo, RulesetError, Sowing, oware};

/// One of the three games. It displays as its name in the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// The siege on a circular board.
    Ringo,
    /// The sowing game.
    Sowing,
    /// Tournament Oware (Abapa).
    Oware,
}

impl Variant {
    /// Every game.
    pub const ALL: [Variant; 3] = [Variant::Ringo, Variant::Sowing, Variant::Oware];

    /// The name in the notation.
    pub fn name(self) -> &'static str {
        match self {
            Variant::Ringo => "ringo",
            Variant::Sowing => "sowing",
            Variant::Oware => "oware",
        }
    }

    /// The game's options, in the order in which they are written.
    pub fn options(self) -> &'static [RuleOption] {
        use RuleOption::*;
        match self {
            Variant::Ringo => &[Sanctuary, MustCapture, SafePair, ShortReach],
            Variant::Sowing => &[MustSplit, PlayOut],
            Variant::Oware => &[],
        }
    }

    /// The seeds in one store that end the game at once. Only Oware has such a number.
    pub fn seeds_to_win(self) -> Option<u8> {
        match self {
            Variant::Oware => Some(oware::SEEDS_TO_WIN),
            Variant::Ringo | Variant::Sowing => None,
        }
    }

    /// The game that has exactly this [`name`](Variant::name).
    pub fn named(name: &str) -> Option<Variant> {
        Variant::ALL.into_iter().find(|variant| variant.name() == name)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// An optional rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleOption {
    /// Ringo: there is no leap over the citadel.
    Sanctuary,
    /// Ringo: a defender who can capture must.
    MustCapture,
    /// Ringo: the second attacker in the citadel wins at once.
    SafePair,
    /// Ringo: a defender displaces only an adjacent attacker.
    ShortReach,
    /// Sowing: a pair moves only one seed at a time.
    MustSplit,
    /// Sowing: with the last two seeds one in each row, play goes on.
    PlayOut,
}

impl RuleOption {
    /// The name in the notation.
    pub fn name(self) -> &'static str {
        match self {
            RuleOption::Sanctuary => "sanctuary",
            RuleOption::MustCapture => "must-capture",
            RuleOption::SafePair => "safe-pair",
            RuleOption::ShortReach => "short-reach",
            RuleOption::MustSplit => "must-split",
            RuleOption::PlayOut => "play-out",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Options(u8);

impl Options {
    #[inline]
    pub(crate) fn has(self, option: RuleOption) -> bool {
        self.0 >> option as u8 & 1 != 0
    }

    fn set(&mut self, option: RuleOption, on: bool) {
        self.0 = self.0 & !(1 << option as u8) | u8::from(on) << option as u8;
    }
}

/// A game with its options, written like `ringo,sanctuary,must-capture`.
///
/// ```
/// use siege_sow_rules::{RuleOption, Ruleset, Variant};
///
/// let rules = Ruleset::new(Variant::Ringo).with(RuleOption::MustCapture, true);
/// assert_eq!(rules, "ringo,must-capture".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ruleset {
    /// Ringo.
    Ringo(Ringo),
    /// The sowing game.
    Sowing(Sowing),
    /// Oware.
    Oware(Oware),
}

impl Ruleset {
    /// The game with no options.
    pub fn new(variant: Variant) -> Ruleset {
        match variant {
            Variant::Ringo => Ruleset::Ringo(Ringo::default()),
            Variant::Sowing => Ruleset::Sowing(Sowing::default()),
            Variant::Oware => Ruleset::Oware(Oware),
        }
    }

    /// Which game this is.
    pub fn variant(self) -> Variant {
        match self {
            Ruleset::Ringo(_) => Variant::Ringo,
            Ruleset::Sowing(_) => Variant::Sowing,
            Ruleset::Oware(_) => Variant::Oware,
        }
    }

    /// Whether an option is on.
    pub fn has(self, option: RuleOption) -> bool {
        match self {
            Ruleset::Ringo(Ringo(options)) | Ruleset::Sowing(Sowing(options)) => {
                options.has(option)
            }
            Ruleset::Oware(_) => false,
        }
    }

    /// The options that are on, in the order in which they are written.
    pub fn options(self) -> impl Iterator<Item = RuleOption> {
        self.variant().options().iter().copied().filter(move |&option| self.has(option))
    }

    /// Turns an option on or off. An option of another game changes nothing.
    #[must_use]
    pub fn with(mut self, option: RuleOption, on: bool) -> Ruleset {
        let applies = self.variant().options().contains(&option);
        match &mut self {
            Ruleset::Ringo(Ringo(options)) | Ruleset::Sowing(Sowing(options)) => {
                options.set(option, on && applies);
            }
            Ruleset::Oware(_) => {}
        }
        self
    }

    /// Turns on the option of this name, if the game has one.
    pub(crate) fn with_named(self, name: &str) -> Option<Ruleset> {
        let option = self.variant().options().iter().find(|option| option.name() == name)?;
        Some(self.with(*option, true))
    }

    /// Reads a move in this game's notation, legal or not.
    pub fn parse_move(self, text: &str) -> Result<Move, NotationError> {
        self.erased().parse_move(text)
    }

    pub(crate) fn erased(&self) -> &dyn AnyRules {
        match self {
            Ruleset::Ringo(rules) => rules,
            Ruleset::Sowing(rules) => rules,
            Ruleset::Oware(rules) => rules,
        }
    }
}

impl FromStr for Ruleset {
    type Err = RulesetError;

    fn from_str(text: &str) -> Result<Ruleset, RulesetError> {
        let mut words = text.split(',').map(str::trim);
        let name = words.next().unwrap_or_default();
        let variant = Variant::ALL
            .into_iter()
            .find(|variant| variant.name() == name)
            .ok_or_else(|| RulesetError::UnknownGame(name.to_owned()))?;
        words.try_fold(Ruleset::new(variant), |rules, word| {
            rules.with_named(word).ok_or_else(|| RulesetError::UnknownOption(variant, word.into()))
        })
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.variant().fmt(f)?;
        self.options().try_for_each(|option| write!(f, ",{}", option.name()))
    }
}
