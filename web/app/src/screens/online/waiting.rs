//! Before the two seats have met: the host's invitation, and the guest's wait for an answer.

use model::online::Place;
use ui::browser::address;
use ui::prelude::*;
use ui::sharing::LinkToSend;
use ui::widgets::{page, qr_code};

use super::LiveProps;
use super::join::terms;

/// An address to pass on, as a link and as a QR code.
pub fn handover(link: String) -> Html {
    html! { <><LinkToSend link={link.clone()} />{qr_code(&link, t!("online-qr"))}</> }
}

#[component]
pub fn Waiting(LiveProps { live }: &LiveProps) -> Html {
    let (session, is_host) = (&live.news.session, live.news.view.place == Place::Inviting);
    let link = address::absolute(&live.route(None));
    let content = html! {
        <div>
            {live.trouble(live.go_on_by_link())}
            <h2 class="pending" role="status">{t!(if is_host { "status-invited" } else { "online-asking" })}</h2>
            {terms(session, session.home_side())}
            <p>{t!(if is_host { "online-invite-note" } else { "online-asking-note" })}</p>
            if is_host {
                <div class="handover" data-invitation={link.clone()}>{handover(link)}</div>
            }
        </div>
    };
    page("lobby", t!("online-invitation"), content)
}
