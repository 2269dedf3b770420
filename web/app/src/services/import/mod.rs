//! Opening records that are picked, dropped or pasted, without holding up the page.

mod dropped;
pub mod paste;
pub mod progress;
mod report;

use std::cell::Cell;
use std::rc::Rc;
use std::task::Poll;

use gloo_timers::future::TimeoutFuture;
use gloo_utils::{body, document};
use model::library::Import;
use model::session::Session;
use siege_sow_rules::record::{MAX_BYTES, Reader};
use ui::browser::database::IndexedDb;
use ui::browser::{address, now};
use ui::hooks::use_window_event;
use ui::prelude::*;
use ui::widgets::Shared;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

pub use self::dropped::DroppedRecords;
use self::report::{Report, Stage};

/// A game that was read from a file at the limit is saved with more tags and move numbers. Its
/// export is longer than the limit, and must open again.
const LONGEST_EXPORT: usize = 4 * MAX_BYTES;
/// How many tokens are read before the time is checked.
const BUDGET: usize = 500;
/// Reading goes on this long before the page gets a turn.
const SLICE_MS: u64 = 12;

pub enum Source {
    Files(Vec<File>),
    Text(String),
}

impl From<JsValue> for Source {
    /// From a text, or a list of files.
    fn from(value: JsValue) -> Source {
        let files = || js_sys::Array::from(&value).iter().map(JsCast::unchecked_into).collect();
        value.as_string().map_or_else(|| Source::Files(files()), Source::Text)
    }
}

struct Job {
    report: Report,
    show: UseStateSetter<Option<Stage>>,
    /// The player has seen enough. The games saved so far stay.
    is_stopped: Rc<Cell<bool>>,
}

impl Job {
    async fn read_text(&mut self, file: &str, text: &str) {
        let Some((found, games)) = progress::split(text) else {
            return self.read_games(file, text).await;
        };
        progress::import(&found, &mut self.report.progress);
        if found.is_damaged {
            self.report.warn_of_damaged_progress(file);
        }
        // Progress alone is a whole export.
        if !games.trim().is_empty() {
            self.read_games(file, &games).await;
        }
    }

    async fn read_games(&mut self, file: &str, text: &str) {
        let mut import = Import::begin(&IndexedDb, now()).await;
        let rest = match Reader::new(text) {
            Ok(reader) => self.read_in_slices(file, reader, text.len(), &mut import).await,
            Err(too_large) => match Session::from_text(text) {
                Some(exported) => vec![exported],
                None => return self.report.refuse(file, &too_large),
            },
        };
        self.report.count(import.add(&IndexedDb, rest).await);
        self.report.count(import.finish(&IndexedDb).await);
    }

    /// Returns the games of the last slice, which are not saved yet.
    async fn read_in_slices(
        &mut self,
        file: &str,
        mut reader: Reader<'_>,
        total: usize,
        import: &mut Import,
    ) -> Vec<Session> {
        let (mut batch, mut since) = (Vec::new(), now());
        while !self.is_stopped.get() {
            match reader.advance(BUDGET) {
                Poll::Pending => {}
                Poll::Ready(None) => break,
                Poll::Ready(Some(Err(error))) => {
                    self.report.refuse(file, &error);
                    self.report.partial = reader.take_partial();
                }
                Poll::Ready(Some(Ok(parsed))) => {
                    parsed.warnings.iter().for_each(|warning| self.report.warn(file, warning));
                    batch.push(Session::from_record(parsed.record));
                }
            }
            if now().abs_diff(since) >= SLICE_MS {
                self.report.count(import.add(&IndexedDb, std::mem::take(&mut batch)).await);
                let (done, is_stopped) = (reader.offset(), self.is_stopped.clone());
                self.show.set(Some(Stage::Reading { done, total, is_stopped }));
                TimeoutFuture::new(0).await;
                since = now();
            }
        }
        batch
    }

    async fn read_file(&mut self, file: &File) {
        let name = file.name();
        if file.size() > LONGEST_EXPORT as f64 {
            return self.report.refuse_file(&name, "record-too-large");
        }
        match JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()) {
            Some(text) => self.read_text(&name, &text).await,
            None => self.report.refuse_file(&name, "record-unreadable"),
        }
    }

    async fn run(mut self, source: &Source) {
        match source {
            Source::Text(text) => {
                if let Some(link) = paste::link_in(text) {
                    paste::keep("");
                    return address::follow(link);
                }
                self.read_text("", text).await;
                self.report.is_refused_paste = self.report.has_refusals();
                paste::keep(if self.report.is_refused_paste { text } else { "" });
            }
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
            ui::refresh::everything();
        }
    }
}

#[derive(PartialEq, Properties)]
struct ImportProps {
    source: Shared<Source>,
}

#[component]
fn Importing(ImportProps { source }: &ImportProps) -> Html {
    let stage = use_state(|| None);
    let job = Job { report: Report::default(), show: stage.setter(), is_stopped: Rc::default() };
    let source = source.0.clone();
    use_effect_with((), move |()| spawn_local(async move { job.run(&source).await }));
    let dismiss = stage.setter();
    let on_close = Callback::from(move |()| dismiss.set(None));
    use_window_event("hashchange", on_close.reform(drop));
    stage.as_ref().map(|stage| stage.dialog(on_close)).unwrap_or_default()
}

/// Reads and saves the records. Its progress and report have a root of their own, so that the
/// work outlasts a change of screen.
pub fn import(source: Source) {
    let root = document().create_element("div").expect("a valid tag name");
    body().append_child(&root).expect("a new element");
    let props = ImportProps { source: Shared(Rc::new(source)) };
    yew::Renderer::<Importing>::with_root_and_props(root, props).render();
}
