//! The analysis board's layout.

mod graph;
mod lines;
mod menu;
mod moves;
mod review;
mod story;

use std::rc::Rc;

use menu::AnalysisDialog;
use model::link::Link;
use model::route::Route;
use model::scene::Scene;
use moves::MoveTree;
use ui::hooks::{Opened, act, use_action, use_game_saver};
use ui::layout::BoardLayout;
use ui::prelude::*;
use ui::widgets::{Dialogs, Icon, Shared, button, control, icon_button, trouble, use_dialogs};
use ui::{sharing, words};

use super::Handle;
use super::effects::{
    use_address, use_arrow_keys, use_evaluation, use_findings, use_scripted_moves,
};
use super::state::{Action, Analysis};
use crate::parts::drill::{self, Drill, Frame};

#[derive(PartialEq, Properties)]
pub struct AnalysisViewProps {
    pub opened: Shared<Opened<Analysis>>,
}

fn notices(analysis: &Handle) -> Html {
    let text = analysis.board.notice.map(words::notice);
    html! {
        <>
            if let Some(last) = analysis.undoable.last() {
                <div class="undoable">
                    <p role="status">{if last.is_deletion { t!("analysis-deleted") } else { t!("analysis-promoted") }}</p>
                    {button(Icon::Undo, t!("control-undo"), act(analysis, Action::Restore))}
                    {icon_button(Icon::Close, t!("page-close"), true, act(analysis, Action::KeepChanges))}
                </div>
            }
            <div class={classes!("told", text.is_some().then_some("shown"))}><p role="status">{text}</p></div>
        </>
    }
}

fn controls(analysis: &Handle, dialogs: &Dialogs<AnalysisDialog>) -> Html {
    let game = analysis.game();
    let review = analysis.review.as_ref().filter(|_| analysis.is_reviewed);
    let review_step = match review {
        _ if analysis.is_reviewing() => Some((Icon::Pause, "review-cancel", Action::StopReview)),
        Some(review) if review.is_complete() => {
            review.mistakes.first().map(|_| (Icon::Target, "review-next", Action::NextMistake))
        }
        _ => game.main_line().next().map(|_| (Icon::Graph, "status-review", Action::StartReview)),
    };
    html! {
        <div class="controls">
            <button type="button" aria-pressed={analysis.is_engine_on.to_string()} onclick={act(analysis, Action::ToggleEngine)}>
                {Icon::Bolt.html()}<span>{t!("analysis-engine")}</span>
            </button>
            if let Some((icon, label, action)) = review_step {
                {control(icon, label, true, act(analysis, action))}
            }
            {control(Icon::Comment, "analysis-comment", true, dialogs.open(AnalysisDialog::Comment))}
            {icon_button(Icon::Previous, t!("moves-previous"), game.ply() > 0, act(analysis, Action::Back))}
            {icon_button(Icon::Next, t!("moves-next"), analysis.next_move().is_some(), act(analysis, Action::Forward))}
        </div>
    }
}

fn drill_frame(analysis: &Handle, drill: &Drill) -> Frame {
    let (count, leave) = (drill.problems.len(), act(analysis, Action::EndDrill));
    let caption =
        (count > 1).then(|| t!("exercise-number", number = drill.index + 1, count = count));
    Frame {
        caption,
        is_readers_own: false,
        note: None,
        onward: ("exercise-next", leave.clone()),
        leave,
    }
}

#[component]
pub fn AnalysisView(AnalysisViewProps { opened }: &AnalysisViewProps) -> Html {
    let analysis = use_reducer(|| opened.state.clone());
    let dialogs = use_dialogs();
    let on_conflict = use_action(&analysis, Action::Resolve);
    let cannot_save = use_game_saver(&analysis.board, opened.stored.as_ref(), on_conflict);
    let engine_trouble = use_evaluation(&analysis);
    use_scripted_moves(&analysis);
    use_findings(&analysis);
    use_address(&analysis);
    use_arrow_keys(&analysis, dialogs.shown().is_none() && analysis.drill.is_none());
    let on_input = use_action(&analysis, Action::Input);
    let on_step = use_action(&analysis, Action::Drill);
    let on_pick = use_action(&analysis, Action::GoTo);
    // The tree is drawn again only when it or the cursor changes, and not with each of the engine's answers.
    let marks = analysis.review.as_ref().map(|review| review.mistakes.len());
    let listed = use_memo((analysis.board.serial(), marks), |_| {
        (analysis.game().clone(), analysis.review.clone())
    });

    let back = use_memo((), |()| {
        let game = opened.state.session();
        let played = (!game.is_analysis && game.updated > 0).then(|| Route::play(Link::to(game)));
        opened.state.way_back.clone().or(played).unwrap_or(Route::Home)
    });
    let tools = html! {
        <>
            {icon_button(Icon::Turn, t!("control-turn"), true, act(&analysis, Action::TurnBoard))}
            if analysis.drill.is_some() {
                {icon_button(Icon::Close, t!("exercise-leave"), true, act(&analysis, Action::EndDrill))}
            } else if analysis.telling.is_none() {
                {sharing::share_button(true, dialogs.open(AnalysisDialog::Share))}
                {icon_button(Icon::Menu, t!("menu-title"), true, dialogs.open(AnalysisDialog::Main))}
            }
        </>
    };
    let (title, scene) = (
        words::ruleset(analysis.game().rules()),
        Rc::new(Scene { names: true, ..analysis.scene() }),
    );
    html! {
        <BoardLayout class="analysis" {title} back={Shared(back.clone())} {scene} {on_input} {tools}>
            if cannot_save {
                {sharing::unsaved(analysis.session())}
            }
            if let Some(engine) = engine_trouble {
                {trouble(engine.headline(), button(Icon::Redo, t!("engine-retry"), engine.retry.clone()))}
            }
            if let Some(drill) = &analysis.drill {
                {drill::panel(drill, analysis.session(), on_step, drill_frame(&analysis, drill))}
            } else if let Some(telling) = &analysis.telling {
                {story::panel(&analysis, telling, &back)}
            } else {
                {lines::standing(&analysis)}
                <div class="body">
                    if let Some(review) = &analysis.review {
                        {review::panel(&analysis, review)}
                    }
                    {lines::best(&analysis)}
                    <MoveTree listed={Shared(listed)} {on_pick} />
                    {notices(&analysis)}
                </div>
                {controls(&analysis, &dialogs)}
            }
            {dialogs.view(|name| menu::dialog(&analysis, &dialogs, name))}
        </BoardLayout>
    }
}
