//! The choice of clocks: none, a usual time, or the player's own.

use model::clock::TimeControl;
use ui::prelude::*;
use ui::widgets::choice_row;
use web_sys::HtmlInputElement;

/// Minutes each, and seconds gained a move.
const USUAL: [(u32, u32); 5] = [(1, 0), (3, 2), (5, 3), (10, 5), (15, 5)];
const FIRST_CUSTOM: (u32, u32) = (30, 0);
/// The most minutes, and the most seconds a move.
const MOST: u32 = 180;

fn control((minutes, increment): (u32, u32)) -> TimeControl {
    TimeControl { initial: minutes * 60, increment }
}

/// Minutes and seconds, as players write them: `5+3`.
pub fn name(TimeControl { initial, increment }: TimeControl) -> String {
    match initial % 60 {
        0 => format!("{}+{increment}", initial / 60),
        seconds => format!("{}:{seconds:02}+{increment}", initial / 60),
    }
}

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    pub time: Option<TimeControl>,
    pub least_minutes: u32,
    pub on_change: Callback<Option<TimeControl>>,
}

/// A field that reports each whole number from `least` up. The browser refuses the form with
/// anything else, including what it would itself take for a number, such as `1e1`.
fn number(key: &str, value: u32, least: u32, on_number: Callback<u32>) -> Html {
    let oninput = move |event: InputEvent| {
        let field: HtmlInputElement = event.target_unchecked_into();
        match field.value().parse().ok().filter(|number| (least..=MOST).contains(number)) {
            Some(number) => {
                field.set_custom_validity("");
                on_number.emit(number);
            }
            None => {
                field.set_custom_validity(&t!("setup-whole-number", least = least, most = MOST))
            }
        }
    };
    let [min, max] = [least, MOST].map(|bound| bound.to_string());
    html! {
        <label class="field">
            <span>{t!(key)}</span>
            <input type="number" required=true {min} {max} ~defaultValue={value.to_string()} {oninput} />
        </label>
    }
}

#[component]
pub fn ClockChoice(&ClockProps { time, least_minutes, ref on_change }: &ClockProps) -> Html {
    let usual = USUAL.into_iter().filter(|&(minutes, _)| minutes >= least_minutes);
    let mut choices = vec![(t!("setup-no-clock"), None)];
    choices.extend(usual.map(control).map(|time| (name(time), Some(time))));
    let listed = choices.iter().position(|&(_, each)| each == time);

    // The fields stay while the player types, even through a usual time.
    let is_typing = use_state(|| false);
    // A link can ask for a time that the fields cannot hold, and then nothing is marked.
    let fits = |time: &TimeControl| {
        time.initial.is_multiple_of(60)
            && (least_minutes..=MOST).contains(&(time.initial / 60))
            && time.increment <= MOST
    };
    let custom = time.filter(|time| fits(time) && (*is_typing || listed.is_none()));
    let custom_index = choices.len();
    choices.push((t!("setup-custom-clock"), Some(control(FIRST_CUSTOM))));
    let radio = |(index, (label, time))| {
        let is_typing = is_typing.setter();
        let choose = move |_| {
            is_typing.set(index == custom_index);
            time
        };
        (label, on_change.reform(choose))
    };
    let radios: Vec<(String, _)> = choices.into_iter().enumerate().map(radio).collect();
    let typed = |change: fn(TimeControl, u32) -> TimeControl| {
        let is_typing = is_typing.setter();
        on_change.reform(move |number| {
            is_typing.set(true);
            time.map(|time| change(time, number))
        })
    };
    html! {
        <>
            <div class="clocks">{choice_row(t!("setup-clock"), custom.map(|_| custom_index).or(listed), radios)}</div>
            if let Some(TimeControl { initial, increment }) = custom {
                <div class="fields">
                    {number("setup-minutes", initial / 60, least_minutes, typed(|time, minutes| control((minutes, time.increment))))}
                    {number("setup-increment", increment, 0, typed(|time, increment| TimeControl { increment, ..time }))}
                </div>
            } else if time.is_some() {
                <p>{t!("setup-clock-note")}</p>
            }
        </>
    }
}
