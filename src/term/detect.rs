//! What the environment says that a terminal can show.

use crate::ui::Capabilities;
use crate::ui::theme::{Depth, Tone};

/// Terminals that have all colours even when SSH has dropped `COLORTERM`.
const TRUE_COLOR: [&str; 7] =
    ["direct", "truecolor", "kitty", "alacritty", "wezterm", "ghostty", "foot"];

/// Terminals that draw the triangles U+E0BA and U+E0BE themselves, by their docs or their source.
const SLANTS: [&str; 3] = ["kitty", "wezterm", "ghostty"];
/// Terminals that colour an underline apart from its text. Others may show the code as text.
const UNDERLINE_COLOURS: [&str; 6] =
    ["kitty", "wezterm", "ghostty", "alacritty", "iterm", "vscode"];

pub fn capabilities() -> Capabilities {
    capabilities_given(variable)
}

/// Returns how many colours to use when colour has been asked for, whatever the environment says
/// against it.
pub fn forced_depth() -> Depth {
    depth_given(&variable).max(Depth::Ansi16)
}

/// Whether the environment asks for colour even in a pipe.
pub fn is_color_forced() -> bool {
    is_forced_given(&variable)
}

fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default().to_lowercase()
}

fn is_forced_given(variable: &impl Fn(&str) -> String) -> bool {
    !variable("CLICOLOR_FORCE").is_empty() && variable("NO_COLOR").is_empty()
}

/// Whether this is the Linux console or one of DEC's terminals, such as `vt220`.
fn is_console(term: &str) -> bool {
    let is_dec = term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    is_dec || term == "linux" || term.starts_with("linux-")
}

fn depth_given(variable: &impl Fn(&str) -> String) -> Depth {
    let term = variable("TERM");
    // GNU screen hands on a COLORTERM that it cannot honour. tmux also calls itself screen.
    let is_screen =
        !variable("STY").is_empty() || term.starts_with("screen") && variable("TMUX").is_empty();
    let claims_all = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
        || TRUE_COLOR.iter().any(|name| term.contains(name))
        || cfg!(windows) && term.is_empty();
    match term.as_str() {
        "dumb" | "vt52" | "vt100" | "vt102" | "vt220" => Depth::None,
        _ if claims_all && !is_screen && !is_console(&term) => Depth::TrueColor,
        _ if term.contains("256") => Depth::Ansi256,
        _ => Depth::Ansi16,
    }
}

/// `variable` gives values in lower case, and nothing for one that is not set.
fn capabilities_given(variable: impl Fn(&str) -> String) -> Capabilities {
    // These variables rank as they do for clap, which colours the help and the errors.
    let depth = if is_forced_given(&variable) {
        depth_given(&variable).max(Depth::Ansi16)
    } else if !variable("NO_COLOR").is_empty() || variable("CLICOLOR") == "0" {
        Depth::None
    } else {
        depth_given(&variable)
    };

    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].map(&variable).into_iter().find(|locale| !locale.is_empty());
    let unicode = locale.map_or(cfg!(windows), |locale| {
        // Box lines and arrows may be drawn two columns wide there.
        let is_east_asian =
            ["ja_", "ko_", "zh_"].iter().any(|language| locale.starts_with(language));
        locale.replace('-', "").contains("utf8") && !is_east_asian
    });
    let tone = match variable("COLORFGBG").rsplit(';').next() {
        Some("7" | "15") => Tone::Light,
        _ => Tone::Dark,
    };
    let term = variable("TERM");
    // A multiplexer hands on the variables of whatever terminal it was started in.
    let is_multiplexed = ["tmux", "screen"].iter().any(|name| term.starts_with(name))
        || ["TMUX", "STY", "ZELLIJ"].iter().any(|name| !variable(name).is_empty());
    let (program, is_vte) = (variable("TERM_PROGRAM"), !variable("VTE_VERSION").is_empty());
    let is_konsole = program.is_empty() && !variable("KONSOLE_VERSION").is_empty();
    let is_among =
        |names: &[&str]| names.iter().any(|it| term.contains(it) || program.contains(it));
    Capabilities {
        depth,
        unicode: unicode && !is_console(&term),
        has_slants: !is_multiplexed && is_among(&SLANTS),
        has_underline_colours: !is_multiplexed && (is_among(&UNDERLINE_COLOURS) || is_vte),
        tone,
        can_be_asked: cfg!(unix) && !is_console(&term),
        is_multiplexed,
        name: format!("{term} {}", if is_konsole { "konsole" } else { &program }).trim().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn given(variables: &str) -> Capabilities {
        let value = |name: &str| {
            variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
        };
        capabilities_given(|name| value(name).unwrap_or_default().to_lowercase())
    }

    #[test]
    fn colours_are_only_used_where_they_will_be_shown() {
        for (variables, depth) in [
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::TrueColor),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Depth::None),
            ("TERM=xterm-256color NO_COLOR=", Depth::Ansi256),
            ("TERM=xterm-kitty", Depth::TrueColor),
            ("TERM=screen-256color COLORTERM=truecolor", Depth::Ansi256),
            ("TERM=screen-256color COLORTERM=truecolor TMUX=x", Depth::TrueColor),
            ("TERM=screen COLORTERM=truecolor STY=1", Depth::Ansi16),
            ("TERM=linux", Depth::Ansi16),
            ("TERM=vte-256color COLORTERM=truecolor", Depth::TrueColor),
            ("TERM=vt320 COLORTERM=truecolor", Depth::Ansi16),
            ("TERM=xterm CLICOLOR=0", Depth::None),
            ("TERM=dumb CLICOLOR_FORCE=1", Depth::Ansi16),
            ("TERM=xterm CLICOLOR_FORCE=1 NO_COLOR=1", Depth::None),
        ] {
            assert_eq!(given(variables).depth, depth, "{variables}");
        }
    }

    #[test]
    fn slants_are_only_used_where_they_are_known_to_be_drawn() {
        for (variables, has_slants) in [
            ("TERM=xterm-kitty", true),
            ("TERM=xterm-256color TERM_PROGRAM=WezTerm", true),
            ("TERM=xterm-256color", false),
            ("TERM=alacritty", false),
            ("TERM=screen TERM_PROGRAM=WezTerm", false),
            ("TERM=xterm-kitty ZELLIJ=0", false),
        ] {
            assert_eq!(given(variables).has_slants, has_slants, "{variables}");
        }
    }

    #[test]
    fn only_ascii_is_used_where_more_may_be_missing_or_wide() {
        assert!(given("TERM=xterm LANG=fr_FR.utf8").unicode);
        assert!(given("TERM=vte-256color LANG=C.UTF-8").unicode);
        for variables in [
            "LC_ALL=C LANG=en_GB.UTF-8",
            "LANG=ja_JP.UTF-8",
            "TERM=linux LANG=C.UTF-8",
            "LANG=de_DE.ISO-8859-1",
        ] {
            assert!(!given(variables).unicode, "{variables}");
        }
    }
}
