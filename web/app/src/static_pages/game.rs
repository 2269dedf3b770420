//! A game's page.

use std::rc::Rc;

use model::route::{PuzzleRoute, Route};
use model::scene::Scene;
use model::setup::usual_rules;
use siege_sow_rules::{Game, Ruleset, Variant};
use ui::board::{Board, Materials};
use ui::prelude::*;
use ui::widgets::{Icon, portrait};
use ui::{text, words};

use super::{game_links, game_path, href, language};
use crate::screens::rules;

#[derive(PartialEq, Properties)]
pub struct GamePageProps {
    pub variant: Variant,
}

fn ways_in(variant: Variant) -> Html {
    let way = |icon: Icon, label: String, route| {
        html! { <a class="button" href={href(&route)}>{icon.html()}{label}</a> }
    };
    html! {
        <footer>
            <a class="button primary" href={href(&Route::first_game(variant))}>
                {portrait(1)}{t!("home-computer")}
            </a>
            {way(Icon::Cap, t!("home-learn"), Route::Lesson(variant, None))}
            {way(Icon::Target, t!("home-puzzles"), Route::Puzzles(PuzzleRoute::Game(variant)))}
        </footer>
    }
}

fn translations(variant: Variant) -> Html {
    let link = |(code, name): (&'static str, &'static str)| {
        let current = (code == language()).then_some("page");
        html! { <a href={game_path(code, variant)} lang={code} hreflang={code} aria-current={current}>{name}</a> }
    };
    html! { <nav class="site-links" aria-label={t!("page-language")}>{ for text::languages().map(link) }</nav> }
}

#[component]
pub fn GamePage(&GamePageProps { variant }: &GamePageProps) -> Html {
    let scene = Rc::new(Scene::picture(&Game::new(Ruleset::new(variant))));
    let label = t!("page-board", game = words::variant(variant));
    html! {
        <main class="page rules game-page">
            <Materials />
            <header>
                <a class="brand" href={href(&Route::Home)}><img src="icon.svg" alt="" />{t!("page-title")}</a>
            </header>
            <div class={classes!("hero", format!("of-{variant}"))}>
                <div class="picture"><Board {scene} {label} /></div>
                <div>
                    <h1>{words::variant(variant)}</h1>
                    <p>{t!("game-pitch", game = variant.name())}</p>
                    {ways_in(variant)}
                </div>
            </div>
            {rules::story(variant)}
            {rules::chapters(usual_rules(variant))}
            {ways_in(variant)}
            <nav class="site-links" aria-label={t!("page-title")}>
                {game_links()}<a href={href(&Route::About)}>{t!("about-title")}</a>
            </nav>
            {translations(variant)}
        </main>
    }
}
