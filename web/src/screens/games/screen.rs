use std::future::Future;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::import::{Open, Source};
use super::row::Row;
use crate::model::export;
use crate::model::id::GameId;

use crate::platform::database::{Entry, Unavailable};
use crate::platform::{files, library};
use crate::widgets::{Dialog, Icon, button, page, text_field};

/// Games are drawn this many at a time, so that a long list opens as fast as a short one.
const PAGE: usize = 12;

pub enum Message {
    Refresh,
    Listed(Result<Vec<Entry>, Unavailable>),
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
    Failed,
}

enum Prompt {
    Title(GameId),
    Record,
}

#[derive(Default)]
pub struct GamesScreen {
    entries: Option<Rc<[Entry]>>,
    extra_pages: usize,
    is_failing: bool,
    is_at_risk: bool,
    /// Deleted while this screen has been open, latest last.
    deleted: Vec<(Entry, String)>,
    prompt: Option<Prompt>,
    typed: String,
    unexported: usize,
    picker: NodeRef,
    callbacks: (Callback<(GameId, String)>, Callback<(Entry, String)>),
    _on_focus: Option<gloo_events::EventListener>,
}

fn change(
    context: &Context<GamesScreen>,
    change: impl Future<Output = Result<Message, Unavailable>> + 'static,
) {
    context.link().send_future(async { change.await.unwrap_or(Message::Failed) });
}

fn opener(context: &Context<GamesScreen>) -> Callback<Source> {
    context.link().context::<Open>(Callback::noop()).map(|(open, _)| open.0).unwrap_or_default()
}

impl GamesScreen {
    fn export(&mut self) {
        let entries = self.entries.as_deref().unwrap_or_default();
        let records: Vec<_> = entries
            .iter()
            .filter(|entry| entry.trouble.is_none())
            .filter_map(Entry::record)
            .collect();
        self.unexported = entries.len() - records.len();
        for (name, text) in export::files(&records) {
            files::download(&name, &text);
        }
    }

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
        let onchange = opener(context).reform(|event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let source = Source::files(input.files());
            // So that picking the same file again is a change too.
            input.set_value("");
            source
        });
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
        let callbacks = (link.callback(Message::Rename), link.callback(Message::Delete));
        let asker = link.clone();
        spawn_local(async move {
            asker.send_message(Message::Persistent(library::keep_forever().await))
        });
        // Another tab may have played meanwhile.
        let on_focus = gloo_events::EventListener::new(&gloo_utils::window(), "focus", move |_| {
            link.send_message(Message::Refresh)
        });
        GamesScreen {
            callbacks,
            _on_focus: Some(on_focus),
            is_at_risk: true,
            ..GamesScreen::default()
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Refresh => {
                context.link().send_future(async { Message::Listed(library::list().await) })
            }
            Message::Listed(Ok(entries)) => {
                (self.entries, self.is_failing) = (Some(entries.into()), false)
            }
            Message::Listed(Err(Unavailable)) | Message::Failed => self.is_failing = true,
            Message::Persistent(is_kept) => self.is_at_risk = !is_kept,
            Message::ShowMore => self.extra_pages = 2 * self.extra_pages + 1,
            Message::Delete((entry, name)) => change(context, async move {
                Ok(Message::Deleted(library::delete(&entry).await?, name))
            }),
            Message::Deleted(entry, name) => {
                self.deleted.extend(entry.map(|entry| (entry, name)));
                context.link().send_message(Message::Refresh);
            }
            Message::Restore => {
                if let Some((entry, _)) = self.deleted.pop() {
                    change(context, async move {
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
                    change(context, async move {
                        library::rename(&id, title.trim().into()).await.map(|()| Message::Refresh)
                    });
                }
                (_, text) => opener(context).emit(Source::Text(text)),
            },
            Message::Dismiss => self.prompt = None,
            Message::Export => self.export(),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let entries = self.entries.as_deref().unwrap_or_default();
        let shown = entries.len().min(PAGE * (1 + self.extra_pages));
        let (on_rename, on_delete) = &self.callbacks;
        let row = |entry: &Entry| html! { <Row key={entry.name()} entry={entry.clone()} {on_rename} {on_delete} /> };
        let content = html! {
            <>
                {self.toolbar(context, !entries.is_empty())}
                if self.is_failing {
                    <p class="trouble" role="alert">{t!("games-unavailable")}</p>
                } else if self.unexported > 0 {
                    <p class="trouble" role="alert">{t!("games-unexported", count = self.unexported)}</p>
                } else if !entries.is_empty() {
                    <p>{t!(if self.is_at_risk { "games-back-up" } else { "games-count" }, count = entries.len())}</p>
                } else if self.entries.is_some() {
                    <p>{t!("games-none")}</p>
                }
                <ul>{ for entries[..shown].iter().map(row) }</ul>
                if shown < entries.len() {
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
