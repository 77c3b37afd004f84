//! The picture layout, as far as the pixels that a terminal ends up with.

use hexwise_core::games::{self, DealOptions};
use hexwise_core::rng::Rng;

use super::*;
use crate::term::{Emulator, Painter};
use crate::ui::{CharSize, Program, Protocol, Reply};

const PICTURE: &str = "layout = \"picture\"\nauto_notes = true\nclock = false\n";
// A terminal's answers, in order. A word is a claim, and anything else is a program's name.
const KITTY: &str = "OK,kitty(0.26.5),plain";
const SIXEL: &str = "XTerm(379),sixel";
const NEITHER: &str = "plain";
const TMUX_IN_KITTY: &str = "tmux 3.3a,plain,kitty(0.28.0)";
const TMUX_WITH_SIXEL: &str = "tmux 3.6a,sixel";
const WAYS: [&str; 4] = [KITTY, SIXEL, TMUX_IN_KITTY, TMUX_WITH_SIXEL];
const CHAR_SIZE: CharSize = CharSize { width: 9, height: 19 };

impl Player {
    fn hears(&mut self, answers: &str) -> &mut Self {
        self.send(Event::Graphics(Reply::CharSize(CHAR_SIZE)));
        let replies = answers.split(',').map(|answer| match answer {
            "OK" => Reply::Kitty,
            "plain" | "sixel" => Reply::Attributes { has_sixel: answer == "sixel" },
            program => Reply::Program(Program::parse(program)),
        });
        replies.fold(self, |player, reply| player.send(Event::Graphics(reply)))
    }

    /// Plays in pictures, and insists on them where they are in doubt.
    fn with_pictures(answers: &str, line: &str) -> Self {
        let insisting = if answers == TMUX_WITH_SIXEL { "graphics = \"sixel\"" } else { "" };
        let mut player = Self::configured(&format!("{PICTURE}{insisting}"), line);
        assert!(player.hears(answers).has_picture(), "{answers}");
        player
    }

    fn has_picture(&mut self) -> bool {
        self.app.frame().unwrap().picture.is_some()
    }
}

/// Sixel may move the shade of an edge by 3% either way.
fn are_alike(one: &[[u8; 4]], other: &[[u8; 4]]) -> bool {
    one.as_flattened().iter().zip(other.as_flattened()).all(|(a, b)| a.abs_diff(*b) <= 16)
}

/// A terminal, and the painter that writes to it.
struct Window {
    painter: Painter,
    terminal: Emulator,
}

impl Window {
    /// Paints the next frame, and returns how many bytes that took.
    fn show(&mut self, player: &mut Player) -> usize {
        let bytes = self.painter.paint(player.app.frame().unwrap());
        self.terminal.process(&bytes);
        bytes.len()
    }

    fn of(player: &mut Player) -> Self {
        let mut terminal = Emulator::new((80, 24), (9, 19));
        let picture = player.app.frame().unwrap().picture;
        terminal.tmux = picture.is_some_and(|it| it.graphics.is_in_tmux).then(Vec::new);
        let mut window = Self { painter: Painter::default(), terminal };
        window.show(player);
        window
    }
}

#[test]
fn after_any_keys_the_terminal_holds_what_a_fresh_drawing_gives() {
    let keys = "h j k l l j Tab Space 1 2 x m t t t T u ? Esc Esc p z f g v o";
    let keys: Vec<&str> = keys.split(' ').collect();
    let mut rng = Rng::from_seed("pictures");
    for replies in WAYS {
        // Through tmux each move is a whole picture, which is slow to decode.
        let games = if replies.starts_with("tmux") { 2 } else { 5 };
        for line in [NEEDLE, KAI_10, HIVE_6, MAZE, AP_MATH].into_iter().take(games) {
            let mut player = Player::with_pictures(replies, line);
            let mut window = Window::of(&mut player);
            let mut pressed = Vec::new();
            for _ in 0..4 {
                for _ in 0..5 {
                    pressed.push(rng.pick(&keys).unwrap());
                    window.show(player.press(pressed[pressed.len() - 1]));
                }
                let (held, fresh) = (&window.terminal, Window::of(&mut player).terminal);
                assert!(
                    are_alike(&held.pixels(), &fresh.pixels()),
                    "{replies:?} {line} {pressed:?}"
                );
                assert_eq!(held.text.screen().contents(), fresh.text.screen().contents());
                let frame = player.frame();
                assert!(held.covered().into_iter().all(|at| frame[at].symbol() == " "));
            }
        }
    }
}

#[test]
fn every_way_shows_the_same_picture() {
    let pixels = |way| {
        Window::of(Player::with_pictures(way, HIVE_6).press("Space l l t t")).terminal.pixels()
    };
    let [kitty, others @ ..] = WAYS.map(pixels);
    for other in others {
        let opaque: Vec<_> =
            kitty.iter().zip(&other).filter(|(kitty, _)| kitty[3] == u8::MAX).collect();
        let is_alike =
            |(a, b): &&(&[u8; 4], &[u8; 4])| (0..4).all(|at| a[at].abs_diff(b[at]) <= 12);
        assert!(opaque.len() > 50_000);
        assert!(opaque.iter().filter(is_alike).count() * 1000 > opaque.len() * 995);
    }
}

#[test]
fn tmux_keeps_all_of_a_board_that_panels_cut_up() {
    let (mut whole, mut kept) =
        [SIXEL, TMUX_WITH_SIXEL].map(|way| Player::with_pictures(way, KAI_10)).into();
    for keys in ["l", "t t", "T", "Esc", "Esc"] {
        let [whole, kept] =
            [&mut whole, &mut kept].map(|it: &mut Player| Window::of(it.press(keys)).terminal);
        assert!(are_alike(&whole.pixels(), &kept.pixels()), "{keys}");
    }
}

#[test]
fn a_terminal_gets_only_what_it_is_known_to_draw() {
    use Protocol::{Kitty, Sixel};
    for (answers, choice, expected) in [
        ("OK,ghostty 1.1.3,plain", "auto", Ok(Kitty)),
        ("OK,xterm.js(6.1.0),sixel", "auto", Ok(Sixel)),
        ("OK,WezTerm 20240203-110809,sixel", "auto", Ok(Sixel)),
        ("OK,sixel", "auto", Ok(Sixel)),
        ("OK,iTerm2 3.6.1,sixel", "auto", Err("may draw pictures wrongly")),
        ("OK,Warp(0.2025),plain", "auto", Err("may draw pictures wrongly")),
        ("OK,Warp(0.2025),plain", "kitty", Ok(Kitty)),
        ("Zellij(4301),sixel", "auto", Err("Zellij breaks")),
        (TMUX_WITH_SIXEL, "auto", Err("may draw pictures wrongly")),
        ("tmux 3.6a,sixel,ghostty 1.1.3", "auto", Ok(Kitty)),
        ("tmux 3.3a,plain", "kitty", Err("tmux cannot carry")),
        ("tmux 3.3a,plain", "sixel", Err("tmux cannot carry")),
        ("tmux 3.3a,plain,kitty(0.26.5)", "kitty", Err("tmux cannot carry")),
        ("tmux 3.3a,plain,kitty(0.41.1),", "kitty", Err("tmux cannot carry")),
        ("tmux 3.3a,plain,WezTerm 20240203", "auto", Err("tmux cannot carry")),
    ] {
        let mut player = Player::configured(&format!("{PICTURE}graphics = \"{choice}\""), KAI_5);
        let picture = player.hears(answers).wait(3).app.frame().unwrap().picture;
        assert_eq!(picture.map(|it| it.graphics.protocol), expected.ok(), "{answers} {choice}");
        if let Err(reason) = expected {
            player.sees(reason);
        }
    }
}

#[test]
fn the_size_that_a_terminal_tells_is_believed_over_its_window() {
    let mut player = Player::with_pictures(SIXEL, KAI_5);
    player.send(Event::Graphics(Reply::ImpliedCharSize(CharSize { width: 8, height: 20 })));
    assert_eq!(player.app.frame().unwrap().picture.unwrap().graphics.char_size, CHAR_SIZE);
}

#[test]
fn a_look_is_offered_once_and_kept_for_its_kind_of_terminal() {
    const OFFER: &str = "finds the best look";
    const ITERM: &str = "OK,iTerm2 3.6.1,sixel";
    let game = || Route::Outside(parse_encoded(HIVE_6).unwrap());
    let mut player = Player::new("", Route::Home);
    player.does_not_see(OFFER).hears(ITERM).sees(OFFER).press("o").sees("> blocks");
    assert!(player.sees("slants").has_picture());
    player.press("Left Left").sees("> picture").press("Enter").does_not_see(OFFER);
    assert!(player.return_to(game()).hears("OK,iTerm2 3.7.0,sixel").has_picture());
    assert!(!player.press("o").has_picture(), "text is still a key away");
    player.press("o o").sees("Layout: auto");

    player.return_to(Route::Home).hears(NEITHER).sees(OFFER).press("O o").does_not_see("picture");
    player.press("Left Enter");
    let has_slants = |player: &mut Player| player.screen().contains(['\u{e0ba}', '\u{e0be}']);
    assert!(has_slants(player.return_to(game()).hears(NEITHER)));
    assert!(player.return_to(game()).hears(ITERM).has_picture());

    player.return_to(Route::Home).hears(SIXEL).sees(OFFER).press("o Esc").does_not_see(OFFER);
    assert!(!has_slants(player.return_to(game()).hears(SIXEL)) && !player.has_picture());
}

#[test]
fn notes_too_small_to_read_are_spelled_out_by_the_cursor() {
    let empty = format!("hexakai:16:{}", ".".repeat(256));
    let mut player = Player::configured("layout = \"picture\"", &empty);
    let screen = player.hears(SIXEL).press("Enter p 2 5 9").screen();
    assert_eq!(screen.matches("2 5 9").count(), 2, "{screen}");
}

#[test]
fn no_pixel_stays_where_the_board_has_gone() {
    for replies in WAYS {
        let mut player = Player::with_pictures(replies, KAI_5);
        let mut window = Window::of(&mut player);
        let whole = window.terminal.pixels();
        for (away, back) in [("P", "P"), ("o", "o o"), ("?", "Esc")] {
            window.show(player.press(away));
            assert_eq!(window.terminal.covered(), [].into(), "{away}");
            window.show(player.press(back));
            assert!(are_alike(&window.terminal.pixels(), &whole), "{back}");
        }
        // A smaller font in the same window, which the terminal reports as it does a new size.
        player.send(Event::Graphics(Reply::CharSize(CharSize { width: 7, height: 15 })));
        assert!(window.painter.paint(player.app.frame().unwrap()).contains("\x1b[2J"));
        window.show(player.send(Event::Graphics(Reply::CharSize(CHAR_SIZE))));
        assert!(are_alike(&window.terminal.pixels(), &whole));
        window.terminal.process(&(window.painter.release() + "\x1b[2J"));
        assert_eq!((window.terminal.image_count(), window.terminal.covered()), (0, [].into()));
    }
}

#[test]
fn a_cursor_move_among_notes_takes_few_bytes() {
    for (replies, most) in [(KITTY, 4_000), (SIXEL, 17_000)] {
        let (mut player, mut painter) =
            (Player::with_pictures(replies, KAI_10), Painter::default());
        painter.paint(player.app.frame().unwrap());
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
        let mut player = Player::new(PICTURE, Route::Outside(position));
        let picture = player.hears(KITTY).app.frame().unwrap().picture.unwrap();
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
    let board = player.hears(SIXEL).app.frame().unwrap().picture.unwrap().boards.remove(0);
    for (index, name) in [(0, "r1c1"), (11, "r5c2"), (24, "r9c1")] {
        let at = board.pieces[index].at * board.scale;
        let (x, y) = ((board.origin.0 + at.x as i32) / 9, (board.origin.1 + at.y as i32) / 19);
        player.send(Event::Mouse(Gesture::Click, ScreenPoint::new(x as u16, y as u16))).sees(name);
    }
}

#[test]
fn without_pictures_the_board_stays_in_text_and_says_why_once() {
    let mut player = Player::configured(PICTURE, KAI_5);
    player.does_not_see("stays in text").hears(NEITHER).sees("has neither kitty's").sees("___");
    player.press("l").does_not_see("stays in text");

    let mut player = Player::configured(PICTURE, KAI_5);
    player.wait(3).sees("did not say whether");
    assert!(player.hears(SIXEL).has_picture(), "a late answer still counts");

    let mut player = Player::configured(PICTURE, KAI_5);
    player
        .send(Event::Graphics(Reply::Attributes { has_sixel: true }))
        .sees("does not tell the size");
    let insisting = format!("{PICTURE}graphics = \"sixel\"");
    assert!(Player::configured(&insisting, KAI_5).wait(3).has_picture());
}

#[test]
fn the_layout_is_offered_only_where_it_works() {
    let mut player = Player::playing(KAI_5);
    player.hears(NEITHER).does_not_see("picture");
    player.press("o").sees("Layout: rows").press("o").sees("Layout: auto");
    player.return_to(Route::Home).hears(NEITHER).press("O Down");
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
    player.hears(KITTY).sees("as a picture: try o").press("l").does_not_see("picture");
    assert!(player.press("o").sees("Layout: picture").has_picture());
    player.press("o").sees("Layout: rows").press("o").sees("Layout: auto");
    let again = Route::Outside(parse_encoded(HIVE_4).unwrap());
    player.return_to(again).hears(KITTY).does_not_see("picture");
}
