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

fn suggestion(route: Route, picture: Html, title: String, note: String) -> Html {
    html! { <a class="suggestion" href={route.to_string()}>{picture}<b>{title}</b><small>{note}</small></a> }
}

/// The next opponent in the game last played, and today's puzzle.
fn suggestions() -> Html {
    let opponent = settings::latest_game().map(|variant| {
        let level = settings::quick_game(variant).level;
        let title = t!("status-next-opponent", name = words::level(level));
        suggestion(settings::quick_start(variant), portrait(level), title, words::variant(variant))
    });
    let (days, is_solved) = daily::streak();
    let icon = if is_solved { Icon::Tick } else { Icon::Target };
    let streak = t!("home-streak", days = days);
    html! {
        <>{opponent}{suggestion(Route::Puzzles(PuzzleRoute::Today), icon.html(), t!("home-daily"), streak)}</>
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
