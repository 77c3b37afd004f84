//! What a guest's client asks for before the game starts: a terminal, variables and a command.

use std::collections::BTreeMap;

use russh::{ChannelMsg, ChannelReadHalf};

use super::limits::{LONGEST_COMMAND, MOST_COLUMNS, MOST_ROWS, Refusal};

/// The only variables that a guest can set.
const VARIABLES: &str =
    "TERM COLORTERM COLORFGBG NO_COLOR CLICOLOR CLICOLOR_FORCE LANG LC_ALL LC_CTYPE";
const LONGEST_VALUE: usize = 64;
/// A window that claims more pixels along a side is taken not to know its size.
const MOST_PIXELS: u32 = 8192;

#[derive(Clone, Default)]
pub struct Launch {
    /// The window's size, if the client wants a terminal.
    pub window: Option<Window>,
    pub variables: BTreeMap<String, String>,
    /// It is empty for the home screen.
    pub command: Vec<u8>,
}

impl Launch {
    /// Reads requests up to the one for a shell or a command, unless the client leaves first.
    pub async fn read(channel: &mut ChannelReadHalf) -> Option<Self> {
        let mut launch = Self::default();
        loop {
            match channel.wait().await? {
                ChannelMsg::RequestPty {
                    term,
                    col_width,
                    row_height,
                    pix_width,
                    pix_height,
                    ..
                } => {
                    launch.window = Some(Window::new(col_width, row_height, pix_width, pix_height));
                    launch.set("TERM".to_owned(), term);
                }
                ChannelMsg::SetEnv { variable_name, variable_value, .. } => {
                    launch.set(variable_name, variable_value);
                }
                ChannelMsg::Exec { command, .. } => return Some(Self { command, ..launch }),
                ChannelMsg::RequestShell { .. } => return Some(launch),
                ChannelMsg::Close => return None,
                _ => {}
            }
        }
    }

    fn set(&mut self, name: String, value: String) {
        if is_allowed(&name, &value) {
            self.variables.insert(name, value);
        }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        match self.window {
            _ if self.command.len() > LONGEST_COMMAND => Err(Refusal::LongCommand),
            _ if self.command.contains(&0) => Err(Refusal::NulInCommand),
            Some(Window { columns, rows, .. }) if columns > MOST_COLUMNS || rows > MOST_ROWS => {
                Err(Refusal::LargeWindow(columns, rows))
            }
            _ => Ok(()),
        }
    }
}

/// Returns whether a guest may set this variable. A value must be a plain name, and so no path.
pub fn is_allowed(name: &str, value: &str) -> bool {
    VARIABLES.split(' ').any(|known| known == name)
        && value.len() <= LONGEST_VALUE
        && value.starts_with(|c: char| c.is_ascii_alphanumeric())
        && value.chars().all(|c| c.is_ascii_alphanumeric() || "-_.+@;".contains(c))
}

/// A window's size in characters and in pixels. Whatever the client does not know is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    columns: u32,
    rows: u32,
    width: u32,
    height: u32,
}

impl Window {
    pub fn new(columns: u32, rows: u32, width: u32, height: u32) -> Self {
        Self { columns, rows, width, height }
    }

    /// Returns as much of the window as the limits allow, with characters of the same size.
    fn clamped(self) -> Self {
        let (columns, rows) = (self.columns.min(MOST_COLUMNS), self.rows.min(MOST_ROWS));
        if self.width.max(self.height) > MOST_PIXELS {
            return Self::new(columns, rows, 0, 0);
        }
        let width = self.width * columns / self.columns.max(1);
        Self::new(columns, rows, width, self.height * rows / self.rows.max(1))
    }
}

impl From<Window> for pty_process::Size {
    fn from(window: Window) -> Self {
        let Window { columns, rows, width, height } = window.clamped();
        Self::new_with_pixel(rows as u16, columns as u16, width as u16, height as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_sets_only_plain_names_of_terminals_and_locales() {
        assert!(is_allowed("TERM", "xterm-256color") && is_allowed("LANG", "de_DE.UTF-8@euro"));
        for name in ["HEXWISE_HOME", "LD_PRELOAD", "TZ", "SSH_ORIGINAL_COMMAND", "term"] {
            assert!(!is_allowed(name, "plain"), "{name}");
        }
        for value in ["", "..", "a/b", "x\x1b[2J", "a b", "a\0", &"x".repeat(65)] {
            assert!(!is_allowed("TERM", value), "{value:?}");
        }
    }

    #[test]
    fn a_window_is_cut_to_the_limit_and_keeps_the_size_of_its_characters() {
        let clamped =
            |columns, rows, width, height| Window::new(columns, rows, width, height).clamped();
        assert_eq!(clamped(80, 24, 805, 480), Window::new(80, 24, 805, 480));
        assert_eq!(clamped(1000, 400, 6000, 4800), Window::new(500, 200, 3000, 2400));
        assert_eq!(clamped(u32::MAX, 0, u32::MAX, 1), Window::new(500, 0, 0, 0));
    }
}
