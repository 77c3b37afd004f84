//! From a deal to "Solved".

use super::*;

#[test]
fn hexakai_is_dealt_from_the_home_screen_left_taken_up_again_and_won() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    terminal.send("jj\r\r\r").sees("Hexakai 7 easy").send("ttt");
    assert_eq!(terminal.send("q").exit_code(), 0);

    let (left, saved) = (home.marks(), home.output(&["saved"]));
    let solved = home.output(&["solve", saved.trim()]);
    let values = left.chars().zip(solved.trim().rsplit(':').next().unwrap().chars());
    let keys: String =
        values.filter(|(now, _)| *now == '.').flat_map(|(_, value)| [value, '\t']).collect();
    // The hint may have moved the cursor, so go round to the first open cell by way of the last.
    let mut terminal = home.start(&[]);
    terminal.send("\r").sees("Hexakai 7 easy").send(&"l".repeat(13)).send("\t").send(&keys);
    terminal.sees("Solved").sees("with 1 hint").send("q").exit_code();
    assert_eq!(
        (home.stats()["solved"].as_u64(), home.output(&["saved"])),
        (Some(1), String::new())
    );
}

#[test]
fn hexhive_is_won_by_its_crowns() {
    let home = Home::new();
    let solved = home.write("config.toml", "auto_cross = false").output(&["solve", HIVE_4]);
    let marks = solved.trim().rsplit(':').next().unwrap();
    let keys = marks.trim_end_matches('.').replace('.', "x\t").replace('*', " \t");
    home.start(&["play", HIVE_4]).send(&keys).sees("Solved").sees("no hints");
}

#[test]
fn each_small_game_is_won_by_following_its_hints() {
    for (game, round) in [("hexamaze", "t"), ("needle", "tttttttttttttttttttt "), ("apmath", "t")] {
        let home = Home::new();
        let mut terminal = home.start(&["play", game, "--mode", "classic", "--seed", "won"]);
        terminal.send(&round.repeat(300 / round.len())).sees("Solved").send("q").exit_code();
        assert_eq!(home.stats()["records"][0]["game"], game);
    }
}

#[test]
fn a_puzzle_can_be_piped_in_while_the_keys_come_from_the_terminal() {
    let home = Home::new();
    let mut terminal = home.shell(&["-c", &format!("echo {KAI_3} | hexwise play -")]);
    terminal.sees(READY).send(KAI_3_WIN).sees("Solved");
}

#[test]
fn keys_typed_before_the_deal_is_done_are_played() {
    let home = Home::new();
    let mut terminal = Terminal::open(home.command(&["play", "hexhive", "--size", "12"]));
    terminal.until("the game's screen", vt100::Screen::alternate_screen).send("xq").exit_code();
    assert!(home.marks().starts_with("x."));
}

#[test]
fn the_daily_puzzle_goes_by_the_players_time_zone() {
    let daily = |zone: &str| {
        let home = Home::new();
        home.write("config.toml", &format!("timezone = \"{zone}\""))
            .output(&["daily", "hexhive", "--print"])
    };
    assert_ne!(daily("UTC+14"), daily("UTC-12"));
}
