//! What the Share dialog holds, in play, analysis and puzzles alike.

use std::rc::Rc;

use crate::prelude::*;
use model::link::{self, LONGEST_SHARED};
use model::route::{PuzzleRoute, Route};
use model::scene::Scene;
use model::session::Session;
use siege_sow_rules::{Side, Variant};
use wasm_bindgen_futures::spawn_local;

use super::{LinkToSend, Told, copy_button, download, select_all};
use crate::board::Board;
use crate::browser::{address, files};
use crate::widgets::{Icon, Shared, button, choice_row};
use crate::words;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Link,
    Picture,
    Record,
    Embed,
}

const WAYS: [(Way, &str); 4] = [
    (Way::Link, "share-link"),
    (Way::Picture, "share-picture"),
    (Way::Record, "share-record"),
    (Way::Embed, "share-embed"),
];

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    /// The game, with its cursor on the position to show.
    pub session: Shared<Session>,
    /// The side that sits nearest.
    pub view: Side,
    pub route: Shared<Route>,
    /// What whoever opens the link will get.
    pub about: String,
}

fn text_area(label: String, value: String) -> Html {
    html! { <textarea readonly=true aria-label={label} {value} onfocus={select_all} /> }
}

impl ShareProps {
    fn download_button(&self) -> Html {
        button(Icon::Download, t!("share-download"), download(&self.session.0))
    }

    fn file_instead(&self) -> Html {
        html! {
            <>
                <p>{t!("share-too-long", limit = LONGEST_SHARED)}</p>
                <div class="actions">{self.download_button()}</div>
            </>
        }
    }

    fn link(&self) -> Html {
        let link = address::absolute(&self.route);
        // A game by link has no other way to go on.
        if !link::fits_a_chat(&link, &self.session.game) && !self.session.features().link_to_send {
            return self.file_instead();
        }
        html! { <><p>{&self.about}</p><LinkToSend {link} /></> }
    }

    fn picture(&self, frame: &NodeRef, told: &Told) -> Html {
        let mut scene = Scene::still(&self.session.game);
        scene.turn_to(self.view, self.session.home_side());
        let label = t!("page-board", game = words::variant(scene.variant));
        let name = format!("{}-{}", scene.variant, self.session.game.ply());
        let save = |format: &'static str| {
            let (frame, name, told) = (frame.clone(), name.clone(), told.setter());
            let onclick = move |_| {
                let (frame, name, told) = (frame.get(), name.clone(), told.clone());
                spawn_local(async move {
                    let is_saved = files::download_picture(frame.into(), &name, format).await;
                    told.set(is_saved.is_err().then_some("share-no-picture"));
                });
            };
            button(Icon::Download, format.to_ascii_uppercase(), onclick.into())
        };
        html! {
            <>
                <div class="stage" ref={frame}><Board scene={Rc::new(scene)} {label} /></div>
                <div class="actions">{save("png")}{save("svg")}</div>
            </>
        }
    }

    fn record(&self, told: &Told) -> Html {
        let text = self.session.text();
        html! {
            <>
                {text_area(t!("share-record"), text.clone())}
                <div class="actions">
                    {self.download_button()}
                    {copy_button(t!("share-copy-record"), text, "share-record-copied", told)}
                </div>
            </>
        }
    }

    /// The address for a frame, the height that it needs, and the message that says what it shows.
    fn framed(&self) -> (Route, u16, &'static str) {
        if let Route::Puzzles(PuzzleRoute::One(variant, id)) = &*self.route {
            let route = Route::Puzzles(PuzzleRoute::Embedded(*variant, id.clone()));
            return (route, 640, "puzzle-embed-note");
        }
        let game = &self.session.game;
        let (height, view) = match game.rules().variant() {
            // Ringo's board is turned only away from the player's own side.
            Variant::Ringo if self.view == self.session.home_side() => (500, Side::First),
            Variant::Ringo => (500, Side::Second),
            Variant::Sowing | Variant::Oware => (400, self.view),
        };
        (Route::embed(game, view), height, "share-embed-note")
    }

    fn embed(&self, told: &Told) -> Html {
        let (game, (route, height, note)) = (&self.session.game, self.framed());
        let source = address::in_this_language(&route).replace('&', "&amp;");
        if !link::fits_a_chat(&source, game) {
            return self.file_instead();
        }
        let title = words::variant(game.rules().variant());
        let code = format!(
            r#"<iframe src="{source}" title="{title}" width="420" height="{height}" style="max-width:100%;border:0" loading="lazy"></iframe>"#
        );
        html! {
            <>
                <p>{t!(note)}</p>
                {text_area(t!("share-embed"), code.clone())}
                <div class="actions">{copy_button(t!("share-copy-code"), code, "share-code-copied", told)}</div>
            </>
        }
    }
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let (way, told, frame) = (use_state(|| Way::Link), use_state(|| None), use_node_ref());
    let choice = |(choice, key): (Way, &str)| {
        let (way, told) = (way.setter(), told.setter());
        let choose = move |_| {
            way.set(choice);
            told.set(None);
        };
        (t!(key), Callback::from(choose))
    };
    let content = match *way {
        Way::Link => props.link(),
        Way::Picture => props.picture(&frame, &told),
        Way::Record => props.record(&told),
        Way::Embed => props.embed(&told),
    };
    html! {
        <div class="share">
            {choice_row(t!("share-as"), Some(*way as usize), WAYS.map(choice).into())}
            <div class="pane">
                {content}
                if *way != Way::Link {
                    <p role="status">{told.map(|key| t!(key))}</p>
                }
            </div>
        </div>
    }
}
