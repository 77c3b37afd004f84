//! A draft's title while it is being typed.

use hexwise_core::games::input;

use crate::ui::Key;

pub struct TitleEntry(pub String);

impl TitleEntry {
    /// Returns whether the key was taken as typing.
    pub fn take(&mut self, key: Key) -> bool {
        match key {
            Key::Char(_) if self.0.chars().count() >= input::LONGEST_TITLE => {}
            Key::Char(typed) => self.0.push(typed),
            Key::Backspace => _ = self.0.pop(),
            _ => return false,
        }
        true
    }

    /// A brace is shown as a bracket, as braces stand for a key in an instruction.
    pub fn instruction(&self) -> String {
        let typed = self.0.replace('{', "(").replace('}', ")");
        format!("Title: {typed}_   Enter keeps it, {{back}} does not.")
    }

    pub fn title(&self) -> Option<String> {
        input::title(&self.0)
    }
}
