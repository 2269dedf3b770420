//! The move list.

use model::session::Session;
use siege_sow_rules::{Move, NodeId, Side};
use ui::prelude::*;
use ui::widgets::{Icon, Shared, centre_current, icon_button};
use ui::words;
use web_sys::Element;

/// A record can hold a game of any length: the list shows this many moves either side of the cursor.
const REACH: usize = 400;

#[derive(PartialEq, Properties)]
pub struct MovesProps {
    pub session: Shared<Session>,
    pub on_seek: Callback<usize>,
    /// Otherwise the list shows only where there is room to spare.
    pub is_wanted: bool,
}

#[component]
pub fn MoveList(MovesProps { session, on_seek, is_wanted }: &MovesProps) -> Html {
    let list = use_node_ref();
    let game = &session.game;
    let (ply, length) = (game.ply(), game.main_line().count());
    use_effect_with((ply, length, *is_wanted, list.clone()), |(.., list)| {
        centre_current(list);
    });

    // Turns alternate, passes included, so a move's place in the list gives its side and number.
    let offset = usize::from(game.start().side_to_move() == Side::Second);
    let skipped = ply.saturating_sub(REACH);
    let next = |node| game.continuations(node).next();
    let nodes = std::iter::successors(next(NodeId::ROOT), |&(node, _)| next(node));
    let mut replay = game.clone();
    replay.seek(skipped);
    let entry = |(index, (node, _)): (usize, (NodeId, Move))| {
        replay.forward();
        let is_first_side = (index + offset).is_multiple_of(2);
        let is_current = index + 1 == ply;
        html! {
            <>
                if is_first_side || index == skipped {
                    <span>{(index + offset) / 2 + 1}</span>
                }
                <button
                    type="button"
                    class={(!is_first_side).then_some("reply")}
                    tabindex={if is_current { "0" } else { "-1" }}
                    aria-current={is_current.then_some("step")}
                    data-ply={(index + 1).to_string()}
                >
                    {words::last_move(&replay).unwrap_or_default() + &words::marks(game, node)}
                </button>
            </>
        }
    };
    let on_pick = {
        let on_seek = on_seek.clone();
        move |event: MouseEvent| {
            let picked = event.target_unchecked_into::<Element>().get_attribute("data-ply");
            picked.and_then(|ply| ply.parse().ok()).into_iter().for_each(|ply| on_seek.emit(ply));
        }
    };
    let step =
        |icon, key, to: usize| icon_button(icon, t!(key), to != ply, on_seek.reform(move |_| to));
    html! {
        <nav class={classes!("moves", is_wanted.then_some("wanted"))} aria-label={t!("moves-title")}>
            <div class="list" ref={list} onclick={on_pick}>
                { for nodes.enumerate().skip(skipped).take(2 * REACH).map(entry) }
            </div>
            {step(Icon::First, "moves-first", 0)}
            {step(Icon::Previous, "moves-previous", ply.saturating_sub(1))}
            {step(Icon::Next, "moves-next", length.min(ply + 1))}
            {step(Icon::Last, "moves-last", length)}
            if let Some(comment) = game.comment(game.cursor()) {
                <p class="comment" tabindex="0">{comment}</p>
            }
        </nav>
    }
}
