//! Reading a template, or a finished board, from its symbols.

use hexwise_core::games::input;
use hexwise_core::hex::{Axis, Cell, Shape};
use hexwise_core::prose;

use super::Template;
use crate::error::side_within;
use crate::{Error, ErrorKind, labels};

pub fn expression(text: &str) -> Result<Template, Error> {
    let symbols: Vec<char> =
        text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',').collect();
    let size = symbols.len().isqrt();
    if size * size != symbols.len() || size == 0 {
        let at_size = |size: usize| format!("{} at size {size}", size * size);
        let expected = match size {
            0 => "one for each cell".into(),
            _ => format!("{} or {}", at_size(size), at_size(size + 1)),
        };
        let found = prose::count(symbols.len(), "symbol");
        return Err(ErrorKind::Malformed.because(format!("found {found}; expected {expected}")));
    }
    let grid = Shape::Diamond(side_within(size, Template::LARGEST, "there are templates")?).grid();
    if let Some(at) = symbols.iter().position(|symbol| !symbol.is_ascii_alphanumeric()) {
        let (cell, found) = (grid.name(Cell::new(at)), prose::quoted(&symbols[at].to_string()));
        let found = if symbols[at] == '.' { "empty" } else { &found };
        let reason = format!("{cell} is {found}; expected a letter or a digit in every cell");
        return Err(ErrorKind::Malformed.because(reason));
    }
    let labels = labels::relabelled(symbols.iter().map(|symbol| symbol.to_ascii_lowercase() as u8));
    let invalid = |reason: String| Err(ErrorKind::Invalid.because(reason));
    for line in grid.lines() {
        if let Some([a, b]) = repeat(&labels, &line.cells) {
            let kind = if line.axis == Axis::Row { "row" } else { "diagonal" };
            let (symbol, a, b) = (symbols[a.index()], grid.name(a), grid.name(b));
            return invalid(format!("{a} and {b} are both \"{symbol}\" on one {kind}"));
        }
    }
    if let Some(at) = labels.iter().position(|&label| usize::from(label) == size) {
        let (cell, symbol) = (grid.name(Cell::new(at)), symbols[at]);
        return invalid(format!("\"{symbol}\" in {cell} is one symbol too many for size {size}"));
    }
    Ok(Template { grid, labels })
}

/// Templates are filled at larger sizes than the game reads, so plain boards are read here.
pub fn board(text: &str) -> Result<Template, Error> {
    let text = text.trim();
    let fields: Vec<&str> = text.split(':').collect();
    let fits = |size: &str, cells: &str| {
        size.parse().is_ok_and(|n: u8| usize::from(n).pow(2) == cells.len())
    };
    let drawn = text.strip_prefix("hexakai\n").unwrap_or(text);
    match fields[..] {
        ["hexakai", size, cells] if fits(size, cells) => expression(cells),
        [cells] if !cells.contains(char::is_whitespace) => expression(cells),
        [_] if drawn.split_whitespace().all(|cell| cell.len() == 1) => expression(drawn),
        _ => position(text),
    }
}

fn position(text: &str) -> Result<Template, Error> {
    let position = input::read_one(text)?;
    if position.game() != "hexakai" {
        let reason = format!(
            "only hexakai has templates, and this is {}",
            hexwise_core::games::of(&*position).about().family.id
        );
        return Err(ErrorKind::Malformed.because(reason));
    }
    // The one-line form ends in the givens and entries together, unless values are crossed out.
    let encoded = position.encode();
    expression(encoded.split(':').take(4).last().unwrap_or_default())
}

/// The first two of `cells` that hold the same label.
pub fn repeat(labels: &[u8], cells: &[Cell]) -> Option<[Cell; 2]> {
    cells.iter().enumerate().find_map(|(at, &cell)| {
        let same = |earlier: &&Cell| labels[earlier.index()] == labels[cell.index()];
        cells[..at].iter().find(same).map(|&earlier| [earlier, cell])
    })
}
