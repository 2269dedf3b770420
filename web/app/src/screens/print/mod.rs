//! `#/print/GAME`: what a class needs. Sheets to print on A4, and one link for every pupil.

mod board;
mod class_link;
mod picture_rules;
mod rule_sheet;
mod worksheet;
mod workshop;

use std::rc::Rc;

use model::classroom::Classroom;
use model::route::{HallRoute, Route, Sheet};
use model::scene::Scene;
use siege_sow_rules::Variant;
use ui::board::Board;
use ui::browser::{address, settings};
use ui::hooks::use_has_relays;
use ui::prelude::*;
use ui::widgets::{Icon, choice_row, game_tabs, link_button, page};

const SHEETS: [(Sheet, &str); 4] = [
    (Sheet::Board, "print-sheet-board"),
    (Sheet::Rules, "page-rules"),
    (Sheet::Puzzles, "puzzle-title"),
    (Sheet::Link, "print-sheet-link"),
];

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    variant: Variant,
}

/// The screen's own board, which `style.css` turns into black lines.
fn diagram(scene: Scene, label: String) -> Html {
    html! { <Board scene={Rc::new(scene)} {label} /> }
}

/// Keeps these choices, so that they outlast a reload and a change of game or sheet.
fn choose(choices: Classroom) -> Callback<Event> {
    Callback::from(move |_| settings::CLASSROOM.set(choices))
}

/// A sheet's choices, the Print button and a note.
fn order(choices: Html, note: String) -> Html {
    html! {
        <div class="order">
            {choices}
            <button type="button" class="primary" onclick={|_| drop(gloo_utils::window().print())}>
                {t!("print-button")}
            </button>
            <p role="status">{note}</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PrintProps {
    pub variant: Variant,
    pub sheet: Sheet,
}

#[component]
pub fn PrintScreen(&PrintProps { variant, sheet }: &PrintProps) -> Html {
    let (chosen, has_relays) = (use_state(|| sheet), use_has_relays());
    use_effect_with(variant, |&variant| crate::hall::suggest_game(variant));
    let choice = |(sheet, key): (Sheet, &str)| {
        let chosen = chosen.setter();
        let choose = move |_| {
            address::show(&Route::Print(variant, sheet), 0);
            chosen.set(sheet);
        };
        (t!(key), Callback::from(choose))
    };
    let sheet = match *chosen {
        Sheet::Board => html! { <board::BoardSheets {variant} /> },
        Sheet::Rules => picture_rules::sheet(variant),
        Sheet::Puzzles => html! { <worksheet::Worksheet {variant} /> },
        Sheet::Link => html! { <class_link::ClassLink {variant} /> },
    };
    let content = html! {
        <>
            if has_relays {
                {link_button(Icon::Cap, t!("hall-for-class"), &Route::Hall(HallRoute::New))}
            }
            {game_tabs(variant, |variant| Route::Print(variant, *chosen))}
            {choice_row(t!("print-sheet"), Some(*chosen as usize), SHEETS.map(choice).into())}
            {sheet}
        </>
    };
    page("printable", t!("print-classroom"), content)
}
