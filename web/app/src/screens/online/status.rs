//! How an online game stands, and what there is to answer.

use crate::screens::play::state::Action;
use crate::screens::play::status::{self, Step};
use crate::screens::play::{Handle, ending};
use model::online::{Act, Delivery, OfferKind, Place, View};
use model::scene::Scene;
use model::seats::Seat;
use model::session::Session;
use siege_sow_rules::EarlyEnd;
use ui::hooks::act;
use ui::prelude::*;
use ui::widgets::lengthy;
use ui::words;

use super::Live;

/// The result if both agreed to stop now. In the sowing games that need not be a draw.
pub fn agreed_result(session: &Session) -> Option<String> {
    Some(words::verdict(session, session.latest().outcome_of(EarlyEnd::Agreement).ok()?))
}

/// What has become of the player's own move, offer or wish.
fn remark(session: &Session, view: &View) -> Option<String> {
    let name = words::player(session, session.home_side().other());
    let (is_over, game) = (session.outcome().is_some(), session.game.rules().variant().name());
    let has_moved = session.seat_to_move() != Seat::Person && session.game.ply() > 0;
    let next = if session.next_in_series().is_some() { "series" } else { "rematch" };
    Some(match (view.own_offer, view.delivery) {
        _ if view.place == Place::Watching => t!("online-watching"),
        (_, Delivery::Unsent) if !view.is_connected => t!("online-unsent"),
        _ if view.wants_again => t!("online-again-asked", name = name),
        _ if view.friend_wants_again => t!("online-again-offered", name = name, next = next),
        _ if is_over || !session.is_live() => return None,
        (Some((_, true)), _) => t!("online-declined", name = name),
        (Some((OfferKind::Draw, _)), _) => t!("online-draw-offered", game = game),
        (Some((OfferKind::Takeback, _)), _) => t!("online-takeback-asked"),
        _ if !has_moved => return None,
        (_, Delivery::Unsent) => t!("online-sending"),
        (_, Delivery::Sent) => t!("online-sent"),
        (_, Delivery::Seen) => t!("online-seen", name = name),
    })
}

/// What the player is asked to decide: a heading, a line under it, and the answers.
fn question(session: &Session, live: &Live) -> Option<(String, Option<String>, Vec<Step>)> {
    let name = words::player(session, session.home_side().other());
    if live.news.view.can_claim {
        return Some((
            t!("online-out-of-time", name = name),
            None,
            vec![(t!("online-claim"), live.act(Act::TimeOut))],
        ));
    }
    let kind = live.news.view.their_offer?;
    let answers = vec![
        (t!("online-accept"), live.act(Act::Accept(kind))),
        (t!("online-decline"), live.act(Act::Decline)),
    ];
    let game = session.game.rules().variant().name();
    Some(match kind {
        OfferKind::Draw => {
            let result = agreed_result(session).filter(|_| game != "ringo");
            (t!("online-offers-draw", name = name, game = game), result, answers)
        }
        OfferKind::Takeback => (t!("online-asks-takeback", name = name), None, answers),
    })
}

fn next_steps(play: &Handle, live: &Live) -> Vec<Step> {
    let (session, view) = (play.session(), &live.news.view);
    if !session.is_live() {
        return vec![(t!("status-latest"), act(play, Action::Seek(usize::MAX)))];
    }
    let again = if session.next_in_series().is_some() { "series-next" } else { "status-rematch" };
    let again = (view.place == Place::Playing && !view.wants_again)
        .then(|| (t!(again), live.act(Act::Again)));
    let after_the_end = again.into_iter().chain([ending::look_back(play)]);
    after_the_end.filter(|_| session.outcome().is_some()).collect()
}

pub fn panel(play: &Handle, scene: &Scene, live: &Live) -> Html {
    let session = play.session();
    let (text, steps) = match question(session, live) {
        Some((heading, detail, answers)) => (
            html! { <div><strong class={lengthy(&heading, 25)}>{heading}</strong><p>{detail}</p></div> },
            answers,
        ),
        None => {
            let remark = html! { <p class="remark">{remark(session, &live.news.view)}</p> };
            (html! { <>{status::lines(play, scene, true)}{remark}</> }, next_steps(play, live))
        }
    };
    status::frame(play, text, steps, Html::default())
}
