//! The process that runs one guest's game.

use std::ffi::{OsStr, OsString};
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::Stdio;
use std::sync::{Mutex, PoisonError};

use pty_process::OwnedWritePty;
use tokio::io::AsyncRead;
use tokio::process::{Child, Command};

use super::Server;
use super::launch::Launch;
use crate::protocol;

/// A new pty is only closed on exec from a moment after it opens, and no other guest's game may
/// start in that moment and inherit it.
static STARTING: Mutex<()> = Mutex::new(());

pub type Stream = Box<dyn AsyncRead + Send + Unpin>;

pub struct Process {
    pub child: Child,
    pub output: Stream,
    /// It is empty on a terminal, where errors are part of the output.
    pub errors: Stream,
    pub keyboard: Option<OwnedWritePty>,
}

impl Process {
    /// Starts `hexwise host`, on a pty if the guest has a terminal and otherwise on pipes.
    ///
    /// The socket to the hub is its standard input, and it reads keys from `/dev/tty`. The socket has
    /// no name, so nothing else can connect, and its closing tells the game that the server has died.
    pub fn start(
        server: &Server,
        launch: &Launch,
        home: &Path,
        socket: OwnedFd,
    ) -> anyhow::Result<Self> {
        let mut arguments = vec!["host", "--served-by", protocol::VERSION];
        arguments.extend(server.options.drawing.iter().map(String::as_str));
        let mut variables: Vec<(&str, OsString)> = vec![
            // The game runs in the guest's folder, so that no message can give away the host's paths.
            ("HEXWISE_HOME", ".".into()),
            ("SSH_ORIGINAL_COMMAND", OsStr::from_bytes(&launch.command).into()),
        ];
        variables.extend(std::env::var_os("TZ").map(|zone| ("TZ", zone)));
        variables.extend(launch.variables.iter().map(|(name, value)| (&**name, value.into())));

        let _starting = STARTING.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(window) = launch.window {
            let (pty, pts) = pty_process::open()?;
            pty.resize(window.into())?;
            let command = pty_process::Command::new(&server.program).args(arguments);
            let command = command.env_clear().envs(variables).current_dir(home).kill_on_drop(true);
            let child = command.stdin(socket).spawn(pts)?;
            let (output, keyboard) = pty.into_split();
            let (output, errors) = (Box::new(output), Box::new(tokio::io::empty()));
            return Ok(Self { child, output, errors, keyboard: Some(keyboard) });
        }
        let mut command = Command::new(&server.program);
        command.args(arguments).env_clear().envs(variables).current_dir(home).kill_on_drop(true);
        let mut child =
            command.stdin(socket).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let Some((output, errors)) = child.stdout.take().zip(child.stderr.take()) else {
            anyhow::bail!("the game has no pipes");
        };
        Ok(Self { child, output: Box::new(output), errors: Box::new(errors), keyboard: None })
    }
}

/// Asks a game to save, give the terminal back and end.
pub fn terminate(child: &Child) {
    use rustix::process::{Pid, Signal, kill_process};
    // A child has no id once it has been waited for, so this is never another process's.
    if let Some(id) = child.id().and_then(|id| Pid::from_raw(id.try_into().ok()?)) {
        let _ = kill_process(id, Signal::TERM);
    }
}
