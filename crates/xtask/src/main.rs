//! The maintainers' tools, which are run as `cargo xtask TASK`.

mod dailies;
mod journey;

use std::process::ExitCode;

use hexwise_core::games;

const USAGE: &str = "usage:
  cargo xtask journey GAME [RULE...]    writes a new journey.txt, or these chapters of it
  cargo xtask dailies GAME YYYY-MM-DD   writes the lines that take dailies.txt on to that day";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let made = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["journey", game, ..] => {
            games::by_id(game).and_then(|game| journey::make(game, &args[2..])).map_err(|why| why.0)
        }
        ["dailies", game, last] => dailies::make(game, last).map_err(|why| why.to_string()),
        _ => Err(USAGE.to_owned()),
    };
    match &made {
        Ok(text) => print!("{text}"),
        Err(why) => eprintln!("{why}"),
    }
    ExitCode::from(if made.is_ok() { 0 } else { 2 })
}
