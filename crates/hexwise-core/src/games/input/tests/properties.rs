//! No input panics the reader, and whatever is written reads back the same.

use std::io::Read;
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::super::{Reader, read_all};
use super::{HIVE_ROWS, KAI_ROWS, hexqueen, read, told};
use crate::games::{self, DealOptions};
use crate::hex::{Cell, Dir};
use crate::logic::Value;
use crate::play::{Aids, CursorState, Position, Verb};
use crate::prose;

/// Three sizes of every game.
static PUZZLES: LazyLock<Vec<Box<dyn Position>>> = LazyLock::new(|| {
    let mut puzzles = Vec::new();
    for game in games::all() {
        let (sizes, level) = (game.about().sizes, game.about().levels.first().copied());
        for size in [sizes[0], sizes[1], sizes[sizes.len() / 2]] {
            let options = DealOptions { size: Some(size.into()), level, ..DealOptions::default() };
            puzzles.push(game.deal(&options.resolve(game).unwrap(), "read", &|| false).unwrap());
        }
    }
    puzzles
});

fn verb() -> impl Strategy<Value = Verb> {
    let value = || (0..Value::COUNT).prop_map(Value::new);
    prop_oneof![
        value().prop_map(Verb::Assign),
        value().prop_map(Verb::CrossValue),
        select(&Dir::ALL[..]).prop_map(Verb::Step),
        select(&[Verb::Choose, Verb::Cross][..]),
    ]
}

/// The line and the drawing of a puzzle after some random moves.
fn written() -> impl Strategy<Value = (String, String)> {
    (any::<Index>(), vec((verb(), any::<Index>()), 0..30)).prop_map(|(puzzle, moves)| {
        let mut position = puzzle.get(&PUZZLES).duplicate();
        let cells = position.scene(None, Aids::default()).boards[0].cells.len();
        for (verb, cell) in moves {
            let cursor =
                CursorState { cell: Cell::new(cell.index(cells)), ..CursorState::default() };
            for edit in position.respond(verb, cursor, Aids::default()).play.unwrap_or_default().0 {
                position.apply(edit).unwrap();
            }
        }
        (position.encode(), position.drawing())
    })
}

/// Sound text with a few stretches replaced by pieces that mean something to the reader.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let sound = prop_oneof![
        written().prop_map(|(line, _)| line),
        written().prop_map(|(_, drawing)| drawing),
        select(vec![KAI_ROWS.to_owned(), HIVE_ROWS.to_owned(), hexqueen()]),
    ];
    let pieces = ":~,~=~\n~ ~.~0~99~18446744073709551616~-~é~\u{1b}[2J~\u{9b}~#~\"~{~[~]~}~\\~t~\
                  \nposition\n~\ncrossed 1=~\nhexhive\n~";
    let piece = prop_oneof![
        4 => select(Vec::from_iter(pieces.split('~'))).prop_map(Vec::from),
        1 => vec(any::<u8>(), 0..4),
    ];
    (sound, vec((any::<Index>(), 0..4usize, piece), 1..4)).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for (at, length, piece) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_batch_of_lines_and_drawings_reads_back(batch in vec((written(), any::<bool>()), 1..4)) {
        let (mut text, mut lines) = (String::new(), Vec::new());
        for ((line, drawing), is_drawn) in batch {
            text += &if is_drawn { drawing } else { format!("{line}\n") };
            lines.push(line);
        }
        prop_assert_eq!(read(&text), lines, "{}", text);
    }

    #[test]
    fn a_line_wrapped_at_any_width_reads_back((line, _) in written(), width in 20..100usize) {
        let pieces: Vec<_> = line.as_bytes().chunks(width).collect();
        // A first piece that is a whole puzzle is answered before the next is looked at.
        prop_assume!(pieces.len() == 1 || read_all(pieces[0])[0].is_err());
        prop_assert_eq!(read(pieces.join(&b'\n')), [line.as_str()]);
    }

    #[test]
    fn any_input_gives_sound_puzzles_or_printable_errors(
        bytes in prop_oneof![9 => damaged(), 1 => vec(any::<u8>(), 0..200)],
    ) {
        for found in read_all(&bytes) {
            match found {
                Ok(position) => prop_assert_eq!(read(position.encode()), [position.encode()]),
                Err(error) => prop_assert_eq!(prose::printable(&error.message), error.message),
            }
        }
    }

    #[test]
    fn input_may_arrive_in_pieces_of_any_size(bytes in damaged(), size in 1..9usize) {
        let empty: Box<dyn Read> = Box::new(std::io::empty());
        let pieces = bytes.chunks(size).fold(empty, |before, piece| Box::new(before.chain(piece)));
        let found = Reader::new(pieces).map(|found| told(found.read));
        prop_assert_eq!(found.collect::<Vec<_>>(), read(&bytes));
    }

    #[test]
    fn a_lost_row_or_cell_never_passes_for_another_puzzle(
        puzzle in any::<Index>(),
        row in any::<Index>(),
        keeps_name: bool,
        loses_row: bool,
    ) {
        let drawn: Vec<_> = PUZZLES.iter().filter(|it| !it.drawing().starts_with(&it.encode())).collect();
        let drawing = puzzle.get(&drawn).drawing();
        let mut rows: Vec<&str> = drawing.lines().collect();
        let at = 1 + row.index(rows.len() - 1);
        rows[at] = if loses_row { "" } else { &rows[at][..rows[at].len() - 1] };
        let text = rows[usize::from(!keeps_name)..].join("\n");
        let found = read_all(text.as_bytes());
        prop_assert!(!found.is_empty() && found.iter().all(Result::is_err), "{}", text);
    }
}
