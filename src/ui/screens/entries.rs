//! The entries of the home screen, and the pages that hold the groups of them.

use hexwise_core::games::{self, Family, Game, daily};
use hexwise_core::prose;

use super::new_game::usual_mode;
use super::{journey, open_common};
use crate::store::SavedGame;
use crate::ui::canvas::Canvas;
use crate::ui::list::{List, Row};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::{Action, Context, Route, gallery};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Continue,
    Daily,
    FirstPuzzle,
    Journey,
    Games,
    New(Family),
    Gallery,
    Sprint,
    OtherGuests,
    More,
    Saved,
    Statistics,
    Learn,
    Editor,
    Settings,
}

/// What the entries say of the player's games, as they were when last read.
#[derive(Default)]
pub struct Shelf {
    pub latest: Option<SavedGame>,
    unfinished: usize,
    finished: usize,
}

impl Shelf {
    pub fn read(cx: &mut Context) -> Self {
        let (latest, unfinished) = cx.store.latest_game().unzip();
        let finished = cx.store.results().finished_count();
        Self { latest, unfinished: unfinished.unwrap_or(0), finished }
    }

    /// Returns whether a game has been played or finished in between.
    pub fn has_changed_since(&self, before: &Self) -> bool {
        let state = |it: &Self| (it.latest.as_ref().map(|game| game.played_at), it.finished);
        state(self) != state(before)
    }

    pub fn is_empty(&self) -> bool {
        self.unfinished + self.finished == 0
    }
}

/// Returns the games whose puzzle of today is still to be solved.
pub fn open_dailies(cx: &Context) -> Vec<&'static dyn Game> {
    let results = cx.store.known_results();
    daily::games().filter(|game| results.daily(game.about().id, cx.today()).is_none()).collect()
}

impl Entry {
    pub fn route(self, shelf: &Shelf, cx: &Context) -> Route {
        match self {
            // Another copy of the game may have played on since the shelf was read.
            Self::Continue => Route::Resume,
            Self::Daily => Route::Daily(None, None),
            Self::FirstPuzzle => Route::FirstPuzzle(games::first()),
            Self::Journey => Route::Journey(None),
            Self::Games => Route::Games,
            Self::New(family) => Route::NewGame(Some(usual_mode(family, cx))),
            Self::Gallery => Route::Gallery,
            Self::Sprint => Route::Sprint(None, None),
            Self::OtherGuests => Route::OtherGuests,
            Self::More => Route::More,
            Self::Saved if shelf.unfinished == 0 => Route::FinishedGames,
            Self::Saved => Route::SavedGames,
            Self::Statistics => Route::Statistics,
            Self::Learn => Route::Learn(None),
            Self::Editor => Route::NewDraft,
            Self::Settings => Route::Settings,
        }
    }

    pub fn row(self, shelf: &Shelf, cx: &Context) -> Row {
        let results = cx.store.known_results();
        match self {
            Self::Continue => {
                let about = |game: &SavedGame| format!("{}, {}", game.name(24), game.progress());
                Row::item("Continue", shelf.latest.as_ref().map(about).unwrap_or_default())
            }
            Self::Daily => Row::item("Daily", dailies_in_words(cx)),
            Self::FirstPuzzle => Row::item("Start here", "A first puzzle, with a guide"),
            Self::Journey => Row::item("Journey", journey::next_step(results)),
            Self::Games => {
                let names = Vec::from_iter(games::families().map(|family| family.name));
                let (first, others) = names.split_at(2);
                Row::item(
                    "New game",
                    format!("{}, {} more and a gallery", first.join(", "), others.len()),
                )
            }
            Self::New(family) => Row::item(family.name, usual_mode(family, cx).about().tagline),
            Self::Gallery => {
                let solved = gallery::plain_lines().filter(|line| results.has_solved(line)).count();
                let detail = match (solved, gallery::plain_lines().count()) {
                    (0, all) => format!("{all} puzzles that draw a picture"),
                    (_, all) => format!("{solved} of {all} pictures solved"),
                };
                Row::item("Gallery", detail)
            }
            Self::Sprint => Row::item("Sprint", "Three minutes, one step on each board"),
            Self::OtherGuests => {
                let status = cx.server_status().unwrap_or_default();
                Row::item("Other guests", format!("Races, scores and more, as {}", status.name))
            }
            Self::More => Row::item("More", "Your games, lessons, editor and settings"),
            Self::Saved => {
                let counts = [(shelf.unfinished, "unfinished"), (shelf.finished, "finished")];
                let counts = counts.into_iter().filter(|&(count, _)| count > 0);
                let counts = counts.map(|(count, kind)| format!("{count} {kind}"));
                Row::item("Saved games", prose::list(counts, "and"))
            }
            Self::Statistics => {
                Row::item("Statistics", format!("{} solved", results.solved_count()))
            }
            Self::Learn => Row::item("Learn", "A lesson and practice for each rule"),
            Self::Editor => Row::item("Editor", "Copy, invent or repair a puzzle"),
            Self::Settings => Row::item("Settings", "Theme, layout and aids"),
        }
    }
}

fn dailies_in_words(cx: &Context) -> String {
    let open = open_dailies(cx).into_iter().map(|game| game.about().name);
    let to_do = match open.len() {
        0 => "Done for today".to_owned(),
        _ => format!("Today's {}", prose::list(open, "and")),
    };
    match cx.store.known_results().streak(cx.today()).current {
        0 => to_do,
        days => format!("{to_do}, streak {days}"),
    }
}

/// A page of entries that stand behind one of the home screen's.
pub struct Group {
    title: &'static str,
    entries: Vec<Entry>,
    shelf: Shelf,
    list: List,
}

impl Group {
    fn new(title: &'static str, entries: Vec<Entry>) -> Self {
        Self { title, entries, shelf: Shelf::default(), list: List::default() }
    }

    pub fn games(cx: &Context) -> Self {
        let last = cx.choices.last_game.as_deref();
        let selected = games::families().position(|family| Some(family.id) == last).unwrap_or(0);
        let entries = games::families().map(Entry::New).chain([Entry::Gallery]).collect();
        Self { list: List { selected }, ..Self::new("New game", entries) }
    }

    pub fn more() -> Self {
        use Entry::*;
        Self::new("More", vec![Saved, Statistics, Learn, Editor, Settings])
    }
}

impl Screen for Group {
    fn enter(&mut self, cx: &mut Context) {
        if self.entries.contains(&Entry::Saved) {
            self.shelf = Shelf::read(cx);
            self.entries.retain(|&entry| entry != Entry::Saved || !self.shelf.is_empty());
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        match (self.list.handle(&input, self.entries.len()), input) {
            (Some(item), _) => Flow::Go(self.entries[item].route(&self.shelf, cx)),
            (_, Input::Action(Action::Back)) => Flow::Close,
            (_, Input::Action(Action::NewGame)) => Flow::Go(Route::NewGame(None)),
            (_, Input::Action(action)) => open_common(action),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let rows = Vec::from_iter(self.entries.iter().map(|entry| entry.row(&self.shelf, cx)));
        let area = canvas.page(self.title, 58, rows.len() as u16);
        self.list.draw(canvas, area, &rows);
        canvas.key_bar(&[(Action::Choose, "choose"), (Action::Back, "back")]);
    }
}
