//! What a teacher chooses on the page of sheets.

use serde::{Deserialize, Serialize};
use siege_sow_rules::{Game, Variant};

use crate::link::Link;
use crate::route::{PuzzleRoute, Route};
use crate::seats::MAX_LEVEL;
use crate::session::Session;
use crate::setup::{Opponent, Setup};

/// What the class's link opens.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    Lessons,
    Puzzles,
    Game(Opponent),
}

/// It is kept in the settings as JSON, so the names here are a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Classroom {
    pub is_board_large: bool,
    /// Which grade of puzzles the worksheet has, and which of that grade's sheets, both from 0.
    pub grade: usize,
    pub sheet: usize,
    pub activity: Activity,
    pub level: u8,
    pub is_strict: bool,
}

impl Default for Classroom {
    fn default() -> Classroom {
        let activity = Activity::Game(Opponent::Computer);
        Classroom { is_board_large: false, grade: 0, sheet: 0, activity, level: 1, is_strict: true }
    }
}

impl Classroom {
    /// The class's link.
    pub fn route(self, variant: Variant) -> Route {
        match self.activity {
            Activity::Lessons => Route::Lesson(variant, None),
            Activity::Puzzles => Route::Puzzles(PuzzleRoute::Game(variant)),
            Activity::Game(opponent) => {
                let level = self.level.clamp(1, MAX_LEVEL);
                let game = Setup { opponent, ..Setup::against_computer(variant, level) };
                let session = game.session(Game::new(game.rules));
                Route::play(Link::like(Session { is_strict: self.is_strict, ..session }))
            }
        }
    }
}

#[cfg(test)]
#[test]
fn stored_choices_give_the_same_link() {
    let stored = r#"{"is_board_large":true,"grade":1,"sheet":2,"activity":{"Game":"Computer"},"level":3,"is_strict":true}"#;
    let link = serde_json::from_str::<Classroom>(stored).unwrap().route(Variant::Oware);
    assert_eq!(link.to_string(), "#/play?rules=oware&computer=second&level=3&strict=yes");
}
