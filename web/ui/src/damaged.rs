//! The pages for an address that leads nowhere.

use std::rc::Rc;

use crate::prelude::*;
use model::link::{Damaged, Fault, MAX_LENGTH};
use model::route::Route;
use model::scene::Scene;
use siege_sow_rules::{Game, RulesetError};

use crate::board::Board;
use crate::widgets::page;
use crate::words::{self, excerpt};

/// What is wrong with a link.
pub fn explain(fault: &Fault) -> String {
    match fault {
        Fault::TooLong => t!("link-too-long", limit = MAX_LENGTH),
        Fault::CutShort => t!("link-cut-short"),
        Fault::NoRules => t!("link-no-rules"),
        Fault::Rules(RulesetError::UnknownGame(name)) => {
            t!("link-unknown-game", name = excerpt(name))
        }
        Fault::Rules(RulesetError::UnknownOption(_, name)) => {
            t!("link-unknown-option", name = excerpt(name))
        }
        Fault::Position(error) => t!("link-position", reason = words::position_error(*error)),
        Fault::Move { number, text, error } => {
            t!(
                "link-move",
                number = *number,
                text = excerpt(text),
                reason = words::move_error(*error)
            )
        }
        Fault::Field { name, value } => t!("link-field", name = *name, value = excerpt(value)),
    }
}

/// The game that a route opens with.
fn game_of(route: &Route) -> Option<Game> {
    match route {
        Route::Play(link) | Route::Invite(link, _) => Some(link.session.game.clone()),
        Route::Analysis(analysis) => Some(analysis.link.session.game.clone()),
        Route::Editor(editor) => Game::starting_at(editor.rules, editor.position).ok(),
        _ => None,
    }
}

/// Names the part of a link that is wrong, and offers the rest.
pub fn damaged_link(Damaged { fault, salvage }: &Damaged<Route>) -> Html {
    let offer = salvage.as_deref().and_then(|route| Some((route, game_of(route)?)));
    let offer = offer.map(|(route, game)| {
        // In place of the damaged link, so that Back does not return to it.
        let onclick = {
            let route = route.clone();
            move |event: MouseEvent| {
                event.prevent_default();
                crate::browser::address::go_instead(&route);
            }
        };
        html! {
            <>
                <Board scene={Rc::new(Scene::still(&game))} label={words::ruleset(game.rules())} />
                <a class="button primary" href={route.to_string()} {onclick}>{t!("link-salvage", moves = game.ply())}</a>
            </>
        }
    });
    let content = html! {
        <>
            <p role="alert">{explain(fault)}</p>
            {offer}
            <a class="button" href={Route::Home.to_string()}>{t!("page-choose-game")}</a>
        </>
    };
    page("message", t!("link-damaged"), content)
}

pub fn not_found() -> Html {
    let way_on = html! { <a class="button primary" href={Route::Home.to_string()}>{t!("page-choose-game")}</a> };
    page("message", t!("page-unknown"), way_on)
}
