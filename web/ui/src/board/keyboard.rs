//! The keyboard on either board.

use crate::prelude::*;
use model::picker::Input;
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};

use super::BoardProps;
use crate::hooks::plain_key;

/// A step to the right and downward, as an arrow key gives it.
pub type Direction = (i32, i32);

fn find(board: &NodeRef, selector: &str) -> Option<Element> {
    board.cast::<Element>()?.query_selector(selector).ok()?
}

fn focus(board: &NodeRef, selector: &str) {
    if let Some(element) = find(board, selector) {
        // HTML and SVG elements have the same `focus`.
        let _ = element.unchecked_into::<SvgElement>().focus();
    }
}

/// Handles keys within the event itself. Yew may deliver a message late, by when the next key
/// would have gone to the cell that still had the focus.
///
/// `step` names the cell that lies in a direction from a cell or choice; (0, 0) is its own cell.
pub fn listener(
    board: &BoardProps,
    root: &NodeRef,
    input_at: impl Fn(&Event) -> Option<Input> + 'static,
    step: impl Fn(Input, Direction) -> Option<String> + 'static,
) -> Option<Callback<KeyboardEvent>> {
    let (on_input, root) = (board.on_input.clone()?, root.clone());
    Some(Callback::from(move |event: KeyboardEvent| {
        let Some((key, input)) = plain_key(&event).zip(input_at(&event)) else { return };
        let (direction, meant) = match key.as_str() {
            "ArrowLeft" => ((-1, 0), None),
            "ArrowRight" => ((1, 0), None),
            "ArrowUp" => ((0, -1), None),
            "ArrowDown" => ((0, 1), None),
            "Enter" | " " => ((0, 0), Some(input)),
            "Escape" => ((0, 0), Some(Input::Cancel)),
            _ => return,
        };
        event.prevent_default();
        if let Some(name) = step(input, direction) {
            focus(&root, &format!("[data-cell='{name}']"));
        }
        meant.into_iter().for_each(|input| on_input.emit(input));
    }))
}

/// Moves the keyboard's focus to the first choice, as choices appear.
#[derive(Default)]
pub struct ChoiceFocus {
    had_choices: bool,
}

impl ChoiceFocus {
    pub fn follow(&mut self, board: &BoardProps, root: &NodeRef) {
        let has_choices = !board.scene.choices.is_empty();
        let is_new = has_choices && !self.had_choices;
        self.had_choices = has_choices;
        if is_new && find(root, ":focus-visible").is_some() {
            focus(root, "[data-move]");
        }
    }
}
