//! Playing with the mouse.

use super::{GameScreen, Mode};
use crate::games::Tool;
use crate::hex::Cell;
use crate::play::{Aids, Control, Scene, Verb};
use crate::ui::{Context, Gesture};

/// A button that is being held down.
#[derive(Clone, Copy)]
pub struct Drag {
    from: Cell,
    /// How many moves stood before the button went down.
    moves_before: usize,
    /// Whether it went down as a click that chose, which dragging takes back.
    chose: bool,
}

impl GameScreen {
    pub(super) fn point(&mut self, cell: Cell, gesture: Gesture, cx: &mut Context) {
        let scene = self.scene(cx);
        if scene.control == Control::Steer {
            return self.say("To step, click beside the pawn on the board that you steer by.");
        }
        let cell = if scene.control == Control::Frame {
            self.nearest_open(cell, &scene, cx)
        } else {
            cell
        };
        let (was_here, moves_before) = (self.cursor() == cell, self.saved.session.history().done);
        self.saved.view.cursor = cell;
        self.mode = Mode::Playing;
        let crosses = self.has(Tool::Cross) && !self.has(Tool::Values);
        match gesture {
            // A choice that cannot be undone takes a second click.
            Gesture::Click
                if self.has(Tool::Choose) && (was_here || self.position().allows_undo()) =>
            {
                self.perform(Verb::Choose, cx)
            }
            Gesture::RightClick if crosses => self.perform(Verb::Cross, cx),
            Gesture::RightClick
                if self.has(Tool::Cross) && self.position().is_open(cell, self.aids(cx)) =>
            {
                self.mode = Mode::Crossing
            }
            Gesture::RightClick if self.has(Tool::Turn) => self.perform(Verb::Turn, cx),
            Gesture::Drag if crosses && !was_here => self.drag_to(cell, cx),
            _ => {}
        }
        if gesture != Gesture::Drag {
            let chose =
                gesture == Gesture::Click && self.saved.session.history().done > moves_before;
            self.drag = Some(Drag { from: cell, moves_before, chose });
        }
        self.cursor_moved(cx);
    }

    fn nearest_open(&self, cell: Cell, scene: &Scene, cx: &Context) -> Cell {
        let layout = &self.stage(scene, cx).boards[0].layout;
        let (x, y) = layout.centre(cell);
        let distance = |other: &Cell| {
            layout.centre(*other).0.abs_diff(x) + layout.centre(*other).1.abs_diff(y)
        };
        let open = layout.cells().filter(|&other| self.position().is_open(other, self.aids(cx)));
        open.min_by_key(distance).unwrap_or(cell)
    }

    /// Crosses the open cells that are dragged over, all as one move.
    fn drag_to(&mut self, cell: Cell, cx: &mut Context) {
        let Some(drag) = self.drag else { return };
        self.drag = Some(Drag { chose: false, ..drag });
        if drag.chose {
            self.saved.session.undo();
            self.position_changed(cx);
        }
        for cell in drag.chose.then_some(drag.from).into_iter().chain([cell]) {
            self.saved.view.cursor = cell;
            if self.position().is_open(cell, Aids::default()) {
                self.perform(Verb::Cross, cx);
                if self.saved.session.history().done > drag.moves_before + 1 {
                    self.saved.session.join_last_moves();
                }
            }
        }
    }
}
