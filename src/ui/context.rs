//! What all screens share: the player's files, settings, theme and keys, and the time.

use std::io;

use hexwise_core::games::{Interrupt, Interrupted};
use hexwise_core::rng::Rng;
use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use ratatui::layout::Size;

use super::active_theme::{ActiveTheme, Capabilities};
use super::dealing::Ahead;
use super::draft_output::DraftOutput;
use super::event::{Effect, Job, JobHandle};
use super::graphics::{CharSize, Graphics, Obstacle, Replies};
use super::keymap::Keymaps;
use super::server_link::ServerLink;
use super::theme::Library;
use crate::protocol::Client;
use crate::store::config::Config;
use crate::store::settings::{LayoutChoice, Setting, Settings};
use crate::store::toml_file::{self, Place, Warning};
use crate::store::{Choices, Folders, Look, Store};

pub struct Context {
    pub store: Store,
    /// As in the config, before choices and flags.
    configured: Settings,
    theme_place: Place,
    pub settings: Settings,
    pub choices: Choices,
    pub keymaps: Keymaps,
    pub library: Library,
    pub terminal: Capabilities,
    pub replies: Replies,
    pub active_theme: ActiveTheme,
    pub size: Size,
    pub now: Timestamp,
    /// Shown until the next key.
    pub notices: Vec<String>,
    /// Why the last write failed, until one succeeds.
    pub disk_trouble: Option<String>,
    /// The files of drafts that were left while they could not be written.
    pub(super) held_outputs: Vec<DraftOutput>,
    pub effects: Vec<Effect>,
    pub(super) ahead: Option<Ahead>,
    /// Every fresh seed follows from this, so that a test can repeat a run.
    pub seeds: Rng,
    pub server: Option<ServerLink>,
}

impl Context {
    /// `flags` are settings from the command line, which hold for this run only.
    pub fn new(
        folders: Folders,
        flags: &[(Setting, &str)],
        terminal: Capabilities,
        now: Timestamp,
    ) -> Self {
        let Config { settings: configured, theme_place, keys, mut warnings } =
            Config::load(&folders.config_file());
        let library = Library { folder: Some(folders.themes()) };
        let mut store = Store::new(folders);
        store.read_ahead();
        let choices = store.choices();
        let mut settings = choices.over(&configured);
        for (setting, value) in flags {
            warnings.extend(
                settings
                    .set(*setting, value)
                    .err()
                    .map(|problem| Place::whole(setting.key()).warn(problem)),
            );
        }
        let keymaps = Keymaps::new(&keys, &mut warnings);
        toml_file::abridge(&mut warnings);
        store.zone = settings.zone();
        let theme_place =
            if settings.theme == configured.theme { theme_place } else { Place::whole("theme") };
        let look = choices.look(&Replies::default().kind(&terminal));
        let (active_theme, theme_warnings) =
            ActiveTheme::new(&library, &settings, &terminal, look, &theme_place);
        Self {
            notices: warnings.iter().chain(&theme_warnings).map(Warning::to_string).collect(),
            store,
            configured,
            theme_place,
            settings,
            choices,
            keymaps,
            library,
            terminal,
            replies: Replies::default(),
            active_theme,
            size: Size::new(80, 24),
            now,
            disk_trouble: None,
            held_outputs: Vec::new(),
            effects: Vec::new(),
            ahead: None,
            seeds: Rng::from_seed(&rand::random::<u64>().to_string()),
            server: None,
        }
    }

    pub fn fresh_seed(&mut self) -> String {
        self.seeds.next_u64().to_string()
    }

    pub fn local_time(&self) -> ZonedDateTime {
        self.now.to_zoned_datetime(self.store.zone.clone())
    }

    pub fn today(&self) -> Date {
        self.local_time().date()
    }

    /// Returns how pictures can be sent to this terminal, or why they cannot.
    pub fn graphics(&self) -> Result<Graphics, Obstacle> {
        let is_vouched = self.look() == Some(Look::Picture);
        self.replies.graphics(self.settings.graphics, &self.terminal, is_vouched)
    }

    /// The same, but with the benefit of the doubt.
    pub fn possible_graphics(&self) -> Result<Graphics, Obstacle> {
        self.replies.graphics(self.settings.graphics, &self.terminal, true)
    }

    /// Returns the player's look for this kind of terminal, once they have compared the looks.
    pub fn look(&self) -> Option<Look> {
        self.choices.look(&self.replies.kind(&self.terminal))
    }

    pub fn remember_look(&mut self, look: Look) {
        let kind = self.replies.kind(&self.terminal);
        self.remember(|choices| choices.choose_look(kind, look));
    }

    /// Returns the size of a character, if boards are to be drawn in pixels.
    pub fn picture_char_size(&self) -> Option<CharSize> {
        let is_wanted = match self.settings.layout {
            LayoutChoice::Auto => self.look() == Some(Look::Picture),
            layout => layout == LayoutChoice::Picture,
        };
        self.graphics().ok().filter(|_| is_wanted).map(|graphics| graphics.char_size)
    }

    pub fn reload_theme(&mut self) {
        let (active_theme, warnings) = ActiveTheme::new(
            &self.library,
            &self.settings,
            &self.terminal,
            self.look(),
            &self.theme_place,
        );
        self.active_theme = active_theme;
        self.notices = warnings.iter().map(Warning::to_string).collect();
        self.notices.extend(self.active_theme.substitution.map(str::to_owned));
    }

    /// Fits the theme to news from the terminal, without repeating its warnings.
    pub fn refit_theme(&mut self) {
        let notices = std::mem::take(&mut self.notices);
        self.reload_theme();
        self.notices = notices;
    }

    /// Changes a setting for now.
    pub fn try_out(&mut self, setting: Setting, value: &str) {
        if let Err(problem) = self.settings.set(setting, value) {
            return self.notices.push(problem);
        }
        match setting {
            Setting::Theme | Setting::Edges | Setting::Color | Setting::Ascii => {
                self.reload_theme()
            }
            Setting::Timezone => self.store.zone = self.settings.zone(),
            _ => {}
        }
    }

    /// Changes a setting for good.
    pub fn choose(&mut self, setting: Setting, value: &str) {
        self.try_out(setting, value);
        let configured = self.configured.clone();
        self.remember(|choices| choices.choose(setting, value, &configured));
    }

    /// Changes the choices, here and on disk. A write that fails is tried again at each frame.
    pub fn remember(&mut self, change: impl FnOnce(&mut Choices)) {
        if let Err(error) = self.store.change_choices(&mut self.choices, change) {
            self.wrote(Err(error));
        }
    }

    /// Takes note of how a write went, and says whether it succeeded.
    pub fn wrote(&mut self, result: io::Result<()>) -> bool {
        self.disk_trouble = result.err().map(|error| match error.raw_os_error() {
            Some(_) => error.kind().to_string(),
            None => error.to_string(),
        });
        self.disk_trouble.is_none()
    }

    pub fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(Interrupt) -> Result<T, Interrupted> + Send + 'static,
    ) -> JobHandle<T> {
        let client = self.server.as_ref().map(|link| link.client.clone());
        let (job, job_handle) = Job::new(move |interrupt| {
            work(&|| {
                client.iter().for_each(Client::rest);
                interrupt()
            })
        });
        self.effects.push(Effect::Start(job));
        job_handle
    }
}
