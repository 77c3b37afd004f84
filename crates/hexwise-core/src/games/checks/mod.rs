//! What every game in the registry must do, tested through the registry alone.

pub mod audit;
mod conformance;
mod editing;
pub mod naive;
mod properties;
mod soak;
mod ways;

use super::{DealOptions, Game, Request, input};
use crate::logic::{Level, Pace};
use crate::play::{Position, Solvable};

fn deduction_games() -> impl Iterator<Item = &'static dyn Game> {
    super::all().filter(|game| !game.ladder().is_empty())
}

/// Returns the options for a size and level. Successive `number`s cycle through the game's variants.
fn options(game: &dyn Game, size: u8, level: Option<Level>, number: usize) -> DealOptions {
    let variant = game.about().variant.as_ref().map(|variant| {
        (variant.name.to_owned(), variant.options[number % variant.options.len()].to_owned())
    });
    // Pace costs several deals, so only one request in four has it.
    let pace = if number % 4 == 3 { Pace::Good } else { Pace::Any };
    DealOptions { size: Some(size.into()), level, variant, pace, ..DealOptions::default() }
}

/// Returns a request for each level that can be dealt at `size`.
fn requests(game: &dyn Game, size: u8, number: usize) -> Vec<Request> {
    let levels = game.about().levels.iter();
    levels
        .filter_map(|&level| options(game, size, Some(level), number).resolve(game).ok())
        .collect()
}

/// Deals a few puzzles of each level at the smaller sizes, which are quick to deal and to search.
fn samples(game: &dyn Game, each: usize) -> Vec<(Request, Box<dyn Position>)> {
    let about = game.about();
    let sizes = about.sizes.iter().filter(|&&size| size <= about.first_size + 1);
    let cases = sizes.flat_map(|&size| (0..each).map(move |number| (size, number)));
    let dealt = |(size, number)| {
        requests(game, size, number)
            .into_iter()
            .map(move |request| (request, deal(game, &request, number)))
    };
    cases.flat_map(dealt).collect()
}

/// Deals a puzzle and reads it back, so that nothing which its generator claims is taken on trust.
fn deal(game: &dyn Game, request: &Request, seed: usize) -> Box<dyn Position> {
    let dealt = game.deal(request, &seed.to_string(), &|| false).unwrap();
    let read = input::parse_encoded(&dealt.encode()).unwrap();
    assert_eq!(dealt.level(), read.level(), "{}", read.encode());
    let [claimed, found] = [&dealt, &read].map(|it| it.solvable().map(Solvable::solutions));
    assert_eq!(claimed, found, "{}", read.encode());
    read
}
