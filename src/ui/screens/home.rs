//! The home screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::entries::{Entry, Shelf, open_dailies};
use super::guests::ClubPanel;
use super::help::Help;
use super::open_common;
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

#[derive(Default)]
pub struct Home {
    shelf: Shelf,
    list: List,
    club: ClubPanel,
}

impl Home {
    /// Returns what a player comes for, and then the rest.
    fn entries(&self, cx: &Context) -> Vec<Entry> {
        let mut entries = match &self.shelf.latest {
            Some(_) => vec![Entry::Continue, Entry::Daily, Entry::Journey],
            None if self.shelf.is_empty() => vec![Entry::FirstPuzzle, Entry::Daily],
            None => vec![Entry::Daily, Entry::Journey],
        };
        entries.extend([Entry::Games, Entry::Sprint]);
        entries.extend(cx.server.as_ref().map(|_| Entry::OtherGuests));
        entries.push(Entry::More);
        entries
    }
}

impl Screen for Home {
    fn enter(&mut self, cx: &mut Context) {
        self.club.refresh(cx);
        let before = std::mem::replace(&mut self.shelf, Shelf::read(cx));
        if self.shelf.has_changed_since(&before) {
            let is_done = self.entries(cx)[0] == Entry::Daily && open_dailies(cx).is_empty();
            self.list = List { selected: is_done.into() };
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        if let Some(flow) = self.club.handle(&input, cx) {
            return flow;
        }
        let entries = self.entries(cx);
        match (self.list.handle(&input, entries.len()), input) {
            (Some(item), _) => Flow::Go(entries[item].route(&self.shelf, cx)),
            (_, Input::Action(Action::NewGame)) => Flow::Go(Route::NewGame(None)),
            (_, Input::Action(Action::Layout)) => Flow::Go(Route::Looks),
            (_, Input::Action(Action::Help)) => Flow::open(Help::general()),
            (_, Input::Action(action)) => open_common(action),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let mut rows = Vec::new();
        for entry in self.entries(cx) {
            rows.extend((entry == Entry::Games).then(Row::gap));
            rows.push(entry.row(&self.shelf, cx));
        }
        const HEAD: u16 = LOGO.len() as u16 + 2;
        let (body, listed) = (canvas.body(), rows.len() as u16);
        // The club's room is fixed, so that the list stays still as guests come and go.
        let (width, club) = if cx.server.is_some() { (76, ClubPanel::HEIGHT + 1) } else { (58, 0) };
        let has_logo = body.height >= HEAD + listed + club;
        let mut area =
            centred(body, width, listed + club + if has_logo || club == 0 { HEAD } else { 0 });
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
        self.list.draw(canvas, area, &rows);
        self.club.draw(
            canvas,
            below(Rect { height: body.bottom() - area.y, ..area }, listed + 1),
            cx,
        );
        super::looks::offer(canvas, cx);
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
