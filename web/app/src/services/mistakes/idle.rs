//! Reviews the player's finished games while nothing else needs the engine.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use model::library;
use model::session::Session;
use siege_sow_protocol::{Answer, Task};
use siege_sow_rules::{Game, Variant};
use ui::browser::daily;
use ui::browser::database::IndexedDb;
use ui::hooks::{EngineWork, use_engine, use_is_in_view, use_timer};
use ui::prelude::*;
use ui::refresh;
use wasm_bindgen_futures::spawn_local;

use super::{Review, Reviewed, learn_from, learner, reviewed};

/// The page has been drawn, and left alone for this long, before a review begins.
const REST_MS: u32 = 1500;
/// Only so many of the latest saved games are looked at.
const RECENT: usize = 100;
/// Once a tab has judged so many moves in a day, it begins no further game.
const MOVES_PER_DAY: usize = 600;

thread_local! {
    static LATEST: RefCell<Option<Rc<Review>>> = RefCell::default();
    /// A day, and the moves judged on it.
    static SPENT: Cell<(u32, usize)> = Cell::default();
}

/// Keeps a review as far as it has come, so that a change of screen wastes none of it.
pub fn set_aside(review: Rc<Review>) {
    LATEST.set(Some(review));
}

/// The review that was last set aside, if it is of this game.
pub fn take_up(game: &Game) -> Option<Rc<Review>> {
    LATEST.with_borrow(Clone::clone).filter(|review| review.is_of(game))
}

fn spent_today() -> usize {
    let (day, moves) = SPENT.get();
    if day == daily::today() { moves } else { 0 }
}

/// The latest game that awaits its review. `seen` holds the keys that need no second look.
async fn next_game(seen: &RefCell<Vec<String>>) -> Option<Session> {
    let done = Variant::ALL.map(reviewed).concat();
    for key in library::keys(&IndexedDb).await.ok()?.into_iter().take(RECENT) {
        if seen.borrow().contains(&key) || done.iter().any(|game| game.id.as_str() == key) {
            continue;
        }
        let entry = library::entry(&IndexedDb, &key).await.ok()?;
        seen.borrow_mut().push(key);
        if let Some(session) = entry.and_then(|entry| entry.preview().ok())
            && learner(&session).is_some()
            && Reviewed::would_keep(&reviewed(session.game.rules().variant()), &session)
        {
            return Some(session);
        }
    }
    None
}

#[derive(Clone)]
struct Job {
    session: Rc<Session>,
    review: Rc<Review>,
}

impl Job {
    /// Itself while there are moves to judge. Otherwise its findings are kept.
    fn unless_done(self) -> Option<Job> {
        set_aside(self.review.clone());
        if self.review.is_complete() {
            learn_from(&self.session, &self.review);
            return None;
        }
        Some(self)
    }
}

/// The review runs for as long as this is on the page. It draws nothing, and fails in silence.
#[component]
pub fn IdleReview() -> Html {
    let (job, seen) = (use_state(|| None::<Job>), use_mut_ref(Vec::new));
    let is_in_view = use_is_in_view();
    // An import ends in a refresh, and may have brought games.
    let refreshes = use_state(|| 0);
    let set_refreshes = refreshes.setter();
    use_effect_with(*refreshes, move |&count| {
        let subscription = refresh::subscribe((move |()| set_refreshes.set(count + 1)).into());
        || drop(subscription)
    });

    let set_job = job.setter();
    let look = move |_| {
        let (seen, set_job) = (seen.clone(), set_job.clone());
        spawn_local(async move {
            if spent_today() < MOVES_PER_DAY
                && let Some(session) = next_game(&seen).await
            {
                let review =
                    take_up(&session.game).unwrap_or_else(|| Review::new(&session.game).into());
                set_job.set(Job { session: session.into(), review }.unless_done());
            }
        });
    };
    use_timer((is_in_view && job.is_none()).then_some(*refreshes), REST_MS, look.into());

    let (under_way, set_job) = ((*job).clone().filter(|_| is_in_view), job.setter());
    let review = under_way.as_ref().map(|job| job.review.clone());
    let work = EngineWork {
        variant: under_way
            .as_ref()
            .map_or(Variant::Ringo, |job| job.session.game.rules().variant()),
        stands_by: false,
        request: review.as_ref().map(|review| review.judged()),
        on_answer: Callback::from(move |(_, answer)| {
            if let (Some(mut job), Answer::Verdict(verdict)) = (under_way.clone(), answer) {
                SPENT.set((daily::today(), spent_today() + 1));
                Rc::make_mut(&mut job.review).take(verdict);
                set_job.set(job.unless_done());
            }
        }),
        on_loaded: Callback::noop(),
    };
    use_engine(work, move |ply| {
        let review = review.expect("a request comes from a review");
        (review.game_at(ply), Task::Judge(review.moves[ply]))
    });
    Html::default()
}
