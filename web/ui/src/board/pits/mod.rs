//! The 2×6 board: input and the timing of its animation, over the layers that the other files draw.

mod buttons;
mod drawing;
mod geometry;
mod marks;
mod plank;
mod seeds;

use crate::prelude::*;
use drawing::{Drawing, origin, sowing_of};
pub use drawing::{colour, pit_name};
use geometry::{Geometry, Shape};
use gloo_timers::callback::Timeout;
use model::picker::Input;
use model::scene::Offer;
pub use plank::tabletop;
use seeds::{Beat, Place, Seeds};
pub use seeds::{clicks, sowing_time};
use siege_sow_rules::pits::{Pit, Position};
use siege_sow_rules::{Side, Spot};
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
    /// The beat that is under way, and the timer that ends it.
    beat: Option<(Beat, Timeout)>,
    attended: Option<Input>,
    long_press: Option<Timeout>,
    /// A long press only previews a move: lifting the finger keeps the preview, and a tap plays it.
    was_long_press: bool,
    choice_focus: ChoiceFocus,
    confirmation: Confirmation,
}

impl PitsProps {
    fn drawing(&self) -> Drawing {
        let BoardProps { scene, is_upright, is_facing, .. } = &self.board;
        let shape = if *is_upright { Shape::Upright } else { Shape::Across };
        let geometry = Geometry { is_turned: scene.is_turned, shape };
        Drawing { geometry, is_facing: *is_facing }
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
        self.beat = self.beats.pop().map(|(beat, pause)| {
            self.seeds.perform(beat);
            let link = context.link().clone();
            (beat, Timeout::new(paced(pause), move || link.send_message(Message::NextBeat)))
        });
    }

    fn marks(&self, props: &PitsProps) -> Html {
        let (scene, drawing) = (&*props.board.scene, props.drawing());
        match self.beat {
            Some((Beat::Lift { from: pit, .. } | Beat::Drop(pit), _)) => {
                return drawing.touch(pit, false);
            }
            Some((Beat::Capture(pit, _), _)) => return drawing.touch(pit, true),
            None => {}
        }
        let attended = self.confirmation.armed.or(self.attended).and_then(|at| props.offer(at));
        let previewed = attended.or_else(|| scene.offer(scene.hint?));
        html! {
            <>
                if scene.shows_direction {
                    <path class="arrows direction" aria-hidden="true" d={marks::arrows(drawing.geometry, Pit::all())} />
                }
                {drawing.pointers(scene)}
                if let Some(events) = previewed.and_then(|offer| sowing_of(&offer.events)) {
                    {drawing.preview(scene, events)}
                } else {
                    {drawing.story(scene)}
                    {drawing.values(scene)}
                }
                {drawing.collected(scene, &props.position)}
            </>
        }
    }

    /// The seeds seen in each store, or once the game is over its result.
    fn scores(&self, props: &PitsProps) -> [usize; 2] {
        let result = props.board.scene.final_scores.filter(|_| self.beat.is_none());
        let stored = |side| self.seeds.count(Place::Store(side));
        result.map_or(Side::BOTH.map(stored), |scores| scores.map(usize::from))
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
            beat: None,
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
                class={classes!("board", "pits", board.scene.variant.name(), board.is_upright.then_some("upright"), self.beat.is_some().then_some("moving"), board.naming())}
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
                    <plank::Plank geometry={drawing.geometry} />
                    {drawing.race(self.scores(props))}
                    if is_live {
                        {props.buttons()}
                    }
                    {drawing.seeds(board.scene.variant, &self.seeds)}
                    <g>{self.marks(props)}</g>
                    {drawing.counts(&self.seeds)}
                    if board.may_show_names() {
                        {plank::names(drawing, board.scene.variant)}
                    }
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
