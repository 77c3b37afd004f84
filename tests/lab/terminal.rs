use std::io::{BufRead, BufReader};
use std::sync::mpsc;
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

#[test]
fn a_long_count_shows_its_progress_on_a_terminal() {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_hexwise"));
    command.args("lab count hexhive --size 16 --rounds 100000".split(' '));
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();

    let mut screen = BufReader::new(pty.master.try_clone_reader().unwrap());
    let (sender, shown) = mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        sender.send(screen.read_until(b'%', &mut bytes).map(|_| bytes))
    });
    let shown = shown.recv_timeout(Duration::from_secs(60));
    child.kill().unwrap();
    child.wait().unwrap();
    let shown = String::from_utf8(shown.unwrap().unwrap()).unwrap();
    assert!(shown.contains("estimating size 16 ["), "{shown}");
}
