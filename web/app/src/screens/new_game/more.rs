//! The choices that most games leave alone, folded under "More".

use model::route::Route;
use model::seats::Features;
use model::setup::{Opponent, Setup, balanced_ringo, usual_rules};
use siege_sow_rules::{Game, RuleOption, Ruleset, Variant};
use ui::prelude::*;
use ui::widgets::{Icon, checkbox, option_checkbox};
use ui::words;

use super::clocks::{self, ClockChoice};
use super::{Form, LEAST_ONLINE_MINUTES};
use crate::parts::rule_book;

const SERIES_LENGTHS: [usize; 7] = [1, 2, 3, 4, 5, 6, 10];

/// The folded choices that are not the usual ones, so that none takes effect unseen.
fn unusual(setup: &Setup) -> String {
    let time = setup.time.filter(|_| Features::of(setup.seats()).clocks).map(clocks::name);
    let series = (setup.games > 1).then(|| t!("setup-games", games = setup.games));
    let is_usual = setup.rules == usual_rules(setup.rules.variant());
    let rules = (!is_usual).then(|| rule_book::name(setup.rules));
    [time, series, rules].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

impl Form {
    pub(super) fn more(&self, is_open: &UseStateHandle<bool>) -> Html {
        let (setter, opens) = (is_open.setter(), !**is_open);
        html! {
            <>
                <button type="button" class="fold" aria-expanded={is_open.to_string()} onclick={move |_| setter.set(opens)}>
                    {Icon::Next.html()}
                    {t!("setup-more")}
                    if opens {
                        <small>{unusual(&self.0)}</small>
                    }
                </button>
                if **is_open {
                    {self.unfolded()}
                }
            </>
        }
    }

    fn unfolded(&self) -> Html {
        let Setup { rules, opponent, .. } = *self.0;
        let options = rules.variant().options();
        html! {
            <>
                if Features::of(self.0.seats()).clocks {
                    {self.clocks()}
                }
                {self.contest()}
                <div>
                    { for options.iter().map(|&option| self.option(option)) }
                    if !opponent.is_friend() {
                        {self.watching()}
                    }
                </div>
                if opponent != Opponent::Online {
                    <a class="button" href={Route::editor(rules, Game::new(rules).start()).to_string()}>{t!("editor-title")}</a>
                }
            </>
        }
    }

    fn clocks(&self) -> Html {
        let least = if self.0.opponent == Opponent::Online { LEAST_ONLINE_MINUTES } else { 1 };
        let on_change = self.change(|setup, time| setup.time = time);
        html! { <ClockChoice time={self.0.time} least_minutes={least} {on_change} /> }
    }

    fn contest(&self) -> Html {
        let (legend, choices, note) = if self.0.rules.variant() == Variant::Ringo {
            let presets = [balanced_ringo(), Ruleset::new(Variant::Ringo)];
            let choice = |rules| (rule_book::name(rules), Setup { rules, ..self.now() });
            ("setup-preset", presets.map(choice).into(), "setup-balance-note")
        } else {
            let choice = |games: usize| (games.to_string(), Setup { games, ..self.now() });
            ("setup-series", SERIES_LENGTHS.map(choice).into(), "setup-series-note")
        };
        html! { <>{self.row(t!(legend), choices)}<p>{t!(note)}{" "}{rule_book::what_is_known(self.0.rules)}</p></> }
    }

    fn option(&self, option: RuleOption) -> Html {
        let is_on = self.0.rules.has(option);
        let onchange = self.change(move |setup, _| setup.rules = setup.rules.with(option, !is_on));
        option_checkbox(option, is_on, onchange)
    }

    fn watching(&self) -> Html {
        let is_on = self.0.opponent == Opponent::Watch;
        let next = if is_on { Opponent::Computer } else { Opponent::Watch };
        let onchange = self.change(move |setup, _| setup.opponent = next);
        checkbox(words::opponent(Opponent::Watch), t!("setup-watch-note"), is_on, onchange)
    }
}
