//! `hexwise print`

use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hexwise_core::games::{self, input};
use hexwise_core::play::{Position, Scene, Tally};
use tempfile::SpooledTempFile;

use super::batch::{Answer, Inputs};
use super::source::unfinished;
use super::{document, verdict};
use crate::cli::Exit;
use crate::cli::drawing::DrawingOptions;
use crate::export::{self, Booklet, Entries, Entry, Paper, PerPage, Rules, Title};
use crate::{Puzzle, Verdict};

const MOST_PUZZLES: usize = 2000;

/// Make a PDF booklet, or an SVG or PNG picture
///
/// The name of the file decides which. A picture holds its pages one below another, or a lone
/// puzzle with no page around it. A position is printed with its marks, and a puzzle with the
/// title that follows its line after a #. If any input cannot be read, nothing is written.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise generate hexhive --count 12 | hexwise print -o hives.pdf --per-page 6 --solutions
  hexwise print hexakai:5:.1...0..3.3..0..........2 --output puzzle.svg")]
pub struct Print {
    #[command(flatten)]
    inputs: Inputs,
    /// The file to write, ending in .pdf, .svg or .png
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Puzzles on a page
    #[arg(long, value_name = "K", default_value = "1", value_parser = one_of(PER_PAGE))]
    per_page: PerPage,
    /// Add the solutions at the back
    #[arg(long)]
    solutions: bool,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of(PAPERS))]
    paper: Paper,
    /// A heading for each page of puzzles, in Latin, Greek or Cyrillic script
    #[arg(long, value_name = "TEXT")]
    title: Option<Title>,
}

type Choices<T> = &'static [(&'static str, T)];

const PER_PAGE: Choices<PerPage> =
    &[("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)];
const PAPERS: Choices<Paper> =
    &[("a4", Paper::A4), ("a5", Paper::A5), ("letter", Paper::Letter), ("legal", Paper::Legal)];

fn one_of<T: Copy + Send + Sync>(choices: Choices<T>) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0)).try_map(move |typed| {
        let choice = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(&typed));
        choice.map(|choice| choice.1).context("not one of the choices")
    })
}

impl Print {
    pub fn run(self, drawing: &DrawingOptions) -> anyhow::Result<Exit> {
        if let Some(option) = drawing.to_words().first() {
            bail!("{option} is for a terminal; print draws for paper, and does not take it");
        }
        let ((write, most_pages), name) = (writer(&self.output)?, self.output.display());
        document::refuse_wrong_file(&self.output)?;
        let (mut puzzles, mut solutions, mut rules) = (Spool::new(), Spool::new(), Vec::new());
        let too_long =
            || anyhow!("{name} can hold {most_pages} pages and was not written; a PDF holds more");
        let exit = self.inputs.answer(|puzzle| {
            if let Some(lack) = unfinished(puzzle.position()) {
                return Ok(Answer::none(lack, Exit::Trouble));
            }
            let number = puzzles.count + 1;
            if number > MOST_PUZZLES {
                bail!("a booklet holds at most {MOST_PUZZLES} puzzles; {name} was not written");
            }
            let check = puzzle.check().ok();
            let details = details(puzzle, check.as_ref().map(|check| check.verdict));
            let caption = (number, puzzle.title(), details.as_str());
            puzzles.push(caption, puzzle)?;
            let game = games::of(puzzle.position());
            let its_rules = Rules { name: game.about().name, paragraphs: game.printed_rules() };
            rules.extend((!rules.contains(&its_rules)).then_some(its_rules));

            let unset = puzzle.title().and_then(|title| title.parse::<Title>().err());
            let message = unset.map(|problem| format!("the title gets a ?, as {problem}"));
            let mut answer = Answer { result: None, message, afterword: None, exit: Exit::Yes };
            match self.solutions.then(|| puzzle.solve()) {
                Some(Ok(Some(solved))) => solutions.push(caption, &solved)?,
                Some(Err(_)) if puzzle.position().printed_answer().is_some() => {
                    solutions.push(caption, puzzle)?;
                }
                Some(Err(_)) => {
                    let game = puzzle.game().name();
                    answer.message = Some(format!("{game} has no one solution to print"));
                }
                Some(Ok(None)) | None => {}
            }
            if self.per_page.page_count(puzzles.count, solutions.count) > most_pages {
                return Err(too_long());
            }
            Ok(answer.unless(check.as_ref().and_then(verdict::puzzle_problem)))
        })?;
        if puzzles.count == 0 {
            bail!("there is nothing to print, so {name} was not written");
        }
        ensure!(
            exit != Exit::Trouble,
            "not all of the input can be printed, so {name} was not written"
        );
        let booklet = Booklet {
            rules,
            title: self.title.filter(|title| !title.as_str().is_empty()),
            puzzles: puzzles.into_entries(|it| it.printed())?,
            solutions: solutions
                .into_entries(|it| it.printed_answer().unwrap_or_else(|| it.printed()))?,
            paper: self.paper,
            per_page: self.per_page,
        };
        ensure!(booklet.page_count() <= most_pages, too_long());
        document::write(&self.output, |out| write(booklet, out))
            .with_context(|| format!("cannot write {name}"))?;
        Ok(exit)
    }
}

/// Puzzles that wait for their pages, which cannot be laid out until all are counted. Each is kept
/// as its one-line form, and those of a large booklet go to a temporary file.
struct Spool {
    file: SpooledTempFile,
    count: usize,
}

impl Spool {
    fn new() -> Self {
        Self { file: SpooledTempFile::new(64 << 10), count: 0 }
    }

    /// `caption` is the puzzle's number, its title and its details.
    fn push(
        &mut self,
        caption: (usize, Option<&str>, &str),
        puzzle: &Puzzle,
    ) -> anyhow::Result<()> {
        self.count += 1;
        let record = serde_json::to_string(&(caption, puzzle.to_string()))?;
        writeln!(self.file, "{record}").context("cannot write a temporary file")
    }

    fn into_entries(mut self, scene_of: fn(&dyn Position) -> Scene) -> io::Result<Entries> {
        self.file.rewind()?;
        let mut records = BufReader::new(self.file);
        Ok(Box::new((0..self.count).map(move |_| {
            let mut record = String::new();
            records.read_line(&mut record)?;
            let ((number, title, details), line): (_, String) = serde_json::from_str(&record)?;
            let position = input::parse_encoded(&line).map_err(io::Error::other)?;
            let (about, scene) = (games::of(&*position).about(), scene_of(&*position));
            let goal = goal(scene.prompt.as_deref().unwrap_or(about.goal), &scene.tally);
            Ok(Entry { number, title, name: about.name, details, goal, scene })
        })))
    }
}

/// The caption after the game's name.
fn details(puzzle: &Puzzle, verdict: Option<Verdict>) -> String {
    let grade = match verdict {
        None => puzzle.level().map(|level| level.name()),
        Some(Verdict::Unique) => Some(super::grade::level_name(puzzle.level())),
        Some(Verdict::Multiple) => Some("several solutions"),
        Some(Verdict::Impossible) => Some("no solution"),
        Some(Verdict::Unknown) => Some("not proved to have one solution"),
    };
    let size = puzzle.position().size();
    grade.map_or(format!("size {size}"), |grade| format!("size {size}, {grade}"))
}

/// Paper has no panel of values, so the goal says which there are.
fn goal(goal: &str, values: &[Tally]) -> String {
    match values {
        [first, .., last] => {
            format!("{goal} Size {} uses {} to {}.", values.len(), first.value, last.value)
        }
        _ => goal.into(),
    }
}

type Writer = fn(Booklet, &mut dyn Write) -> io::Result<()>;

/// Returns the writer that a name asks for, and the most pages that its format holds.
fn writer(path: &Path) -> anyhow::Result<(Writer, usize)> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("pdf") => Ok((export::pdf, usize::MAX)),
        Some("svg") => Ok((export::svg, usize::MAX)),
        Some("png") => Ok((export::png, export::MOST_PNG_PAGES)),
        _ => bail!(
            "cannot tell what to make of {}; expected a name ending in .pdf, .svg or .png",
            path.display()
        ),
    }
}
