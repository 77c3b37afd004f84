//! A program in a pseudo-terminal, and the screen that a player would see.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};

pub const HEXWISE: &str = env!("CARGO_BIN_EXE_hexwise");
/// Only a failure waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A command with nothing of the caller's environment but its path.
pub fn command(home: &Path, words: &[impl AsRef<OsStr>]) -> CommandBuilder {
    let mut command =
        CommandBuilder::from_argv(words.iter().map(|word| word.as_ref().into()).collect());
    let folder = Path::new(HEXWISE).parent().unwrap().display();
    command.env_clear();
    command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap_or_default()));
    command.env("HEXWISE_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    command.env("LANG", "C.UTF-8");
    command.cwd(home);
    command
}

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    /// `None` after a hang-up.
    pub line: Option<(Box<dyn MasterPty + Send>, Box<dyn Write + Send>)>,
    pub output: Receiver<Vec<u8>>,
    pub emulator: vt100::Parser,
    /// Every byte so far.
    pub received: Vec<u8>,
}

impl Terminal {
    pub fn open(command: CommandBuilder) -> Self {
        Self::sized(command, 80, 24)
    }

    pub fn sized(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 16384];
            while let Ok(length @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..length].to_vec()).is_ok()
            {}
        });
        let [rows, cols] = [rows.max(24), cols.max(80)].map(|size| size.try_into().unwrap());
        let keyboard = pty.master.take_writer().unwrap();
        let emulator = vt100::Parser::new(rows, cols, 0);
        Self { child, line: Some((pty.master, keyboard)), output, emulator, received: Vec::new() }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.line.as_mut().unwrap().1.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in the next piece of output, if one comes in time.
    pub fn receive(&mut self, within: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(within) else { return false };
        self.emulator.process(&bytes);
        self.received.extend(bytes);
        true
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, is_so: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(self.emulator.screen()) {
            let has_come = self.receive(deadline.saturating_duration_since(Instant::now()));
            assert!(has_come, "never saw {what} in\n{}", self.emulator.screen().contents());
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    /// Waits for the program to end, and returns its exit code.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        let (id, (ended, has_ended)) = (self.id(), mpsc::channel());
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        std::thread::spawn(move || ended.send(waitid(WaitId::Pid(id), options).is_ok()));
        let has_ended = has_ended.recv_timeout(PATIENCE).is_ok();
        while self.receive(if has_ended { PATIENCE } else { Duration::ZERO }) {}
        assert!(has_ended, "still running:\n{}", self.emulator.screen().contents());
        self.child.wait().unwrap().exit_code()
    }

    fn id(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.id(), signal).unwrap();
        self
    }

    /// Closes the terminal under the program.
    pub fn hang_up(&mut self) -> &mut Self {
        // The reading thread lets go once it has bytes that nobody wants, which Ctrl-L brings.
        self.output = mpsc::channel().1;
        self.send("\x0c").line = None;
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
