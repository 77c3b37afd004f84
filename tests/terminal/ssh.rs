//! Through a real OpenSSH server on loopback, set up as `docs/ssh.md` says.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Child, Stdio};

use rustix::process::Signal;

use super::*;

struct Server {
    /// The host's home, which holds the keys too.
    home: Home,
    port: u16,
    sshd: Child,
}

impl Server {
    /// The key `own` gets a shell. The keys `1` and `2` are guests.
    fn start() -> Self {
        let home = Home::new();
        let folder = home.0.path().display().to_string();
        let key = |name: &str| {
            let path = format!("{folder}/key-{name}");
            let made = Command::new("ssh-keygen")
                .args(["-q", "-t", "ed25519", "-N", "", "-f", &path])
                .status();
            assert!(made.unwrap().success());
            std::fs::read_to_string(path + ".pub").unwrap()
        };
        let documented =
            include_str!("../../docs/ssh.md").lines().find(|line| line.starts_with("restrict,"));
        let (options, _) = documented.unwrap().split_once("ssh-ed25519").unwrap();
        let guest = |name: &str| {
            let options = options.replace("$HOME/guests/1", &format!("{folder}/guests/{name}"));
            options.replace("/usr/local/bin/hexwise", HEXWISE) + &key(name)
        };
        home.write("authorized_keys", &[key("own"), guest("1"), guest("2")].concat());
        key("host");

        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let config = format!(
            "ListenAddress 127.0.0.1:{port}\nHostKey {folder}/key-host\nAuthorizedKeysFile {folder}/authorized_keys\n\
             PidFile none\nStrictModes no\nPasswordAuthentication no\n"
        );
        home.write("sshd_config", &config);
        let sshd = Command::new("/usr/sbin/sshd")
            .args(["-D", "-e", "-f", &format!("{folder}/sshd_config")])
            .stderr(Stdio::piped())
            .spawn();
        let mut server = Self { home, port, sshd: sshd.unwrap() };
        let log = BufReader::new(server.sshd.stderr.as_mut().unwrap());
        let mut lines = log.lines().map_while(Result::ok).inspect(|line| eprintln!("{line}"));
        assert!(lines.any(|line| line.contains("listening")), "sshd did not start");
        server
    }

    fn ssh(&self, key: &str, asked: &str) -> Vec<String> {
        let (folder, port) = (self.home.0.path().display(), self.port);
        let words = format!(
            "ssh -t -F none -i {folder}/key-{key} -p {port} -o IdentitiesOnly=yes -o StrictHostKeyChecking=no \
             -o UserKnownHostsFile={folder}/known_hosts -o LogLevel=ERROR 127.0.0.1 -- {asked}"
        );
        words.split_whitespace().map(str::to_owned).collect()
    }

    fn connect(&self, key: &str, asked: &str) -> Terminal {
        Terminal::open(pty::command(self.home.0.path(), &self.ssh(key, asked)))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.sshd.kill().and_then(|()| self.sshd.wait());
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_game_survives_a_cut_connection_and_is_won() {
    let server = Server::start();
    let hexwise = format!("HEXWISE_HOME={} {HEXWISE}", server.home.0.path().display());
    let (before, after) = KAI_3_WIN.split_at(3);
    let mut terminal = server.connect("own", &format!("{hexwise} play {KAI_3}"));
    terminal.sees(READY).send(before).sees("[  2  ]").signal(Signal::KILL).exit_code();
    assert_eq!(server.home.marks(), "012..1...");

    let mut terminal = server.connect("own", &format!("{hexwise} resume"));
    assert_eq!(terminal.sees(READY).send(after).sees("Solved").send("q").exit_code(), 0);
    assert_eq!(server.home.stats()["solved"], 1);
}

#[test]
#[ignore = "needs OpenSSH"]
fn guests_have_games_of_their_own_and_neither_a_shell_nor_files() {
    let server = Server::start();
    let mut terminal = server.connect("1", &format!("play {KAI_3}"));
    terminal.sees(READY).send("\x1a1").sees("[  1  ]").send("q").exit_code();
    server.connect("1", "").sees("Continue");
    assert!(!server.connect("2", "").sees(READY).emulator.screen().contents().contains("Continue"));

    let folder = server.home.write("mine.toml", "").write("puzzle", KAI_3).0.path().display();
    for (asked, refusal) in [
        ("sh".to_owned(), "unrecognized subcommand"),
        (format!("saved; touch {folder}/made"), "unrecognized subcommand"),
        (format!("print {KAI_3} --output {folder}/made.svg"), "can be used here"),
        (format!("show {folder}/puzzle"), "can be used here"),
        (format!("play {folder}/puzzle"), "there is no game"),
        (format!("--theme {folder}/mine.toml"), "the themes here are"),
    ] {
        let words = server.ssh("1", &asked);
        let output = Command::new("ssh").args(&words[1..]).stdin(Stdio::null()).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(refusal), "{asked}: {said}");
    }
    assert!(["made", "made.svg"].iter().all(|name| !server.home.0.path().join(name).exists()));
}
