//! The games that were deleted lately.

use yew::prelude::*;

use super::list::Listed;
use super::row::name;
use super::storage::{Deleted, KEPT_DAYS};

pub fn list(
    games: &[Deleted],
    on_restore: &Callback<Deleted>,
    on_forget: Callback<MouseEvent>,
) -> Html {
    let row = |(index, game): (usize, &Deleted)| {
        let restored = game.clone();
        html! {
            <li key={format!("{}:{index}:{}", games.len(), game.entry.name())}>
                <span>{name(&Listed::of(game.entry.clone()))}</span>
                <button type="button" onclick={on_restore.reform(move |_| restored.clone())}>{t!("games-restore")}</button>
            </li>
        }
    };
    html! {
        <>
            <p>{t!("games-deleted-kept", days = KEPT_DAYS)}</p>
            <ul class="remarks deleted">{ for games.iter().enumerate().map(row) }</ul>
            <button type="button" disabled={games.is_empty()} onclick={on_forget}>{t!("games-forget")}</button>
        </>
    }
}
