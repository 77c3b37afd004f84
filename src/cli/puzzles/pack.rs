//! Reading all the puzzles of one input, to play them in order.

use anyhow::bail;
use hexwise_core::play::Position;

use super::source::{Located, Source};
use crate::cli::complain;

/// A pack is held in memory, and its input might never end.
const LARGEST_PACK: usize = 10_000;

type Puzzles = Vec<Box<dyn Position>>;

/// Reads a line, a file or `-`, which must begin with a puzzle. A later mistake is passed over.
/// All notices go to standard error, where the game hides them, so the first is returned as well.
pub fn read_pack(input: &str) -> anyhow::Result<(Puzzles, Option<String>)> {
    let (mut puzzles, mut first_notice) = (Vec::new(), None);
    let mut tell = |notice: String| {
        complain(&notice);
        first_notice.get_or_insert(notice);
    };
    for item in Source::open(input.as_ref(), "the argument")? {
        match item {
            Ok(_) if puzzles.len() == LARGEST_PACK => {
                bail!(
                    "{input} holds more than {LARGEST_PACK} puzzles, which is the most for a pack"
                )
            }
            Ok(Located { place, position, notice }) => {
                if let Some(notice) = notice {
                    tell(format!("{place}: {notice}"));
                }
                puzzles.push(position);
            }
            Err(error) if puzzles.is_empty() => return Err(error),
            Err(error) => tell(format!("{error}; leaving it out")),
        }
    }
    if puzzles.is_empty() {
        bail!("{input} holds no puzzle");
    }
    Ok((puzzles, first_notice))
}
