//! The play screen: its effects, and its parts put into the layout.

use std::rc::Rc;

use ui::browser::settings;
use ui::hooks::{Opened, use_action, use_game_saver, use_stepping_keys};
use ui::layout::{BoardLayout, Players};
use ui::prelude::*;
use ui::widgets::{Shared, use_dialogs};
use ui::{sharing, words};

use super::brief::brief;
use super::effects::{use_address, use_clock, use_computer, use_progress, use_strictness};
use super::menu::{Menu, PlayDialog};
use super::moves::MoveList;
use super::online::use_room;
use super::state::{Action, Play};
use super::typing::Typing;
use super::{controls, ending, player, score_sheet, status};
use crate::hall;
use crate::parts::room::trouble_banner;
use crate::services::mistakes::idle::IdleReview;
use crate::services::mistakes::learner;

#[derive(PartialEq, Properties)]
pub struct PlayViewProps {
    pub opened: Shared<Opened<Play>>,
}

#[component]
pub fn PlayView(PlayViewProps { opened }: &PlayViewProps) -> Html {
    let play = use_reducer(|| opened.state.clone());
    let dialogs = use_dialogs();
    let wants_moves = use_state(|| false);

    let on_conflict = use_action(&play, Action::Resolve);
    let cannot_save = use_game_saver(&play.board, opened.stored.as_ref(), on_conflict);
    let engine_trouble = use_computer(&play);
    use_room(&play);
    use_address(&play);
    use_clock(&play);
    use_strictness(&play);
    use_progress(&play);
    let on_input = use_action(&play, Action::Input);
    let on_seek = use_action(&play, Action::Seek);
    use_stepping_keys(dialogs.shown().is_none(), play.board.game().ply(), on_seek.clone());
    let on_move = use_action(&play, Action::Type);

    // The game may move on while the player is still choosing how to end it, or to go on.
    if dialogs.shown() == Some(PlayDialog::End) && !controls::can_end(&play)
        || dialogs.shown() == Some(PlayDialog::ByLink) && play.session().outcome().is_some()
    {
        dialogs.close();
    }

    let (session, scene) = (play.session(), Rc::new(play.scene()));
    let rules = session.game.rules();
    let is_facing = settings::FACING.is_on() && session.features().facing;
    let toggle_facing = Callback::from(move |_| settings::FACING.turn(!is_facing));
    // A phone shows the moves when they are asked for, or when the game is there to be gone through.
    let game = &session.game;
    let shows_moves = *wants_moves
        || !session.is_live()
        || game.comment(game.cursor()).is_some()
        || game.outcome().is_some() && !play.has_just_ended();
    let toggle_moves = Callback::from(move |_| wants_moves.set(!shows_moves));
    let menu = Menu { play: &play, dialogs: &dialogs, is_facing, toggle_facing, toggle_moves };
    let tools = controls::tools(&play, &dialogs);
    let by_link = play
        .own_room()
        .filter(|_| play.is_played_online())
        .map(|_| dialogs.open(PlayDialog::ByLink));
    let back =
        play.room.as_ref().and_then(|room| hall::way_back(&room.invitation)).map(Shared::new);
    let players = Players {
        far: player::card(&play, play.board.view.other(), "far"),
        near: player::card(&play, play.board.view, "near"),
        far_status: is_facing.then(|| status::for_far_side(&play, &scene)),
    };
    html! {
        <BoardLayout class={play.room.as_ref().map(|_| "online")} title={words::ruleset(rules)} {back} {tools} scene={&scene} {on_input} {players}>
            if let Some(room) = &play.room {
                {trouble_banner(room, by_link)}
            } else if cannot_save {
                {sharing::unsaved(session)}
            }
            {status::for_near_side(&play, &scene, engine_trouble, &dialogs)}
            {score_sheet::table(session).unwrap_or_else(|| brief(session))}
            <MoveList session={Shared(session.clone())} {on_seek} is_wanted={shows_moves} />
            <Typing {rules} position={scene.position} headline={status::headline(&play)} {on_move} />
            {controls::row(&play, &dialogs)}
            {ending::confetti(&play)}
            if learner(session).is_some() {
                <IdleReview />
            }
            {dialogs.view(|name| menu.dialog(name))}
        </BoardLayout>
    }
}
