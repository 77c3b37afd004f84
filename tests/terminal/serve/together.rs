//! Presence, races and watching.

use super::*;

#[test]
#[ignore = "needs OpenSSH"]
fn the_home_screen_shows_the_club_and_one_key_joins_a_race_that_is_not_private() {
    let home = Home::new();
    home.write("welcome", "\u{feff}Be kind, {quit}.\x1b[2J\r\n");
    let server = Server::start_in(home, &["--title", "Tuesday\x07 Club", "--welcome", "welcome"]);
    let mut ann = server.connect("ann", "");
    ann.sees("Tuesday\\u{7} Club").sees("Be kind, {quit}.\\u{1b}[2J").sees("Nobody else is on.");
    let mut cat = server.connect("cat", "race --private");
    cat.sees("private");
    let mut bob = server.connect("bob", "race");
    bob.sees("leave the race");
    ann.sees("bob is waiting for a race").sees("1 Join bob's race");
    assert!(!ann.shows("cat's"));
    let who = server.output("dan", "who --format json");
    assert_eq!(who.lines().next(), Some(r#"{"name":"ann","doing":"looking around"}"#));
    assert_eq!(who.lines().count(), 3);

    ann.send("1").sees("bob chooses the puzzle");
    bob.sees("< ann >").send("k\r").sees("Remove ann?").send("\r").sees("Racers: 1 of");
    assert_eq!(ann.sees("The leader, bob, has removed you").send("q").exit_code(), 0);
    assert!(!ann.shows("removed"));
}

#[test]
#[ignore = "needs OpenSSH"]
fn racers_share_a_puzzle_and_their_progress_and_one_who_drops_rejoins() {
    let server = Server::start(&[]);
    server.output("bob", "watch --allow");
    server.connect("bob", "race 1").is_refused("there is no race with the code \"1\"");
    let mut ann = server.connect("ann", "race");
    let screen = ann.sees("leave the race").emulator.screen().contents();
    let code = &screen.split_once("Race ").unwrap().1[..5];
    let mut bob = server.connect("bob", "watch");
    bob.sees("Join a race").send(&format!("{code}\r")).sees("ann chooses the puzzle");
    ann.sees("bob ready").send("\r");
    for racer in [&mut ann, &mut bob] {
        racer.sees(READY).send("0u\x1b").sees("Menu").send("\x1b").sees(READY);
    }
    let line = server.saved("ann");
    assert_eq!(server.saved("bob"), line);
    server.connect("cat", &format!("race {code}")).sees("cat ready");

    let keys = server.winning_keys(&line);
    let percent = 200 / keys.split('\t').count();
    bob.send(&keys[..3]);
    ann.sees(&format!("bob {percent:3}%"));
    assert_eq!(server.saved("ann"), line);
    let mut watcher = server.connect("ann", "watch bob");
    watcher.sees("ranked or raced");
    ann.send(&keys).sees("Place 1");
    watcher.sees("You are watching bob");

    bob.signal(Signal::KILL).exit_code();
    ann.sees("% away");
    let mut bob = server.connect("bob", &format!("race {code}"));
    bob.sees("1. ann").send(&keys[3..]).sees("Place 2");
    ann.sees("2. bob");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_watcher_follows_at_their_own_size_and_theme_but_not_into_a_daily() {
    let server = Server::start(&[]);
    let mut ann = server.connect("ann", &format!("play {KAI_3}"));
    ann.sees(READY);
    server.connect("bob", "watch ann").is_refused("allows watching");
    server.output("ann", "watch --allow");

    let mut bob = server.connect_sized("bob", "watch --color never", 100, 30);
    bob.sees("Hexakai 3").send("\r").sees("You are watching ann");
    ann.sees("1 watching").send("1\t2");
    bob.sees("[  2  ]").send("0u");
    assert!(bob.emulator.screen().rows(0, 100).last().unwrap().contains("stop watching"));
    assert!(ann.text_received().contains("38;5;") && !bob.text_received().contains("38;5;"));
    assert_eq!(server.saved("ann"), format!("{KAI_3}:012..1..."));
    assert_eq!(server.output("bob", "saved"), "");

    ann.send("H");
    bob.sees("ann is between puzzles");
    let line = server.output("ann", "daily hexakai --print");
    ann.send(&format!("\x1b[200~{line}\x1b[201~")).sees("Pasted puzzle").send("\r");
    ann.sees("start the clock").send("\r");
    bob.sees("ranked or raced");
    server.start_daily("bob").send(&server.daily_keys()).sees("Solved");
    bob.sees("You are watching ann");
    server.output("ann", "watch --deny");
    bob.sees("no longer allows watching");
}
