//! The dailies' ranks, as a guest meets them.

use super::*;

const ASKED: &str = "Give up your rank?";

#[test]
#[ignore = "needs OpenSSH"]
fn a_key_starts_the_clock_which_runs_through_a_pause_and_a_dropped_line() {
    let server = Server::start(&[]);
    let keys = server.daily_keys();
    let mut ann = server.connect("ann", "daily hexakai");
    assert_eq!(ann.sees("start the clock").send("\x1b").sees(READY).send("q").exit_code(), 0);
    assert_eq!(server.output("ann", "saved"), "");

    let connected = Instant::now();
    let mut ann = server.start_daily("ann");
    let shown = Instant::now();
    ann.send("P").sees("The ranking clock runs on.").signal(Signal::KILL).exit_code();
    server.start_daily("bob").send(&keys).sees("The day's scores").sees(". bob");
    let least = shown.elapsed().as_secs_f64();
    let mut ann = server.connect("ann", "daily hexakai");
    ann.sees(READY).send(&keys).sees("2. ann");

    let scores = server.scores();
    assert!(scores.iter().map(|score| &score["name"]).eq(["bob", "ann"]));
    let seconds = scores[1]["seconds"].as_f64().unwrap();
    assert!((least..connected.elapsed().as_secs_f64()).contains(&seconds), "{seconds}");
    assert_eq!(scores[1]["game"], "hexakai");
    let stats: serde_json::Value =
        serde_json::from_str(&server.output("ann", "stats --format json")).unwrap();
    assert_eq!(stats["records"][0]["best_seconds"].as_f64(), Some(seconds));
    server.connect("cat", "daily").sees("Hexakai scores").sees("2. ann");
    assert!(server.output("cat", "scores").starts_with("Hexakai\n  1. bob "));
    assert!(server.output("cat", "scores --week").contains("2. ann          1 in "));
    assert_eq!(server.output("cat", "scores --date 2026-01-01 --format json"), "");
}

#[test]
#[ignore = "needs OpenSSH"]
fn help_asks_first_and_on_any_connection_puts_a_solve_after_the_ranked_ones() {
    let server = Server::start(&[]);
    let (line, keys) = (server.output("ann", "daily hexakai --print"), server.daily_keys());
    for (guest, help, then, sign) in [
        ("hint", "t", "", "Hint"),
        ("rewind", "<", "", "No mistakes"),
        ("quitter", "G", "G", "Given up"),
    ] {
        let mut clean = server.start_daily(guest);
        clean.sees(", ranked");
        let mut other = server.connect(guest, &format!("play {line}"));
        other.sees(READY).send(help).sees(ASKED).send("\r").send(then).sees(sign);
        clean.until("a lost rank", |screen| !screen.contents().contains(", ranked"));
        clean.send(&keys).sees("Solved").sees("Not ranked");
    }

    // This guest's setting would check the wrong entry unasked, and they decline a check.
    server.output("ann", "name");
    server.write_config("ann", "checking = \"always\"");
    let wrong = if keys.starts_with('0') { "1" } else { "0" };
    let mut ann = server.start_daily("ann");
    // To fill in the ending early is help too, unless the day's puzzle needs nothing but singles.
    let answers = [ASKED, "still something to work out"];
    ann.send(">")
        .until("an answer", |screen| answers.iter().any(|it| screen.contents().contains(it)));
    if ann.shows(ASKED) {
        ann.send("\x1b").sees(READY);
    }
    ann.send(wrong).send("v").sees(ASKED).send("\x1b").sees(READY).send(&keys).sees("1. ann");
    assert!(server.scores().iter().map(|score| &score["name"]).eq(["ann"]));
    let listed = server.output("ann", "scores");
    let marks = listed.lines().skip(1).take(4).map(|line| line.ends_with("helped"));
    assert!(marks.eq([false, true, true, false]), "{listed}");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_copy_a_head_start_or_the_editor_shows_nothing_until_the_rank_is_given_up() {
    let server = Server::start(&[]);
    let (line, keys) = (server.output("ann", "daily hexakai --print"), server.daily_keys());
    let (head, cells) = line.trim().rsplit_once(':').unwrap();
    let turned = format!("{head}:{}", String::from_iter(cells.chars().rev()));
    let one_more = cells.replacen('.', &keys[..1], 1);
    for (guest, copy, why) in [
        ("turned", turned, "opened a copy"),
        ("more", format!("{head}:{one_more}"), "opened a copy"),
        ("ahead", format!("{head}:{cells}:{one_more}"), "came with"),
    ] {
        let mut other = server.connect(guest, &format!("play {copy}"));
        other.sees(ASKED).send("\r").sees(READY).send("q").exit_code();
        let mut daily = server.connect(guest, "daily hexakai");
        daily.sees(READY).send(&keys).sees("Solved").says(why);
    }

    // With one given twice in a row, the daily is a draft, which a repair makes a copy again.
    let (size, mut clashing) = (cells.len().isqrt(), cells.as_bytes().to_vec());
    let mut rest = &mut clashing[..];
    let mut rows = (1..size).chain((1..=size).rev()).map(|it| rest.split_off_mut(..it).unwrap());
    let row = rows.find(|row| row.contains(&b'.') && row.iter().any(u8::is_ascii_digit)).unwrap();
    let given = *row.iter().find(|cell| cell.is_ascii_digit()).unwrap();
    *row.iter_mut().find(|cell| **cell == b'.').unwrap() = given;
    let draft = format!("play draft:{head}:{}", String::from_utf8(clashing).unwrap());
    server.connect("typist", &draft).sees(READY).send("!").sees(ASKED).send("=\x1b").sees(READY);
    server.start_daily("typist").send(&keys).sees("1. typist");
    let mut peeker = server.connect("peeker", &draft);
    peeker.sees(READY).send("!").sees(ASKED).send("\r").sees(READY);
    server.connect("peeker", "daily hexakai").sees(READY).send(&keys).sees("Solved").says("editor");
    assert!(server.scores().iter().map(|score| &score["name"]).eq(["typist"]));

    // The server learns a daily that it prints ahead of its day.
    let ahead = jiff::Timestamp::now() + Duration::from_secs(9 * 86_400);
    let line =
        server.output("ann", &format!("daily hexhive --print --date {}", ahead.strftime("%F")));
    server.connect("ann", &format!("play {line}")).sees("It is too early");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_second_key_is_told_how_to_link_and_then_has_the_games_and_scores_of_both() {
    let server = Server::start(&[]);
    let keys = server.daily_keys();
    server.connect("ann", &format!("play {KAI_3}")).sees(READY).send("1").sees("r2c1 1");
    let words = server.ssh("laptop", "-t -l ann", "");
    let mut home = Terminal::open(pty::command(server.home.0.path(), &words));
    home.sees("so you are ann2");
    server.start_daily("laptop").send(&keys).sees("1. ann2");

    let said = server.output("ann", "link");
    let code = said.split_whitespace().next().unwrap();
    assert!(server.output("laptop", &format!("link {code}")).contains("now ann"));
    home.is_refused("connect again");
    assert_eq!(server.run("cat", "", &format!("link {code}")).0, 2);
    assert_eq!(server.saved("laptop"), format!("{KAI_3}:01...1..."));
    assert!(server.output("ann", "stats --format json").contains("\"solved\":1"));
    assert!(server.scores().iter().map(|score| &score["name"]).eq(["ann"]));
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_sprint_is_ranked_unless_its_seed_was_given() {
    let server = Server::start(&[]);
    let mut rehearsed = server.connect("bob", "sprint hexakai --seed 1");
    rehearsed.sees("Score 0").says("starts the clock.");
    assert!(!rehearsed.shows("ranked"));

    // A guess at each board is right before the penalties have used up the time, in some run.
    eventually("a right answer", || {
        let mut ann = server.connect("ann", "sprint hexakai");
        ann.says("starts the ranked clock.");
        assert!(server.output("cat", "who").contains("ann           sprinting"));
        ann.send(&"\t0".repeat(15)).send("q").exit_code();
        !server.output("cat", "scores --sprint --format json").is_empty()
    });
    assert!(server.output("cat", "scores --sprint").starts_with("Hexakai\n  1. ann "));
}
