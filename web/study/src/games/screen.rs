use std::future::Future;

use gloo_events::EventListener;
use model::export;
use model::id::GameId;
use ui::browser::database::{Entry, Unavailable};
use ui::browser::{files, library};
use ui::widgets::{Dialog, Icon, button, page, text_field};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::import::{GAMES_IMPORTED, Source, import};
use super::row::Row;

/// Games are drawn this many at a time, so that a long list opens as fast as a short one.
const PAGE: usize = 12;

pub enum Message {
    Refresh,
    Listed((Vec<Entry>, usize)),
    Persistent(bool),
    ShowMore,
    Delete((Entry, String)),
    Deleted(Option<Entry>, String),
    Restore,
    Rename((GameId, String)),
    Paste,
    Type(String),
    Submit,
    Dismiss,
    Export,
    Exported { left_out: usize },
    Failed,
}

enum Prompt {
    Title(GameId),
    Record,
}

#[derive(Default)]
pub struct GamesScreen {
    entries: Vec<Entry>,
    /// Unknown until the list has been read.
    total: Option<usize>,
    extra_pages: usize,
    is_failing: bool,
    is_at_risk: bool,
    /// Deleted while this screen has been open, latest last.
    deleted: Vec<(Entry, String)>,
    prompt: Option<Prompt>,
    typed: String,
    unexported: usize,
    picker: NodeRef,
    /// Made once, so that a row is parsed and drawn again only when its entry changes.
    on_rename: Callback<(GameId, String)>,
    on_delete: Callback<(Entry, String)>,
    _listeners: Vec<EventListener>,
}

fn in_storage(
    context: &Context<GamesScreen>,
    work: impl Future<Output = Result<Message, Unavailable>> + 'static,
) {
    context.link().send_future(async { work.await.unwrap_or(Message::Failed) });
}

async fn export_all() -> Result<Message, Unavailable> {
    let (entries, total) = library::latest(usize::MAX).await?;
    let records: Vec<_> =
        entries.iter().filter(|entry| entry.trouble.is_none()).filter_map(Entry::record).collect();
    for (name, text) in export::files(&records) {
        files::download(&name, &text);
    }
    Ok(Message::Exported { left_out: total - records.len() })
}

impl GamesScreen {
    fn prompt(&self, context: &Context<Self>) -> Option<Html> {
        let link = context.link();
        let (title, submit, field) = match self.prompt.as_ref()? {
            Prompt::Title(_) => (
                "games-rename",
                "games-save",
                text_field(t!("games-name"), &self.typed, link.callback(Message::Type)),
            ),
            Prompt::Record => {
                let oninput = link.callback(|event: InputEvent| {
                    Message::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value())
                });
                (
                    "games-paste",
                    "import-open",
                    html! { <textarea rows="8" spellcheck="false" autofocus=true aria-label={t!("games-record")} {oninput} /> },
                )
            }
        };
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Message::Submit
        });
        Some(html! {
            <Dialog title={t!(title)} on_close={link.callback(|()| Message::Dismiss)}>
                <form {onsubmit}>{field}<button type="submit" class="primary">{t!(submit)}</button></form>
            </Dialog>
        })
    }

    fn toolbar(&self, context: &Context<Self>, has_games: bool) -> Html {
        let picker = self.picker.clone();
        let pick = Callback::from(move |_| {
            picker.cast::<HtmlInputElement>().iter().for_each(|input| input.click())
        });
        let onchange = |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            import(JsValue::from(input.files()).into());
            // So that picking the same file again is a change too.
            input.set_value("");
        };
        html! {
            <div class="toolbar">
                <input ref={&self.picker} type="file" multiple=true hidden=true {onchange} />
                {button(Icon::Upload, t!("games-import"), pick)}
                {button(Icon::Copy, t!("games-paste"), context.link().callback(|_| Message::Paste))}
                if has_games {
                    {button(Icon::Download, t!("games-export"), context.link().callback(|_| Message::Export))}
                }
            </div>
        }
    }
}

impl Component for GamesScreen {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        link.send_message(Message::Refresh);
        let (on_rename, on_delete) =
            (link.callback(Message::Rename), link.callback(Message::Delete));
        let asker = link.clone();
        spawn_local(async move {
            asker.send_message(Message::Persistent(library::keep_forever().await))
        });
        // On focus, because another tab may have played meanwhile.
        let refresh_on = |event| {
            let link = link.clone();
            EventListener::new(&gloo_utils::window(), event, move |_| {
                link.send_message(Message::Refresh)
            })
        };
        GamesScreen {
            on_rename,
            on_delete,
            _listeners: ["focus", GAMES_IMPORTED].map(refresh_on).into(),
            is_at_risk: true,
            ..GamesScreen::default()
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Refresh => {
                let count = PAGE * (1 + self.extra_pages);
                in_storage(
                    context,
                    async move { library::latest(count).await.map(Message::Listed) },
                );
                return false;
            }
            Message::Listed((entries, total)) => {
                (self.entries, self.total, self.is_failing) = (entries, Some(total), false)
            }
            Message::Failed => self.is_failing = true,
            Message::Persistent(is_kept) => self.is_at_risk = !is_kept,
            Message::ShowMore => {
                self.extra_pages += 2;
                context.link().send_message(Message::Refresh);
            }
            Message::Delete((entry, name)) => in_storage(context, async move {
                Ok(Message::Deleted(library::delete(&entry).await?, name))
            }),
            Message::Deleted(entry, name) => {
                self.deleted.extend(entry.map(|entry| (entry, name)));
                context.link().send_message(Message::Refresh);
            }
            Message::Restore => {
                if let Some((entry, _)) = self.deleted.pop() {
                    in_storage(context, async move {
                        library::restore(&entry).await.map(|()| Message::Refresh)
                    });
                }
            }
            Message::Rename((id, title)) => {
                (self.prompt, self.typed) = (Some(Prompt::Title(id)), title)
            }
            Message::Paste => (self.prompt, self.typed) = (Some(Prompt::Record), String::new()),
            Message::Type(text) => {
                self.typed = text;
                return false;
            }
            Message::Submit => match (self.prompt.take(), std::mem::take(&mut self.typed)) {
                (Some(Prompt::Title(id)), title) => {
                    in_storage(context, async move {
                        library::rename(&id, title.trim().into()).await.map(|()| Message::Refresh)
                    });
                }
                (_, text) => import(Source::Text(text)),
            },
            Message::Dismiss => self.prompt = None,
            Message::Export => in_storage(context, export_all()),
            Message::Exported { left_out } => self.unexported = left_out,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let total = self.total.unwrap_or(0);
        let GamesScreen { on_rename, on_delete, .. } = self;
        let row = |entry: &Entry| html! { <Row key={entry.name()} entry={entry.clone()} {on_rename} {on_delete} /> };
        let content = html! {
            <>
                {self.toolbar(context, total > 0)}
                if self.is_failing {
                    <p class="trouble" role="alert">{t!("games-unavailable")}</p>
                } else if self.unexported > 0 {
                    <p class="trouble" role="alert">{t!("games-unexported", count = self.unexported)}</p>
                } else if total > 0 {
                    <p>{t!(if self.is_at_risk { "games-back-up" } else { "games-count" }, count = total)}</p>
                } else if self.total.is_some() {
                    <p>{t!("games-none")}</p>
                }
                <ul>{ for self.entries.iter().map(row) }</ul>
                if self.entries.len() < total {
                    <button type="button" onclick={link.callback(|_| Message::ShowMore)}>{t!("games-more")}</button>
                }
                if let Some((_, name)) = self.deleted.last() {
                    <div class="toast" role="status">
                        <span>{t!("games-deleted", name = name)}</span>
                        {button(Icon::Undo, t!("control-undo"), link.callback(|_| Message::Restore))}
                    </div>
                }
                {self.prompt(context).unwrap_or_default()}
            </>
        };
        page("games", t!("games-title"), content)
    }
}
