//! The rooms of online play. They outlive every screen, and stay connected until all that they have
//! to say is delivered. The protocol itself is in `model::online`.

mod alerts;
mod connection;
mod feed;
pub mod nostr;
mod room;
mod saved;
mod service;
mod stored;

use std::rc::Rc;

pub use alerts::RoomAlerts;
pub use feed::{Feed, Heard};
use model::Time;
use model::hall::MemberId;
use model::id::GameId;
use model::link::{Link, Via};
use model::online::{Client, Invitation, RoomAction, RoomStatus, Stage, room_of};
use model::route::{OnlineRoute, Route};
use model::session::Session;
pub use nostr::SeatKey;
use room::Room;
use service::{read, update};
use ui::browser::relays::Relays;
use ui::browser::{address, moment, now, settings, sound};
use ui::prelude::*;
use ui::widgets::Shared;

/// A room as the screens see it. The page is drawn again whenever one changes.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    pub invitation: Shared<Invitation>,
    /// The room's present game.
    pub session: Shared<Session>,
    pub status: RoomStatus,
    /// In a hall's game, the member on each side.
    pub members: [Option<MemberId>; 2],
    /// The browser has refused to store the seat or the game.
    pub is_unsaved: bool,
    /// The player made a move for a seat that they did not get, and it is among the saved games.
    pub has_copy: bool,
    pub is_on_screen: bool,
}

impl RoomView {
    /// Whether there is a game to show, and not only a wait for the other player.
    pub fn has_board(&self) -> bool {
        self.status.has_board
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
        act(&self.session.id, action);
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
        let status = Client::new(invitation.clone(), key.identity(), "").status(0);
        let (invitation, session) = (Shared::new(invitation), Shared::new(session));
        RoomView {
            invitation,
            session,
            status,
            members: [None; 2],
            is_unsaved: false,
            has_copy: false,
            is_on_screen: true,
        }
    }
}

pub fn all() -> Vec<RoomView> {
    read(|service| service.rooms.iter().map(|room| room.view.clone()).collect())
}

/// The room that a game belongs to. It may have gone on to a later game.
pub fn of_game(id: &GameId) -> Option<RoomView> {
    read(|service| Some(service.room(room_of(id))?.view.clone()))
}

/// The site's `relays.json`, as the sockets use it. From then on [`site_now`] is right.
pub async fn listed() -> Relays {
    if let Some(listed) = read(|service| service.listed.clone()).filter(|it| !it.urls.is_empty()) {
        return listed;
    }
    let listed = ui::browser::relays::fetch().await;
    update(|service| service.listed.insert(listed).clone())
}

/// The time by the site's clock, which is the one that relays are likely to share.
pub fn site_now() -> Time {
    let mut dates = nostr::EventDates::default();
    dates.set_site_lag(read(|service| {
        service.listed.as_ref().map_or(0.0, |listed| listed.clock_lag)
    }));
    dates.time(now())
}

/// Opens a room for a game like `wanted`, with the player as its host.
pub fn create(wanted: Session, name: &str, relays: &Relays) -> Rc<Invitation> {
    host(wanted, name, &relays.urls, "")
}

/// As [`create`], with an invitation that names no relays.
pub fn create_in_hall(wanted: Session, name: &str, hall: &str) -> Rc<Invitation> {
    host(wanted, name, &[], hall)
}

fn host(mut wanted: Session, name: &str, relays: &[String], hall: &str) -> Rc<Invitation> {
    wanted.names[wanted.home_side().index()] = name.into();
    let (key, secret) = (SeatKey::random(), hex::encode(nostr::random_bytes::<16>()));
    let invitation =
        Invitation { hall: hall.into(), ..Invitation::new(&wanted, key.public(), secret, relays) };
    enter(Client::new(invitation.clone(), key.identity(), name), key);
    invitation.into()
}

/// Asks for the guest's seat, or with a key takes up the seat that another device holds.
pub fn join(invitation: &Invitation, key: Option<SeatKey>, name: &str) {
    match (of_game(&invitation.opening.id), key) {
        // A key may replace a request for a seat, but never a seat that this device plays from.
        (Some(held), Some(_)) if held.status.stage == Stage::Playing => {}
        (_, Some(key)) => enter(Client::new(invitation.clone(), key.identity(), ""), key),
        (Some(held), None) if held.status.stage == Stage::Left => {
            held.act(&RoomAction::Rename(name.into()));
            held.act(&RoomAction::Reopen);
        }
        (Some(_), None) => {}
        (None, None) => {
            let key = SeatKey::random();
            enter(Client::new(invitation.clone(), key.identity(), name), key);
        }
    }
}

/// Follows a room's game, and never asks for its seat.
pub fn watch(invitation: &Invitation) {
    if of_game(&invitation.opening.id).is_none() {
        let key = SeatKey::random();
        let room = Room::of(Client::watcher(invitation.clone(), key.identity()), key, moment());
        update(|service| service.add(room));
    }
}

fn enter(client: Client, key: SeatKey) {
    // The chime that tells of a move needs the sound, which is otherwise off at first.
    settings::SOUND.turn_on_unless_chosen();
    if settings::SOUND.is_on() {
        sound::wake();
    }
    update(|service| service.add(Room::of(client, key, moment())));
}

fn act(id: &GameId, action: &RoomAction) -> bool {
    update(|service| service.room_mut(room_of(id)).is_some_and(|room| room.act(action)))
}

/// Withdraws an invitation, or a request for its seat. Returns `false` once the two have met.
pub fn withdraw(id: &GameId) -> bool {
    let is_withdrawn = act(id, &RoomAction::Withdraw);
    if is_withdrawn && of_game(id).is_some_and(|room| room.status.is_host) {
        saved::forget(id.clone());
    }
    is_withdrawn
}

/// Gives up the room whose present game this is, and returns it in the form that [`put_back`] reads.
/// An invitation is withdrawn instead, so that its link says so.
pub fn take(id: &GameId) -> Option<String> {
    let room = of_game(id).filter(|room| room.session.id == *id)?;
    let text = stored::text_of(room_of(id));
    let is_invitation = matches!(room.status.stage, Stage::Inviting | Stage::Withdrawn);
    if !(is_invitation && act(id, &RoomAction::Withdraw)) {
        update(|service| service.remove(room_of(id)));
    }
    text
}

/// Deletes a room whose game never began, and that game.
pub fn forget(id: &GameId) {
    update(|service| service.remove(room_of(id)));
    saved::forget(id.clone());
}

pub fn put_back(text: &str) {
    if let Some(room) = Room::from_text(text, moment()) {
        let (id, stage) = (room.view.session.id.clone(), room.view.status.stage);
        update(|service| service.restore(room));
        if stage == Stage::Inviting {
            act(&id, &RoomAction::Reopen);
        }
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
