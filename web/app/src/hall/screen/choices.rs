//! The choice of a game's rules and pace, and the same in words.

use std::cell::Cell;

use model::clock::TimeControl;
use model::hall::{Place, Terms};
use model::setup::usual_rules;
use siege_sow_rules::{Side, Variant};
use ui::browser::settings;
use ui::prelude::*;
use ui::widgets::{choice_row, option_checkbox};
use ui::words;

/// Minutes each, and seconds gained a move. In a faster game, the relays' delays would decide.
const CLOCKS: [(u32, u32); 3] = [(3, 2), (5, 3), (10, 5)];

#[derive(Clone, Copy, PartialEq)]
pub struct Choices {
    pub terms: Terms,
    /// `None` leaves it to the hall.
    pub side: Option<Side>,
}

thread_local! {
    /// They outlast the screen, which a member leaves for every game.
    static CHOSEN: Cell<Option<Choices>> = const { Cell::new(None) };
}

/// Has the halls' forms start with this game.
pub fn suggest_game(variant: Variant) {
    let terms = Terms { rules: usual_rules(variant), time: None };
    CHOSEN.set(Some(Choices { terms, side: None }));
}

impl Choices {
    pub fn get() -> Choices {
        CHOSEN.get().unwrap_or_else(|| {
            let rules = usual_rules(settings::latest_game().unwrap_or(Variant::Ringo));
            Choices { terms: Terms { rules, time: None }, side: None }
        })
    }

    fn choose(self) -> Callback<Event> {
        Callback::from(move |_| {
            CHOSEN.set(Some(self));
            ui::refresh::everything();
        })
    }

    fn with(self, terms: Terms) -> Callback<Event> {
        Choices { terms, ..self }.choose()
    }

    /// `is_public` words the pace for strangers, who may never be there together.
    pub fn game_and_pace(self, is_public: bool) -> Html {
        let Terms { rules, time } = self.terms;
        let game = |variant| {
            (words::variant(variant), self.with(Terms { rules: usual_rules(variant), time }))
        };
        let clocks = CLOCKS
            .map(|(minutes, increment)| Some(TimeControl { initial: minutes * 60, increment }));
        let times: Vec<_> = [None].into_iter().chain(clocks).collect();
        let paces =
            times.iter().map(|&time| (pace(time, is_public), self.with(Terms { rules, time })));
        html! {
            <>
                {choice_row(t!("hall-game"), Variant::ALL.iter().position(|&it| it == rules.variant()), Variant::ALL.map(game).into())}
                {choice_row(t!("hall-pace"), times.iter().position(|&it| it == time), paces.collect())}
                if let Some(time) = time {
                    <p class="note">{t!("online-clock", minutes = time.initial / 60, seconds = time.increment)}</p>
                }
            </>
        }
    }

    pub fn rule_options(self) -> Html {
        let Terms { rules, time } = self.terms;
        let option = |&option| {
            let changed = rules.with(option, !rules.has(option));
            option_checkbox(option, rules.has(option), self.with(Terms { rules: changed, time }))
        };
        html! { <div>{ for rules.variant().options().iter().map(option) }</div> }
    }

    pub fn form(self, place: &Place) -> Html {
        let sides = [None, Some(Side::First), Some(Side::Second)];
        let side = |side: Option<Side>| {
            let name = side.map_or_else(
                || t!("hall-either-side"),
                |side| words::side(self.terms.rules.variant(), side),
            );
            (name, Choices { side, ..self }.choose())
        };
        html! {
            if place.fixed_terms().is_none() {
                {self.game_and_pace(place.is_public())}
                <details>
                    <summary>{t!("hall-more")}</summary>
                    {choice_row(t!("setup-side"), sides.iter().position(|&it| it == self.side), sides.map(side).into())}
                    {self.rule_options()}
                </details>
            }
        }
    }
}

fn pace(time: Option<TimeControl>, is_public: bool) -> String {
    match time {
        Some(time) if time.initial.is_multiple_of(60) => {
            format!("{}+{}", time.initial / 60, time.increment)
        }
        Some(time) => format!("{}:{:02}+{}", time.initial / 60, time.initial % 60, time.increment),
        None if is_public => t!("hall-slow"),
        None => t!("hall-no-clock"),
    }
}

pub fn in_words(terms: Terms, place: &Place) -> String {
    format!("{} · {}", words::ruleset(terms.rules), pace(terms.time, place.is_public()))
}
