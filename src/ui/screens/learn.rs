//! Learning: the list of all that there is to learn, and the text on one rule or method.

use hexwise_core::games::{self, Game, Topic};
use hexwise_core::logic::Technique;
use hexwise_core::prose;
use ratatui::text::Line;

use crate::ui::canvas::{Canvas, columns};
use crate::ui::list::{List, Row};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route};

#[derive(Clone, Copy)]
enum Entry {
    FirstPuzzle,
    Lesson(Topic),
}

/// For each mode of each game, its guided puzzle and then its lessons, as far as it has any.
fn entries() -> Vec<(&'static dyn Game, Entry)> {
    let mut entries = Vec::new();
    for game in games::all() {
        let first_puzzle = game.about().guide.iter().map(|_| Entry::FirstPuzzle);
        let lessons = Topic::all_of(game).map(Entry::Lesson);
        entries.extend(first_puzzle.chain(lessons).map(|entry| (game, entry)));
    }
    entries
}

#[derive(Default)]
pub struct Learn {
    list: List,
}

impl Screen for Learn {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        let entries = entries();
        match self.list.handle(&input, entries.len()).map(|item| entries[item]) {
            Some((game, Entry::FirstPuzzle)) => Flow::Go(Route::FirstPuzzle(game)),
            Some((game, Entry::Lesson(topic))) => Flow::Go(Route::lesson(game, topic)),
            None => Flow::unless_back(&input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let entries = entries();
        let (mut rows, mut heading) = (Vec::new(), "");
        for &(game, entry) in &entries {
            if heading != game.about().name {
                heading = game.about().name;
                rows.extend((!rows.is_empty()).then(Row::gap));
                rows.push(Row::Heading(heading.to_owned()));
            }
            rows.push(match entry {
                Entry::FirstPuzzle => Row::item("Your first puzzle", ""),
                Entry::Lesson(Topic::Method(method)) => Row::item(method.name, ""),
                Entry::Lesson(Topic::Technique(technique)) => {
                    let done = if cx.choices.learned.contains(technique.id) { "done" } else { "" };
                    Row::item(
                        prose::capitalised(technique.name),
                        format!("{:7}{done}", technique.level),
                    )
                }
            });
        }
        let area = canvas.page("Learn", 76, rows.len() as u16);
        let (list, beside) = columns(area, 38);
        self.list.draw(canvas, list, &rows);
        let (summary, more) = match entries[self.list.selected] {
            (_, Entry::Lesson(topic)) => topic.texts(),
            (game, Entry::FirstPuzzle) => {
                ("A small puzzle, with a guide for the first moves.", game.about().goal)
            }
        };
        let lines = [
            canvas.wrap(Role::Text, summary, beside.width),
            vec![Line::default()],
            canvas.wrap(Role::Muted, more.lines().next().unwrap_or_default(), beside.width),
        ];
        canvas.lines(beside, lines.concat());
        canvas.key_bar(&[(Action::Choose, "open"), (Action::Back, "back")]);
    }
}

/// The whole text of a lesson, over its board.
pub struct Reading {
    pub game: &'static dyn Game,
    pub topic: Topic,
}

impl Screen for Reading {
    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        match input {
            Input::Action(Action::Help | Action::Choose) => Flow::Close,
            _ => Flow::unless_back(&input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let width = 76.min(canvas.body().width - 2);
        let (summary, lesson) = self.topic.texts();
        let spotting = match self.topic {
            Topic::Technique(technique) => games::journey::spotting(self.game, technique),
            Topic::Method(_) => None,
        };
        let spotting = spotting.map(|advice| format!("How to spot it. {advice}"));
        let mut paragraphs = vec![(Role::Good, summary), (Role::Text, lesson)];
        paragraphs.extend(spotting.as_deref().map(|advice| (Role::Text, advice)));
        let lines: Vec<Line> = paragraphs
            .iter()
            .flat_map(|&(role, text)| {
                [canvas.wrap(role, text, width), vec![Line::default()]].concat()
            })
            .collect();
        let game = self.game.about().name;
        let title = match self.topic {
            Topic::Technique(Technique { name, level, .. }) => {
                format!("{} ({game}, {level})", prose::capitalised(name))
            }
            Topic::Method(method) => format!("{} ({game})", method.name),
        };
        let area = canvas.page(&title, width, lines.len() as u16);
        canvas.lines(area, lines);
        canvas.key_bar(&[(Action::Back, "back to the board")]);
    }
}
