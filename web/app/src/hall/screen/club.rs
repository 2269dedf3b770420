//! A club's or a class's hall, as a member uses it.

use std::rc::Rc;

use model::hall::{Club, HallAction, MAX_MEMBER_NAME, Place};
use model::route::{HallRoute, Route};
use ui::browser::address;
use ui::browser::settings::OWN_NAME;
use ui::prelude::*;
use ui::widgets::{Icon, button, icon_button, link_button, page, use_dialogs};
use web_sys::HtmlInputElement;

use super::choices::in_words;
use super::{Shown, challenges, own, people, table, title};
use crate::hall::{route, service};
use crate::parts::room::link_and_code;

#[derive(Clone, Copy)]
enum ClubDialog {
    Rename,
    Leave,
}

/// What the link has fixed.
pub fn conditions(club: &Rc<Club>) -> String {
    let terms = club.terms.map(|terms| in_words(terms, &Place::Club(club.clone())));
    let strict = club.is_strict.then(|| t!("settings-name", setting = "strict"));
    terms.into_iter().chain(strict).collect::<Vec<_>>().join(" · ")
}

fn name_form(field: &NodeRef, name: String, action: String, on_submit: Callback<()>) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <form class="naming" {onsubmit}>
            <label class="field">
                <span>{t!("hall-your-name")}</span>
                <input ref={field} type="text" maxlength={MAX_MEMBER_NAME.to_string()} autocomplete="off" ~defaultValue={name} />
            </label>
            <button type="submit" class="primary">{action}</button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
pub struct ClubProps {
    pub shown: Shown,
    pub club: Rc<Club>,
}

#[component]
pub fn ClubHall(ClubProps { shown, club }: &ClubProps) -> Html {
    let (view, dialogs, field) = (shown.view(), use_dialogs(), use_node_ref());
    let join = {
        let (place, field) = (shown.place.clone(), field.clone());
        Callback::from(move |()| {
            if let Some(name) = field.cast::<HtmlInputElement>().map(|field| field.value()) {
                OWN_NAME.set(name.clone());
                service::act(&place, &HallAction::Join(name));
            }
        })
    };
    // Whoever asks for a game before pressing Join enters under the name in the field.
    let act = {
        let (place, join) = (shown.place.clone(), join.clone());
        Callback::from(move |action| {
            join.emit(());
            service::act(&place, &action);
        })
    };
    let dialog = |name| match name {
        ClubDialog::Rename => (
            "hall-rename",
            name_form(
                &field,
                view.own_name.clone(),
                t!("hall-rename"),
                dialogs.close_after(join.clone()),
            ),
        ),
        ClubDialog::Leave => {
            let place = shown.place.clone();
            let onclick = move |_| {
                service::forget(&place);
                OWN_NAME.set(String::new());
                address::go_instead(&Route::Home);
            };
            let content = html! {
                <><p>{t!("hall-leave-note")}</p><button type="button" class="primary" {onclick}>{t!("hall-leave")}</button></>
            };
            ("hall-leave", content)
        }
    };
    let link = address::absolute(&route(&shown.place));
    let has_company = view.present.iter().any(|it| it.member != view.me);
    let content = html! {
        <>
            <p class="conditions">{conditions(club)}</p>
            {shown.trouble()}
            <div class="halves">
                <div>
                    <section class="own">
                        if view.has_joined {
                            <p class="self">
                                {shown.disc(view.me)}<span>{t!("hall-you-are", name = shown.name(view.me))}</span>
                                {icon_button(Icon::Rename, t!("hall-rename"), true, dialogs.open(ClubDialog::Rename))}
                            </p>
                        } else {
                            {name_form(&field, OWN_NAME.get(), t!("online-join"), join.clone())}
                        }
                        {own::panel(shown, &act)}
                    </section>
                    if !view.challenges.is_empty() {
                        <section><h2>{t!("hall-challenges")}</h2>{challenges::list(shown, &act)}</section>
                    }
                    <section>
                        <h2>{t!("hall-here")}</h2>
                        if has_company {
                            {people::present(shown, Some(&act))}
                        } else {
                            <p class="empty">{if view.is_ready { t!("hall-alone") } else { t!("hall-looking") }}</p>
                        }
                    </section>
                    if !view.games.is_empty() {
                        <section><h2>{t!("hall-underway")}</h2>{people::games(shown)}</section>
                    }
                </div>
                <div>
                    if !view.table.is_empty() {
                        <section>
                            <h2>{t!("hall-table")}</h2>
                            {table::table(shown, &view.table)}
                            <div class="actions">{button(Icon::Download, t!("hall-download"), table::download(shown))}</div>
                        </section>
                    }
                    <section>
                        <h2>{t!("hall-invite")}</h2>
                        <div class="handover" data-invitation={link.clone()}>{link_and_code(link)}</div>
                        <div class="actions">
                            {link_button(Icon::Outside, t!("hall-projector"), &Route::Hall(HallRoute::Projector(club.clone())))}
                            {button(Icon::Delete, t!("hall-leave"), dialogs.open(ClubDialog::Leave))}
                        </div>
                    </section>
                </div>
            </div>
            <p class="note">{t!("hall-club-note")}</p>
            {dialogs.view(dialog)}
        </>
    };
    page("hall", title(&shown.place), content)
}
