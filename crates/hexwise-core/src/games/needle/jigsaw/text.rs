//! The jigsaw's line, `needle:SIZE:LEVEL:jigsaw:TILES[:LAID]`, and its drawing.

use super::about::ABOUT;
use super::layout::{Tiles, Way};
use super::solver::Lay;
use super::state::{JigsawState, laying};
use crate::games::input::{ReadError, captioned, level_of, number_in};
use crate::games::needle::text::{letters, read_tile};
use crate::games::needle::tile::{self, Symbol, Tile};
use crate::play::{Encode, Rules};
use crate::prose;

impl Encode for JigsawState {
    fn encode(&self) -> String {
        let Tiles { size, corner, loose, .. } = self.tiles();
        let tiles: Vec<String> =
            [corner].into_iter().chain(loose).map(|it| letters(&it.0)).collect();
        let mut line = format!(
            "{}:{size}:{}:{}:{}",
            ABOUT.family.id,
            self.puzzle.level,
            ABOUT.mode,
            tiles.join(",")
        );
        for (index, (place, Way { tile, turn })) in self.laid.iter().enumerate() {
            line += &format!("{}{place}={}t{turn}", if index == 0 { ':' } else { ',' }, tile + 1);
        }
        line
    }

    fn drawing(&self) -> String {
        let (size, layout) = (self.tiles().size, self.layout());
        let symbol = |symbol: Option<Symbol>| match symbol {
            None => ['.', ' '],
            Some(Symbol::Blank) => ['o', ' '],
            Some(arrow) => [arrow.to_char(), ' '],
        };
        let board = layout.cells[..size * size].chunks(size);
        let mut rows: Vec<String> =
            board.map(|row| row.iter().copied().flat_map(symbol).collect()).collect();
        let loose = self.tiles().loose.iter().enumerate().filter(|&(tile, _)| self.is_loose(tile));
        for tiles in loose.map(|(_, tile)| tile.0).collect::<Vec<_>>().chunks(size) {
            rows.push(String::new());
            for half in [0, 2] {
                let pair = |tile: &[Symbol; 4]| {
                    [symbol(Some(tile[half])), symbol(Some(tile[half + 1])), [' '; 2]].concat()
                };
                rows.push(tiles.iter().flat_map(pair).collect());
            }
        }
        captioned(&self.encode(), &rows.join("\n"))
    }
}

pub fn read(fields: &str) -> Result<JigsawState, ReadError> {
    let fields: Vec<&str> = fields.split(':').collect();
    let Some((&[size, level, _, tiles], laid @ ([] | [_]))) = fields.split_first_chunk() else {
        return Err(ReadError::new(
            "expected needle:SIZE:LEVEL:jigsaw:TILES, then :LAID in a position",
        ));
    };
    let sizes = ABOUT.sizes[0].into()..=ABOUT.sizes[ABOUT.sizes.len() - 1].into();
    let (size, level) = (number_in(size, "size", sizes)?, level_of(level, &ABOUT)?);
    let mut game = JigsawState::new(read_tiles(tiles, size)?, level).ok_or_else(|| {
        ReadError::new(format!("these tiles cannot be reasoned into a board at level {level}"))
    })?;
    for text in laid.iter().flat_map(|field| field.split(',')) {
        game.apply(laying(read_lay(text, game.tiles())?)).map_err(|_| {
            ReadError::new(format!("{} cannot be laid after those before it", prose::quoted(text)))
        })?;
    }
    Ok(game)
}

fn read_tiles(field: &str, size: usize) -> Result<Tiles, ReadError> {
    let (found, wanted) = (field.split(',').count(), (size - 1).pow(2));
    if found != wanted {
        let found = prose::count(found, "tile");
        return Err(ReadError::new(format!("the line has {found}; expected {wanted}")));
    }
    let read = |(number, text)| read_tile(text, &format!("tile {number}"));
    let mut all: Vec<Tile> = field.split(',').enumerate().map(read).collect::<Result<_, _>>()?;
    match tile::first_repeat(&all) {
        None => Ok(Tiles::new(size, all.remove(0), all)),
        Some(number) => Err(ReadError::new(format!(
            "tile {number} is a turn of an earlier one; all must differ"
        ))),
    }
}

fn read_lay(text: &str, tiles: &Tiles) -> Result<Lay, ReadError> {
    let parts = text.split_once('=').and_then(|(place, way)| Some((place, way.split_once('t')?)));
    let Some((place, (tile, turn))) = parts else {
        return Err(ReadError::new(format!(
            "a laid tile is {}; expected its place, its number and its turn, as in 1=7t2",
            prose::quoted(text)
        )));
    };
    let place = number_in(place, "place", 1..=tiles.size.pow(2) - 1)?;
    let tile = number_in(tile, "tile's number", 1..=tiles.loose.len())? - 1;
    Ok((place, Way { tile, turn: number_in(turn, "turn", 0..=3)? as u8 }))
}
