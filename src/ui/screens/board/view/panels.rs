//! The panels that float over a game: a hint, the list of hints, the guide and the result.

use hexwise_core::prose;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::frame::BoardFrame;
use super::occupancy::{Corner, OverlapCost};
use crate::ui::Action;
use crate::ui::board::Form;
use crate::ui::canvas::{Canvas, below, centred, flow};
use crate::ui::list::{List, Row};
use crate::ui::screens::board::hints::{OpenHints, Showing};
use crate::ui::theme::Role;

/// How many hints are listed at once where there is room, and where there is little.
const LISTED: (usize, usize) = (8, 3);
/// A panel's border and padding, across and down.
const FRAME: (u16, u16) = (4, 2);

pub fn draw(frame: &mut BoardFrame) {
    let board = frame.view.board;
    if let Some(ending) = frame.view.ending {
        float(frame, ending.title, Line::default(), 0, |canvas, width| {
            ending.lines.iter().flat_map(|(role, text)| canvas.wrap(*role, text, width)).collect()
        });
    } else if let Some(open) = board.lit_hint() {
        match open.showing {
            Showing::Panel => hint(frame, open),
            Showing::List => hint_list(frame, open),
            Showing::Highlights | Showing::Nothing => {}
        }
    } else if let Some(welcome) = &frame.view.captions.welcome {
        float(frame, "Welcome", Line::default(), 0, |canvas, width| {
            canvas.wrap(Role::Panel, welcome, width)
        });
    }
}

fn hint(frame: &mut BoardFrame, open: &OpenHints) {
    let (hint, page, canvas) = (open.hint(), open.page(), &*frame.canvas);
    let title = match (open.page, hint.pages.len() - 1) {
        (0, _) => "Hint".to_owned(),
        (_, 1) => hint.title.clone(),
        (page, pages) => format!("{} {page}/{pages}", hint.title),
    };
    let next = match open.page {
        _ if open.is_on_last_page() => hint.apply.as_ref().map(|_| "apply"),
        0 => Some("explain"),
        _ => Some("next"),
    };
    let tips = [(Action::HintBack, (open.page > 1).then_some("back")), (Action::Hint, next)];
    let tips = tips
        .into_iter()
        .filter_map(|(action, label)| Some(canvas.tip(canvas.keymap.name(action), label?)));
    let footer = flow(tips, u16::MAX).pop().unwrap_or_default();

    let spotlight = &page.spotlight;
    let cut_short = spotlight
        .labels
        .iter()
        .filter(|(cell, _)| frame.crowded.contains(cell))
        .filter_map(|(cell, label)| {
            let (_, candidates) = spotlight.candidates.iter().find(|(owner, _)| owner == cell)?;
            Some(Line::from(
                canvas.theme.span(Role::Muted, format!("{label}: {}", candidates.spaced())),
            ))
        });
    let cut_short: Vec<Line> = cut_short.collect();
    let rows_lie = match frame.layout.form() {
        Form::Honeycomb { .. } | Form::Picture(_) => Some("Here, rows run downwards."),
        Form::Rows { turned: true, .. } => Some("Here, rows run down-right."),
        _ => None,
    };
    let rows_lie = rows_lie.filter(|_| spotlight.row_numbers);
    float(frame, &title, footer, 0, |canvas, width| {
        let mut lines = canvas.wrap(Role::Panel, &page.text, width);
        lines.extend(flow(cut_short.clone(), width));
        lines.extend(rows_lie.iter().flat_map(|text| canvas.wrap(Role::Muted, text, width)));
        lines
    });
}

fn hint_list(frame: &mut BoardFrame, open: &OpenHints) {
    let rows = open
        .hints
        .iter()
        .zip(1..)
        .map(|(hint, rank)| Row::item(format!("{rank:2}. {}", hint.title), ""));
    let rows: Vec<Row> = rows.collect();
    let height = rows.len().min(if frame.layout.column.is_some() || frame.layout.area.height > 30 {
        LISTED.0
    } else {
        LISTED.1
    }) as u16;
    let footer = frame.canvas.tip(frame.canvas.keymap.name(Action::Hint), "explain");
    let inside =
        float(frame, &prose::count(rows.len(), "open step"), footer, height, |canvas, width| {
            canvas.wrap(Role::Muted, &open.page().text, width)
        });
    List { selected: open.chosen }.draw(
        frame.canvas,
        Rect { height: height.min(inside.height), ..inside },
        &rows,
    );
}

/// Draws a panel in the shape and place that hide the least. Its text follows `reserved` lines
/// that are left for the caller. Returns its inside.
fn float(
    frame: &mut BoardFrame,
    title: &str,
    footer: Line<'static>,
    reserved: u16,
    text: impl Fn(&Canvas, u16) -> Vec<Line<'static>>,
) -> Rect {
    let (area, column) = (frame.layout.area, frame.layout.column);
    let best_place = |width: u16, height: u16| {
        // Without a column, a panel would rather be under the middle of the board.
        let within = column.unwrap_or(centred(area, width, area.height));
        let corner = if column.is_some() { Corner::BottomLeft } else { Corner::BottomRight };
        let within = Rect { height: within.height - 1, ..within };
        frame.occupancy.cheapest(width, height.min(area.height), corner, within)
    };
    let widths = [frame.home().width.min(64), 44, 36, 30, 78, 24].map(|it| it.min(area.width));
    let boxed = widths.into_iter().filter_map(|width| {
        let lines = text(frame.canvas, width.saturating_sub(FRAME.0));
        let (place, cost) = best_place(width, lines.len() as u16 + reserved + FRAME.1)?;
        Some((cost, place, lines))
    });
    let Some((cost, place, lines)) = boxed.min_by_key(|(cost, ..)| *cost) else {
        return Rect::ZERO;
    };

    // Where any box would hide what the hint is about, the words go without one.
    let heading = Line::from(frame.canvas.theme.span(Role::Title, title.to_owned()));
    let widths = (16..=area.width).rev().step_by(2).filter(|_| cost >= OverlapCost::Context as u32);
    let bare = widths.filter_map(|width| {
        let mut lines = flow([heading.clone(), footer.clone()], width);
        let top = lines.len() as u16;
        lines.extend(vec![Line::default(); reserved.into()]);
        lines.extend(text(frame.canvas, width));
        let (place, cost) = best_place(width, lines.len() as u16)?;
        Some((cost, place, top, lines))
    });
    match bare.min_by_key(|(cost, ..)| *cost) {
        Some((less, place, top, lines)) if less + (OverlapCost::Context as u32) <= cost => {
            frame.canvas.cover(place);
            frame.canvas.lines(place, lines);
            below(place, top)
        }
        _ => {
            let inside = frame.canvas.panel(place, title, footer);
            frame.canvas.lines(below(inside, reserved), lines);
            inside
        }
    }
}
