//! Reading all the puzzles of one input, to play them in order.

use anyhow::bail;

use super::source::{Item, Located, Source, unfinished};
use crate::cli::complain;
use crate::ui::Titled;

/// A pack is held in memory, and its input might never end.
const LARGEST_PACK: usize = 10_000;

/// Reads a line, a file or `-`, which must begin with a puzzle. A later mistake is passed over.
/// So is an unfinished draft, unless it is all that there is.
/// All notices go to standard error, where the game hides them, so the first is returned as well.
pub fn read_pack(input: &str) -> anyhow::Result<(Vec<Titled>, Option<String>)> {
    let (mut puzzles, mut first_notice) = (Vec::new(), None);
    let mut tell = |notice: String| {
        complain(&notice);
        first_notice.get_or_insert(notice);
    };
    let mut read = Vec::new();
    for item in Source::open(input.as_ref(), "the argument")? {
        match item {
            Item::Puzzle(_) if read.len() == LARGEST_PACK => {
                bail!(
                    "{input} holds more than {LARGEST_PACK} puzzles, which is the most for a pack"
                )
            }
            Item::Puzzle(located) => read.push(located),
            Item::Notice(notice) => tell(notice),
            Item::Fault(error) if read.is_empty() => return Err(error),
            Item::Fault(error) => tell(format!("{error}; leaving it out")),
        }
    }
    let count = read.len();
    for (Located { place, position, title }, number) in read.into_iter().zip(1..) {
        match unfinished(&*position) {
            Some(_) if number < count || !puzzles.is_empty() => {
                tell(format!("{place}: this draft is not a puzzle yet; leaving it out"));
            }
            _ => puzzles.push((position, title)),
        }
    }
    Ok((puzzles, first_notice))
}
