//! What a guest sees before any socket opens: who invites them, and to what.

use std::rc::Rc;

use model::online::Invitation;
use model::route::{OnlineRoute, Route};
use model::scene::Scene;
use model::session::Session;
use siege_sow_rules::Side;
use ui::board::Board;
use ui::prelude::*;
use ui::widgets::{Shared, own_name_field, page};
use ui::words;

/// The game in a picture and a few words, for the player on `side`.
pub fn terms(game: &Session, side: Side) -> Html {
    let rules = game.game.rules();
    let clock = game.clock.as_ref().map_or_else(
        || t!("online-no-clock"),
        |clock| {
            let minutes = (f64::from(clock.control.initial) / 6.0).round() / 10.0;
            t!("online-clock", minutes = minutes.to_string(), seconds = clock.control.increment)
        },
    );
    html! {
        <section class="terms">
            <div class="thumbnail" aria-hidden="true">
                <Board scene={Rc::new(Scene::picture(&game.game))} label="" />
            </div>
            <div class="about">
                <b>{words::ruleset(rules)}</b>
                <span>{t!("notice-seated", side = words::side(rules.variant(), side))}</span>
                if let Some(series) = &game.series {
                    <span>{t!("online-series", games = series.games)}</span>
                }
                <span>{clock}</span>
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct JoinProps {
    pub invitation: Shared<Invitation>,
    /// The relays of this site.
    pub listed: Vec<String>,
    /// The visitor has brought the host's key from another device.
    pub is_host: bool,
    pub on_join: Callback<()>,
}

#[component]
pub fn Join(JoinProps { invitation, listed, is_host, on_join }: &JoinProps) -> Html {
    let game = &invitation.opening;
    let variant = game.game.rules().variant();
    let side = if *is_host { game.home_side() } else { game.home_side().other() };
    let host_name = crate::hall::name_in_room(invitation, &invitation.host_name);
    let strange: Vec<_> =
        invitation.relays.iter().filter(|url| !listed.contains(url)).cloned().collect();
    let rules = Route::Online(OnlineRoute::Invitation(invitation.0.clone(), None))
        .rules_and_back(variant)
        .to_string();
    let onsubmit = on_join.reform(|event: SubmitEvent| event.prevent_default());
    let content = html! {
        <form {onsubmit}>
            <h2>
                if *is_host {
                    {t!("online-other-device")}
                } else if host_name.is_empty() {
                    {t!("online-invited")}
                } else {
                    {t!("online-invited-by", name = words::isolated(&host_name))}
                }
            </h2>
            {terms(game, side)}
            <p class="goal">{words::goal(variant, side)}{" "}<a href={rules}>{t!("page-rules")}</a></p>
            if invitation.hall.is_empty() {
                {own_name_field(Callback::noop())}
            }
            if !strange.is_empty() {
                <p class="warning">{t!("online-strange-relays", relays = strange.join(", "))}</p>
            }
            <button type="submit" class="primary" data-online="join">{t!("online-join")}</button>
            <p class="aside">{t!("setup-online-note")}</p>
        </form>
    };
    page("lobby", t!("online-invitation"), content)
}
