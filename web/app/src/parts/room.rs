//! What the invitation's screen and the play screen both show of an online room.

use ui::browser::attention::{self, Notifications};
use ui::browser::network;
use ui::prelude::*;
use ui::sharing::LinkToSend;
use ui::widgets::{Icon, button, checkbox, qr_code, trouble};

use crate::services::rooms::RoomView;

/// An address to pass on, as a link and as a QR code.
pub fn link_and_code(link: String) -> Html {
    html! { <><LinkToSend link={link.clone()} />{qr_code(&link, t!("online-qr"))}</> }
}

/// Why nothing gets through.
pub fn cut_off_text() -> String {
    if network::is_offline() { t!("online-offline") } else { t!("online-cut-off") }
}

/// The browser is asked for its permission only when the player ticks this.
pub fn notification_switch() -> Html {
    let state = attention::notifications();
    let is_on = state == Notifications::On;
    let effect = match state {
        Notifications::Missing => return Html::default(),
        Notifications::Blocked => t!("online-notify-blocked"),
        Notifications::Off | Notifications::On => t!("online-notify-note"),
    };
    let toggle = Callback::from(move |_| attention::turn_notifications(!is_on));
    checkbox(t!("online-notify"), effect, is_on, toggle)
}

/// Names whatever keeps the game from going on. `by_link` is the way around dead relays.
pub fn trouble_banner(room: &RoomView, by_link: Option<Callback<MouseEvent>>) -> Html {
    let by_link = by_link.map(|by_link| button(Icon::Link, t!("online-by-link"), by_link));
    let reload = Callback::from(|_| drop(gloo_utils::window().location().reload()));
    html! {
        if room.status.is_friend_newer {
            {trouble(t!("online-newer"), button(Icon::Turn, t!("online-reload"), reload))}
        } else if room.status.is_cut_off {
            {trouble(cut_off_text(), by_link.unwrap_or_default())}
        } else if room.is_unsaved {
            {trouble(t!("online-unsaved"), Html::default())}
        }
    }
}
