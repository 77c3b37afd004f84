//! Input where there is no Unix terminal, by way of crossterm's events.

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use crate::ui::{Event, Gesture, Key};

#[cfg(not(unix))]
pub use crossterm::terminal::size;

#[cfg(not(unix))]
pub fn listen(messages: &std::sync::mpsc::SyncSender<super::Message>) -> std::io::Result<()> {
    let to_loop = messages.clone();
    std::thread::spawn(move || {
        while let Ok(event) = event::read() {
            let _ = translate(event).map(|event| to_loop.send(super::Message::Event(event)));
        }
        let _ = to_loop.send(super::Message::End);
    });
    Ok(())
}

/// There is no job control here.
#[cfg(not(unix))]
pub fn suspend() {}

fn translate(event: event::Event) -> Option<Event> {
    match event {
        event::Event::Key(pressed) if pressed.kind != KeyEventKind::Release => {
            key(pressed).map(Event::Key)
        }
        event::Event::Paste(text) => Some(Event::Paste(text)),
        event::Event::Resize(width, height) => Some(Event::Resize(Size { width, height })),
        event::Event::Mouse(mouse) => {
            let gesture = match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
                MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
                MouseEventKind::Drag(_) => Gesture::Drag,
                MouseEventKind::ScrollUp => Gesture::WheelUp,
                MouseEventKind::ScrollDown => Gesture::WheelDown,
                _ => return None,
            };
            Some(Event::Mouse(gesture, Position::new(mouse.column, mouse.row)))
        }
        _ => None,
    }
}

fn key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Key> {
    // AltGr is reported as Ctrl and Alt together, with the character that it types.
    let is_control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    Some(match code {
        KeyCode::Char(letter) if is_control => Key::control(letter),
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::F(number) => Key::Function(number),
        // The other keys that matter have the names that the config knows them by.
        named => return format!("{named:?}").parse().ok(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releases_are_ignored_and_alt_gr_types_its_character() {
        let typed = |code, modifiers, kind| match translate(event::Event::Key(
            KeyEvent::new_with_kind(code, modifiers, kind),
        )) {
            Some(Event::Key(key)) => Some(key),
            _ => None,
        };
        let (plain, press) = (KeyModifiers::NONE, KeyEventKind::Press);
        assert_eq!(typed(KeyCode::Char('5'), plain, KeyEventKind::Release), None);
        assert_eq!(
            typed(KeyCode::Char('/'), KeyModifiers::CONTROL | KeyModifiers::ALT, press),
            Some(Key::Char('/'))
        );
        assert_eq!(typed(KeyCode::Char('c'), KeyModifiers::CONTROL, press), Some(Key::Ctrl('c')));
        let named =
            [KeyCode::PageUp, KeyCode::BackTab, KeyCode::Esc].map(|code| typed(code, plain, press));
        assert_eq!(named, [Key::PageUp, Key::BackTab, Key::Esc].map(Some));
    }
}
