//! Asking a terminal about pictures, and leaving none behind in it.

use std::time::Duration;

use portable_pty::PtySize;

use super::*;

const KITTY_QUERY: &str = "\x1b_Gi=31,";
const HAS_KITTY: &str = "\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;19;9t\x1b[?62;22c";
const HAS_SIXEL: &str = "\x1b[6;19;9t\x1b[?62;4;22c";
const PICTURE: [&str; 4] = ["play", KAI_10, "--layout", "picture"];
const END_OF_PICTURE: &str = "\x1b[?2026l";

impl Terminal {
    /// Waits for some bytes, and returns and forgets all that came up to their end.
    #[track_caller]
    fn take_until(&mut self, bytes: &str) -> String {
        loop {
            if let Some(start) = self.text_received().find(bytes) {
                let text = self.text_received();
                let (taken, rest) = text.split_at(start + bytes.len());
                self.received = rest.into();
                return taken.to_owned();
            }
            assert!(self.receive(Duration::from_secs(60)), "never got {bytes:?}");
        }
    }
}

#[test]
fn the_game_is_played_in_text_until_the_terminal_answers() {
    let home = Home::new();
    let mut terminal = home.start(&PICTURE);
    assert!(terminal.take_until("\x1b[2J").contains(KITTY_QUERY));
    terminal.send("l").sees("r2c1").send(HAS_KITTY);
    let sent = terminal.take_until(END_OF_PICTURE).matches("\x1b_Ga=t,").count();
    terminal.send("\x1b[0nq").exit_code();
    let freed = terminal.take_until("\x1b[?1049l").matches("\x1b_Ga=d,d=I,").count();
    assert!(sent > 10 && freed == sent, "{sent} {freed}");
    assert_eq!(
        home.output(&["saved"]).matches(&format!("{KAI_10}:")).count(),
        0,
        "no reply was typed"
    );
}

#[test]
fn in_tmux_every_code_for_its_terminal_is_wrapped() {
    let home = Home::new();
    let mut command = home.command(&PICTURE);
    command.env("TERM", "tmux-256color");
    let mut terminal = Terminal::open(command);
    let mut all = terminal.take_until("\x1b[c");
    terminal.send("\x1bP>|tmux 3.3a\x1b\\\x1b[6;19;9t\x1b[?1;2c");
    all += &terminal.take_until("\x1bPtmux;\x1b\x1b[>q\x1b\\");
    all += &terminal.send("\x1bP>|kitty(0.41.1)\x1b\\").take_until("\x1b[5n");
    terminal.send("\x1b[0nq").exit_code();
    all += &terminal.take_until("\x1b[?1049l");
    let count = |codes| all.matches(codes).count();
    assert!(count("a=T,U=1") > 10 && count("a=T,U=1") == count("a=d,d=I"));
    assert_eq!(count("\x1b_G"), count("\x1bPtmux;\x1b\x1b_G"));
}

#[test]
fn after_a_redraw_or_a_resize_the_picture_waits_for_the_size_of_a_character() {
    let home = Home::new();
    let mut terminal = home.start(&PICTURE);
    let pixels = |terminal: &mut Terminal, answer: &str| {
        terminal.take_until("\x1b[16t");
        let frame = terminal.send(answer).take_until("\x1b[5n");
        terminal.send("\x1b[0n");
        frame[frame.find("\x1bP").unwrap()..].to_owned()
    };
    let first = pixels(&mut terminal, HAS_SIXEL);
    assert!(pixels(terminal.send("\x0c"), HAS_SIXEL) == first);
    let made_up = PtySize { cols: 80, rows: 24, pixel_width: 400, pixel_height: 240 };
    terminal.line.as_ref().unwrap().0.resize(made_up).unwrap();
    assert!(pixels(&mut terminal, "\x1b[6;26;12t\x1b[?62;4c").len() > first.len());
}

#[test]
fn suspending_frees_the_pictures_and_coming_back_sends_them_again() {
    let home = Home::new();
    let mut terminal = home.shell(&["-i"]);
    terminal.sees("prompt>").send(&format!("hexwise {}\n", PICTURE.join(" "))).sees(READY);
    let sent = terminal.send(HAS_KITTY).take_until(END_OF_PICTURE).matches("a=t,").count();
    assert_eq!(terminal.send("\x1b[0n\x1a").take_until("Stopped").matches("d=I,").count(), sent);
    terminal.send("fg\n").take_until("\x1b[16t");
    assert_eq!(
        terminal.send("\x1b[6;19;9t\x1b[?62c").take_until(END_OF_PICTURE).matches("a=t,").count(),
        sent
    );
    terminal.send("q").sees("prompt>");
}

#[test]
fn a_block_cursor_is_an_underline_until_the_game_ends() {
    let home = Home::new();
    let mut terminal = home.start(&["play", KAI_10]);
    terminal.take_until("\x1bP$q q\x1b\\");
    terminal.send("\x1bP1$r1 q\x1b\\\x1b[?62c").take_until("\x1b[4 q");
    assert!(terminal.send("q").take_until("\x1b[?1049l").contains("\x1b[1 q"));
}
