//! The titled puzzles that come with the game, each of which draws something.
//!
//! Progress is tied to a puzzle's line, so a line that has been released never changes.

use hexwise_core::games::input;

use super::Titled;

/// A line for each puzzle, with its title, easiest first.
pub const LINES: &str = include_str!("gallery.txt");

pub fn puzzles() -> impl Iterator<Item = Titled> {
    input::Reader::new(LINES.as_bytes()).filter_map(|found| Some((found.read.ok()?, found.title)))
}

/// Returns each puzzle's line without its title, as results have it.
pub fn plain_lines() -> impl Iterator<Item = &'static str> {
    LINES.lines().filter_map(|line| line.split(' ').next())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use hexwise_core::logic::{Level, PaceTarget, Solutions};

    use super::*;

    #[test]
    fn each_puzzle_has_a_title_one_solution_and_a_good_pace() {
        let (mut titles, mut levels) = (BTreeSet::new(), Vec::new());
        for ((puzzle, title), line) in puzzles().zip(plain_lines()) {
            let (title, level) = (title.unwrap(), puzzle.level().unwrap());
            let reasoner = puzzle.solvable().unwrap().reasoner();
            assert_eq!(puzzle.encode(), line);
            assert!(matches!(reasoner.solve(), Solutions::Unique(_)), "{title}");
            let target = match puzzle.game() {
                "hexhive" => Some(PaceTarget { opening: 0, tail: 60 }),
                _ => (level > Level::Medium).then_some(PaceTarget { opening: 3, tail: 50 }),
            };
            assert!(target.is_none_or(|it| it.shortfall(&reasoner.pacing()) == 0), "{title}");
            titles.insert(title);
            levels.push(level);
        }
        assert!(titles.len() >= 30 && titles.len() == LINES.lines().count());
        levels.dedup();
        assert_eq!(levels, Level::ALL);
    }
}
