//! The list's state, and what changes it.

mod view;

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_utils::window;
use model::export;
use model::route::Route;
use ui::browser::database::{Entry, Unavailable};
use ui::browser::{address, files, library};
use ui::prelude::*;
use ui::refresh;

use super::import::IMPORTED;
use super::list::{List, Listed};
use super::storage::{self, Deleted};
use super::{filter, progress, row};
use model::route::GamesFilter;

/// Games are drawn this many at first, so that a long list opens as fast as a short one.
const FIRST_ROWS: usize = 12;
const MORE_ROWS: usize = 24;
/// A search reads this many games before the page gets a turn.
const SEARCH_BATCH: usize = 50;

thread_local! {
    /// How many rows were shown, and how far the page was scrolled, as a game was opened.
    static PLACE: Cell<Option<(usize, f64)>> = Cell::default();
}

#[derive(PartialEq, Properties)]
pub struct GamesProps {
    pub filter: GamesFilter,
}

pub enum Message {
    Refresh,
    Read(List),
    ReadDeleted(Vec<Deleted>),
    Persistent(bool),
    Filter(GamesFilter),
    ShowMore,
    Show(Option<GamesDialog>),
    Type(String),
    Rename,
    Delete(Rc<Listed>),
    Deleted(Option<Deleted>, String),
    Restore(Deleted),
    Forget,
    Export,
    Exported { left_out: usize },
    Failed,
    Redraw,
}

#[derive(Clone)]
pub enum GamesDialog {
    Rename(Rc<Listed>),
    Paste,
    Deleted,
}

#[derive(Default)]
pub struct GamesScreen {
    /// `None` until storage has been read.
    list: Option<List>,
    filter: GamesFilter,
    rows: usize,
    /// Where to scroll to once the rows are there, after Back.
    scroll: Option<f64>,
    is_reading: bool,
    is_stale: bool,
    is_failing: bool,
    is_persistent: bool,
    has_progress: bool,
    deleted: Vec<Deleted>,
    /// Deleted while this screen has been open, with their names, latest last.
    undoable: Vec<(Deleted, String)>,
    dialog: Option<GamesDialog>,
    typed_title: String,
    unexported: usize,
    picker: NodeRef,
    /// Made once, so that a row is drawn again only when its game changes.
    on_rename: Callback<Rc<Listed>>,
    on_delete: Callback<Rc<Listed>>,
    _listeners: Vec<EventListener>,
    _refresh: Option<refresh::Subscription>,
}

fn in_storage(
    context: &Context<GamesScreen>,
    work: impl Future<Output = Result<Message, Unavailable>> + 'static,
) {
    context.link().send_future(async { work.await.unwrap_or(Message::Failed) });
}

fn then_refresh(
    context: &Context<GamesScreen>,
    work: impl Future<Output = Result<(), Unavailable>> + 'static,
) {
    in_storage(context, async { work.await.map(|()| Message::Refresh) });
}

async fn export_all() -> Result<Message, Unavailable> {
    let entries = storage::entries(&storage::keys().await?).await?;
    let records: Vec<_> =
        entries.iter().filter(|entry| entry.trouble.is_none()).filter_map(Entry::record).collect();
    let left_out = entries.len() - records.len();
    let parts: Vec<_> = progress::export().into_iter().chain(records).collect();
    for (name, text) in export::files(&parts) {
        files::download(&name, &text);
    }
    Ok(Message::Exported { left_out })
}

impl GamesScreen {
    /// The games to show, and one more if there is one.
    fn found(&self) -> impl Iterator<Item = &Rc<Listed>> {
        let games = self.list.iter().flat_map(|list| &list.games);
        games.filter(|game| filter::admits(&self.filter, game.facts.as_ref())).take(self.rows + 1)
    }

    /// Starts the next read that the list needs, unless one is under way.
    fn read_on(&mut self, context: &Context<Self>) {
        if self.is_reading {
            return;
        }
        let (list, missing) =
            (self.list.clone().unwrap_or_default(), self.rows + 1 - self.found().count());
        if std::mem::take(&mut self.is_stale) {
            in_storage(context, async { list.refreshed().await.map(Message::Read) });
            context.link().send_future(async {
                Message::ReadDeleted(storage::deleted().await.unwrap_or_default())
            });
        } else if missing > 0 && !list.is_complete() && !self.is_failing {
            let count = if self.filter.is_empty() { missing } else { SEARCH_BATCH };
            in_storage(context, async move { list.extended(count).await.map(Message::Read) });
        } else {
            return;
        }
        self.is_reading = true;
    }
}

impl Component for GamesScreen {
    type Message = Message;
    type Properties = GamesProps;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        link.send_message(Message::Refresh);
        link.send_future(async { Message::Persistent(library::keep_forever().await) });
        let on = |event, message: fn() -> Message| {
            let link = link.clone();
            EventListener::new(&window(), event, move |_| link.send_message(message()))
        };
        let filter = context.props().filter.clone();
        // Only an address that the page has marked, as below, is being returned to.
        let place = PLACE.take().filter(|_| address::written_at().is_some());
        address::show(&Route::Games(filter.clone()), 0);
        GamesScreen {
            filter,
            rows: place.map_or(FIRST_ROWS, |(rows, _)| rows),
            scroll: place.map(|(_, scroll)| scroll),
            on_rename: link.callback(|game| Message::Show(Some(GamesDialog::Rename(game)))),
            on_delete: link.callback(Message::Delete),
            _listeners: vec![
                // Another tab may have played meanwhile.
                on("focus", || Message::Refresh),
                on(IMPORTED, || Message::Refresh),
            ],
            _refresh: Some(refresh::subscribe(link.callback(|()| Message::Redraw))),
            ..GamesScreen::default()
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Refresh => {
                (self.is_stale, self.has_progress) = (true, progress::export().is_some())
            }
            Message::Read(list) => {
                (self.list, self.is_reading, self.is_failing) = (Some(list), false, false)
            }
            Message::ReadDeleted(deleted) => self.deleted = deleted,
            Message::Failed => (self.is_reading, self.is_failing) = (false, true),
            Message::Persistent(is_persistent) => self.is_persistent = is_persistent,
            Message::Filter(filter) => {
                address::show(&Route::Games(filter.clone()), 0);
                (self.filter, self.rows) = (filter, FIRST_ROWS);
            }
            Message::ShowMore => self.rows += MORE_ROWS,
            Message::Show(dialog) => {
                if let Some(GamesDialog::Rename(listed)) = &dialog {
                    self.typed_title =
                        listed.game.as_ref().map(|game| game.title.clone()).unwrap_or_default();
                }
                self.dialog = dialog;
            }
            Message::Type(text) => self.typed_title = text,
            Message::Rename => {
                if let Some(GamesDialog::Rename(listed)) = self.dialog.take()
                    && let Ok(game) = &listed.game
                {
                    let (id, title) = (game.id.clone(), self.typed_title.clone());
                    then_refresh(context, async move { storage::rename(&id, &title).await });
                }
            }
            Message::Delete(listed) => in_storage(context, async move {
                Ok(Message::Deleted(storage::delete(&listed.entry.key).await?, row::name(&listed)))
            }),
            Message::Deleted(deleted, name) => {
                self.undoable.extend(deleted.map(|deleted| (deleted, name)));
                self.is_stale = true;
            }
            Message::Restore(deleted) => {
                self.undoable.retain(|(other, _)| other.entry.key != deleted.entry.key);
                then_refresh(context, storage::restore(deleted));
            }
            Message::Forget => {
                let games = std::mem::take(&mut self.deleted);
                (self.dialog, self.undoable) = (None, Vec::new());
                then_refresh(context, async move { storage::forget(&games).await });
            }
            Message::Export => in_storage(context, export_all()),
            Message::Exported { left_out } => self.unexported = left_out,
            Message::Redraw => {}
        }
        self.read_on(context);
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(top) = self.scroll.take_if(|_| self.list.is_some() && !self.is_reading) {
            window().scroll_to_with_x_and_y(0.0, top);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.draw(context)
    }
}
