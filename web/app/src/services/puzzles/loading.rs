//! Fetching the games' puzzles.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::future::{try_join, try_join_all};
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
        let endings = async {
            match variant {
                Variant::Oware => Ok(String::new()),
                Variant::Ringo | Variant::Sowing => {
                    download_text(&format!("puzzles/{variant}-endings.txt")).await
                }
            }
        };
        let texts = try_join(download_text(&format!("puzzles/{variant}.txt")), endings).await;
        let (puzzles, endings) = texts.map_err(|_| "puzzle-unreachable")?;
        let collection =
            Collection::read(variant, &puzzles).and_then(|it| it.with_endings(&endings));
        let collection = collection.ok_or("puzzle-damaged")?;
        FETCHED.with_borrow_mut(|all| all.push(Rc::new(collection)));
    }
    Ok(())
}

fn unloaded(cause: String, retry: Callback<MouseEvent>) -> Html {
    html! {
        <>
            <p role="alert">{cause}</p>
            <button type="button" class="primary" onclick={retry}>{t!("engine-retry")}</button>
        </>
    }
}

/// The puzzles of these games. Until they are here, the error holds the screen to show instead.
#[hook]
pub fn use_collections(variants: Vec<Variant>) -> Result<Vec<Rc<Collection>>, Html> {
    use_framed_collections(Some(variants), |title, content| page("message", title, content))
}

/// As [`use_collections`], for games that may not be known yet. `frame` makes the screen of a
/// failure from its title and its content.
#[hook]
pub fn use_framed_collections(
    variants: Option<Vec<Variant>>,
    frame: fn(String, Html) -> Html,
) -> Result<Vec<Rc<Collection>>, Html> {
    let collections: Option<Vec<_>> =
        variants.as_ref().and_then(|variants| variants.iter().copied().map(fetched).collect());
    let failure = use_state(|| None);
    let (setter, is_due) = (failure.setter(), collections.is_none() && failure.is_none());
    use_effect_with(variants.filter(|_| is_due), move |variants| {
        if let Some(variants) = variants.clone() {
            let downloads = try_join_all(variants.into_iter().map(fetch));
            spawn_local(async move { setter.set(downloads.await.err()) });
        }
    });
    collections.ok_or_else(|| match *failure {
        Some(cause) => {
            let retry = Callback::from(move |_| failure.set(None));
            frame(t!("puzzle-title"), unloaded(t!(cause), retry))
        }
        None => html! { <p class="loading" role="status">{t!("page-loading")}</p> },
    })
}
