//! Texts kept in `localStorage`, under `siege-sow.`. Settings are typed in [`super::settings`].

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::database::Unavailable;

const PREFIX: &str = "siege-sow.";

thread_local! {
    /// What a full or blocked storage has refused. It holds for as long as the page is open.
    static UNSAVED: RefCell<BTreeMap<String, String>> = RefCell::default();
}

/// There is none in native tests, or while the build draws the static pages.
fn local_storage() -> Option<web_sys::Storage> {
    super::IS_BROWSER.then(|| gloo_utils::window().local_storage().ok().flatten())?
}

pub fn get(name: &str) -> Option<String> {
    let unsaved = UNSAVED.with_borrow(|all| all.get(name).cloned());
    unsaved.or_else(|| local_storage()?.get_item(&format!("{PREFIX}{name}")).ok()?)
}

/// After an error the value can still be read, until the page is closed.
pub fn set(name: &str, value: &str) -> Result<(), Unavailable> {
    let written =
        local_storage().and_then(|all| all.set_item(&format!("{PREFIX}{name}"), value).ok());
    UNSAVED.with_borrow_mut(|all| match written {
        Some(()) => all.remove(name),
        None => all.insert(name.into(), value.into()),
    });
    written.ok_or(Unavailable)
}

pub fn remove(name: &str) {
    UNSAVED.with_borrow_mut(|all| all.remove(name));
    let _ = local_storage().map(|all| all.remove_item(&format!("{PREFIX}{name}")));
}

/// The names of all that is kept, in order.
pub fn names() -> Vec<String> {
    let keys = local_storage().iter().flat_map(|all| js_sys::Object::keys(all)).collect::<Vec<_>>();
    let saved = keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into()));
    let mut names: Vec<String> = saved.collect();
    UNSAVED.with_borrow(|all| names.extend(all.keys().cloned()));
    names.sort();
    names.dedup();
    names
}
