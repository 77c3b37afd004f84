//! The settings, each with a name and a text form shared by the config, the flags and the menu.

use hexwise_core::play::Aids;
use hexwise_core::prose;
use jiff::tz::TimeZone;

use super::zones;

/// An enum whose variants are written as words. The first is the default.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $first:ident = $first_word:literal $(, $variant:ident = $word:literal)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name { #[default] $first $(, $variant)* }

        impl $name {
            pub const WORDS: &[&str] = &[$first_word $(, $word)*];

            fn parse(word: &str) -> Result<Self, String> {
                position_of(word, Self::WORDS).map(|index| [Self::$first $(, Self::$variant)*][index])
            }
        }
    };
}

words!(LayoutChoice { Auto = "auto", Honeycomb = "honeycomb", Rows = "rows", Picture = "picture" });
words!(GraphicsChoice { Auto = "auto", Kitty = "kitty", Sixel = "sixel" });
words!(ColorChoice { Auto = "auto", TrueColor = "truecolor", Ansi256 = "256", Ansi16 = "16", Never = "never" });
words!(
    /// When entries are compared with the solution.
    Checking { OnRequest = "request", AsYouGo = "always", WhenFull = "full" }
);

const SWITCH: &[&str] = &["false", "true"];

fn position_of(word: &str, words: &[&str]) -> Result<usize, String> {
    words.iter().position(|known| known.eq_ignore_ascii_case(word)).ok_or_else(|| {
        format!(
            "{} is not possible; {}",
            prose::quoted(word),
            prose::suggestion(word, words.iter().copied())
        )
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: String,
    pub layout: LayoutChoice,
    pub graphics: GraphicsChoice,
    pub color: ColorChoice,
    pub ascii: bool,
    pub clock: bool,
    pub checking: Checking,
    pub aids: Aids,
    /// `None` allows time to read; 0 keeps a hint until it is closed.
    pub hint_seconds: Option<u32>,
    pub mouse: bool,
    pub azerty: bool,
    /// `None` is the system's, which follows `TZ`.
    pub timezone: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: "auto".into(),
            layout: LayoutChoice::Auto,
            graphics: GraphicsChoice::Auto,
            color: ColorChoice::Auto,
            ascii: false,
            clock: true,
            checking: Checking::OnRequest,
            aids: Aids { auto_notes: false, tidy_notes: true, auto_cross: true },
            hint_seconds: None,
            mouse: true,
            azerty: false,
            timezone: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Layout,
    Clock,
    Checking,
    AutoNotes,
    TidyNotes,
    AutoCross,
    HintSeconds,
    Mouse,
    Color,
    Graphics,
    Ascii,
    Azerty,
    Timezone,
}

impl Setting {
    pub const ALL: [Self; 14] = {
        use Setting::*;
        [
            Theme,
            Layout,
            Clock,
            Checking,
            AutoNotes,
            TidyNotes,
            AutoCross,
            HintSeconds,
            Mouse,
            Color,
            Graphics,
            Ascii,
            Azerty,
            Timezone,
        ]
    };

    /// Its key in the config, its name in the menu, and what it does.
    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Theme => [
                "theme",
                "Theme",
                "A theme's name. \"auto\" follows the terminal's light or dark background.",
            ],
            Self::Layout => [
                "layout",
                "Layout",
                "\"honeycomb\" has outlined cells and \"rows\" is compact. \"auto\" takes the roomiest that fits. \"picture\" draws in pixels, where the terminal can.",
            ],
            Self::Clock => ["clock", "Clock", "Show the clock. Hidden, it still times the game."],
            Self::Checking => [
                "checking",
                "Checking",
                "\"request\" marks clashes, and mistakes when you check. \"always\" marks mistakes as you go. \"full\" marks nothing until the board is full.",
            ],
            Self::AutoNotes => [
                "auto_notes",
                "Automatic notes",
                "Show every value that can still go in each empty cell.",
            ],
            Self::TidyNotes => [
                "tidy_notes",
                "Tidy notes",
                "Placing a value rubs it out of the notes on its three lines.",
            ],
            Self::AutoCross => [
                "auto_cross",
                "Automatic crosses",
                "Mark the cells that a crown rules out, until it is lifted.",
            ],
            Self::HintSeconds => [
                "hint_seconds",
                "Hint seconds",
                "How long a hint stays open. \"auto\" allows time to read it, and 0 keeps it.",
            ],
            Self::Mouse => [
                "mouse",
                "Mouse",
                "Click to choose, right-click or drag to cross. Off leaves the mouse to the terminal.",
            ],
            Self::Color => [
                "color",
                "Colours",
                "What the terminal can show: \"auto\", \"truecolor\", \"256\", \"16\" or \"never\".",
            ],
            Self::Graphics => [
                "graphics",
                "Graphics",
                "How the picture layout is sent. \"auto\" asks the terminal, and \"kitty\" or \"sixel\" is for one that cannot be asked.",
            ],
            Self::Ascii => [
                "ascii",
                "ASCII only",
                "Draw nothing but ASCII, for fonts that lack crowns and box lines.",
            ],
            Self::Azerty => [
                "azerty",
                "AZERTY digits",
                "The top row of a French keyboard types digits without Shift.",
            ],
            Self::Timezone => [
                "timezone",
                "Time zone",
                "Where the day turns over for daily puzzles. It is \"system\", an offset such as \"UTC+5:30\", or a name such as \"Europe/Paris\".",
            ],
        }
    }

    pub const fn key(self) -> &'static str {
        self.words()[0]
    }

    pub const fn label(self) -> &'static str {
        self.words()[1]
    }

    pub const fn about(self) -> &'static str {
        self.words()[2]
    }

    /// The values that the menu steps through. Themes and time zones have lists of their own.
    pub const fn options(self) -> &'static [&'static str] {
        match self {
            Self::Theme | Self::Timezone => &[],
            Self::Layout => LayoutChoice::WORDS,
            Self::Color => ColorChoice::WORDS,
            Self::Graphics => GraphicsChoice::WORDS,
            Self::Checking => Checking::WORDS,
            Self::HintSeconds => &["auto", "5", "10", "30", "0"],
            _ => SWITCH,
        }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Theme => self.theme.clone(),
            Setting::Layout => LayoutChoice::WORDS[self.layout as usize].into(),
            Setting::Color => ColorChoice::WORDS[self.color as usize].into(),
            Setting::Graphics => GraphicsChoice::WORDS[self.graphics as usize].into(),
            Setting::Checking => Checking::WORDS[self.checking as usize].into(),
            Setting::HintSeconds => {
                self.hint_seconds.map_or("auto".into(), |seconds| seconds.to_string())
            }
            Setting::Timezone => self.timezone.clone().unwrap_or(zones::SYSTEM.into()),
            Setting::Clock => self.clock.to_string(),
            Setting::AutoNotes => self.aids.auto_notes.to_string(),
            Setting::TidyNotes => self.aids.tidy_notes.to_string(),
            Setting::AutoCross => self.aids.auto_cross.to_string(),
            Setting::Mouse => self.mouse.to_string(),
            Setting::Ascii => self.ascii.to_string(),
            Setting::Azerty => self.azerty.to_string(),
        }
    }

    /// Changes a setting, or says what is wrong with `text`.
    pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), String> {
        let text = text.trim();
        let switch = || match text.to_ascii_lowercase().as_str() {
            "on" | "yes" => Ok(true),
            "off" | "no" => Ok(false),
            word => position_of(word, SWITCH).map(|index| index == 1),
        };
        match setting {
            Setting::Theme => self.theme = text.to_owned(),
            Setting::Layout => self.layout = LayoutChoice::parse(text)?,
            Setting::Color => self.color = ColorChoice::parse(text)?,
            Setting::Graphics => self.graphics = GraphicsChoice::parse(text)?,
            Setting::Checking => self.checking = Checking::parse(text)?,
            Setting::HintSeconds if text.eq_ignore_ascii_case("auto") => self.hint_seconds = None,
            Setting::HintSeconds => {
                let problem = |_| {
                    format!(
                        "{} is not possible; expected a whole number or \"auto\"",
                        prose::quoted(text)
                    )
                };
                self.hint_seconds = Some(text.parse().map_err(problem)?);
            }
            Setting::Timezone if text.eq_ignore_ascii_case(zones::SYSTEM) => self.timezone = None,
            Setting::Timezone => {
                zones::parse(text)?;
                self.timezone = Some(text.to_owned());
            }
            Setting::Clock => self.clock = switch()?,
            Setting::AutoNotes => self.aids.auto_notes = switch()?,
            Setting::TidyNotes => self.aids.tidy_notes = switch()?,
            Setting::AutoCross => self.aids.auto_cross = switch()?,
            Setting::Mouse => self.mouse = switch()?,
            Setting::Ascii => self.ascii = switch()?,
            Setting::Azerty => self.azerty = switch()?,
        }
        Ok(())
    }

    pub fn zone(&self) -> TimeZone {
        let named = self.timezone.as_deref().and_then(|name| zones::parse(name).ok());
        named.unwrap_or_else(TimeZone::system)
    }
}
