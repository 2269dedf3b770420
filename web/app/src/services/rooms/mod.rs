//! A room while this tab is in it: the protocol's client, tied to relays, storage and a screen.

mod exchange;
mod line;
mod saving;
pub mod store;
pub mod wire;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use exchange::Exchange;
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use line::Line;
use model::link::Link;
use model::online::{Act, Client, Identity, Memory, Place, View};
use model::route::Route;
use model::session::Session;
use saving::Saved;
use store::Ticket;
use ui::browser::relays::Relays;
use ui::browser::{moment, settings, steady_now};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::services::rooms::wire::Connection;

/// How often retries, beacons and clocks are looked at, on screen and off.
const TICK_MS: u32 = 250;
const BACKGROUND_TICK_MS: u32 = 1000;

/// What a room tells its screen.
#[derive(Clone)]
pub struct News {
    pub view: View,
    pub session: Rc<Session>,
    pub cannot_save: bool,
    /// The game as it is saved, once it has left the relays to go on by link.
    pub by_link: Option<Rc<Session>>,
}

struct State {
    client: Client,
    exchange: Exchange,
    /// What this tab last read from storage, or wrote there.
    stored: Option<Memory>,
    told: Option<News>,
    cannot_store: bool,
    cannot_save: bool,
    by_link: Option<Rc<Session>>,
}

pub struct Room {
    pub ticket: Ticket,
    state: RefCell<State>,
    is_on_screen: bool,
    on_news: Callback<News>,
    _ticker: Interval,
    _listeners: Vec<EventListener>,
}

/// A callback that does nothing once the room has been left.
fn while_in<T>(room: &Weak<Room>, act: impl Fn(&Rc<Room>, T) + 'static) -> Callback<T> {
    let room = room.clone();
    Callback::from(move |value| {
        if let Some(room) = room.upgrade() {
            act(&room, value);
        }
    })
}

/// Whether two sessions differ in nothing but how far a clock has run.
fn look_alike(one: &Session, other: &Session) -> bool {
    let resting = |session: &Session| {
        let running = session.clock.as_ref().and_then(|clock| clock.running());
        let mut session = session.clone();
        running
            .iter()
            .zip(&mut session.clock)
            .for_each(|(side, clock)| clock.left[side.index()] = 0);
        (Route::play(Link::to(&session)).to_string(), session.seats, running)
    };
    resting(one) == resting(other)
}

impl Room {
    /// Opens the sockets. The room is left when it is dropped.
    pub fn enter(
        ticket: Ticket,
        listed: &Relays,
        is_on_screen: bool,
        on_news: Callback<News>,
    ) -> Rc<Room> {
        let Ticket { invitation, key } = ticket.clone();
        let named = invitation.relays.iter().filter(|url| !listed.urls.contains(url));
        let urls: Vec<_> = listed.urls.iter().chain(named).cloned().collect();
        let room = Rc::new_cyclic(|room| {
            let line = |(relay, url): (usize, &String)| {
                let hear = move |room: &Rc<Room>, signal| {
                    let State { client, exchange, .. } = &mut *room.state.borrow_mut();
                    exchange.hear(relay, &signal, client, moment())
                };
                let listener = while_in(room, move |room, signal| {
                    if hear(room, signal) {
                        room.settle();
                    }
                });
                Line::new(Connection::new(url, listener))
            };
            let lines = urls.iter().enumerate().map(line).collect();
            let exchange = Exchange::new(lines, key.clone(), &invitation.secret, listed.clock_lag);
            let identity =
                Identity { key: key.public(), mark: Rc::new(move |text| key.mark(text)) };
            let client = Client::new(invitation, identity, &settings::OWN_NAME.get(), urls.len());
            let on = |name, act: fn(&Rc<Room>)| {
                let act = while_in(room, move |room, ()| act(room));
                EventListener::new(&gloo_utils::window(), name, move |_| act.emit(()))
            };
            let tick = while_in(room, |room, ()| room.settle());
            Room {
                ticket,
                state: RefCell::new(State {
                    client,
                    exchange,
                    stored: None,
                    told: None,
                    cannot_store: false,
                    cannot_save: false,
                    by_link: None,
                }),
                is_on_screen,
                on_news,
                _ticker: Interval::new(
                    if is_on_screen { TICK_MS } else { BACKGROUND_TICK_MS },
                    move || tick.emit(()),
                ),
                _listeners: vec![
                    on("storage", Room::settle),
                    on("online", Room::wake),
                    on("offline", Room::hang_up),
                    on("visibilitychange", Room::wake),
                    on("pagehide", |room| room.say_farewell()),
                ],
            }
        });
        room.settle();
        room
    }

    pub fn act(self: &Rc<Self>, act: &Act) {
        self.recall();
        self.state.borrow_mut().client.act(act, moment());
        self.settle();
    }

    pub fn session(&self) -> Rc<Session> {
        Rc::new(self.state.borrow().client.session(steady_now()))
    }

    /// Leaves the relays for good, and returns the game as it is then saved.
    pub async fn go_on_by_link(&self) -> Session {
        let mut session = self.state.borrow().client.session(steady_now());
        session.go_on_by_link();
        // If this fails, the game's address still holds it, and the play screen says so.
        let _ = saving::save(session.clone()).await;
        session
    }

    /// Takes in what another tab has stored.
    fn recall(&self) {
        let State { client, stored, .. } = &mut *self.state.borrow_mut();
        if let Some(memory) =
            store::memory(&self.ticket).filter(|memory| Some(memory) != stored.as_ref())
        {
            client.recall(&memory, moment());
            *stored = Some(memory);
        }
    }

    /// Stores what has changed, then sends it, and then shows it.
    fn settle(self: &Rc<Self>) {
        self.recall();
        let (moment, mut state) = (moment(), self.state.borrow_mut());
        let State { client, exchange, stored, told, cannot_store, cannot_save, by_link } =
            &mut *state;
        exchange.listen(client, moment);
        let parcels = client.poll(self.is_on_screen, moment);
        let (memory, view) = (client.memory(), client.view(moment.steady));
        let session = Rc::new(client.session(moment.steady));
        let earlier = told.take();
        let is_new_place = earlier.as_ref().is_some_and(|earlier| earlier.view.place != view.place);
        if stored.as_ref() != Some(&memory) || is_new_place {
            *cannot_store = !store::keep(&self.ticket, memory.clone(), session.is_open());
            *stored = Some(memory);
        }
        parcels.into_iter().for_each(|parcel| exchange.send(parcel, moment));

        let unchanged = earlier
            .as_ref()
            .map(|earlier| &earlier.session)
            .filter(|old| look_alike(old, &session));
        if unchanged.is_none() {
            self.save(&session, earlier.as_ref(), view.place);
        }
        let session = unchanged.cloned().unwrap_or(session);
        let news = News {
            view,
            session,
            cannot_save: *cannot_store || *cannot_save,
            by_link: by_link.clone(),
        };
        let is_known = earlier.is_some_and(|earlier| {
            Rc::ptr_eq(&earlier.session, &news.session)
                && (earlier.view == news.view && earlier.cannot_save == news.cannot_save)
                && earlier.by_link.is_some() == news.by_link.is_some()
        });
        *told = Some(news.clone());
        drop(state);
        if !is_known {
            self.on_news.emit(news);
        }
    }

    fn save(self: &Rc<Self>, session: &Session, earlier: Option<&News>, place: Place) {
        let was_own = |earlier: &&News| earlier.view.place != Place::Watching;
        let left_behind = earlier.filter(was_own).map(|earlier| earlier.session.id.clone());
        let left_behind = left_behind.filter(|id| *id != session.id || place == Place::Watching);
        let own = (place != Place::Watching).then(|| session.clone());
        let report = while_in(&Rc::downgrade(self), |room, saved: Option<Saved>| {
            let mut state = room.state.borrow_mut();
            state.cannot_save = saved.is_none();
            if let Some(Saved::ByLink(session)) = saved {
                state.by_link = Some(session.into());
            }
        });
        spawn_local(async move {
            if let Some(id) = left_behind {
                let _ = saving::retire(id).await;
            }
            if let Some(session) = own {
                report.emit(saving::save(session).await.ok());
            }
        });
    }

    /// After a sleep or a time offline, anything may have been missed.
    fn wake(self: &Rc<Self>) {
        if !gloo_utils::document().hidden() {
            for line in &mut self.state.borrow_mut().exchange.lines {
                line.connection.hurry();
                line.renew_at = Some(0);
            }
            self.settle();
        }
    }

    fn hang_up(self: &Rc<Self>) {
        // Each reset calls back into this room, so the state must not stay borrowed.
        let connections: Vec<_> =
            self.state.borrow().exchange.lines.iter().map(|line| line.connection.clone()).collect();
        connections.iter().for_each(Connection::reset);
    }

    fn say_farewell(&self) {
        let State { client, exchange, .. } = &mut *self.state.borrow_mut();
        let farewell = client.farewell().filter(|_| self.is_on_screen);
        farewell.into_iter().for_each(|parcel| exchange.send(parcel, moment()));
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.say_farewell();
    }
}
