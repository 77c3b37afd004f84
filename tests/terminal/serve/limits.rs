//! Each limit has its refusal, and one guest's trouble stays with that guest.

use std::io::Read;
use std::net::TcpStream;

use super::*;

#[test]
#[ignore = "needs OpenSSH"]
fn a_full_server_refuses_a_guest_until_another_leaves() {
    let server = Server::start(&["--max-guests", "1"]);
    let mut ann = server.connect("ann", "");
    ann.sees(READY);
    server.connect("bob", "").is_refused("the server is full");
    ann.signal(Signal::KILL).exit_code();
    eventually("a free seat", || server.run("bob", "", "name").0 == 0);
}

#[test]
#[ignore = "needs OpenSSH"]
fn an_address_and_a_key_have_few_connections_but_a_club_fits() {
    let server = Server::start(&["--max-per-address", "2"]);
    let silent = |server: &Server| TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    let _open = [silent(&server), silent(&server)];
    let (code, _, errors) = server.run("bob", "", "name");
    assert!(code == 255 && errors.contains("too many connections from your address"), "{errors}");

    let server = Server::start(&[]);
    let _club = Vec::from_iter((0..40).map(|_| silent(&server)));
    let mut windows = [(); 4].map(|()| server.connect("ann", ""));
    windows.iter_mut().for_each(|window| _ = window.sees(READY));
    server.connect("ann", "").is_refused("the limit is 4 at once");
    server.connect("bob", "").sees(READY);
}

#[test]
fn a_visitor_has_as_long_to_log_in_as_openssh_allows_and_is_then_logged() {
    let help = Home::new().output(&["serve", "--help"]);
    let (_, option) = help.split_once("--login-time").unwrap();
    assert!(option.split_once("[default: ").unwrap().1.starts_with("120]"));
    let server = Server::start(&["--login-time", "1"]);
    TcpStream::connect(("127.0.0.1", server.port)).unwrap().read_to_end(&mut Vec::new()).unwrap();
    server.logs("no login and command came within");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_ticking_clock_does_not_keep_an_idle_guest_but_a_lobby_or_watching_does() {
    let server = Server::start(&["--idle", "0.02"]);
    eventually("leave to watch", || server.run("bob", "", "watch --allow").0 == 0);
    let mut bob = server.connect("bob", "race");
    bob.sees("leave the race");
    let mut cat = server.connect("cat", "watch bob");
    cat.sees("between puzzles");
    let mut ann = server.connect("ann", &format!("play {KAI_3}"));
    ann.is_refused("you were idle for 0:01");
    assert!(ann.text_received().contains("\x1b[?1049h"));
    assert_eq!(server.home.admin(&["who"]).lines().count(), 2);
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_game_runs_at_a_lower_priority_than_the_server() {
    let server = Server::start(&[]);
    let mut ann = server.connect("ann", "");
    ann.sees(READY);
    let niceness = |process| rustix::process::getpriority_process(Some(process)).unwrap();
    let servers = niceness(Pid::from_child(&server.process));
    assert_eq!(niceness(server.games()[0]), (servers + 5).min(19));
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_huge_window_a_flood_and_a_full_folder_are_refused() {
    let server = Server::start(&["--max-disk", "1"]);
    let mut ann = server.connect("ann", &format!("play {KAI_3}"));
    ann.sees(READY).send("1").sees("[  1  ]");
    let anns_folder = server.folder_of("ann");

    server.connect_sized("bob", "", 501, 24).is_refused("501x24 is too large");
    let flood = format!("(read go; yes j) | {}", server.ssh("bob", "-tt", "").join(" "));
    server.home.shell(&["-c", &flood]).sees(READY).send("\n").is_refused("too much input");

    ann.send("\t2").sees("[  2  ]");
    std::fs::write(anns_folder.join("more"), vec![0; 1 << 20]).unwrap();
    ann.send(&"l".repeat(1024)).is_refused("limit of 1 MB of disk");
    server.connect("ann", "").is_refused("limit of 1 MB of disk");
    assert_eq!(server.saved("ann"), format!("{KAI_3}:012..1..."));
}

#[test]
#[ignore = "needs OpenSSH"]
#[cfg(target_os = "linux")]
fn a_watcher_who_stops_reading_holds_up_nobody() {
    let server = Server::start(&[]);
    server.output("ann", "watch --allow");
    let mut ann = server.connect("ann", &format!("play {KAI_10}"));
    ann.sees(READY);
    let anns_game = server.games()[0];
    // Its output is a pipe that nobody reads, and each Ctrl-L is a whole frame for it.
    let words = server.ssh("bob", "-tt -o SetEnv=COLORTERM=truecolor", "watch ann");
    let mut command = Command::new("ssh");
    command.args(&words[1..]).env("TERM", "xterm").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut bob = command.spawn().unwrap();
    ann.sees("1 watching");
    let bobs_game = server.games().into_iter().find(|&game| game != anns_game).unwrap();
    let written = || {
        let counts = std::fs::read_to_string(format!("/proc/{}/io", bobs_game.as_raw_nonzero()));
        counts.unwrap().lines().find(|line| line.starts_with("wchar")).unwrap().to_owned()
    };
    // Play goes on until the watcher's game has been unable to write for many moves.
    let (mut before, mut stalled_for) = (written(), 0);
    for (key, caption) in [("1", "r1c1 1"), ("2", "r1c1 2")].into_iter().cycle() {
        std::io::Write::write_all(bob.stdin.as_mut().unwrap(), b"\x0c").unwrap();
        ann.send(key).sees(caption);
        let is_stalled = std::mem::replace(&mut before, written()) == before;
        stalled_for = if is_stalled { stalled_for + 1 } else { 0 };
        if stalled_for >= 50 && key == "2" {
            break;
        }
    }
    server.connect("cat", "watch ann").sees("You are watching ann").sees("r1c1 2");
    bob.kill().and_then(|()| bob.wait()).unwrap();
    eventually("the end of the watchers' games", || server.games() == [anns_game]);
}
