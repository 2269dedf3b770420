use crate::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::browser::relays;

/// Whether this site offers online play. Until its list of relays has come, the last one decides.
#[hook]
pub fn use_has_relays() -> bool {
    let has_relays = use_state_eq(|| relays::remembered().is_none_or(|urls| !urls.is_empty()));
    let setter = has_relays.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { setter.set(!relays::fetch().await.urls.is_empty()) });
    });
    *has_relays
}
