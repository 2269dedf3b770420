//! A saved game at a glance, for the home screen and "My games".

use std::rc::Rc;

use crate::prelude::*;
use model::scene::Scene;
use model::seats::Seat;
use model::session::Session;

use crate::board::Board;
use crate::words;

/// A small board, the game's name, and how it stands.
pub fn summary(session: &Session, more_facts: &[Option<String>]) -> Html {
    let game = &session.game;
    let standing = match session.outcome() {
        _ if session.is_analysis => t!("page-analysis"),
        None if session.seats.contains(&Seat::Invited) => t!("status-invited"),
        Some(outcome) => {
            words::series_verdict(session).unwrap_or_else(|| words::verdict(session, outcome))
        }
        None => match session.stated_result() {
            Some(result) => t!("games-stated-result", result = words::excerpt(result)),
            None => t!("status-to-move", name = words::subject(session, session.side_to_move())),
        },
    };
    let series = session
        .series
        .as_ref()
        .map(|series| t!("series-game-of", number = series.number(), games = series.games));
    let copy = session.copy_of.as_ref().map(|_| t!("games-copy"));
    let facts = [Some(words::variant(game.rules().variant())), copy, series];
    let facts: Vec<_> = facts.iter().chain(more_facts).flatten().map(String::as_str).collect();
    html! {
        <>
            <div class="thumbnail" aria-hidden="true">
                <Board scene={Rc::new(Scene::picture(game))} label="" />
            </div>
            <div class="about">
                <b>{words::title(session)}</b>
                <span>{standing}</span>
                <small>{facts.join(" · ")}</small>
            </div>
        </>
    }
}
