//! `#/hall`: the public hall, a club's, its view for a projector, and the form that opens one.

mod alerts;
mod challenges;
mod choices;
mod club;
mod opening;
mod own;
mod people;
mod projector;
mod public;
mod table;

use std::rc::Rc;

pub use alerts::HallAlerts;
pub use choices::suggest_game;
use model::hall::{Attention, HallAction, HallView, MemberId, Place};
use model::route::{HallRoute, Route};
use ui::browser::relays::Relays;
use ui::prelude::*;
use ui::widgets::{page, trouble};
use ui::words;
use wasm_bindgen_futures::spawn_local;

use super::membership::Seen;
use super::names::nickname;
use super::service;
use crate::parts::room::cut_off_text;
use crate::services::rooms;

/// A hall as it is now drawn, and the way to act in it.
#[derive(Clone, PartialEq)]
struct Shown {
    place: Place,
    seen: Seen,
}

impl Shown {
    fn view(&self) -> &Rc<HallView> {
        &self.seen.view
    }

    fn on<Event>(&self, action: HallAction) -> Callback<Event> {
        let place = self.place.clone();
        Callback::from(move |_| service::act(&place, &action))
    }

    fn plain_name(&self, member: MemberId) -> String {
        self.view().names.get(&member).cloned().unwrap_or_else(|| nickname(member))
    }

    fn name(&self, member: MemberId) -> String {
        words::isolated(&self.plain_name(member))
    }

    /// A disc in the member's own colour, with their initial.
    fn disc(&self, member: MemberId) -> Html {
        let initial: String =
            self.plain_name(member).chars().take(1).flat_map(char::to_uppercase).collect();
        html! { <i class="initial" style={format!("--hue:{}", (member.0 >> 16) % 360)} aria-hidden="true">{initial}</i> }
    }

    fn trouble(&self) -> Html {
        html! {
            if self.seen.is_cut_off {
                {trouble(cut_off_text(), Html::default())}
            } else if self.seen.is_unsaved {
                {trouble(t!("hall-unsaved"), Html::default())}
            }
        }
    }
}

fn title(place: &Place) -> String {
    match place.club() {
        None => t!("hall-find"),
        Some(club) if club.name.is_empty() => t!("hall-untitled"),
        Some(club) => words::isolated(&club.name),
    }
}

fn is_open(place: &Place, listed: &Relays) -> bool {
    !listed.urls.is_empty() && (listed.has_public_hall || !place.is_public())
}

#[derive(PartialEq, Properties)]
struct VisitProps {
    place: Place,
    attention: Attention,
}

/// Enters the hall once the site's relays are known, and leaves it with the screen.
#[component]
fn HallVisit(&VisitProps { ref place, attention }: &VisitProps) -> Html {
    let listed = use_state(|| None);
    let setter = listed.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { setter.set(Some(rooms::listed().await)) })
    });
    let is_entered = listed.as_ref().is_some_and(|listed| is_open(place, listed));
    use_effect_with(is_entered.then(|| place.clone()), move |place| {
        place.iter().for_each(|place| service::attend(place, attention));
        ui::refresh::everything();
        let place = place.clone();
        move || place.iter().for_each(|place| service::attend(place, Attention::Elsewhere))
    });
    match (&*listed, service::seen(place).filter(|_| is_entered)) {
        (_, Some(seen)) => {
            let shown = Shown { place: place.clone(), seen };
            match place.club() {
                None => html! { <public::PublicHall {shown} /> },
                Some(club) if attention == Attention::Shown => projector::projector(&shown, club),
                Some(club) => html! { <club::ClubHall {shown} club={club.clone()} /> },
            }
        }
        (Some(listed), None) if listed.urls.is_empty() => {
            let home = html! { <a class="button" href={Route::Home.to_string()}>{t!("page-choose-game")}</a> };
            page(
                "message",
                title(place),
                html! { <><p role="alert">{t!("setup-no-relays")}</p>{home}</> },
            )
        }
        (Some(_), None) if !is_entered => {
            page("hall", title(place), html! { <><p>{t!("hall-closed")}</p>{public::clubs()}</> })
        }
        _ => html! { <p class="loading" role="status">{t!("page-loading")}</p> },
    }
}

pub fn hall_screen(route: HallRoute) -> Html {
    let (place, attention) = match route {
        HallRoute::New => return html! { <opening::OpenHall /> },
        HallRoute::Public => (Place::Public, Attention::Used),
        HallRoute::Club(club) => (Place::Club(club), Attention::Used),
        HallRoute::Projector(club) => (Place::Club(club), Attention::Shown),
    };
    html! { <HallVisit {place} {attention} /> }
}
