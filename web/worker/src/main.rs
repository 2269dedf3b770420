//! The engine's Web Worker: carries messages to and from a [`Runner`], and gives it its turns.

mod runner;

use std::cell::{Cell, RefCell};
use std::error::Error;
use std::rc::Rc;

use siege_sow_engine::Weights;
use siege_sow_protocol::{Reply, Request};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};
use web_time::Instant;

use crate::runner::Runner;

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    /// A message to itself lets requests in between two slices, without the 4 ms that a timer waits.
    wake_up: MessageChannel,
    is_waking: Cell<bool>,
    started: Instant,
    /// `None` until the page has sent a game's files.
    runner: RefCell<Option<Runner>>,
}

impl Worker {
    fn on_request(&self, event: &MessageEvent) -> Result<(), JsValue> {
        let reply = self.accept(serde_wasm_bindgen::from_value(event.data())?);
        self.carry_on(reply.unwrap_or_else(|why| Some(Reply::Refused { reason: why.to_string() })))
    }

    fn accept(&self, request: Request) -> Result<Option<Reply>, Box<dyn Error>> {
        let mut runner = self.runner.borrow_mut();
        match request {
            Request::Load { rules, weights, book } => {
                let weights = Weights::from_bytes(rules.variant(), &weights)?;
                *runner = Some(Runner::new(weights, book.parse()?));
                return Ok(Some(Reply::Loaded));
            }
            Request::Certificate(text) => {
                runner.as_mut().ok_or("no game is loaded")?.set_certificate(text.parse()?);
            }
            Request::Ask { id, game, task } => {
                runner.as_mut().ok_or("no game is loaded")?.ask(id, &game, task)?;
            }
            Request::Stop => runner.iter_mut().for_each(Runner::stop),
        }
        Ok(None)
    }

    fn on_wake_up(&self, _: &MessageEvent) -> Result<(), JsValue> {
        self.is_waking.set(false);
        let now = self.started.elapsed();
        let reply = self.runner.borrow_mut().as_mut().and_then(|runner| runner.advance(now));
        self.carry_on(reply)
    }

    /// Sends any reply, and books the next slice if there is work left.
    fn carry_on(&self, reply: Option<Reply>) -> Result<(), JsValue> {
        if let Some(reply) = reply {
            self.scope.post_message(&serde_wasm_bindgen::to_value(&reply)?)?;
        }
        let is_busy = self.runner.borrow().as_ref().is_some_and(Runner::is_busy);
        if is_busy && !self.is_waking.replace(true) {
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
    Ok(())
}
