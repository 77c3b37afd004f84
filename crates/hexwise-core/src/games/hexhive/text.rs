//! Hexhive as a line, as a drawing, and as the browser game HexQueen's JSON.

use serde_json::Value as Json;

use super::Hexhive;
use super::editor::LETTERS;
use crate::games::editing::Draft;
use crate::games::input::{self, Cells, Drawing, ReadError, Token};
use crate::hex::{Cell, CellSet, Coord, Grid, Shape};
use crate::logic::{Claim, Fact};
use crate::prose;

const LARGEST: u8 = 12;

type Read = Result<(Hexhive, Vec<Claim>), ReadError>;

pub fn encode(puzzle: &Hexhive, marks: &[Claim]) -> String {
    let mut line = format!("hexhive:{}:{}", puzzle.grid.side(), letters(puzzle));
    if !marks.is_empty() {
        line += &format!(":{}", symbols(puzzle.grid, marks));
    }
    line
}

pub fn drawing(puzzle: &Hexhive, marks: &[Claim]) -> String {
    let mut text = format!("hexhive\n{}", input::draw(puzzle.grid, &letters(puzzle), 1));
    if !marks.is_empty() {
        text += &format!("position\n{}", input::draw(puzzle.grid, &symbols(puzzle.grid, marks), 1));
    }
    text
}

fn letters(puzzle: &Hexhive) -> String {
    puzzle.regions.iter().map(|region| char::from(b'A' + region)).collect()
}

fn symbols(grid: &Grid, marks: &[Claim]) -> String {
    let mut symbols = vec!['.'; grid.cell_count()];
    for mark in marks {
        let symbol = &mut symbols[mark.cell().index()];
        *symbol = if mark.places() || *symbol == '*' { '*' } else { 'x' };
    }
    symbols.into_iter().collect()
}

/// Reads what follows `hexhive:`.
pub fn parse_encoded(fields: &str) -> Read {
    let fields: Vec<&str> = fields.splitn(4, ':').collect();
    if !(2..=3).contains(&fields.len()) {
        return Err(ReadError::new("expected hexhive:SIDE:LETTERS, then at most :MARKS"));
    }
    let grid = Shape::Hexagon(input::side_of(fields[0], LARGEST)?).grid();
    let board = Cells::from_field(grid, fields[1], "board")?;
    let position = fields.get(2).map(|at| Cells::from_field(grid, at, "position")).transpose()?;
    read(&board, position.as_ref())
}

pub fn read_drawing(drawing: &Drawing) -> Option<Read> {
    Some(drawing.fit(Shape::Hexagon, LARGEST)?.and_then(|fitted| match fitted.crossed.first() {
        Some(item) => Err(item.error("Hexhive has no values to cross out; draw a cross as x")),
        None => read(&fitted.board, fitted.position.as_ref()),
    }))
}

/// Reads a puzzle of HexQueen's, which is known by its `cell_regions`.
pub fn read_json(json: &Json) -> Option<Read> {
    let regions = json.get("cell_regions")?;
    Some(hexqueen_grid(json).and_then(|grid| {
        let names = hexqueen_names(grid, regions)?;
        let tokens = names.iter().map(|text| Token { text, line: None }).collect();
        read(&Cells { grid, tokens }, None)
    }))
}

fn hexqueen_grid(json: &Json) -> Result<&'static Grid, ReadError> {
    let radius = json.get("grid_radius");
    match radius.and_then(whole_number).and_then(|radius| u8::try_from(radius).ok()) {
        Some(radius) if radius < LARGEST => Ok(Shape::Hexagon(radius + 1).grid()),
        _ => {
            let found = radius.map_or("missing".into(), |json| prose::quoted(&bare(json)));
            let most = LARGEST - 1;
            Err(ReadError::new(format!("grid_radius is {found}; expected 0 to {most}")))
        }
    }
}

/// `3`, or as other tools rewrite it, `3.0` or `"3"`.
fn whole_number(json: &Json) -> Option<i64> {
    bare(json).trim().trim_end_matches(".0").parse().ok()
}

/// As it was typed, but for a string's quotes.
fn bare(json: &Json) -> String {
    json.as_str().map_or_else(|| json.to_string(), str::to_owned)
}

/// The name of each cell's region, in reading order.
fn hexqueen_names(grid: &Grid, regions: &Json) -> Result<Vec<String>, ReadError> {
    let fault = |rest: String| ReadError::new(format!("cell_regions {rest}"));
    let regions = regions
        .as_object()
        .ok_or_else(|| fault("is no object; expected keys like \"[0, 1, -1]\"".into()))?;
    let mut names = vec![None; grid.cell_count()];
    for (key, region) in regions {
        let cell = hexqueen_cell(grid, key).ok_or_else(|| {
            let (key, radius) = (prose::quoted(key), grid.side() - 1);
            fault(format!(
                "has the key {key}; expected [x, y, z] with sum 0, each from -{radius} to {radius}"
            ))
        })?;
        let name = whole_number(region).filter(|number| *number >= 0).ok_or_else(|| {
            let (key, found) = (prose::quoted(key), prose::quoted(&bare(region)));
            fault(format!("gives {key} the region {found}; expected a number from 0"))
        })?;
        if names[cell.index()].replace(name.to_string()).is_some() {
            return Err(fault(format!("has {} twice", prose::quoted(key))));
        }
    }
    let name = |(cell, name): (Cell, Option<String>)| {
        let (x, z) = (grid.coord(cell).x(), grid.coord(cell).y());
        name.ok_or_else(|| fault(format!("lacks [{x}, {}, {z}], {}", -x - z, grid.name(cell))))
    };
    grid.cells().zip(names).map(name).collect()
}

fn hexqueen_cell(grid: &Grid, key: &str) -> Option<Cell> {
    let numbers = key.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')']).split(',');
    let numbers: Option<Vec<i32>> =
        numbers.map(|number| number.trim().parse::<i8>().ok().map(i32::from)).collect();
    match numbers?[..] {
        [x, y, z] if x + y + z == 0 => grid.cell_at(Coord::new(x, z)),
        _ => None,
    }
}

fn read(board: &Cells, position: Option<&Cells>) -> Read {
    let puzzle = Hexhive { grid: board.grid, regions: regions(board)? };
    Ok((puzzle, position.map_or(Ok(Vec::new()), marks)?))
}

fn regions(board: &Cells) -> Result<Vec<u8>, ReadError> {
    let mut firsts: Vec<Cell> = Vec::new();
    let mut regions = Vec::with_capacity(board.tokens.len());
    let name = |cell: Cell| board.tokens[cell.index()].text;
    for (cell, token) in board.iter() {
        if !token.text.chars().all(char::is_alphanumeric) {
            return Err(board.unexpected(cell, "a letter or number that names its region"));
        }
        let known = firsts.iter().position(|&first| same_name(name(first), token.text));
        regions.push(known.unwrap_or(firsts.len()));
        if known.is_none() {
            firsts.push(cell);
        }
    }
    let lettered = regions.iter().map(|&region| LETTERS.chars().nth(region));
    match (refuse_broken_regions(board, &regions, &firsts), lettered.collect::<Option<String>>()) {
        (Ok(()), _) => Ok(regions.into_iter().map(|region| region as u8).collect()),
        (Err(error), Some(cells)) => {
            Err(Draft::offer(error, &format!("hexhive:{}:{cells}", board.grid.side())))
        }
        (Err(error), None) => Err(error),
    }
}

/// `firsts` holds the first cell of each region.
fn refuse_broken_regions(
    board: &Cells,
    regions: &[usize],
    firsts: &[Cell],
) -> Result<(), ReadError> {
    let name = |cell: Cell| board.tokens[cell.index()].text;
    if let Some(stray) = first_stray(board.grid, regions, firsts) {
        let first = board.grid.name(firsts[regions[stray.index()]]);
        let region = prose::quoted(name(stray));
        let rest = format!("is cut off from {first}; expected region {region} to be one piece");
        return Err(board.error(stray, rest));
    }
    let (side, wanted) = (board.grid.side(), board.grid.rows().len());
    if firsts.len() != wanted {
        let found = prose::count(firsts.len(), "region");
        let message = format!("the board has {found}; expected {wanted} at size {side}");
        let size = |region: &usize| regions.iter().filter(|&other| other == region).count();
        // A slip of the finger makes a region of its own.
        let smallest = (0..firsts.len()).min_by_key(size).filter(|_| firsts.len() > wanted);
        return Err(match smallest.map(|region| firsts[region]) {
            Some(cell) => {
                let (region, place) = (prose::quoted(name(cell)), board.grid.name(cell));
                let message = format!("{message}. The smallest is {region}, at {place}");
                board.tokens[cell.index()].error(message)
            }
            None => board.tokens[0].error(message),
        });
    }
    Ok(())
}

fn same_name(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() {
        return a.eq_ignore_ascii_case(b);
    }
    a.to_lowercase() == b.to_lowercase()
}

/// The first cell with no path through its region to that region's first cell.
fn first_stray(grid: &Grid, regions: &[usize], firsts: &[Cell]) -> Option<Cell> {
    let mut reached: CellSet = firsts.iter().copied().collect();
    let mut frontier = firsts.to_vec();
    while let Some(cell) = frontier.pop() {
        for next in grid.neighbours(cell) {
            if regions[next.index()] == regions[cell.index()] && !reached.contains(next) {
                reached.insert(next);
                frontier.push(next);
            }
        }
    }
    grid.cells().find(|&cell| !reached.contains(cell))
}

fn marks(position: &Cells) -> Result<Vec<Claim>, ReadError> {
    let mark = |(cell, token): (Cell, Token)| match token.text {
        "*" => Some(Ok(Claim::Place(Fact::taken(cell)))),
        "x" | "X" => Some(Ok(Claim::Exclude(Fact::taken(cell)))),
        _ if token.is_empty_cell() => None,
        _ => Some(Err(position.unexpected(cell, "* for a crown, x for a cross or . for neither"))),
    };
    position.iter().filter_map(mark).collect()
}
