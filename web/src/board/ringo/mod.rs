//! The circular board: pointer and keyboard input, over the layers that the other files draw.

mod cells;
mod geometry;
mod marks;
mod pieces;
mod table;

use std::rc::Rc;

use cells::CellButton;
use geometry::Geometry;
pub use pieces::travel_time;
use siege_sow_rules::ringo::{Cell, Move, Position};
use web_sys::Element;
use yew::prelude::*;

use super::keyboard::{self, ChoiceFocus};
use super::{BoardProps, Point, attribute_at, is_repeat_click};
use crate::model::play::Input;

/// A finger this many pixels from a legal cell means that cell.
const TAP_SLACK: f64 = 8.0;
/// A press that travels this many pixels is a drag.
const DRAG_START: i32 = 8;

#[derive(PartialEq, Properties)]
pub struct RingoProps {
    pub position: Position,
    pub board: BoardProps,
}

pub enum Message {
    Down(PointerEvent),
    Move(PointerEvent),
    Up(PointerEvent),
    Cancel,
    Click(MouseEvent),
    Focus(Option<Input>),
}

/// A pointer that went down on the board, until its click.
struct Press {
    start: Point,
    /// What its click is still to do. Picking a piece up, or dropping it, leaves nothing.
    click: Option<Input>,
    /// The piece that it can drag, while the pointer is down.
    piece: Option<Cell>,
    dragged_to: Option<Point>,
}

#[derive(Default)]
pub struct RingoBoard {
    svg: NodeRef,
    press: Option<Press>,
    tab_stop: Option<Cell>,
    /// The way out of the citadel for the arrow keys.
    last_sector: Rc<std::cell::Cell<u8>>,
    choice_focus: ChoiceFocus,
}

impl RingoProps {
    fn geometry(&self) -> Geometry {
        Geometry { is_turned: self.board.scene.is_turned }
    }

    fn movable(&self) -> Vec<Cell> {
        let moves = self.board.scene.offers.iter().filter_map(|offer| marks::ringo_move(offer.mv));
        moves.map(|mv| mv.from).collect()
    }

    fn targets(&self) -> Vec<Cell> {
        marks::lit(&self.board.scene).map(|(mv, _)| mv.to).collect()
    }
}

/// What an event's target stands for.
fn input_at(event: &Event) -> Option<Input> {
    let choice = attribute_at(event, "data-move").and_then(|text| text.parse::<Move>().ok());
    choice
        .map(|mv| Input::Choose(mv.into()))
        .or_else(|| Some(Input::Cell(attribute_at(event, "data-cell")?.parse().ok()?)))
}

impl RingoBoard {
    /// A pointer's place on the board, and the board's units in a pixel.
    fn locate(&self, event: &PointerEvent) -> Option<((f64, f64), f64)> {
        let frame = self.svg.cast::<Element>()?.get_bounding_client_rect();
        let scale = 1000.0 / frame.width().min(frame.height());
        let x = f64::from(event.client_x()) - frame.x() - frame.width() / 2.0;
        let y = f64::from(event.client_y()) - frame.y() - frame.height() / 2.0;
        Some(((x * scale, y * scale), scale))
    }

    fn cell_at(&self, props: &RingoProps, event: &PointerEvent) -> Option<Cell> {
        let (point, scale) = self.locate(event)?;
        let slack = if event.pointer_type() == "mouse" { 0.0 } else { TAP_SLACK * scale };
        props.geometry().cell_at(point, &[props.targets(), props.movable()].concat(), slack)
    }

    fn down(&mut self, props: &RingoProps, event: &PointerEvent) {
        let mut click = match input_at(event) {
            choice @ Some(Input::Choose(_)) => choice,
            _ => Some(self.cell_at(props, event).map_or(Input::Cancel, Input::Cell)),
        };
        let piece = props.movable().into_iter().find(|&cell| click == Some(Input::Cell(cell)));
        if let Some(cell) = piece {
            if let Some(svg) = self.svg.cast::<Element>() {
                let _ = svg.set_pointer_capture(event.pointer_id());
            }
            if props.board.scene.selected != piece {
                click = None;
                props.board.emit(Input::Cell(cell));
            }
        }
        self.press = Some(Press {
            start: (event.client_x(), event.client_y()),
            click,
            piece,
            dragged_to: None,
        });
    }

    fn drag(&mut self, event: &PointerEvent) -> Option<()> {
        let ((x, y), _) = self.locate(event)?;
        let press = self.press.as_mut().filter(|press| press.piece.is_some())?;
        let travelled =
            (event.client_x() - press.start.0).abs().max((event.client_y() - press.start.1).abs());
        (travelled >= DRAG_START || press.dragged_to.is_some())
            .then(|| press.dragged_to = Some((x as i32, y as i32)))
    }

    fn up(&mut self, props: &RingoProps, event: &PointerEvent) {
        let cell = self.cell_at(props, event);
        let Some(press) = &mut self.press else { return };
        if press.piece.take().is_some() && press.dragged_to.take().is_some() {
            press.click = None;
            props.board.emit(cell.map_or(Input::Cancel, Input::Drop));
        }
    }

    fn click(&mut self, props: &RingoProps, event: &MouseEvent) {
        // Assistive technology clicks without pressing.
        let press = self.press.take().filter(|_| event.detail() > 0);
        let input = press.map_or_else(|| input_at(event), |press| press.click);
        if let Some(input) =
            input.filter(|input| !(matches!(input, Input::Choose(_)) && is_repeat_click(event)))
        {
            props.board.emit(input);
        }
    }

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
        let props @ RingoProps { position, board } = context.props();
        let (link, scene, geometry) = (context.link(), &*board.scene, props.geometry());
        let held = self.press.as_ref().and_then(|press| {
            press.piece.filter(|_| press.piece == scene.selected).zip(press.dragged_to)
        });
        let is_live = board.on_input.is_some();
        html! {
            <div class="board ringo">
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
                    <table::Table {geometry} />
                    {marks::under_pieces(geometry, scene)}
                    {pieces::pieces(geometry, position, board.motion(), held)}
                    {marks::over_pieces(geometry, scene, position)}
                    if is_live {
                        {marks::neutral_gauge(position)}
                        {self.cells(props)}
                        {marks::choices(geometry, scene)}
                    }
                </svg>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.choice_focus.follow(&context.props().board, &self.svg);
    }
}
