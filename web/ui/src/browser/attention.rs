//! Calling a player who is in another tab or app: the installed app's badge, and notifications.

use gloo_utils::{document, window};
use js_sys::{Object, Promise, Reflect};
use model::route::Route;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::settings::NOTIFY;
use super::{address, field};

// None of these is `async`: `catch` would then miss the error of a browser that lacks the function.
#[wasm_bindgen]
extern "C" {
    type Notification;
    #[wasm_bindgen(constructor, catch)]
    fn new(title: &str, options: &Object) -> Result<Notification, JsValue>;
    #[wasm_bindgen(static_method_of = Notification, js_name = requestPermission, catch)]
    fn request_permission() -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, setter)]
    fn set_onclick(this: &Notification, handler: &JsValue);
    #[wasm_bindgen(method)]
    fn close(this: &Notification);

    type Registration;
    #[wasm_bindgen(js_namespace = ["navigator", "serviceWorker"], js_name = getRegistration, catch)]
    fn registration() -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, js_name = showNotification, catch)]
    fn show(this: &Registration, title: &str, options: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = navigator, js_name = setAppBadge, catch)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;
}

async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

/// Zero clears it. Most browsers have no badge, or show it only for an installed app.
pub fn set_badge(count: usize) {
    spawn_local(async move { drop(settled(set_app_badge(count)).await) });
}

#[derive(Clone, Copy, PartialEq)]
pub enum Notifications {
    /// The browser has none, or none on plain HTTP.
    Missing,
    /// The player has asked for them, and the browser refuses.
    Blocked,
    Off,
    On,
}

pub fn notifications() -> Notifications {
    let permission = field(&field(&window(), "Notification"), "permission").as_string();
    match permission.filter(|_| window().is_secure_context()).as_deref() {
        None => Notifications::Missing,
        _ if !NOTIFY.is_on() => Notifications::Off,
        Some("denied") => Notifications::Blocked,
        Some("granted") => Notifications::On,
        Some(_) => Notifications::Off,
    }
}

/// Switching them on asks for the browser's permission, so it needs a tap.
pub fn turn_notifications(is_on: bool) {
    NOTIFY.turn(is_on);
    if is_on {
        spawn_local(async {
            let _ = settled(Notification::request_permission()).await;
            crate::refresh::everything();
        });
    }
}

/// Unless the player is looking at this page. A later one with the same `tag` replaces it.
pub fn notify(tag: &str, text: &str, route: &Route) {
    if notifications() != Notifications::On || document().has_focus().unwrap_or(false) {
        return;
    }
    let (options, text, route) = (Object::new(), text.to_owned(), route.clone());
    let fields: [(_, JsValue); 4] = [
        ("tag", tag.into()),
        ("renotify", true.into()),
        ("icon", "icon.svg".into()),
        ("data", address::absolute(&route).into()),
    ];
    fields.iter().for_each(|(name, value)| drop(Reflect::set(&options, &(*name).into(), value)));
    match Notification::new(&text, &options) {
        Ok(shown) => shown.set_onclick(&Closure::once_into_js({
            let shown: Notification = JsValue::clone(&shown).unchecked_into();
            move || {
                let _ = window().focus();
                address::go(&route);
                shown.close();
            }
        })),
        // A phone shows only those of a service worker.
        Err(_) => spawn_local(async move {
            if let Ok(found) = settled(registration()).await {
                let _ = found.unchecked_ref::<Registration>().show(&text, &options);
            }
        }),
    }
}
