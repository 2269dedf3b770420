//! What a friend online adds to the play screen. The room decides the game: the screen sends it the
//! player's actions, and shows what comes back.

use model::id::GameId;
use model::online::{Delivery, OfferKind, Phrase, RoomAction, Stage};
use model::route::{OnlineRoute, Route};
use model::seats::Seat;
use model::session::Session;
use siege_sow_rules::{EarlyEnd, Side, Variant};
use ui::browser::address;
use ui::prelude::*;
use ui::widgets::{Dialogs, lengthy};
use ui::words;

use super::Handle;
use super::menu::PlayDialog;
use super::state::Action;
use super::status::Step;
use crate::hall;
use crate::parts::room::link_and_code;
use crate::services::rooms::{self, RoomView, use_on_screen};

/// The room in which a link's game is being played. `session` is what the link opened, which is a
/// copy if the saved game is unreadable. A game that goes on by link loses its room.
pub fn room_for(id: &GameId, session: &Session, is_saved: bool) -> Option<RoomView> {
    if session.features().link_to_send {
        rooms::take(&session.id);
    }
    let room = rooms::of_game(id).filter(|room| room.session.id == *id)?;
    // A saved result says more than watching would, since relays forget.
    let is_settled =
        room.status.stage == Stage::Watching && is_saved && session.outcome().is_some();
    (session.features().online && room.has_board() && !is_settled).then_some(room)
}

/// Keeps the board in step with its room, and hands the room the move that the player chose.
#[hook]
pub fn use_room(play: &Handle) {
    let id = play.session().id.clone();
    let latest = rooms::of_game(&id).filter(|room| play.room.is_some() && room.has_board());
    use_on_screen(latest.as_ref());
    let (dispatcher, is_connected) = (play.dispatcher(), play.room.is_some());
    use_effect_with((latest, play.chosen_move), move |(room, chosen_move)| {
        if let (Some(room), Some(mv)) = (room, chosen_move) {
            room.act(&RoomAction::Move(*mv));
        }
        match room.as_ref().and_then(|_| rooms::of_game(&id)) {
            Some(room) => dispatcher.dispatch(Action::Follow(room)),
            // Another tab has deleted the game, or gone on with it by link.
            None if is_connected => address::go_instead(&Route::Online(OnlineRoute::Saved(id))),
            None => {}
        }
    });
}

/// Beside a player's name: whether the friend is here, and what each has said.
pub fn presence(room: &RoomView, side: Side) -> Html {
    let status = &room.status;
    let is_friend = status.stage == Stage::Playing && side != room.session.home_side();
    html! {
        <>
            // Without a connection, or under a rate limit, nothing is known of the friend.
            if is_friend && (status.is_friend_here || status.hears_beacons) && !status.is_cut_off {
                <span class={classes!("presence", status.is_friend_here.then_some("here"))}>
                    {if status.is_friend_here { t!("online-here") } else { t!("online-away") }}
                </span>
            }
            <span class="saying" aria-live="polite">
                { for status.phrases[side.index()].map(|phrase| html! {
                    <q key={phrase.to_string()}>{t!("online-phrase", phrase = phrase.to_string())}</q>
                }) }
            </span>
        </>
    }
}

/// The result if both agreed to stop now. In the sowing games that need not be a draw.
pub fn agreed_result(session: &Session) -> Option<String> {
    Some(words::verdict(session, session.latest().outcome_of(EarlyEnd::Agreement).ok()?))
}

/// What has become of the player's own move, offer or wish for another game.
pub fn remark(session: &Session, RoomView { status, has_copy, .. }: &RoomView) -> Option<String> {
    let name = words::player(session, session.home_side().other());
    let (is_over, game) = (session.outcome().is_some(), session.game.rules().variant().name());
    let has_moved = session.seat_to_move() != Seat::Person && session.game.ply() > 0;
    let next = if session.next_in_series().is_some() { "series" } else { "rematch" };
    Some(match (status.own_offer, status.delivery) {
        _ if *has_copy => format!("{} {}", t!("online-seat-taken"), t!("online-copy-kept")),
        _ if status.stage == Stage::Watching => t!("online-watching"),
        (_, Delivery::Unsent) if status.is_cut_off => t!("online-unsent"),
        _ if status.has_rival => t!("online-rival"),
        (_, Delivery::Sent) if status.stage == Stage::Joining && has_moved => {
            t!("online-early-sent")
        }
        _ if status.is_again_declined => t!("online-declined", name = name),
        _ if status.wants_again => t!("online-again-asked", name = name),
        _ if status.friend_wants_again => t!("online-again-offered", name = name, next = next),
        _ if is_over || !session.is_live() => return None,
        (Some((_, true)), _) => t!("online-declined", name = name),
        (Some((OfferKind::Draw, _)), _) => t!("online-draw-offered", game = game),
        (Some((OfferKind::Takeback, _)), _) => t!("online-takeback-asked"),
        _ if !has_moved => return None,
        (_, Delivery::Unsent) => t!("online-sending"),
        (_, Delivery::Sent) => t!("online-sent"),
        (_, Delivery::Confirmed) => t!("online-seen", name = name),
    })
}

/// What the player is asked to decide, and the answers.
pub fn question(room: &RoomView) -> Option<(Html, Vec<Step>)> {
    let (session, variant) = (&room.session, room.session.game.rules().variant());
    let name = words::player(session, session.home_side().other());
    let answers = |kind| {
        let accept = (t!("online-accept"), room.on(RoomAction::Accept(kind)));
        vec![accept, (t!("online-decline"), room.on(RoomAction::Decline))]
    };
    let (heading, detail, answers) = match room.status.their_offer {
        _ if room.status.can_claim => {
            let claim = (t!("online-claim"), room.on(RoomAction::TimeOut));
            (t!("online-out-of-time", name = name), None, vec![claim])
        }
        Some(kind @ OfferKind::Draw) => {
            let result = agreed_result(session).filter(|_| variant != Variant::Ringo);
            (t!("online-offers-draw", name = name, game = variant.name()), result, answers(kind))
        }
        Some(kind @ OfferKind::Takeback) => {
            (t!("online-asks-takeback", name = name), None, answers(kind))
        }
        None => return None,
    };
    let text = html! { <div><strong class={lengthy(&heading, 25)}>{heading}</strong><p>{detail}</p></div> };
    Some((text, answers))
}

/// The way on from a finished game: asking for the next one, going to it if it has begun, or
/// without a room a new invitation.
pub fn onward(play: &Handle) -> Option<Step> {
    let session = play.session();
    let go = |route: Route| Callback::from(move |_| address::go(&route));
    let label =
        if session.next_in_series().is_some() { t!("series-next") } else { t!("status-rematch") };
    // A club's members have one game at a time, so their next one is arranged in the hall.
    let is_clubs =
        |room: &&RoomView| hall::origin(&room.invitation).is_some_and(|it| !it.is_public());
    if let Some(room) = play.room.as_ref().filter(is_clubs) {
        return Some((t!("hall-back"), go(hall::way_back(&room.invitation)?)));
    }
    match (&play.room, rooms::of_game(&session.id)) {
        (Some(room), _) => (room.status.stage == Stage::Playing && !room.status.wants_again)
            .then(|| (label, room.on(RoomAction::Again))),
        (None, Some(later)) if later.status.stage == Stage::Playing => {
            Some((t!("online-latest-game"), go(later.route())))
        }
        (None, _) => {
            Some((t!("status-rematch"), go(Route::invite(session, session.home_side().other()))))
        }
    }
}

pub fn phrases(room: &RoomView, dialogs: &Dialogs<PlayDialog>) -> Html {
    let choice = |&phrase: &Phrase| {
        let onclick = dialogs.close_after(room.on(RoomAction::Say(phrase)));
        html! { <button type="button" {onclick}>{t!("online-phrase", phrase = phrase.to_string())}</button> }
    };
    html! { <div class="actions">{ for Phrase::ALL.iter().map(choice) }</div> }
}

pub fn other_device(room: &RoomView) -> Html {
    let link = address::absolute(&room.private_route());
    html! { <><p>{t!("online-other-device-note")}</p>{link_and_code(link)}</> }
}

pub fn by_link(room: &RoomView) -> Html {
    html! {
        <>
            <p>{t!("online-by-link-note")}</p>
            <button type="button" class="primary" onclick={room.go_on_by_link()}>{t!("online-by-link")}</button>
        </>
    }
}
