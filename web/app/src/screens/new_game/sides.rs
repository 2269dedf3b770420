//! Ringo's two sides in pictures, and `#/new/ringo/side`, which asks for nothing else.

use std::rc::Rc;

use model::route::Route;
use model::scene::Scene;
use model::setup::Setup;
use siege_sow_rules::{Game, Ruleset, Side, Variant};
use ui::board::Board;
use ui::browser::settings;
use ui::prelude::*;
use ui::widgets::{Icon, page};
use ui::words;

/// For each side: its name, and a position with the move that shows what it is after.
const SIDES: [(&str, &str, &str); 2] = [
    ("setup-attack", "......../......../......../......../A...A.A./..A..D..-1-A", "c1-o"),
    ("setup-defend", "......../......../......../......../..A...../D.D.D.D.-1-D", "c1xc2"),
];

fn scene(side: Side) -> Option<Scene> {
    let (_, position, mv) = SIDES[side.index()];
    let game = Game::from_position(Ruleset::new(Variant::Ringo), position).ok()?;
    Some(Scene { hint: Some(game.rules().parse_move(mv).ok()?), ..Scene::open(&game) })
}

/// A side's picture, its name and its goal.
pub fn card(side: Side) -> Html {
    let name = t!(SIDES[side.index()].0);
    html! {
        <>
            if let Some(scene) = scene(side).map(Rc::new) {
                <i class="picture of-ringo" aria-hidden="true"><Board {scene} label={name.clone()} /></i>
            }
            <b>{name}</b>
            <small>{words::goal(Variant::Ringo, side)}</small>
        </>
    }
}

#[component]
pub fn SideScreen() -> Html {
    let start = |side| {
        let setup = Setup { side, ..settings::setup(Variant::Ringo) };
        let game = Setup { side, ..settings::quick_game(Variant::Ringo) }.within_levels();
        html! {
            <a class="button" href={game.route().to_string()} onclick={move |_| settings::set_setup(&setup)}>
                {card(side)}
                {super::warning(&game)}
            </a>
        }
    };
    let content = html! {
        <>
            <h2>{t!("setup-attack-or-defend")}</h2>
            <div class="sides">{ for Side::BOTH.map(start) }</div>
            <div class="more">
                <a href={Route::ChooseSide.rules_and_back(Variant::Ringo).to_string()}>{Icon::Book.html()}{t!("page-rules")}</a>
                <a href={Route::NewGame(Variant::Ringo).to_string()}>{Icon::Options.html()}{t!("home-options")}</a>
            </div>
        </>
    };
    page("which-side", words::variant(Variant::Ringo), content)
}

#[cfg(test)]
#[test]
fn each_picture_shows_a_legal_move_of_its_side() {
    for side in Side::BOTH {
        let Scene { position, hint, .. } = scene(side).unwrap();
        let game = Game::starting_at(Ruleset::new(Variant::Ringo), position).unwrap();
        assert!(position.side_to_move() == side && game.legal_moves().contains(&hint.unwrap()));
    }
}
