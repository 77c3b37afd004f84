//! Input, signals and job control on Unix.
//!
//! Input is read here and not by crossterm, whose reader spins for ever after a hang-up. The
//! threads are never joined, as a read may never return.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::Message;

/// How long the loop has to end by itself. It may be stuck writing to a link that has stalled.
const GRACE: Duration = Duration::from_millis(700);

pub fn listen(messages: &SyncSender<Message>) -> io::Result<()> {
    // Standard input may have been the puzzle.
    let mut keyboard: Box<dyn Read + Send> = match io::stdin().is_terminal() {
        true => Box::new(io::stdin()),
        false => Box::new(File::open("/dev/tty")?),
    };
    let to_loop = messages.clone();
    thread::spawn(move || {
        let mut bytes = [0; 8192];
        loop {
            match keyboard.read(&mut bytes) {
                Ok(length @ 1..) => drop(to_loop.send(Message::Bytes(bytes[..length].to_vec()))),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    thread::sleep(Duration::from_millis(10))
                }
                _ => end(&to_loop),
            }
        }
    });

    // Catching SIGXFSZ turns a limit on file size into a failed write, which play survives.
    let mut signals = Signals::new([SIGWINCH, SIGCONT, SIGXFSZ, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let to_loop = messages.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGXFSZ => {}
                SIGWINCH => drop(to_loop.try_send(Message::Resized)),
                SIGCONT => drop(to_loop.try_send(Message::Continued)),
                _ => end(&to_loop),
            }
        }
    });
    Ok(())
}

/// Leaving by force loses nothing that was drawn, as a frame is only drawn once it is saved.
fn end(to_loop: &SyncSender<Message>) -> ! {
    let _ = to_loop.try_send(Message::End);
    thread::sleep(GRACE);
    let _ = crossterm::terminal::disable_raw_mode();
    signal_hook::low_level::exit(0)
}

/// Returns once the shell has brought the game back. With no shell that could, as under an SSH
/// forced command, the system drops this signal, where SIGSTOP would hang.
pub fn suspend() {
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

pub fn size() -> io::Result<(u16, u16)> {
    let size = rustix::termios::tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}
