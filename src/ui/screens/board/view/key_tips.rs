//! The keys that a game shows: in the key bar, and for steering.

use hexwise_core::logic::Value;
use hexwise_core::play::{Control, Verb};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::frame::BoardFrame;
use super::occupancy::Corner;
use crate::ui::canvas::{Target, Tip, flow};
use crate::ui::screens::board::open::Policy;
use crate::ui::{Action, Key};

pub fn steering_keys(frame: &mut BoardFrame) {
    if frame.scene.control != Control::Steer {
        return;
    }
    steering_cells(frame);
    let (theme, keymap) = (frame.canvas.theme, frame.canvas.keymap);
    let ways = [
        [(Action::UpLeft, "↖", "NW"), (Action::Up, "↑", "N"), (Action::UpRight, "↗", "NE")],
        [(Action::DownLeft, "↙", "SW"), (Action::Down, "↓", "S"), (Action::DownRight, "↘", "SE")],
    ];
    let tip = |(action, arrow, point): (Action, &str, &str)| {
        let key = match action {
            Action::Up | Action::Down => format!("{:>4}", keymap.name(action)),
            _ => keymap.name(action),
        };
        frame.canvas.tip(key, theme.either(arrow, point))
    };
    let lines: Vec<Line> =
        ways.into_iter().flat_map(|ways| flow(ways.map(tip), u16::MAX)).collect();
    let Some(area) = frame.place(Corner::BottomRight, |_, _| lines.clone()) else {
        return;
    };
    for (row, ways) in area.rows().zip(ways) {
        let third = |place: u16| Rect {
            x: row.x + place * (row.width + 2) / 3,
            width: row.width.div_ceil(3),
            ..row
        };
        frame.canvas.targets.extend(
            (0..).zip(ways).map(|(place, (action, ..))| (third(place), Target::Action(action))),
        );
    }
}

/// A click beside the pawn steps there.
fn steering_cells(frame: &mut BoardFrame) {
    let Some((board, placed)) = frame.scene.boards.last().zip(frame.layout.boards.last()) else {
        return;
    };
    let Some(pawn) = board.pawn else { return };
    for action in Action::all() {
        let dir = action.heading().and_then(|heading| placed.layout.form.dir(heading));
        let areas =
            dir.into_iter().flat_map(|dir| placed.areas_at(placed.layout.coord(pawn).step(dir)));
        frame.canvas.targets.extend(areas.map(|area| (area, Target::Action(action))));
    }
}

pub fn key_bar(frame: &mut BoardFrame) {
    let (board, keymap) = (frame.view.board, frame.canvas.keymap);
    if let Some(tips) = &frame.view.captions.key_tips {
        return frame.canvas.key_bar(tips);
    }
    let tip = |action, label| Tip { key: keymap.name(action), label, action: Some(action) };
    let mut tips = Vec::new();
    if let Some(last) = frame.scene.boards[0].values.checked_sub(1) {
        let name = |value: Value| {
            let (action, as_drawn) = (Action::Value(value), Key::Char(value.to_char()));
            let key = keymap.keys(action).find(|&key| key == as_drawn);
            key.map_or(keymap.name(action), |key| key.to_string())
        };
        let key = [0, last].map(Value::new).map(name).join("-");
        let label = if board.saved.pencil { "note" } else { "value" };
        tips.push(Tip { key, label, action: None });
    }
    let useful = useful_now(frame).into_iter().filter(|&(action, _)| board.offers(action));
    tips.extend(useful.map(|(action, label)| tip(action, label)));
    let back = match board.policy.returns() {
        _ if board.lit_hint().is_some() || frame.view.question.is_some() => "close",
        true => "back",
        false if board.policy == Policy::Sprint => "end",
        false => "menu",
    };
    tips.extend([tip(Action::Back, back), tip(Action::Help, "help")]);
    frame.canvas.key_bar_of(&tips, 2);
}

/// Returns the actions that the player may want next, the likeliest first. What comes and goes
/// stands last, so that the rest keeps its place.
fn useful_now(frame: &BoardFrame) -> Vec<(Action, &'static str)> {
    let board = frame.view.board;
    let (history, is_guided) = (board.saved.session.history(), board.policy == Policy::Guided);
    let is_at_ease = board.lit_hint().is_none() && frame.view.question.is_none() && !is_guided;
    // Steering has its keys shown beside the board.
    let is_steering = frame.scene.control == Control::Steer;
    let verbs = if is_steering { &[] } else { board.about().controls.verbs };
    // In a deduction game, all but placing and crossing out can wait for the help.
    let is_deduced = board.position().solvable().is_some();
    let verbs =
        verbs.iter().filter(|(verb, _)| !is_deduced || matches!(verb, Verb::Choose | Verb::Cross));
    let mut tips =
        Vec::from_iter(verbs.filter_map(|&(verb, word)| Some((Action::of(verb)?, word))));
    let others = [
        (Action::Pencil, "pencil", !is_guided || board.saved.pencil),
        (Action::Repair, "repair", true),
        (Action::Lock, "lock", true),
        (Action::PossibleValues, "possible", true),
        (Action::SpareGivens, "spare", true),
        (Action::Play, "play", true),
        (Action::Hint, "hint", true),
        (Action::Skip, "skip", is_at_ease),
        (Action::PackList, "list", is_at_ease && history.done == 0),
        // Focus is the way to read notes that do not fit.
        (Action::Focus, "focus", is_at_ease && !frame.crowded.is_empty()),
        (Action::Undo, "undo", history.done > 0),
        (Action::Redo, "redo", history.done < history.entries.len()),
        (Action::Check, "check", is_at_ease && history.done > 0),
    ];
    tips.extend(others.into_iter().filter(|it| it.2).map(|(action, label, _)| (action, label)));
    tips
}
