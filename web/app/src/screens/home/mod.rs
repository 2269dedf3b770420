//! `#/`: what is next for the player, and the three games.

mod waiting;

use std::rc::Rc;

use model::link::Link;
use model::route::{GamesFilter, HallRoute, PuzzleRoute, Route, Sheet};
use model::scene::Scene;
use model::session::Session;
use model::setup::usual_rules;
use siege_sow_rules::{Game, Ruleset, Variant};
use ui::board::Board;
use ui::browser::{daily, erases_idle_storage, settings};
use ui::hooks::use_relays;
use ui::prelude::*;
use ui::widgets::{Icon, SettingsButton, icon_link, language_menu, link_button, portrait};
use ui::words;

use crate::services::mistakes;

fn other_screens(has_public_hall: bool) -> Html {
    let board = Link::like(Session::unnamed(Game::new(usual_rules(Variant::Ringo))));
    html! {
        <nav>
            if has_public_hall {
                {link_button(Icon::Globe, t!("hall-find"), &Route::Hall(HallRoute::Public))}
            }
            {link_button(Icon::Cap, t!("home-learn"), &Route::Courses)}
            {link_button(Icon::Target, t!("home-puzzles"), &Route::Puzzles(PuzzleRoute::Overview))}
            {link_button(Icon::Branches, t!("page-analysis"), &Route::analysis(board))}
            {link_button(Icon::Shelf, t!("games-title"), &Route::Games(GamesFilter::default()))}
        </nav>
    }
}

fn card(variant: Variant) -> Html {
    let scene = Rc::new(Scene::picture(&Game::new(Ruleset::new(variant))));
    let (level, start) = (settings::quick_game(variant).level, settings::quick_start(variant));
    html! {
        <section class={classes!("card", format!("of-{variant}"))} aria-label={words::variant(variant)}>
            <a class="picture" href={start.to_string()} tabindex="-1" aria-hidden="true">
                <Board {scene} label={words::variant(variant)} />
            </a>
            <h2>{words::variant(variant)}</h2>
            {icon_link(Icon::Book, t!("page-rules"), &Route::Rules(variant, None))}
            <p>{t!("game-pitch", game = variant.name())}</p>
            <div class="starts">
                <a class="button primary" href={start.to_string()}>
                    {portrait(level)}{t!("home-play", name = words::level(level))}
                </a>
                <a class="button" href={Route::NewWithFriend(variant).to_string()}>{t!("home-friend")}</a>
                {icon_link(Icon::Options, t!("home-options"), &Route::NewGame(variant))}
            </div>
        </section>
    }
}

fn suggestion(route: Route, icon: Icon, title: String, note: String) -> Html {
    html! { <a class="suggestion" href={route.to_string()}>{icon.html()}<b>{title}</b><small>{note}</small></a> }
}

/// Today's practice, and the way to the player's progress.
fn suggestions() -> Html {
    let due = mistakes::due_count();
    let (days, is_solved) = daily::streak();
    let (icon, note) = match (due, is_solved) {
        (0, true) => (Icon::Tick, t!("home-streak", days = days)),
        (0, false) => (Icon::Target, t!("home-streak", days = days)),
        (_, true) => (Icon::Target, t!("home-due", count = due)),
        (_, false) => (Icon::Target, t!("home-due-and-puzzle", count = due)),
    };
    html! {
        <>
            {suggestion(Route::Practice, icon, t!("home-practice"), note)}
            {suggestion(Route::Progress, Icon::Graph, t!("home-progress"), t!("home-progress-note"))}
        </>
    }
}

#[component]
pub fn HomeScreen() -> Html {
    let games = waiting::use_waiting_games();
    let has_public_hall = use_relays().is_none_or(|it| it.has_public_hall && !it.urls.is_empty());
    let is_new = settings::is_newcomer() && games.is_empty();
    html! {
        <main class="page home">
            <header>
                <img src="icon.svg" alt="" />
                <h1>{t!("page-title")}</h1>
                {language_menu(None)}
                <SettingsButton />
            </header>
            if is_new {
                <p class="welcome">{t!("home-tagline")}{" "}<a href={Route::Courses.to_string()}>{t!("home-first-visit")}</a></p>
            } else {
                <div class="awaiting">{ for games }{suggestions()}</div>
            }
            <div class="cards">{ for Variant::ALL.map(card) }</div>
            {other_screens(has_public_hall)}
            <p class="aside">
                <a href={Route::Print(Variant::Ringo, Sheet::Rules).to_string()}>{t!("home-teachers")}</a>
                <a href={Route::About.to_string()}>{t!("about-title")}</a>
                <span class="works-offline">{Icon::Tick.html()}{t!("home-offline")}</span>
            </p>
            if !is_new && erases_idle_storage() {
                <p class="aside">{t!("games-safari")}{" "}<a href={Route::Games(GamesFilter::default()).to_string()}>{t!("home-back-up")}</a></p>
            }
        </main>
    }
}
