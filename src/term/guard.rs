//! Taking over the terminal, and giving it back however the program ends.
//!
//! Nothing here may panic or print an error: the terminal may be dead.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::platform;

/// The other screen, no cursor, no wrapping.
const TAKE: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
/// The screen is cleared first, because mosh and GNU screen have no other one to return to. Only
/// `2J` takes kitty's images with it.
pub const GIVE_BACK: &str = "\x1b[0m\x1b[H\x1b[2J\x1b[?7h\x1b[?25h\x1b[?1049l";
const UNDERLINE_CURSOR: &str = "\x1b[4 q";

/// This is global for the panic hook, which has no other way to know.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// The shape of the player's cursor, if it is one that the game changes.
static BLOCK_CURSOR: OnceLock<u8> = OnceLock::new();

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

    /// Takes the terminal, once this is the job in the foreground. It also puts right whatever a
    /// shell did to the terminal while the game was stopped.
    pub fn take(&mut self) -> io::Result<()> {
        give_back();
        if !platform::wait_for_foreground() {
            return Ok(());
        }
        // Raw mode may have been left on from the background, and crossterm only enables it once.
        #[cfg(unix)]
        disable_raw_mode()?;
        enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        self.has_mouse = false;
        platform::set_reports(true)?;
        write(TAKE)?;
        BLOCK_CURSOR.get().map_or(Ok(()), |_| write(UNDERLINE_CURSOR))
    }

    /// Makes a block, which hides the value under it, into an underline. That takes the terminal's
    /// word for its shape, as no one code brings back the player's own in all of them.
    pub fn hear_cursor_shape(&mut self, shape: u8) -> io::Result<()> {
        if shape <= 2 && is_taken() && BLOCK_CURSOR.set(shape).is_ok() {
            write(UNDERLINE_CURSOR)?;
        }
        Ok(())
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.has_mouse, wanted) != wanted {
            platform::set_mouse(wanted)?;
        }
        Ok(())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        give_back();
    }
}

pub fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::SeqCst)
}

pub fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = platform::set_mouse(false);
        let _ = platform::set_reports(false);
        if let Some(shape) = BLOCK_CURSOR.get() {
            let _ = write(&format!("\x1b[{shape} q"));
        }
        let _ = write(GIVE_BACK);
        // In the background the terminal's modes are the shell's, and a change would stop the game.
        if platform::is_in_foreground() {
            let _ = disable_raw_mode();
        }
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
