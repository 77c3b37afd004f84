//! Keys, and their names in the config and on screen.

use std::fmt;
use std::str::FromStr;

use hexwise_core::prose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// With a lower-case letter.
    Ctrl(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    BackTab,
    Enter,
    Esc,
    Backspace,
    Delete,
    Insert,
}

/// A key's first name is the one shown.
const NAMES: [(Key, &str); 23] = [
    (Key::Char(' '), "Space"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
    (Key::Tab, "Tab"),
    (Key::BackTab, "Shift-Tab"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::Insert, "Insert"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
    (Key::BackTab, "BackTab"),
    (Key::Enter, "Return"),
    (Key::Esc, "Escape"),
    (Key::Delete, "Del"),
    (Key::Insert, "Ins"),
];

/// The zero of each script in Unicode's basic plane, and of Adlam. Its other digits follow it.
const ZEROS: [u32; 37] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6,
    0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50,
    0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
    0x1e950,
];

impl Key {
    /// The key that a terminal reports for Ctrl and a letter: some are other keys' codes.
    pub fn control(letter: char) -> Self {
        match letter.to_ascii_lowercase() {
            'h' => Self::Backspace,
            'i' => Self::Tab,
            'j' | 'm' => Self::Enter,
            letter => Self::Ctrl(letter),
        }
    }

    /// What the same key types on a QWERTY keyboard, if this is a Russian letter.
    pub fn without_russian(self) -> Option<Self> {
        self.translated(
            "йцукенгшщзфывапролдячсмитьбюЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБЮ",
            "qwertyuiopasdfghjklzxcvbnm,.QWERTYUIOPASDFGHJKLZXCVBNM<>",
        )
    }

    /// The digit that shares this key on a French keyboard. Unless `surely` one is in use, only
    /// the characters that QWERTY lacks are taken for digits.
    pub fn without_azerty(self, surely: bool) -> Option<Self> {
        match surely {
            true => self.translated("&é\"'(-§è_!çà", "123456678890"),
            false => self.translated("éèçà", "2790"),
        }
    }

    /// The ASCII digit of the same value, if this is a digit of another script.
    pub fn without_script(self) -> Option<Self> {
        let Self::Char(typed) = self else { return None };
        let digit = |zero: &u32| char::from_digit(u32::from(typed).checked_sub(*zero)?, 10);
        ZEROS.iter().find_map(digit).map(Self::Char)
    }

    /// The small letter, if this is a capital.
    pub fn without_caps_lock(self) -> Option<Self> {
        let Self::Char(typed) = self else { return None };
        typed.to_lowercase().next().filter(|&small| small != typed).map(Self::Char)
    }

    fn translated(self, from: &str, to: &str) -> Option<Self> {
        from.chars()
            .zip(to.chars())
            .find(|(typed, _)| self == Self::Char(*typed))
            .map(|(_, meant)| Self::Char(meant))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(key, _)| key == self), self) {
            (Some((_, name)), _) => f.write_str(name),
            (_, Self::Ctrl(letter)) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            (_, Self::Function(number)) => write!(f, "F{number}"),
            (_, Self::Char(typed)) => write!(f, "{typed}"),
            _ => write!(f, "{self:?}"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let single = |text: &str| text.parse::<char>().ok().filter(|typed| !typed.is_control());
        let plain = name.trim().to_lowercase().replace(['+', '_', ' '], "-");
        let letter_after = |prefixes: &[&str]| {
            let rest = prefixes.iter().find_map(|prefix| plain.strip_prefix(prefix))?;
            single(rest).filter(char::is_ascii_lowercase)
        };
        let number = plain.strip_prefix('f').and_then(|number| number.parse().ok());
        let known = NAMES.iter().find(|(_, known)| {
            known.replace('-', "").eq_ignore_ascii_case(&plain.replace('-', ""))
        });
        let key = (single(name).map(Self::Char))
            .or(known.map(|(key, _)| *key))
            .or(letter_after(&["ctrl-", "control-", "c-", "^"]).map(Self::control))
            .or(letter_after(&["shift-"]).map(|letter| Self::Char(letter.to_ascii_uppercase())))
            .or(number.filter(|number| (1..=12).contains(number)).map(Self::Function));
        key.ok_or_else(|| {
            let names = NAMES.map(|(_, name)| name.to_lowercase());
            let advice = prose::suggestion(&plain, names.iter().map(String::as_str));
            let fallback =
                "expected one character, or a name such as \"space\", \"f5\" or \"ctrl-t\"";
            let advice = if advice.starts_with("expected") { fallback } else { &advice };
            format!("there is no key {}; {advice}", prose::quoted(name))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_that_is_shown_reads_back() {
        let others =
            [Key::Ctrl('l'), Key::Function(12), Key::Char('é'), Key::Char('-'), Key::Char('F')];
        for key in NAMES.map(|(key, _)| key).into_iter().chain(others) {
            assert_eq!(key.to_string().parse(), Ok(key));
        }
        assert_eq!("ctrl+h".parse(), Ok(Key::Backspace));
        assert_eq!(
            "spase".parse::<Key>().unwrap_err(),
            "there is no key \"spase\"; did you mean \"space\"?"
        );
    }
}
