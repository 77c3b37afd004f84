//! What a guest's game shows of other guests: a race, the scores, and how many are watching.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::frame::BoardFrame;
use super::occupancy::{Corner, Occupant};
use crate::protocol::Status;
use crate::ui::screens::guests::standings::{self, styled};
use crate::ui::theme::Role;

const NAME_WIDTHS: [usize; 3] = [usize::MAX, 7, 4];

pub fn draw(frame: &mut BoardFrame, status: &Status) {
    let (theme, session) = (frame.canvas.theme, &frame.view.board.saved.session);
    // The ending's panel comes from the bottom, and should not hide how the race goes on.
    let corner = if frame.layout.column.is_some() { Corner::TopLeft } else { Corner::TopRight };
    let race = status.race.as_ref().and_then(|_| status.race_on(&session.start().encode()));
    if let Some(race) = race {
        // Where there is little room, the table cuts names short, and then loses rows.
        let rows = (1..=race.racers.len()).rev();
        let mut shapes = rows.flat_map(|rows| NAME_WIDTHS.map(|width| (rows, width)));
        shapes.find_map(|(rows, width)| {
            let mut lines = styled(theme, standings::racers(race, &status.name, rows, width));
            lines.extend(frame.layout.column.map(|_| Line::default()));
            frame.place(corner, |_, _| lines.clone())
        });
    }
    if status.watchers > 0 {
        let line = Line::from(theme.span(Role::Muted, format!("{} watching", status.watchers)));
        frame.place(corner, |_, _| vec![line.clone()]);
    }
    if let Some(ending) = frame.view.ending {
        scores(frame, &ending.scores);
    }
}

/// The scores have a panel of their own, as the ending's may be too narrow for a table.
fn scores(frame: &mut BoardFrame, table: &[(Role, String)]) {
    const TITLE: &str = "The day's scores";
    let Some(widest) = table.iter().map(|(_, text)| text.len().max(TITLE.len())).max() else {
        return;
    };
    let (width, height) = (widest as u16 + 4, table.len() as u16 + 2);
    let home = frame.home();
    let corner = Rect::new(home.right().saturating_sub(width), home.y, width, height);
    let place = frame.occupancy.free(width, height, Corner::TopRight, home).unwrap_or(corner);
    let inside = frame.canvas.panel(place, TITLE, Line::default());
    frame.canvas.lines(inside, styled(frame.canvas.theme, table.to_vec()));
    frame.occupancy.take(place, Occupant::Text);
}
