//! The keys that a game shows: in the key bar, and for steering.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::chrome::Chrome;
use super::space::{Corner, Worth};
use super::{Mode, Purpose, offers};
use crate::games::Tool;
use crate::hex::Cell;
use crate::play::{Content, Control, Glyph, Tally};
use crate::ui::canvas::{Target, Tip, flow};
use crate::ui::{Action, Key};

impl Chrome<'_, '_> {
    pub fn steering_keys(&mut self) {
        if self.scene.control != Control::Steer {
            return;
        }
        self.steering_cells();
        let (theme, keymap) = (self.canvas.theme, self.canvas.keymap);
        let ways = [
            [(Action::UpLeft, "↖", "NW"), (Action::Up, "↑", "N"), (Action::UpRight, "↗", "NE")],
            [
                (Action::DownLeft, "↙", "SW"),
                (Action::Down, "↓", "S"),
                (Action::DownRight, "↘", "SE"),
            ],
        ];
        let tip = |(action, arrow, point): (Action, &str, &str)| {
            let key = match action {
                Action::Up | Action::Down => format!("{:>4}", keymap.name(action)),
                _ => keymap.name(action),
            };
            self.canvas.tip(key, theme.either(arrow, point))
        };
        let lines: Vec<Line> =
            ways.into_iter().flat_map(|ways| flow(ways.map(tip), u16::MAX)).collect();
        let Some(area) = self.place(Corner::BottomRight, Worth::Message, |_, _| lines.clone())
        else {
            return;
        };
        for (row, ways) in area.rows().zip(ways) {
            let third = |place: u16| Rect {
                x: row.x + place * (row.width + 2) / 3,
                width: row.width.div_ceil(3),
                ..row
            };
            self.canvas.targets.extend(
                (0..).zip(ways).map(|(place, (action, ..))| (third(place), Target::Action(action))),
            );
        }
    }

    /// A click beside the pawn steps there.
    fn steering_cells(&mut self) {
        let Some((board, placed)) = self.scene.boards.last().zip(self.stage.boards.last()) else {
            return;
        };
        let is_pawn =
            |cell: &Cell| board.cells[cell.index()].content == Content::Glyph(Glyph::Pawn);
        let Some(pawn) = placed.layout.cells().find(is_pawn) else { return };
        for action in Action::all() {
            let dir = action.heading().and_then(|heading| placed.layout.form.dir(heading));
            let areas = dir
                .into_iter()
                .flat_map(|dir| placed.areas_at(placed.layout.coord(pawn).step(dir)));
            self.canvas.targets.extend(areas.map(|area| (area, Target::Action(action))));
        }
    }

    pub fn key_bar(&mut self) {
        let (screen, keymap) = (self.screen, self.canvas.keymap);
        if let Some(ending) = &screen.ending {
            return self.canvas.key_bar(&ending.tips(&screen.purpose));
        }
        let about = screen.game.about();
        let tip = |action, label| Tip { key: keymap.name(action), label, action: Some(action) };
        let of_tool = |&(tool, label): &(Tool, &'static str)| match (
            Action::of(tool),
            self.scene.tally.as_slice(),
        ) {
            (Some(action), _) => vec![tip(action, label)],
            (None, [first, .., last]) => {
                let name = |count: &Tally| {
                    let (action, as_drawn) =
                        (Action::Value(count.value), Key::Char(count.value.to_char()));
                    keymap
                        .keys(action)
                        .find(|&key| key == as_drawn)
                        .map_or(keymap.name(action), |key| key.to_string())
                };
                let key = [first, last].map(name).join("-");
                vec![
                    Tip {
                        key,
                        label: if screen.saved.pencil { "note" } else { label },
                        action: None,
                    },
                    tip(Action::Pencil, "pencil"),
                ]
            }
            (None, _) => Vec::new(),
        };
        // Steering has its keys shown beside the board.
        let tools = if self.scene.control == Control::Steer { &[] } else { about.tools };
        let (first_tools, other_tools) = tools.split_at(tools.len().min(2));
        let common = [
            (Action::Hint, "hint"),
            (Action::Undo, "undo"),
            (Action::Check, "check"),
            (Action::Focus, "focus"),
        ];
        let common =
            common.into_iter().filter(|&(action, _)| offers(about, screen.position(), action));
        let mut tips: Vec<Tip> = first_tools.iter().flat_map(of_tool).collect();
        tips.extend(common.map(|(action, label)| tip(action, label)));
        tips.extend(other_tools.iter().flat_map(of_tool));
        let back = match screen.purpose {
            _ if screen.lit_hint().is_some() || screen.mode != Mode::Playing => "close",
            Purpose::Practice(_) => "back",
            _ => "menu",
        };
        tips.extend([tip(Action::Back, back), tip(Action::Help, "help")]);
        self.canvas.key_bar_of(&tips, 2);
    }
}
