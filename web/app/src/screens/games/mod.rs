//! `#/games`: "My games".

mod deleted;
mod filter;
mod list;
mod row;
mod state;
mod toolbar;
mod view;

use std::cell::Cell;
use std::rc::Rc;

use gloo_utils::window;
use list::List;
use model::library::{self, Unavailable};
use model::route::{GamesFilter, Route};
use state::{Action, FIRST_ROWS, Games};
use ui::browser::database::IndexedDb;
use ui::browser::library::keep_forever;
use ui::browser::{address, now};
use ui::hooks::{act, use_saver, use_window_event};
use ui::prelude::*;
use ui::refresh;
use wasm_bindgen_futures::spawn_local;

thread_local! {
    /// How many rows were shown, and how far the page was scrolled, as a game was opened.
    static PLACE: Cell<Option<(usize, f64)>> = Cell::default();
}

impl Reducible for Games {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

type Handle = UseReducerHandle<Games>;

/// A callback that starts some work in storage, and tells the screen what came of it.
fn in_storage<T: 'static>(
    games: &Handle,
    work: impl AsyncFn(T) -> Result<Action, Unavailable> + 'static,
) -> Callback<T> {
    let (games, work) = (games.dispatcher(), Rc::new(work));
    Callback::from(move |value| {
        let (games, work) = (games.clone(), work.clone());
        spawn_local(async move { games.dispatch(work(value).await.unwrap_or(Action::Failed)) })
    })
}

/// Reads the games that the list is to show, and reads them again when they may have changed.
#[hook]
fn use_storage(games: &Handle) {
    let reread = act(games, Action::Reread);
    // Another tab may have played meanwhile.
    use_window_event("focus", reread.reform(drop));
    let ask_to_keep = in_storage(games, async |()| Ok(Action::Persistent(keep_forever().await)));
    use_effect_with((), move |()| {
        ask_to_keep.emit(());
        let subscription = refresh::subscribe(reread);
        || drop(subscription)
    });

    let read_deleted = in_storage(games, async |()| {
        let deleted = library::recently_deleted(&IndexedDb, now()).await;
        Ok(Action::ReadDeleted(deleted.unwrap_or_default().into()))
    });
    use_effect_with(games.readings, move |_| read_deleted.emit(()));

    // Of the searches that are typed during a slow one, the queue runs only the last.
    let (queue, dispatcher) = (use_saver(), games.dispatcher());
    let list = use_memo(games.readings, |_| List::default());
    use_effect_with((games.filter.clone(), games.rows, games.readings), move |wanted| {
        let (filter, rows, _) = wanted.clone();
        queue.save(async move {
            let found = list.find(&IndexedDb, &filter, rows).await;
            dispatcher.dispatch(found.map_or(Action::Failed, Action::Found));
            Ok(())
        })
    });
}

#[derive(PartialEq, Properties)]
pub struct GamesProps {
    pub filter: GamesFilter,
}

#[component]
pub fn GamesScreen(GamesProps { filter }: &GamesProps) -> Html {
    // Only an address that the page has written is being returned to.
    let place = *use_memo((), |()| PLACE.take().filter(|_| address::written_at().is_some()));
    let rows = place.map_or(FIRST_ROWS, |(rows, _)| rows);
    let games = use_reducer(|| Games { filter: filter.clone(), rows, ..Games::default() });
    use_storage(&games);
    use_effect_with(games.filter.clone(), |filter| address::show(&Route::Games(filter.clone()), 0));
    use_effect_with(games.found.is_some(), move |_| {
        place.inspect(|&(_, top)| window().scroll_to_with_x_and_y(0.0, top));
    });
    let row_actions = use_memo((), |()| row::Actions::of(&games));
    view::screen(&games, &row_actions, &use_node_ref())
}
