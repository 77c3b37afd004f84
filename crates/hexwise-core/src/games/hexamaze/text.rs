//! Hexamaze's line, `hexamaze:SIZE:LEVEL:VIEW:WALLS:MARKS:PIECE[:MOVES]`, and its drawing.

use std::sync::Arc;

use super::about::{ABOUT, SIZES};
use super::map::{Map, Mark, Placement, Side};
use super::puzzle::{Half, Puzzle};
use super::state::{Act, HexamazeState};
use crate::games::input::{Cells, ReadError, captioned, draw, level_of, number_in};
use crate::hex::{Cell, Coord, Dir};
use crate::play::{Encode, IllegalMove};
use crate::prose;

/// A cell's six walls are a number below 64, written as one of these.
const WALL_DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+=";

/// The exit, by its [`Side`], as the upright drawing has it.
const SIDE_NAMES: [&str; 6] =
    ["lower right", "bottom", "lower left", "upper left", "top", "upper right"];

impl Encode for HexamazeState {
    fn encode(&self) -> String {
        let Puzzle { map, level, half, placement, start, exit } = &*self.puzzle;
        let fields = [
            format!(
                "{}:{}:{level}:{}",
                ABOUT.family.id,
                map.grid.side(),
                Half::NAMES[*half as usize]
            ),
            written_walls(map),
            map.marks.iter().copied().map(symbol).collect(),
            format!("{},{},{}", written(*placement), start.index(), exit.0 as u8),
        ];
        fields.join(":") + &written_acts(&self.acts)
    }

    fn drawing(&self) -> String {
        let Puzzle { map, half, exit, .. } = &*self.puzzle;
        let mut picture = String::new();
        if *half != Half::Piece {
            let side = SIDE_NAMES[exit.0 as usize];
            picture += &format!("The map. Leave the piece by its {side} side.\n{}\n", maze(map));
        }
        if *half != Half::Map {
            let mut symbols: Vec<char> = self.puzzle.look().into_iter().map(symbol).collect();
            if !self.out {
                symbols[self.pawn().index()] = '@';
            }
            picture += "The piece, with the pawn at @.\n";
            picture += &draw(map.piece, &String::from_iter(symbols), 2);
        }
        picture += "o is a ring; 0 to 5 are arrows, in sixths of a turn clockwise from the right.";
        captioned(&self.encode(), &picture)
    }
}

pub fn written_walls(map: &Map) -> String {
    map.walls.iter().map(|&walls| char::from(WALL_DIGITS.as_bytes()[usize::from(walls)])).collect()
}

/// Returns the field of moves with the colon before it, or nothing if there are none.
pub fn written_acts(acts: &[Act]) -> String {
    let mut field = String::new();
    for act in acts {
        field.push(if field.is_empty() { ':' } else { ',' });
        field += &match *act {
            Act::Step(dir) => (dir as u8).to_string(),
            Act::Pin(pin) => written(pin),
        };
    }
    field
}

pub fn written(placement: Placement) -> String {
    format!("{}t{}", placement.centre.index(), placement.turn)
}

fn symbol(mark: Option<Mark>) -> char {
    match mark {
        None => '.',
        Some(Mark::Ring) => 'o',
        Some(Mark::Arrow(dir)) => char::from(b'0' + dir as u8),
    }
}

/// The upright map, with each wall halfway between the cells that it parts.
pub fn maze(map: &Map) -> String {
    let radius = map.grid.side() as i32 - 1;
    let mut rows = vec![vec![' '; 8 * radius as usize + 5]; 4 * radius as usize + 3];
    for (cell, dir) in map.grid.edges() {
        let (at, beyond) = (map.grid.coord(cell), map.grid.coord(cell).step(dir));
        let mut put = |other: Coord, symbol| {
            let row = at.y() + other.y() + 2 * radius + 1;
            rows[row as usize][(at.column() + other.column() + 4 * radius + 2) as usize] = symbol;
        };
        put(at, symbol(map.marks[cell.index()]));
        if map.has_wall(cell, dir) {
            put(beyond, ['|', '/', '\\'][dir.axis() as usize]);
        }
    }
    rows.into_iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
}

pub fn read(fields: &str) -> Result<HexamazeState, ReadError> {
    let fields: Vec<&str> = fields.split(':').collect();
    let Some((&[size, level, view, walls, marks, piece], acts @ ([] | [_]))) =
        fields.split_first_chunk()
    else {
        return Err(ReadError::new(
            "expected hexamaze:SIZE:LEVEL:VIEW:WALLS:MARKS:PIECE, then :MOVES in a position",
        ));
    };
    let size = number_in(size, "size", SIZES[0].into()..=SIZES[SIZES.len() - 1].into())?;
    let (level, half) = (level_of(level, &ABOUT)?, read_half(view)?);
    let mut map = Map::bare(size as u8);
    read_walls(&mut map, walls)?;
    read_marks(&mut map, marks)?;
    let [placement, start, exit] = piece.split(',').collect::<Vec<_>>()[..] else {
        let found = prose::quoted(piece);
        return Err(ReadError::new(format!(
            "the piece is {found}; expected its placement, the pawn and the exit, as in 30t2,7,4"
        )));
    };
    let placement = read_placement(&map, placement, "piece")?;
    let start = Cell::new(number_in(start, "pawn's cell", 0..=map.piece.cell_count() - 1)?);
    let exit = Side(read_dir(exit, "exit")?);
    let puzzle = Puzzle { map, level, half, placement, start, exit };
    check(&puzzle).map_err(ReadError::new)?;

    let puzzle = Arc::new(puzzle);
    let mut game = HexamazeState::new(Arc::clone(&puzzle));
    read_acts(&puzzle.map, acts, "piece", |act| game.act(act))?;
    Ok(game)
}

/// Reads the field of moves, if there is one, and makes each. `what` names the thing that is pinned.
pub fn read_acts(
    map: &Map,
    field: &[&str],
    what: &str,
    mut make: impl FnMut(Act) -> Result<(), IllegalMove>,
) -> Result<(), ReadError> {
    for (index, text) in field.iter().flat_map(|field| field.split(',')).enumerate() {
        let act = match text.contains('t') {
            true => Act::Pin(read_placement(map, text, what)?),
            false => Act::Step(read_dir(text, "step")?),
        };
        make(act).map_err(|_| {
            let (number, text) = (index + 1, prose::quoted(text));
            ReadError::new(format!("move {number}, {text}, cannot be made at that point"))
        })?;
    }
    Ok(())
}

fn read_half(field: &str) -> Result<Half, ReadError> {
    let known = Half::NAMES.iter().position(|name| name.eq_ignore_ascii_case(field));
    known.map(|index| Half::ALL[index]).ok_or_else(|| {
        let (found, names) = (prose::quoted(field), prose::list(Half::NAMES, "or"));
        ReadError::new(format!("the view is {found}; expected {names}"))
    })
}

fn read_dir(field: &str, what: &str) -> Result<Dir, ReadError> {
    Ok(Dir::ALL[number_in(field, what, 0..=5)?])
}

pub fn read_placement(map: &Map, text: &str, what: &str) -> Result<Placement, ReadError> {
    let (centre, turn) = text.split_once('t').unwrap_or((text, ""));
    let centre =
        Cell::new(number_in(centre, &format!("{what}'s cell"), 0..=map.grid.cell_count() - 1)?);
    Ok(Placement { centre, turn: read_dir(turn, &format!("{what}'s turn"))? as u8 })
}

pub fn read_walls(map: &mut Map, field: &str) -> Result<(), ReadError> {
    let cells = Cells::from_field(map.grid, field, "field of walls")?;
    for (cell, token) in cells.iter() {
        let walls = WALL_DIGITS.find(token.text);
        let walls = walls.ok_or_else(|| cells.unexpected(cell, "a digit, a letter, + or ="))?;
        map.walls[cell.index()] = walls as u8;
    }
    for (cell, dir) in map.grid.edges().filter(|&(cell, dir)| map.has_wall(cell, dir)) {
        let beyond = map.grid.neighbour(cell, dir);
        if let Some(beyond) = beyond.filter(|&beyond| !map.has_wall(beyond, dir.opposite())) {
            let beyond = map.grid.name(beyond);
            return Err(cells.error(cell, format_args!("has a wall that {beyond} lacks")));
        }
    }
    Ok(())
}

fn read_marks(map: &mut Map, field: &str) -> Result<(), ReadError> {
    let cells = Cells::from_field(map.grid, field, "field of marks")?;
    for (cell, token) in cells.iter() {
        map.marks[cell.index()] = match token.text {
            _ if token.is_empty_cell() => None,
            "o" | "O" => Some(Mark::Ring),
            digit => Some(Mark::Arrow(
                read_dir(digit, "mark")
                    .map_err(|_| cells.unexpected(cell, "0 to 5, o or a dot"))?,
            )),
        };
    }
    Ok(())
}

/// Refuses a puzzle that could not be played fairly.
fn check(puzzle: &Puzzle) -> Result<(), String> {
    let Puzzle { map, level, placement, start, .. } = puzzle;
    let look = puzzle.look();
    let is_twin = |other: &Placement| other != placement && map.look(*other) == look;
    if !map.is_centre(placement.centre) {
        Err(format!("a piece around {} hangs over the map's edge", map.grid.name(placement.centre)))
    } else if placement.turn != 0 && !puzzle.recipe().turned {
        Err(format!("the piece is turned, which it never is at level {level}"))
    } else if look[start.index()].is_some() {
        Err("the pawn starts on a mark, and would hide it".to_owned())
    } else if let Some(twin) = puzzle.placements().find(is_twin) {
        Err(format!("the marks do not tell the piece from one at {}", written(twin)))
    } else if puzzle.par() == 0 {
        Err("walls keep the pawn from the exit".to_owned())
    } else {
        Ok(())
    }
}
