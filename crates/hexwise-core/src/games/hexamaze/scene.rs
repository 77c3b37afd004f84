//! The map with its sliding outline, and the piece with its pawn.

use std::sync::Arc;

use super::map::{Mark, Placement, Side};
use super::puzzle::{Half, Puzzle};
use super::state::{HexamazeState, STRIKES_TO_LOSE};
use crate::hex::{Cell, Coord, Dir, Grid};
use crate::play::{
    Aids, Board, Content, Control, CursorState, Draw, Edges, ExitSign, Glyph, Highlight, Ink,
    Lattice, Outcome, Readout, Rules, Scene, Wall, WallKind,
};
use crate::prose;

/// The corner of the piece that is lit on the piece and on the outline, to show the turn.
const TAGGED: Cell = Cell::new(0);

impl Draw for HexamazeState {
    fn scene(&self, cursor: Option<CursorState>, _: Aids) -> Scene {
        draw(self, cursor)
    }

    fn printed_answer(&self) -> Option<Scene> {
        Some(answer(&self.puzzle))
    }
}

fn draw(game: &HexamazeState, cursor: Option<CursorState>) -> Scene {
    let playing = cursor.filter(|_| game.outcome() == Outcome::Playing);
    let map = (game.puzzle.half != Half::Piece).then(|| map(game, cursor));
    let piece = (game.puzzle.half != Half::Map).then(|| piece(game, cursor));
    let mut readouts = vec![
        Readout { label: "Strikes", value: format!("{}/{STRIKES_TO_LOSE}", game.strikes()) },
        Readout { label: "Steps", value: game.steps().to_string() },
        Readout { label: "Par", value: game.puzzle.par().to_string() },
    ];
    if game.puzzle.half != Half::Both {
        readouts.push(Readout { label: "Maze", value: game.puzzle.number().to_string() });
    }
    let steering = playing.is_some_and(|cursor| game.is_steering(cursor));
    Scene {
        boards: map.into_iter().chain(piece).collect(),
        control: if steering { Control::Steer } else { Control::Cursor },
        readouts,
        prompt: playing.map(|cursor| match steering {
            true => steering_prompt(game).to_owned(),
            false => sliding_prompt(game, cursor),
        }),
        ..Scene::default()
    }
}

fn steering_prompt(game: &HexamazeState) -> &'static str {
    match game.puzzle.half {
        Half::Piece if game.acts.is_empty() => {
            "Check that your partner has the same maze number, then describe the marks."
        }
        Half::Piece => "Steer as your partner tells you.",
        Half::Map => "Call out each step to a marked gap, and take it here too.",
        Half::Both if !game.confirms() => {
            "Steer on the piece, reading the walls from the map. {choose} slides again."
        }
        Half::Both if game.puzzle.recipe().turned => {
            "Keys move the pawn as on the piece, which lies turned. Head for a marked gap."
        }
        Half::Both => "Steer the pawn to a marked gap, minding the map's walls.",
    }
}

fn sliding_prompt(game: &HexamazeState, cursor: CursorState) -> String {
    let (puzzle, outline) = (&game.puzzle, game.outline(cursor));
    let turning = if puzzle.recipe().turned { " {turn} turns it." } else { "" };
    if !puzzle.map.is_centre(outline.centre) {
        "The piece lies wholly on the map, so slide the outline back in.".to_owned()
    } else if puzzle.half == Half::Map {
        format!("Lay the outline on your partner's piece; {{choose}} pins it.{turning}")
    } else if !game.confirms() {
        format!("Slide the outline until the marks match; {{choose}} steers.{turning}")
    } else if outline == puzzle.placement {
        "That is the place: there is the pawn. Press {choose} to steer it.".to_owned()
    } else {
        let pairs = puzzle.look().into_iter().zip(puzzle.map.look(outline));
        let misfits = prose::count(pairs.filter(|(own, under)| own != under).count(), "misfit");
        format!("Slide the outline's faint marks onto the map's: {misfits}.{turning}")
    }
}

/// Whether the game lets on that the outline is right.
fn is_confirmed(game: &HexamazeState, cursor: CursorState) -> bool {
    game.pinned || game.confirms() && game.outline(cursor) == game.puzzle.placement
}

/// The cells of the piece that tell how the game ended: the way taken, or the way that was missed.
fn final_way(game: &HexamazeState) -> Vec<Cell> {
    match game.outcome() {
        Outcome::Playing => Vec::new(),
        Outcome::Solved => game.trail.clone(),
        Outcome::Lost => game.puzzle.way_out(game.pawn()).iter().map(|&(cell, _)| cell).collect(),
    }
}

fn content(mark: Option<Mark>) -> Content {
    match mark {
        None => Content::Empty,
        Some(Mark::Ring) => Content::Glyph(Glyph::Ring),
        Some(Mark::Arrow(dir)) => Content::Glyph(Glyph::Pointer(dir)),
    }
}

fn show_pawn(board: &mut Board, cell: Cell) {
    board.pawn = Some(cell);
    board.cell(cell).show(Content::Glyph(Glyph::Pawn), Ink::Entry);
}

fn marked(grid: &'static Grid, edges: Edges, title: &str, marks: &[Option<Mark>]) -> Board {
    let mut board = Board::new(Lattice::Hex(grid), edges);
    board.title = Some(title.to_owned());
    board.cells.iter_mut().zip(marks).for_each(|(cell, &mark)| cell.content = content(mark));
    board
}

fn map(game: &HexamazeState, cursor: Option<CursorState>) -> Board {
    let Puzzle { map, half, placement, exit, .. } = &*game.puzzle;
    let mut board = marked(map.grid, Edges::Walls, "Map", &map.marks);
    let walls = map.grid.edges().filter(|&(cell, side)| map.has_wall(cell, side));
    board.walls = walls.map(|(cell, side)| Wall { cell, side, kind: WallKind::Solid }).collect();
    board.exits.extend(exit_label(map.grid, *exit));

    let Some(cursor) = cursor else { return board };
    let over = game.outcome() != Outcome::Playing;
    let outline = if over { *placement } else { game.outline(cursor) };
    for (cell, under) in map.covered(outline) {
        let tagged = cell == TAGGED && game.puzzle.recipe().turned && !over;
        board.cell(under).light(if tagged { Highlight::Focus } else { Highlight::Possible });
    }
    let laid = |kind| {
        move |(cell, dir): (Cell, Dir)| {
            Some(Wall { cell: map.under(outline, cell)?, side: dir.turned(outline.turn), kind })
        }
    };
    board.walls.extend(map.gaps(outline, *exit).filter_map(laid(WallKind::Exit)));
    if *half == Half::Both && game.puzzle.recipe().ghosts {
        lay_ghosts(&mut board, &game.puzzle, outline);
    }
    if over || is_confirmed(game, cursor) {
        board.walls.extend(game.struck.iter().copied().filter_map(laid(WallKind::Struck)));
        let way = final_way(game).into_iter().filter_map(|cell| map.under(outline, cell));
        way.for_each(|cell| board.cell(cell).light(Highlight::Focus));
        if let Some(cell) = map.under(outline, game.pawn()).filter(|_| !game.out) {
            show_pawn(&mut board, cell);
        }
    }
    board
}

/// Names the exit beyond the middle of that side of the map.
fn exit_label(grid: &Grid, exit: Side) -> Option<ExitSign> {
    let radius = grid.side() as i32 - 1;
    let middle = Coord::new(radius - radius / 2, radius / 2).turned(exit.0 as u8);
    // Of a side's two ways out, one is along a row, and there a label never crowds the board.
    let side = [exit.0, exit.0.turned(1)].into_iter().min_by_key(|dir| dir.axis())?;
    Some(ExitSign { cell: grid.cell_at(middle)?, side, text: "OUT".to_owned() })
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

fn piece(game: &HexamazeState, cursor: Option<CursorState>) -> Board {
    let Puzzle { map, placement, exit, .. } = &*game.puzzle;
    let over = game.outcome() != Outcome::Playing;
    let style = if over { Edges::Walls } else { Edges::Cells };
    let mut board = marked(map.piece, style, "Piece", &game.puzzle.look());
    let wall = |kind| move |(cell, side): (Cell, Dir)| Wall { cell, side, kind };
    if over {
        let walls = map.piece.edges().filter(|&(cell, dir)| map.blocks(*placement, cell, dir));
        board.walls.extend(walls.map(wall(WallKind::Solid)));
    }
    if over || cursor.is_some_and(|cursor| is_confirmed(game, cursor)) {
        board.walls.extend(map.gaps(*placement, *exit).map(wall(WallKind::Exit)));
    }
    board.walls.extend(game.struck.iter().copied().map(wall(WallKind::Struck)));
    if cursor.is_some() && over {
        final_way(game).into_iter().for_each(|cell| board.cell(cell).light(Highlight::Focus));
    } else if cursor.is_some() {
        game.trail.iter().for_each(|&cell| board.cell(cell).light(Highlight::Peer));
        if game.puzzle.recipe().turned {
            board.cell(TAGGED).light(Highlight::Focus);
        }
    }
    if !game.out {
        show_pawn(&mut board, game.pawn());
    }
    board
}

/// The map, with the piece lit where it lies and a shortest way out traced from the pawn.
fn answer(puzzle: &Puzzle) -> Scene {
    let Puzzle { map, placement, start, .. } = puzzle;
    let map_alone = HexamazeState::new(Arc::new(Puzzle { half: Half::Map, ..puzzle.clone() }));
    let mut scene = draw(&map_alone, None);
    let board = &mut scene.boards[0];
    board.title = None;
    board.cells.iter_mut().for_each(|cell| cell.ink = Ink::Faint);
    map.covered(*placement).for_each(|(_, under)| board.cell(under).light(Highlight::Possible));
    for (cell, step) in puzzle.way_out(*start) {
        let Some(under) = map.under(*placement, cell) else { continue };
        let onward = Glyph::Pointer(step.turned(placement.turn));
        let glyph = if cell == *start { Glyph::Pawn } else { onward };
        board.cell(under).show(Content::Glyph(glyph), Ink::Entry);
        board.cell(under).light(Highlight::Focus);
    }
    scene
}
