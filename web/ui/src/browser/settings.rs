//! Every setting, with its type. Each has a key of its own in storage, so that two tabs never undo
//! each other's choices. The names and the values are a stored format.

use std::marker::PhantomData;

use model::classroom::Classroom;
use model::id::GameId;
use model::ladder::Ladder;
use model::route::Route;
use model::seats::top_level;
use model::setup::{Opponent, Setup};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use siege_sow_rules::{Ruleset, Variant};
use strum::VariantArray;

use super::{media_matches, storage};
use crate::refresh;

pub const THEME: Setting<Theme> = Setting::named("theme");
pub const SPEED: Setting<Speed> = Setting::named("speed");
pub const SOUND: Switch = Switch::off_at_first("sound");
pub const COORDINATES: Switch = Switch::off_at_first("coordinates");
/// A touch previews a move, and a second one plays it.
pub const CONFIRM: Switch = Switch::off_at_first("confirm");
pub const STRICT: Switch = Switch::off_at_first("strict");
/// Those that the settings dialog offers.
pub const SWITCHES: [Switch; 4] = [SOUND, COORDINATES, CONFIRM, STRICT];
/// Two people at one screen sit on opposite sides of it.
pub const FACING: Switch = Switch::off_at_first("facing");
/// `web/shell/start.js` reads this one and the theme, before the program has loaded.
pub const LANGUAGE: Setting<String> = Setting::named("language");
/// A link's language that the player has since left for another. Links no longer bring it back.
pub const DECLINED_LANGUAGE: Setting<String> = Setting::named("declined-language");
/// What was last chosen on the teachers' page.
pub const CLASSROOM: Setting<Classroom> = Setting::named("classroom");
/// The name that the player goes by online.
pub const OWN_NAME: Setting<String> = Setting::named("name");
/// The player has asked to be notified of their turn online.
pub const NOTIFY: Switch = Switch::off_at_first("notify");
/// A game or a lesson has been opened in this browser.
pub const BEGUN: Switch = Switch::off_at_first("begun");
/// The game that was last played to its end against the computer.
const LATEST_GAME: Setting<Ruleset> = Setting::named("latest");
const LEVEL: Setting<u8> = Setting::named("level");
const COACH: Setting<Coach> = Setting::named("coach");
/// The levels beaten. It is progress, and travels in the export.
const LADDER: Setting<String> = Setting::named("ladder");
const SETUP: Setting<Setup> = Setting::named("setup");

/// The coach is there for this many games of each kind, unless the player says otherwise.
const COACHED_GAMES: u32 = 3;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, strum::Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, strum::Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    #[default]
    Normal,
    Slow,
    Fast,
    None,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OnOff {
    #[serde(alias = "yes")]
    On,
    #[serde(alias = "no")]
    Off,
}

impl From<bool> for OnOff {
    fn from(is_on: bool) -> OnOff {
        if is_on { OnOff::On } else { OnOff::Off }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
enum Coach {
    Chosen(OnOff),
    /// Until the player chooses: the games that they have finished.
    Finished(u32),
}

#[derive(Clone, Copy)]
pub struct Setting<T> {
    name: &'static str,
    /// For a setting that each game has for itself.
    variant: Option<Variant>,
    value: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> Setting<T> {
    const fn named(name: &'static str) -> Self {
        Setting { name, variant: None, value: PhantomData }
    }

    fn of(self, variant: Variant) -> Self {
        Setting { variant: Some(variant), ..self }
    }

    pub fn key(&self) -> String {
        self.variant.map_or(self.name.into(), |variant| format!("{}.{variant}", self.name))
    }

    /// A word is stored as it is, and any other value as JSON.
    pub fn chosen(&self) -> Option<T> {
        let text = storage::get(&self.key())?;
        serde_json::from_value(text.as_str().into()).or_else(|_| serde_json::from_str(&text)).ok()
    }

    /// A setting that cannot be stored still holds for this visit, and is not worth a warning.
    pub fn set(&self, value: T) {
        let json = serde_json::to_value(value).expect("settings are plain data");
        let text = json.as_str().map_or_else(|| json.to_string(), String::from);
        if storage::get(&self.key()).as_ref() != Some(&text) {
            let _ = storage::set(&self.key(), &text);
            refresh::everything();
        }
    }
}

impl<T: Serialize + DeserializeOwned + Default> Setting<T> {
    pub fn get(&self) -> T {
        self.chosen().unwrap_or_default()
    }
}

/// A setting that is off until it is turned on.
#[derive(Clone, Copy)]
pub struct Switch {
    setting: Setting<OnOff>,
}

impl Switch {
    const fn off_at_first(name: &'static str) -> Switch {
        Switch { setting: Setting::named(name) }
    }

    pub fn key(self) -> String {
        self.setting.key()
    }

    pub fn is_on(self) -> bool {
        self.setting.chosen() == Some(OnOff::On)
    }

    pub fn turn_on_unless_chosen(self) {
        self.turn(self.setting.chosen() != Some(OnOff::Off));
    }

    pub fn turn(self, is_on: bool) {
        self.setting.set(is_on.into());
    }
}

/// An animation's milliseconds at the chosen speed: none, where the system asks for less motion.
pub fn paced(milliseconds: u32) -> u32 {
    match SPEED.get() {
        _ if media_matches("(prefers-reduced-motion: reduce)") => 0,
        Speed::Slow => milliseconds * 2,
        Speed::Normal => milliseconds,
        Speed::Fast => milliseconds / 2,
        Speed::None => 0,
    }
}

/// The level to play next: the one last chosen, or once that is beaten the next that is not. A
/// first game is at level 1.
pub fn level(variant: Variant) -> u8 {
    let top = top_level(Ruleset::new(variant));
    ladder(variant).next(LEVEL.of(variant).get().clamp(1, top), top)
}

pub fn set_level(variant: Variant, level: u8) {
    LEVEL.of(variant).set(level);
}

pub fn ladder(variant: Variant) -> Ladder {
    Ladder::parse(&LADDER.of(variant).get())
}

pub fn note_beaten(variant: Variant, level: u8) {
    LADDER.of(variant).set(ladder(variant).with(level).text());
}

fn coach(variant: Variant) -> Coach {
    COACH.of(variant).chosen().unwrap_or(Coach::Finished(0))
}

pub fn has_coach(variant: Variant) -> bool {
    match coach(variant) {
        Coach::Chosen(choice) => choice == OnOff::On,
        Coach::Finished(games) => games < COACHED_GAMES,
    }
}

pub fn set_coach(variant: Variant, is_on: bool) {
    COACH.of(variant).set(Coach::Chosen(is_on.into()));
}

/// Whether nothing has been begun in this browser, and no progress made or imported.
pub fn is_newcomer() -> bool {
    let is_progress = |name: &String| {
        matches!(
            name.split('.').next(),
            Some("daily" | "exercises" | "ladder" | "learn" | "puzzle" | "reviewed")
        )
    };
    !BEGUN.is_on() && !storage::names().iter().any(is_progress)
}

pub fn latest_game() -> Option<Variant> {
    Some(LATEST_GAME.chosen()?.variant())
}

/// Counts a game against the computer.
pub fn note_finished(variant: Variant) {
    LATEST_GAME.set(Ruleset::new(variant));
    if let Coach::Finished(games) = coach(variant) {
        COACH.of(variant).set(Coach::Finished(games.saturating_add(1)));
    }
}

fn last_setup(variant: Variant) -> Option<Setup> {
    SETUP.of(variant).chosen().filter(|setup| setup.rules.variant() == variant)
}

/// A game against the next level, under the rules and on the side last chosen.
pub fn quick_game(variant: Variant) -> Setup {
    setup(variant).quick_game(level(variant))
}

/// Starts [`quick_game`]. Ringo's sides are so unlike that it first asks, once, which to take.
pub fn quick_start(variant: Variant) -> Route {
    let is_asked = variant == Variant::Ringo && last_setup(variant).is_none();
    if is_asked { Route::ChooseSide } else { quick_game(variant).route() }
}

/// The choices last made for a new game.
pub fn setup(variant: Variant) -> Setup {
    let blank = || Setup::against_computer(variant, level(variant));
    let mut setup = last_setup(variant).unwrap_or_else(blank);
    setup.level = match setup.opponent {
        Opponent::Computer => ladder(variant).next(setup.level, top_level(setup.rules)),
        Opponent::Watch => setup.level,
        Opponent::SameScreen | Opponent::Online | Opponent::ByLink => level(variant),
    };
    setup.within_levels()
}

pub fn set_setup(setup: &Setup) {
    SETUP.of(setup.rules.variant()).set(setup.clone());
}

/// Rewrites the choices for a new game that releases before 1.0 stored as that game's address.
pub fn migrate() {
    for variant in Variant::ALL {
        let address = storage::get(&SETUP.of(variant).key()).unwrap_or_default();
        if let Ok(Route::Play(link)) = Route::parse(&address, GameId::from_random(0)) {
            let blank = Setup::against_computer(variant, level(variant));
            set_setup(&blank.with_choices_of(link.session.clone()));
        }
    }
}

#[cfg(test)]
mod tests {
    use model::clock::TimeControl;
    use siege_sow_rules::Side;

    use super::*;

    fn store(settings: &[(&str, &str)]) {
        for (name, value) in settings {
            storage::set(name, value).expect_err("a native test has no localStorage");
        }
    }

    #[test]
    fn settings_of_earlier_releases_are_read() {
        store(&[("theme", "dark"), ("coordinates", "off"), ("facing", "yes"), ("name", "007")]);
        store(&[("coach.oware", "3"), ("coach.ringo", "on"), ("latest", "oware")]);
        store(&[("level.sowing", "4"), ("ladder.sowing", "4")]);
        assert!(THEME.get() == Theme::Dark && !COORDINATES.is_on() && FACING.is_on());
        assert_eq!((OWN_NAME.get(), latest_game()), ("007".into(), Some(Variant::Oware)));
        assert_eq!(Variant::ALL.map(has_coach), [true, true, false]);
        assert_eq!(Variant::ALL.map(level), [1, 5, 1]);
    }

    #[test]
    fn choices_stored_as_an_address_are_migrated() {
        store(&[("setup.oware", "#/play?rules=oware&computer=first&level=6&series=3&clock=300,2")]);
        migrate();
        let expected = Setup {
            side: Side::Second,
            second_level: 1,
            games: 3,
            time: Some(TimeControl { initial: 300, increment: 2 }),
            ..Setup::against_computer(Variant::Oware, 6)
        };
        assert_eq!(setup(Variant::Oware), expected);
        assert_eq!(
            storage::get("setup.oware").unwrap(),
            r#"{"rules":"oware","opponent":"Computer","side":"second","level":6,"second_level":1,"games":3,"time":{"initial":300,"increment":2},"names":["",""]}"#
        );
    }

    #[test]
    fn ringo_asks_for_a_side_until_one_is_chosen() {
        let start = || quick_start(Variant::Ringo).to_string();
        assert_eq!(start(), "#/new/ringo/side");
        set_setup(&Setup { side: Side::First, ..setup(Variant::Ringo) });
        assert_eq!(start(), "#/play?rules=ringo,must-capture&computer=second&level=1");
    }

    #[test]
    fn a_damaged_setting_has_its_default() {
        store(&[("speed", "warp"), ("level.ringo", "0"), ("setup.ringo", "{")]);
        assert!(SPEED.get() == Speed::Normal);
        assert_eq!(setup(Variant::Ringo), Setup::against_computer(Variant::Ringo, 1));
    }
}
