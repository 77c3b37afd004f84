//! What a player has chosen inside the game, kept apart from the config that they write.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{self, Unreadable};
use super::settings::{Setting, Settings};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    version: u64,
    settings: BTreeMap<String, Override>,
    pub last_game: Option<String>,
    /// By game.
    pub last_deals: BTreeMap<String, LastDeal>,
    /// The ids of the rules that the player has applied in practice.
    pub learned: BTreeSet<String>,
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

impl Choices {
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

impl Store {
    fn choices_file(&self) -> PathBuf {
        self.folders.state.join("choices.json")
    }

    pub fn choices(&mut self) -> Choices {
        let path = self.choices_file();
        let json = files::read_stored(&path).map_err(Unreadable::from);
        json.and_then(|json| files::parse_versioned(&json, VERSION)).unwrap_or_else(|why| {
            self.set_aside(&path, &why);
            Choices::default()
        })
    }

    /// Changes the choices as they are on disk now, so that another copy's are not lost.
    pub fn change_choices(&mut self, change: impl FnOnce(&mut Choices)) -> io::Result<()> {
        let _lock = self.lock();
        let mut choices = self.choices();
        if choices.version == 0 && self.choices_file().exists() {
            return Err(io::Error::other("choices.json cannot be read, so it is not replaced"));
        }
        change(&mut choices);
        files::replace(&self.choices_file(), &Choices { version: VERSION, ..choices })
    }
}
