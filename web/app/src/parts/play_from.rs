//! "Play from here": who is to play a position out.

use model::link::Link;
use model::route::Route;
use model::seats::MAX_LEVEL;
use model::setup::{Opponent, Setup};
use siege_sow_rules::{Game, Position, Ruleset, Side};
use ui::browser::settings;
use ui::prelude::*;
use ui::widgets::choice_row;
use ui::words;

#[derive(PartialEq, Properties)]
pub struct PlayFromProps {
    pub rules: Ruleset,
    pub position: Position,
}

#[component]
pub fn PlayFrom(&PlayFromProps { rules, position }: &PlayFromProps) -> Html {
    let variant = rules.variant();
    // Level 9 is only sure to be perfect from the usual start.
    let level = use_state(|| settings::level(variant).min(MAX_LEVEL));
    let side = use_state(|| position.side_to_move());
    let address = |opponent| {
        let setup = Setup { opponent, side: *side, ..Setup::against_computer(variant, *level) };
        Game::starting_at(rules, position)
            .ok()
            .map(|game| Route::play(Link::like(setup.session(game))).to_string())
    };
    let levels = (1..=MAX_LEVEL).map(|choice| {
        let level = level.setter();
        (choice.to_string(), Callback::from(move |_| level.set(choice)))
    });
    let sides = Side::BOTH.map(|choice| {
        let side = side.setter();
        (words::side(variant, choice), Callback::from(move |_| side.set(choice)))
    });
    html! {
        <>
            {choice_row(t!("setup-level"), Some(usize::from(*level) - 1), levels.collect())}
            {choice_row(t!("setup-side"), Some(side.index()), sides.into())}
            <a class="button primary" href={address(Opponent::Computer)}>{t!("home-computer")}</a>
            <a class="button" href={address(Opponent::SameScreen)}>{t!("home-here")}</a>
        </>
    }
}
