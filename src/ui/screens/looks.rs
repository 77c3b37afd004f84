//! Choosing how boards are drawn. Only the player can see what a terminal and its font really do.

use hexwise_core::hex::{Cell, Shape};
use hexwise_core::play::{Board, Content, Edges, Glyph, Ink, Lattice};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::store::Look;
use crate::store::settings::{LayoutChoice, Setting};
use crate::ui::board::{Form, PixelGrid};
use crate::ui::canvas::{Canvas, Target, below};
use crate::ui::list::stepped;
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::{Depth, Role, Sides};
use crate::ui::{Action, Context, preview};

const QUESTION: &str = "Choose the first that is drawn properly: 19 whole hexagons and \
                        three crowns, with no gaps, boxes or stray letters.";
/// The room for each sample.
const WIDTH: u16 = 25;
const HEIGHT: u16 = 11;

/// Returns the looks that may work here, best first.
fn candidates(cx: &Context) -> Vec<Look> {
    let theme = &cx.active_theme.theme;
    let has_fills = !theme.ascii && theme.needed_depth() > Depth::None;
    let looks = [
        (Look::Picture, cx.possible_graphics().is_ok()),
        (Look::Slants, has_fills),
        (Look::Blocks, has_fills),
        (Look::Ascii, true),
    ];
    looks.into_iter().filter_map(|(look, may_work)| may_work.then_some(look)).collect()
}

/// Invites the player in one line, until they have been here in this kind of terminal.
pub fn offer(canvas: &mut Canvas, cx: &Context) {
    let key = canvas.keymap.name(Action::Layout);
    if cx.look().is_some() || cx.replies.are_awaited() || candidates(cx).len() < 2 || key.is_empty()
    {
        return;
    }
    let Some(row) = canvas.body().rows().next_back() else { return };
    let is_free = row.positions().all(|at| canvas.buffer[at].symbol() == " ");
    let line = canvas.tip(key, "finds the best look for boards in this terminal");
    if is_free && line.width() <= row.width.into() {
        canvas.line(row, line.centered());
        canvas.targets.push((row, Target::Action(Action::Layout)));
    }
}

fn sample() -> Board {
    const REGIONS: [u8; 19] = [0, 0, 1, 0, 2, 1, 1, 0, 2, 2, 2, 1, 3, 3, 2, 4, 3, 4, 4];
    let mut board = Board::new(Lattice::Hex(Shape::Hexagon(3).grid()), Edges::Regions);
    board.cells.iter_mut().zip(REGIONS).for_each(|(cell, region)| cell.region = Some(region));
    for index in [3, 11, 16] {
        board.cell(Cell::new(index)).show(Content::Glyph(Glyph::Crown), Ink::Entry);
    }
    board
}

fn sides(look: Look) -> Sides {
    match look {
        Look::Slants => Sides::Slants,
        Look::Blocks => Sides::Blocks,
        _ => Sides::Ascii,
    }
}

pub struct Looks {
    selected: Look,
}

impl Looks {
    pub fn new(cx: &Context) -> Self {
        let is_in_use = |&look: &Look| match look {
            Look::Picture => cx.picture_char_size().is_some(),
            _ => sides(look) == cx.active_theme.theme.sides,
        };
        Self { selected: candidates(cx).into_iter().find(is_in_use).unwrap_or(Look::Ascii) }
    }
}

impl Screen for Looks {
    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        let looks = candidates(cx);
        let chosen = match input {
            Input::Action(Action::Choose) => self.selected,
            Input::Item(index) if index < looks.len() => looks[index],
            Input::Action(action @ (Action::Left | Action::Right | Action::NextOpen)) => {
                self.selected = *stepped(&looks, &self.selected, action != Action::Left);
                return Flow::Stay;
            }
            _ => return Flow::unless_back(&input),
        };
        cx.remember_look(chosen);
        // A look only holds where these leave the choice to the game.
        if chosen == Look::Picture || cx.settings.layout == LayoutChoice::Picture {
            cx.choose(Setting::Layout, "auto");
        }
        cx.choose(Setting::Edges, "auto");
        Flow::Close
    }

    fn leave(&mut self, cx: &mut Context) {
        if cx.look().is_none() {
            cx.remember_look(Look::Auto);
        }
        if cx.graphics().is_ok() && !cx.choices.knows_pictures {
            cx.remember(|choices| choices.knows_pictures = true);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (looks, board) = (candidates(cx), sample());
        let count = (canvas.body().width / WIDTH).clamp(1, looks.len() as u16);
        let page = canvas.page("Looks", WIDTH * count.max(3), HEIGHT + 7);
        let question = canvas.wrap(Role::Text, QUESTION, page.width);
        let area = below(page, question.len() as u16 + 1);
        canvas.lines(page, question);

        let selected = looks.iter().position(|&look| look == self.selected).unwrap_or(0);
        let first = (selected + 1).saturating_sub(count.into());
        let left = area.x + area.width.saturating_sub(WIDTH * count) / 2;
        for (place, (index, &look)) in (0..count).zip(looks.iter().enumerate().skip(first)) {
            let column = Rect { x: left + place * WIDTH, width: WIDTH, ..area };
            let mut theme = canvas.theme.clone();
            theme.sides = sides(look);
            let forms = match cx.possible_graphics() {
                Ok(it) if look == Look::Picture => {
                    PixelGrid::candidates(&board, it.char_size).map(Form::Picture).collect()
                }
                _ => Form::candidates(&board, LayoutChoice::Honeycomb, &theme),
            };
            let room = Rect { height: HEIGHT, ..below(column, 2) }.intersection(area);
            preview::draw_centred(canvas, room, &board, &forms, &theme);
            let label = match index == selected {
                true => theme.span(Role::Selected, format!("> {} ", look.word())),
                false => theme.span(Role::Text, look.word()),
            };
            if index == selected {
                canvas.cursor =
                    Some((column.x + (WIDTH - label.width() as u16) / 2, area.y).into());
            }
            canvas.line(column, Line::from(label).centered());
            canvas.targets.push((column, Target::Item(index)));
        }
        if first > 0 {
            canvas.line(area, canvas.theme.either("←", "<"));
        }
        if first + usize::from(count) < looks.len() {
            canvas.line(area, Line::from(canvas.theme.either("→", ">")).right_aligned());
        }
        let note =
            canvas.wrap(Role::Muted, "Your choice is kept for this kind of terminal.", page.width);
        canvas.lines(below(area, HEIGHT + 3), note);
        canvas.key_bar(&[
            (Action::Right, "next"),
            (Action::Choose, "use it"),
            (Action::Back, "back"),
        ]);
    }
}
