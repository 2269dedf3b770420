//! From a game's address to the link's game, and the saved game of the same id.

use std::rc::Rc;

use model::arrival::Saved;
use model::link::{Damaged, Link};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Stored, use_language};
use crate::browser::{library, new_id};
use crate::damaged::damaged_link;
use crate::widgets::Shared;

pub struct LinkedGame {
    pub link: Link,
    pub saved: Saved,
    /// Set where `saved` is a game.
    pub stored: Option<Stored>,
}

async fn open(query: &str) -> Result<Rc<LinkedGame>, Damaged> {
    let unused_id = new_id();
    let link = Link::parse(query, unused_id.clone())?;
    let id = &link.session.id;
    let entry = if *id == unused_id { None } else { library::find(id).await.ok() };
    let stored = entry.iter().flatten().find_map(Stored::read);
    let saved = match (&stored, entry) {
        (Some(stored), _) => Saved::Game(stored.session.clone()),
        (None, Some(Some(_))) => Saved::Unreadable,
        (None, Some(None)) => Saved::Nothing,
        (None, None) => Saved::Unknown,
    };
    Ok(Rc::new(LinkedGame { link, saved, stored }))
}

/// The game that `query` names, or else what to show instead: nothing while storage is being read,
/// and for a damaged link a page that offers the rest of it at `address`.
#[hook]
pub fn use_linked_game(
    query: String,
    address: fn(&Link) -> String,
) -> Result<Shared<LinkedGame>, Html> {
    use_language();
    let opened = use_state(|| None);
    let setter = opened.setter();
    use_effect_with((), move |()| spawn_local(async move { setter.set(Some(open(&query).await)) }));
    match &*opened {
        Some(Ok(game)) => Ok(Shared(game.clone())),
        Some(Err(damage)) => Err(damaged_link(damage, address)),
        None => Err(Html::default()),
    }
}
