//! The list's view.

use std::rc::Rc;

use gloo_utils::window;
use model::export;
use model::id::GameId;
use model::library::{self, Entry, Unavailable};
use ui::browser::database::IndexedDb;
use ui::browser::{erases_idle_storage, files, is_ios_app, now};
use ui::hooks::act;
use ui::prelude::*;
use ui::widgets::{Dialog, Icon, Shared, button, page, text_field};

use super::list::Listed;
use super::row::{self, Row};
use super::state::{Action, GamesDialog};
use super::{Handle, PLACE, deleted, in_storage, toolbar};
use crate::services::import::{paste, progress};

async fn export_all(_: MouseEvent) -> Result<Action, Unavailable> {
    let entries = library::entries(&IndexedDb, &library::keys(&IndexedDb).await?).await?;
    let records: Vec<_> = entries.iter().filter_map(Entry::record).map(String::from).collect();
    let left_out = entries.len() - records.len();
    let parts: Vec<_> = progress::export().into_iter().chain(records).collect();
    export::files(&parts).iter().for_each(|(name, text)| files::download(name, text));
    Ok(Action::Exported { left_out })
}

fn rename_form(games: &Handle, id: &GameId, title: &str, on_close: Callback<()>) -> Html {
    let rename = in_storage(games, async |(id, title): (GameId, String)| {
        library::rename(&IndexedDb, &id, &title, now()).await.map(|()| Action::Reread)
    });
    let renamed = (id.clone(), title.to_owned());
    let onsubmit = on_close.reform(move |event: SubmitEvent| {
        event.prevent_default();
        rename.emit(renamed.clone());
    });
    let (games, id) = (games.dispatcher(), id.clone());
    let on_type =
        move |title| games.dispatch(Action::Show(Some(GamesDialog::Rename(id.clone(), title))));
    html! {
        <form {onsubmit}>
            {text_field(t!("games-name"), title, on_type.into())}
            <button type="submit" class="primary">{t!("games-save")}</button>
        </form>
    }
}

fn dialog(games: &Handle, dialog: &GamesDialog) -> Html {
    let on_close = act(games, Action::Show(None));
    let (title, content) = match dialog {
        GamesDialog::Rename(id, title) => {
            (t!("games-rename"), rename_form(games, id, title, on_close.clone()))
        }
        GamesDialog::Paste => (t!("games-paste"), paste::form(on_close.clone())),
        GamesDialog::Deleted => (t!("games-deleted-lately"), deleted::list(games)),
    };
    html! { <Dialog {title} {on_close}>{content}</Dialog> }
}

/// What there is to say about the storage.
fn standing(games: &Handle, has_progress: bool) -> Html {
    let warning = |text: String| html! { <p class="trouble" role="alert">{text}</p> };
    let text = match games.found.as_ref().map(|found| found.total) {
        _ if games.has_failed => return warning(t!("games-unavailable")),
        _ if games.unexported > 0 => {
            return warning(t!("games-unexported", count = games.unexported));
        }
        None => String::new(),
        Some(0) if is_ios_app() => t!("games-own-storage"),
        Some(0) => t!("games-none"),
        Some(count) if erases_idle_storage() => t!("games-safari-advice", count = count),
        Some(count) if games.is_persistent => t!("games-count", count = count),
        Some(count) => t!("games-back-up", count = count),
    };
    html! { <p>{text}{has_progress.then(|| format!(" {}", t!("games-with-progress")))}</p> }
}

pub fn screen(games: &Handle, row_actions: &row::Actions, picker: &NodeRef) -> Html {
    let show = |dialog| act(games, Action::Show(Some(dialog)));
    let (total, rows, has_more) = match &games.found {
        Some(found) => (found.total, &found.rows[..], found.has_more),
        None => (0, &[][..], false),
    };
    let row = |game: &Rc<Listed>| {
        html! { <Row key={game.entry.key.clone()} listed={Shared(game.clone())} actions={row_actions.clone()} /> }
    };
    let (wanted, dispatcher) = (games.rows, games.dispatcher());
    let note_place = move |_| PLACE.set(window().scroll_y().ok().map(|top| (wanted, top)));
    let on_filter = Callback::from(move |filter| dispatcher.dispatch(Action::Filter(filter)));
    let has_progress = progress::export().is_some();
    let content = html! {
        <>
            <div class="toolbar">
                {toolbar::file_picker(picker)}
                {button(Icon::Copy, t!("games-paste"), show(GamesDialog::Paste))}
                if total > 0 || has_progress {
                    {button(Icon::Download, t!("games-export"), in_storage(games, export_all))}
                }
                if !games.deleted.is_empty() {
                    {button(Icon::Shelf, t!("games-deleted-lately"), show(GamesDialog::Deleted))}
                }
            </div>
            {standing(games, has_progress)}
            if total > 1 || !games.filter.is_empty() {
                {toolbar::filters(&games.filter, &on_filter)}
            }
            <ul onclick={note_place}>{ for rows.iter().map(row) }</ul>
            if has_more {
                <button type="button" onclick={act(games, Action::ShowMore)}>{t!("games-more")}</button>
            } else if rows.is_empty() && total > 0 {
                <p role="status">{t!("games-none-found")}</p>
            }
            if let Some((deleted, name)) = games.undoable.last() {
                <div class="toast" role="status">
                    <span>{t!("games-deleted", name = name.clone())}</span>
                    {button(Icon::Undo, t!("control-undo"), deleted::restore(games, deleted))}
                </div>
            }
            if let Some(shown) = &games.dialog {
                {dialog(games, shown)}
            }
        </>
    };
    page("games", t!("games-title"), content)
}
