//! The games that were deleted lately.

use model::library::{self, Deleted, KEPT_DAYS};
use ui::browser::database::IndexedDb;
use ui::prelude::*;
use ui::summary::summary;

use super::list::Listed;
use super::row::{facts, name};
use super::state::Action;
use super::{Handle, in_storage};
use crate::services::deleted_games;

pub fn restore(games: &Handle, deleted: &Deleted) -> Callback<MouseEvent> {
    let deleted = deleted.clone();
    in_storage(games, async move |_| {
        deleted_games::restore(&deleted).await.map(|()| Action::Cleared([deleted.clone()].into()))
    })
}

pub fn list(games: &Handle) -> Html {
    let all = games.deleted.clone();
    let row = |(index, game): (usize, &Deleted)| {
        let listed = Listed::of(game.entry());
        let about = match &listed.game {
            Ok(session) => summary(session, &facts(session, &listed.entry)),
            Err(_) => name(&listed).into(),
        };
        html! {
            <li key={format!("{}:{index}:{}", games.deleted.len(), game.key())}>
                <div class="saved">{about}</div>
                <button type="button" onclick={restore(games, game)}>{t!("games-restore")}</button>
            </li>
        }
    };
    let erase = in_storage(games, async move |_| {
        library::erase(&IndexedDb, &all).await.map(|()| Action::Cleared(all.clone()))
    });
    html! {
        <>
            <p>{t!("games-deleted-kept", days = KEPT_DAYS)}</p>
            <ul class="remarks deleted">{ for games.deleted.iter().enumerate().map(row) }</ul>
            <details>
                <summary>{t!("games-forget")}</summary>
                <button type="button" onclick={erase}>{t!("games-forget-sure")}</button>
            </details>
        </>
    }
}
