//! Presses, drags and clicks on the circular board.

use crate::prelude::*;
use model::picker::Input;
use siege_sow_rules::ringo::Cell;
use web_sys::Element;

use super::geometry::TAP_SLACK;
use super::{RingoBoard, RingoProps, input_at};
use crate::board::{Point, is_mouse};

/// A press that travels this many pixels is a drag.
const MOUSE_DRAG: f64 = 6.0;
/// More for a finger: it slips as it taps, and would otherwise drag the piece into the next ring.
const FINGER_DRAG: f64 = 18.0;

/// A pointer that went down on the board, until its click.
pub(super) struct Press {
    start: Point,
    /// The input to send when the click comes. `None` if the press has already picked up or dropped a piece.
    click: Option<Input>,
    /// The piece that it can drag, while the pointer is down.
    piece: Option<Cell>,
    dragged_to: Option<Point>,
}

impl RingoBoard {
    /// The piece being dragged, and where it is.
    pub(super) fn held(&self) -> Option<(Cell, Point)> {
        self.press.as_ref().and_then(|press| press.piece.zip(press.dragged_to))
    }

    /// A pointer's place, in the board's units.
    fn locate(&self, event: &PointerEvent) -> Option<(f64, f64)> {
        let frame = self.svg.cast::<Element>()?.get_bounding_client_rect();
        let scale = 1000.0 / frame.width().min(frame.height());
        let x = f64::from(event.client_x()) - frame.x() - frame.width() / 2.0;
        let y = f64::from(event.client_y()) - frame.y() - frame.height() / 2.0;
        Some((x * scale, y * scale))
    }

    fn cell_at(&self, props: &RingoProps, event: &PointerEvent) -> Option<Cell> {
        let (point, geometry) = (self.locate(event)?, props.geometry());
        let under = geometry.cell_at(point, &[], 0.0);
        let is_on_piece =
            |cell| props.position.occupant(cell).is_some() && geometry.is_on_piece(cell, point);
        if is_mouse(event) || under.is_some_and(is_on_piece) {
            return under;
        }
        geometry.cell_at(
            point,
            &[props.targets(), props.victims(), props.movable()].concat(),
            TAP_SLACK,
        )
    }

    pub(super) fn down(&mut self, props: &RingoProps, event: &PointerEvent) {
        self.confirmation.press(event);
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

    pub(super) fn drag(&mut self, event: &PointerEvent) -> Option<()> {
        let (x, y) = self.locate(event)?;
        let press = self.press.as_mut().filter(|press| press.piece.is_some())?;
        let (across, down) = (event.client_x() - press.start.0, event.client_y() - press.start.1);
        let travelled = f64::from(across).hypot(down.into());
        (travelled >= if is_mouse(event) { MOUSE_DRAG } else { FINGER_DRAG }
            || press.dragged_to.is_some())
        .then(|| press.dragged_to = Some((x as i32, y as i32)))
    }

    pub(super) fn up(&mut self, props: &RingoProps, event: &PointerEvent) {
        let cell = self.cell_at(props, event);
        let Some(press) = &mut self.press else { return };
        if press.piece.take().is_some() && press.dragged_to.take().is_some() {
            press.click = None;
            self.emit(props, cell.map_or(Input::Cancel, Input::Drop));
        } else if is_mouse(event)
            && matches!(press.click, Some(Input::Cell(pressed)) if Some(pressed) != cell)
        {
            // Sliding off a cell before letting go withdraws the click.
            press.click = None;
        }
    }

    pub(super) fn click(&mut self, props: &RingoProps, event: &MouseEvent) {
        // Assistive technology clicks without pressing.
        let press = self.press.take().filter(|_| event.detail() > 0);
        let input = press.map_or_else(|| input_at(event), |press| press.click);
        // The second half of a double click would put down the piece that the first picked up.
        let is_repeat = event.detail() > 1 && input == props.board.scene.selected.map(Input::Cell);
        if let Some(input) = input.filter(|_| !is_repeat) {
            self.emit(props, input);
        }
    }

    fn emit(&mut self, props: &RingoProps, input: Input) {
        let tap = if let Input::Drop(cell) = input { Input::Cell(cell) } else { input };
        let moves = props.targets().into_iter().chain(props.victims());
        let moves = moves.filter(|&cell| tap == Input::Cell(cell));
        if self.confirmation.passes(tap, moves.count() == 1) {
            props.board.emit(input);
        }
    }
}
