//! Playing without the board: a field for moves, and the position in words.

use siege_sow_rules::{Position, Ruleset};
use ui::board::speech;
use ui::prelude::*;
use web_sys::HtmlInputElement;

#[derive(PartialEq, Properties)]
pub struct TypingProps {
    pub rules: Ruleset,
    pub position: Position,
    /// Whose turn it is, or who has won.
    pub headline: String,
    pub on_move: Callback<String>,
}

#[component]
pub fn Typing(props: &TypingProps) -> Html {
    let (variant, position) = (props.rules.variant(), props.position);
    // The position that was read out, and how often.
    let read = use_state(|| (position, 0));
    let count = if read.0 == position { read.1 } else { 0 };
    let on_move = props.on_move.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let field: HtmlInputElement = event.target_unchecked_into();
        if event.key() == "Enter" && !field.value().is_empty() {
            on_move.emit(field.value());
            field.set_value("");
        }
    };
    let label = t!("typing-label", game = variant.name());
    html! {
        <div class="typing">
            <input
                type="text"
                maxlength="20"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-label={label.clone()}
                placeholder={label}
                {onkeydown}
            />
            <button type="button" onclick={move |_| read.set((position, count + 1))}>{t!("typing-read")}</button>
            // A new element each time, since the same text would not be spoken twice.
            <div aria-live="polite">{ for (count > 0).then(|| html! { <p key={count}>{speech::position(variant, position)}{" "}{&props.headline}</p> }) }</div>
        </div>
    }
}
