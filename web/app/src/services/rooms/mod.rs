//! The rooms of online play. They outlive every screen, and stay connected until all that they have
//! to say is delivered. The protocol itself is in `model::online`.

mod alerts;
mod nostr;
mod relay;
mod room;
mod service;
mod stored;

use std::rc::Rc;

pub use alerts::RoomAlerts;
use model::id::GameId;
use model::link::{Link, Via};
use model::online::{Invitation, RoomAction, RoomStatus, Stage, room_of};
use model::route::{OnlineRoute, Route};
use model::session::Session;
pub use nostr::SeatKey;
use room::Room;
use service::{read, update};
use ui::browser::relays::Relays;
use ui::browser::{address, library, moment, settings};
use ui::prelude::*;
use ui::widgets::Shared;
use wasm_bindgen_futures::spawn_local;

/// A room as the screens see it. The page is drawn again whenever one changes.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    pub invitation: Shared<Invitation>,
    /// The room's present game.
    pub session: Shared<Session>,
    pub status: RoomStatus,
    /// The browser has refused to store the seat or the game.
    pub is_unsaved: bool,
    pub is_on_screen: bool,
}

impl RoomView {
    /// Whether there is a game to show, and not only a wait for the other player.
    pub fn has_board(&self) -> bool {
        matches!(self.status.stage, Stage::Playing | Stage::Watching)
    }

    pub fn route(&self) -> Route {
        if self.has_board() { Route::play(Link::to(&self.session)) } else { self.public_route() }
    }

    /// The invitation, which anyone may be given.
    pub fn public_route(&self) -> Route {
        Route::Online(OnlineRoute::Invitation(self.invitation.0.clone(), None))
    }

    /// The invitation with this seat's secret key, for another device of the same player.
    pub fn private_route(&self) -> Route {
        let key = read(|service| Some(service.room(self.invitation.room())?.seat_key.secret()));
        Route::Online(OnlineRoute::Invitation(self.invitation.0.clone(), key))
    }

    pub fn act(&self, action: &RoomAction) {
        update(|service| service.room_mut(self.invitation.room()).map(|room| room.act(action)));
    }

    pub fn on<Event>(&self, action: RoomAction) -> Callback<Event> {
        let room = self.clone();
        Callback::from(move |_| room.act(&action))
    }

    /// Opens the game as one by link. The play screen then saves it so, and forgets the room.
    pub fn go_on_by_link(&self) -> Callback<MouseEvent> {
        let mut session = Session::clone(&self.session);
        session.go_on_by_link();
        let route = Route::play(Link::to(&session).via(Via::Share));
        Callback::from(move |_| address::go_instead(&route))
    }
}

#[cfg(test)]
impl RoomView {
    pub fn showing(session: Session) -> RoomView {
        let key = SeatKey::parse(&"1".repeat(64)).unwrap();
        let invitation = Invitation::new(&session, key.public(), String::new(), &[]);
        let status = model::online::Client::new(invitation.clone(), key.identity(), "").status(0);
        let (invitation, session) = (Shared::new(invitation), Shared::new(session));
        RoomView { invitation, session, status, is_unsaved: false, is_on_screen: true }
    }
}

pub fn all() -> Vec<RoomView> {
    read(|service| service.rooms.iter().map(|room| room.view.clone()).collect())
}

/// The room that a game belongs to. It may have gone on to a later game.
pub fn of_game(id: &GameId) -> Option<RoomView> {
    read(|service| Some(service.room(room_of(id))?.view.clone()))
}

/// Opens a room for a game like `wanted`, with the player as its host.
pub fn create(mut wanted: Session, relays: &Relays) -> Rc<Invitation> {
    wanted.names[wanted.home_side().index()] = settings::OWN_NAME.get();
    let (key, secret) = (SeatKey::random(), hex::encode(nostr::random_bytes::<16>()));
    let invitation = Invitation::new(&wanted, key.public(), secret, &relays.urls);
    enter(Room::new(&invitation, key, &invitation.host_name), relays);
    invitation.into()
}

/// Asks for the guest's seat, or with a key takes up the seat that another device holds.
pub fn join(invitation: &Invitation, key: Option<SeatKey>, relays: &Relays) {
    // A key may replace a request for a seat, but never a seat that this device plays from.
    let held = of_game(&invitation.opening.id);
    if held.is_none_or(|held| key.is_some() && held.status.stage != Stage::Playing) {
        let name = if key.is_some() { String::new() } else { settings::OWN_NAME.get() };
        enter(Room::new(invitation, key.unwrap_or_else(SeatKey::random), &name), relays);
    }
}

fn enter(room: Room, relays: &Relays) {
    // The chime that tells of a move needs the sound, which is otherwise off at first.
    settings::SOUND.turn_on_unless_chosen();
    update(|service| service.add(room, relays.clone()));
}

/// Forgets the room whose present game this is, and returns it in the form that [`put_back`] reads.
pub fn take(id: &GameId) -> Option<String> {
    let room = of_game(id).filter(|room| room.session.id == *id)?;
    update(|service| service.remove(room.invitation.room()))
}

pub fn put_back(text: &str) {
    if let Some(room) = Room::from_text(text, moment()) {
        update(|service| service.restore(room));
    }
}

/// Keeps a room connected, and tells the friend that the player is here, while it is on screen.
#[hook]
pub fn use_on_screen(room: Option<&RoomView>) {
    use_effect_with(room.map(|room| room.invitation.room().to_owned()), |room| {
        let is_shown = room.is_some();
        if is_shown {
            update(|service| service.on_screen.clone_from(room));
        }
        move || {
            if is_shown {
                update(|service| service.on_screen = None);
            }
        }
    });
}

/// Merges a room's game into the saved games. `must_exist` forgets the room instead, if its game has
/// been deleted.
fn save(session: Session, must_exist: bool) {
    spawn_local(async move {
        let id = session.id.clone();
        if must_exist && matches!(library::find(&id).await, Ok(None)) {
            return drop(take(&id));
        }
        match library::keep(session).await {
            Ok(saved) if saved.features().link_to_send => drop(take(&id)),
            result => update(|service| {
                if let Some(room) = service.room_mut(room_of(&id)) {
                    room.is_game_unsaved = result.is_err();
                }
            }),
        }
    });
}
