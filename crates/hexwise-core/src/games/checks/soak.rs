//! Many puzzles of every kind. Run with `cargo test -- --ignored`.

use super::audit::{finish_by_hints, only_solution};
use super::{deal, deduction_games, naive, options, requests};
use crate::games::{DealOptions, by_id};

/// Deals `each(size)` puzzles at every size and level, and returns how many that made.
fn soak(id: &str, largest_searched: u8, each: fn(u8) -> usize) -> usize {
    let (game, mut count) = (by_id(id).unwrap(), 0);
    for &size in game.about().sizes {
        for number in 0..each(size) {
            for request in requests(game, size, number) {
                let puzzle = deal(game, &request, number);
                finish_by_hints(&*puzzle, &request);
                if size <= largest_searched {
                    let line = puzzle.encode();
                    assert_eq!(naive::solutions(&line, 2), [only_solution(&*puzzle)], "{line}");
                }
                count += 1;
            }
        }
    }
    count
}

#[test]
#[ignore = "slow"]
fn hints_finish_hexakai_at_every_size_level_and_pattern() {
    assert!(soak("hexakai", 10, |size| if size <= 10 { 24 } else { 8 }) >= 800);
}

#[test]
#[ignore = "slow"]
fn hints_finish_hexhive_at_every_size_and_level() {
    assert!(soak("hexhive", 7, |size| if size <= 8 { 20 } else { 3 }) >= 400);
}

/// The smallest boards are where a request may be impossible, and the search would never end.
#[test]
#[ignore = "slow"]
fn a_technique_that_is_asked_for_is_needed_or_refused() {
    const MOST_POLLS: usize = 200_000;
    for game in deduction_games() {
        let (about, mut met) = (game.about(), 0);
        let variants = about.variant.as_ref().map_or(1, |variant| variant.options.len());
        let sizes = about.sizes.iter().filter(|&&size| size <= about.first_size);
        let kinds = sizes.flat_map(|&size| about.levels.iter().map(move |&level| (size, level)));
        for ((size, level), number) in
            kinds.flat_map(|kind| (0..variants).map(move |number| (kind, number)))
        {
            for technique in game.ladder() {
                let needs = Some(technique.id.to_owned());
                let options = DealOptions { needs, ..options(game, size, Some(level), number) };
                let Ok(request) = options.resolve(game) else { continue };
                let asked = std::cell::Cell::new(0);
                let puzzle =
                    game.deal(&request, "0", &|| asked.replace(asked.get() + 1) > MOST_POLLS);
                let puzzle =
                    puzzle.unwrap_or_else(|_| panic!("{options:?} is neither met nor refused"));
                let grade = puzzle.solvable().unwrap().reasoner().grade();
                assert!(grade.steps.contains(&technique), "{options:?}: {}", puzzle.encode());
                assert_eq!(grade.level, Some(level), "{options:?}");
                met += 1;
            }
        }
        let least = game.ladder().len() * variants;
        assert!(met >= least, "only {met} requests of {} were met", about.id);
    }
}
