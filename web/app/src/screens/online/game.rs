//! The board of an online game, built from the play screen's parts.

use std::rc::Rc;

use crate::screens::play::moves::MoveList;
use crate::screens::play::state::{Action, Play};
use crate::screens::play::typing::Typing;
use crate::screens::play::{Handle, controls, ending, player, score_sheet};
use model::arrival::Arrival;
use model::online::{Act, OfferKind, Place};
use model::session::Session;
use siege_sow_rules::Side;
use ui::browser::moment;
use ui::hooks::{act, use_action, use_stepping_keys};
use ui::layout::{BoardLayout, Players};
use ui::prelude::*;
use ui::widgets::{Dialogs, Icon, Shared, control, use_dialogs};
use ui::words;

use super::menu::{Menu, OnlineDialog};
use super::{Live, LiveProps, status};

fn card(play: &Handle, live: &Live, side: Side, place: &'static str) -> Html {
    let view = &live.news.view;
    let is_friend = view.place == Place::Playing && side != play.session().home_side();
    let more = html! {
        <>
            // Without a connection, nothing is known of the friend.
            if is_friend && view.is_connected {
                <span class={classes!("presence", view.is_friend_here.then_some("here"))}>
                    {t!(if view.is_friend_here { "online-here" } else { "online-away" })}
                </span>
            }
            <span class="saying" aria-live="polite">
                { for view.phrases[side.index()].map(|phrase| html! {
                    <q key={phrase.name()}>{t!("online-phrase", phrase = phrase.name())}</q>
                }) }
            </span>
        </>
    };
    player::card(play, side, place, more)
}

fn buttons(play: &Handle, live: &Live, dialogs: &Dialogs<OnlineDialog>) -> Html {
    let view = &live.news.view;
    let is_playing = view.place == Place::Playing;
    html! {
        <div class="controls">
            if is_playing {
                {control(Icon::Undo, "online-take-back", view.can_ask_takeback, live.act(Act::Offer(OfferKind::Takeback)))}
                {control(Icon::Comment, "online-say", true, dialogs.open(OnlineDialog::Say))}
            }
            {control(Icon::Turn, "control-turn", true, act(play, Action::TurnBoard))}
            if is_playing {
                {control(Icon::Flag, "control-end", play.is_played_online(), dialogs.open(OnlineDialog::End))}
            }
        </div>
    }
}

#[component]
pub fn GameScreen(LiveProps { live }: &LiveProps) -> Html {
    let latest = live.news.session.clone();
    let play = use_reducer(|| {
        let arrival = Arrival { session: Session::clone(&latest), notice: None, is_news: false };
        Play::open(arrival, None, moment())
    });
    let dialogs = use_dialogs();
    let dispatcher = play.dispatcher();
    use_effect_with(Shared(latest), move |latest| {
        dispatcher.dispatch(Action::Follow(latest.0.clone()))
    });
    let (room, dispatcher) = (live.room.clone(), play.dispatcher());
    use_effect_with(play.wish, move |&wish| {
        if let Some(mv) = wish {
            room.act(&Act::Move(mv));
            dispatcher.dispatch(Action::Follow(room.session()));
        }
    });
    let on_input = use_action(&play, Action::Input);
    let on_seek = use_action(&play, Action::Seek);
    use_stepping_keys(dialogs.shown().is_none(), play.board.game().ply(), on_seek.clone());
    let on_move = use_action(&play, Action::Type);

    // The game may end while the player is still choosing how to end it, or to leave.
    if matches!(dialogs.shown(), Some(OnlineDialog::End | OnlineDialog::ByLink))
        && !play.is_played_online()
    {
        dialogs.close();
    }

    let (session, scene) = (play.session(), Rc::new(play.scene()));
    let rules = session.game.rules();
    let menu = Menu { play: &play, live, dialogs: &dialogs };
    let tools = controls::tools(
        &play,
        dialogs.open(OnlineDialog::ScoreSheet),
        dialogs.open(OnlineDialog::Share),
        dialogs.open(OnlineDialog::Main),
    );
    let players = Players {
        far: card(&play, live, play.board.view.other(), "far"),
        near: card(&play, live, play.board.view, "near"),
        far_status: None,
    };
    html! {
        <BoardLayout class="online" title={words::ruleset(rules)} {tools} scene={&scene} {on_input} {players}>
            {live.trouble(dialogs.open(OnlineDialog::ByLink))}
            {status::panel(&play, &scene, live)}
            {score_sheet::table(session).unwrap_or_default()}
            <MoveList session={Shared(session.clone())} {on_seek} />
            <Typing {rules} position={scene.position} headline={crate::screens::play::status::headline(&play)} {on_move} />
            {buttons(&play, live, &dialogs)}
            {ending::confetti(&play)}
            {dialogs.view(|name| menu.dialog(name))}
        </BoardLayout>
    }
}
