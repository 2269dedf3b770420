//! The public hall, where strangers find each other.

use model::hall::StoredHall;
use model::route::{HallRoute, Route};
use ui::prelude::*;
use ui::widgets::{Icon, link_button, page};

use super::{Shown, challenges, own, title};
use crate::hall::{route, service, storage};

/// The clubs' halls that this browser has been in.
pub fn known_clubs() -> Html {
    let places = storage::all().into_iter().filter_map(|stored| StoredHall::place(&stored));
    let links = places.filter(|place| !place.is_public());
    html! { for place in links { {link_button(Icon::Cap, title(&place), &route(&place))} } }
}

pub fn clubs() -> Html {
    html! {
        <section>
            <h2>{t!("hall-clubs")}</h2>
            <div class="actions">
                {known_clubs()}
                {link_button(Icon::Link, t!("hall-open-one"), &Route::Hall(HallRoute::New))}
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct PublicProps {
    pub shown: Shown,
}

#[component]
pub fn PublicHall(PublicProps { shown }: &PublicProps) -> Html {
    let (view, place) = (shown.view(), shown.place.clone());
    let act = Callback::from(move |action| service::act(&place, &action));
    let content = html! {
        <>
            {shown.trouble()}
            <div class="halves">
                <section class="own">
                    <p class="self">{shown.disc(view.me)}<span>{t!("hall-you-are", name = shown.name(view.me))}</span></p>
                    {own::panel(shown, &act)}
                </section>
                <div>
                    <section>
                        <h2>{t!("hall-challenges")}</h2>
                        if !view.challenges.is_empty() {
                            {challenges::list(shown, &act)}
                        } else {
                            <p class="empty">{if view.is_ready { t!("hall-nobody") } else { t!("hall-looking") }}</p>
                        }
                    </section>
                    {clubs()}
                </div>
            </div>
            <p class="note">{t!("hall-public-note")}</p>
        </>
    };
    page("hall", title(&shown.place), content)
}
