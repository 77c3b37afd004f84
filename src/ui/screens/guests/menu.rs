//! All that a guest can do with others: races, scores, watching, and linking a second key.

use ratatui::layout::Rect;

use super::scores::Scores;
use super::{club, standings};
use crate::protocol::{CODE_DIGITS, Club, Reply, Request};
use crate::ui::canvas::{Canvas, below};
use crate::ui::list::{List, Row};
use crate::ui::screen::{Flow, Input, Kind, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route};

const EXPLANATION_LINES: u16 = 3;
/// More than anyone would scroll through. `who` lists them all.
const MOST_PEOPLE: usize = 200;

#[derive(Clone, PartialEq)]
enum Item {
    Open,
    Join,
    /// An open race, by its code.
    Race(String),
    Scores,
    Allow,
    Link,
    Welcome,
    Person(String),
}

#[derive(Default)]
pub struct OtherGuests {
    list: List,
    items: Vec<Item>,
    /// As much of a race's code as has been typed.
    code: String,
    club: Club,
    is_for_watching: bool,
}

impl OtherGuests {
    /// Opens with the first guest who can be watched selected.
    pub fn for_watching() -> Self {
        Self { is_for_watching: true, ..Self::default() }
    }

    fn select(&mut self, item: &Item) {
        let at = self.items.iter().position(|it| it == item);
        self.list.selected = at.unwrap_or(self.list.selected).min(self.items.len() - 1);
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Option<Flow> {
        Some(match item {
            Item::Open => {
                cx.ask_server(Request::OpenRace { is_private: false })?;
                Flow::Go(Route::Race)
            }
            Item::Join if self.code.is_empty() => Flow::Stay,
            Item::Join => club::join(std::mem::take(&mut self.code), cx),
            Item::Race(code) => club::join(code, cx),
            Item::Scores => Flow::open(Scores::new(cx.today())),
            Item::Allow => {
                cx.ask_server(Request::AllowWatching(!cx.server_status()?.allows_watching));
                Flow::Stay
            }
            Item::Link => match cx.ask_server(Request::LinkCode)? {
                Reply::Said(text) => Flow::open(Note("Link another key", text)),
                _ => Flow::Stay,
            },
            Item::Welcome => Flow::open(Note("Welcome", self.club.welcome.join("\n"))),
            Item::Person(name) => {
                cx.ask_server(Request::Watch(Some(name.clone())))?;
                Flow::Go(Route::Watch(Some(name)))
            }
        })
    }

    /// Returns an item's row, and what is said of it while it is selected.
    fn words(&self, item: &Item, cx: &Context) -> (Row, String) {
        let status = cx.server_status().unwrap_or_default();
        let (label, detail, explanation) = match item {
            Item::Open => match status.unfinished_race() {
                Some(race) => ("Back to your race", &*race.code, "It is as you left it."),
                None => (
                    "Open a race",
                    "",
                    "Up to eight guests solve the same puzzle from the same moment. They see each other's progress, but no entries.",
                ),
            },
            Item::Join => (
                "Join a race",
                &*format!("{:_<CODE_DIGITS$}", self.code),
                "Type the code that the race's leader gave you.",
            ),
            Item::Race(code) => {
                let race = self.club.races.iter().find(|race| race.code == *code);
                let words =
                    race.map(|it| (format!("Join {}'s race", it.leader), standings::open_race(it)));
                let (label, detail) = words.unwrap_or_default();
                return (Row::item(label, detail), "Anyone may join this race.".to_owned());
            }
            Item::Scores => {
                ("Scores", "", "The tables of the dailies, for any day or week, and of the sprint.")
            }
            Item::Allow => (
                "Let others watch",
                if status.allows_watching { "on" } else { "off" },
                "While this is on, any guest can see your board as you play.",
            ),
            Item::Link => (
                "Link another key",
                "",
                &*format!(
                    "Be {} on a second computer too, with the same games and scores.",
                    status.name
                ),
            ),
            Item::Welcome => ("Welcome", "", "Read all of the host's welcome."),
            Item::Person(name) => match self.club.people.iter().find(|it| it.name == *name) {
                Some(it) if it.allows_watching => (
                    &**name,
                    &*format!("{}, can be watched", it.doing),
                    "You see their board at your own size and in your own theme.",
                ),
                it => (
                    &**name,
                    it.map_or("", |it| &it.doing),
                    "They have not turned on \"Let others watch\".",
                ),
            },
        };
        (Row::item(label, detail), explanation.to_owned())
    }
}

impl Screen for OtherGuests {
    fn enter(&mut self, cx: &mut Context) {
        let club = cx.server.as_ref().and_then(|link| link.client.club(MOST_PEOPLE).ok());
        let status = cx.server_status().unwrap_or_default();
        self.club = club.unwrap_or_default();
        self.club.people.retain(|person| person.name != status.name);
        let own = status.unfinished_race().map(|race| &race.code);
        let races = self.club.races.iter().filter(|race| Some(&race.code) != own);

        // The selection stays on its item while races and guests come and go.
        let mut selected = self.items.get(self.list.selected).cloned();
        self.items = vec![Item::Open, Item::Join];
        self.items.extend(races.map(|race| Item::Race(race.code.clone())));
        self.items.extend([Item::Scores, Item::Allow, Item::Link]);
        self.items.extend((!self.club.welcome.is_empty()).then_some(Item::Welcome));
        self.items.extend(self.club.people.iter().map(|it| Item::Person(it.name.clone())));
        if std::mem::take(&mut self.is_for_watching) {
            let first = self.club.people.iter().find(|person| person.allows_watching);
            selected = Some(first.map_or(Item::Allow, |it| Item::Person(it.name.clone())));
        }
        self.select(&selected.unwrap_or(Item::Open));
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        let mut chosen = self.list.handle(&input, self.items.len());
        match input {
            Input::Ready => self.enter(cx),
            Input::Action(Action::Value(digit)) if digit.index() < 10 => {
                self.select(&Item::Join);
                self.code.push(digit.to_char());
                self.code.truncate(CODE_DIGITS);
            }
            Input::Action(Action::Clear) => _ = self.code.pop(),
            Input::Action(Action::Left | Action::Right) => {
                chosen = Some(self.list.selected).filter(|&at| self.items[at] == Item::Allow);
            }
            _ => {}
        }
        let flow = chosen.and_then(|at| self.choose(self.items[at].clone(), cx));
        flow.unwrap_or(Flow::unless_back(&input))
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let mut rows = Vec::from_iter(self.items.iter().map(|item| self.words(item, cx).0));
        let heading = match self.club.count.saturating_sub(1) {
            0 => "Nobody else is on.".to_owned(),
            others => format!("Also on: {others}"),
        };
        let people = rows.len() - self.club.people.len();
        rows.splice(people..people, [Row::gap(), Row::Heading(heading)]);
        let height = rows.len().clamp(10, 17) as u16 + EXPLANATION_LINES;
        let area = canvas.page("Other guests", 72, height);
        let list = Rect { height: area.height.saturating_sub(EXPLANATION_LINES), ..area };
        self.list.draw(canvas, list, &rows);
        if let Some(item) = self.items.get(self.list.selected) {
            let explanation = canvas.wrap(Role::Muted, &self.words(item, cx).1, area.width);
            canvas.lines(below(area, list.height + 1), explanation);
        }
        canvas.key_bar(&[(Action::Choose, "choose"), (Action::Back, "back")]);
    }
}

/// A title, and text that is shown as it is written.
struct Note(&'static str, String);

impl Screen for Note {
    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        if matches!(input, Input::Action(Action::Choose)) {
            Flow::Close
        } else {
            Flow::unless_back(&input)
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let width = 74.min(canvas.body().width - 4);
        let lines = textwrap::wrap(&self.1, usize::from(width));
        let inside = canvas.dialog(width, lines.len() as u16, self.0);
        canvas.lines(inside, lines.into_iter().map(Into::into));
        canvas.key_bar(&[(Action::Back, "close")]);
    }
}
