//! Tests of the game as a whole, and the positions that the techniques' own tests are drawn in.

mod deals;
mod plain;
pub mod position;
mod wording;

use super::{Hexhive, generator};
use crate::games::Request;
use crate::logic::{Level, Pace};

fn request(size: u8, level: Level) -> Request {
    // Pace costs several repairs, so the large boards go without it.
    Request { pace: if size <= 7 { Pace::Good } else { Pace::Any }, ..Request::new(size, level) }
}

fn deal(request: Request, seed: usize) -> Hexhive {
    generator::deal(&request, &mut request.rng("hexhive", &seed.to_string()), &|| false).unwrap().0
}

/// Some puzzles of every size and level, dealt once for all the tests.
fn dealt() -> &'static [(Level, Hexhive)] {
    static DEALT: std::sync::OnceLock<Vec<(Level, Hexhive)>> = std::sync::OnceLock::new();
    DEALT.get_or_init(|| {
        let mut dealt = Vec::new();
        for &size in super::ABOUT.sizes {
            for &level in super::ABOUT.levels {
                let seeds = 0..if size <= 6 { 3 } else { 1 };
                dealt.extend(seeds.map(|seed| (level, deal(request(size, level), seed))));
            }
        }
        dealt
    })
}
