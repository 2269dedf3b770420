//! The analysis board's layout.

mod exercise;
mod graph;
mod lines;
mod menu;
mod moves;
mod review;

use std::rc::Rc;

use menu::Page;
use moves::MoveTree;
use yew::prelude::*;

use super::effects::{use_address, use_arrow_keys, use_engine, use_saving};
use super::state::{Action, Board, Remark};
use super::{Handle, act};
use crate::model::link;
use crate::platform::database::Entry;
use crate::study::bench::Bench;
use crate::widgets::{Icon, Shared, button, control, icon_button};
use crate::words;

pub struct Opened {
    pub board: Board,
    pub entry: Option<Entry>,
}

#[derive(PartialEq, Properties)]
pub struct WorkbenchProps {
    pub opened: Shared<Opened>,
}

fn remark(board: &Handle) -> Html {
    let text = board.remark.as_ref().map(|remark| match remark {
        Remark::Notice(notice) => words::notice(*notice),
        Remark::Deleted(_) => t!("analysis-deleted"),
        Remark::TooDeep => t!("analysis-too-deep", depth = siege_sow_rules::record::MAX_DEPTH),
        Remark::Forked => t!("analysis-forked"),
    });
    html! {
        <div class={classes!("told", text.is_some().then_some("shown"))}>
            <p role="status">{text}</p>
            if let Some(Remark::Deleted(_)) = board.remark {
                {button(Icon::Undo, t!("control-undo"), act(board, Action::Restore))}
            }
        </div>
    }
}

fn controls(board: &Handle, show: &Callback<Option<Page>>) -> Html {
    let game = board.game();
    let review = board.review.as_ref().filter(|_| board.is_reviewed);
    let (icon, label, is_enabled, action) = match review {
        _ if board.is_reviewing() => (Icon::Close, "review-cancel", true, Action::StopReview),
        Some(review) if review.is_complete() => {
            (Icon::Target, "review-next", !review.mistakes.is_empty(), Action::NextMistake)
        }
        _ => (Icon::Graph, "status-review", game.main_line().next().is_some(), Action::StartReview),
    };
    html! {
        <div class="controls">
            <button type="button" aria-pressed={board.is_engine_on.to_string()} onclick={act(board, Action::ToggleEngine)}>
                {Icon::Bolt.html()}<span>{t!("analysis-engine")}</span>
            </button>
            {control(icon, label, is_enabled, act(board, action))}
            {control(Icon::Comment, "analysis-comment", true, show.reform(|_| Some(Page::Comment)))}
            {icon_button(Icon::Previous, t!("moves-previous"), game.ply() > 0, act(board, Action::Back))}
            {icon_button(Icon::Next, t!("moves-next"), board.next_move().is_some(), act(board, Action::Forward))}
        </div>
    }
}

#[component]
pub fn Workbench(WorkbenchProps { opened }: &WorkbenchProps) -> Html {
    let board = use_reducer(|| opened.board.clone());
    let page = use_state(|| None::<Page>);
    let cannot_save = use_saving(&board, &opened.entry);
    let retry_engine = use_engine(&board);
    use_address(&board);
    use_arrow_keys(&board, page.is_none() && board.exercise.is_none());

    let on_input =
        use_callback(board.dispatcher(), |input, board| board.dispatch(Action::Input(input)));
    let on_pick =
        use_callback(board.dispatcher(), |node, board| board.dispatch(Action::GoTo(node)));
    let show = use_callback(page.setter(), |shown, page| page.set(shown));
    // The tree is drawn again only when it or the cursor changes, and not with each of the engine's answers.
    let marks = board.review.as_ref().map(|review| review.mistakes.len());
    let listed =
        use_memo((board.desk.visit(), marks), |_| (board.game().clone(), board.review.clone()));

    let opened = &opened.board.header;
    let back = use_memo((), |()| match opened.is_analysis || opened.updated == 0 {
        true => "#/".to_owned(),
        false => link::address(opened, None),
    });
    let tools = html! {
        <>
            {icon_button(Icon::Turn, t!("control-turn"), true, act(&board, Action::TurnBoard))}
            {icon_button(Icon::Menu, t!("menu-title"), board.exercise.is_none(), show.reform(|_| Some(Page::Main)))}
        </>
    };
    let trouble = |text: String, remedy: Html| html! { <div class="trouble" role="alert"><p>{text}</p>{remedy}</div> };
    let (title, scene) = (words::ruleset(board.game().rules()), Rc::new(board.scene()));
    html! {
        <Bench class="analysis" {title} back={(*back).clone()} {scene} {on_input} {tools}>
            if cannot_save {
                {trouble(t!("saving-failed"), button(Icon::Download, t!("saving-download"), menu::download(&board)))}
            }
            if let Some(retry) = retry_engine {
                {trouble(t!("engine-failed"), button(Icon::Redo, t!("engine-retry"), retry))}
            }
            if let Some(exercise) = &board.exercise {
                {exercise::panel(&board, exercise)}
            } else {
                {lines::standing(&board)}
                <div class="body">
                    if let Some(review) = &board.review {
                        {review::panel(&board, review)}
                    }
                    {lines::best(&board)}
                    <MoveTree listed={Shared(listed)} {on_pick} />
                    {remark(&board)}
                </div>
                {controls(&board, &show)}
            }
            if let Some(page) = *page {
                {menu::dialog(&board, &show, page)}
            }
        </Bench>
    }
}
