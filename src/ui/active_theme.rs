//! The theme in use: chosen by the settings, fitted to the terminal, and following its files.

use std::path::PathBuf;
use std::time::SystemTime;

use super::theme::{Depth, Library, Sides, Theme, Tone};
use crate::store::Look;
use crate::store::settings::{ColorChoice, EdgesChoice, Settings};
use crate::store::toml_file::{Place, Warning};

const TOO_FEW_COLORS: &str = "This theme needs more than 16 colours, so \"terminal\" stands in. \
                              If your terminal has more, use --color 256.";

/// What the terminal is taken to be able to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub depth: Depth,
    pub unicode: bool,
    /// Whether it draws the triangles of `--edges slants` itself, whatever the font.
    pub has_slants: bool,
    pub has_underline_colours: bool,
    pub tone: Tone,
    /// Whether it can be asked about pictures without harm.
    pub can_be_asked: bool,
    pub is_multiplexed: bool,
    /// What the environment calls it, in lower case.
    pub name: String,
}

pub struct ActiveTheme {
    pub theme: Theme,
    /// Why the theme that was named is not the one in use, where the terminal is the cause.
    pub substitution: Option<&'static str>,
    watched: Vec<(PathBuf, Option<(SystemTime, u64)>)>,
}

impl ActiveTheme {
    /// A theme that cannot be had gives way to the automatic one, with a warning at `named_at`.
    pub fn new(
        library: &Library,
        settings: &Settings,
        terminal: &Capabilities,
        look: Option<Look>,
        named_at: &Place,
    ) -> (Self, Vec<Warning>) {
        let automatic = if terminal.tone == Tone::Light { "light" } else { "dark" };
        let is_named = !settings.theme.eq_ignore_ascii_case("auto");
        let name = if is_named { &settings.theme } else { automatic };
        let (mut theme, warnings, files) = match library.load_on(name, terminal.tone) {
            Ok(loaded) => (loaded.theme, loaded.warnings, loaded.files),
            Err(problem) => (Theme::built_in(automatic), vec![named_at.warn(problem)], Vec::new()),
        };
        let depth = match settings.color {
            ColorChoice::Auto => terminal.depth,
            ColorChoice::TrueColor => Depth::TrueColor,
            ColorChoice::Ansi256 => Depth::Ansi256,
            ColorChoice::Ansi16 => Depth::Ansi16,
            ColorChoice::Never => Depth::None,
        };
        // Editors save by taking a file away and putting another there, so absence is watched too.
        let expected = library.paths(name, None);
        let watched =
            files.into_iter().chain(expected).map(|path| (path.clone(), stamp(&path))).collect();
        let is_substituted = is_named
            && warnings.is_empty()
            && depth == Depth::Ansi16
            && theme.needed_depth() > depth;
        let substitution = is_substituted.then_some(TOO_FEW_COLORS);
        theme.sides = match (settings.edges, look) {
            (EdgesChoice::Ascii, _) | (EdgesChoice::Auto, Some(Look::Ascii)) => Sides::Ascii,
            (EdgesChoice::Blocks, _) | (EdgesChoice::Auto, Some(Look::Blocks)) => Sides::Blocks,
            (EdgesChoice::Slants, _) | (EdgesChoice::Auto, Some(Look::Slants)) => Sides::Slants,
            (EdgesChoice::Auto, _) if terminal.has_slants => Sides::Slants,
            (EdgesChoice::Auto, _) => Sides::Blocks,
        };
        theme.terminal_tone = terminal.tone;
        let mut theme = theme.fitted(depth, settings.ascii || !terminal.unicode);
        theme.has_underline_colours = terminal.has_underline_colours && depth >= Depth::Ansi256;
        (Self { theme, substitution, watched }, warnings)
    }

    pub fn is_stale(&self) -> bool {
        self.watched.iter().any(|(path, seen)| stamp(path) != *seen)
    }
}

fn stamp(path: &std::path::Path) -> Option<(SystemTime, u64)> {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}
