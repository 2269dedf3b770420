//! `#/`: the three games, and the one to continue.

use std::rc::Rc;

use model::link;
use model::scene::Scene;
use model::setup::{Opponent, Setup};
use siege_sow_rules::{Game, Ruleset, Variant};
use ui::board::Board;
use ui::browser::{erases_idle_storage, library, settings};
use ui::hooks::use_language;
use ui::summary::summary;
use ui::widgets::{Icon, SettingsButton, language_menu, link_button};
use ui::words;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

const ROOMS: [(Icon, &str, &str); 4] = [
    (Icon::Cap, "home-learn", "#/learn"),
    (Icon::Target, "home-puzzles", "#/puzzles"),
    (Icon::Branches, "page-analysis", "#/analyse"),
    (Icon::Shelf, "games-title", "#/games"),
];

fn card(variant: Variant) -> Html {
    let mut game = Game::new(Ruleset::new(variant));
    // The two games of the 2×6 board would look alike at the start.
    if variant == Variant::Oware {
        let _ = "F f C b B c F f".split(' ').try_for_each(|mv| game.play_text(mv));
    }
    let scene = Rc::new(Scene::picture(&game));
    let level = settings::level(variant);
    let setup = Setup::against_computer(variant, level);
    let against_computer = setup.address();
    let two_players = Setup { opponent: Opponent::SameScreen, ..setup }.address();
    html! {
        <section class="card" aria-label={words::variant(variant)}>
            <a class="picture" href={against_computer.clone()} tabindex="-1" aria-hidden="true">
                <Board {scene} label={words::variant(variant)} />
            </a>
            <h2>{words::variant(variant)}</h2>
            <p>{t!("game-pitch", game = variant.name())}</p>
            <div class="starts">
                <a class="button primary" href={against_computer}>{t!("home-computer")}</a>
                <a class="button" href={two_players}>{t!("home-two-players")}</a>
            </div>
            <div class="more">
                <a href={format!("#/new/{variant}")}>{Icon::Options.html()}{t!("home-options")}</a>
                <a href={format!("#/rules/{variant}")}>{Icon::Book.html()}{t!("page-rules")}</a>
            </div>
        </section>
    }
}

#[component]
pub fn HomeScreen() -> Html {
    use_language();
    let unfinished = use_state(|| None);
    let setter = unfinished.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { setter.set(library::to_continue().await) });
    });
    html! {
        <main class="page home">
            <header>
                <h1>{t!("page-title")}</h1>
                {language_menu(None)}
                <SettingsButton />
            </header>
            <div class="welcome">
                if let Some(session) = &*unfinished {
                    <a class="saved continue" href={link::address(session, None)}>
                        {summary(session, &[])}
                        <strong>{t!("home-continue")}{Icon::Next.html()}</strong>
                    </a>
                } else {
                    <p>
                        <span>{t!("home-tagline")}</span>
                        if settings::is_first_visit() {
                            <a href="#/learn">{t!("home-first-visit")}</a>
                        }
                    </p>
                }
                <nav>{ for ROOMS.map(|(icon, key, href)| link_button(icon, t!(key), href.into())) }</nav>
            </div>
            if !settings::is_first_visit() && erases_idle_storage() {
                <p class="aside">{t!("games-safari")}{" "}<a href="#/games">{t!("home-back-up")}</a></p>
            }
            <div class="cards">{ for Variant::ALL.map(card) }</div>
        </main>
    }
}
