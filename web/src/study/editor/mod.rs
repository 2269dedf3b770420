//! `#/editor?…`: setting up a position, to analyse it or to play from it.

mod draft;

use std::rc::Rc;

use draft::{Draft, Fault, Tool};
use siege_sow_rules::pits::Pit;
use siege_sow_rules::{Position, RuleOption, Ruleset, Side, Variant};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::bench::Bench;
use super::play_from::PlayFrom;
use super::{QueryProps, or_default_rules};
use crate::board::pit_name;
use crate::model::link::Link;
use crate::model::scene::Scene;
use crate::model::session::Session;
use crate::platform::{self, new_id};
use crate::screens::damaged_link;
use crate::widgets::{Dialog, choice_row, option_checkbox};
use crate::words;

pub fn address(rules: Ruleset, position: Position) -> String {
    format!("#/editor?rules={rules}&position={position}")
}

type Change = Box<dyn FnOnce(&mut Draft)>;

impl Reducible for Draft {
    type Action = Change;

    fn reduce(mut self: Rc<Self>, change: Change) -> Rc<Self> {
        change(Rc::make_mut(&mut self));
        self
    }
}

struct Form(UseReducerHandle<Draft>);

fn typed(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

impl Form {
    fn change<E: 'static>(&self, change: impl Fn(&mut Draft, E) + Copy + 'static) -> Callback<E> {
        let draft = self.0.dispatcher();
        Callback::from(move |event| draft.dispatch(Box::new(move |draft| change(draft, event))))
    }

    fn row<T: Copy + PartialEq + 'static>(
        &self,
        key: &str,
        chosen: T,
        choices: Vec<(String, T)>,
        choose: fn(&mut Draft, T),
    ) -> Html {
        let index = choices.iter().position(|(_, choice)| *choice == chosen);
        let radio = |(label, choice)| (label, self.change(move |draft, _| choose(draft, choice)));
        choice_row(t!(key), index, choices.into_iter().map(radio).collect())
    }

    fn variant(&self) -> Variant {
        self.0.game.rules().variant()
    }

    fn tools(&self) -> Html {
        let mut tools = match self.0.is_ringo() {
            true => {
                Side::BOTH.map(|side| (words::side(self.variant(), side), Tool::Piece(side))).into()
            }
            false => vec![(t!("editor-add-seed"), Tool::Seed)],
        };
        tools.push((t!("editor-remove"), Tool::Remove));
        self.row("editor-tool", self.0.tool, tools, |draft, tool| draft.tool = tool)
    }

    /// A field for each pit and store, laid out as South sees the board.
    fn counts(&self) -> Html {
        let (variant, fields) = (self.variant(), self.0.fields());
        let pits = Pit::all().map(|pit| t!("editor-pit", pit = pit_name(variant, pit)));
        let labels: Vec<_> = pits
            .chain(Side::BOTH.map(|side| t!("editor-store", side = words::side(variant, side))))
            .collect();
        let field = |index: usize| {
            let oninput = self
                .change(move |draft, text: String| draft.set_field(index, text.replace('-', "")))
                .reform(typed);
            let label = &labels[index];
            html! { <input type="text" inputmode="numeric" maxlength="2" title={label.clone()} aria-label={label.clone()} value={fields[index].clone()} {oninput} /> }
        };
        html! { <div class="counts">{ for [13, 11, 10, 9, 8, 7, 6, 12, 0, 1, 2, 3, 4, 5].map(field) }</div> }
    }

    fn option(&self, option: RuleOption) -> Html {
        let rules = self.0.game.rules();
        let is_on = rules.has(option);
        option_checkbox(
            option,
            is_on,
            self.change(move |draft, _| draft.set_rules(rules.with(option, !is_on))),
        )
    }

    /// Why the position cannot be played.
    fn objection(&self) -> Option<String> {
        let game = &self.0.game;
        Some(match self.0.fault {
            Some(Fault::Invalid(error)) => words::position_error(error),
            Some(Fault::DefenderInCitadel) => t!("refusal-defender-into-citadel"),
            Some(Fault::NoSpareSeed) => t!("editor-no-spare-seed"),
            None => t!(
                "editor-finished",
                reason = words::ending(&Session::new(new_id(), game.clone()), game.outcome()?)
            ),
        })
    }
}

#[derive(PartialEq, Properties)]
struct EditorProps {
    rules: Ruleset,
    position: Position,
}

#[component]
fn Editor(props: &EditorProps) -> Html {
    let form = Form(use_reducer(|| Draft::new(props.rules, props.position)));
    let is_choosing = use_state(|| false);
    let (draft, variant) = (&form.0, form.variant());
    let (rules, position) = (draft.game.rules(), draft.game.position());
    use_effect_with((rules, position), |&(rules, position)| {
        platform::address::show(&address(rules, position), 0)
    });

    let is_playable = draft.is_valid() && draft.game.outcome().is_none();
    let analysis = format!("#/analyse?rules={rules}&position={position}");
    let choose = Callback::from({
        let is_choosing = is_choosing.setter();
        move |shown| is_choosing.set(shown)
    });
    let scene =
        Rc::new(Scene { final_scores: None, takes_repeats: true, ..Scene::picture(&draft.game) });
    let sides = Side::BOTH.map(|side| (words::side(variant, side), side));
    let games = Variant::ALL.map(|variant| (words::variant(variant), variant));
    html! {
        <Bench class="editor" title={t!("editor-title")} back="#/" {scene} on_input={form.change(Draft::click)}>
            <div class={classes!("body", (!draft.is_valid()).then_some("invalid"))}>
                {form.tools()}
                if !draft.is_ringo() {
                    {form.counts()}
                }
                {form.row("editor-turn", draft.turn(), sides.into(), Draft::set_turn)}
                <div class="pairing">
                    <button type="button" onclick={form.change(|draft, _| draft.reset())}>{t!("moves-first")}</button>
                    <button type="button" onclick={form.change(|draft, _| draft.clear())}>{t!("editor-clear")}</button>
                </div>
                {form.row("editor-game", variant, games.into(), |draft, variant| draft.set_rules(Ruleset::new(variant)))}
                <div>{ for variant.options().iter().map(|&option| form.option(option)) }</div>
                <label class="field">
                    <span>{t!("editor-notation")}</span>
                    <input
                        type="text"
                        autocomplete="off"
                        spellcheck="false"
                        value={draft.text.clone()}
                        oninput={form.change(Draft::write).reform(typed)}
                    />
                </label>
            </div>
            <p class="warning" role="status">{form.objection()}</p>
            <div class="pairing">
                <button type="button" class="primary" disabled={!draft.is_valid()} onclick={move |_| platform::address::go(&analysis)}>
                    {t!("editor-analyse")}
                </button>
                <button type="button" disabled={!is_playable} onclick={choose.reform(|_| true)}>{t!("editor-play")}</button>
            </div>
            if *is_choosing {
                <Dialog title={t!("editor-play")} on_close={choose.reform(|()| false)}><PlayFrom {rules} {position} /></Dialog>
            }
        </Bench>
    }
}

#[component]
pub fn EditorScreen(props: &QueryProps) -> Html {
    match Link::parse(&or_default_rules(&props.query), new_id()) {
        Ok(Link { session: Session { game, .. }, .. }) => {
            html! { <Editor rules={game.rules()} position={game.position()} /> }
        }
        Err(damage) => damaged_link(&damage, |link| {
            address(link.session.game.rules(), link.session.game.position())
        }),
    }
}
