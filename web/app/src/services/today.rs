//! Draws the page again when the date changes, so that nothing offers yesterday's puzzle.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use ui::browser::daily;
use ui::prelude::*;
use ui::refresh;

/// One timer set for midnight would stand still while the device sleeps, and miss a change of
/// time zone.
const CHECK_EVERY_MS: u32 = 10_000;

#[hook]
pub fn use_today() {
    use_effect_with((), |()| {
        let shown = Rc::new(Cell::new(daily::today()));
        let check = move || {
            if shown.replace(daily::today()) != shown.get() {
                refresh::everything();
            }
        };
        let timer = Interval::new(CHECK_EVERY_MS, check.clone());
        let on_return =
            EventListener::new(&gloo_utils::document(), "visibilitychange", move |_| check());
        || drop((timer, on_return))
    });
}
