//! A game's rules and history.

mod history;

use std::rc::Rc;

pub use history::story;
use model::route::{Route, Sheet};
use siege_sow_rules::{Ruleset, Variant};
use ui::board::Board;
use ui::browser::settings;
use ui::prelude::*;
use ui::widgets::{Shared, game_tabs, page_with_back};

use crate::parts::rule_book::chapters::{self, Chapter};
use crate::parts::rule_book::{differences, legend, other_options, prose, scene, what_is_known};

#[derive(PartialEq, Properties)]
pub struct RulesProps {
    pub variant: Variant,
    pub back: Option<Shared<Route>>,
}

fn chapter(rules: Ruleset, chapter: &Chapter) -> Html {
    let figure = chapter.diagram.as_ref().and_then(|diagram| {
        let scene = Rc::new(scene(rules, diagram)?);
        Some(html! {
            <figure>
                <Board {scene} label={t!(diagram.caption)} />
                <figcaption aria-hidden="true">{t!(diagram.caption)}</figcaption>
            </figure>
        })
    });
    html! {
        <section>
            {prose(rules, chapter)}
            {figure}
        </section>
    }
}

/// All the rules, with their diagrams and options.
pub fn chapters(rules: Ruleset) -> Html {
    html! {
        <>
            {differences(rules)}
            { for chapters::of(rules.variant()).iter().map(|each| chapter(rules, each)) }
            if let Some(options) = other_options(rules) {
                <section>{options}</section>
            }
            if let Some(known) = what_is_known(rules) {
                <section><div><h2>{t!("fortress-heading")}</h2><p>{known}</p></div></section>
            }
            {legend()}
        </>
    }
}

#[component]
pub fn RulesScreen(&RulesProps { variant, ref back }: &RulesProps) -> Html {
    // Those of the game that the reader came from, or else of their next one.
    let played = back.as_ref().and_then(|back| back.ruleset()).filter(|it| it.variant() == variant);
    let rules = played.unwrap_or_else(|| settings::setup(variant).rules);
    let content = html! {
        <>
            {game_tabs(variant, |variant| Route::Rules(variant, back.clone().map(|back| back.0)))}
            {chapters(rules)}
            {story(variant)}
            <footer>
                <a class="button primary" href={Route::NewGame(variant).to_string()}>{t!("rules-play")}</a>
                <a class="button" href={Route::Lesson(variant, None).to_string()}>{t!("rules-lesson")}</a>
                <a class="button" href={Route::Print(variant, Sheet::Board).to_string()}>{t!("rules-print")}</a>
            </footer>
        </>
    };
    page_with_back("rules", t!("page-rules"), back.as_deref(), content)
}
