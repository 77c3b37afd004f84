//! What a player has chosen inside the game, kept apart from the config that they write.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::Store;
use super::config::Config;
use super::files::{self, Unreadable};
use super::settings::{Setting, Settings};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    version: u64,
    #[serde(default)]
    settings: BTreeMap<String, Override>,
    pub last_game: Option<String>,
    /// By game.
    #[serde(default)]
    pub last_deals: BTreeMap<String, LastDeal>,
    /// The mode that was last chosen, for each game that has several.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub last_modes: BTreeMap<String, String>,
    /// The ids of the techniques that the player has applied in practice.
    #[serde(default)]
    pub learned: BTreeSet<String>,
    /// Whether the player has been told of the picture layout.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub knows_pictures: bool,
    /// By the pack's file, or without one by the digest of its first puzzle.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub packs: BTreeMap<String, PackPlace>,
    /// By kind of terminal.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    looks: BTreeMap<String, String>,
    /// What a later version has added, which a write must not drop.
    #[serde(flatten)]
    unknown: BTreeMap<String, Json>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Override {
    value: String,
    /// What the config said at the time. Once it says something else, the config is the later word.
    instead_of: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastDeal {
    pub size: u8,
    pub level: String,
    pub variant: Option<String>,
}

/// Where a player is in a pack. Puzzles are named by digests of their lines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackPlace {
    pub in_play: String,
    pub skipped: BTreeSet<String>,
}

/// How boards are drawn best in some kind of terminal, by the player's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// They have compared the looks, and left it to the game.
    Auto,
    Picture,
    Slants,
    Blocks,
    Ascii,
}

impl Look {
    pub fn word(self) -> &'static str {
        ["auto", "picture", "slants", "blocks", "ascii"][self as usize]
    }
}

impl Choices {
    pub fn look(&self, kind_of_terminal: &str) -> Option<Look> {
        let word = self.looks.get(kind_of_terminal)?;
        let looks = [Look::Picture, Look::Slants, Look::Blocks, Look::Ascii];
        Some(looks.into_iter().find(|look| look.word() == word).unwrap_or(Look::Auto))
    }

    pub fn choose_look(&mut self, kind_of_terminal: String, look: Look) {
        self.looks.insert(kind_of_terminal, look.word().to_owned());
    }

    pub fn choose(&mut self, setting: Setting, value: &str, configured: &Settings) {
        let choice = Override { value: value.to_owned(), instead_of: configured.get(setting) };
        self.settings.insert(setting.key().to_owned(), choice);
    }

    /// The configured settings, with the choices that are newer.
    pub fn over(&self, configured: &Settings) -> Settings {
        let mut settings = configured.clone();
        for setting in Setting::ALL {
            let choice = self.settings.get(setting.key());
            if let Some(choice) =
                choice.filter(|choice| choice.instead_of == configured.get(setting))
            {
                // A value that only a newer version knows is passed over, and stays in the file.
                let _ = settings.set(setting, &choice.value);
            }
        }
        settings
    }
}

/// A change to the choices that is not on disk yet.
pub(super) struct Change {
    before: Choices,
    after: Choices,
}

/// Makes in `stored` the changes that lead from `before` to `after`, and no others. Each field is
/// a value, a map whose entries are replaced whole, or a set that only grows.
fn merge(stored: &mut Json, before: &Json, after: &Json) {
    for (field, new) in after.as_object().into_iter().flatten() {
        match (&mut stored[field], new) {
            _ if *new == before[field] => {}
            (Json::Object(stored), Json::Object(new)) => {
                let changed = new.iter().filter(|&(key, value)| before[field][key] != *value);
                stored.extend(changed.map(|(key, value)| (key.clone(), value.clone())));
            }
            (Json::Array(stored), Json::Array(new)) => stored.extend_from_slice(new),
            (stored, _) => *stored = new.clone(),
        }
    }
}

impl Store {
    fn choices_file(&self) -> PathBuf {
        self.folders.state.join("choices.json")
    }

    fn read_choices(&self) -> Result<Choices, Unreadable> {
        let json = self.durable.read(&self.choices_file(), None)?;
        files::parse_versioned(&json, VERSION, |choices: &Choices| choices.version)
    }

    pub fn choices(&mut self) -> Choices {
        self.read_choices().unwrap_or_else(|why| {
            self.set_aside(&self.choices_file(), &why);
            Choices::default()
        })
    }

    /// Returns the value of each setting that the player has chosen or configured, by its key.
    pub fn own_settings(&self) -> BTreeMap<&'static str, String> {
        let configured = Config::load(&self.folders.config_file()).settings;
        let choices = self.read_choices().unwrap_or_default();
        let (settings, usual) = (choices.over(&configured), Settings::default());
        let is_own = |setting: &Setting| {
            choices.settings.contains_key(setting.key())
                || settings.get(*setting) != usual.get(*setting)
        };
        Setting::ALL.into_iter().filter(is_own).map(|it| (it.key(), settings.get(it))).collect()
    }

    /// Changes `choices`, and makes the same change to those on disk, so that another copy's are
    /// not lost. After an error the change is kept for [`Self::retry`].
    pub fn change_choices(
        &mut self,
        choices: &mut Choices,
        change: impl FnOnce(&mut Choices),
    ) -> io::Result<()> {
        let before = self.held_choices.take().map_or_else(|| choices.clone(), |held| held.before);
        change(choices);
        self.held_choices = Some(Change { before, after: choices.clone() });
        self.write_held_choices().unwrap_or(Ok(()))
    }

    pub(super) fn write_held_choices(&mut self) -> Option<io::Result<()>> {
        let change = self.held_choices.take()?;
        let written = self.write_choices(&change);
        self.held_choices = written.is_err().then_some(change);
        Some(written)
    }

    fn write_choices(&mut self, Change { before, after }: &Change) -> io::Result<()> {
        let (_lock, path) = (self.lock()?, self.choices_file());
        let stored = self.choices();
        if stored.version == 0 && path.exists() {
            return Err(io::Error::other("choices.json cannot be read, so it is not replaced"));
        }
        let mut stored = serde_json::to_value(stored)?;
        merge(&mut stored, &serde_json::to_value(before)?, &serde_json::to_value(after)?);
        let merged = Choices { version: VERSION, ..serde_json::from_value(stored)? };
        self.durable.write(&path, (serde_json::to_string(&merged)? + "\n").as_bytes())
    }
}
