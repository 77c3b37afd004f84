//! The home screen.

use hexwise_core::games::{self, Family, Game, daily};
use hexwise_core::prose;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::guests::ClubPanel;
use super::help::Help;
use super::journey;
use super::new_game::usual_mode;
use super::open_common;
use crate::store::SavedGame;
use crate::ui::canvas::{Canvas, below, centred};
use crate::ui::list::{List, Row};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route};

const LOGO: [&str; 4] = [
    r" ___     ___     ___     ___ ",
    r"/ h \___/ x \___/ i \___/ e \",
    r"\___/ e \___/ w \___/ s \___/",
    r"    \___/   \___/   \___/    ",
];

#[derive(Clone, Copy)]
enum Item {
    Continue,
    Journey,
    New(Family),
    Daily,
    OtherGuests,
    Learn,
    Editor,
    Saved,
    Statistics,
    Settings,
}

#[derive(Default)]
pub struct Home {
    latest: Option<SavedGame>,
    unfinished: usize,
    finished: usize,
    list: List,
    club: ClubPanel,
}

impl Home {
    fn items(&self, cx: &Context) -> Vec<Item> {
        let if_saved = |item| self.latest.as_ref().map(|_| item);
        let others = [
            Some(Item::Daily),
            cx.server.as_ref().map(|_| Item::OtherGuests),
            Some(Item::Learn),
            Some(Item::Editor),
            (self.unfinished + self.finished > 0).then_some(Item::Saved),
            Some(Item::Statistics),
            Some(Item::Settings),
        ];
        if_saved(Item::Continue)
            .into_iter()
            .chain([Item::Journey])
            .chain(games::families().map(Item::New))
            .chain(others.into_iter().flatten())
            .collect()
    }

    fn route(&self, item: Item, cx: &mut Context) -> Route {
        match item {
            // Another copy of the game may have played on since the list was read.
            Item::Continue => Route::Resume,
            Item::Journey if self.latest.is_none() && cx.store.results().iter().len() == 0 => {
                Route::FirstPuzzle(games::first())
            }
            Item::Journey => Route::Journey(None),
            Item::New(game) => Route::NewGame(Some(usual_mode(game, cx))),
            Item::Daily => Route::Daily(None, None),
            Item::OtherGuests => Route::OtherGuests,
            Item::Learn => Route::Learn(None),
            Item::Editor => Route::NewDraft,
            Item::Saved if self.unfinished == 0 => Route::FinishedGames,
            Item::Saved => Route::SavedGames,
            Item::Statistics => Route::Statistics,
            Item::Settings => Route::Settings,
        }
    }

    fn row(&self, item: Item, cx: &Context) -> Row {
        let results = cx.store.known_results();
        match item {
            Item::Continue => {
                let about = |game: &SavedGame| {
                    format!("{}, {}", games::title(game.session.position()), game.progress())
                };
                Row::item("Continue", self.latest.as_ref().map(about).unwrap_or_default())
            }
            Item::Journey => Row::item(
                "Journey",
                match journey::progress(results) {
                    (0, _) => "Start here: learn to play, a rule at a time".to_owned(),
                    (solved, all) => format!("{solved} of {all} puzzles solved"),
                },
            ),
            Item::New(family) => Row::item(family.name, usual_mode(family, cx).about().tagline),
            Item::Daily => {
                let is_solved =
                    |game: &&dyn Game| results.daily(game.about().id, cx.today()).is_some();
                let to_do = match daily::games().filter(|game| !is_solved(game)).count() {
                    0 => "Done for today".to_owned(),
                    left => format!("{} to solve today", prose::count(left, "puzzle")),
                };
                Row::item(
                    "Daily",
                    match results.streak(cx.today()).current {
                        0 => to_do,
                        days => format!("{to_do}, streak {days}"),
                    },
                )
            }
            Item::OtherGuests => {
                let status = cx.server_status().unwrap_or_default();
                Row::item("Other guests", format!("Races, scores and more, as {}", status.name))
            }
            Item::Learn => Row::item("Learn", "A lesson and practice for each rule"),
            Item::Editor => Row::item("Editor", "Copy, invent or repair a puzzle"),
            Item::Saved => {
                let counts = [(self.unfinished, "unfinished"), (self.finished, "finished")];
                let counts = counts.into_iter().filter(|&(count, _)| count > 0);
                Row::item(
                    "Saved games",
                    prose::list(counts.map(|(count, kind)| format!("{count} {kind}")), "and"),
                )
            }
            Item::Statistics => {
                Row::item("Statistics", format!("{} solved", results.solved_count()))
            }
            Item::Settings => Row::item("Settings", "Theme, layout and aids"),
        }
    }
}

impl Screen for Home {
    fn enter(&mut self, cx: &mut Context) {
        self.club.refresh(cx);
        let played_at = |latest: &Option<SavedGame>| latest.as_ref().map(|game| game.played_at);
        let before = played_at(&self.latest);
        let (latest, unfinished) = cx.store.latest_game().unzip();
        self.latest = latest;
        self.unfinished = unfinished.unwrap_or(0);
        self.finished = cx.store.results().finished_count();
        if played_at(&self.latest) != before {
            self.list = List::default();
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        if let Some(flow) = self.club.handle(&input, cx) {
            return flow;
        }
        let items = self.items(cx);
        match (self.list.handle(&input, items.len()), input) {
            (Some(item), _) => Flow::Go(self.route(items[item], cx)),
            (_, Input::Action(Action::NewGame)) => Flow::Go(Route::NewGame(None)),
            (_, Input::Action(Action::Help)) => Flow::open(Help::general()),
            (_, Input::Action(action)) => open_common(action),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let mut rows = Vec::new();
        let mut previous = None;
        for item in self.items(cx) {
            match (previous.replace(item), item) {
                (Some(Item::New(_)), Item::New(_)) => {}
                (Some(_), Item::New(_)) => {
                    rows.extend([Row::gap(), Row::Heading("New game".into())])
                }
                (Some(Item::New(_)), _) => rows.push(Row::gap()),
                _ => {}
            }
            rows.push(self.row(item, cx));
        }
        const HEAD: u16 = LOGO.len() as u16 + 2;
        let (body, listed) = (canvas.body(), rows.len() as u16);
        let width = if cx.server.is_some() { 72.min(body.width) } else { 58 };
        // The club has the room before the logo does, and a gap below it.
        let club = self.club.height(canvas, width, body.height.saturating_sub(listed + 1), cx);
        let needed = listed + club + club.min(1);
        let has_logo = body.height >= needed + HEAD;
        let mut area = centred(body, width, needed + if has_logo || club == 0 { HEAD } else { 0 });
        if has_logo {
            let theme = canvas.theme;
            let paint = |symbol: char| {
                theme.span(
                    if symbol.is_alphabetic() { Role::Title } else { Role::Border },
                    symbol.to_string(),
                )
            };
            canvas
                .lines(area, LOGO.map(|line| Line::from_iter(line.chars().map(paint)).centered()));
            let motto = Line::from(theme.span(Role::Muted, "hexwise: logic puzzles on hexagons"));
            canvas.line(Rect { height: 1, ..below(area, HEAD - 2) }, motto.centered());
            area = below(area, HEAD);
        }
        self.club.draw(canvas, Rect { height: club, ..area }, cx);
        self.list.draw(canvas, below(area, club + club.min(1)), &rows);
        let tips = [
            (Action::Choose, "choose"),
            (Action::NewGame, "new game"),
            (Action::Themes, "themes"),
            (Action::Help, "help"),
            (Action::Quit, "quit"),
        ];
        canvas.key_bar(&tips);
    }
}
