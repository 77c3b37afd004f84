//! A game that dies, and a server that is stopped or killed.

use super::*;

fn is_running(process: Pid) -> bool {
    let id = process.as_raw_nonzero().to_string();
    let state = Command::new("ps").args(["-o", "stat=", "-p", &id]).output().unwrap().stdout;
    state.trim_ascii().first().is_some_and(|&state| state != b'Z')
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_game_that_is_killed_leaves_a_sound_terminal_and_harms_no_other() {
    let server = Server::start(&[]);
    let mut ann = server.connect("ann", &format!("play {KAI_3}"));
    ann.sees(READY).send("1").sees("[  1  ]");
    let anns_game = server.games()[0];
    let mut bob = server.connect("bob", &format!("play {KAI_3}"));
    bob.sees(READY);
    kill_process(anns_game, Signal::KILL).unwrap();
    ann.is_refused("your game ended unexpectedly");
    bob.send(KAI_3_WIN).sees("Solved");
    server.connect("ann", "resume").sees("[  1  ]");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_signal_to_stop_tells_the_guests_and_restores_their_terminals() {
    for signal in [Signal::TERM, Signal::HUP, Signal::QUIT] {
        let mut server = Server::start(&[]);
        let mut guests = ["ann", "bob"].map(|name| server.connect(name, &format!("play {KAI_3}")));
        for guest in &mut guests {
            guest.sees(READY).send("1").sees("[  1  ]");
        }
        let games = server.games();
        if signal == Signal::TERM {
            // This game cannot answer, so the server has to do without it.
            kill_process(games[0], Signal::STOP).unwrap();
        }
        server.signal(signal);
        for guest in &mut guests {
            guest.is_refused("the server is stopping");
        }
        assert!(server.process.wait().unwrap().success());
        assert!(games.len() == 2 && !games.into_iter().any(is_running));
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn sigkill_loses_no_move_no_score_and_no_help_and_leaves_no_process() {
    let mut server = Server::start(&[]);
    let keys = server.daily_keys();
    let (mut ann, mut bob) = (server.start_daily("ann"), server.start_daily("bob"));
    let mut cat = server.connect("cat", &format!("play {KAI_3}"));
    ann.sees(READY).send(&keys).sees("Solved");
    bob.sees(READY).send("v\r").sees("No mistakes so far");
    cat.sees(READY).send("1").sees("[  1  ]");
    let games = server.games();
    assert_eq!(games.len(), 3);
    server.restart();
    eventually("the end of every game", || !games.iter().copied().any(is_running));

    assert_eq!(server.saved("cat"), format!("{KAI_3}:01...1..."));
    // With all the guests' files gone, only the server can know of the check.
    std::fs::remove_dir_all(server.home.0.path().join("data/guests")).unwrap();
    server.connect("bob", "daily hexakai").sees(READY).send(&keys).sees("Solved");
    assert!(server.scores().iter().map(|score| &score["name"]).eq(["ann"]));
}
