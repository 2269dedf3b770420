//! What the member is doing, and the one or two things that they can do next.

use model::hall::{Audience, GameRoom, HallAction, HallNotice, MAX_GAMES, MemberId, OwnState};
use model::setup::Setup;
use ui::browser::settings;
use ui::prelude::*;

use super::Shown;
use super::choices::{Choices, in_words};
use crate::hall::device;
use crate::parts::room::notification_switch;

fn notice(shown: &Shown, notice: HallNotice) -> String {
    match notice {
        HallNotice::Gone => t!("hall-gone"),
        HallNotice::NoAnswer => t!("hall-no-answer"),
        HallNotice::Declined(member) => t!("online-declined", name = shown.name(member)),
        HallNotice::Unavailable(member) => t!("hall-unavailable", name = shown.name(member)),
        HallNotice::OpponentLeft(member) => t!("hall-opponent-left", name = shown.name(member)),
        HallNotice::Lapsed => t!("hall-lapsed"),
        HallNotice::Full => t!("hall-full", games = MAX_GAMES),
    }
}

pub fn challenge(audience: Audience) -> HallAction {
    let Choices { terms, side } = Choices::get();
    HallAction::Challenge { terms, side, audience }
}

fn free(shown: &Shown, act: &Callback<HallAction>) -> Html {
    let (is_public, has_joined) = (shown.place.is_public(), shown.view().has_joined);
    let onclick = act.reform(|_| challenge(Audience::Anyone));
    html! {
        <div key="free">
            {Choices::get().form(&shown.place)}
            <div class="buttons">
                if !is_public {
                    <button type="button" class={has_joined.then_some("primary")} onclick={act.reform(|_| HallAction::PairMe(Choices::get().terms))}>
                        {t!("hall-pair-me")}
                    </button>
                }
                <button type="button" class={is_public.then_some("primary")} data-online="challenge" {onclick}>{t!("hall-post")}</button>
            </div>
        </div>
    }
}

fn challenging(shown: &Shown, room: &GameRoom, audience: Audience) -> Html {
    let (variant, is_live) = (room.terms.rules.variant(), shown.place.is_live(room.terms));
    let headline = match audience {
        Audience::Member(member) => t!("hall-waiting-for", name = shown.name(member)),
        Audience::Pairing => t!("hall-pairing"),
        Audience::Anyone if shown.view().is_sent => t!("hall-posted"),
        Audience::Anyone => t!("hall-posting"),
    };
    let computer = Setup::against_computer(variant, settings::level(variant)).route();
    html! {
        <div key="challenging">
            <h2 class="pending" role="status">{headline}</h2>
            <p>{in_words(room.terms, &shown.place)}</p>
            if shown.place.is_public() {
                <p class="note">{if is_live { t!("hall-live-note") } else { t!("hall-slow-note") }}</p>
                {notification_switch()}
            }
            <div class="buttons">
                if audience == Audience::Anyone {
                    <a class="button" href={computer.to_string()}>{t!("hall-meanwhile")}</a>
                }
                <button type="button" onclick={shown.on(HallAction::Cancel)}>{t!("online-stop-waiting")}</button>
            </div>
        </div>
    }
}

fn opponent_name(shown: &Shown, opponent: Option<MemberId>) -> String {
    opponent.map_or_else(|| t!("setup-opponent"), |member| shown.name(member))
}

pub fn panel(shown: &Shown, act: &Callback<HallAction>) -> Html {
    let state = match &shown.view().own {
        OwnState::Free => free(shown, act),
        OwnState::Challenging(room, audience) => challenging(shown, room, *audience),
        OwnState::Asking(host) => html! {
            <div key="asking">
                <h2 class="pending" role="status">{t!("hall-waiting-for", name = opponent_name(shown, *host))}</h2>
                <div class="buttons">
                    <button type="button" onclick={shown.on(HallAction::Cancel)}>{t!("online-stop-waiting")}</button>
                </div>
            </div>
        },
        OwnState::Playing { room, opponent, may_leave } => html! {
            <div key="playing">
                <h2>{t!("hall-playing", name = opponent_name(shown, *opponent))}</h2>
                <div class="buttons">
                    if let Some(room) = device::room(room) {
                        <a class="button primary" href={room.route().to_string()}>{t!("hall-to-game")}</a>
                    }
                    if *may_leave {
                        <button type="button" onclick={shown.on(HallAction::LeaveGame)}>{t!("hall-leave-game")}</button>
                    }
                </div>
            </div>
        },
    };
    html! {
        <>
            <p class="warning" role="status">{shown.view().notice.map(|it| notice(shown, it))}</p>
            <>{state}</>
        </>
    }
}
