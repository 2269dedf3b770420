//! Who is in a club's hall, and who is playing whom.

use model::hall::{Audience, HallAction, MemberState, OwnState, Present, Underway};
use ui::browser::address;
use ui::prelude::*;

use super::choices::in_words;
use super::{Shown, own};
use crate::hall::device;
use crate::services::rooms;

/// Without `act`, nobody can be challenged.
pub fn present(shown: &Shown, act: Option<&Callback<HallAction>>) -> Html {
    let view = shown.view();
    let is_free = matches!(view.own, OwnState::Free | OwnState::Challenging(..));
    let may_challenge =
        |it: &Present| is_free && it.member != view.me && it.state != MemberState::Playing;
    let person = |present: &Present| {
        let Present { member, state } = *present;
        let (name, is_me) = (shown.name(member), member == view.me);
        let doing = match state {
            _ if is_me && act.is_some() => t!("player-you"),
            MemberState::Free => t!("hall-free"),
            MemberState::Waiting => t!("hall-wants-game"),
            MemberState::Playing => t!("hall-in-game"),
        };
        let label = html! { <>{shown.disc(member)}<b>{&name}</b><small>{doing}</small></> };
        // Someone who is already waiting for this member need not be asked.
        let theirs = view.challenges.iter().find(|it| it.host == member && it.is_for_me);
        let answer = theirs.map(|it| HallAction::Accept(member, it.room.id()));
        let action =
            move |_| answer.clone().unwrap_or_else(|| own::challenge(Audience::Member(member)));
        html! {
            <li key={member.to_string()}>
                if let Some(act) = act.filter(|_| may_challenge(present)) {
                    <button type="button" aria-label={t!("hall-challenge-member", name = name.clone())} onclick={act.reform(action)}>{label}</button>
                } else {
                    <div>{label}</div>
                }
            </li>
        }
    };
    // A projector lists the players beside their games.
    let is_listed = |it: &&Present| {
        act.is_some() || view.games.iter().all(|game| !game.players.contains(&it.member))
    };
    html! {
        <>
            if act.is_some() && view.present.iter().any(may_challenge) {
                <p class="note">{t!("hall-tap-note")}</p>
            }
            <ul class="people">{ for view.present.iter().filter(is_listed).map(person) }</ul>
        </>
    }
}

pub fn games(shown: &Shown) -> Html {
    let game = |Underway { players, room }: &Underway| {
        let (invitation, id) = (room.invitation(&shown.place, String::new()), room.id());
        let onclick = move |_| {
            rooms::watch(&invitation);
            device::room(&id).inspect(|room| address::go(&room.route()));
        };
        let [first, second] = players.map(|member| shown.name(member));
        html! {
            <li key={room.id()}>
                <button type="button" {onclick}>
                    <span class="about">
                        <b>{t!("player-versus", first = first, second = second)}</b>
                        if shown.place.fixed_terms().is_none() {
                            <small>{in_words(room.terms, &shown.place)}</small>
                        }
                    </span>
                    <em>{t!("hall-watch")}</em>
                </button>
            </li>
        }
    };
    html! { <ul class="underway">{ for shown.view().games.iter().map(game) }</ul> }
}
