//! One link that gives a whole class the same set-up.

use model::classroom::{Activity, Classroom};
use model::seats::MAX_LEVEL;
use model::setup::Opponent;
use ui::browser::address::in_this_language;
use ui::browser::settings::CLASSROOM;
use ui::prelude::*;
use ui::sharing::LinkToSend;
use ui::widgets::{checkbox, choice_row, qr_code};

use super::{SheetProps, choose};

const ACTIVITIES: [Activity; 4] = [
    Activity::Lessons,
    Activity::Puzzles,
    Activity::Game(Opponent::Computer),
    Activity::Game(Opponent::SameScreen),
];

fn name(activity: Activity) -> String {
    match activity {
        Activity::Lessons => t!("home-learn"),
        Activity::Puzzles => t!("puzzle-title"),
        Activity::Game(opponent) if opponent.is_friend() => t!("setup-friend"),
        Activity::Game(_) => t!("setup-computer"),
    }
}

#[component]
pub fn ClassLink(&SheetProps { variant }: &SheetProps) -> Html {
    let now = CLASSROOM.get();
    let activities =
        ACTIVITIES.map(|activity| (name(activity), choose(Classroom { activity, ..now })));
    let levels =
        (1..=MAX_LEVEL).map(|level| (level.to_string(), choose(Classroom { level, ..now })));
    let toggle_strict = choose(Classroom { is_strict: !now.is_strict, ..now });
    let link = in_this_language(&now.route(variant));
    html! {
        <div class="class-link">
            <div>
                {choice_row(t!("print-opens"), ACTIVITIES.iter().position(|&each| each == now.activity), activities.into())}
                if now.activity == Activity::Game(Opponent::Computer) {
                    {choice_row(t!("setup-level"), usize::from(now.level).checked_sub(1), levels.collect())}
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
