//! The pages that the build writes as HTML, from the app's own components and in the language of
//! the current catalog. Nothing here is in the wasm.

mod game;

use game::{GamePage, GamePageProps};
use model::route::Route;
use siege_sow_rules::Variant;
use ui::board::Materials;
use ui::prelude::*;
use ui::{text, words};
use yew::LocalServerRenderer;

use crate::screens::home::HomeScreen;

/// A page, and what search engines and chat previews say of it.
pub struct StaticPage {
    /// For the browser's tab too.
    pub title: String,
    /// A sentence or two.
    pub description: String,
    /// The HTML, with addresses that are relative to the site's root.
    pub body: String,
}

/// Where a game's page lies. The default language has no folder of its own.
pub fn game_path(language: &str, variant: Variant) -> String {
    if is_default(language) { format!("{variant}/") } else { format!("{language}/{variant}/") }
}

fn is_default(language: &str) -> bool {
    text::languages().next().is_some_and(|(default, _)| language == default)
}

fn language() -> &'static str {
    ui::browser::language::current()
}

/// A link from a translated page into the app stays in its language.
fn href(route: &Route) -> String {
    if is_default(language()) { route.to_string() } else { route.in_language(language()) }
}

fn game_links() -> Html {
    let link =
        |variant| html! { <a href={game_path(language(), variant)}>{words::variant(variant)}</a> };
    Variant::ALL.map(link).into_iter().collect()
}

#[component]
fn HomePage() -> Html {
    html! {
        <>
            <noscript><p class="trouble">{t!("site-no-script")}</p></noscript>
            <Materials />
            <HomeScreen />
            <nav class="site-links">{game_links()}</nav>
        </>
    }
}

fn render<Page: BaseComponent>(props: Page::Properties) -> String {
    pollster::block_on(LocalServerRenderer::<Page>::with_props(props).hydratable(false).render())
}

/// Home, as a newcomer sees it.
pub fn home() -> StaticPage {
    let (title, description) = (t!("site-title"), t!("site-description"));
    StaticPage { title, description, body: render::<HomePage>(()) }
}

/// A game's story and rules, with the ways into the app.
pub fn game(variant: Variant) -> StaticPage {
    let pitch = t!("game-pitch", game = variant.name());
    StaticPage {
        title: format!("{} · {}", t!("site-game-title", game = variant.name()), t!("page-title")),
        description: format!("{pitch} {}", t!("site-game-description")),
        body: render::<GamePage>(GamePageProps { variant }),
    }
}
