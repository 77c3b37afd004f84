//! Two fills in one character.

use ratatui::style::{Color, Modifier, Style};

/// The colour that a fill shows. Two of the terminal's own have no name but in one place each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Named(Color),
    Background,
    Foreground,
}

impl Paint {
    pub fn of(style: Style) -> Self {
        match (style.add_modifier.contains(Modifier::REVERSED), style.fg, style.bg) {
            (true, Some(color), _) | (false, _, Some(color)) if color != Color::Reset => {
                Self::Named(color)
            }
            (true, ..) => Self::Foreground,
            (false, ..) => Self::Background,
        }
    }

    /// Returns the style in which a character has this colour, on `behind`.
    pub fn on(self, behind: Self) -> Style {
        let [own, other] = [self, behind].map(|paint| match paint {
            Self::Named(color) => color,
            Self::Background | Self::Foreground => Color::Reset,
        });
        match self == Self::Background || behind == Self::Foreground {
            true => Style::new().fg(other).bg(own).reversed(),
            false => Style::new().fg(own).bg(other),
        }
    }
}
