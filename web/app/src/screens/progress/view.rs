//! The page, and each game's section.

use model::ladder::Ladder;
use model::seats::{MAX_LEVEL, top_level};
use siege_sow_rules::{Ruleset, Side, Variant};
use ui::browser::database::Unavailable;
use ui::browser::settings;
use ui::prelude::*;
use ui::widgets::{Icon, page, portrait, trouble};
use ui::words;

use super::advice::commonest_mistake;
use super::chart::chart;
use super::state::{History, Strength, Track};
use super::strength::{ENOUGH_GAMES, in_words};
use crate::parts::puzzle_themes::theme_list;
use crate::services::puzzles::progress::has_tried;
use crate::services::puzzles::use_collections;

fn strength(variant: Variant, Track { side, strength }: &Track) -> Html {
    let content = match strength {
        Strength::Unknown(games) => {
            let pip =
                |number| html! { <i class={classes!((number < *games).then_some("played"))} /> };
            html! {
                <>
                    <strong>{t!("progress-more-games", games = ENOUGH_GAMES - games)}</strong>
                    <div class="pips">{ for (0..ENOUGH_GAMES).map(pip) }</div>
                    <p>
                        {t!("progress-what-counts")}
                        if variant == Variant::Ringo && side.is_none() { {" "}{t!("progress-sides-apart")} }
                    </p>
                </>
            }
        }
        Strength::Below(level) => html! {
            <>
                <strong>{t!("progress-below", name = words::level(*level))}</strong>
                <p>{t!("progress-no-win")}</p>
            </>
        },
        Strength::Measured(points) => html! {
            <><strong>{in_words(points[points.len() - 1].level)}</strong>{chart(points)}</>
        },
    };
    let heading = t!(match side {
        None => "progress-strength",
        Some(Side::First) => "progress-attacking",
        Some(Side::Second) => "progress-defending",
    });
    html! { <div class="strength"><h3>{heading}</h3>{content}</div> }
}

fn ladder(variant: Variant) -> Html {
    let (ladder, levels) = (settings::ladder(variant), 1..=top_level(Ruleset::new(variant)));
    let beaten = levels.clone().filter(|&level| ladder.has(level)).count();
    let rung = |level| {
        let (name, is_beaten) = (words::level(level), ladder.has(level));
        html! {
            <li class={classes!(is_beaten.then_some("beaten"))} title={name.clone()}>
                {portrait(level)}
                <span class="unseen">{name}</span>
                if is_beaten {
                    <i role="img" aria-label={t!("setup-beaten")}>{Icon::Tick.html()}</i>
                }
            </li>
        }
    };
    html! {
        <div>
            <h3>{t!("progress-ladder")}<small>{t!("progress-beaten", beaten = beaten, total = levels.len())}</small></h3>
            <ul class="rungs">{ for levels.map(rung) }</ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ThemesProps {
    variant: Variant,
}

/// The rest of the page does not wait for the puzzles, and does without them if they cannot be had.
#[component]
fn Themes(props: &ThemesProps) -> Html {
    let collections = use_collections(vec![props.variant]);
    html! {
        if let Ok(collections) = collections {
            <div class="by-theme"><h3>{t!("progress-themes")}</h3>{theme_list(&collections[0])}</div>
        }
    }
}

fn section(variant: Variant, history: &History) -> Html {
    let mut tracks = Vec::from_iter(history.tracks(variant));
    if tracks.is_empty() {
        tracks.push(&Track { side: None, strength: Strength::Unknown(0) });
    }
    let next = settings::quick_game(variant).level;
    html! {
        <section key={variant.name()} class={format!("of-{variant}")} aria-label={words::variant(variant)}>
            <header>
                <h2>{words::variant(variant)}</h2>
                <a class="button primary" href={settings::quick_start(variant).to_string()}>
                    {portrait(next)}{t!("home-play", name = words::level(next))}
                </a>
            </header>
            <div class="facts">
                { for tracks.into_iter().map(|track| strength(variant, track)) }
                <div class="beside">{ladder(variant)}{commonest_mistake(variant)}</div>
            </div>
            <Themes {variant} />
        </section>
    }
}

fn nothing_yet() -> Html {
    let step = |level| html! { <span style={format!("--level:{level}")}>{portrait(level)}</span> };
    let start = |variant| {
        html! { <a class="button primary" href={settings::quick_start(variant).to_string()}>{words::variant(variant)}</a> }
    };
    html! {
        <div class="nothing-yet">
            <div class="stairs">{ for (1..=MAX_LEVEL).map(step) }</div>
            <h2>{t!("progress-empty-title")}</h2>
            <p>{t!("progress-empty", games = ENOUGH_GAMES)}</p>
            <nav>{ for Variant::ALL.map(start) }</nav>
        </div>
    }
}

fn sections(history: &History) -> Html {
    // Ticks and puzzles outlast the saved games, and need none.
    let has_progress = |&variant: &Variant| {
        !history.played.contains(&variant)
            && (settings::ladder(variant) != Ladder::default() || has_tried(variant))
    };
    let mut shown = history.played.clone();
    shown.extend(Variant::ALL.into_iter().filter(has_progress));
    if shown.is_empty() {
        return nothing_yet();
    }
    shown.into_iter().map(|variant| section(variant, history)).collect()
}

/// `history` is `None` until storage has been read.
pub fn screen(history: Option<&Result<History, Unavailable>>) -> Html {
    let content = match history {
        None => html! { <p class="loading" role="status">{t!("page-loading")}</p> },
        Some(Ok(history)) => sections(history),
        Some(Err(Unavailable)) => html! {
            <>{trouble(t!("progress-unreadable"), Html::default())}{sections(&History::default())}</>
        },
    };
    page("progress", t!("home-progress"), content)
}
