//! The words around a board: its name and figures, the status line and the goal.

use hexwise_core::play::Control;
use hexwise_core::prose;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::frame::GameFrame;
use super::occupancy::{Corner, OverlapCost};
use crate::ui::canvas::{below, flow};
use crate::ui::screens::game::hints::Showing;
use crate::ui::theme::Role;

/// Moves for which the goal stays in view, where it has no room of its own.
const NEW_FOR: usize = 3;

pub fn header(frame: &mut GameFrame) {
    let (game, theme) = (frame.view.game, frame.canvas.theme);
    let piece = |role, text: String| Line::from(theme.span(role, text));
    let mut pieces = vec![piece(Role::Title, frame.view.purpose.title(game))];
    pieces.extend(
        game.saved
            .daily
            .map(|date| piece(Role::Muted, format!("Daily {}", date.strftime("%-d %b")))),
    );
    let figure = |label: &str, value: String| {
        Line::from(vec![theme.span(Role::Muted, format!("{label} ")), value.into()])
    };
    pieces.extend(
        frame.scene.readouts.iter().map(|readout| figure(readout.label, readout.value.clone())),
    );
    let best =
        frame.view.purpose.best_score().max(game.saved.session.best_score).filter(|&best| best > 0);
    pieces.extend(best.map(|best| figure("Best", best.to_string())));
    let savepoints = game.saved.session.history().standing_savepoints().len();
    pieces.extend((savepoints > 0).then(|| figure("Savepoints", savepoints.to_string())));
    pieces.extend(
        game.saved.cursor.focus.map(|value| piece(Role::Selected, format!(" Focus {value} "))),
    );
    pieces.extend(game.saved.pencil.then(|| piece(Role::Selected, " Pencil ".to_owned())));
    let clock = frame
        .view
        .is_clock_shown
        .then(|| Line::from(format!("{:>5}", prose::clock(game.saved.session.clock()))));

    // Level with the top of the board, where it has room beside it.
    let top = frame
        .layout
        .column
        .filter(|_| frame.layout.boards.len() == 1)
        .map_or(0, |column| (frame.layout.boards[0].window.y - column.y).min(1));
    let bar = Rect { height: 1, ..below(frame.home(), top) };
    let lines = match frame.layout.column {
        Some(_) => [vec![pieces[0].clone()], flow(pieces[1..].to_vec(), bar.width)].concat(),
        None => flow(pieces.clone(), bar.width.saturating_sub(8)),
    };
    let area = Rect { height: lines.len() as u16, ..bar };
    if frame.occupancy.is_free(area) && lines[0].width() + 6 <= usize::from(bar.width) {
        frame.canvas.lines(area, lines);
        frame.canvas.lines(bar, clock.map(Line::right_aligned));
        let gap = u16::from(frame.layout.column.is_some());
        frame.occupancy.take(
            Rect { y: area.y - top, height: area.height + top + gap, ..area },
            OverlapCost::Panel,
        );
    } else {
        frame.place(Corner::TopRight, OverlapCost::Panel, |_, _| clock.iter().cloned().collect());
        frame.place(Corner::TopLeft, OverlapCost::Panel, |_, width| flow(pieces.clone(), width));
    }
}

fn is_new(frame: &GameFrame) -> bool {
    frame.view.game.saved.session.history().entries.len() < NEW_FOR
        && frame.view.game.policy.is_timed
}

pub fn status(frame: &mut GameFrame) {
    let game = frame.view.game;
    let urgent = frame
        .view
        .question
        .map(str::to_owned)
        .or(game.message.clone())
        .or(frame.view.purpose.instruction(game));
    let (role, text) = match (urgent, &frame.scene.prompt) {
        _ if frame.view.ending.is_some() => return,
        (Some(text), _) => (Role::Title, text),
        (None, _) if game.lit_hint().is_some_and(|hint| hint.showing == Showing::Panel) => {
            return;
        }
        (None, Some(prompt)) => (Role::Text, prompt.clone()),
        (None, None)
            if is_new(frame) && frame.layout.column.is_none() && game.lit_hint().is_none() =>
        {
            (Role::Text, game.about().goal.to_owned())
        }
        (None, None) => return,
    };
    let area = frame.layout.area;
    let last_line = below(area, area.height - 1);
    let lines: Vec<Line> =
        frame.canvas.wrap(role, &text, last_line.width).into_iter().map(Line::centered).collect();
    if lines.len() == 1 && frame.occupancy.is_free(last_line) {
        frame.canvas.lines(last_line, lines);
        return frame.occupancy.take(last_line, OverlapCost::Message);
    }
    let placed = frame.place(Corner::BottomLeft, OverlapCost::Message, |canvas, width| {
        canvas.wrap(role, &text, width)
    });
    // What stays for good must not hide the board.
    if placed.is_none() && (role == Role::Title || lines.len() == 1) {
        let whole = frame.canvas.buffer.area;
        let over_the_bar = below(whole, whole.height.saturating_sub(lines.len() as u16));
        frame.canvas.clear(over_the_bar, Role::Text);
        frame.canvas.lines(over_the_bar, lines);
    }
}

/// The goal stays in a column, and elsewhere gives way once the game is under way.
pub fn goal(frame: &mut GameFrame) {
    let is_wanted = frame.layout.column.is_some() && frame.layout.boards.len() == 1
        || is_new(frame) && frame.scene.prompt.is_some() && frame.scene.control != Control::Steer;
    if is_wanted
        && frame.view.game.policy.is_timed
        && frame.view.game.lit_hint().is_none()
        && frame.view.ending.is_none()
    {
        let goal = frame.view.game.about().goal;
        frame.place(Corner::BottomLeft, OverlapCost::Panel, |canvas, width| {
            [canvas.wrap(Role::Muted, goal, width), vec![Line::default()]].concat()
        });
    }
}
