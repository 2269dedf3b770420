//! The kind of mistake that the player makes most, and where to work on it.

use model::route::Route;
use siege_sow_puzzles::Theme;
use siege_sow_rules::Variant;
use ui::prelude::*;
use ui::widgets::{Icon, link_button};

use crate::services::mistakes::{self, MistakeKind};
use crate::services::puzzles::collection::theme_route;

/// Fewer mistakes of one kind than this are no habit.
const FEWEST: usize = 2;

/// The step of a course that teaches how to avoid a kind of mistake.
pub fn lesson(variant: Variant, kind: MistakeKind) -> &'static str {
    let (ringo, sowing, oware) = match kind {
        MistakeKind::AllowedWin => ("hold", "last-two", "tempo"),
        MistakeKind::MissedWin => ("two-on-one", "last-two", "starve"),
        MistakeKind::OpenedCitadel => ("guard", "defend", "reinforce"),
        MistakeKind::AllowedCapture => ("cover", "defend", "reinforce"),
        MistakeKind::MissedCapture => ("hit-and-hide", "along", "count-lap"),
        MistakeKind::LostLater => ("gather", "split-to-deny", "count-reply"),
        MistakeKind::Drifted => ("safe-road", "split-to-take", "fork"),
    };
    match variant {
        Variant::Ringo => ringo,
        Variant::Sowing => sowing,
        Variant::Oware => oware,
    }
}

fn theme(variant: Variant, kind: MistakeKind) -> Theme {
    match kind {
        MistakeKind::AllowedWin if variant == Variant::Ringo => Theme::Defence,
        MistakeKind::OpenedCitadel => Theme::Defence,
        MistakeKind::AllowedWin | MistakeKind::MissedWin => Theme::Finish,
        MistakeKind::AllowedCapture | MistakeKind::MissedCapture => Theme::Capture,
        MistakeKind::LostLater | MistakeKind::Drifted => Theme::QuietMove,
    }
}

pub fn commonest_mistake(variant: Variant) -> Html {
    let tally = mistakes::tally(variant);
    let total: usize = tally.iter().map(|(_, count)| count).sum();
    let Some(&(kind, count)) = tally.first().filter(|(_, count)| *count >= FEWEST) else {
        return Html::default();
    };
    let lesson = Route::Lesson(variant, Some(lesson(variant, kind).into()));
    html! {
        <div class="advice">
            <h3>{t!("progress-mistake")}</h3>
            <strong>{t!("progress-mistake-kind", kind = kind.name())}</strong>
            <p>{t!("progress-mistake-share", count = count, total = total)}</p>
            <div>
                {link_button(Icon::Cap, t!("progress-lesson"), &lesson)}
                {link_button(Icon::Target, t!("home-puzzles"), &theme_route(variant, theme(variant, kind)))}
            </div>
        </div>
    }
}
