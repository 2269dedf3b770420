//! Halls: the service that keeps a member's card on the relays, and the screens of `#/hall`. What a
//! hall does is in `model::hall`, and its games are ordinary rooms.

mod device;
mod inbox;
mod membership;
mod names;
mod screen;
mod service;
mod storage;

use model::hall::{Origin, Place};
use model::online::Invitation;
use model::route::{HallRoute, Route};
pub use names::{name_in_room, name_players};
pub use screen::{HallAlerts, hall_screen, suggest_game};

/// The hall in which a room's game was arranged, if any.
pub fn origin(invitation: &Invitation) -> Option<Origin> {
    Origin::parse(&invitation.hall)
}

/// The way from a game back to its hall, if this device knows that hall.
pub fn way_back(invitation: &Invitation) -> Option<Route> {
    Some(route(&storage::find(&origin(invitation)?.hall)?.place()?))
}

fn route(place: &Place) -> Route {
    Route::Hall(place.club().map_or(HallRoute::Public, |club| HallRoute::Club(club.clone())))
}
