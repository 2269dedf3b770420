//! The setting by which a finger's move waits for a second tap.

use crate::prelude::*;
use model::picker::Input;

use super::{BoardProps, is_mouse};
use crate::browser::settings::CONFIRM;

#[derive(Default)]
pub struct Confirmation {
    is_needed: bool,
    /// The tap that waits to be repeated.
    pub armed: Option<Input>,
}

impl Confirmation {
    pub fn press(&mut self, event: &PointerEvent) {
        self.is_needed = !is_mouse(event) && CONFIRM.is_on();
    }

    /// Whether an input goes through now. `is_move` says that it would make a move at once.
    pub fn passes(&mut self, input: Input, is_move: bool) -> bool {
        let waits = std::mem::take(&mut self.is_needed) && is_move && self.armed != Some(input);
        self.armed = waits.then_some(input);
        !waits
    }

    pub fn follow(&mut self, new: &BoardProps, old: &BoardProps) {
        if (new.scene.position, new.scene.selected) != (old.scene.position, old.scene.selected) {
            self.armed = None;
        }
    }

    pub fn prompt(&self) -> Html {
        html! { if self.armed.is_some() { <p class="confirm" role="alert">{t!("page-confirm")}</p> } }
    }
}
