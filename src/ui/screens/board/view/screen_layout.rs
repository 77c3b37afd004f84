//! Where the boards go on the screen. It depends on their sizes alone, so they never move to
//! make room for anything.

use hexwise_core::hex::{Cell, Coord};
use hexwise_core::play::{Board, Scene};
use ratatui::layout::Rect;

use crate::ui::board::{BoardLayout, Form, PixelGrid, Point, Strip, picture_room};
use crate::ui::canvas::centred;
use crate::ui::screens::board::open::OpenBoard;
use crate::ui::{CharSize, Context};

const NARROWEST_COLUMN: i32 = 25;
const WIDEST_COLUMN: i32 = 38;
const GAP: i32 = 2;
/// Lines above a second board, for the game's name, its figures and the board's title.
const ABOVE_SECOND: i32 = 4;
/// Lines under a board with no column, so that a hint can open there and hide nothing.
const LEAST_UNDER: i32 = 2;
/// Lines around a board that a header, a hint and a message can use.
const AMPLE_SPARE: i32 = 8;

/// A picture's cells shrink to this size, in tenths of a line, to make room for a column.
const AMPLE_CELL: i32 = 22;
/// The same to make room for a panel that is always open. A second board is drawn no smaller.
const FAIR_CELL: i32 = 17;

pub struct PlacedBoard {
    pub layout: BoardLayout,
    /// Where its picture begins, which is outside the window if it has scrolled.
    pub corner: Point,
    pub window: Rect,
}

impl PlacedBoard {
    /// The lines of a cell's inside that are in view.
    pub fn areas_of(&self, cell: Cell) -> impl Iterator<Item = Rect> {
        let areas = self.areas_at(self.layout.coord(cell));
        areas.map(|area| area.intersection(self.window)).filter(|area| !area.is_empty())
    }

    /// The inside of any place, on the board or beyond it.
    pub fn areas_at(&self, at: Coord) -> impl Iterator<Item = Rect> {
        self.layout.strips(at).into_iter().map(|strip| self.on_screen(strip))
    }

    pub fn on_screen(&self, strip: Strip) -> Rect {
        rect(strip.x + self.corner.0, strip.y + self.corner.1, strip.width, 1)
    }
}

pub struct ScreenLayout {
    pub boards: Vec<PlacedBoard>,
    /// Beside the first board, if there is room for one.
    pub column: Option<Rect>,
    /// On a large screen, panels keep within this, near the board.
    pub area: Rect,
}

impl ScreenLayout {
    pub fn of(board: &OpenBoard, scene: &Scene, cx: &Context) -> Self {
        let body = Rect::new(0, 0, cx.size.width, cx.size.height.saturating_sub(1));
        let boards = match cx.picture_char_size() {
            Some(char_size) => in_pixels(scene, body, char_size, board.policy.is_teaching()),
            None => in_characters(scene, body, cx, board.policy.is_teaching()),
        };
        Self::new(boards, body, board.cursor())
    }

    /// Returns the form in which the first board is drawn. A second one lies the same way.
    pub fn form(&self) -> Form {
        self.boards[0].layout.form
    }

    fn new((first, second): Boards, body: Rect, cursor: Cell) -> Self {
        let (width, height) = (i32::from(body.width), i32::from(body.height));
        let room = width - first.width - GAP;
        let column_width = match &second {
            Some(second) => Some(
                (room - 2).clamp(NARROWEST_COLUMN, WIDEST_COLUMN).max(second.width).min(width / 2),
            ),
            None => {
                (room > NARROWEST_COLUMN).then(|| (room - 2).clamp(NARROWEST_COLUMN, WIDEST_COLUMN))
            }
        };
        let beside = column_width.map_or(0, |column| column + GAP);
        let shown = (first.width.min(width - beside).max(0), first.height.min(height));
        let tallest = shown.1.max(second.as_ref().map_or(0, |second| second.height + ABOVE_SECOND));
        let spare = if column_width.is_some() { 2 } else { AMPLE_SPARE };
        let area =
            centred(body, (shown.0 + beside).max(80) as u16, (tallest + spare).max(23) as u16);

        let spare = i32::from(area.height) - shown.1;
        let top = match column_width {
            Some(_) => (spare - 1) / 2,
            None => ((spare - 2) / 2).max(2).min(spare - LEAST_UNDER - 1).max(0),
        };
        let left = i32::from(area.x) + (i32::from(area.width) - shown.0 - beside) / 2;
        let window = rect(left, i32::from(area.y) + top, shown.0, shown.1);
        let column = column_width
            .map(|width| rect(left + shown.0 + GAP, area.y.into(), width, area.height.into()));

        let (x, y) = first.centre(cursor);
        let corner = (
            left - scroll(x, shown.0, first.width),
            i32::from(window.y) - scroll(y, shown.1, first.height),
        );
        let mut boards = vec![PlacedBoard { layout: first, corner, window }];
        if let Some((layout, column)) = second.zip(column) {
            let level = (i32::from(area.height) - layout.height) / 2;
            let x = i32::from(column.x) + (i32::from(column.width) - layout.width).max(0) / 2;
            let corner = (x, i32::from(area.y) + level.max(ABOVE_SECOND));
            let window = rect(corner.0, corner.1, layout.width, layout.height).intersection(body);
            boards.push(PlacedBoard { layout, corner, window });
        }
        Self { boards, column, area }
    }
}

/// The layouts of a scene's first board, and of its second if it has one.
type Boards = (BoardLayout, Option<BoardLayout>);

/// While `teaching`, a panel is always open, so large cells give way to room for it.
fn in_characters(scene: &Scene, body: Rect, cx: &Context, teaching: bool) -> Boards {
    let (width, height) = (i32::from(body.width), i32::from(body.height));
    let lay_out = |form: Form| {
        let second = scene.boards.get(1).map(|board| BoardLayout::new(board, form));
        (BoardLayout::new(&scene.boards[0], form), second)
    };
    let fits = |&form: &Form| {
        let (first, second) = lay_out(form);
        let beside = second.as_ref().map_or(0, |second| GAP + second.width.max(NARROWEST_COLUMN));
        let is_cropped = matches!(form, Form::Honeycomb { cropped: true, .. });
        let has_column = first.width + GAP + NARROWEST_COLUMN < width;
        let has_room = has_column || first.height + AMPLE_SPARE <= height;
        // A panel's border can pass behind a honeycomb's tip, but not behind a whole row.
        let under = if has_column { 0 } else { LEAST_UNDER + i32::from(!form.is_honeycomb()) };
        let is_large = matches!(form, Form::Honeycomb { slant: 2.., .. });
        first.width + beside <= width
            && first.height + under <= height
            && (has_room || !is_large || !teaching)
            && second.is_none_or(|second| second.height + ABOVE_SECOND <= height && !is_cropped)
    };
    let forms = Form::candidates(&scene.boards[0], cx.settings.layout, &cx.active_theme.theme);
    lay_out(forms.iter().copied().find(fits).unwrap_or(forms[forms.len() - 1]))
}

fn in_pixels(scene: &Scene, body: Rect, char_size: CharSize, teaching: bool) -> Boards {
    let (width, height) = (i32::from(body.width), i32::from(picture_room(body).height));
    // Returns the largest grid on which a board fits, or else the smallest.
    let largest = |board: &Board, width: i32, height: i32| {
        let grids: Vec<PixelGrid> = PixelGrid::candidates(board, char_size).collect();
        let too_large = grids.partition_point(|&grid| {
            let layout = BoardLayout::new(board, Form::Picture(grid));
            layout.width > width || layout.height > height
        });
        grids[too_large.min(grids.len() - 1)]
    };
    let first = &scene.boards[0];
    let whole = largest(first, width, i32::from(body.height) - LEAST_UNDER);
    let beside_column = largest(first, width - GAP - NARROWEST_COLUMN - 1, height);
    let has_second = scene.boards.len() > 1;
    let is_ample = beside_column.is_at_least(if teaching { FAIR_CELL } else { AMPLE_CELL });
    let grid = if has_second || is_ample { beside_column } else { whole };
    let second = scene.boards.get(1).map(|board| {
        let fair = char_size.height * FAIR_CELL / 20 * 2;
        let most = largest(board, NARROWEST_COLUMN, height - ABOVE_SECOND - AMPLE_SPARE);
        let cell = grid.cell.max(fair).min(most.cell);
        BoardLayout::new(board, Form::Picture(PixelGrid { cell, ..most }))
    });
    (BoardLayout::new(first, Form::Picture(grid)), second)
}

/// How far a board is scrolled. It goes in jumps, as each one means sending the whole board again.
fn scroll(cursor: i32, shown: i32, whole: i32) -> i32 {
    let jump = (shown / 2 - 2).max(1);
    ((cursor - shown / 2 + jump / 2).div_euclid(jump) * jump).min(whole - shown).max(0)
}

/// The part of a rectangle that has no negative coordinates.
fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    let clamp = |number: i32| number.clamp(0, u16::MAX.into()) as u16;
    Rect::new(clamp(x), clamp(y), clamp(width + x.min(0)), clamp(height + y.min(0)))
}
