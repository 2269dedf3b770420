//! One saved game in the list.

use std::rc::Rc;

use model::library::{Entry, Unreadable};
use model::route::Route;
use model::session::Session;
use ui::browser::{date_text, files};
use ui::prelude::*;
use ui::summary::summary;
use ui::widgets::{Icon, Shared, icon_button};
use ui::words;

use super::list::Listed;
use super::state::{Action, GamesDialog};
use super::{Handle, in_storage};
use crate::services::deleted_games;

/// The name by which the player knows a game.
pub fn name(listed: &Listed) -> String {
    listed.game.as_ref().map_or_else(|_| words::excerpt(&listed.entry.key), words::title)
}

/// A record's `2019.05.04` as the page's language writes it. A partial date stays as it is.
fn tagged_date(date: &str) -> String {
    // A date with a time and no zone is read as local.
    let time = js_sys::Date::parse(&format!("{}T12:00", date.replace('.', "-")));
    if time >= 0.0 && date.len() == 10 { date_text(time as u64) } else { words::excerpt(date) }
}

pub fn facts(session: &Session, entry: &Entry) -> [Option<String>; 3] {
    let saved_date = || (!session.is_undated).then(|| date_text(session.updated));
    // The list has long games without their comments. Among moves, only a comment has a brace.
    let record = entry.record().unwrap_or_default();
    let has_comments = record.split_once("\n\n").is_some_and(|(_, moves)| moves.contains('{'));
    [
        session.tag("Event").map(words::excerpt),
        session.tag("Date").map(tagged_date).or_else(saved_date),
        has_comments.then(|| t!("games-commented")),
    ]
}

/// Made once, so that a row is drawn again only when its game changes.
#[derive(Clone, PartialEq)]
pub struct Actions {
    on_rename: Callback<Rc<Listed>>,
    on_delete: Callback<Rc<Listed>>,
}

impl Actions {
    pub fn of(games: &Handle) -> Actions {
        let dispatcher = games.dispatcher();
        let on_rename = Callback::from(move |listed: Rc<Listed>| {
            let game = listed.game.as_ref().ok();
            let dialog = game.map(|game| GamesDialog::Rename(game.id.clone(), game.title.clone()));
            dispatcher.dispatch(Action::Show(dialog))
        });
        let on_delete = in_storage(games, async |listed: Rc<Listed>| {
            let deleted = deleted_games::delete(&listed.entry.key).await?;
            Ok(deleted.map_or(Action::Reread, |deleted| Action::Deleted(deleted, name(&listed))))
        });
        Actions { on_rename, on_delete }
    }
}

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub listed: Shared<Listed>,
    pub actions: Actions,
}

#[component]
pub fn Row(RowProps { listed, actions: Actions { on_rename, on_delete } }: &RowProps) -> Html {
    let tool = |icon, key: &str, action: &Callback<Rc<Listed>>| {
        let listed = listed.0.clone();
        icon_button(icon, t!(key), true, action.reform(move |_| listed.clone()))
    };
    let download = Callback::from(|listed: Rc<Listed>| match &listed.game {
        Ok(session) => {
            files::download(&session.file_name(), listed.entry.record().unwrap_or_default())
        }
        Err(_) => files::download("siege-sow-entry.json", &listed.entry.value.to_string()),
    });
    let about = match &listed.game {
        Ok(session) => html! {
            <a class="saved" href={Route::saved(session).to_string()}>{summary(session, &facts(session, &listed.entry))}</a>
        },
        Err(trouble) => html! {
            <div class="saved about">
                <b>{t!(if *trouble == Unreadable::Newer { "games-newer" } else { "games-damaged" })}</b>
                <small>{t!("games-kept", id = name(listed))}</small>
            </div>
        },
    };
    html! {
        <li class={listed.game.is_err().then_some("unreadable")}>
            {about}
            <div class="tools">
                if listed.game.is_ok() {
                    {tool(Icon::Rename, "games-rename", on_rename)}
                }
                {tool(Icon::Download, "games-download", &download)}
                {tool(Icon::Delete, "games-delete", on_delete)}
            </div>
        </li>
    }
}
