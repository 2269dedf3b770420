//! Fetching the games' puzzles.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::future::try_join_all;
use siege_sow_rules::Variant;
use ui::browser::network::download_text;
use ui::prelude::*;
use ui::widgets::page;
use wasm_bindgen_futures::spawn_local;

use super::collection::Collection;

thread_local! {
    /// Kept from screen to screen, so that the next puzzle shows at once.
    static FETCHED: RefCell<Vec<Rc<Collection>>> = RefCell::default();
}

fn fetched(variant: Variant) -> Option<Rc<Collection>> {
    FETCHED.with_borrow(|all| all.iter().find(|each| each.variant == variant).cloned())
}

/// Fetches a game's puzzles, unless they are here. A failure is the key of its message.
async fn fetch(variant: Variant) -> Result<(), &'static str> {
    if fetched(variant).is_none() {
        let text = download_text(&format!("puzzles/{variant}.txt")).await;
        let text = text.map_err(|_| "puzzle-unreachable")?;
        let collection = Collection::read(variant, &text).ok_or("puzzle-damaged")?;
        FETCHED.with_borrow_mut(|all| all.push(Rc::new(collection)));
    }
    Ok(())
}

fn unloaded(cause: String, retry: Callback<MouseEvent>) -> Html {
    let content = html! {
        <>
            <p role="alert">{cause}</p>
            <button type="button" class="primary" onclick={retry}>{t!("engine-retry")}</button>
        </>
    };
    page("message", t!("puzzle-title"), content)
}

/// The puzzles of these games. Until they are here, the error holds the screen to show instead.
#[hook]
pub fn use_collections(variants: Vec<Variant>) -> Result<Vec<Rc<Collection>>, Html> {
    let collections: Option<Vec<_>> = variants.iter().copied().map(fetched).collect();
    let failure = use_state(|| None);
    let (setter, is_due) = (failure.setter(), collections.is_none() && failure.is_none());
    use_effect_with(is_due, move |&is_due| {
        if is_due {
            let downloads = try_join_all(variants.into_iter().map(fetch));
            spawn_local(async move { setter.set(downloads.await.err()) });
        }
    });
    collections.ok_or_else(|| match *failure {
        Some(cause) => unloaded(t!(cause), Callback::from(move |_| failure.set(None))),
        None => html! { <p class="loading" role="status">{t!("page-loading")}</p> },
    })
}
