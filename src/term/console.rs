//! From the events of the Windows console, as crossterm reads them, to ours.

use std::time::Duration;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use crate::ui::{Event, Gesture, Key};

/// The console delivers a paste as keys. Nobody types so many, each so soon after the last.
const SHORTEST_PASTE: usize = 8;
const KEY_GAP: Duration = Duration::from_millis(5);
/// A long paste comes in pieces, with longer gaps between them.
const PASTE_GAP: Duration = Duration::from_millis(100);

/// Returns `first` and the events that come right after it, with a burst of text as one paste.
/// `next` waits at most so long for an event.
pub fn gather(first: Event, mut next: impl FnMut(Duration) -> Option<Event>) -> Vec<Event> {
    let mut burst = Vec::new();
    let mut last = Some(first);
    while let Some(typed) = last.take_if(|event| text_of(event).is_some()) {
        burst.push(typed);
        last = next(if burst.len() < SHORTEST_PASTE { KEY_GAP } else { PASTE_GAP });
    }
    if burst.len() >= SHORTEST_PASTE {
        burst = vec![Event::Paste(burst.iter().filter_map(text_of).collect())];
    }
    burst.extend(last);
    burst
}

fn text_of(event: &Event) -> Option<char> {
    match event {
        Event::Key(Key::Char(typed)) => Some(*typed),
        Event::Key(Key::Enter) => Some('\n'),
        Event::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}

pub fn translate(event: event::Event) -> Option<Event> {
    match event {
        event::Event::Key(pressed) if pressed.kind != KeyEventKind::Release => {
            key(pressed).map(Event::Key)
        }
        event::Event::FocusGained => Some(Event::Focus(true)),
        event::Event::FocusLost => Some(Event::Focus(false)),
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
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_text_is_a_paste_and_a_few_keys_are_not() {
        let gathered = |text: &str| {
            let key = |typed| if typed == '\n' { Key::Enter } else { Key::Char(typed) };
            let mut events = text.chars().map(key).chain([Key::Up]).map(Event::Key);
            gather(events.next().unwrap(), |_| events.next())
        };
        assert!(matches!(
            &gathered("0 . .\n. . 1")[..],
            [Event::Paste(text), Event::Key(Key::Up)] if text == "0 . .\n. . 1"
        ));
        assert!(matches!(
            gathered("1\n")[..],
            [Event::Key(Key::Char('1')), Event::Key(Key::Enter), Event::Key(Key::Up)]
        ));
    }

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
