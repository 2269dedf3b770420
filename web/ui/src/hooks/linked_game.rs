//! From a game's address to a screen's first state.

use std::rc::Rc;

use model::link::{self, Link};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Stored, use_language};
use crate::browser::new_id;
use crate::damaged::damaged_link;
use crate::widgets::Shared;

/// A screen's first state, and the saved game that it came from.
pub struct Opened<State> {
    pub state: State,
    pub stored: Option<Stored>,
}

/// Reads `query`, and has `open` look its game up in storage. Until that is done the error holds
/// nothing to show. For a damaged link it holds a page that offers the rest at `address`.
#[hook]
pub fn use_linked_game<State, Opening>(
    query: String,
    address: fn(&Link) -> String,
    open: fn(Link, String) -> Opening,
) -> Result<Shared<Opened<State>>, Html>
where
    State: 'static,
    Opening: Future<Output = Opened<State>> + 'static,
{
    use_language();
    let opened = use_state(|| None);
    let (setter, given) = (opened.setter(), query.clone());
    use_effect_with((), move |()| match Link::parse(&query, new_id()) {
        Ok(link) => {
            spawn_local(async move { setter.set(Some(Ok(Rc::new(open(link, query).await)))) })
        }
        Err(damage) => setter.set(Some(Err(damage))),
    });
    match &*opened {
        Some(Ok(opened)) => Ok(Shared(opened.clone())),
        // Where a link came from decides which side its opener gets.
        Some(Err(damage)) => {
            Err(damaged_link(damage, |rest| link::marked_like(&given, address(rest))))
        }
        None => Err(Html::default()),
    }
}
