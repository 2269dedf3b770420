//! "Play from here": who is to play a position out.

use siege_sow_rules::{Game, Position, Ruleset, Side};
use yew::prelude::*;

use crate::model::session::MAX_LEVEL;
use crate::model::setup::{Opponent, Setup};
use crate::platform::settings;
use crate::widgets::choice_row;
use crate::words;

#[derive(PartialEq, Properties)]
pub struct PlayFromProps {
    pub rules: Ruleset,
    pub position: Position,
}

#[component]
pub fn PlayFrom(&PlayFromProps { rules, position }: &PlayFromProps) -> Html {
    let variant = rules.variant();
    let level = use_state(|| settings::level(variant));
    let side = use_state(|| position.side_to_move());
    let address = |opponent| {
        let setup = Setup { opponent, side: *side, ..Setup::against_computer(variant, *level) };
        Game::from_position(rules, &position.to_string()).ok().map(|game| setup.address_of(game))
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
            <a class="button" href={address(Opponent::SameScreen)}>{t!("home-two-players")}</a>
        </>
    }
}
