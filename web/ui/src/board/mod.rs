//! The two boards, as SVG. They are handed a [`Scene`] and report what was clicked. The screen,
//! saved pictures and printed sheets all show this drawing, and differ only in their styles.

mod confirm;
mod keyboard;
mod materials;
mod pits;
mod ringo;
pub mod speech;

use std::rc::Rc;

use crate::prelude::*;
pub use materials::Materials;
use model::board::BoardState;
use model::picker::Input;
use model::scene::{Motion, Scene};
pub use pits::pit_name;
pub use ringo::piece;
use siege_sow_rules::{Events, Position, Side, Variant};
use web_sys::Element;

use crate::browser::language;
use crate::browser::settings::{SOUND, paced};
use crate::browser::sound::{self, Click};
use crate::hooks::use_media;

#[derive(Clone, PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Rc<Scene>,
    /// Without it the board is a picture, which `label` describes.
    #[prop_or_default]
    pub on_input: Option<Callback<Input>>,
    pub label: AttrValue,
    /// The 2×6 board stands on end. [`use_upright`] says when.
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

    /// A live board holds its names even when the scene has none, for the styles to show by the
    /// setting or while a move is typed.
    fn may_show_names(&self) -> bool {
        self.scene.names || self.on_input.is_some()
    }

    fn naming(&self) -> Option<&'static str> {
        self.scene.names.then_some("named")
    }

    fn emit(&self, input: Input) {
        if let Some(on_input) = &self.on_input {
            on_input.emit(input);
        }
    }

    fn motion(&self) -> Option<&Motion> {
        self.scene.motion.as_deref().filter(|_| paced(1000) > 0)
    }
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    use_effect_with(props.scene.motion.clone(), |motion| {
        let playing =
            motion.as_ref().filter(|_| SOUND.is_on()).map(|motion| sound::play(&clicks(motion)));
        || drop(playing)
    });
    let language = language::current();
    let board = match props.scene.position {
        Position::Ringo(position) => {
            html! { <ringo::RingoBoard {position} {language} board={props.clone()} /> }
        }
        Position::Pits(position) => {
            html! { <pits::PitsBoard {position} {language} board={props.clone()} /> }
        }
    };
    html! {
        <>
            {board}
            if props.on_input.is_some() {
                <p class="unseen" aria-live="polite">{speech::last_move(&props.scene)}</p>
                <p class="unseen" aria-live="polite">{speech::marks(&props.scene)}</p>
            }
        </>
    }
}

/// Whether a 2×6 board that fills the window is to stand on end.
#[hook]
pub fn use_upright() -> bool {
    use_media("(orientation: portrait)")
}

/// What stands for a side away from the board: its piece, or its colour.
pub fn token(variant: Variant, side: Side) -> Html {
    match variant {
        Variant::Ringo => html! { <i class="token">{piece(side)}</i> },
        Variant::Sowing | Variant::Oware => {
            html! { <i class={classes!("token", pits::colour(side))} /> }
        }
    }
}

/// A board for real pieces, drawn around 0, 0, with its width and height.
pub fn tabletop(variant: Variant, is_large: bool) -> (Html, Point) {
    match variant {
        Variant::Ringo => ringo::tabletop(),
        Variant::Sowing | Variant::Oware => pits::tabletop(variant, is_large),
    }
}

/// How long the animation of a board's last move lasts, in milliseconds.
pub fn animation_time(board: &BoardState) -> u32 {
    board.motion().map_or(0, duration)
}

fn duration(motion: &Motion) -> u32 {
    paced(match &motion.events {
        _ if motion.is_dropped => 0,
        Events::Ringo(events) => ringo::travel_time(events),
        Events::Pits(events) => pits::sowing_time(events),
        Events::Pass => 0,
    })
}

/// A move's sounds, in step with its animation. A capture is deeper.
fn clicks(motion: &Motion) -> Vec<Click> {
    match &motion.events {
        Events::Ringo(events) => {
            vec![(duration(motion), if events.victim.is_some() { 300.0 } else { 520.0 })]
        }
        Events::Pits(events) => {
            // With animation turned off, the sounds come three times as fast.
            let at = |delay| if duration(motion) == 0 { delay / 3 } else { paced(delay) };
            pits::clicks(events).into_iter().map(|(delay, pitch)| (at(delay), pitch)).collect()
        }
        Events::Pass => Vec::new(),
    }
}

/// Coordinates are whole units of a 1000-unit board: finer than a pixel, and cheap to print.
pub type Point = (i32, i32);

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
