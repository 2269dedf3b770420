//! The engine's Web Worker: carries messages to and from a [`RequestRunner`], and gives it its turns.

mod runner;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use siege_sow_protocol::Reply;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};
use web_time::Instant;

use crate::runner::RequestRunner;

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    /// A message to itself lets requests in between two slices, without the 4 ms that a timer waits.
    wake_up: MessageChannel,
    is_waking: Cell<bool>,
    started: Instant,
    runner: RefCell<RequestRunner>,
}

impl Worker {
    fn on_request(&self, event: &MessageEvent) -> Result<(), JsValue> {
        let request = serde_wasm_bindgen::from_value(event.data())?;
        let refusal = self.runner.borrow_mut().accept(request);
        self.carry_on(refusal)
    }

    fn on_wake_up(&self, _: &MessageEvent) -> Result<(), JsValue> {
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
        method: fn(&Self, &MessageEvent) -> Result<(), JsValue>,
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
