//! Before the two seats have met: the host's invitation, and the guest's wait for an answer.

use model::online::Stage;
use ui::browser::address;
use ui::prelude::*;
use ui::widgets::page;

use super::join::terms;
use crate::parts::room::{link_and_code, trouble_banner};
use crate::services::rooms::{self, RoomView};

#[derive(PartialEq, Properties)]
pub struct LobbyProps {
    pub room: RoomView,
}

#[component]
pub fn Lobby(LobbyProps { room }: &LobbyProps) -> Html {
    let (session, is_host) = (&room.session, room.status.stage == Stage::Inviting);
    let link = address::absolute(&room.public_route());
    let id = session.id.clone();
    let content = html! {
        <div>
            {trouble_banner(room, is_host.then(|| room.go_on_by_link()))}
            <h2 class="pending" role="status">{if is_host { t!("status-invited") } else { t!("online-asking") }}</h2>
            {terms(session, session.home_side())}
            if is_host {
                <p>{t!("online-invite-note")}</p>
                <div class="handover" data-invitation={link.clone()}>{link_and_code(link)}</div>
            } else {
                <p>{t!("online-asking-note")}</p>
                <button type="button" onclick={move |_| drop(rooms::take(&id))}>{t!("online-stop-waiting")}</button>
            }
        </div>
    };
    page("lobby", t!("online-invitation"), content)
}
