//! Which key does what: the defaults, with a player's changes.

use hexwise_core::games::{self, About};

use super::{Action, Key};
use crate::store::toml_file::{Entry, Warning};

/// These work in menus whatever is rebound, unless they are bound to something else.
const LAST_RESORT: [(Key, Action); 7] = [
    (Key::Up, Action::Up),
    (Key::Down, Action::Down),
    (Key::Left, Action::Left),
    (Key::Right, Action::Right),
    (Key::Enter, Action::Choose),
    (Key::Esc, Action::Back),
    (Key::Ctrl('c'), Action::Quit),
];

/// The general keymap, and those of the games that have a section of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymaps {
    general: Keymap,
    of_games: Vec<(&'static str, Keymap)>,
}

impl Keymaps {
    /// Reads the entries under `[keys]`, of which those that are sections name games.
    pub fn new(entries: &[Entry], warnings: &mut Vec<Warning>) -> Self {
        let ids = || games::families().map(|family| family.id);
        let is_section =
            |entry: &&Entry| entry.table().is_ok() || ids().any(|id| id == entry.name());
        let (sections, bindings): (Vec<_>, Vec<_>) = entries.iter().partition(is_section);
        let general = Keymap::default().changed(bindings, warnings);
        let mut of_games = Vec::new();
        for section in sections {
            let id = ids().find(|&id| id == section.name());
            match id
                .ok_or_else(|| section.unknown("game", ids()))
                .and_then(|id| Ok((id, section.table()?)))
            {
                Ok((id, entries)) => of_games.push((id, general.changed(entries, warnings))),
                Err(warning) => warnings.push(warning),
            }
        }
        Self { general, of_games }
    }

    pub fn of(&self, game: Option<&About>) -> &Keymap {
        let own =
            self.of_games.iter().find(|(id, _)| game.is_some_and(|game| game.family.id == *id));
        own.map_or(&self.general, |(_, keymap)| keymap)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(Vec<(Key, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        let keys = |action: Action| action.default_keys().into_iter().map(move |key| (key, action));
        Self(Action::all().flat_map(keys).collect())
    }
}

impl Keymap {
    /// Returns this keymap with a player's changes. An action that is named loses its keys, and a
    /// key that is named its action. That is no mistake, so a new action spoils nobody's config.
    fn changed<'a>(
        &self,
        entries: impl IntoIterator<Item = &'a Entry>,
        warnings: &mut Vec<Warning>,
    ) -> Self {
        let mut chosen: Vec<(Key, Action)> = Vec::new();
        let mut named = Vec::new();
        for entry in entries {
            match read(entry) {
                Err(warning) => warnings.push(warning),
                Ok((action, keys)) => {
                    named.push(action);
                    for key in keys {
                        match chosen.iter().find(|(taken, _)| *taken == key) {
                            None => chosen.push((key, action)),
                            Some((_, first)) if *first == action => {}
                            Some((_, first)) => warnings.push(entry.place.warn(format!(
                                "{key} is given to both {} and {}; it stays with the first",
                                first.name(),
                                action.name()
                            ))),
                        }
                    }
                }
            }
        }
        let is_left = |(key, action): &&(Key, Action)| {
            !named.contains(action) && chosen.iter().all(|(taken, _)| taken != key)
        };
        Self(chosen.iter().chain(self.0.iter().filter(is_left)).copied().collect())
    }

    /// Returns the key's own action, or else that of the key which another layout or Caps Lock
    /// has turned into it.
    pub fn action(&self, key: Key, azerty: bool, in_menu: bool) -> Option<Action> {
        let among = |bindings: &[(Key, Action)], key: Key| {
            bindings.iter().find(|(bound, _)| *bound == key).map(|(_, action)| *action)
        };
        let meanings = |key: Key| {
            [Some(key), key.without_russian(), key.without_azerty(azerty), key.without_script()]
        };
        let cases = [Some(key), key.without_caps_lock()].into_iter().flatten();
        let bound = cases.flat_map(meanings).flatten().find_map(|key| among(&self.0, key));
        bound.or_else(|| {
            among(&LAST_RESORT, key).filter(|&action| in_menu || action == Action::Quit)
        })
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(_, bound)| *bound == action).map(|(key, _)| *key)
    }

    /// The name of the action's first key, or nothing if it has none.
    pub fn name(&self, action: Action) -> String {
        self.keys(action).next().map(|key| key.to_string()).unwrap_or_default()
    }

    /// The key to name for choosing in a menu, where people expect Enter.
    pub fn confirm(&self) -> String {
        match self.action(Key::Enter, false, true) {
            Some(Action::Choose) => Key::Enter.to_string(),
            _ => self.name(Action::Choose),
        }
    }

    /// `text` with each `{action}` replaced by that action's key.
    pub fn fill(&self, text: &str) -> String {
        if !text.contains('{') {
            return text.to_owned();
        }
        Action::all().fold(text.to_owned(), |text, action| {
            text.replace(&format!("{{{}}}", action.name()), &self.name(action))
        })
    }
}

fn read(entry: &Entry) -> Result<(Action, Vec<Key>), Warning> {
    let name = entry.name().replace("colour", "color");
    let Some(action) = Action::all().find(|action| action.name() == name) else {
        let names: Vec<String> = Action::all().map(Action::name).collect();
        return Err(entry.unknown("action", names.iter().map(String::as_str)));
    };
    let keys = entry
        .texts()?
        .into_iter()
        .map(|name| name.parse().map_err(|problem: String| entry.place.warn(problem)));
    Ok((action, keys.collect::<Result<_, _>>()?))
}

#[cfg(test)]
mod tests {
    use hexwise_core::logic::Value;

    use super::*;
    use crate::store::config::Config;

    fn keymap(keys: &str) -> (Keymap, Vec<String>) {
        let mut warnings = Vec::new();
        let keymaps =
            Keymaps::new(&Config::parse("c", &format!("[keys]\n{keys}")).keys, &mut warnings);
        (keymaps.general, warnings.iter().map(Warning::to_string).collect())
    }

    #[test]
    fn every_default_key_has_one_action_and_every_action_a_key() {
        let (keymap, _) = keymap("");
        for action in Action::all() {
            assert!(!action.default_keys().is_empty(), "{action:?}");
            for key in action.default_keys() {
                assert_eq!(keymap.action(key, true, false), Some(action));
            }
        }
    }

    #[test]
    fn clashes_are_reported_and_a_swap_is_none() {
        let (swapped, warnings) = keymap("undo = \"r\"\nredo = [\"u\", \"é\"]");
        assert_eq!(warnings, [""; 0]);
        assert_eq!(swapped.action(Key::Char('é'), true, false), Some(Action::Redo));
        assert_eq!(swapped.fill("{undo} undoes"), "r undoes");

        let (_, warnings) = keymap("hint = \"u\"\ncheck = \"u\"");
        assert_eq!(warnings, ["c:3: u is given to both hint and check; it stays with the first"]);
    }

    #[test]
    fn a_players_binding_wins_over_any_default() {
        for key in Action::all().flat_map(Action::default_keys) {
            let (keymap, warnings) = keymap(&format!("hint = {:?}", key.to_string()));
            assert_eq!((keymap.action(key, false, false), warnings), (Some(Action::Hint), vec![]));
        }
    }

    #[test]
    fn a_section_must_name_a_game() {
        let (_, warnings) = keymap("[keys.hexhive]\nleft = \"a\"\nright = \"u\"\n[keys.hexhiv]");
        assert_eq!(warnings, ["c:5: there is no game \"hexhiv\"; did you mean \"hexhive\"?"]);
    }

    #[test]
    fn an_unbound_capital_acts_as_its_small_letter() {
        let (keymap, _) = keymap("");
        assert_eq!(
            ['Q', 'Й', 'L', 'T'].map(|typed| keymap.action(Key::Char(typed), false, false)),
            [Action::Quit, Action::Quit, Action::Right, Action::AllHints].map(Some)
        );
    }

    #[test]
    fn the_digits_of_other_scripts_are_digits() {
        let (keymap, _) = keymap("");
        let action = |typed| keymap.action(Key::Char(typed), false, false);
        for (digits, value) in [("۲٢२২๒２", 2), ("۰०", 0), ("۹९", 9)] {
            for digit in digits.chars() {
                assert_eq!(action(digit), Some(Action::Value(Value::new(value))), "{digit}");
            }
        }
        assert_eq!(['\u{6fa}', '\u{6ef}'].map(action), [None; 2]);
    }

    #[test]
    fn russian_letters_and_azerty_digits_need_no_rebinding() {
        let (keymap, _) = keymap("");
        let action = |typed, azerty| keymap.action(Key::Char(typed), azerty, false);
        assert_eq!(
            ['й', 'о', 'л'].map(|typed| action(typed, false)),
            [Action::Quit, Action::Down, Action::Up].map(Some)
        );
        assert_eq!(
            (action('&', false), action('&', true)),
            (None, Some(Action::Value(Value::new(1))))
        );
    }
}
