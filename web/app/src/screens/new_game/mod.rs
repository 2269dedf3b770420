//! `#/new/GAME` and `#/invite?…`: the choices made before a game.

mod clocks;

use model::clock::TimeControl;
use model::route::Route;
use model::seats::{Seat, top_level};
use model::session::Session;
use model::setup::{Opponent, Setup, balanced_ringo};
use siege_sow_rules::{Game, RuleOption, Ruleset, Side, Variant};
use ui::browser::{address, settings};
use ui::hooks::use_has_relays;
use ui::prelude::*;
use ui::widgets::{
    Icon, choice_row, game_tabs, option_checkbox, own_name_field, page, portrait, text_field,
};
use ui::words;

use self::clocks::ClockChoice;

const SERIES_LENGTHS: [usize; 7] = [1, 2, 3, 4, 5, 6, 10];
/// In a faster game, the relays' limits and delays would decide.
const LEAST_ONLINE_MINUTES: u32 = 3;

#[derive(PartialEq, Properties)]
struct NewGameProps {
    /// The choices that the form starts with.
    setup: Setup,
}

struct Form(UseStateHandle<Setup>);

impl Form {
    fn change<E>(&self, change: impl Fn(&mut Setup, E) + 'static) -> Callback<E> {
        let state = self.0.clone();
        Callback::from(move |event| {
            let mut setup = (*state).clone();
            change(&mut setup, event);
            let setup = setup.within_levels();
            settings::set_setup(&setup);
            state.set(setup);
        })
    }

    /// A row of choices, each given by the setup that it leads to.
    fn row(&self, legend: String, choices: Vec<(String, Setup)>) -> Html {
        let chosen = choices.iter().position(|(_, setup)| *setup == *self.0);
        let choices = choices
            .into_iter()
            .map(|(label, next)| (label, self.change(move |setup, _| *setup = next.clone())));
        choice_row(legend, chosen, choices.collect())
    }

    fn now(&self) -> Setup {
        (*self.0).clone()
    }

    fn opponent(&self, has_relays: bool) -> Html {
        let choice = |opponent| {
            let is_playable = |time: &TimeControl| {
                opponent != Opponent::Online
                    || opponent == self.0.opponent
                    || time.initial >= LEAST_ONLINE_MINUTES * 60
            };
            let time = self.0.time.filter(is_playable);
            (words::opponent(opponent), Setup { opponent, time, ..self.now() })
        };
        let offered =
            Opponent::ALL.into_iter().filter(|&each| has_relays || each != Opponent::Online);
        self.row(t!("setup-opponent"), offered.map(choice).collect())
    }

    fn levels(&self, legend: String, with_level: fn(Setup, u8) -> Setup) -> Html {
        self.row(
            legend,
            (1..=top_level(self.0.rules))
                .map(|level| (level.to_string(), with_level(self.now(), level)))
                .collect(),
        )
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
            (label, self.change(move |setup, _| setup.level = level))
        };
        let rungs = (1..=top_level(self.0.rules)).map(rung).collect();
        html! {
            <>
                <div class="opponents">{choice_row(t!("setup-level"), Some(usize::from(self.0.level - 1)), rungs)}</div>
                <p>{t!("opponent-style", level = self.0.level)}</p>
            </>
        }
    }

    fn players(&self) -> Html {
        let variant = self.0.rules.variant();
        let sides = || {
            self.row(
                t!("setup-side"),
                Side::BOTH
                    .map(|side| (words::side(variant, side), Setup { side, ..self.now() }))
                    .into(),
            )
        };
        let level_of = |side| t!("setup-level-of", side = words::side(variant, side));
        let first_level = |setup, level| Setup { level, ..setup };
        match self.0.opponent {
            Opponent::Computer => html! { <>{self.ladder()}{sides()}{self.clocks()}</> },
            Opponent::Online => html! { <>{sides()}{self.clocks()}</> },
            Opponent::ByLink => html! { <><p>{t!("setup-by-link-note")}</p>{sides()}</> },
            Opponent::Watch => html! {
                <>
                    {self.levels(level_of(Side::First), first_level)}
                    {self.levels(level_of(Side::Second), |setup, second_level| Setup { second_level, ..setup })}
                </>
            },
            Opponent::SameScreen => self.clocks(),
        }
    }

    fn clocks(&self) -> Html {
        let least = if self.0.opponent == Opponent::Online { LEAST_ONLINE_MINUTES } else { 1 };
        let on_change = self.change(|setup, time| setup.time = time);
        html! { <ClockChoice time={self.0.time} least_minutes={least} {on_change} /> }
    }

    fn contest(&self) -> Html {
        let (legend, choices, note) = if self.0.rules.variant() == Variant::Ringo {
            let presets = [
                ("setup-balanced", balanced_ringo()),
                ("setup-traditional", Ruleset::new(Variant::Ringo)),
            ];
            (
                "setup-preset",
                presets.map(|(key, rules)| (t!(key), Setup { rules, ..self.now() })).into(),
                "setup-balance-note",
            )
        } else {
            (
                "setup-series",
                SERIES_LENGTHS
                    .map(|games| (games.to_string(), Setup { games, ..self.now() }))
                    .into(),
                "setup-series-note",
            )
        };
        html! { <>{self.row(t!(legend), choices)}<p>{t!(note)}</p></> }
    }

    fn option(&self, option: RuleOption) -> Html {
        let is_on = self.0.rules.has(option);
        let onchange = self.change(move |setup, _| setup.rules = setup.rules.with(option, !is_on));
        option_checkbox(option, is_on, onchange)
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
    let form = Form(use_state(|| props.setup.clone()));
    let (setup, variant) = (form.now(), form.0.rules.variant());
    let is_online = setup.opponent == Opponent::Online;
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if setup.opponent == Opponent::Computer {
            settings::set_level(variant, setup.level);
        }
        address::go(&setup.route());
    };
    let content = html! {
        <form {onsubmit}>
            {game_tabs(variant, if is_online { Route::usual_invite } else { Route::NewGame })}
            {form.opponent(has_relays)}
            {form.players()}
            {form.contest()}
            if !variant.options().is_empty() {
                <fieldset>
                    <legend>{t!("home-options")}</legend>
                    { for variant.options().iter().map(|&option| form.option(option)) }
                </fieldset>
            }
            if is_online {
                {own_name_field(Callback::noop())}
                <p>{t!("setup-online-note")}</p>
            } else {
                <div class="fields">{ for Side::BOTH.map(|side| form.name(side)) }</div>
                <a href={Route::editor(form.0.rules, Game::new(form.0.rules).start()).to_string()}>{t!("editor-title")}</a>
            }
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

/// The form, set as an `#/invite` address asks.
pub fn invite_screen(wanted: &Session, side: Side) -> Html {
    let setup = settings::setup(wanted.game.rules().variant()).inviting(wanted, side);
    html! { <NewGameScreen {setup} /> }
}
