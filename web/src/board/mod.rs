//! The two boards, as SVG. They are handed a [`Scene`] and report what was clicked.

mod keyboard;
mod materials;
mod pits;
mod ringo;

use std::rc::Rc;

pub use materials::Materials;
pub use pits::pit_name;
use siege_sow_rules::{Events, Position};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::model::picker::Input;
use crate::model::scene::{Motion, Scene};
use crate::platform::is_motion_reduced;

#[derive(Clone, PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Rc<Scene>,
    /// Without it the board is a picture, which `label` describes.
    #[prop_or_default]
    pub on_input: Option<Callback<Input>>,
    pub label: AttrValue,
    /// The 2×6 board stands on end.
    #[prop_or_default]
    pub is_upright: bool,
    /// Someone sits on the far side, and reads their own row.
    #[prop_or_default]
    pub is_facing: bool,
}

impl BoardProps {
    fn role(&self) -> &'static str {
        if self.on_input.is_some() { "group" } else { "img" }
    }

    fn position_attribute(&self) -> Option<String> {
        self.on_input.is_some().then(|| self.scene.position.to_string())
    }

    fn emit(&self, input: Input) {
        if let Some(on_input) = &self.on_input {
            on_input.emit(input);
        }
    }

    fn motion(&self) -> Option<&Motion> {
        self.scene.motion.as_deref().filter(|_| !is_motion_reduced())
    }
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    match props.scene.position {
        Position::Ringo(position) => {
            html! { <ringo::RingoBoard {position} board={props.clone()} /> }
        }
        Position::Pits(position) => html! { <pits::PitsBoard {position} board={props.clone()} /> },
    }
}

/// How long a move's animation lasts, in milliseconds.
pub fn duration(motion: &Motion) -> u32 {
    match &motion.events {
        _ if motion.is_dropped || is_motion_reduced() => 0,
        Events::Ringo(events) => ringo::travel_time(events),
        Events::Pits(events) => pits::sowing_time(events),
        Events::Pass => 0,
    }
}

/// Coordinates are whole units of a 1000-unit board: finer than a pixel, and cheap to print.
type Point = (i32, i32);

fn translate((x, y): Point) -> String {
    format!("translate({x} {y})")
}

/// The value of an attribute on the event's target or the nearest ancestor that has it.
fn attribute_at(event: &Event, name: &str) -> Option<String> {
    event.target_dyn_into::<Element>()?.closest(&format!("[{name}]")).ok()??.get_attribute(name)
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

/// The second half of a mouse's double click, which would land on whatever the first half changed.
fn is_repeat_click(event: &MouseEvent) -> bool {
    event.detail() > 1 && event.dyn_ref::<PointerEvent>().is_none_or(is_mouse)
}

/// An attribute with no value, present or absent.
fn flag(is_set: bool) -> Option<&'static str> {
    is_set.then_some("")
}

/// The mark on a move that would end the game by repetition.
fn repetition_mark(at: Point) -> Html {
    html! {
        <g class="repeats" transform={translate(at)}>
            <circle r="19" />
            <path d="M9 -4A10 10 0 1 0 9 5M10 -12V-3H1" />
        </g>
    }
}
