//! The engine's Web Worker: carries messages to and from a [`RequestRunner`], and gives it its turns.

mod runner;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use siege_sow_protocol::Reply;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Response};
use web_time::Instant;

use crate::runner::RequestRunner;

/// Level 9's book, beside the worker's script.
const BOOK: &str = "sowing.tsv";

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    /// A message to itself lets requests in between two slices, without the 4 ms that a timer waits.
    wake_up: MessageChannel,
    is_waking: Cell<bool>,
    started: Instant,
    runner: RefCell<RequestRunner>,
}

impl Worker {
    fn on_request(self: &Rc<Self>, event: &MessageEvent) -> Result<(), JsValue> {
        let request = serde_wasm_bindgen::from_value(event.data())?;
        let refusal = self.runner.borrow_mut().accept(request);
        if self.runner.borrow().needs_book() {
            let worker = Rc::clone(self);
            spawn_local(async move {
                let book =
                    worker.fetch_book().await.map_err(|_| format!("{BOOK} could not be fetched"));
                let refusal = worker.runner.borrow_mut().take_book(book);
                worker.carry_on(refusal).unwrap_throw();
            });
        }
        self.carry_on(refusal)
    }

    async fn fetch_book(&self) -> Result<String, JsValue> {
        let response: Response =
            JsFuture::from(self.scope.fetch_with_str(BOOK)).await?.dyn_into()?;
        let text = JsFuture::from(response.text()?).await?;
        text.as_string().filter(|_| response.ok()).ok_or(text)
    }

    fn on_wake_up(self: &Rc<Self>, _: &MessageEvent) -> Result<(), JsValue> {
        self.is_waking.set(false);
        let answer = self.runner.borrow_mut().advance(self.started.elapsed());
        self.carry_on(answer)
    }

    /// Sends any reply, and books the next slice if there is work left.
    fn carry_on(&self, reply: Option<Reply>) -> Result<(), JsValue> {
        if let Some(reply) = reply {
            self.scope.post_message(&serde_wasm_bindgen::to_value(&reply)?)?;
        }
        if self.runner.borrow().is_busy() && !self.is_waking.replace(true) {
            self.wake_up.port2().post_message(&JsValue::NULL)?;
        }
        Ok(())
    }

    /// A handler for the worker's whole life. Its error reaches the page as an `error` event.
    fn handler(
        self: &Rc<Self>,
        method: fn(&Rc<Self>, &MessageEvent) -> Result<(), JsValue>,
    ) -> js_sys::Function {
        let worker = Rc::clone(self);
        let handler = move |event: MessageEvent| method(&worker, &event);
        Closure::<dyn Fn(_) -> _>::new(handler).into_js_value().unchecked_into()
    }
}

fn main() -> Result<(), JsValue> {
    let worker = Rc::new(Worker {
        scope: js_sys::global().unchecked_into(),
        wake_up: MessageChannel::new()?,
        is_waking: Cell::new(false),
        started: Instant::now(),
        runner: RefCell::default(),
    });
    worker.scope.set_onmessage(Some(&worker.handler(Worker::on_request)));
    worker.wake_up.port1().set_onmessage(Some(&worker.handler(Worker::on_wake_up)));
    worker.carry_on(Some(Reply::Ready))
}
