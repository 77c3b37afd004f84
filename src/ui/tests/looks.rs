//! Themes on real screens: contrast, cues without colour, ASCII, and reloading.

use std::collections::HashSet;

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::ui::theme::{Library, color};

/// Between them, these draw every kind of text on every kind of background.
const TOUR: [(&str, &str); 13] = [
    (KAI_10, "N 6 Tab 8 Tab m Tab m m Tab m m m Tab m m m m s Tab 5 Tab Backspace x 4 Left"),
    (KAI_10, "N 8 / 3"),
    (KAI_10, "N t t"),
    (KAI_10, "T"),
    (
        KAI_5,
        "V V Tab V V Tab V V Tab V V Tab V V Tab V V Tab V V Tab V V Tab V V Tab V V Tab V V Tab V V",
    ),
    (
        HIVE_6,
        "Space Right Right Down Down x Right Space s Right Right Down Down Space Down Down Space Up",
    ),
    (HIVE_6, "t t t"),
    (AP_MATH, "Space Down Space Down"),
    (NEEDLE, "Space Right Right"),
    (NEEDLE, "t"),
    (MAZE, "Right"),
    (MAZE, "t t t t Space Up Up Up Down Down Down Down Down"),
    (KAI_3, "Esc"),
];

fn tour(config: &str) -> impl Iterator<Item = Buffer> {
    TOUR.into_iter()
        .map(move |(line, keys)| Player::configured(config, line).press(keys).wait(1).frame())
}

/// The first sixteen colours as xterm has them.
fn seen(color: Color, default: color::Rgb) -> color::Rgb {
    const XTERM: [u32; 16] = [
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
        0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    ];
    match color {
        Color::Indexed(index @ ..16) => {
            XTERM[usize::from(index)].to_be_bytes()[1..].try_into().unwrap()
        }
        _ => color::rgb(color).unwrap_or(default),
    }
}

#[test]
fn all_text_in_every_theme_has_a_contrast_of_four_and_a_half() {
    let is_line = |symbol: &str| " _/\\─│╭╮╰╯:•°·●▲▟▙▖▗▘▝▚▞▀▄█▁▂▃▅▆▇".contains(symbol);
    // Two colour schemes that cannot be read as they stand.
    let folder = tempfile::tempdir().unwrap();
    let schemes = [("dark", "#606878", "#707888"), ("light", "#f4f0e8", "#d8d0c0")];
    let schemes = schemes.map(|(name, page, text)| {
        let path = folder.path().join(format!("{name}.conf"));
        let scheme = format!("background {page}\nforeground {text}\ncolor1 {text}\ncolor4 #0000ff");
        std::fs::write(&path, scheme).unwrap();
        path.display().to_string().replace('\\', "/")
    });
    for name in Library::default().names().into_iter().chain(schemes) {
        for depth in ["truecolor", "256"] {
            for (frame, (line, keys)) in
                tour(&format!("theme = \"{name}\"\ncolor = \"{depth}\"")).zip(TOUR)
            {
                // A maze has no outlines, and its dots stand in for them.
                let is_text = |symbol: &str| !(is_line(symbol) || line == MAZE && symbol == ".");
                for cell in frame.content.iter().filter(|cell| is_text(cell.symbol())) {
                    // A theme that keeps the terminal's colours must read on a dark and a light one.
                    for (text, page) in [([229; 3], [0; 3]), ([0; 3], [255; 3])] {
                        let is_bold = cell.modifier.contains(Modifier::BOLD);
                        assert!(
                            !is_bold || cell.fg != Color::Indexed(0),
                            "grey in xterm: {cell:?}"
                        );
                        let contrast = color::contrast(seen(cell.fg, text), seen(cell.bg, page));
                        assert!(
                            contrast >= color::READABLE,
                            "{name} {depth} {keys}: {contrast} {cell:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_frame_keeps_within_the_terminals_colours_and_characters() {
    let within = |config, is_allowed: fn(Color) -> bool| {
        tour(config)
            .flat_map(|frame| frame.content)
            .all(|cell| is_allowed(cell.fg) && is_allowed(cell.bg))
    };
    assert!(within("color = \"never\"", |color| color == Color::Reset));
    assert!(within("color = \"16\"", |color| matches!(color, Color::Reset | Color::Indexed(..16))));
    assert!(within("color = \"256\"", |color| matches!(color, Color::Indexed(16..))));

    // Whatever has no ASCII form of its own is replaced by a question mark at the last moment.
    for (ascii, unicode) in tour("ascii = true").zip(tour("")) {
        for (ascii, unicode) in ascii.content.iter().zip(&unicode.content) {
            assert!(
                ascii.symbol().is_ascii() && (ascii.symbol() == "?") == (unicode.symbol() == "?")
            );
        }
    }
}

#[test]
fn without_colour_each_kind_of_cell_still_looks_different() {
    // Each leaves a 1 in the second cell, and most move the cursor well away.
    let (open, given) = (
        "hexakai:7:0................................................",
        "hexakai:7:01...............................................",
    );
    let away = "Right ".repeat(11) + "Up";
    let looks = [
        (given, ""),
        (open, "1"),
        (open, "p 1"),
        (open, "x 1"),
        (open, "s 1"),
        (open, "1 Tab 1"),
        (open, "1 m"),
    ]
    .map(|(line, keys)| (line, format!("{keys} {away}")));
    let looks = looks.into_iter().chain([(open, "1".to_owned())]).map(|(line, keys)| {
        let mut player = Player::configured("color = \"never\"", line);
        let frame = player.press("Enter").press(&keys).frame();
        let cell = Rect::new(7, 11, 6, 2).positions();
        let cells = cell.map(|at| (frame[at].symbol().to_owned(), frame[at].modifier));
        cells.collect::<Vec<_>>()
    });
    let looks: Vec<_> = looks.collect();
    let is_one = |symbol: &str| ["1", "₁"].contains(&symbol);
    assert!(looks.iter().all(|look| look.iter().any(|(symbol, _)| is_one(symbol))), "{looks:?}");
    assert_eq!(looks.iter().collect::<HashSet<_>>().len(), looks.len(), "{looks:?}");
}

#[test]
fn the_picker_previews_on_the_board_and_escape_puts_it_back() {
    let page = |player: &mut Player| player.frame()[(0, 0)].bg;
    let mut player = Player::playing(KAI_5);
    let (dark, light) = (page(&mut player), page(player.press("w Down Down")));
    assert_ne!(dark, light);
    assert_eq!(page(player.press("Esc")), dark);
    assert_eq!(page(player.send(Event::Background(Tone::Light))), light);
    assert_eq!(page(player.press("w Down Down Enter").return_to(Route::Resume)), light);
}

#[test]
fn the_theme_in_use_is_reloaded_when_its_file_is_saved() {
    let mut player = Player::configured("theme = \"mine\"", KAI_5);
    let themes = player.home.path().join("themes");
    std::fs::create_dir(&themes).unwrap();
    for (written, shown) in [("#123", Color::Rgb(17, 34, 51)), ("#010203", Color::Rgb(1, 2, 3))] {
        std::fs::write(themes.join("mine.toml"), format!("[palette]\nbackground = \"{written}\""))
            .unwrap();
        assert_eq!(player.wait(1).frame()[(0, 0)].bg, shown);
    }
}
