//! The map with its sliding outline, and the piece with its pawn.

use super::escape::{Escape, STRIKES_TO_LOSE};
use super::map::{Mark, Placement, Side, edges};
use super::puzzle::{Half, Puzzle};
use crate::hex::{Cell, Coord, Dir, Grid};
use crate::play::{
    Board, Content, Control, Edges, Glyph, Highlight, Ink, Lattice, Outcome, Position, Readout,
    RimLabel, Scene, View, Wall, WallKind,
};

/// The corner of the piece that is lit on the piece and on the outline, to show the turn.
const TAGGED: Cell = Cell::new(0);
const PAWN: Content = Content::Glyph(Glyph::Pawn);

pub fn of(game: &Escape, view: Option<View>) -> Scene {
    let playing = view.filter(|_| game.outcome() == Outcome::Playing);
    let map = (game.puzzle.half != Half::Piece).then(|| map(game, view));
    let piece = (game.puzzle.half != Half::Map).then(|| piece(game, playing.is_some()));
    let readouts = vec![
        Readout { label: "Strikes", value: format!("{}/{STRIKES_TO_LOSE}", game.strikes()) },
        Readout { label: "Steps", value: game.steps().to_string() },
        Readout { label: "Par", value: game.puzzle.par().to_string() },
    ];
    let steering = playing.is_some_and(|view| game.is_steering(view));
    Scene {
        boards: map.into_iter().chain(piece).collect(),
        control: if steering { Control::Steer } else { Control::Cursor },
        readouts,
        prompt: playing.map(|view| prompt(game, view).to_owned()),
        ..Scene::default()
    }
}

fn prompt(game: &Escape, view: View) -> &'static str {
    let turned = game.puzzle.recipe().turned;
    match (game.puzzle.half, game.is_steering(view)) {
        (Half::Piece, _) => "Describe the marks to your partner, then steer as you are told.",
        (Half::Map, true) => "Call out each step to a marked gap, and take it here too.",
        (Half::Map, false) if turned => {
            "Lay the outline on your partner's piece. {turn} turns it, {choose} pins it."
        }
        (Half::Map, false) => "Lay the outline on your partner's piece, then press {choose}.",
        (Half::Both, true) => {
            "Steer to a marked gap, minding the map's walls. {choose} slides again."
        }
        (Half::Both, false) if is_confirmed(game, view) => {
            "That is the place: there is the pawn. Press {choose} to steer it."
        }
        (Half::Both, false) if turned => {
            "Slide the outline until the marks match. {turn} turns it, {choose} steers."
        }
        (Half::Both, false) => "Slide the outline over the map until its marks match the piece's.",
    }
}

/// Whether the game lets on that the outline is right.
fn is_confirmed(game: &Escape, view: View) -> bool {
    let Puzzle { half, placement, .. } = *game.puzzle;
    let confirms = half == Half::Both && game.puzzle.recipe().confirms;
    game.pinned || confirms && game.outline(view) == placement
}

fn content(mark: Option<Mark>) -> Content {
    match mark {
        None => Content::Empty,
        Some(Mark::Ring) => Content::Glyph(Glyph::Ring),
        Some(Mark::Arrow(dir)) => Content::Glyph(Glyph::Pointer(dir)),
    }
}

fn marked(grid: &'static Grid, edges: Edges, title: &str, marks: &[Option<Mark>]) -> Board {
    let mut board = Board::new(Lattice::Hex(grid), edges);
    board.title = Some(title.to_owned());
    board.cells.iter_mut().zip(marks).for_each(|(cell, &mark)| cell.content = content(mark));
    board
}

fn map(game: &Escape, view: Option<View>) -> Board {
    let Puzzle { map, half, placement, exit, .. } = &*game.puzzle;
    let mut board = marked(map.grid, Edges::Walls, "Map", &map.marks);
    let walls = edges(map.grid).filter(|&(cell, side)| map.has_wall(cell, side));
    board.walls = walls.map(|(cell, side)| Wall { cell, side, kind: WallKind::Solid }).collect();
    board.rim.extend(exit_label(map.grid, *exit));

    let Some(view) = view else { return board };
    let over = game.outcome() != Outcome::Playing;
    let outline = if over { *placement } else { game.outline(view) };
    lay_outline(&mut board, &game.puzzle, outline);
    if *half == Half::Both && game.puzzle.recipe().ghosts {
        lay_ghosts(&mut board, &game.puzzle, outline);
    }
    if (over || is_confirmed(game, view))
        && !game.out
        && let Some(cell) = map.under(outline, game.pawn())
    {
        board.cell(cell).show(PAWN, Ink::Entry);
    }
    board
}

/// Names the exit beyond the middle of that side of the map.
fn exit_label(grid: &Grid, exit: Side) -> Option<RimLabel> {
    let radius = grid.side() as i32 - 1;
    let middle = Coord::new(radius - radius / 2, radius / 2).turned(exit.0 as u8);
    // Of a side's two ways out, one is along a row, and there a label never crowds the board.
    let side = [exit.0, exit.0.turned(1)].into_iter().min_by_key(|dir| dir.axis())?;
    Some(RimLabel { cell: grid.cell_at(middle)?, side, text: "OUT".to_owned() })
}

fn lay_outline(board: &mut Board, puzzle: &Puzzle, outline: Placement) {
    let (map, turned) = (&puzzle.map, puzzle.recipe().turned);
    for (cell, under) in map.covered(outline) {
        let tagged = turned && cell == TAGGED;
        board.cell(under).light(if tagged { Highlight::Focus } else { Highlight::Possible });
    }
    board.walls.extend(map.gaps(outline, puzzle.exit).filter_map(|(cell, dir)| {
        let (cell, side) = (map.under(outline, cell)?, dir.turned(outline.turn));
        Some(Wall { cell, side, kind: WallKind::Exit })
    }));
}

/// Shows how the piece's marks agree with the map's under the outline.
fn lay_ghosts(board: &mut Board, puzzle: &Puzzle, outline: Placement) {
    let look = puzzle.look();
    for (cell, under) in puzzle.map.covered(outline) {
        let ghost = look[cell.index()].map(|mark| mark.turned(outline.turn));
        match puzzle.map.marks[under.index()] {
            None if ghost.is_some() => board.cell(under).show(content(ghost), Ink::Faint),
            None => {}
            mark => board.cell(under).ink = if mark == ghost { Ink::Entry } else { Ink::Given },
        }
    }
}

fn piece(game: &Escape, lit: bool) -> Board {
    let Puzzle { map, placement, exit, .. } = &*game.puzzle;
    let over = game.outcome() != Outcome::Playing;
    let style = if over { Edges::Walls } else { Edges::Cells };
    let mut board = marked(map.piece, style, "Piece", &game.puzzle.look());
    let wall = |kind| move |(cell, side): (Cell, Dir)| Wall { cell, side, kind };
    if over {
        let walls = edges(map.piece).filter(|&(cell, dir)| map.blocks(*placement, cell, dir));
        board.walls.extend(walls.map(wall(WallKind::Solid)));
        board.walls.extend(map.gaps(*placement, *exit).map(wall(WallKind::Exit)));
    }
    board.walls.extend(game.struck.iter().copied().map(wall(WallKind::Struck)));
    if lit {
        game.trail.iter().for_each(|&cell| board.cell(cell).light(Highlight::Peer));
        if game.puzzle.recipe().turned {
            board.cell(TAGGED).light(Highlight::Focus);
        }
    }
    if !game.out {
        board.cell(game.pawn()).show(PAWN, Ink::Entry);
    }
    board
}
