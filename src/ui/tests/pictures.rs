//! The picture layout, as far as the pixels that a terminal ends up with.

use hexwise_core::games::{self, DealOptions};
use hexwise_core::rng::Rng;

use super::*;
use crate::term::{Emulator, Painter};
use crate::ui::{CharSize, Reply};

const PICTURE: &str = "layout = \"picture\"\nauto_notes = true\nclock = false\n";
const KITTY: [Reply; 2] = [Reply::Kitty, Reply::Attributes { has_sixel: false }];
const SIXEL: [Reply; 1] = [Reply::Attributes { has_sixel: true }];
const NEITHER: [Reply; 1] = [Reply::Attributes { has_sixel: false }];

impl Player {
    fn hears(&mut self, replies: &[Reply]) -> &mut Self {
        self.send(Event::Graphics(Reply::CharSize(CharSize { width: 9, height: 19 })));
        replies.iter().fold(self, |player, &reply| player.send(Event::Graphics(reply)))
    }

    fn has_picture(&mut self) -> bool {
        self.app.frame().unwrap().picture.is_some()
    }
}

/// A terminal, and the painter that writes to it.
struct Window {
    painter: Painter,
    terminal: Emulator,
}

impl Window {
    fn new() -> Self {
        Self { painter: Painter::default(), terminal: Emulator::new((80, 24), (9, 19)) }
    }

    /// Paints the next frame, and returns how many bytes that took.
    fn show(&mut self, player: &mut Player) -> usize {
        let bytes = self.painter.paint(player.app.frame().unwrap());
        self.terminal.process(&bytes);
        bytes.len()
    }

    fn of(player: &mut Player) -> Self {
        let mut window = Self::new();
        window.show(player);
        window
    }
}

#[test]
fn after_any_keys_the_terminal_holds_what_a_fresh_drawing_gives() {
    let keys = "h j k l l j Tab Space 1 2 x m t t t T u ? Esc Esc p z f g v o";
    let keys: Vec<&str> = keys.split(' ').collect();
    let mut rng = Rng::from_seed("pictures");
    for replies in [&KITTY[..], &SIXEL] {
        for line in [KAI_10, HIVE_6, MAZE, NEEDLE, AP_MATH] {
            let (mut player, mut window) = (Player::configured(PICTURE, line), Window::new());
            assert!(player.hears(replies).has_picture());
            let mut pressed = Vec::new();
            for _ in 0..4 {
                for _ in 0..5 {
                    pressed.push(rng.pick(&keys).unwrap());
                    window.show(player.press(pressed[pressed.len() - 1]));
                }
                let (held, fresh) = (&window.terminal, Window::of(&mut player).terminal);
                assert!(held.pixels() == fresh.pixels(), "{replies:?} {line} {pressed:?}");
                assert_eq!(held.text.screen().contents(), fresh.text.screen().contents());
                let frame = player.frame();
                assert!(held.covered().into_iter().all(|at| frame[at].symbol() == " "));
            }
        }
    }
}

#[test]
fn both_protocols_show_the_same_picture() {
    let mut player = Player::configured(PICTURE, HIVE_6);
    let sixel = Window::of(player.hears(&SIXEL).press("Space l l t t")).terminal.pixels();
    let kitty = Window::of(player.hears(&KITTY)).terminal.pixels();
    let opaque: Vec<_> =
        kitty.iter().zip(&sixel).filter(|(kitty, _)| kitty[3] == u8::MAX).collect();
    let is_alike = |(a, b): &&(&[u8; 4], &[u8; 4])| (0..4).all(|at| a[at].abs_diff(b[at]) <= 12);
    assert!(opaque.len() > 80_000);
    assert!(opaque.iter().filter(is_alike).count() * 1000 > opaque.len() * 995);
}

#[test]
fn no_pixel_stays_where_the_board_has_gone() {
    for replies in [&KITTY[..], &SIXEL] {
        let mut player = Player::configured(PICTURE, KAI_5);
        let mut window = Window::of(player.hears(replies));
        let whole = window.terminal.pixels();
        for (away, back) in [("P", "P"), ("o", "o o"), ("?", "Esc")] {
            window.show(player.press(away));
            assert_eq!(window.terminal.covered(), [].into(), "{away}");
            window.show(player.press(back));
            assert!(window.terminal.pixels() == whole, "{back}");
        }
        // A smaller font in the same window, which the terminal reports as it does a new size.
        player.send(Event::Graphics(Reply::CharSize(CharSize { width: 7, height: 15 })));
        window.show(&mut player);
        assert!(window.terminal.pixels() != whole);
        window.show(player.hears(replies));
        assert!(window.terminal.pixels() == whole);
        window.terminal.process(&(window.painter.release() + "\x1b[2J"));
        assert_eq!((window.terminal.image_count(), window.terminal.covered()), (0, [].into()));
    }
}

#[test]
fn a_cursor_move_among_notes_takes_few_bytes() {
    for (replies, most) in [(&KITTY[..], 4_000), (&SIXEL, 50_000)] {
        let (mut player, mut painter) = (Player::configured(PICTURE, KAI_10), Painter::default());
        painter.paint(player.hears(replies).app.frame().unwrap());
        for key in "llllkkjjjjlllhkkllllljkhhhhhjjjkkhhhhhjhh".chars() {
            let bytes = painter.paint(player.press(&key.to_string()).app.frame().unwrap()).len();
            assert!(bytes <= most, "{bytes} bytes for {replies:?}");
        }
    }
}

#[test]
fn every_board_fits_80x24_and_a_click_reaches_each_cell() {
    for game in games::all() {
        let size = game.about().sizes.last().map(|&size| size.into());
        let request = DealOptions { size, ..DealOptions::default() }.resolve(game).unwrap();
        let position = game.deal(&request, "pictures", &|| false).unwrap();
        let cells = position.scene(None, Default::default()).boards.remove(0).cells;
        let mut player = Player::new(PICTURE, Start::Outside(position));
        let picture = player.hears(&KITTY).app.frame().unwrap().picture.unwrap();
        for board in &picture.boards {
            for at in board.pieces.iter().map(|piece| piece.at * board.scale) {
                let (x, y) = (board.origin.0 + at.x as i32, board.origin.1 + at.y as i32);
                assert!(picture.shows_at(x / 9, y / 19), "{}", game.about().name);
            }
        }
        let reachable = player.app.cells_in_view();
        let is_missed = |&index: &usize| {
            !cells[index].is_gap && !reachable.contains_key(&hexwise_core::hex::Cell::new(index))
        };
        assert_eq!((0..cells.len()).find(is_missed), None, "{}", game.about().name);
    }
}

#[test]
fn a_click_chooses_the_cell_that_is_drawn_there() {
    let mut player = Player::configured(PICTURE, KAI_5);
    let board = player.hears(&SIXEL).app.frame().unwrap().picture.unwrap().boards.remove(0);
    for (index, name) in [(0, "r1c1"), (11, "r5c2"), (24, "r9c1")] {
        let at = board.pieces[index].at * board.scale;
        let (x, y) = ((board.origin.0 + at.x as i32) / 9, (board.origin.1 + at.y as i32) / 19);
        player.send(Event::Mouse(Gesture::Click, ScreenPoint::new(x as u16, y as u16))).sees(name);
    }
}

#[test]
fn without_pictures_the_board_stays_in_text_and_says_why_once() {
    let mut player = Player::configured(PICTURE, KAI_5);
    player.does_not_see("stays in text").hears(&NEITHER).sees("has neither kitty's").sees("___");
    player.press("l").does_not_see("stays in text");

    let mut player = Player::configured(PICTURE, KAI_5);
    player.wait(3).sees("did not say whether");
    assert!(player.hears(&SIXEL).has_picture(), "a late answer still counts");

    let mut player = Player::configured(PICTURE, KAI_5);
    player.send(Event::Graphics(SIXEL[0])).sees("does not tell the size");
    let insisting = format!("{PICTURE}graphics = \"sixel\"");
    assert!(Player::configured(&insisting, KAI_5).has_picture());
}

#[test]
fn the_layout_is_offered_only_where_it_works() {
    let mut player = Player::playing(KAI_5);
    player.hears(&NEITHER).does_not_see("picture");
    player.press("o").sees("Layout: rows").press("o").sees("Layout: auto");
    player.return_to(Start::Home).hears(&NEITHER).press("O Down");
    for _ in 0..4 {
        assert!(
            !player
                .press("Right")
                .screen()
                .lines()
                .any(|it| it.contains("Layout") && it.contains("picture"))
        );
    }

    let mut player = Player::playing(KAI_5);
    player.hears(&KITTY).sees("as a picture: try o").press("l").does_not_see("picture");
    assert!(player.press("o").sees("Layout: picture").has_picture());
    player.press("o").sees("Layout: rows").press("o").sees("Layout: auto");
    let again = Start::Outside(parse_encoded(HIVE_4).unwrap());
    player.return_to(again).hears(&KITTY).does_not_see("picture");
}
