//! The options of every command that draws.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{anyhow, bail};
use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command};
use hexwise_core::play::Position;

use super::complain;
use crate::protocol::Client;
use crate::store::Folders;
use crate::store::settings::{ColorChoice, EdgesChoice, GraphicsChoice, LayoutChoice, Setting};
use crate::term;
use crate::ui::theme::{Depth, Library};
use crate::ui::{self, App, Context, Route, ServerLink};

/// The usual word for forcing colour. It names no depth, so the config has no use for it.
const ALWAYS: &str = "always";

/// The commands that draw nothing on a terminal.
#[rustfmt::skip]
const DRAW_NOTHING: &[&str] = &[
    "generate", "solve", "check", "repair", "grade", "explain", "hint", "print", "rules", "lab",
    "saved", "stats", "themes", "config", "completions", "man", "admin", "scores", "name", "who",
    "link",
];

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Drawing")]
pub struct DrawingOptions {
    /// A theme's name or file
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub theme: Option<String>,
    /// How many colours the terminal has; always means as many as it seems to, even in a pipe
    #[arg(long, global = true, alias = "colour", value_name = "DEPTH", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(ColorChoice::WORDS.iter().chain(&[ALWAYS])))]
    color: Option<String>,
    /// Draw nothing but ASCII
    #[arg(long, global = true, overrides_with = "unicode")]
    ascii: bool,
    /// Draw Unicode, even if the locale does not say that the terminal has it
    #[arg(long, global = true, overrides_with = "ascii")]
    unicode: bool,
    /// How boards are laid out
    #[arg(long, global = true, ignore_case = true, value_parser = PossibleValuesParser::new(LayoutChoice::WORDS))]
    layout: Option<String>,
    /// How a filled hexagon's slanting sides are drawn in text
    #[arg(long, global = true, ignore_case = true, value_parser = PossibleValuesParser::new(EdgesChoice::WORDS))]
    edges: Option<String>,
    /// The server, if the player is a guest of `hexwise serve`.
    #[arg(skip)]
    pub server: Option<Client>,
    /// How the picture layout is sent, for a terminal that cannot be asked
    #[arg(long, global = true, ignore_case = true, value_parser = PossibleValuesParser::new(GraphicsChoice::WORDS))]
    graphics: Option<String>,
}

/// Returns whether a value of `--color` demands colour or forbids it. `auto` does neither.
pub fn color_demand(word: &str) -> Option<bool> {
    match word.to_lowercase().as_str() {
        "auto" => None,
        "never" => Some(false),
        word => (word == ALWAYS || ColorChoice::WORDS.contains(&word)).then_some(true),
    }
}

/// Takes out of a command's help the options that make no difference to it.
pub fn hide_unheeded(command: Command) -> Command {
    let is_heeded = |option: &Arg, command: &str| match command {
        "show" => option.get_id() != "graphics",
        _ => !DRAW_NOTHING.contains(&command),
    };
    let (name, options) =
        (command.get_name().to_owned(), DrawingOptions::augment_args(Command::new("")));
    // A command's own option takes the place of the global one with its id.
    let unheeded = options.get_arguments().filter(|option| !is_heeded(option, &name));
    command.args(unheeded.map(|option| option.clone().hide(true)))
}

impl DrawingOptions {
    /// Returns these options, with `defaults` for those that were not given.
    pub fn or(self, defaults: &Self) -> Self {
        let characters = if self.ascii || self.unicode { &self } else { defaults };
        Self {
            ascii: characters.ascii,
            unicode: characters.unicode,
            theme: self.theme.or_else(|| defaults.theme.clone()),
            color: self.color.or_else(|| defaults.color.clone()),
            layout: self.layout.or_else(|| defaults.layout.clone()),
            edges: self.edges.or_else(|| defaults.edges.clone()),
            server: self.server,
            graphics: self.graphics.or_else(|| defaults.graphics.clone()),
        }
    }

    /// Returns these options as a command line would give them.
    pub fn to_words(&self) -> Vec<String> {
        let Self { theme, color, ascii, unicode, layout, edges, graphics, server: _ } = self;
        let values = [
            ("theme", theme),
            ("color", color),
            ("layout", layout),
            ("edges", edges),
            ("graphics", graphics),
        ];
        let values = values.map(|(name, value)| Some(format!("--{name}={}", value.as_ref()?)));
        let flags = [ascii.then(|| "--ascii".into()), unicode.then(|| "--unicode".into())];
        values.into_iter().chain(flags).flatten().collect()
    }

    /// Fails if `--theme` names nothing. `folder` holds the player's own themes.
    pub fn check_theme(&self, folder: Option<PathBuf>) -> anyhow::Result<()> {
        if let Some(theme) =
            self.theme.as_deref().filter(|theme| !theme.eq_ignore_ascii_case("auto"))
        {
            Library { folder }.source(theme, &[]).map_err(|problem| anyhow!(problem))?;
        }
        Ok(())
    }

    /// The player's files and settings, with these options over them.
    pub fn context(&self) -> anyhow::Result<Context> {
        let folders = Folders::from_environment()?;
        self.check_theme(Some(folders.themes()))?;
        let mut terminal = term::capabilities();
        terminal.unicode |= self.unicode;
        let mut color = self.color.as_deref();
        if color.is_some_and(|color| color.eq_ignore_ascii_case(ALWAYS)) {
            terminal.depth = term::forced_depth();
            color = Some("auto");
        }
        let flags = [
            (Setting::Theme, self.theme.as_deref()),
            (Setting::Color, color),
            (Setting::Layout, self.layout.as_deref()),
            (Setting::Edges, self.edges.as_deref()),
            (Setting::Graphics, self.graphics.as_deref()),
            (Setting::Ascii, self.ascii.then_some("true").or(self.unicode.then_some("false"))),
        ];
        let flags: Vec<_> =
            flags.into_iter().filter_map(|(setting, value)| Some((setting, value?))).collect();
        Ok(Context::new(folders, &flags, terminal, jiff::Timestamp::now()))
    }

    /// Takes over the terminal, and plays until the player leaves.
    pub fn play(&self, start: Route) -> anyhow::Result<super::Exit> {
        let mut cx = self.context()?;
        cx.server = self.server.clone().map(|client| ServerLink::new(client, cx.now));
        if !term::is_present() {
            bail!("playing needs a terminal, and this is not one; over SSH, use ssh -t");
        }
        let mut app = App::new(cx, start);
        let played = term::run(&mut app);
        let closing = app.close();
        closing.warnings.into_iter().for_each(complain);
        for line in &closing.unsaved {
            complain(format_args!("this position was not saved; hexwise play opens it: {line}"));
        }
        played?;
        Ok(if closing.unsaved.is_empty() { super::Exit::Yes } else { super::Exit::Trouble })
    }

    /// Whether a board should be drawn as in the game, and not in the plain form that reads back.
    pub fn wants_pictures(&self) -> bool {
        io::stdout().is_terminal()
            || self.theme.is_some()
            || self.layout.is_some()
            || self.edges.is_some()
            || self.forces_color()
    }

    fn forces_color(&self) -> bool {
        self.color.as_deref().and_then(color_demand).unwrap_or_else(term::is_color_forced)
    }

    /// Returns a function that draws positions among other output. It writes escape codes only
    /// where there is to be colour: on a terminal that has it, or anywhere if it is forced.
    pub fn artist(&self) -> anyhow::Result<impl Fn(&dyn Position) -> String + Sync + use<>> {
        let mut cx = self.context()?;
        let mut theme = cx.active_theme.theme;
        let styled = theme.depth > Depth::None && (term::is_present() || self.forces_color());
        if styled {
            cx.notices.extend(cx.active_theme.substitution.map(str::to_owned));
        } else {
            let ascii = theme.ascii;
            theme = theme.fitted(Depth::None, ascii);
        }
        if self.layout.is_some() && cx.settings.layout == LayoutChoice::Picture {
            cx.notices.push("the picture layout is only for play; print writes a PNG".into());
        }
        cx.notices.into_iter().for_each(complain);
        let width =
            if styled || io::stdout().is_terminal() { term::size().width } else { u16::MAX };
        let layout = cx.settings.layout;
        Ok(move |position: &dyn Position| {
            let boards = ui::board_frames(position, &theme, layout, width);
            boards.iter().map(|board| term::lines(board, styled)).collect::<Vec<_>>().join("\n")
        })
    }
}
