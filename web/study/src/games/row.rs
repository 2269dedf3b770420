//! One saved game in a list.

use model::id::GameId;
use model::link;
use ui::browser::database::{Entry, Trouble};
use ui::browser::{date_text, files};
use ui::hooks::use_language;
use ui::summary::summary;
use ui::widgets::{Icon, icon_button};
use ui::words;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub entry: Entry,
    pub on_rename: Callback<(GameId, String)>,
    /// With the name by which the player knows it.
    pub on_delete: Callback<(Entry, String)>,
}

#[component]
pub fn Row(RowProps { entry, on_rename, on_delete }: &RowProps) -> Html {
    use_language();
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
