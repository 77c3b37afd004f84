//! Where the files live.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

#[derive(Clone, Debug)]
pub struct Folders {
    /// What the player writes: `config.toml` and themes.
    config: PathBuf,
    /// What the game writes.
    pub state: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot find a home folder; set HEXWISE_HOME to a folder for hexwise's files")]
pub struct NoHome;

impl Folders {
    pub fn from_environment() -> Result<Self, NoHome> {
        if let Some(home) = std::env::var_os("HEXWISE_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::under(Path::new(&home)));
        }
        let base = etcetera::choose_base_strategy().map_err(|_| NoHome)?;
        let state = base.state_dir().unwrap_or_else(|| base.data_dir());
        Ok(Self { config: base.config_dir().join("hexwise"), state: state.join("hexwise") })
    }

    pub fn under(home: &Path) -> Self {
        Self { config: home.to_owned(), state: home.to_owned() }
    }

    pub fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub fn themes(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub(super) fn saves(&self) -> PathBuf {
        self.state.join("saves")
    }

    pub(super) fn finished(&self) -> PathBuf {
        self.state.join("finished")
    }

    /// Damaged files.
    pub(super) fn aside(&self) -> PathBuf {
        self.state.join("aside")
    }
}
