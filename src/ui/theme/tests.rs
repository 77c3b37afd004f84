use std::fs;

use hexwise_core::games::{self, DealOptions};
use hexwise_core::play::Aids;
use proptest::prelude::*;
use tempfile::TempDir;

use super::library::BUILT_IN;
use super::*;
use crate::store::config::Config;
use crate::ui::board::regions;
use crate::ui::keymap::Keymaps;

/// The first of some files as a theme, and the warnings without their folder.
fn load(files: &[(&str, &str)]) -> (Theme, Vec<String>) {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(format!("{name}.toml")), text).unwrap();
    }
    let loaded = Library { folder: Some(folder.path().into()) }.load(files[0].0).unwrap();
    let prefix = folder.path().join("").display().to_string();
    (loaded.theme, loaded.warnings.iter().map(|it| it.to_string().replace(&prefix, "")).collect())
}

#[test]
fn every_file_in_the_themes_folder_is_built_in_and_has_no_mistake() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/themes")).unwrap();
    assert_eq!(files.count(), BUILT_IN.len());
    for (name, _) in BUILT_IN {
        assert_eq!(Library::default().load(name).unwrap().warnings, [], "{name}");
        assert_eq!(Theme::built_in(name).poor_contrasts(), [], "{name}");
    }
}

#[test]
fn each_region_has_its_own_colour_and_neighbours_differ_in_grey_too() {
    let game = games::by_id("hexhive").unwrap();
    for size in [4, 6, 7, 9, 12] {
        let options = DealOptions { size: Some(size), ..DealOptions::default() };
        let position = game.deal(&options.resolve(game).unwrap(), "regions", &|| false).unwrap();
        let board = &position.scene(None, Aids::default()).boards[0];
        for (name, _) in BUILT_IN.iter().filter(|(name, _)| *name != "mono") {
            for (depth, least) in
                [(Depth::TrueColor, 8.0), (Depth::Ansi256, 3.4), (Depth::Ansi16, 0.0)]
            {
                let theme = Theme::built_in(name).fitted(depth, false);
                let fills =
                    Vec::from_iter(regions::fills(board, &theme).iter().map(|it| it.bg.unwrap()));
                for (region, others) in regions::neighbours(board).iter().enumerate() {
                    let (own, case) = (fills[region], format!("{name} {depth:?} side {size}"));
                    assert!(others.iter().all(|&other| fills[other] != own), "{case}");
                    let Some(lightness) = color::rgb(own).map(color::lightness) else { continue };
                    assert!(!fills[..region].contains(&own), "{case}");
                    for other in others.iter().filter_map(|&other| color::rgb(fills[other])) {
                        let step = (color::lightness(other) - lightness).abs();
                        assert!(step >= least, "{case}: {step}");
                    }
                }
            }
        }
    }
}

#[test]
fn among_256_colours_soft_fills_keep_their_hues() {
    let theme = Theme::built_in("dark").fitted(Depth::Ansi256, false);
    let strongest = |fill: Style| {
        let parts = color::rgb(color::keeping_hue(fill.bg.unwrap(), &[], f64::INFINITY)).unwrap();
        (0..3).filter(|&at| parts[at] == parts.into_iter().max().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!([0, 1, 2].map(|at| strongest(theme.regions[at])), [[0], [2], [1]]);
    assert_ne!(theme.style(Role::HintArea).bg, theme.style(Role::HintReason).bg);
}

#[test]
fn three_lines_recolour_the_styles_that_they_inherit() {
    let (theme, warnings) =
        load(&[("mine", "inherits = \"nord\"\n[palette]\naccent = \"#ff00ff\"")]);
    assert_eq!(warnings, [""; 0]);
    assert_eq!(theme.style(Role::Cursor).bg, Some(Color::Rgb(255, 0, 255)));
    assert_eq!(theme.style(Role::Text), Theme::built_in("nord").style(Role::Text));
}

#[test]
fn a_players_theme_can_take_a_built_in_name_and_inherit_from_it() {
    assert_eq!(load(&[("nord", "inherits = \"nord\"")]), (Theme::built_in("nord"), Vec::new()));
}

#[test]
fn each_mistake_is_named_with_its_line_and_leaves_the_inherited_value() {
    for (text, expected) in [
        ("inherits = \"drak\"", "t.toml:1: there is no theme \"drak\"; did you mean \"dark\"?"),
        (
            "[styles]\ncursr = \"red\"",
            "t.toml:2: there is no role \"cursr\"; did you mean \"cursor\"?",
        ),
        (
            "[styles]\n\ngiven = \"bold rde\"",
            "t.toml:3: there is no colour \"rde\"; did you mean \"red\"?",
        ),
        (
            "[palette]\nred = \"ff0000\"",
            "t.toml:2: there is no colour \"ff0000\"; did you mean \"#ff0000\"?",
        ),
        (
            "[palette]\nacent = \"red\"",
            "t.toml:2: there is no use for the colour \"acent\"; did you mean \"accent\"?",
        ),
        ("[glyphs]\ncrown = \"👑\"", "t.toml:2: a glyph is one character, one column wide"),
        (
            "[palette]\ninherits = \"nord\"",
            "t.toml:2: inherits must come before the first [section]",
        ),
        (
            "# Caf\u{fffd}\n[glyphs] # \u{fffd}\ncross = \"\u{fffd}\"",
            &format!("t.toml:3: {}", hexwise_core::text::UNDECODED),
        ),
        (
            "inherits = nord",
            "t.toml:1: text needs quotes; a line should look like name = \"value\"",
        ),
        ("inherits = \"t\"", "t.toml:1: \"t\" inherits from itself"),
    ] {
        assert_eq!(load(&[("t", text)]), (Theme::built_in("dark"), vec![expected.to_owned()]));
    }
}

#[test]
fn poor_contrast_is_named_with_its_role_and_ratio() {
    let poor = |styles: &str| -> Vec<String> {
        let (theme, warnings) =
            load(&[("t", &format!("inherits = \"light\"\n[styles]\n{styles}"))]);
        assert_eq!(warnings, [""; 0]);
        theme.poor_contrasts().iter().map(ToString::to_string).collect()
    };
    assert_eq!(
        poor("text = \"#777 on #fff\""),
        ["text has a contrast of 4.4:1 with its background; text needs 4.5:1"]
    );
    assert_eq!(
        poor("title = \"surface\""),
        ["title has a contrast of 1.0:1 with the background of panel; text needs 4.5:1"]
    );
    assert_eq!(poor("selected = \"3 on 3\"").len(), 1);
    assert_eq!(poor("edge = \"background\"\nselected = \"3 on 4\""), [""; 0]);
}

#[test]
fn a_theme_that_keeps_the_terminals_own_colours_is_readable_on_either_tone() {
    let folder = TempDir::new().unwrap();
    for also in ["", "text = \"default\"", "surface = \"default\""] {
        let text = format!("[palette]\nbackground = \"default\"\n{also}");
        fs::write(folder.path().join("t.toml"), text).unwrap();
        for (tone, ink, page) in [(Tone::Dark, [255; 3], [0; 3]), (Tone::Light, [0; 3], [255; 3])] {
            let library = Library { folder: Some(folder.path().into()) };
            let theme = library.load_on("t", tone).unwrap().theme;
            assert_eq!(theme.style(Role::Text).bg, Some(Color::Reset));
            for role in [Role::Text, Role::Panel, Role::Selected, Role::Cursor, Role::Crown] {
                let shown = |color: Option<Color>, own| color.and_then(color::rgb).unwrap_or(own);
                let Style { fg, bg, .. } = theme.style(role);
                let ratio = color::contrast(shown(fg, ink), shown(bg, page));
                assert!(ratio >= color::READABLE, "{also} {tone:?} {role:?}: {ratio}");
            }
        }
    }
}

#[test]
fn thousands_of_mistakes_give_a_few_warnings_and_a_count() {
    let names: String = (0..1500).map(|at| format!("n{at}='1'\nm{at}='?'\n")).collect();
    let (_, warnings) = load(&[("t", &format!("[palette]\n{names}"))]);
    assert!(warnings.len() == 11 && warnings.concat().len() < 8000, "{warnings:?}");
    assert_eq!(warnings[10], "t.toml: 4490 more mistakes are not listed");

    let long: String = (0..60).map(|at| format!("{}{at}='1'\n", "a".repeat(400))).collect();
    let (_, warnings) = load(&[("t", &format!("[palette]\n{long}{names}"))]);
    assert!(warnings.concat().len() < 8000, "{warnings:?}");
}

#[test]
fn inheritance_has_a_limit() {
    let chain: Vec<_> =
        (0..40).map(|at| (format!("t{at}"), format!("inherits = \"t{}\"", at + 1))).collect();
    let chain: Vec<_> = chain.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    assert_eq!(load(&chain).1, ["t16.toml:1: themes inherit at most 16 deep"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_text_makes_a_theme_or_a_config_panic_or_print_a_control_code(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "\n", "\n", " = ", " = ", "\"", "\"", "[", "]", "{", "}", ",", ".", " ", "#", "%", "'", "\\u001b", "\x1b", "é", "👑",
            "[palette]\n", "[styles]\n", "[glyphs]\n", "[keys]\n", "inherits", "regions", "red", "on", "crown", "hint",
            "timezone", "UTC", "hint_seconds", "255", "-1", "99999999999999999999", "true",
        ]), 0..40),
    ) {
        let text = pieces.concat();
        let (theme, mut warnings) = load(&[("t", &text)]);
        prop_assert!(theme.fitted(Depth::Ansi256, true).symbols.iter().all(char::is_ascii_graphic));
        let mut config = Config::parse("config.toml", &text);
        Keymaps::new(&config.keys, &mut config.warnings);
        warnings.extend(config.warnings.iter().map(ToString::to_string));
        prop_assert!(!warnings.concat().contains(char::is_control));
    }
}
