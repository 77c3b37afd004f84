//! The help: a game's rules with its first keys, then the other keys, and what its marks mean.

mod keys;

use std::cell::Cell;

use hexwise_core::games::{self, About};
use keys::{Group, Keys};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::ui::canvas::{Canvas, below};
use crate::ui::list::draw_tabs;
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context};

const WIDTH: u16 = 78;
const HEIGHT: u16 = 23;
const PICTURE_LEGEND: &str = "In the picture, the cursor is the filled cell. A hint puts a thin ring \
    around its reasons and a thick one around what it changes, and draws an arrow from a reason to \
    each cell that it rules out. The brackets and other characters below belong to the text layouts.";

#[derive(Clone, Copy)]
enum Page {
    Rules,
    Keys(&'static [Group]),
    Legend,
}

const PAGES: [(&str, Page); 5] = [
    ("Rules", Page::Rules),
    ("Moves", Page::Keys(&[Group::Moving, Group::Marking, Group::Notes, Group::Editing])),
    ("Hints and undo", Page::Keys(&[Group::Hints, Group::GoingBack])),
    ("Other keys", Page::Keys(&[Group::Games, Group::Looks])),
    ("The board", Page::Legend),
];

pub struct Help {
    keys: Keys,
    pages: Vec<(&'static str, Page)>,
    open: usize,
    /// Drawing finds out how far it can go.
    scroll: Cell<usize>,
}

impl Help {
    fn new(keys: Keys) -> Self {
        let has_content = |&(_, page): &(&str, Page)| match page {
            Page::Rules => true,
            Page::Keys(groups) => keys.actions.iter().any(|&it| groups.contains(&Group::of(it))),
            Page::Legend => keys.about.is_some_and(|about| !about.legend.is_empty()),
        };
        let pages = PAGES.into_iter().filter(has_content).collect();
        Self { keys, pages, open: 0, scroll: Cell::new(0) }
    }

    pub fn of(about: &'static About, actions: Vec<Action>) -> Self {
        Self::new(Keys { about: Some(about), actions })
    }

    pub fn general() -> Self {
        let actions = Action::all().filter(|action| !action.is_for_drafts()).collect();
        Self::new(Keys { about: None, actions })
    }

    fn turn_to(&mut self, page: usize) {
        self.open = page % self.pages.len();
        self.scroll.set(0);
    }

    /// Returns the part of the open page that scrolls.
    fn lines(&self, canvas: &Canvas, width: u16, cx: &Context) -> Vec<Line<'static>> {
        let paragraph = |text: &&str| [canvas.wrap(Role::Text, text, width), vec![Line::default()]];
        match (self.pages[self.open].1, self.keys.about) {
            (Page::Keys(groups), _) => self.keys.grouped(groups, canvas, width),
            (Page::Rules, Some(about)) => {
                about.rules.iter().flat_map(paragraph).flatten().collect()
            }
            (Page::Legend, Some(about)) => {
                let picture = cx.picture_char_size().map(|_| &PICTURE_LEGEND);
                picture.into_iter().chain(about.legend).flat_map(paragraph).flatten().collect()
            }
            (_, None) => {
                let goal = |family: games::Family| {
                    let name = Line::from(canvas.theme.span(Role::Title, family.name));
                    let goal = family.default_game().about().goal;
                    [vec![name], paragraph(&goal).concat()].concat()
                };
                games::families().flat_map(goal).collect()
            }
        }
    }
}

impl Screen for Help {
    fn game(&self) -> Option<&'static About> {
        self.keys.about
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        match input {
            Input::Action(Action::Down) => self.scroll.set(self.scroll.get() + 1),
            Input::Action(Action::Up) => self.scroll.set(self.scroll.get().saturating_sub(1)),
            Input::Action(Action::Right | Action::NextOpen | Action::Choose) => {
                self.turn_to(self.open + 1)
            }
            Input::Action(Action::Left | Action::PreviousOpen) => {
                self.turn_to(self.open + self.pages.len() - 1)
            }
            Input::Item(page) => self.turn_to(page),
            Input::Action(Action::Help | Action::Back) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let width = WIDTH.min(canvas.body().width - 2);
        let title =
            self.keys.about.map_or("Help".to_owned(), |it| format!("How to play {}", it.name));
        let page = canvas.page(&title, width, HEIGHT);
        let names = Vec::from_iter(self.pages.iter().map(|&(name, _)| name));
        draw_tabs(canvas, Rect { y: page.y - 1, ..page }, &names, self.open, 0);

        let (mut area, mut lines) = (below(page, 1), self.lines(canvas, width, cx));
        if let Page::Rules = self.pages[self.open].1 {
            // The first keys stay in view below long rules, unless they would leave those no room.
            let first = self.keys.first(canvas, width);
            match area.height.checked_sub(first.len() as u16 + 1).filter(|&left| left >= 8) {
                Some(left) => {
                    let height = left.min(lines.len() as u16 - 1);
                    canvas.lines(below(area, height + 1), first);
                    area.height = height;
                }
                None => lines.extend(first),
            }
        }
        lines.pop_if(|line| line.width() == 0);
        let hidden = lines.len().saturating_sub(area.height.into());
        self.scroll.set(self.scroll.get().min(hidden));
        canvas.lines(area, lines.drain(self.scroll.get()..));
        let mut tips = vec![(Action::NextOpen, "next page")];
        tips.extend((self.scroll.get() < hidden).then_some((Action::Down, "more")));
        tips.push((Action::Back, "close"));
        canvas.key_bar(&tips);
    }
}
