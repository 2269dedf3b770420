//! `#/embed?…`: the board and its steps alone, for an `<iframe>`. It saves nothing and has no engine.

use std::rc::Rc;

use model::board::BoardState;
use model::link::{Damaged, Link};
use model::route::Route;
use model::scene::Scene;
use model::session::Session;
use siege_sow_rules::Ending;
use ui::board::{Board, use_upright};
use ui::damaged::explain;
use ui::hooks::{act, use_action, use_stepping_keys};
use ui::prelude::*;
use ui::sharing::full_page;
use ui::widgets::{Icon, Shared, icon_button};
use ui::words;

#[derive(Clone)]
struct Viewer(BoardState);

impl Reducible for Viewer {
    /// The number of moves to show.
    type Action = usize;

    fn reduce(mut self: Rc<Self>, ply: usize) -> Rc<Self> {
        Rc::make_mut(&mut self).0.seek(ply);
        self
    }
}

fn standing(session: &Session) -> String {
    match session.game.outcome() {
        Some(outcome) => words::verdict(session, outcome),
        None => t!("status-to-move", name = words::subject(session, session.side_to_move())),
    }
}

/// A resignation or a loss on time, which the board cannot show.
fn early_end(session: &Session) -> Option<String> {
    let outcome =
        session.game.outcome().filter(|outcome| matches!(outcome.ending(), Ending::Early(_)))?;
    Some(words::ending(session, outcome))
}

fn steps(viewer: &UseReducerHandle<Viewer>) -> Html {
    let game = viewer.0.game();
    let (ply, length) = (game.ply(), game.main_line().count());
    let step = |icon, key, to: usize| icon_button(icon, t!(key), to != ply, act(viewer, to));
    html! {
        if length > 0 {
            <nav>
                {step(Icon::First, "moves-first", 0)}
                {step(Icon::Previous, "moves-previous", ply.saturating_sub(1))}
                <p><b>{game.moves().next_back().map(words::notation)}</b><small>{format!("{ply} / {length}")}</small></p>
                {step(Icon::Next, "moves-next", length.min(ply + 1))}
                {step(Icon::Last, "moves-last", length)}
            </nav>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct EmbedProps {
    pub link: Shared<Link>,
}

#[component]
pub fn EmbedScreen(EmbedProps { link }: &EmbedProps) -> Html {
    let viewer = use_reducer(|| {
        let mut session = link.session.clone();
        session.game.seek(link.ply.unwrap_or(usize::MAX));
        Viewer(BoardState::new(session, link.view))
    });
    let on_seek = use_action(&viewer, |ply| ply);
    use_stepping_keys(true, viewer.0.game().ply(), on_seek);
    let is_upright = use_upright();
    let (board, session) = (&viewer.0, viewer.0.session());
    let analysis = Route::analysis(Link::to(session).seen_from(board.view).at(board.game().ply()));
    // Its steps tell each move in notation.
    let names = board.game().main_line().next().is_some();
    let label = t!("page-board", game = words::ruleset(board.game().rules()));
    html! {
        <main class="embed">
            <header>
                <div><h1>{standing(session)}</h1><p>{early_end(session)}</p></div>
                {full_page(&analysis)}
            </header>
            <div class="stage">
                <Board scene={Rc::new(Scene { names, ..board.scene(false) })} on_input={Callback::noop()} {label} {is_upright} />
            </div>
            {steps(&viewer)}
        </main>
    }
}

pub fn damaged(Damaged { fault, salvage }: &Damaged<Route>) -> Html {
    html! {
        <main class="embed">
            <header><h1>{t!("link-damaged")}</h1>{full_page(salvage.as_deref().unwrap_or(&Route::Home))}</header>
            <p role="alert">{explain(fault)}</p>
        </main>
    }
}
