//! Input, signals and job control on Unix.
//!
//! Input is read here and not by crossterm, whose reader spins for ever after a hang-up. The
//! threads are never joined, as a read may never return.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::{Message, guard, spawn};
use crate::ui::CharSize;

/// Marked pastes, the focus, and switches between light and dark colours.
const REPORTS_ON: &str = "\x1b[?2004h\x1b[?1004h\x1b[?2031h";
const REPORTS_OFF: &str = "\x1b[?2031l\x1b[?1004l\x1b[?2004l";
/// Presses and drags only: plain movement would be a stream of bytes for nothing.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";

/// How long the loop has to end by itself. It may be stuck writing to a link that has stalled.
const GRACE: Duration = Duration::from_millis(700);
/// A shell ends a stopped job with two signals, of which one wakes it. The other is heard within
/// this time.
const SIGNAL_TIME: Duration = Duration::from_millis(200);

static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Starts the threads that send input and signals to the loop.
pub fn listen(messages: &SyncSender<Message>) -> io::Result<()> {
    // Catching SIGXFSZ turns a limit on file size into a failed write, which play survives.
    let mut signals =
        Signals::new([SIGWINCH, SIGTSTP, SIGCONT, SIGXFSZ, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let to_loop = messages.clone();
    spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGXFSZ => {}
                SIGWINCH => drop(to_loop.try_send(Message::Resized)),
                SIGTSTP => drop(to_loop.try_send(Message::Suspend)),
                SIGCONT => drop(to_loop.try_send(Message::Continued)),
                _ => end(&to_loop),
            }
        }
    })?;

    // Standard input may have been the puzzle.
    let keyboard = if io::stdin().is_terminal() {
        File::from(io::stdin().as_fd().try_clone_to_owned()?)
    } else {
        File::open("/dev/tty").map_err(|error| {
            io::Error::other(format!("playing needs a terminal for its keys: {error}"))
        })?
    };
    let to_loop = messages.clone();
    spawn(move || {
        let mut bytes = [0; 8192];
        loop {
            match read_in_foreground(&keyboard, &mut bytes) {
                Ok(length @ 1..) => drop(to_loop.send(Message::Bytes(bytes[..length].to_vec()))),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    thread::sleep(Duration::from_millis(10))
                }
                _ => end(&to_loop),
            }
        }
    })
}

/// A read in the background stops the whole process, even one that is trying to end. So this
/// waits in `poll`, which does not.
fn read_in_foreground(mut keyboard: &File, bytes: &mut [u8]) -> io::Result<usize> {
    poll(&mut [PollFd::new(&keyboard, PollFlags::IN)], None)?;
    if is_in_foreground() { keyboard.read(bytes) } else { Err(io::ErrorKind::WouldBlock.into()) }
}

/// Leaving by force loses nothing that was drawn, as a frame is only drawn once it is saved.
fn end(to_loop: &SyncSender<Message>) -> ! {
    IS_ENDING.store(true, Ordering::SeqCst);
    let _ = to_loop.try_send(Message::End);
    thread::sleep(GRACE);
    if is_in_foreground() {
        let _ = crossterm::terminal::disable_raw_mode();
    }
    signal_hook::low_level::exit(0)
}

/// Returns what gives a terminal back, for a game that was killed before it could do so.
#[cfg(feature = "serve")]
pub fn restoring_codes() -> String {
    // The output may have stopped in the middle of a picture, and of a synchronised update.
    const END_PICTURE: &str = "\x1b\\\x1b[?2026l";
    [END_PICTURE, MOUSE_OFF, REPORTS_OFF, guard::GIVE_BACK].concat()
}

pub fn set_mouse(is_on: bool) -> io::Result<()> {
    guard::write(if is_on { MOUSE_ON } else { MOUSE_OFF })
}

pub fn set_reports(is_on: bool) -> io::Result<()> {
    guard::write(if is_on { REPORTS_ON } else { REPORTS_OFF })
}

/// Whether a shell started the game as a job, and so could bring it back. Under an SSH forced
/// command, or as a terminal's only program, it is in the session's own process group.
fn is_job() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops the job, if it is one, until the shell continues it. SIGTSTP would not do, as it is caught.
pub fn suspend() {
    if is_job() {
        let _ = process::kill_current_process_group(Signal::STOP);
    }
}

pub fn is_in_foreground() -> bool {
    let foreground = rustix::termios::tcgetpgrp(io::stdout());
    !is_job() || foreground.ok().is_none_or(|group| group == process::getpgrp())
}

/// Stays stopped for as long as the game is in the background. Returns false if it is told to end
/// meanwhile, as by `kill %1`.
pub fn wait_for_foreground() -> bool {
    while !is_in_foreground() {
        thread::sleep(SIGNAL_TIME);
        if IS_ENDING.load(Ordering::SeqCst) {
            return false;
        }
        if !is_in_foreground() {
            suspend();
        }
    }
    true
}

/// Rounds down, as some terminals count their border. Windows' ssh always claims 640 by 480 pixels.
pub fn char_size() -> Option<CharSize> {
    let size = rustix::termios::tcgetwinsize(io::stdout()).ok();
    let size = size.filter(|size| (size.ws_xpixel, size.ws_ypixel) != (640, 480))?;
    CharSize::new(
        size.ws_xpixel.checked_div(size.ws_col)?,
        size.ws_ypixel.checked_div(size.ws_row)?,
    )
}

pub fn size() -> io::Result<(u16, u16)> {
    let size = rustix::termios::tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}
