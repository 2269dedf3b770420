use crate::prelude::*;

use crate::browser::engine::Search;

/// Keeps the engine working on the screen's present `request`. When that changes, the search
/// under way is dropped and `start` begins the next. If the engine has failed, this returns what
/// a Retry button should do.
#[hook]
pub fn use_engine<Request, Answer>(
    request: Option<Request>,
    start: impl FnOnce(Request, Callback<Option<Answer>>) -> Option<Search> + 'static,
    on_answer: Callback<(Request, Answer)>,
) -> Option<Callback<MouseEvent>>
where
    Request: Copy + PartialEq + 'static,
    Answer: 'static,
{
    let failed = use_state(|| None);
    let has_failed = request.is_some() && *failed == request;
    let set_failed = failed.setter();
    use_effect_with(request.filter(|_| !has_failed), move |request| {
        let search = request.and_then(|request| {
            let on_reply = move |answer| match answer {
                Some(answer) => on_answer.emit((request, answer)),
                None => set_failed.set(Some(request)),
            };
            start(request, on_reply.into())
        });
        || drop(search)
    });
    has_failed.then(|| Callback::from(move |_| failed.set(None)))
}
