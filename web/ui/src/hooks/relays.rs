use crate::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::browser::relays::{self, Relays};

/// The site's `relays.json`. Until it has come, this is the last one, if there was any.
#[hook]
pub fn use_relays() -> Option<Relays> {
    let listed = use_state_eq(relays::remembered);
    let setter = listed.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { setter.set(Some(relays::fetch().await)) });
    });
    (*listed).clone()
}

/// Whether this site offers online play.
#[hook]
pub fn use_has_relays() -> bool {
    use_relays().is_none_or(|listed| !listed.urls.is_empty())
}
