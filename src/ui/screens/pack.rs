//! Several puzzles, from a file or the gallery, which are played in order, and the list of them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use hexwise_core::games::{self, input};
use hexwise_core::logic::Level;
use hexwise_core::play::Position;
use hexwise_core::rng::Rng;
use ratatui::layout::Rect;

use super::confirm::Confirm;
use super::game::GameScreen;
use super::game::purpose::{InSeries, Place};
use super::opening;
use crate::store::{LARGEST_PACK_FILE, Origin, PackPlace, read_text, shortened};
use crate::ui::canvas::{Canvas, below, centred, columns};
use crate::ui::list::{List, Row};
use crate::ui::preview::preview;
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Titled, gallery};

const LIST_WIDTH: u16 = 72;
const MOST_ROWS: u16 = 30;
/// The gallery's list, and the most room that it takes together with a preview.
const GALLERY_LIST_WIDTH: u16 = 29;
const GALLERY_WIDTH: u16 = 100;

#[derive(Clone, PartialEq)]
enum Source {
    File(PathBuf),
    StandardInput,
    Gallery,
}

struct Puzzle {
    start: Box<dyn Position>,
    title: Option<String>,
    /// With nothing filled in, as results have it.
    line: String,
}

impl Puzzle {
    /// Returns a short name that holds wherever the puzzle moves in its file.
    fn digest(&self) -> String {
        format!("{:016x}", Rng::from_seed(&self.line).next_u64())
    }
}

/// A place in a pack. Which of its puzzles are solved is known from the player's results.
#[derive(Clone)]
pub struct Pack {
    source: Source,
    puzzles: Rc<[Puzzle]>,
    at: usize,
    /// Whether the pack was solved already, and is being played through again.
    is_replay: bool,
}

impl Pack {
    fn new(puzzles: impl IntoIterator<Item = Titled>, source: Source) -> Self {
        let puzzle = |(start, title): Titled| Puzzle { line: start.blank().encode(), start, title };
        Self { source, puzzles: puzzles.into_iter().map(puzzle).collect(), at: 0, is_replay: false }
    }

    /// Opens the puzzle that was in play or the next unsolved one, or else offers to begin again.
    pub fn open(puzzles: Vec<Titled>, file: Option<PathBuf>, cx: &mut Context) -> Flow {
        let first = Self::new(puzzles, file.map_or(Source::StandardInput, Source::File));
        if let Some(at) = first.next_to_play(cx) {
            return Self { at, ..first }.play(cx);
        }
        let text = format!("You have solved all {} puzzles of this pack.", first.puzzles.len());
        Flow::open(Confirm::new("Pack solved", text, "play it again", move |cx| {
            Self { is_replay: true, ..first }.play(cx)
        }))
    }

    /// Returns the puzzle that was in play, or the next unsolved one.
    fn next_to_play(&self, cx: &mut Context) -> Option<usize> {
        let in_play = self.stored(cx).in_play;
        let from = self.puzzles.iter().position(|it| it.digest() == in_play).unwrap_or(0);
        self.unsolved_from(from, cx).first().copied()
    }

    /// Returns the place of a puzzle in the gallery, if it is one of those.
    pub fn in_gallery(puzzle: &dyn Position) -> Option<Self> {
        let line = puzzle.encode();
        let at = gallery::plain_lines().position(|it| it == line)?;
        Some(Self { at, ..Self::new(gallery::puzzles(), Source::Gallery) })
    }

    /// Returns the place of a puzzle in a pack, if the file still holds it.
    pub fn of(puzzle: &dyn Position, file: &Path) -> Option<Self> {
        let text = read_text(file, LARGEST_PACK_FILE).ok()?;
        let found = input::Reader::new(text.as_bytes());
        let pack = Self::new(
            found.filter_map(|it| Some((it.read.ok()?, it.title))),
            Source::File(file.into()),
        );
        let line = puzzle.encode();
        Some(Self { at: pack.puzzles.iter().position(|it| it.start.encode() == line)?, ..pack })
    }

    /// Returns the name under which the player's place in the pack is stored.
    fn key(&self) -> String {
        match &self.source {
            Source::File(path) => path.display().to_string(),
            Source::StandardInput => self.puzzles[0].digest(),
            Source::Gallery => "gallery".to_owned(),
        }
    }

    fn noun(&self) -> &'static str {
        if self.source == Source::Gallery { "gallery" } else { "pack" }
    }

    fn stored(&self, cx: &Context) -> PackPlace {
        cx.choices.packs.get(&self.key()).cloned().unwrap_or_default()
    }

    fn remember(&self, change: impl FnOnce(&mut PackPlace), cx: &mut Context) {
        cx.remember(|choices| change(choices.packs.entry(self.key()).or_default()));
    }

    /// Returns the unsolved puzzles, from one on to the end and then round from the start.
    fn unsolved_from(&self, from: usize, cx: &mut Context) -> Vec<usize> {
        let (results, count) = (cx.store.results(), self.puzzles.len());
        let round = (from..from + count).map(|at| at % count);
        round.filter(|&at| !results.has_solved(&self.puzzles[at].line)).collect()
    }

    /// Returns the unsolved puzzles other than this one, beginning with those after it.
    fn still_to_play(&self, cx: &mut Context) -> Vec<usize> {
        let mut others = self.unsolved_from(self.at, cx);
        others.retain(|&at| self.puzzles[at].line != self.puzzles[self.at].line);
        others
    }

    fn following(&self, cx: &mut Context) -> Option<Self> {
        let again = Some(self.at + 1).filter(|&at| self.is_replay && at < self.puzzles.len());
        Some(Self { at: self.still_to_play(cx).first().copied().or(again)?, ..self.clone() })
    }

    fn play(self, cx: &mut Context) -> Flow {
        let start = self.puzzles[self.at].start.clone();
        Flow::Switch(match cx.store.saved_game_from(&start.encode()) {
            Some(saved) => Box::new(GameScreen::new(saved, InSeries(self))),
            None => opening::outside(start, InSeries(self), cx),
        })
    }

    fn skip(&self, cx: &mut Context) -> Flow {
        let Some(next) = self.following(cx) else {
            cx.notices.push(format!("No other puzzle of the {} is left.", self.noun()));
            return Flow::Stay;
        };
        self.remember(|place| _ = place.skipped.insert(self.puzzles[self.at].digest()), cx);
        next.play(cx)
    }
}

impl Place for Pack {
    fn name(&self) -> String {
        format!("{} of {}", self.at + 1, self.puzzles.len())
    }

    fn title(&self) -> Option<String> {
        self.puzzles[self.at].title.clone()
    }

    fn origin(&self) -> Option<Origin> {
        match &self.source {
            Source::File(path) => Some(Origin::Pack(path.clone())),
            Source::StandardInput | Source::Gallery => None,
        }
    }

    fn arrive(&self, cx: &mut Context) {
        self.remember(|place| place.in_play = self.puzzles[self.at].digest(), cx);
    }

    fn actions(&self) -> &'static [Action] {
        &Action::FOR_PACKS
    }

    fn act(&self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Skip => self.skip(cx),
            _ => Flow::open(PackList::new(self.clone(), Some(self.at), cx)),
        }
    }

    fn progress(&self, cx: &mut Context) -> String {
        match self.still_to_play(cx).len() {
            0 => format!("All {} of the {} are solved.", self.puzzles.len(), self.noun()),
            left => format!("{left} left in the {}.", self.noun()),
        }
    }

    fn go_on(&self, cx: &mut Context) -> Flow {
        match self.source {
            // A picture is chosen by its looks, and the list shows the new tick.
            Source::Gallery => Flow::switch(PackList::gallery(cx)),
            _ => self.following(cx).map_or(Flow::Home, |next| next.play(cx)),
        }
    }
}

/// The puzzles of a pack, with what has become of each.
pub struct PackList {
    pack: Pack,
    /// The puzzle that is open beneath the list.
    in_play: Option<usize>,
    states: Vec<&'static str>,
    list: List,
}

impl PackList {
    pub fn gallery(cx: &mut Context) -> Self {
        let first = Pack::new(gallery::puzzles(), Source::Gallery);
        let at = first.next_to_play(cx).unwrap_or(0);
        Self::new(Pack { at, ..first }, None, cx)
    }

    fn new(pack: Pack, in_play: Option<usize>, cx: &mut Context) -> Self {
        let (begun, skipped): (HashSet<_>, _) = (cx.store.begun_puzzles(), pack.stored(cx).skipped);
        let results = cx.store.results();
        let state = |(at, puzzle): (usize, &Puzzle)| match (
            begun.contains(&puzzle.start.encode()),
            skipped.contains(&puzzle.digest()),
        ) {
            _ if results.has_solved(&puzzle.line) => "solved",
            _ if Some(at) == in_play => "in play",
            (true, true) => "begun, skipped",
            (true, false) => "begun",
            (false, true) => "skipped",
            (false, false) => "",
        };
        let states = pack.puzzles.iter().enumerate().map(state).collect();
        Self { list: List { selected: pack.at }, in_play, states, pack }
    }

    /// A level would take a run of the ladder for each puzzle, so the size has to do.
    fn row(&self, at: usize, width: u16) -> Row {
        let Puzzle { start, title, .. } = &self.pack.puzzles[at];
        let kind = games::of(&**start).about().title(start.size(), None);
        let room = usize::from(width.saturating_sub(26).max(12));
        let name = shortened(title.as_ref().unwrap_or(&kind), room);
        let digits = self.states.len().to_string().len();
        // Every row has a detail, so that the column does not move as the states change.
        Row::item(format!("{:digits$}  {name}", at + 1), format!("{} ", self.states[at]))
    }

    fn tally(&self) -> String {
        let solved = self.states.iter().filter(|&&state| state == "solved").count();
        format!("{solved} of {} solved", self.states.len())
    }

    /// Draws the titles with their ticks, beside the chosen puzzle.
    fn draw_gallery(&self, canvas: &mut Canvas, cx: &Context) {
        let (theme, body) = (canvas.theme, canvas.body());
        let area = centred(body, GALLERY_WIDTH.min(body.width - 2), MOST_ROWS + 4);
        let (left, right) = columns(area, GALLERY_LIST_WIDTH);
        let heading = [(Role::Title, "Gallery  ".to_owned()), (Role::Muted, self.tally())];
        canvas.line(left, Vec::from(heading.map(|(role, text)| theme.span(role, text))));
        let row = |(puzzle, state): (&Puzzle, &&str)| {
            let tick = if *state == "solved" { theme.either("✓", "*") } else { " " };
            let title = puzzle.title.as_deref().unwrap_or_default();
            Row::item(format!("{tick} {title}"), puzzle.start.level().map_or("", Level::name))
        };
        let rows = Vec::from_iter(self.pack.puzzles.iter().zip(&self.states).map(row));
        let list = below(left, 2);
        self.list.draw(canvas, Rect { height: list.height.saturating_sub(2), ..list }, &rows);
        let (chosen, state) =
            (&self.pack.puzzles[self.list.selected].start, self.states[self.list.selected]);
        let kind = games::of(&**chosen).about().title(chosen.size(), None);
        let about = if state.is_empty() { kind } else { format!("{kind}, {state}") };
        canvas.line(below(left, left.height - 1), theme.span(Role::Muted, about));
        preview(canvas, right, &**chosen, cx);
    }
}

impl Screen for PackList {
    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        match (self.list.handle(&input, self.states.len()), input) {
            (Some(at), _) if Some(at) != self.in_play => Pack { at, ..self.pack.clone() }.play(cx),
            (Some(_), _) | (_, Input::Action(Action::PackList | Action::Back)) => Flow::Close,
            _ => Flow::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        canvas.key_bar(&[(Action::Choose, "play"), (Action::Back, "close")]);
        let name = match &self.pack.source {
            Source::Gallery => return self.draw_gallery(canvas, cx),
            Source::File(path) => path.file_name(),
            Source::StandardInput => None,
        };
        let name = name.map_or("The pack".into(), |name| name.to_string_lossy());
        let (count, title) = (self.states.len(), hexwise_core::prose::printable(&name));
        let height = count.min(MOST_ROWS.into()).min(canvas.body().height as usize - 5) as u16;
        let area = canvas.page(&title, LIST_WIDTH, height + 2);
        canvas.line(area, canvas.theme.span(Role::Muted, self.tally()));
        let rows = Vec::from_iter((0..count).map(|at| self.row(at, area.width)));
        self.list.draw(canvas, Rect { height, ..below(area, 2) }, &rows);
    }
}
