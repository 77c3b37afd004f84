//! Playing with the mouse.

use hexwise_core::hex::Cell;
use hexwise_core::play::{Aids, Content, Control, Glyph, Lattice, Scene, Verb};

use super::controller::Controller;
use super::open::OpenBoard;
use super::selection::Selecting;
use super::view::ScreenLayout;
use crate::ui::{Action, Context, Gesture};

/// A button that is being held down.
#[derive(Clone, Copy)]
struct Press {
    /// How many moves stood before the button went down.
    moves_before: usize,
    /// Whether it has not left its cell, so that what it did as a click can be taken back.
    is_click: bool,
    /// Whether it went down on a cross, so that a drag erases crosses.
    erases: bool,
}

#[derive(Default)]
pub struct Mouse {
    press: Option<Press>,
}

impl Mouse {
    pub fn point(
        &mut self,
        (cell, gesture): (Cell, Gesture),
        controller: &mut Controller,
        board: &mut OpenBoard,
        cx: &Context,
    ) {
        let scene = board.scene(&cx.settings);
        let cell = match scene.control {
            Control::Cursor => cell,
            Control::Frame => nearest_open(cell, &scene, board, cx),
            Control::Steer => {
                return board.say("To step, click beside the pawn on the board that you steer by.");
            }
        };
        let (controls, was_here) = (&board.about().controls, board.cursor() == cell);
        let dragged_over = path(&scene, board.cursor(), cell);
        board.saved.cursor.cell = cell;
        controller.drop_question(board);
        let (selecting, cursor) = (&mut controller.selecting, &mut board.saved.cursor);
        let was_selecting = *selecting != Selecting::Off;
        match gesture {
            Gesture::Click if was_selecting => selecting.toggle(cursor),
            Gesture::RightClick if cursor.selection.contains(cell) => *selecting = Selecting::Off,
            Gesture::Drag => {}
            _ => _ = selecting.stop(cursor),
        }
        if gesture != Gesture::Drag {
            self.press = Some(Press {
                moves_before: board.saved.session.history().done,
                is_click: gesture == Gesture::Click,
                erases: is_crossed(&scene, cell),
            });
        }
        let drag = controls.drag.filter(|_| !was_selecting);
        match (gesture, controls.right_click, drag) {
            (Gesture::Click, ..) if was_selecting => {}
            // Where values are typed, a click only says where.
            (Gesture::Click, ..) if controls.takes_values => {}
            // A choice that cannot be undone takes a second click.
            (Gesture::Click, ..)
                if controls.answers(Verb::Choose) && (was_here || controls.allows_undo) =>
            {
                board.perform(Verb::Choose, &cx.settings);
            }
            // A filled cell has no value to cross out, so the game does not ask for one.
            (Gesture::RightClick, Some(Verb::Cross), _)
                if controls.takes_values && !board.position().is_open(cell, Aids::default()) => {}
            (Gesture::RightClick, Some(verb), _) => controller.begin(verb, board, cx),
            (Gesture::Drag, ..) if was_here || self.press.is_none() => {}
            (Gesture::Drag, _, Some(verb)) => self.drag(dragged_over, verb, board, cx),
            (Gesture::Drag, _, None) if board.offers(Action::Select) => {
                board.saved.cursor.selection |= dragged_over.into_iter().collect();
            }
            _ => {}
        }
    }

    /// Applies `verb` to the open cells that are dragged over, or to the crosses, as one move.
    fn drag(&mut self, cells: Vec<Cell>, verb: Verb, board: &mut OpenBoard, cx: &Context) {
        let Some(press) = self.press else { return };
        self.press = Some(Press { is_click: false, ..press });
        if press.is_click && board.saved.session.history().done > press.moves_before {
            board.saved.session.discard_last_move();
        }
        let bare = board.position().scene(None, Aids::default());
        for cell in cells {
            board.saved.cursor.cell = cell;
            let is_due = match press.erases {
                true => is_crossed(&bare, cell),
                false => board.position().is_open(cell, Aids::default()),
            };
            if is_due {
                board.perform(verb, &cx.settings);
                if board.saved.session.history().done > press.moves_before + 1 {
                    board.saved.session.join_last_moves();
                }
            }
        }
    }
}

fn is_crossed(scene: &Scene, cell: Cell) -> bool {
    scene.boards[0].cells[cell.index()].content == Content::Glyph(Glyph::Cross)
}

/// Returns a shortest way between two cells, with both. A terminal only reports some cells of a
/// fast drag.
fn path(scene: &Scene, from: Cell, to: Cell) -> Vec<Cell> {
    let Lattice::Hex(grid) = scene.boards[0].lattice else { return vec![from, to] };
    let nearer = |&cell: &Cell| {
        grid.neighbours(cell).find(|&next| grid.distance(next, to) < grid.distance(cell, to))
    };
    std::iter::successors(Some(from), nearer).collect()
}

fn nearest_open(cell: Cell, scene: &Scene, board: &OpenBoard, cx: &Context) -> Cell {
    let layout = &ScreenLayout::of(board, scene, cx).boards[0].layout;
    let (x, y) = layout.centre(cell);
    let distance =
        |other: &Cell| layout.centre(*other).0.abs_diff(x) + layout.centre(*other).1.abs_diff(y);
    let open = layout.cells().filter(|&other| board.position().is_open(other, cx.settings.aids()));
    open.min_by_key(distance).unwrap_or(cell)
}
