use std::fs;

use proptest::prelude::*;
use ratatui::style::Color;
use tempfile::TempDir;

use super::super::{Library, Role, Theme, color};

/// base00 to base0F. The second and third look like numbers to YAML.
const SLOTS: [&str; 16] = [
    "101820", "202830", "303e40", "506070", "8090a0", "d8e0e8", "e8eef4", "ffffff", "ff7080",
    "ffa060", "f0d060", "80d080", "60d8d8", "70a8ff", "c090ff", "a07050",
];
/// The slots of a terminal's first eight colours.
const TERMINAL: [(&str, usize); 8] = [
    ("black", 0),
    ("red", 8),
    ("green", 11),
    ("yellow", 10),
    ("blue", 13),
    ("magenta", 14),
    ("cyan", 12),
    ("white", 5),
];

/// Writes each slot as `form` does, with `K` for its key and `V` for its digits.
fn base16(slots: &[impl AsRef<str>], form: &str) -> String {
    let line = |(at, slot): (usize, &str)| {
        form.replace('K', &format!("base{at:02X}")).replace('V', slot) + "\n"
    };
    slots.iter().map(AsRef::as_ref).enumerate().map(line).collect()
}

/// Writes each colour as `form` does, with `K` for its name, `N` its number and `V` its digits.
fn terminal(form: &str) -> String {
    let line = |(number, &(name, slot)): (usize, &(&str, usize))| {
        form.replace('K', name).replace('N', &number.to_string()).replace('V', SLOTS[slot]) + "\n"
    };
    TERMINAL.iter().enumerate().map(line).collect()
}

/// Loads `text` from the file of this name in a player's folder, by the name without its ending.
fn load(file: &str, text: &str) -> Result<Theme, String> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    // A scheme builds on the built-in theme, whatever lies beside it.
    fs::write(folder.path().join("dark.toml"), "[styles]\ntext = \"red\"").unwrap();
    let library = Library { folder: Some(folder.path().into()) };
    let name = file.split('.').next().unwrap();
    assert!(library.names().iter().any(|listed| listed == name));
    let prefix = folder.path().join("").display().to_string();
    let loaded = library.load(name).map_err(|problem| problem.replace(&prefix, ""))?;
    assert_eq!(loaded.warnings, []);
    Ok(loaded.theme)
}

#[test]
fn base16_reads_in_either_layout_with_or_without_hash_and_quotes() {
    let theme = load("s.yaml", &base16(&SLOTS, "K: \"V\"")).unwrap();
    let page = theme.style(Role::Text);
    assert_eq!((page.fg, page.bg), (Some(Color::Rgb(216, 224, 232)), Some(Color::Rgb(16, 24, 32))));
    assert_eq!(theme.style(Role::Panel).bg, Some(Color::Rgb(32, 40, 48)));
    assert_eq!(theme.style(Role::Wrong).fg, Some(Color::Rgb(255, 112, 128)));
    for value in ["V", "#V", "'#V'", "\"V\" # a remark", "#V # a remark"] {
        let flat = format!("scheme: Mine\n{}", base16(&SLOTS, &format!("K: {value}")));
        let nested =
            format!("system: base16\npalette:\n{}", base16(&SLOTS, &format!("  K: {value}")));
        let pasted = format!("```yaml\n{}```", nested.replace(' ', "\u{a0}"));
        for text in [flat.to_lowercase(), flat, pasted, nested.replace('\n', "\r\n")] {
            assert_eq!(load("s.yml", &text).as_ref(), Ok(&theme), "{text}");
        }
    }
}

#[test]
fn a_bright_version_stands_in_for_a_colour_that_would_not_read() {
    let dim = base16(&SLOTS, "K: V").replace("ff7080", "400000");
    let theme = load("s.yaml", &format!("{dim}base12: ff8888\n")).unwrap();
    assert_eq!(theme.style(Role::Wrong).fg, Some(Color::Rgb(255, 136, 136)));
}

#[test]
fn alacritty_and_kitty_give_the_same_theme_for_the_same_colours() {
    let kitty =
        format!("# Mine\nbackground #101820\nforeground\t#d8e0e8\n{}", terminal("colorN  #V"));
    let theme = load("s.conf", &kitty).unwrap();
    assert_eq!(theme.style(Role::Text).bg, Some(Color::Rgb(16, 24, 32)));
    assert_eq!(theme.style(Role::Good).fg, Some(Color::Rgb(128, 208, 128)));
    let toml = format!(
        "[colors.primary]\nbackground = '#101820'\nforeground = '0xd8e0e8'\n[colors.normal]\n{}",
        terminal("K = \"#V\"")
    );
    let yaml =
        format!("  primary:\n    background: '0x101820'\n  normal:\n{}", terminal("    K: '#V'"));
    assert_eq!(load("s.toml", &toml).as_ref(), Ok(&theme));
    assert_eq!(load("s.yml", &format!("colors:\n{yaml}")).as_ref(), Ok(&theme));
    assert_eq!(load("s.yml", &format!("mine: &mine\n{yaml}colors: *mine")).as_ref(), Ok(&theme));
    let merged = format!("mine: &mine\n{yaml}colors:\n  <<: *mine");
    assert_eq!(load("s.yml", &merged).as_ref(), Ok(&theme));
    assert_eq!(load("s.conf", &format!("include keys.conf\n{kitty}")).as_ref(), Ok(&theme));
}

#[test]
fn a_mistake_in_a_scheme_is_named() {
    let sound = base16(&SLOTS, "K: V");
    let doubling = (1..40).map(|at| format!("a{at}: &a{at}\n  x: *a{0}\n  y: *a{0}\n", at - 1));
    for (text, start) in [
        (sound.replace("base0A: f0d060\n", ""), "s.yaml: the scheme has no base0A"),
        (sound.replace("ff7080", "ff708"), "s.yaml:9: base08 is \"ff708\"; expected a colour"),
        (sound.replace("base02: ", "base02: ]"), "s.yaml:3: bad YAML"),
        (format!("a0: &a0 x\n{}", String::from_iter(doubling)), "s.yaml:24: bad YAML"),
    ] {
        let problem = load("s.yaml", &text).unwrap_err();
        assert!(problem.starts_with(start), "{problem}");
    }
}

#[test]
fn a_scheme_that_leaves_colours_to_another_file_says_so() {
    for (file, text) in [
        ("s.conf", "font_size 12\ninclude x.conf\nbackground #000000\nforeground #ffffff"),
        ("s.conf", "font_size 12\ninclude x.conf"),
        ("s.toml", "[general]\nimport = [\"x.toml\"]"),
        ("s.yml", "import:\n  - x.yml"),
    ] {
        let problem = load(file, text).unwrap_err();
        assert!(problem.starts_with(&format!("{file}:2: this takes colours from")), "{problem}");
    }
}

#[test]
fn a_theme_of_helix_is_refused_by_name() {
    for scope in ["\"ui.text\" = { fg = \"text\" }", "keyword = \"red\"", "[ui]\ntext = \"red\""] {
        let text = format!("inherits = \"nord\"\n{scope}\n[palette]\ntext = \"#555555\"");
        assert!(
            load("s.toml", &text).unwrap_err().starts_with("s.toml: this is a theme for Helix")
        );
    }
}

#[test]
fn any_other_format_gets_one_message() {
    for (file, text) in [
        ("s.conf", "*.background: #101820\n*.color0: #101820"),
        ("s.conf", "background = #101820\npalette = 0=#101820"),
        ("s.conf", "<?xml version=\"1.0\"?>\n<plist><dict></dict></plist>"),
        ("s.yaml", "{\"name\": \"Mine\", \"background\": \"#101820\", \"red\": \"#ff7080\"}"),
        ("s.toml", "[colors]\nbackground = \"#101820\"\nansi = [\"#101820\"]"),
    ] {
        assert_eq!(load(file, text), Err(super::unknown_format(file).to_string()), "{text}");
    }
}

fn any_scheme() -> impl Strategy<Value = Vec<String>> {
    let greys = prop::collection::vec(any::<u8>().prop_map(|level| [level; 3]), 16);
    let one_color = any::<[u8; 3]>().prop_map(|color| vec![color; 16]);
    prop_oneof![prop::collection::vec(any::<[u8; 3]>(), 16), greys, one_color].prop_map(|slots| {
        slots.iter().map(|[red, green, blue]| format!("{red:02x}{green:02x}{blue:02x}")).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_scheme_becomes_a_readable_theme_with_regions_that_differ(slots in any_scheme()) {
        let theme = load("s.yaml", &base16(&slots, "K: V")).unwrap();
        prop_assert_eq!(theme.poor_contrasts(), []);
        // Six colours that all differ are enough for any map.
        let mut distinct: Vec<Color> = Vec::new();
        for fill in theme.regions.iter().filter_map(|region| region.bg) {
            if distinct.iter().all(|&other| color::distance(fill, other) >= 40) {
                distinct.push(fill);
            }
        }
        prop_assert!(distinct.len() >= 10, "{:?}", theme.regions);
        let page = theme.style(Role::Text).bg.unwrap();
        for role in [Role::Possible, Role::Focus, Role::Stuck, Role::HintArea, Role::Paint1] {
            prop_assert!(color::distance(theme.style(role).bg.unwrap(), page) >= 30, "{:?}", role);
        }
    }
}
