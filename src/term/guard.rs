//! Taking over the terminal, and giving it back however the program ends.
//!
//! Nothing here may panic or print an error: the terminal may be dead.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

/// The other screen, no cursor, no wrapping, marked pastes.
const TAKE: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const GIVE_BACK: &str = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
/// Presses and drags only: plain movement would be a stream of bytes for nothing.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";

/// For the panic hook, which has no other way to know.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Guard {
    has_mouse: bool,
}

impl Guard {
    pub fn new() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // Were it a worker that panicked, the game would go on without its terminal.
            std::process::exit(101);
        }));
        let mut guard = Self { has_mouse: false };
        guard.take()?;
        Ok(guard)
    }

    /// Also puts right whatever a shell did to the terminal while the game was stopped.
    pub fn take(&mut self) -> io::Result<()> {
        give_back();
        #[cfg(windows)]
        crossterm::ansi_support::supports_ansi();
        enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        self.has_mouse = false;
        write(TAKE)
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match std::mem::replace(&mut self.has_mouse, wanted) {
            had if had == wanted => Ok(()),
            #[cfg(windows)]
            _ if wanted => crossterm::execute!(io::stdout(), crossterm::event::EnableMouseCapture),
            _ => write(if wanted { MOUSE_ON } else { MOUSE_OFF }),
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        give_back();
    }
}

pub fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = write(&[MOUSE_OFF, GIVE_BACK].concat());
        let _ = disable_raw_mode();
    }
}

pub fn write(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        if std::env::var_os("HEXWISE_TEST_PANIC").is_some() {
            let _guard = Guard::new().unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
            return;
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env("HEXWISE_TEST_PANIC", "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_string(&mut output);
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert!(
            output.split_once(GIVE_BACK).is_some_and(|(_, after)| after.contains("on purpose")),
            "{output:?}"
        );
        assert_eq!(pty.master.get_termios(), before);
    }
}
