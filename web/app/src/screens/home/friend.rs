//! "Play a friend" asks where.

use model::route::Route;
use model::setup::{Opponent, Setup};
use ui::hooks::use_has_relays;
use ui::prelude::*;
use ui::widgets::Icon;

#[derive(PartialEq, Properties)]
pub struct WhereProps {
    pub setup: Setup,
}

#[component]
pub fn WhereToPlay(WhereProps { setup }: &WhereProps) -> Html {
    let has_relays = use_has_relays();
    let with = |opponent| Setup { opponent, ..setup.clone() }.route();
    let way = |icon: Icon, name: &str, note: &str, route: Route| {
        html! { <a class="button" href={route.to_string()}>{icon.html()}<b>{t!(name)}</b><small>{t!(note)}</small></a> }
    };
    let invite = Route::usual_invite(setup.rules.variant());
    html! {
        <div class="ways">
            {way(Icon::Facing, "home-here", "home-here-note", with(Opponent::SameScreen))}
            if has_relays {
                {way(Icon::Globe, "setup-online", "home-online-note", invite)}
            } else {
                {way(Icon::Link, "setup-by-link", "setup-by-link-note", with(Opponent::ByLink))}
            }
        </div>
    }
}
