//! `#/new/GAME` and `#/invite?…`: the choices made before a game.

mod clocks;
mod more;
mod sides;

use std::cell::RefCell;
use std::rc::Rc;

use model::clock::TimeControl;
use model::route::Route;
use model::seats::{PERFECT_LEVEL, Seat, top_level};
use model::session::Session;
use model::setup::{Opponent, Setup, usual_rules};
pub use sides::SideScreen;
use siege_sow_rules::{Ruleset, Side, Variant};
use ui::browser::address;
use ui::browser::settings::{self, FACING};
use ui::hooks::use_has_relays;
use ui::prelude::*;
use ui::widgets::{
    Icon, checkbox, choice_row, game_tabs, own_name_field, page, portrait, text_field,
};
use ui::words;

/// In a faster game, the relays' limits and delays would decide.
const LEAST_ONLINE_MINUTES: u32 = 3;

#[derive(PartialEq, Properties)]
struct NewGameProps {
    /// The choices that the form starts with.
    setup: Setup,
}

/// Says so, if the game cannot be won.
fn warning(setup: &Setup) -> Html {
    html! { if setup.cannot_be_won() { <p class="warning" role="status">{t!("setup-unbeatable")}</p> } }
}

/// The choices, and the rules and side to return to if Perfect is left for another level.
struct Form(UseStateHandle<Setup>, Rc<RefCell<(Ruleset, Side)>>);

impl Form {
    fn change<E>(&self, change: impl Fn(&mut Setup, E) + 'static) -> Callback<E> {
        let state = self.0.clone();
        Callback::from(move |event| {
            let mut setup = (*state).clone();
            change(&mut setup, event);
            let setup = setup.within_levels();
            settings::set_setup(&setup);
            // A reload must now show these choices, and not those of the link that led here.
            address::show(&Route::NewGame(setup.rules.variant()), 0);
            state.set(setup);
        })
    }

    /// A row of choices, each given by the setup that it leads to.
    fn row(&self, legend: String, choices: Vec<(impl Into<Html>, Setup)>) -> Html {
        let chosen = choices.iter().position(|(_, setup)| *setup == *self.0);
        let choices = choices
            .into_iter()
            .map(|(label, next)| (label, self.change(move |setup, _| *setup = next.clone())));
        choice_row(legend, chosen, choices.collect())
    }

    fn now(&self) -> Setup {
        (*self.0).clone()
    }

    fn opponent(&self) -> Html {
        let choice = |key, usual: Opponent| {
            let is_chosen = usual.is_friend() == self.0.opponent.is_friend();
            let opponent = if is_chosen { self.0.opponent } else { usual };
            (t!(key), Setup { opponent, ..self.now() })
        };
        let choices = vec![
            choice("setup-computer", Opponent::Computer),
            choice("setup-friend", Opponent::SameScreen),
        ];
        html! { <div class="whom">{self.row(t!("setup-opponent"), choices)}</div> }
    }

    /// Where the friend is, and what follows from that.
    fn friend(&self, has_relays: bool) -> Html {
        let place = |opponent| {
            let is_playable = |time: &TimeControl| {
                opponent != Opponent::Online
                    || opponent == self.0.opponent
                    || time.initial >= LEAST_ONLINE_MINUTES * 60
            };
            let time = self.0.time.filter(is_playable);
            (words::opponent(opponent), Setup { opponent, time, ..self.now() })
        };
        let places =
            Opponent::FRIENDS.into_iter().filter(|&each| has_relays || each != Opponent::Online);
        let names =
            html! { <div class="fields">{ for Side::BOTH.map(|side| self.name(side)) }</div> };
        let is_facing = FACING.is_on();
        let toggle_facing = Callback::from(move |_| FACING.turn(!is_facing));
        html! {
            <>
                {self.row(t!("setup-where"), places.map(place).collect())}
                if self.0.opponent == Opponent::SameScreen {
                    {names}
                    {checkbox(t!("menu-facing"), t!("setup-facing-note"), is_facing, toggle_facing)}
                } else if self.0.opponent == Opponent::Online {
                    <p>{t!("home-online-note")}</p>
                    {self.sides()}
                    {own_name_field(Callback::noop())}
                    <p>{t!("setup-online-note")}</p>
                } else {
                    <p>{t!("setup-by-link-note")}</p>
                    {self.sides()}
                    {names}
                }
            </>
        }
    }

    fn sides(&self) -> Html {
        let variant = self.0.rules.variant();
        let label = |side: Side| match variant {
            Variant::Ringo => sides::card(side),
            Variant::Sowing | Variant::Oware => html! {
                <>{words::side(variant, side)}<small>{t!(["setup-moves-first", "setup-moves-second"][side.index()])}</small></>
            },
        };
        let choices = Side::BOTH.map(|side| (label(side), Setup { side, ..self.now() }));
        html! {
            <>
                <div class="sides">{self.row(t!("setup-side"), choices.into())}</div>
                {warning(&self.0)}
            </>
        }
    }

    fn levels(&self, side: Side, with_level: fn(Setup, u8) -> Setup) -> Html {
        let choice = |level: u8| (level.to_string(), with_level(self.now(), level));
        let legend = t!("setup-level-of", side = words::side(self.0.rules.variant(), side));
        self.row(legend, (1..=self.0.top_level(side)).map(choice).collect())
    }

    /// The computer's levels by name and face, with a tick on those that the player has beaten.
    fn ladder(&self) -> Html {
        let ladder = settings::ladder(self.0.rules.variant());
        let rung = |level| {
            let label = html! {
                <>
                    {portrait(level)}
                    {words::level(level)}
                    <small>
                        {t!("player-computer", level = level)}
                        if ladder.has(level) {
                            <i role="img" aria-label={t!("setup-beaten")}>{Icon::Tick.html()}</i>
                        }
                    </small>
                </>
            };
            let before_perfect = self.1.clone();
            let choose = move |setup: &mut Setup, _| {
                if setup.level == PERFECT_LEVEL {
                    (setup.rules, setup.side) = *before_perfect.borrow();
                } else {
                    before_perfect.replace((setup.rules, setup.side));
                }
                *setup = setup.clone().at_level(level);
            };
            (label, self.change(choose))
        };
        // In Ringo, choosing Perfect changes the rules to ones that it plays.
        let top = top_level(self.now().at_level(PERFECT_LEVEL).rules);
        let rungs = (1..=top).map(rung).collect();
        html! {
            <>
                <div class="opponents">{choice_row(t!("setup-level"), Some(usize::from(self.0.level - 1)), rungs)}</div>
                <p>{words::style(self.0.rules.variant(), self.0.level)}</p>
            </>
        }
    }

    fn players(&self, has_relays: bool) -> Html {
        match self.0.opponent {
            Opponent::Computer => html! { <>{self.ladder()}{self.sides()}</> },
            Opponent::SameScreen | Opponent::Online | Opponent::ByLink => self.friend(has_relays),
            Opponent::Watch => html! {
                <>
                    {self.levels(Side::First, |setup, level| Setup { level, ..setup })}
                    {self.levels(Side::Second, |setup, second_level| Setup { second_level, ..setup })}
                </>
            },
        }
    }

    fn name(&self, side: Side) -> Html {
        let label = t!("player-name", side = words::side(self.0.rules.variant(), side));
        let on_input = self.change(move |setup, name| setup.names[side.index()] = name);
        let is_asked = Seat::is_named_here(self.0.seats(), side);
        html! { if is_asked { {text_field(label, &self.0.names[side.index()], on_input)} } }
    }
}

#[component]
fn NewGameScreen(props: &NewGameProps) -> Html {
    let has_relays = use_has_relays();
    let usual = || (usual_rules(props.setup.rules.variant()), props.setup.side);
    let form = Form(use_state(|| props.setup.clone()), use_mut_ref(usual));
    // The way back from watching to playing is in the fold.
    let is_unfolded = use_state(|| props.setup.opponent == Opponent::Watch);
    let (setup, variant) = (form.now(), form.0.rules.variant());
    let is_online = setup.opponent == Opponent::Online;
    let tab = match setup.opponent {
        Opponent::Online => Route::usual_invite,
        Opponent::SameScreen | Opponent::ByLink => Route::NewWithFriend,
        Opponent::Computer | Opponent::Watch => Route::NewGame,
    };
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if setup.opponent == Opponent::Computer {
            settings::set_level(variant, setup.level);
            settings::set_setup(&setup);
        }
        address::go(&setup.route());
    };
    let content = html! {
        <form {onsubmit}>
            {game_tabs(variant, tab)}
            {form.opponent()}
            {form.players(has_relays)}
            {form.more(&is_unfolded)}
            <footer>
                if !is_online {
                    <button type="submit" class="primary">{t!("setup-start")}</button>
                } else if has_relays {
                    <button type="submit" class="primary" data-online="create">{t!("setup-invite")}</button>
                } else {
                    <p role="alert">{t!("setup-no-relays")}</p>
                }
            </footer>
        </form>
    };
    page("setup", t!("menu-new-game"), content)
}

/// The form, as it was last left for this game.
pub fn setup_screen(variant: Variant) -> Html {
    html! { <NewGameScreen setup={settings::setup(variant)} /> }
}

/// As [`setup_screen`], with a friend as the opponent: where they last were, or else here.
pub fn friend_screen(variant: Variant) -> Html {
    let last = settings::setup(variant);
    let opponent = if last.opponent.is_friend() { last.opponent } else { Opponent::SameScreen };
    html! { <NewGameScreen setup={Setup { opponent, ..last }} /> }
}

/// The form, set as an `#/invite` address asks.
pub fn invite_screen(wanted: &Session, side: Side) -> Html {
    let setup = settings::setup(wanted.game.rules().variant()).inviting(wanted, side);
    html! { <NewGameScreen {setup} /> }
}
