//! Opening records that are picked, dropped or pasted, without holding up the page.

use std::cell::Cell;
use std::rc::Rc;
use std::task::Poll;

use gloo_timers::future::TimeoutFuture;
use siege_sow_rules::record::{MAX_BYTES, Reader};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, Element, File, FileList};
use yew::prelude::*;

use super::report::{Report, Stage};
use crate::model::session::Session;
use crate::platform::hooks::use_window_event;
use crate::platform::{address, library, now};

/// Tokens read between two looks at the time.
const BUDGET: usize = 500;
/// Reading goes on this long before the page gets a turn.
const SLICE_MS: u64 = 12;

pub enum Source {
    Files(Vec<File>),
    Text(String),
}

impl Source {
    pub fn files(list: Option<FileList>) -> Source {
        Source::Files(
            list.iter()
                .flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)))
                .collect(),
        )
    }
}

/// The context through which a screen hands records over.
#[derive(Clone, PartialEq)]
pub struct Open(pub Callback<Source>);

struct Job {
    report: Report,
    show: UseStateSetter<Option<Stage>>,
    /// The player has seen enough. The games saved so far stay.
    is_stopped: Rc<Cell<bool>>,
}

impl Job {
    async fn save(&mut self, mut batch: Vec<Session>) {
        if !batch.is_empty() {
            let added = library::import(&mut batch).await;
            self.report.count(&batch, added);
        }
    }

    async fn read_text(&mut self, file: &str, text: &str) {
        let mut reader = match Reader::new(text) {
            Ok(reader) => reader,
            Err(error) => return self.report.refuse(file, &error),
        };
        let (mut batch, mut since) = (Vec::new(), now());
        while !self.is_stopped.get() {
            match reader.advance(BUDGET) {
                Poll::Pending => {}
                Poll::Ready(None) => return self.save(batch).await,
                Poll::Ready(Some(Err(error))) => self.report.refuse(file, &error),
                Poll::Ready(Some(Ok(parsed))) => {
                    parsed.warnings.iter().for_each(|warning| self.report.warn(file, warning));
                    batch.push(Session::from_record(parsed.record));
                }
            }
            if now().abs_diff(since) >= SLICE_MS {
                self.save(std::mem::take(&mut batch)).await;
                self.show.set(Some(Stage::Reading {
                    done: reader.offset(),
                    total: text.len(),
                    is_stopped: self.is_stopped.clone(),
                }));
                TimeoutFuture::new(0).await;
                since = now();
            }
        }
    }

    async fn read_file(&mut self, file: &File) {
        let name = file.name();
        if file.size() > MAX_BYTES as f64 {
            return self.report.refuse_file(&name, "record-too-large");
        }
        match JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()) {
            Some(text) => self.read_text(&name, &text).await,
            None => self.report.refuse_file(&name, "record-unreadable"),
        }
    }

    async fn run(mut self, source: Source, on_saved: Callback<()>) {
        match &source {
            Source::Text(text) => self.read_text("", text).await,
            Source::Files(files) => {
                for file in files {
                    self.read_file(file).await;
                }
            }
        }
        if let Some(game) = self.report.sole_clean_game() {
            address::go(game);
            self.show.set(None);
        } else {
            self.show.set((!self.report.is_empty()).then(|| Stage::Done(self.report.into())));
            if address::fragment() == "#/games" {
                on_saved.emit(());
            }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ImporterProps {
    pub takes_paste: bool,
    pub on_saved: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Importer(props: &ImporterProps) -> Html {
    let stage = use_state(|| None);
    let (show, on_saved) = (stage.setter(), props.on_saved.clone());
    let open = Callback::from(move |source| {
        spawn_local(
            Job { report: Report::default(), show: show.clone(), is_stopped: Rc::default() }
                .run(source, on_saved.clone()),
        );
    });

    let (on_drop, on_paste, takes_paste) = (open.clone(), open.clone(), props.takes_paste);
    use_window_event("dragover", Callback::from(|event: Event| event.prevent_default()));
    use_window_event(
        "drop",
        Callback::from(move |event: Event| {
            let files =
                event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files());
            if files.as_ref().is_some_and(|files| files.length() > 0) {
                event.prevent_default();
                on_drop.emit(Source::files(files));
            }
        }),
    );
    use_window_event(
        "paste",
        Callback::from(move |event: Event| {
            let is_typing = event
                .target_dyn_into::<Element>()
                .is_some_and(|target| target.matches("input, textarea") == Ok(true));
            if let Some(data) = event
                .unchecked_ref::<ClipboardEvent>()
                .clipboard_data()
                .filter(|_| takes_paste && !is_typing)
            {
                let text = data.get_data("text").ok().filter(|text| !text.trim().is_empty());
                on_paste.emit(text.map_or_else(|| Source::files(data.files()), Source::Text));
            }
        }),
    );

    let dismiss = stage.setter();
    html! {
        <>
            <ContextProvider<Open> context={Open(open)}>{props.children.clone()}</ContextProvider<Open>>
            if let Some(stage) = &*stage {
                {stage.dialog(Callback::from(move |()| dismiss.set(None)))}
            }
        </>
    }
}
