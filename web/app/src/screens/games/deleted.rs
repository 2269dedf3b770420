//! The games that were deleted lately.

use ui::prelude::*;
use ui::summary::summary;

use super::list::Listed;
use super::row::{facts, name};
use super::storage::{Deleted, KEPT_DAYS};

pub fn list(
    games: &[Deleted],
    on_restore: &Callback<Deleted>,
    on_forget: Callback<MouseEvent>,
) -> Html {
    let row = |(index, game): (usize, &Deleted)| {
        let (restored, listed) = (game.clone(), Listed::of(game.entry.clone()));
        let about = match &listed.game {
            Ok(session) => summary(session, &facts(session, &listed.entry)),
            Err(_) => name(&listed).into(),
        };
        html! {
            <li key={format!("{}:{index}:{}", games.len(), game.entry.name())}>
                <div class="saved">{about}</div>
                <button type="button" onclick={on_restore.reform(move |_| restored.clone())}>{t!("games-restore")}</button>
            </li>
        }
    };
    html! {
        <>
            <p>{t!("games-deleted-kept", days = KEPT_DAYS)}</p>
            <ul class="remarks deleted">{ for games.iter().enumerate().map(row) }</ul>
            <details hidden={games.is_empty()}>
                <summary>{t!("games-forget")}</summary>
                <button type="button" onclick={on_forget}>{t!("games-forget-sure")}</button>
            </details>
        </>
    }
}
