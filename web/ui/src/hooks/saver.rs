//! Writing to the browser's storage, for games and for progress alike.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

use crate::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::browser::database::Unavailable;

type Write = Pin<Box<dyn Future<Output = Result<(), Unavailable>>>>;

#[derive(Default)]
struct Queue {
    next: Cell<Option<Write>>,
    is_busy: Cell<bool>,
}

/// Runs one write at a time. Of those that arrive meanwhile, only the latest is run.
#[derive(Clone)]
pub struct Saver {
    queue: Rc<Queue>,
    is_failing: UseStateHandle<bool>,
}

impl Saver {
    pub fn save(&self, write: impl Future<Output = Result<(), Unavailable>> + 'static) {
        self.queue.next.set(Some(Box::pin(write)));
        if !self.queue.is_busy.replace(true) {
            spawn_local(self.clone().run());
        }
    }

    async fn run(self) {
        while let Some(write) = self.queue.next.take() {
            self.is_failing.set(write.await.is_err());
        }
        self.queue.is_busy.set(false);
    }

    /// Whether the last write failed.
    pub fn is_failing(&self) -> bool {
        *self.is_failing
    }
}

#[hook]
pub fn use_saver() -> Saver {
    Saver { queue: use_memo((), |()| Queue::default()), is_failing: use_state_eq(|| false) }
}
