//! The effects that watch a screen's state from outside.

mod engine;
mod events;
mod game_saver;
mod linked_game;
mod relays;
mod saver;
mod script;

use crate::prelude::*;
pub use engine::{EngineTrouble, EngineWork, use_engine};
pub use events::{
    plain_key, use_is_in_view, use_keys, use_media, use_stepping_keys, use_timer, use_window_event,
};
pub use game_saver::use_game_saver;
pub use linked_game::{Opened, use_opened};
pub use relays::{use_has_relays, use_relays};
pub use saver::{Saver, use_saver};
pub use script::use_script;

/// A callback that sends one fixed action to a screen's state.
pub fn act<State: Reducible<Action: Clone> + 'static, Event>(
    state: &UseReducerHandle<State>,
    action: State::Action,
) -> Callback<Event> {
    let state = state.dispatcher();
    Callback::from(move |_| state.dispatch(action.clone()))
}

/// A callback that turns its value into an action. It stays equal from one drawing to the next,
/// so a child that holds it is not drawn again for its sake.
#[hook]
pub fn use_action<State, Value>(
    state: &UseReducerHandle<State>,
    action: fn(Value) -> State::Action,
) -> Callback<Value>
where
    State: Reducible + 'static,
    Value: 'static,
{
    let state = state.dispatcher();
    use_callback((), move |value, ()| state.dispatch(action(value)))
}
