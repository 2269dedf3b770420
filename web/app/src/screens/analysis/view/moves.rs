//! The moves with their variations and comments.

use std::rc::Rc;

use model::route::Route;
use siege_sow_engine::verdict::Grade;
use siege_sow_rules::{Game, NodeId};
use ui::prelude::*;
use ui::widgets::{Shared, centre_current};
use ui::words;
use web_sys::Element;

use crate::screens::analysis::tree::{self, Token};
use crate::screens::analysis::words::grade;
use crate::services::mistakes::Review;

/// A record can hold a tree of any size: this many tokens are shown either side of the cursor.
const REACH: usize = 400;

#[derive(PartialEq, Properties)]
pub struct TreeProps {
    pub listed: Shared<(Game, Option<Rc<Review>>)>,
    pub on_pick: Callback<NodeId>,
}

/// The nodes of the review's mistakes.
fn graded(game: &Game, review: &Review) -> Vec<(NodeId, Grade)> {
    let nodes = tree::nodes_along(game, &review.moves);
    review
        .mistakes
        .iter()
        .filter_map(|mistake| Some((*nodes.get(mistake.ply)?, mistake.grade)))
        .collect()
}

#[component]
pub fn MoveTree(TreeProps { listed, on_pick }: &TreeProps) -> Html {
    let list = use_node_ref();
    let scrolled = list.clone();
    use_effect(move || {
        centre_current(&scrolled);
    });

    let (game, review) = &**listed;
    let tokens = Rc::new(tree::tokens(game));
    let grades = review.as_ref().map(|review| graded(game, review)).unwrap_or_default();
    let is_current =
        |token: &Token| matches!(token, Token::Move { node, .. } if *node == game.cursor());
    let skipped = tokens.iter().position(is_current).unwrap_or_default().saturating_sub(REACH);
    let comment = |node| game.comment(node).map(|text| html! { <i>{text}</i> }).unwrap_or_default();
    let mut replay = game.clone();
    let entry = |(index, token): (usize, &Token)| match *token {
        Token::Open => html! { <span class="open">{"("}</span> },
        Token::Close => html! { <span class="close">{")"}</span> },
        Token::Move { node, ply, depth } => {
            let follows_move = index > skipped && matches!(tokens[index - 1], Token::Move { .. });
            if follows_move {
                replay.forward();
            } else {
                replay.go_to(node);
            }
            let mark =
                grades.iter().find(|(marked, _)| *marked == node).map(|&(_, mark)| grade(mark));
            html! {
                <>
                    <button
                        type="button"
                        class={classes!((depth > 0).then_some("aside"), mark.map(|(name, _)| name))}
                        tabindex={if is_current(token) { "0" } else { "-1" }}
                        aria-current={is_current(token).then_some("step")}
                        data-index={index.to_string()}
                    >
                        <small>{tree::number(game, ply, !follows_move)}</small>
                        {words::last_move(&replay)}
                        {mark.map_or_else(|| words::marks(game, node), |(_, sign)| sign.into())}
                    </button>
                    {comment(node)}
                </>
            }
        }
    };
    let onclick = {
        let (tokens, on_pick) = (tokens.clone(), on_pick.clone());
        move |event: MouseEvent| {
            let button = event.target_unchecked_into::<Element>().closest("button").ok().flatten();
            let index =
                button.and_then(|button| button.get_attribute("data-index")?.parse::<usize>().ok());
            if let Some(&Token::Move { node, .. }) = index.and_then(|index| tokens.get(index)) {
                on_pick.emit(node);
            }
        }
    };
    html! {
        <nav class="tree" ref={list} aria-label={t!("moves-title")} {onclick}>
            {comment(NodeId::ROOT)}
            if tokens.is_empty() {
                <p>{t!("analysis-begin")}{" "}<a href={Route::editor(game.rules(), game.position()).to_string()}>{t!("editor-title")}</a></p>
            }
            { for tokens.iter().enumerate().skip(skipped).take(2 * REACH).map(entry) }
        </nav>
    }
}
