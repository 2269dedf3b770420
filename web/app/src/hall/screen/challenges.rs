//! The challenges that the member can take.

use model::hall::{HallAction, Listing, OwnState};
use ui::prelude::*;
use ui::widgets::{Icon, icon_button};
use ui::words;

use super::Shown;
use super::choices::in_words;

fn row(shown: &Shown, listing: &Listing, act: &Callback<HallAction>) -> Html {
    let Listing { host, room, is_for_me, is_claimed } = listing;
    let (name, side) =
        (shown.name(*host), words::side(room.terms.rules.variant(), room.host_side.other()));
    let is_free = matches!(shown.view().own, OwnState::Free | OwnState::Challenging(..));
    let (accept, decline) = (HallAction::Accept(*host, room.id()), HallAction::Decline(room.id()));
    html! {
        <li key={room.id() + &host.to_string()} class={is_for_me.then_some("mine")}>
            {shown.disc(*host)}
            <div class="about">
                <b>{if *is_for_me { t!("hall-challenges-you", name = name.clone()) } else { name.clone() }}</b>
                <span>{in_words(room.terms, &shown.place)}</span>
                <span>{if *is_claimed { t!("hall-claimed") } else { t!("notice-seated", side = side) }}</span>
            </div>
            <button
                type="button"
                class={(!is_claimed).then_some("primary")}
                data-online="accept"
                aria-label={t!("hall-play-against", name = name.clone())}
                disabled={!is_free}
                onclick={act.reform(move |_| accept.clone())}
            >
                {t!("hall-play")}
            </button>
            if *is_for_me {
                {icon_button(Icon::Close, t!("online-decline"), true, act.reform(move |_| decline.clone()))}
            } else if shown.place.is_public() {
                {icon_button(Icon::Close, t!("hall-hide", name = name), true, shown.on(HallAction::Hide(*host)))}
            }
        </li>
    }
}

pub fn list(shown: &Shown, act: &Callback<HallAction>) -> Html {
    html! { <ul class="rows">{ for shown.view().challenges.iter().map(|listing| row(shown, listing, act)) }</ul> }
}
