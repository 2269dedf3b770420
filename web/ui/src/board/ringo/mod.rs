//! The circular board: its events, and the layers that the other files draw.

mod cells;
mod geometry;
mod marks;
mod pieces;
mod pointer;
mod table;

use std::rc::Rc;

use crate::prelude::*;
use cells::CellButton;
use geometry::{EDGE, Geometry};
use model::picker::Input;
pub use pieces::{piece, travel_time};
use siege_sow_rules::ringo::{Cell, Move, Position};
use siege_sow_rules::{Ringo, Rules};

use super::confirm::Confirmation;
use super::keyboard::{self, ChoiceFocus};
use super::{BoardProps, Point, attribute_at};

#[derive(PartialEq, Properties)]
pub struct RingoProps {
    pub position: Position,
    pub board: BoardProps,
    /// Only here so that a change of language draws it again.
    pub language: &'static str,
}

pub enum Message {
    Down(PointerEvent),
    Move(PointerEvent),
    Up(PointerEvent),
    Cancel,
    Click(MouseEvent),
    Focus(Option<Input>),
}

#[derive(Default)]
pub struct RingoBoard {
    svg: NodeRef,
    press: Option<pointer::Press>,
    tab_stop: Option<Cell>,
    /// The sector that the keyboard was last in, which the down arrow returns to from the citadel.
    last_sector: Rc<std::cell::Cell<u8>>,
    choice_focus: ChoiceFocus,
    confirmation: Confirmation,
}

impl RingoProps {
    fn geometry(&self) -> Geometry {
        Geometry { is_turned: self.board.scene.is_turned }
    }

    fn movable(&self) -> Vec<Cell> {
        let moves = self.board.scene.offers.iter().filter_map(|offer| marks::ringo_move(offer.mv));
        moves.map(|mv| mv.from).collect()
    }

    /// The pieces that the selected one can leap over, and not land on.
    fn victims(&self) -> Vec<Cell> {
        let victims = marks::lit(&self.board.scene).filter_map(|(mv, _)| mv.victim);
        victims.filter(|victim| !self.targets().contains(victim)).collect()
    }

    fn targets(&self) -> Vec<Cell> {
        marks::lit(&self.board.scene).map(|(mv, _)| mv.to).collect()
    }
}

/// It has no frame, to leave the rings as wide as a page allows. The pieces mark the start.
pub fn tabletop() -> (Html, Point) {
    let (geometry, start) = (Geometry { is_turned: false }, Ringo::default().start());
    let art = html! {
        <g class="ringo"><table::Table {geometry} has_names=true />{pieces::pieces(geometry, &start, None, None, None)}</g>
    };
    (art, (2 * EDGE as i32, 2 * EDGE as i32))
}

/// What an event's target stands for.
fn input_at(event: &Event) -> Option<Input> {
    let choice = attribute_at(event, "data-move").and_then(|text| text.parse::<Move>().ok());
    choice
        .map(|mv| Input::Choose(mv.into()))
        .or_else(|| Some(Input::Cell(attribute_at(event, "data-cell")?.parse().ok()?)))
}

impl RingoBoard {
    fn keys(&self, props: &RingoProps) -> Option<Callback<KeyboardEvent>> {
        let (landing, sector) = (props.targets().first().copied(), self.last_sector.clone());
        keyboard::listener(&props.board, &self.svg, input_at, move |input, direction| {
            let cell = if let Input::Cell(cell) = input { cell } else { landing? };
            sector.set(cell.sector().unwrap_or(sector.get()));
            Some(cells::neighbour(cell, sector.get(), direction).to_string())
        })
    }

    fn cells(&self, props: &RingoProps) -> Html {
        let (scene, movable, targets) = (&props.board.scene, props.movable(), props.targets());
        let tab_stop = self.tab_stop.or(movable.first().copied()).unwrap_or(Cell::CITADEL);
        let button = |cell| {
            html! {
                <CellButton
                    geometry={props.geometry()}
                    {cell}
                    occupant={props.position.occupant(cell)}
                    in_citadel={props.position.in_citadel()}
                    is_movable={movable.contains(&cell)}
                    is_selected={scene.selected == Some(cell)}
                    is_target={targets.contains(&cell)}
                    repeats={marks::lit(scene).any(|(mv, offer)| mv.to == cell && offer.repeats)}
                    is_tab_stop={cell == tab_stop}
                />
            }
        };
        html! { <g>{ for Cell::all().map(button) }</g> }
    }
}

impl Component for RingoBoard {
    type Message = Message;
    type Properties = RingoProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &RingoProps) -> bool {
        self.confirmation.follow(&context.props().board, &old.board);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Down(event) if event.is_primary() && event.button() == 0 => {
                self.down(props, &event)
            }
            Message::Move(event) if event.is_primary() => return self.drag(&event).is_some(),
            Message::Up(event) if event.is_primary() => self.up(props, &event),
            Message::Click(event) => self.click(props, &event),
            Message::Focus(Some(Input::Cell(cell))) => self.tab_stop = Some(cell),
            // A second finger or another button lets go of the piece.
            Message::Down(_) | Message::Cancel => self.press = None,
            Message::Move(_) | Message::Up(_) | Message::Focus(_) => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props @ RingoProps { position, board, .. } = context.props();
        let (link, scene, geometry) = (context.link(), &*board.scene, props.geometry());
        let held = self.held().filter(|&(piece, _)| scene.selected == Some(piece));
        let is_live = board.on_input.is_some();
        html! {
            <div class={classes!("board", "ringo", board.naming())}>
                <svg
                    ref={&self.svg}
                    viewBox="-500 -500 1000 1000"
                    role={board.role()}
                    aria-label={&board.label}
                    data-position={board.position_attribute()}
                    onpointerdown={is_live.then(|| link.callback(Message::Down))}
                    onpointermove={is_live.then(|| link.callback(Message::Move))}
                    onpointerup={is_live.then(|| link.callback(Message::Up))}
                    onpointercancel={is_live.then(|| link.callback(|_| Message::Cancel))}
                    onclick={is_live.then(|| link.callback(Message::Click))}
                    onfocusin={is_live.then(|| link.callback(|event: FocusEvent| Message::Focus(input_at(&event))))}
                    onkeydown={self.keys(props)}
                >
                    <table::Table {geometry} has_names={board.may_show_names()} />
                    {table::neutral_slots(geometry, position)}
                    {marks::under_pieces(geometry, scene, position)}
                    {pieces::pieces(geometry, position, board.motion(), scene.selected, held)}
                    {marks::over_pieces(geometry, scene, position)}
                    if is_live {
                        if let Some(Input::Cell(cell)) = self.confirmation.armed {
                            <path class="armed" aria-hidden="true" d={geometry.outline(cell)} />
                        }
                        {self.cells(props)}
                        {marks::choices(geometry, scene)}
                    }
                </svg>
                {self.confirmation.prompt()}
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.choice_focus.follow(&context.props().board, &self.svg);
    }
}
