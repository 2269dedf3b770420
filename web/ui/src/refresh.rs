//! Drawing the whole page again, in place, after something that any component may show has changed:
//! the language, a setting, progress or the date.

use std::cell::RefCell;

use slab::Slab;
use yew::{Callback, hook, use_effect_with, use_force_update};

thread_local! {
    static SUBSCRIBERS: RefCell<Slab<Callback<()>>> = RefCell::default();
}

pub fn everything() {
    let subscribers: Vec<_> =
        SUBSCRIBERS.with_borrow(|all| all.iter().map(|(_, each)| each.clone()).collect());
    subscribers.iter().for_each(|subscriber| subscriber.emit(()));
}

/// Calls back at each refresh, until it is dropped.
pub struct Subscription(usize);

pub fn subscribe(on_refresh: Callback<()>) -> Subscription {
    Subscription(SUBSCRIBERS.with_borrow_mut(|all| all.insert(on_refresh)))
}

impl Drop for Subscription {
    fn drop(&mut self) {
        SUBSCRIBERS.with_borrow_mut(|all| all.remove(self.0));
    }
}

/// `#[component]` calls this for every function component.
#[hook]
pub fn use_refresh() {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let subscription = subscribe(Callback::from(move |()| redraw.force_update()));
        || drop(subscription)
    });
}
