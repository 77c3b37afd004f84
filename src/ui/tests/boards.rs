//! Lines, notes and hints as the eye finds them on a board.

use std::collections::BTreeSet;

use hexwise_core::hex::Cell;
use hexwise_core::play::{Aids, CursorState, HintResult};
use ratatui::style::Style;

use super::*;
use crate::term::Painter;
use crate::ui::Frame;
use crate::{DealOptions, Dealer, Level};

const KAI_7: &str = "hexakai:7:.....2............1........3.3..0.4.1....4.5.6...";
const TO_THE_MIDDLE: &str = "Right Right Right Right Down";

/// Returns the screen, then a letter for the style of each character, then what the letters mean.
fn styled(player: &mut Player) -> String {
    let (frame, mut styles, mut map) = (player.frame(), Vec::<Style>::new(), String::new());
    let letter = |index: usize| {
        ('a'..='z')
            .chain('A'..='Z')
            .chain('0'..='9')
            .chain('α'..='ω')
            .chain('а'..='я')
            .nth(index - 1)
            .unwrap()
    };
    styles.push(frame[(79, 22)].style());
    for at in frame.area.positions() {
        let style = frame[at].style();
        if !styles.contains(&style) {
            styles.push(style);
        }
        let index = styles.iter().position(|&known| known == style).unwrap();
        map.push(if index == 0 { ' ' } else { letter(index) });
        if at.x + 1 == frame.area.width {
            map.truncate(map.trim_end_matches(' ').len());
            map.push('\n');
        }
    }
    for (index, Style { fg, bg, add_modifier, .. }) in styles.iter().enumerate().skip(1) {
        map += &format!("{} {} on {} {add_modifier:?}\n", letter(index), fg.unwrap(), bg.unwrap());
    }
    player.screen() + &map
}

#[test]
fn lines_and_hints_keep_their_styles() {
    let crown = "Down Down Down Space Right Right Right Down";
    for (name, config, line, keys) in [
        ("hexakai_lines", "", KAI_7, TO_THE_MIDDLE),
        ("hexakai_lines_mono", "color = \"never\"", KAI_7, TO_THE_MIDDLE),
        ("hexakai_hint", "", KAI_10, "t t t"),
        ("hexhive_lines", "", HIVE_6, crown),
        ("hexhive_lines_16", "color = \"16\"", HIVE_6, crown),
        ("hexhive_hint_mono", "color = \"never\"", HIVE_6, "t t"),
    ] {
        insta::assert_snapshot!(name, styled(Player::configured(config, line).press(keys)));
    }
}

#[test]
fn the_terminals_cursor_rests_on_the_chosen_cell_or_entry_and_the_screen_names_it() {
    let under_cursor = |player: &mut Player| {
        let Frame { buffer, cursor, .. } = player.app.frame().unwrap();
        buffer[cursor.unwrap()].symbol().to_owned()
    };
    let mut player = Player::playing(KAI_3);
    assert_eq!(under_cursor(player.sees("r2c1 empty").press("2").sees("r2c1 2")), "2");
    assert_eq!(under_cursor(player.press("Left").sees("r1c1 0, given")), "0");
    assert_eq!(under_cursor(player.press("Esc")), ">");
    assert_eq!(
        under_cursor(Player::playing(HIVE_4).press("Space").sees("r1c1 crown, region A")),
        "♛"
    );
    assert_eq!(player.press("Esc P").app.frame().unwrap().cursor, None);
}

#[test]
fn the_screen_says_which_of_the_cursors_lines_are_full() {
    let mut player = Player::playing(KAI_3);
    player.sees("2 full lines, 1 short").press("Right").sees("3 full lines");
}

#[test]
fn regions_keep_their_borders_or_get_letters_and_letters_do_not_change_with_the_cursor() {
    Player::playing(HIVE_6).resize(80, 23).sees("\\___/");
    let mut player = Player::playing(HIVE_6);
    let letters = |player: &mut Player| {
        let frame = player.resize(80, 20).frame();
        let is_f = |cell: &&ratatui::buffer::Cell| cell.symbol() == "F";
        frame.content.iter().filter(is_f).map(|cell| (cell.fg, cell.bg)).collect::<Vec<_>>()
    };
    let before = letters(&mut player);
    assert_eq!(before.len(), HIVE_6.matches('F').count() + 1, "with the one in the tally");
    assert_eq!(letters(player.press("Down Down Down Down Down")), before);
}

#[test]
fn a_crossed_value_never_stands_beside_a_note() {
    let mut player = Player::playing(KAI_5);
    player.press("p 3 x 2").sees("3,").sees("Crossed out: 2");
    assert_eq!(player.screen().matches("x3").count() + player.screen().matches("x2").count(), 0);
    player.press("3").sees("x2");
}

#[test]
fn a_move_of_the_cursor_fits_one_packet() {
    let walk = "Right ".repeat(6) + "Down Down Up Right Right Down K K Right Up Up U J Tab Tab";
    for (line, keys) in [(KAI_10, ""), (KAI_10, "N"), (HIVE_6, "Space")] {
        for config in ["", "theme = \"light\"", "color = \"never\"", "layout = \"rows\""] {
            let (mut player, mut painter) = (Player::configured(config, line), Painter::default());
            painter.paint(player.press(keys).press("Tab Backspace").app.frame().unwrap());
            for key in walk.split(' ') {
                let bytes = painter.paint(player.press(key).app.frame().unwrap()).len();
                assert!(
                    bytes < 1400,
                    "{bytes} bytes for {key} with {config:?} in\n{}",
                    player.screen()
                );
            }
        }
    }
}

#[test]
fn the_panel_never_covers_a_cell_that_its_page_speaks_of() {
    let mut pages = 0;
    let sizes =
        [("hexakai", 7), ("hexakai", 10), ("hexakai", 12), ("hexakai", 16), ("hexhive", 10)];
    for (game, size) in sizes {
        let options = DealOptions::default().size(size).level(Level::Expert);
        let mut puzzle = Dealer::new(game.parse().unwrap(), &options).unwrap().deal("panel");
        let mut seen = Vec::new();
        for step in puzzle.explain().unwrap().steps {
            // Each technique is looked at twice, as the singles alone would take too long.
            if seen.iter().filter(|&&id| id == step.technique.id).count() < 2 {
                seen.push(step.technique.id);
                pages += check_pages(puzzle.position().duplicate());
            }
            puzzle = puzzle.after(&step).unwrap();
        }
    }
    assert!(pages > 100, "only {pages} pages were seen");
}

/// Goes through the pages of the best hint, and returns their number.
fn check_pages(position: Box<dyn hexwise_core::play::Position>) -> usize {
    let cursor =
        (0..).map(Cell::new).find(|&cell| position.is_open(cell, Aids::default())).unwrap();
    let cursor = CursorState { cell: cursor, ..CursorState::default() };
    let HintResult::Hints(hints) = position.hints(cursor, Aids::default(), 1) else { panic!() };
    let mut player = Player::new("", Start::Outside(position));
    for page in &hints[0].pages {
        let screen = player.press("t").screen();
        let hidden = &page.spotlight.cells().collect::<BTreeSet<_>>() - &player.app.cells_in_view();
        assert!(hidden.is_empty(), "{hidden:?} are covered in\n{screen}");
    }
    hints[0].pages.len()
}
