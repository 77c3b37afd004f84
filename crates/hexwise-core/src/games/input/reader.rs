//! The one reader of puzzles: bytes in, puzzles out, in order and in bounded memory.

use std::collections::VecDeque;
use std::io;

use super::decode::{Line, Lines};
use super::drawing::{Drawing, is_cell_count};
use super::passage::{self, Passage};
use super::row::{self, Row};
use super::{Read, ReadError, json, line};
use crate::games::{self, Family, Game};
use crate::{prose, text};

/// The most lines in a drawing with its titles, position and crosses, blank lines aside.
const LONGEST_DRAWING: usize = 512;
/// After this many errors with no puzzle between them, the input is taken to be something else.
pub const MOST_ERRORS_IN_A_ROW: usize = 100;

/// A puzzle, or something that fails to be one, and the line where it starts.
pub struct Found {
    pub line: usize,
    /// An error here always has its line.
    pub read: Read,
    /// How the puzzle was read, if that was not to the letter.
    pub notice: Option<String>,
    /// What follows a `#` after its line, or after the game's name above its drawing.
    pub title: Option<String>,
}

/// Yields each puzzle as soon as the input has completed it.
pub struct Reader<'a> {
    lines: Lines<'a>,
    /// Lines that are titles or rows; which, only later ones can tell.
    loose: Vec<Row>,
    /// The game named above them, and on which line.
    named: Option<(usize, &'static dyn Game)>,
    /// The title beside that name.
    title: Option<String>,
    /// The line of the first puzzle that was commented out since the last asking, and their number.
    commented_out: Option<(usize, usize)>,
    /// Whether a doubt has been raised. One is enough, as a batch comes from one source.
    has_doubted: bool,
    after_gap: bool,
    has_begun: bool,
    has_ended: bool,
    errors_in_a_row: usize,
    found: VecDeque<Found>,
}

impl Iterator for Reader<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        while self.found.is_empty() && !self.has_ended {
            match self.lines.next() {
                Some(Ok(line)) => self.take_line(line),
                Some(Err(error)) => {
                    self.settle(Next::Name);
                    self.report(error.line.unwrap_or(1), Err(error));
                }
                None => {
                    self.settle(Next::End);
                    self.has_ended = true;
                }
            }
        }
        self.found.pop_front()
    }
}

/// What comes after some loose lines, and so whether they can be its title.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Line,
    Name,
    End,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: impl io::Read + 'a) -> Self {
        Self {
            lines: Lines::new(bytes),
            loose: Vec::new(),
            named: None,
            title: None,
            commented_out: None,
            has_doubted: false,
            after_gap: false,
            has_begun: false,
            has_ended: false,
            errors_in_a_row: 0,
            found: VecDeque::new(),
        }
    }

    /// Returns why the puzzles ended early, if the input failed.
    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.lines.failure.take()
    }

    /// Returns a notice of the puzzles that were passed over since the last call, with its line.
    pub fn take_passed_over(&mut self) -> Option<(usize, String)> {
        let (line, count) = self.commented_out.take()?;
        let puzzles = match count {
            1 => "a puzzle that is".to_owned(),
            _ => format!("{count} puzzles that are"),
        };
        Some((line, format!("passing over {puzzles} commented out with #")))
    }

    fn take_line(&mut self, line: Line) {
        let number = line.number;
        let found = if json::opens(&line.text) {
            json::read(line, &mut self.lines)
        } else {
            if let count @ 1.. = line::commented_out(&line.text) {
                self.commented_out.get_or_insert((number, 0)).1 += count;
            }
            let found = line::read(&line, &mut self.lines);
            if found.is_empty() {
                let row = Row::new(number, &line.text, self.after_gap);
                self.after_gap = row.is_none();
                return row.map_or((), |row| self.take_loose(row, &line));
            }
            found
        };
        self.settle(Next::Line);
        self.after_gap = false;
        for (read, title) in found {
            self.report_titled(number, read, title);
        }
    }

    fn take_loose(&mut self, row: Row, line: &Line) {
        let is_named = |game: &&dyn Game| {
            let family = game.about().family;
            [family.id, family.name].iter().any(|name| row::is_word(&row.text, name))
        };
        if let Some(game) = games::all().find(is_named) {
            self.settle(Next::Name);
            self.named = Some((row.line, game));
            self.title = line::title_in(line);
            return;
        }
        if self.has_begun && self.loose.is_empty() && !row.after_gap && is_later_field(&line.text) {
            let rest = "seems to belong to the line above, which was read without it; join the two";
            return self.refuse(&row, rest);
        }
        if is_damaged_line(&row) {
            self.settle(Next::Line);
            return self.refuse(&row, "is not a whole line; expected one like hexakai:5:CELLS");
        }
        self.loose.push(row);
        if self.loose.len() == 2 * LONGEST_DRAWING {
            self.read_loose(LONGEST_DRAWING, Next::End);
        }
    }

    /// Reads all the loose lines, now that something else has come.
    fn settle(&mut self, next: Next) {
        self.read_loose(0, next);
        if let (Some((line, game)), Next::End) = (self.named.take(), next) {
            let message = format!("no board follows the name {}", game.about().family.id);
            self.report(line, Err(ReadError::new(message)));
        }
    }

    /// Reads passages until at most `keep` lines are left.
    fn read_loose(&mut self, keep: usize, next: Next) {
        let mut loose = std::mem::take(&mut self.loose);
        let mut done = 0;
        while loose.len() - done > keep {
            let window = &loose[done..loose.len().min(done + LONGEST_DRAWING)];
            let (passage, length) = passage::first(window, self.named.is_some());
            done += length;
            match passage {
                Passage::Drawing(drawing) => self.read_drawing(&drawing),
                Passage::Doubtful(row) => {
                    self.named = None;
                    let rest = "may be a title or a row too many; remove it, or start it with #";
                    self.refuse(row, rest);
                }
                Passage::Text(rows) => {
                    self.read_text(rows, if done < loose.len() { Next::End } else { next });
                }
            }
        }
        loose.drain(..done);
        self.loose = loose;
    }

    fn read_drawing(&mut self, drawing: &Drawing) {
        let Some((line, game)) = self.named.take() else {
            return self.report(drawing.board[0].line, drawing.read());
        };
        let read = drawing
            .refuse_undecoded()
            .and_then(|()| game.read_drawing(drawing).unwrap_or_else(|| Err(only_lines(game))));
        let title = self.title.take();
        self.report_titled(line, read, title);
    }

    /// Passes over a title, but no stray line in a batch: that may be a damaged puzzle.
    fn read_text(&mut self, rows: &[Row], next: Next) {
        let is_title = match next {
            Next::Line => !self.has_begun || rows[0].after_gap || self.named.is_some(),
            Next::Name => true,
            Next::End => false,
        };
        if rows[0].is_keyword() {
            self.refuse(&rows[0], "has no board directly above it");
        } else if let Some(bare) = rows.iter().find(|row| row.is_bare_board()) {
            self.refuse(bare, "lacks its game and size; expected a line like hexakai:5:CELLS");
        } else if let Some(part) = rows.iter().find(|row| row.is_fragment()) {
            self.refuse(part, "looks like part of a puzzle; expected a line like hexakai:5:CELLS");
        } else if !is_title {
            let drawing = Drawing { named: true, ..Drawing::bare(rows) };
            match self.named.take() {
                Some((line, game)) if game.read_drawing(&drawing).is_none() => {
                    self.report(line, Err(only_lines(game)));
                }
                _ => self.refuse(&rows[0], NO_PUZZLE),
            }
        }
    }

    fn refuse(&mut self, row: &Row, rest: &str) {
        let message = match text::has_undecoded(&row.text) {
            true => text::UNDECODED.to_owned(),
            false => format!("{} {rest}", prose::quoted(&row.text)),
        };
        self.report(row.line, Err(ReadError::new(message)));
    }

    fn report(&mut self, line: usize, read: Read) {
        self.report_titled(line, read, None);
    }

    fn report_titled(&mut self, line: usize, read: Read, title: Option<String>) {
        if self.has_ended {
            return;
        }
        self.has_begun = true;
        let (mut read, notice) = match read {
            Err(ReadError { meant: Some(meant), message, .. }) => {
                (super::parse_encoded(&meant), Some(message))
            }
            Ok(position) if !self.has_doubted => {
                let doubt = games::of(&*position).doubt(&*position);
                self.has_doubted = doubt.is_some();
                (Ok(position), doubt)
            }
            read => (read, None),
        };
        let is_read = read.as_ref().err().is_none_or(|error| error.is_draft);
        self.errors_in_a_row = if is_read { 0 } else { self.errors_in_a_row + 1 };
        if self.errors_in_a_row > MOST_ERRORS_IN_A_ROW {
            self.has_ended = true;
            read = Err(ReadError::too_many());
        }
        let read = read.map_err(|error| ReadError { line: error.line.or(Some(line)), ..error });
        self.found.push_back(Found { line, read, notice, title });
    }
}

const NO_PUZZLE: &str = "is not a puzzle; expected a line like hexakai:5:CELLS, a drawn board, \
                         or # before a remark";

fn only_lines(game: &dyn Game) -> ReadError {
    let Family { id, name } = game.about().family;
    ReadError::new(format!("{name} is read only from its line, which starts {id}:"))
}

/// Whether this is the rest of a position's line that was wrapped just where it could have ended.
fn is_later_field(text: &str) -> bool {
    let text = text.trim();
    let is_symbol = |c: char| c.is_ascii_alphanumeric() || ".*:,=".contains(c);
    (text.starts_with(':') || (text.starts_with(',') && text.contains('=')))
        && text.chars().all(is_symbol)
}

/// Whether this is a puzzle's line with a slip in its name or its colons, and so no title.
fn is_damaged_line(row: &Row) -> bool {
    let is_cells = |field: &str| {
        let dots = field.matches('.').count();
        field.chars().all(|c| c.is_ascii_alphanumeric() || ['.', '\u{fffd}'].contains(&c))
            && (field.len() > 24 || (field.len() > 8 && dots > 2))
    };
    let start = |id: &str| row.text.get(..id.len()).is_some_and(|it| it.eq_ignore_ascii_case(id));
    let is_named = games::families().any(|family| start(family.id));
    let mut fields = row.text.split(|c| c == ':' || row::is_separator(c));
    (is_named || row.text.contains(':'))
        && fields.any(|field| is_cells(field) && (is_named || is_cell_count(field.len())))
}
