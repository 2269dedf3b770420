//! One link that gives a whole class the same set-up.

use model::link::Link;
use model::route::{PuzzleRoute, Route};
use model::seats::MAX_LEVEL;
use model::session::Session;
use model::setup::{Opponent, Setup};
use siege_sow_rules::{Game, Variant};
use ui::browser::address::in_this_language;
use ui::prelude::*;
use ui::sharing::LinkToSend;
use ui::widgets::{checkbox, choice_row, qr_code};
use ui::words;

use super::SheetProps;

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Lessons,
    Puzzles,
    Game(Opponent),
}

const ACTIVITIES: [Activity; 4] = [
    Activity::Lessons,
    Activity::Puzzles,
    Activity::Game(Opponent::Computer),
    Activity::Game(Opponent::SameScreen),
];

#[derive(Clone, Copy, PartialEq)]
struct Choices {
    activity: Activity,
    level: u8,
    is_strict: bool,
}

impl Choices {
    fn route(self, variant: Variant) -> Route {
        match self.activity {
            Activity::Lessons => Route::Lesson(variant, None),
            Activity::Puzzles => Route::Puzzles(PuzzleRoute::Game(variant)),
            Activity::Game(opponent) => {
                let game = Setup { opponent, ..Setup::against_computer(variant, self.level) };
                let session = game.session(Game::new(game.rules));
                Route::play(Link::like(Session { is_strict: self.is_strict, ..session }))
            }
        }
    }
}

fn name(activity: Activity) -> String {
    match activity {
        Activity::Lessons => t!("home-learn"),
        Activity::Puzzles => t!("puzzle-title"),
        Activity::Game(opponent) => words::opponent(opponent),
    }
}

#[component]
pub fn ClassLink(&SheetProps { variant }: &SheetProps) -> Html {
    let activity = Activity::Game(Opponent::Computer);
    let state = use_state(|| Choices { activity, level: 1, is_strict: true });
    let now = *state;
    let choose = |choices: Choices| {
        let state = state.setter();
        Callback::from(move |_| state.set(choices))
    };
    let activities =
        ACTIVITIES.map(|activity| (name(activity), choose(Choices { activity, ..now })));
    let levels = (1..=MAX_LEVEL).map(|level| (level.to_string(), choose(Choices { level, ..now })));
    let toggle_strict = choose(Choices { is_strict: !now.is_strict, ..now });
    let link = in_this_language(&now.route(variant));
    html! {
        <div class="class-link">
            <div>
                {choice_row(t!("print-opens"), ACTIVITIES.iter().position(|&each| each == now.activity), activities.into())}
                if now.activity == Activity::Game(Opponent::Computer) {
                    {choice_row(t!("setup-level"), Some(usize::from(now.level - 1)), levels.collect())}
                }
                if matches!(now.activity, Activity::Game(_)) {
                    {checkbox(t!("settings-name", setting = "strict"), t!("settings-effect", setting = "strict"), now.is_strict, toggle_strict)}
                }
                <p>{t!("print-link-note")}</p>
                <LinkToSend link={link.clone()} />
            </div>
            {qr_code(&link, t!("print-sheet-link"))}
        </div>
    }
}
