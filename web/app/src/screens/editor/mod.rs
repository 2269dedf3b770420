//! `#/editor?…`: setting up a position, to analyse it or to play from it.

mod draft;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use draft::{COUNTS, Draft, Fault, Tool};
use model::link::Link;
use model::route::{AnalysisRoute, EditorRoute, Route};
use model::scene::Scene;
use model::session::Session;
use siege_sow_rules::pits::Pit;
use siege_sow_rules::{Game, Position, RuleOption, Side, Variant};
use ui::board::pit_name;
use ui::browser::address;
use ui::layout::BoardLayout;
use ui::prelude::*;
use ui::widgets::{Shared, choice_row, option_checkbox, use_dialogs};
use ui::words;
use web_sys::HtmlInputElement;

use crate::parts::play_from::PlayFrom;

fn opened(EditorRoute { rules, position, counts, typed }: &EditorRoute) -> Draft {
    let game = Game::starting_at(*rules, *position).expect("the route's position came from a game");
    let mut draft = Draft::new(&game);
    (0..COUNTS).zip(counts).for_each(|(index, &seeds)| draft.set_count(index, seeds));
    if !typed.is_empty() {
        draft.write(typed.clone());
    }
    draft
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
        let mut tools = match self.0.game.position() {
            Position::Ringo(_) => {
                Side::BOTH.map(|side| (words::side(self.variant(), side), Tool::Piece(side))).into()
            }
            Position::Pits(_) => vec![(t!("editor-add-seed"), Tool::Seed)],
        };
        tools.push((t!("editor-remove"), Tool::Remove));
        self.row("editor-tool", self.0.tool, tools, |draft, tool| draft.tool = tool)
    }

    /// A field for each pit and store, under its name: a row for each side, in the order of sowing.
    fn counts(&self, counts: &[u16]) -> Html {
        let variant = self.variant();
        let pits = Pit::all().map(|pit| t!("editor-pit", pit = pit_name(variant, pit)));
        let labels: Vec<_> = pits
            .chain(Side::BOTH.map(|side| t!("editor-store", side = words::side(variant, side))))
            .collect();
        let field = |index: usize| {
            let set = move |draft: &mut Draft, text: String| {
                let digits = text.chars().filter_map(|digit| digit.to_digit(10));
                draft.set_count(
                    index,
                    digits.take(2).fold(0, |count, digit| 10 * count + digit as u16),
                );
            };
            // An empty field stands for 0, so that deleting a count leaves nothing in the way of the next.
            let value = if counts[index] > 0 { counts[index].to_string() } else { String::new() };
            let name = Pit::all().nth(index).map(|pit| pit_name(variant, pit).to_string());
            html! {
                <label>
                    <small aria-hidden="true">{name.unwrap_or_else(|| t!("editor-store-short"))}</small>
                    <input
                        type="text"
                        inputmode="numeric"
                        maxlength="2"
                        placeholder="0"
                        title={labels[index].clone()}
                        aria-label={labels[index].clone()}
                        {value}
                        oninput={self.change(set).reform(typed)}
                        onclick={|event: MouseEvent| event.target_unchecked_into::<HtmlInputElement>().select()}
                    />
                </label>
            }
        };
        html! { <div class="counts">{ for [0, 1, 2, 3, 4, 5, 12, 6, 7, 8, 9, 10, 11, 13].map(field) }</div> }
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
                reason = words::ending(&Session::unnamed(game.clone()), game.outcome()?)
            ),
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub route: EditorRoute,
}

#[component]
pub fn EditorScreen(EditorProps { route }: &EditorProps) -> Html {
    let form = Form(use_reducer(|| opened(route)));
    let dialogs = use_dialogs();
    let (draft, variant) = (&form.0, form.variant());
    let (rules, position) = (draft.game.rules(), draft.game.position());
    let here = draft.route();
    use_effect_with(here.clone(), |route| address::show(&Route::Editor(route.clone()), 0));
    let is_playable = draft.is_valid() && draft.game.outcome().is_none();
    // Either way to the analysis board takes the position along.
    let link = Link::like(Session::unnamed(draft.game.clone()));
    let back = Shared::new(Route::analysis(link.clone()));
    let analysis =
        Route::from(AnalysisRoute { link, review: None, back: Some(Route::Editor(here)) });
    let scene = Rc::new(Scene { final_scores: None, names: true, ..Scene::picture(&draft.game) });
    let title = format!("{} · {}", words::variant(variant), t!("editor-title"));
    let sides = Side::BOTH.map(|side| (words::side(variant, side), side));
    let games = Variant::ALL.map(|variant| (words::variant(variant), variant));
    html! {
        <BoardLayout class="editor" {title} {back} {scene} on_input={form.change(Draft::click)}>
            <div class={classes!("body", (!draft.is_valid()).then_some("invalid"))}>
                {form.tools()}
                if let Some(counts) = draft.counts() {
                    {form.counts(&counts)}
                }
                {form.row("editor-turn", draft.turn(), sides.into(), Draft::set_turn)}
                <div class="pairing">
                    <button type="button" onclick={form.change(|draft, _| draft.reset())}>{t!("moves-first")}</button>
                    <button type="button" onclick={form.change(|draft, _| draft.clear())}>{t!("editor-clear")}</button>
                </div>
                {form.row("editor-game", variant, games.into(), Draft::set_variant)}
                <div>{ for variant.options().iter().map(|&option| form.option(option)) }</div>
                <label class="field">
                    <span>{t!("editor-notation")}</span>
                    <input
                        type="text"
                        autocomplete="off"
                        spellcheck="false"
                        value={draft.text()}
                        oninput={form.change(Draft::write).reform(typed)}
                    />
                </label>
            </div>
            <p class="warning" role="status" id="objection">{form.objection()}</p>
            <div class="pairing">
                <button type="button" class="primary" disabled={!draft.is_valid()} aria-describedby="objection" onclick={move |_| address::go(&analysis)}>
                    {t!("editor-analyse")}
                </button>
                <button type="button" disabled={!is_playable} aria-describedby="objection" onclick={dialogs.open(())}>{t!("editor-play")}</button>
            </div>
            {dialogs.view(|()| ("editor-play", html! { <PlayFrom {rules} {position} /> }))}
        </BoardLayout>
    }
}
