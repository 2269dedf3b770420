use siege_sow_protocol::{Answer, Task};
use siege_sow_rules::{Game, Variant};

use crate::browser::engine::{Engine, Failure};
use crate::prelude::*;

/// What a screen wants of the engine.
pub struct EngineWork<Request> {
    pub variant: Variant,
    /// Whether to keep the engine loaded between requests. Otherwise its memory is given back.
    pub stands_by: bool,
    /// When this changes, the task under way is dropped and the next begins.
    pub request: Option<Request>,
    pub on_answer: Callback<(Request, Answer)>,
    pub on_loaded: Callback<bool>,
}

/// The engine has failed at the present request.
pub struct EngineTrouble {
    pub failure: Failure,
    pub retry: Callback<MouseEvent>,
}

impl EngineTrouble {
    pub fn headline(&self) -> String {
        match self.failure {
            Failure::NotLoaded => t!("computer-not-loaded"),
            Failure::Stopped => t!("engine-failed"),
        }
    }

    /// For someone in the middle of a game.
    pub fn explanation(&self) -> String {
        match self.failure {
            Failure::NotLoaded => t!("computer-needs-network"),
            Failure::Stopped => t!("engine-game-kept"),
        }
    }
}

/// Runs the engine for a screen. `task` turns the request into a position and what to do there.
#[hook]
pub fn use_engine<Request, MakeTask>(
    work: EngineWork<Request>,
    task: MakeTask,
) -> Option<EngineTrouble>
where
    Request: Copy + PartialEq + 'static,
    MakeTask: FnOnce(Request) -> (Game, Task) + 'static,
{
    let EngineWork { variant, stands_by, request, on_answer, on_loaded } = work;
    let failed = use_state(|| None);
    let failure = failed.filter(|&(at, _)| Some(at) == request).map(|(_, failure)| failure);
    let wanted = (stands_by || request.is_some()).then_some(variant);
    let engine = use_mut_ref(|| None);
    let running = engine.clone();
    use_effect_with(wanted, move |wanted| {
        on_loaded.emit(false);
        running.replace(wanted.map(|variant| Engine::start(variant, on_loaded)));
        move || drop(running.take())
    });
    let set_failed = failed.setter();
    use_effect_with((wanted, request.filter(|_| failure.is_none())), move |&(_, request)| {
        let Some(engine) = engine.borrow().clone() else { return };
        let Some(request) = request else { return engine.stop() };
        let (game, task) = task(request);
        let on_reply = move |answer| match answer {
            Ok(answer) => on_answer.emit((request, answer)),
            Err(failure) => set_failed.set(Some((request, failure))),
        };
        engine.ask(&game, task, on_reply.into());
    });
    failure.map(|failure| EngineTrouble { failure, retry: (move |_| failed.set(None)).into() })
}
