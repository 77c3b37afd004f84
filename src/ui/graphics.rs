//! Whether the terminal can show pictures, from what it has said of itself so far.
//!
//! A picture with parts missing is a wrong puzzle, so a claim alone is not enough. Most terminals
//! that answer to kitty's protocol cannot overlap its images, and a multiplexer claims sixel
//! whatever it runs in.

use std::time::Duration;

use super::Capabilities;
use crate::store::settings::GraphicsChoice;

/// A terminal that has not answered within this time is taken never to answer.
pub const LATEST_ANSWER: Duration = Duration::from_secs(2);
/// The size on a VT340, for a terminal that is said to have pictures and does not give its own.
const USUAL_CHAR_SIZE: CharSize = CharSize { width: 10, height: 20 };
/// The terminals that can overlap the images of kitty's protocol.
const OVERLAPPING: [&str; 3] = ["kitty", "ghostty", "konsole"];
/// Those that have its placeholders, and since which version.
const PLACEHOLDERS: [(&str, [u32; 2]); 2] = [("kitty", [0, 28]), ("ghostty", [1, 0])];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

/// The size of a character, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharSize {
    pub width: i32,
    pub height: i32,
}

impl CharSize {
    /// Returns `None` for a size that no font has.
    pub fn new(width: u16, height: u16) -> Option<Self> {
        let is_real = (3..=64).contains(&width) && (6..=128).contains(&height);
        is_real.then_some(Self { width: width.into(), height: height.into() })
    }
}

/// How pictures are sent to a terminal that shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graphics {
    pub protocol: Protocol,
    pub char_size: CharSize,
    pub is_in_tmux: bool,
}

/// A terminal, as it names itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// One word in lower case.
    name: String,
    version: [u32; 2],
}

impl Program {
    /// Reads an answer such as `kitty(0.26.5)` or `tmux 3.3a`.
    pub fn parse(text: &str) -> Self {
        let end = text.find(|it: char| !it.is_ascii_alphanumeric() && it != '.');
        let (name, rest) = text.split_at(end.unwrap_or(text.len()));
        let mut numbers = rest.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse);
        let version = [(); 2].map(|()| numbers.next().unwrap_or(0));
        Self { name: name.to_ascii_lowercase(), version }
    }

    pub fn is_tmux(&self) -> bool {
        self.name == "tmux"
    }
}

/// Something that the terminal has said about how it draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It speaks some of kitty's protocol.
    Kitty,
    Program(Program),
    CharSize(CharSize),
    /// The same as the window's size implies, which some SSH clients make up.
    ImpliedCharSize(CharSize),
    /// Its device attributes. Every terminal gives them, so they are asked for last.
    Attributes {
        has_sixel: bool,
    },
    /// The shape of its cursor, by the number that sets it.
    CursorShape(u8),
    /// It has drawn all that it was sent.
    Status,
}

/// Why there are no pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NotKnownYet,
    CannotBeAsked,
    NoAnswer,
    NoProtocol,
    NoCharSize,
    Tmux,
    Zellij,
    /// They may work, but only the player can tell.
    Unproven,
}

impl Obstacle {
    pub fn explanation(self) -> Option<String> {
        const INSIST: &str = " If it has pictures, use --graphics kitty or --graphics sixel.";
        let (reason, remedy) = match self {
            Self::NotKnownYet => return None,
            Self::CannotBeAsked => ("this terminal cannot be asked about pictures", INSIST),
            Self::NoAnswer => ("this terminal did not say whether it shows pictures", INSIST),
            Self::NoProtocol => ("this terminal has neither kitty's pictures nor sixel", ""),
            Self::NoCharSize => ("this terminal does not tell the size of its characters", INSIST),
            Self::Tmux => (
                "this tmux cannot carry pictures",
                " It needs sixel, or else allow-passthrough on and kitty 0.28 or Ghostty.",
            ),
            Self::Zellij => ("Zellij breaks pictures up", ""),
            Self::Unproven => (
                "this terminal may draw pictures wrongly",
                " To see whether it does, compare the looks in Settings.",
            ),
        };
        Some(format!("The board stays in text, because {reason}.{remedy}"))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Replies {
    has_kitty: bool,
    /// `None` until the last answer has come.
    has_sixel: Option<bool>,
    program: Program,
    /// The terminal around tmux, which can only answer if tmux lets codes pass through.
    outer: Option<Program>,
    char_size: Option<CharSize>,
    implied_char_size: Option<CharSize>,
    waited: Duration,
}

impl Replies {
    pub fn add(&mut self, reply: Reply) {
        match reply {
            Reply::Kitty => self.has_kitty = true,
            Reply::Program(outer) if self.program.is_tmux() => self.outer = Some(outer),
            Reply::Program(program) => self.program = program,
            Reply::CharSize(size) => self.char_size = Some(size),
            Reply::ImpliedCharSize(size) => self.implied_char_size = Some(size),
            Reply::Attributes { has_sixel } => self.has_sixel = Some(has_sixel),
            Reply::CursorShape(_) | Reply::Status => {}
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.waited += elapsed;
    }

    /// Whether more answers may be on their way.
    pub fn are_awaited(&self) -> bool {
        let lacks_outer = self.program.is_tmux() && self.outer.is_none();
        (self.has_sixel.is_none() || lacks_outer) && self.waited < LATEST_ANSWER
    }

    /// Returns the words that tell this kind of terminal from others. They have no version.
    pub fn kind(&self, terminal: &Capabilities) -> String {
        let outer = self.outer.as_ref().map_or("", |it| &it.name);
        let sixel = if self.has_sixel == Some(true) { "sixel" } else { "" };
        let words = [&terminal.name, &self.program.name, outer, sixel];
        words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// `is_vouched` says that the player has seen a picture drawn properly.
    pub fn graphics(
        &self,
        choice: GraphicsChoice,
        terminal: &Capabilities,
        is_vouched: bool,
    ) -> Result<Graphics, Obstacle> {
        if terminal.can_be_asked && self.has_sixel.is_none() && self.are_awaited() {
            return Err(Obstacle::NotKnownYet);
        }
        let is_in_tmux = self.program.is_tmux();
        let (protocol, is_proven) = match choice {
            _ if is_in_tmux => self.protocol_in_tmux(choice)?,
            GraphicsChoice::Auto => self.protocol(terminal)?,
            GraphicsChoice::Kitty => (Protocol::Kitty, true),
            GraphicsChoice::Sixel => (Protocol::Sixel, true),
        };
        let is_forced = choice != GraphicsChoice::Auto;
        let char_size = self.char_size.or(self.implied_char_size);
        match char_size.or(is_forced.then_some(USUAL_CHAR_SIZE)) {
            None => Err(Obstacle::NoCharSize),
            Some(_) if !(is_proven || is_vouched || is_forced) => Err(Obstacle::Unproven),
            Some(char_size) => Ok(Graphics { protocol, char_size, is_in_tmux }),
        }
    }

    /// Returns the best protocol, and whether it is known to work.
    fn protocol(&self, terminal: &Capabilities) -> Result<(Protocol, bool), Obstacle> {
        let name = if self.program.name.is_empty() { &terminal.name } else { &self.program.name };
        let overlaps = OVERLAPPING.iter().any(|it| name.contains(it));
        match self.has_sixel {
            _ if !terminal.can_be_asked => Err(Obstacle::CannotBeAsked),
            None => Err(Obstacle::NoAnswer),
            _ if name == "zellij" => Err(Obstacle::Zellij),
            _ if self.has_kitty && overlaps => Ok((Protocol::Kitty, true)),
            // The scale of iTerm2's sixel depends on the display, and on a setting.
            Some(true) => Ok((Protocol::Sixel, name != "iterm2")),
            _ if self.has_kitty => Ok((Protocol::Kitty, false)),
            _ => Err(Obstacle::NoProtocol),
        }
    }

    fn protocol_in_tmux(&self, choice: GraphicsChoice) -> Result<(Protocol, bool), Obstacle> {
        let has_placeholders =
            self.outer.as_ref().filter(|it| !it.name.is_empty()).is_some_and(|outer| {
                let known = PLACEHOLDERS.iter().find(|(name, _)| *name == outer.name);
                known.map_or(choice == GraphicsChoice::Kitty, |(_, since)| outer.version >= *since)
            });
        if has_placeholders && choice != GraphicsChoice::Sixel {
            Ok((Protocol::Kitty, true))
        } else if self.has_sixel == Some(true) && choice != GraphicsChoice::Kitty {
            Ok((Protocol::Sixel, false))
        } else {
            Err(if self.are_awaited() { Obstacle::NotKnownYet } else { Obstacle::Tmux })
        }
    }
}
