//! Before the two seats have met: the host's invitation, the guest's wait, and a withdrawal.

use model::online::{Delivery, Stage};
use model::route::Route;
use ui::browser::address;
use ui::prelude::*;
use ui::widgets::page;

use super::join::terms;
use crate::parts::room::{link_and_code, notification_switch, trouble_banner};
use crate::services::rooms::{self, RoomView, use_on_screen};

#[derive(PartialEq, Properties)]
pub struct LobbyProps {
    pub room: RoomView,
}

fn withdrawn(room: &RoomView) -> Html {
    html! {
        <div>
            if room.status.is_host && room.status.delivery == Delivery::Unsent {
                {trouble_banner(room, None)}
            }
            <h2 role="status">{t!("online-withdrawn")}</h2>
            if room.has_copy {
                <p>{t!("online-copy-kept")}</p>
            }
            <a class="button primary" href={Route::Home.to_string()}>{t!("page-choose-game")}</a>
        </div>
    }
}

fn waiting(room: &RoomView) -> Html {
    let (session, is_host) = (&room.session, room.status.is_host);
    let link = address::absolute(&room.public_route());
    let id = session.id.clone();
    let withdraw = move |_| {
        if rooms::withdraw(&id) && !is_host {
            address::go_instead(&Route::Home);
        }
    };
    html! {
        <div>
            {trouble_banner(room, is_host.then(|| room.go_on_by_link()))}
            <h2 class="pending" role="status">{if is_host { t!("status-invited") } else { t!("online-asking") }}</h2>
            {terms(session, session.home_side())}
            if is_host {
                <p>{t!("online-invite-note")}</p>
                <div class="handover" data-invitation={link.clone()}>{link_and_code(link)}</div>
            } else if room.status.has_rival {
                <p class="warning" role="status">{t!("online-rival")}</p>
            } else {
                <p>{t!("online-asking-note")}</p>
            }
            {notification_switch()}
            <button type="button" onclick={withdraw}>
                {if is_host { t!("online-withdraw") } else { t!("online-stop-waiting") }}
            </button>
        </div>
    }
}

#[component]
pub fn Lobby(LobbyProps { room }: &LobbyProps) -> Html {
    let is_withdrawn = room.status.stage == Stage::Withdrawn;
    use_on_screen(is_withdrawn.then_some(room));
    page(
        "lobby",
        t!("online-invitation"),
        if is_withdrawn { withdrawn(room) } else { waiting(room) },
    )
}
