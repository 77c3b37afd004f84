//! Who gets in, and what they get.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::*;

/// The options of an `ssh` that a person runs.
const TALKATIVE: &str = "-o BatchMode=no -o LogLevel=INFO";

#[test]
fn a_server_that_cannot_start_says_why_and_damages_nothing() {
    let refusal = |home: &Home, options: &[&str]| {
        let output = serve_command(home, options).output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(2), &b""[..]));
        String::from_utf8(output.stderr).unwrap()
    };
    let mut server = Server::start(&[]);
    let (home, data) = (&server.home, server.home.0.path().join("data"));
    for private in [&data, &data.join("host_key")] {
        assert_eq!(fs::metadata(private).unwrap().permissions().mode() & 0o077, 0);
    }
    assert!(refusal(home, &[]).contains("another server is using data"));
    server.signal(Signal::TERM);
    assert!(server.process.wait().unwrap().success());

    home.write("keys", "# friends\nnonsense\n");
    assert!(refusal(home, &["--keys", "keys"]).contains("keys, line 2: not a public key"));
    assert!(refusal(home, &["--keys", "missing"]).contains("cannot read missing"));
    assert!(refusal(home, &["--welcome", "missing"]).contains("cannot read the welcome missing"));
    assert!(refusal(home, &["--idle=-1"]).contains("a number of minutes"));
    assert!(refusal(home, &["--max-guests", "0"]).contains("--max-guests"));
    for (file, cause) in [("server.db", "the database"), ("host_key", "the host key")] {
        let damaged = "damaged ".repeat(100);
        fs::write(data.join(file), &damaged).unwrap();
        assert!(refusal(home, &[]).contains(&format!("cannot use {cause} data/{file}")));
        assert_eq!(fs::read_to_string(data.join(file)).unwrap(), damaged);
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_guest_is_a_key_with_a_name_and_games_of_their_own() {
    let server = Server::start(&["--ascii"]);
    let mut ann = server.connect("ann", &format!("play {KAI_3}"));
    assert_eq!(
        ann.sees(READY)
            .send("\x1a1")
            .sees("[  1  ]")
            .send("\x1b")
            .sees("+--")
            .send("q")
            .exit_code(),
        0
    );
    server.connect("ann", "").sees("Continue").sees("as ann");
    assert!(!server.connect("bob", "").sees(READY).shows("Continue"));

    assert_eq!(server.run("ann", "-l other", "name").1, "ann\n");
    assert_eq!(server.run("cat", "-l ann", "name").1, "ann2\n");
    assert_eq!(server.output("cat", "saved"), "");
    assert_eq!(server.output("cat", "name cat"), "cat\n");
    for kind in ["rsa", "ecdsa"] {
        key(&server.home, kind, kind);
        assert_eq!(server.output(kind, "name").trim(), kind);
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn only_a_listed_key_that_is_proven_gets_in() {
    let home = Home::new();
    let public =
        |name| fs::read_to_string(key(&home, name, "ed25519").with_extension("pub")).unwrap();
    let (ann, bob) = (public("ann"), public("bob"));
    home.write("keys", &ann);
    let server = Server::start_in(home, &["--keys", "keys"]);
    let is_denied = |guest, options: &str| {
        let (code, _, errors) = server.run(guest, options, "name");
        code == 255 && errors.contains("Permission denied (publickey")
    };
    assert!(is_denied("bob", "") && is_denied("ann", "-o PubkeyAuthentication=no"));
    server.logs(&format!("the key {} is not listed", fingerprint(&server.home, "bob")));
    assert!(server.run("bob", TALKATIVE, "").2.contains("Send the host your public key"));
    let folder = server.home.0.path().display();
    assert_eq!(server.run("ann", &format!("-i {folder}/key-bob"), "name").1, "ann\n");

    // This client offers a listed key that it cannot sign with, and then proves its own.
    server.home.write("borrowed.pub", &ann).write("keys", &(ann.clone() + &bob));
    assert_eq!(server.run("bob", &format!("-i {folder}/borrowed.pub"), "name").1, "bob\n");

    let [mut stays, mut goes] = ["ann", "bob"].map(|name| server.connect(name, ""));
    goes.sees(READY);
    server.home.write("keys", &ann);
    goes.is_refused("taken your key off the list");
    stays.sees("Nobody else is on.");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_visitor_with_no_key_is_told_what_to_do_and_one_with_only_nist_curves_gets_in() {
    let server = Server::start(&[]);
    let (code, _, errors) =
        server.run("ann", &format!("{TALKATIVE} -o PubkeyAuthentication=no"), "");
    assert!(code == 255 && errors.contains("run ssh-keygen"), "{errors}");
    for curve in [256, 384, 521] {
        let options = format!("{TALKATIVE} -o KexAlgorithms=ecdh-sha2-nistp{curve}");
        assert_eq!(server.run("ann", &options, "name"), (0, "ann\n".into(), String::new()));
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_guests_own_choices_and_variables_win_over_the_hosts_defaults() {
    let server = Server::start(&["--theme", "nord", "--color", "256"]);
    let mut ann = server.connect("ann", "");
    ann.sees(READY).send("O").sees("nord").send("\x1b").sees(READY).send("w").sees("light");
    assert_eq!(ann.send("U\r").sees(READY).send("q").exit_code(), 0);
    assert!(!server.connect("ann", "").sees(READY).send("O").sees("Layout").shows("nord"));
    server.output("bob", "name");
    server.write_config("bob", "theme = \"light\"");
    server.connect("bob", "").sees(READY).send("O").sees("light");

    let has_colour = |options| {
        let words = server.ssh("cat", options, &format!("play {HIVE_4}"));
        let mut terminal = Terminal::open(pty::command(server.home.0.path(), &words));
        terminal.sees(READY).text_received().contains("8;5;")
    };
    assert_eq!(["-t", "-t -o SetEnv=NO_COLOR=1"].map(has_colour), [true, false]);
}

#[test]
#[ignore = "needs OpenSSH"]
fn no_trouble_shows_a_guest_a_path_of_the_hosts() {
    let home = Home::new();
    let data = home.0.path().join("data").display().to_string();
    home.write("base.toml", "inherits = \"nord\"")
        .write("club.toml", "inherits = \"base\"\nbad = 1");
    let server = Server::start_in(home, &["--data", &data, "--theme", "club.toml"]);
    server.output("ann", "name");
    server.write_config("ann", "clok = false");
    for unwritable in ["saves", "choices.json"] {
        fs::write(server.folder_of("ann").join(unwritable), "damaged").unwrap();
    }
    let mut ann = server.connect("ann", &format!("play {KAI_3}"));
    ann.sees("clok").send("1").sees("not saved").send("O").sees("/club.toml").send("q").exit_code();
    let received = ann.text_received();
    assert!(received.contains("config.toml:1") && received.contains("club.toml:2"), "{received}");
    assert!(!received.contains(server.home.0.path().to_str().unwrap()), "{received}");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_guest_gets_the_game_and_nothing_else() {
    let server = Server::start(&[]);
    let folder = server.home.write("puzzle", KAI_3).0.path().display();
    let own_port = format!("127.0.0.1:{}", server.port);
    for (options, asked, code, refusal) in [
        ("", "sh", 2, "unrecognized subcommand"),
        ("", "", 2, "use ssh -t"),
        ("", "serve", 2, "can be used here"),
        ("", "host --served-by 0", 2, "can be used here"),
        ("", "show puzzle", 2, "can be used here"),
        ("", "play puzzle", 2, "there is no game"),
        ("", &"x".repeat(9000), 2, "the command is too long"),
        ("-s", "sftp", 255, "subsystem request failed"),
        (&format!("-W {own_port}"), "", 255, "forwarding failed"),
        (&format!("-o ExitOnForwardFailure=yes -R 0:{own_port}"), "name", 255, "forwarding failed"),
    ] {
        let (its_code, _, errors) = server.run("ann", options, asked);
        assert!(its_code == code && errors.contains(refusal), "{options} {asked}: {errors}");
    }

    let options = format!("-t -o SetEnv=HEXWISE_HOME={folder}/chosen");
    let words = server.ssh("ann", &options, &format!("play {KAI_3}"));
    Terminal::open(pty::command(server.home.0.path(), &words))
        .sees(READY)
        .send("1")
        .sees("[  1  ]");
    assert!(!server.home.0.path().join("chosen").exists());
    assert_eq!(server.saved("ann"), format!("{KAI_3}:01...1..."));
}

#[test]
#[ignore = "needs OpenSSH"]
fn the_mouse_and_the_windows_size_reach_the_game() {
    let server = Server::start(&[]);
    let mut ann = server.connect("ann", "");
    let screen = ann.sees(READY).emulator.screen().contents();
    let row = screen.lines().position(|line| line.contains("Other guests")).unwrap() + 1;
    ann.send(&format!("\x1b[<0;20;{row}M")).sees("Open a race");

    let size = portable_pty::PtySize { cols: 28, rows: 24, pixel_width: 280, pixel_height: 480 };
    ann.line.as_ref().unwrap().0.resize(size).unwrap();
    ann.sees("Too small");
    #[cfg(target_os = "linux")]
    {
        use std::os::unix::fs::OpenOptionsExt;

        use rustix::fs::OFlags;
        let path = format!("/proc/{}/fd/1", server.games()[0].as_raw_nonzero());
        let mut options = fs::File::options();
        let pty = options.read(true).custom_flags(OFlags::NOCTTY.bits() as i32).open(path).unwrap();
        let size = rustix::termios::tcgetwinsize(pty).unwrap();
        assert_eq!((size.ws_xpixel, size.ws_ypixel), (280, 480));
    }
}
