//! `hexwise edit`

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use hexwise_core::games::editing::Draft;
use hexwise_core::games::{self, Game};
use hexwise_core::prose;

use crate::cli::drawing::DrawingOptions;
use crate::cli::{Exit, puzzles};
use crate::store::DraftFile;
use crate::ui::Route;

/// Set a puzzle by hand, with a verdict after each change
///
/// Type the givens of a Hexakai, or paint the regions of a Hexhive. The editor lights where the
/// trouble is, and can repair the puzzle. A draft is kept among the saved games.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise edit hexakai --size 10 --output from-the-newspaper.txt
  hexwise edit hexakai:5:.1...0..3.3..0..........2")]
pub struct Edit {
    /// hexakai or hexhive for an empty board; or a puzzle line, a file, or - for standard input
    #[arg(value_name = "GAME|INPUT")]
    what: String,
    /// Cells along a side of an empty board
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Keep the puzzle's line in this file after each change. Other puzzles in it stay
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Edit {
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        let is_word =
            self.what.chars().all(char::is_alphanumeric) && !Path::new(&self.what).exists();
        let (draft, title) = match games::by_id(&self.what) {
            Ok(game) => (empty(game, self.size)?, None),
            Err(invalid) if is_word => bail!(invalid),
            Err(_) if self.size.is_some() => {
                bail!("--size is for an empty board, not for a puzzle that is given")
            }
            Err(_) => {
                let (position, title) = puzzles::read_one_to_edit(&self.what)?;
                let draft = Draft::from_position(&*position);
                (draft.with_context(|| no_editor(games::of(&*position)))?, title)
            }
        };
        let open = |path: PathBuf| {
            open_output(&path, &draft).with_context(|| format!("cannot write {}", path.display()))
        };
        let output = self.output.map(open).transpose()?;
        drawing.play(Route::Edit(draft, title, output))
    }
}

fn empty(game: &dyn Game, size: Option<usize>) -> anyhow::Result<Draft> {
    let editor = game.editor().with_context(|| no_editor(game))?;
    let about = editor.about();
    let size = size.unwrap_or(about.first_size.into());
    let known = about.sizes.iter().find(|&&known| usize::from(known) == size);
    known.and_then(|&size| Draft::empty(editor, size)).with_context(|| {
        let sizes = prose::ranges(about.sizes, "and");
        format!("{} has no size {size}; its sizes are {sizes}", about.name)
    })
}

fn no_editor(game: &dyn Game) -> String {
    let editable = games::all().filter(|game| game.editor().is_some());
    let editable = prose::list(editable.map(|game| game.about().id), "and");
    format!("{} has no editor; {editable} have one", game.about().family.name)
}

/// Finds the usual mistakes in a path before any work has gone into the puzzle.
fn open_output(path: &Path, draft: &Draft) -> anyhow::Result<DraftFile> {
    match path.parent() {
        _ if path.is_dir() => bail!("it is a folder"),
        Some(folder) if !Path::new(".").join(folder).is_dir() => {
            bail!("there is no folder {}", folder.display())
        }
        // The draft may be resumed from another folder.
        _ => DraftFile::open(std::path::absolute(path)?, draft)
            .map_err(|error| anyhow!("{error}; name another file")),
    }
}
