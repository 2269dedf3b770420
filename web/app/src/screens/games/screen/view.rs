//! The list's view.

use std::rc::Rc;

use gloo_utils::window;
use ui::browser::{erases_idle_storage, is_ios_app};
use ui::prelude::*;
use ui::widgets::{Dialog, Icon, Shared, button, page, text_field};

use super::{GamesDialog, GamesScreen, Message, PLACE};
use crate::screens::games::list::{List, Listed};
use crate::screens::games::row::Row;
use crate::screens::games::{deleted, paste, toolbar};

impl GamesScreen {
    fn dialog(&self, context: &Context<Self>) -> Option<Html> {
        let link = context.link();
        let on_close = link.callback(|()| Message::Show(None));
        let (title, content) = match self.dialog.as_ref()? {
            GamesDialog::Rename(_) => {
                let onsubmit = link.callback(|event: SubmitEvent| {
                    event.prevent_default();
                    Message::Rename
                });
                let field =
                    text_field(t!("games-name"), &self.typed_title, link.callback(Message::Type));
                (
                    "games-rename",
                    html! { <form {onsubmit}>{field}<button type="submit" class="primary">{t!("games-save")}</button></form> },
                )
            }
            GamesDialog::Paste => ("games-paste", paste::form(on_close.clone())),
            GamesDialog::Deleted => (
                "games-deleted-lately",
                deleted::list(
                    &self.deleted,
                    &link.callback(Message::Restore),
                    link.callback(|_| Message::Forget),
                ),
            ),
        };
        Some(html! { <Dialog title={t!(title)} {on_close}>{content}</Dialog> })
    }

    /// What there is to say about the storage.
    fn standing(&self) -> Html {
        let total = self.list.as_ref().map(List::total);
        let warning = |text: String| html! { <p class="trouble" role="alert">{text}</p> };
        let text = match total {
            _ if self.is_failing => return warning(t!("games-unavailable")),
            _ if self.unexported > 0 => {
                return warning(t!("games-unexported", count = self.unexported));
            }
            None => String::new(),
            Some(0) if is_ios_app() => t!("games-own-storage"),
            Some(0) => t!("games-none"),
            Some(count) if erases_idle_storage() => t!("games-safari-advice", count = count),
            Some(count) => {
                t!(if self.is_persistent { "games-count" } else { "games-back-up" }, count = count)
            }
        };
        let progress = self.has_progress.then(|| format!(" {}", t!("games-with-progress")));
        html! { <p>{text}{progress}</p> }
    }

    pub(super) fn draw(&self, context: &Context<Self>) -> Html {
        let (link, GamesScreen { on_rename, on_delete, rows, .. }) = (context.link(), self);
        let show =
            |dialog: GamesDialog| link.callback(move |_| Message::Show(Some(dialog.clone())));
        let (total, found) =
            (self.list.as_ref().map_or(0, List::total), self.found().collect::<Vec<_>>());
        let row = |&game: &&Rc<Listed>| {
            html! { <Row key={game.entry.name()} listed={Shared(game.clone())} {on_rename} {on_delete} /> }
        };
        let rows = *rows;
        let note_place = move |_| PLACE.set(window().scroll_y().ok().map(|top| (rows, top)));
        let content = html! {
            <>
                <div class="toolbar">
                    {toolbar::file_picker(&self.picker)}
                    {button(Icon::Copy, t!("games-paste"), show(GamesDialog::Paste))}
                    if total > 0 || self.has_progress {
                        {button(Icon::Download, t!("games-export"), link.callback(|_| Message::Export))}
                    }
                    if !self.deleted.is_empty() {
                        {button(Icon::Shelf, t!("games-deleted-lately"), show(GamesDialog::Deleted))}
                    }
                </div>
                {self.standing()}
                if total > 1 || !self.filter.is_empty() {
                    {toolbar::filters(&self.filter, &link.callback(Message::Filter))}
                }
                <ul onclick={note_place}>{ for found.iter().take(rows).map(row) }</ul>
                if found.len() > rows {
                    <button type="button" onclick={link.callback(|_| Message::ShowMore)}>{t!("games-more")}</button>
                } else if found.is_empty() && total > 0 && !self.is_reading {
                    <p role="status">{t!("games-none-found")}</p>
                }
                if let Some((deleted, name)) = self.undoable.last().cloned() {
                    <div class="toast" role="status" data-subject={self.undoable.len().to_string()}>
                        <span>{t!("games-deleted", name = name)}</span>
                        {button(Icon::Undo, t!("control-undo"), link.callback(move |_| Message::Restore(deleted.clone())))}
                    </div>
                }
                {self.dialog(context).unwrap_or_default()}
            </>
        };
        page("games", t!("games-title"), content)
    }
}
