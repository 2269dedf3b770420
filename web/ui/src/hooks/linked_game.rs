//! From a game's link to a screen's first state.

use std::rc::Rc;

use model::library::Fingerprint;
use wasm_bindgen_futures::spawn_local;

use crate::prelude::*;
use crate::widgets::Shared;

/// A screen's first state, and the saved game that it came from.
pub struct Opened<State> {
    pub state: State,
    pub stored: Option<Fingerprint>,
}

/// The first state, once `opening` has looked its game up in storage.
#[hook]
pub fn use_opened<State, Opening>(opening: Opening) -> Option<Shared<Opened<State>>>
where
    State: 'static,
    Opening: Future<Output = Opened<State>> + 'static,
{
    let opened = use_state(|| None);
    let setter = opened.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { setter.set(Some(Rc::new(opening.await))) })
    });
    (*opened).clone().map(Shared)
}
