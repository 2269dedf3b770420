//! The 2×6 board: input and the timing of its animation, over the layers that `drawing` makes.

mod buttons;
mod drawing;
mod geometry;
mod seeds;

use crate::prelude::*;
use drawing::{Drawing, origin, sowing_of};
pub use drawing::{pit_name, tabletop};
use geometry::{Geometry, Shape};
use gloo_timers::callback::Timeout;
use model::picker::Input;
use model::scene::Offer;
use seeds::{Beat, Seeds};
pub use seeds::{clicks, sowing_time};
use siege_sow_rules::Spot;
use siege_sow_rules::pits::{Pit, Position};
use web_sys::Element;

use super::confirm::Confirmation;
use super::keyboard::{self, ChoiceFocus};
use super::{BoardProps, attribute_at, is_mouse};
use crate::browser::settings::paced;

const LONG_PRESS_MS: u32 = 400;

#[derive(Clone, PartialEq, Properties)]
pub struct PitsProps {
    pub position: Position,
    pub board: BoardProps,
    /// Only here so that a change of language draws it again.
    pub language: &'static str,
}

pub enum Message {
    NextBeat,
    /// The pointer or the focus is on a pit or a choice, or on neither.
    Attend(Option<Input>),
    Down(PointerEvent),
    LongPress(Option<Input>),
    Release,
    Click(MouseEvent),
}

pub struct PitsBoard {
    root: NodeRef,
    seeds: Seeds,
    /// The beats still to come, last first.
    beats: Vec<(Beat, u32)>,
    metronome: Option<Timeout>,
    attended: Option<Input>,
    long_press: Option<Timeout>,
    /// A long press only previews a move: lifting the finger keeps the preview, and a tap plays it.
    was_long_press: bool,
    choice_focus: ChoiceFocus,
    confirmation: Confirmation,
}

impl PitsProps {
    fn drawing(&self) -> Drawing<'_> {
        let BoardProps { scene, is_compact, is_facing, .. } = &self.board;
        let shape = if *is_compact { Shape::Compact } else { Shape::Wide };
        let geometry = Geometry { is_turned: scene.is_turned, shape };
        Drawing { scene, geometry, is_facing: *is_facing }
    }

    fn name(&self, pit: Pit) -> String {
        pit_name(self.board.scene.variant, pit)
    }

    /// What an event's target stands for.
    fn input_at(&self, event: &Event) -> Option<Input> {
        let scene = &self.board.scene;
        if let Some(text) = attribute_at(event, "data-move") {
            return scene
                .choices
                .iter()
                .copied()
                .find(|mv| mv.to_string() == text)
                .map(Input::Choose);
        }
        Spot::named(scene.variant, &attribute_at(event, "data-cell")?).map(Input::from)
    }

    fn offer(&self, input: Input) -> Option<&Offer> {
        self.offers(input).next()
    }

    /// The moves on offer for a pit, or a choice's own.
    fn offers(&self, input: Input) -> impl Iterator<Item = &Offer> {
        self.board.scene.offers.iter().filter(move |offer| {
            input == Input::Choose(offer.mv) || offer.mv.origin().map(Input::from) == Some(input)
        })
    }
}

impl PitsBoard {
    fn start_motion(&mut self, context: &Context<Self>) {
        let PitsProps { position, board, .. } = context.props();
        let motion = board
            .motion()
            .and_then(|motion| Some((motion.before.try_into().ok()?, sowing_of(&motion.events)?)));
        self.seeds.settle(&motion.map_or(*position, |(before, _)| before));
        self.beats = motion.map(|(_, events)| seeds::beats(events)).unwrap_or_default();
        self.beats.reverse();
        self.next_beat(context);
    }

    fn next_beat(&mut self, context: &Context<Self>) {
        self.metronome = self.beats.pop().map(|(beat, pause)| {
            self.seeds.perform(beat);
            let link = context.link().clone();
            Timeout::new(paced(pause), move || link.send_message(Message::NextBeat))
        });
    }

    fn keys(&self, props: &PitsProps) -> Option<Callback<KeyboardEvent>> {
        let (reader, geometry, variant) =
            (props.clone(), props.drawing().geometry, props.board.scene.variant);
        let step = move |input, direction| {
            let pit = match input {
                Input::Pit(pit) => pit,
                Input::Choose(mv) => origin(mv)?,
                _ => return None,
            };
            Some(pit_name(variant, geometry.neighbour(pit, direction)))
        };
        keyboard::listener(&props.board, &self.root, move |event| reader.input_at(event), step)
    }
}

impl Component for PitsBoard {
    type Message = Message;
    type Properties = PitsProps;

    fn create(context: &Context<Self>) -> Self {
        let mut board = PitsBoard {
            root: NodeRef::default(),
            seeds: Seeds::new(&context.props().position),
            beats: Vec::new(),
            metronome: None,
            attended: None,
            long_press: None,
            was_long_press: false,
            choice_focus: ChoiceFocus::default(),
            confirmation: Confirmation::default(),
        };
        board.start_motion(context);
        board
    }

    fn changed(&mut self, context: &Context<Self>, old: &PitsProps) -> bool {
        let new = context.props();
        self.confirmation.follow(&new.board, &old.board);
        if (new.position, &new.board.scene.motion) != (old.position, &old.board.scene.motion) {
            // A move that is cut short still leaves its seeds where they would have fallen.
            self.beats.drain(..).rev().for_each(|(beat, _)| self.seeds.perform(beat));
            self.start_motion(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::NextBeat => self.next_beat(context),
            Message::Attend(input) => return std::mem::replace(&mut self.attended, input) != input,
            Message::Down(event) => {
                let (link, input) = (context.link().clone(), props.input_at(&event));
                self.was_long_press = false;
                self.confirmation.press(&event);
                self.long_press = (!is_mouse(&event)).then(|| {
                    Timeout::new(LONG_PRESS_MS, move || {
                        link.send_message(Message::LongPress(input))
                    })
                });
                // A finger has no hover, so the preview comes as it lands.
                self.attended = input;
            }
            Message::LongPress(input) => {
                self.was_long_press = true;
                self.confirmation.armed = input.filter(|&input| props.offer(input).is_some());
            }
            Message::Release => {
                return self.long_press.take().is_some() && self.attended.take().is_some();
            }
            Message::Click(event) => {
                let input = props.input_at(&event).unwrap_or(Input::Cancel);
                if !std::mem::take(&mut self.was_long_press) {
                    self.attended = None;
                    let is_move =
                        matches!(input, Input::Pit(_)) && props.offers(input).count() == 1;
                    if self.confirmation.passes(input, is_move) {
                        props.board.emit(input);
                    }
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let (board, drawing) = (&props.board, props.drawing());
        let (width, height) = drawing.geometry.size();
        let is_live = board.on_input.is_some();
        let shown = self
            .confirmation
            .armed
            .or(self.attended.filter(|_| self.metronome.is_none()))
            .and_then(|input| props.offer(input));
        let shown = shown.or_else(|| board.scene.offer(board.scene.hint?));
        let attend = {
            let props = props.clone();
            link.callback(move |event: Event| Message::Attend(props.input_at(&event)))
        };
        let on_hover =
            attend.filter_reform(|event: PointerEvent| is_mouse(&event).then(|| event.into()));
        let on_focus = attend.filter_reform(|event: FocusEvent| {
            event
                .target_dyn_into::<Element>()?
                .matches(":focus-visible")
                .ok()?
                .then(|| event.into())
        });
        html! {
            <div
                ref={&self.root}
                class={classes!("board", "pits", board.scene.variant.name(), board.is_compact.then_some("compact"))}
                onpointerover={is_live.then(|| Callback::from(move |event| { on_hover.emit(event); }))}
                onfocusin={is_live.then(|| Callback::from(move |event| { on_focus.emit(event); }))}
                onpointerout={is_live.then(|| link.callback(|_| Message::Attend(None)))}
                onfocusout={is_live.then(|| link.callback(|_| Message::Attend(None)))}
                onpointerdown={is_live.then(|| link.callback(Message::Down))}
                onpointerup={is_live.then(|| link.callback(|_| Message::Release))}
                onpointercancel={is_live.then(|| link.callback(|_| Message::Release))}
                oncontextmenu={is_live.then(|| Callback::from(|event: MouseEvent| event.prevent_default()))}
                onclick={is_live.then(|| link.callback(Message::Click))}
                onkeydown={self.keys(props)}
            >
                <svg
                    viewBox={format!("{} {} {width} {height}", -width / 2, -height / 2)}
                    role={board.role()}
                    aria-label={&board.label}
                    data-position={board.position_attribute()}
                >
                    {drawing.plank()}
                    if is_live {
                        {props.buttons()}
                    }
                    {drawing.seeds(&self.seeds)}
                    {drawing.marks()}
                    if let Some(events) = shown.and_then(|offer| sowing_of(&offer.events)) {
                        {drawing.preview(events)}
                    } else {
                        {drawing.values()}
                    }
                    if self.metronome.is_none() {
                        {drawing.collected(&props.position)}
                    }
                    {drawing.numerals(&self.seeds)}
                </svg>
                {props.choices().unwrap_or_default()}
                {self.confirmation.prompt()}
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.choice_focus.follow(&context.props().board, &self.root);
    }
}
