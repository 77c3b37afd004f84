//! A scrolling list from which the player chooses one item.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Action;
use super::canvas::{Canvas, Target};
use super::screen::Input;
use super::theme::Role;

#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    pub selected: usize,
}

pub enum Row {
    Item { label: String, detail: String },
    Heading(String),
}

impl Row {
    pub fn item(label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::Item { label: label.into(), detail: detail.into() }
    }

    pub fn gap() -> Self {
        Self::Heading(String::new())
    }
}

impl List {
    /// Moves the selection among `count` items, and returns the one that `input` chooses, if any.
    pub fn handle(&mut self, input: &Input, count: usize) -> Option<usize> {
        let last = count.checked_sub(1)?;
        self.selected = match input {
            Input::Action(Action::Down | Action::NextOpen) => (self.selected + 1) % count,
            Input::Action(Action::Up | Action::PreviousOpen) => (self.selected + last) % count,
            Input::Action(Action::UpLeft) => 0,
            Input::Action(Action::DownLeft) => last,
            Input::Action(Action::UpRight) => self.selected.saturating_sub(10),
            Input::Action(Action::DownRight) => self.selected + 10,
            Input::Item(item) => *item,
            _ => self.selected,
        }
        .min(last);
        matches!(input, Input::Item(_) | Input::Action(Action::Choose)).then_some(self.selected)
    }

    /// Draws the rows with their details in a column, scrolled so that the selection is in view.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, rows: &[Row]) {
        let theme = canvas.theme;
        let is_item = |row: &Row| matches!(row, Row::Item { .. });
        let label_width = |row: &Row| match row {
            Row::Item { label, detail } if !detail.is_empty() => Span::raw(label).width(),
            _ => 0,
        };
        let column = rows.iter().map(label_width).max().unwrap_or(0) + 2;
        let selected_row =
            rows.iter().enumerate().filter(|(_, row)| is_item(row)).nth(self.selected);
        let height = usize::from(area.height);
        let first = selected_row
            .map_or(0, |(at, _)| at.saturating_sub(height / 2))
            .min(rows.len().saturating_sub(height));
        let mut item = rows[..first].iter().filter(|row| is_item(row)).count();
        for (place, row) in area.rows().zip(&rows[first..]) {
            let (label, detail) = match row {
                Row::Heading(text) => {
                    canvas.line(place, theme.span(Role::Muted, text));
                    continue;
                }
                Row::Item { label, detail } => (label, detail),
            };
            let padding = " ".repeat(column.saturating_sub(Span::raw(label).width()));
            if item == self.selected {
                canvas.clear(place, Role::Selected);
                canvas.cursor = Some(place.as_position());
                canvas.line(place, format!("> {label}{padding}{detail}"));
            } else {
                canvas.line(
                    place,
                    vec![format!("  {label}{padding}").into(), theme.span(Role::Muted, detail)],
                );
            }
            canvas.targets.push((place, Target::Item(item)));
            item += 1;
        }
        if first > 0 {
            canvas.line(area, Line::from(theme.either("↑", "^")).right_aligned());
        }
        if first + height < rows.len()
            && let Some(bottom) = area.rows().next_back()
        {
            canvas.line(bottom, Line::from(theme.either("↓", "v")).right_aligned());
        }
    }
}

/// Draws as many tabs as fit, leaving out the first ones if the open tab needs their room. A click
/// on one is an item, numbered from `first_item`.
pub fn draw_tabs(canvas: &mut Canvas, area: Rect, names: &[&str], open: usize, first_item: usize) {
    let width = |names: &[&str]| names.iter().map(|name| name.len() + 3).sum::<usize>() - 1;
    let fits = |&first: &usize| width(&names[first..=open]) <= area.width.into();
    let first = (0..open).find(fits).unwrap_or(open);
    let mut x = area.x;
    for (index, name) in names.iter().enumerate().skip(first) {
        let (role, text) = match index == open {
            true => (Role::Selected, format!("[{name}]")),
            false => (Role::Text, format!(" {name} ")),
        };
        let place = Rect::new(x, area.y, text.len() as u16, 1);
        canvas.line(place, canvas.theme.span(role, text));
        canvas.targets.push((place, Target::Item(first_item + index)));
        x = place.right() + 1;
    }
}

/// Returns the option after or before `current`, wrapping round at the ends.
pub fn stepped<'a, T: PartialEq>(options: &'a [T], current: &T, forwards: bool) -> &'a T {
    let at = options.iter().position(|option| option == current);
    &options[at.map_or(0, |at| (at + if forwards { 1 } else { options.len() - 1 }) % options.len())]
}
