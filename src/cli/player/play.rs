//! `hexwise play`

use std::path::Path;

use anyhow::bail;
use hexwise_core::games::editing::Draft;
use hexwise_core::games::{self, input};

use crate::cli::deal::DealArgs;
use crate::cli::drawing::DrawingOptions;
use crate::cli::{Exit, puzzles};
use crate::ui::{Route, Titled};

/// Play a new game, or a puzzle from outside
///
/// A file of several puzzles is a pack. It opens at the puzzle that was in play, and goes on to the
/// next after a win or a skip.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise play hexakai --size 10 --level hard
  hexwise play hexakai:5:.1...0..3.3..0..........2
  hexwise play from-the-newspaper.txt")]
pub struct Play {
    #[arg(value_name = "GAME|PUZZLE|FILE", help = format!(
        "{}; or a puzzle line, a file, or - for standard input", games::one_of(games::all())
    ))]
    what: String,
    #[command(flatten)]
    deal: DealArgs,
}

impl Play {
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        let is_word =
            self.what.chars().all(char::is_alphanumeric) && !Path::new(&self.what).exists();
        self.run_with(drawing, is_word, read_pack)
    }

    /// For a guest, who must not be able to name a file, or even learn whether one exists.
    pub fn run_without_files(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        let is_word = !self.what.contains(':');
        self.run_with(drawing, is_word, |line| {
            let (line, remark) = line.split_once('#').unwrap_or((line, ""));
            let position = match input::parse_encoded(line.trim()) {
                Err(error) if error.is_draft => Draft::parse_any(line.trim())?,
                read => read?,
            };
            Ok(open((position, input::title(remark))))
        })
    }

    fn run_with(
        self,
        drawing: &DrawingOptions,
        is_word: bool,
        read: fn(&str) -> anyhow::Result<Route>,
    ) -> anyhow::Result<Exit> {
        drawing.play(match games::by_id(&self.what) {
            Ok(game) => {
                let options = self.deal.options();
                let game = options.in_mode(game)?;
                let request = options.resolve(game)?;
                match self.deal.given_seed() {
                    Some(seed) => Route::Deal(game, request, seed),
                    None => Route::DealNew(game, request),
                }
            }
            Err(unknown_game) if is_word => bail!(unknown_game),
            Err(_) if self.deal != DealArgs::default() => bail!("options such as --size and --seed are for dealing a game, not for a puzzle that is given"),
            Err(_) => read(&self.what)?,
        })
    }
}

/// A draft that is not a puzzle yet opens in the editor.
fn open((position, title): Titled) -> Route {
    match Draft::of(&*position) {
        Some(draft) => Route::Edit(draft.clone(), title, None),
        None => Route::Titled((position, title)),
    }
}

fn read_pack(input: &str) -> anyhow::Result<Route> {
    let (puzzles, notice) = puzzles::read_pack(input)?;
    let start = match <[_; 1]>::try_from(puzzles) {
        Ok([only]) => open(only),
        Err(several) => Route::Pack(several, Path::new(input).canonicalize().ok()),
    };
    Ok(Route::Noting(notice, Box::new(start)))
}
