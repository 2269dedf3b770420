//! The play screen's layout.

use std::rc::Rc;

use siege_sow_rules::Variant;
use yew::prelude::*;

use super::effects::{use_address, use_arrow_keys, use_clock, use_engine, use_strictness};
use super::menu::{Menu, Page};
use super::moves::MoveList;
use super::saving::use_saving;
use super::typing::Typing;
use super::{Opened, Shared, controls, player, score_sheet, sharing, status};
use crate::board::Board;
use crate::model::play::Action;
use crate::platform::hooks::use_media;
use crate::platform::settings;
use crate::widgets::{Icon, button, home_link, icon_button};
use crate::words;

#[derive(PartialEq, Properties)]
pub(super) struct TableProps {
    pub opened: Shared<Opened>,
}

#[component]
pub(super) fn Table(TableProps { opened }: &TableProps) -> Html {
    let play = use_reducer(|| opened.play.clone());
    let menu = use_state(|| None::<Page>);
    let prefers_facing = use_state(|| settings::get("facing").is_some_and(|value| value == "yes"));
    let is_phone = use_media("(orientation: portrait) and (max-width: 600px)");
    let cannot_save = use_saving(&play, &opened.stored);
    let retry_engine = use_engine(&play);
    use_address(&play);
    use_clock(&play);
    use_strictness(&play);
    use_arrow_keys(&play, menu.is_none());

    // Stable callbacks, so that the board and the move list redraw only when they change.
    let on_input =
        use_callback(play.dispatcher(), |input, play| play.dispatch(Action::Input(input)));
    let on_seek = use_callback(play.dispatcher(), |ply, play| play.dispatch(Action::Seek(ply)));
    let on_type = use_callback(play.dispatcher(), |text, play| play.dispatch(Action::Type(text)));
    let show = use_callback(menu.setter(), |page, menu| menu.set(page));
    let toggle_facing = {
        let prefers_facing = prefers_facing.clone();
        Callback::from(move |()| {
            settings::set("facing", if *prefers_facing { "no" } else { "yes" });
            prefers_facing.set(!*prefers_facing);
        })
    };

    let session = &play.session;
    let scene = Rc::new(play.scene());
    let rules = session.game.rules();
    let is_ringo = rules.variant() == Variant::Ringo;
    let is_facing = *prefers_facing && session.is_at_one_screen();
    let is_upright = is_phone && !is_ringo;
    let class = classes!(
        "play",
        if is_ringo { "round" } else { "long" },
        is_upright.then_some("standing"),
        is_facing.then_some("facing")
    );
    html! {
        <main {class}>
            <header>
                {home_link()}
                <h1>{words::ruleset(rules)}</h1>
                if let Some(series) = &session.series {
                    <button type="button" class="quiet series" onclick={show.reform(|_| Some(Page::ScoreSheet))}>
                        {t!("series-game-of", number = series.number(), games = series.games)}
                    </button>
                }
                {icon_button(Icon::Graph, t!("menu-review"), session.is_begun() && play.allows_help(), status::review(&play))}
                {icon_button(Icon::Menu, t!("menu-title"), true, show.reform(|_| Some(Page::Main)))}
            </header>
            if is_facing {
                {status::for_far_side(&play, &scene)}
            }
            <div class="table">
                {player::card(&play, play.view.other(), "far")}
                <div class="stage">
                    <Board
                        scene={&scene}
                        {on_input}
                        label={t!("page-board", game = words::variant(rules.variant()))}
                        {is_upright}
                        {is_facing}
                    />
                </div>
                {player::card(&play, play.view, "near")}
            </div>
            <div class="panel">
                if cannot_save {
                    <div class="trouble" role="alert">
                        <p>{t!("saving-failed")}</p>
                        {button(Icon::Download, t!("saving-download"), sharing::download(&play))}
                    </div>
                }
                {status::for_near_side(&play, &scene, retry_engine, &show)}
                {score_sheet::table(session)}
                <MoveList session={Shared(session.clone())} {on_seek} />
                <Typing rules={rules} position={scene.position} headline={status::headline(&play)} on_move={on_type} />
                {controls::row(&play, &show)}
            </div>
            if let Some(page) = *menu {
                {Menu { play: &play, show: &show, is_facing, toggle_facing }.dialog(page)}
            }
        </main>
    }
}
