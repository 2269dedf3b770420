//! What the invitation's screen and the play screen both show of an online room.

use ui::prelude::*;
use ui::sharing::LinkToSend;
use ui::widgets::{Icon, button, qr_code, trouble};

use crate::services::rooms::RoomView;

/// An address to pass on, as a link and as a QR code.
pub fn link_and_code(link: String) -> Html {
    html! { <><LinkToSend link={link.clone()} />{qr_code(&link, t!("online-qr"))}</> }
}

/// Names whatever keeps the game from going on. `by_link` is the way around dead relays.
pub fn trouble_banner(room: &RoomView, by_link: Option<Callback<MouseEvent>>) -> Html {
    let by_link = by_link.map(|by_link| button(Icon::Link, t!("online-by-link"), by_link));
    let reload = Callback::from(|_| drop(gloo_utils::window().location().reload()));
    html! {
        if room.status.is_friend_newer {
            {trouble(t!("online-newer"), button(Icon::Turn, t!("online-reload"), reload))}
        } else if room.status.is_cut_off {
            {trouble(t!("online-cut-off"), by_link.unwrap_or_default())}
        } else if room.is_unsaved {
            {trouble(t!("online-unsaved"), Html::default())}
        }
    }
}
