//! One saved game in a list.

use std::rc::Rc;

use yew::prelude::*;

use crate::board::Board;
use crate::model::id::GameId;
use crate::model::link;
use crate::model::scene::Scene;
use crate::model::session::Session;
use crate::platform::database::{Entry, Trouble};
use crate::platform::{date_text, files};
use crate::widgets::{Icon, icon_button};
use crate::words;

/// A small board, the game's name, and how it stands.
pub fn summary(session: &Session, date: Option<String>) -> Html {
    let game = &session.game;
    let standing = match session.outcome() {
        _ if session.is_analysis => t!("page-analysis"),
        Some(outcome) => words::verdict(session, outcome),
        None => t!("status-to-move", name = words::player(session, session.side_to_move())),
    };
    let series = session
        .series
        .as_ref()
        .map(|series| t!("series-game-of", number = series.number(), games = series.games));
    let facts: Vec<_> = [Some(words::variant(game.rules().variant())), series, date]
        .into_iter()
        .flatten()
        .collect();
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

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub entry: Entry,
    pub on_rename: Callback<(GameId, String)>,
    /// With the name by which the player knows it.
    pub on_delete: Callback<(Entry, String)>,
}

#[component]
pub fn Row(RowProps { entry, on_rename, on_delete }: &RowProps) -> Html {
    let delete = |name: String| {
        let entry = entry.clone();
        icon_button(
            Icon::Delete,
            t!("games-delete"),
            true,
            on_delete.reform(move |_| (entry.clone(), name.clone())),
        )
    };
    let download = |file_name: String, text: fn(&Entry) -> Option<String>| {
        let entry = entry.clone();
        let onclick =
            Callback::from(move |_| files::download(&file_name, &text(&entry).unwrap_or_default()));
        icon_button(Icon::Download, t!("games-download"), true, onclick)
    };
    match entry.preview() {
        Ok(session) => {
            let played = session
                .other_tags
                .iter()
                .find(|(name, date)| name == "Date" && !date.starts_with('?'));
            let date =
                played.map_or_else(|| date_text(session.updated), |(_, date)| words::excerpt(date));
            let renamed = (session.id.clone(), session.title.clone());
            html! {
                <li>
                    <a class="saved" href={link::saved_address(&session)}>{summary(&session, Some(date))}</a>
                    <div class="tools">
                        {icon_button(Icon::Rename, t!("games-rename"), true, on_rename.reform(move |_| renamed.clone()))}
                        {download(session.file_name(), Entry::record)}
                        {delete(words::title(&session))}
                    </div>
                </li>
            }
        }
        Err(trouble) => html! {
            <li class="unreadable">
                <div class="saved about">
                    <b>{t!(if trouble == Trouble::Newer { "games-newer" } else { "games-damaged" })}</b>
                    <small>{t!("games-kept", id = words::excerpt(&entry.name()))}</small>
                </div>
                <div class="tools">
                    {download("siege-sow-entry.json".into(), |entry| Some(entry.raw()))}
                    {delete(words::excerpt(&entry.name()))}
                </div>
            </li>
        },
    }
}
