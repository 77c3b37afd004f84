//! The way from `hexwise admin` to the hub: a socket in the data folder while a server runs, and
//! otherwise a hub of its own.

use std::io::{self, BufRead, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::Path;
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, anyhow, bail};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use super::data_folder::{self, DataFolder};
use super::hub::{Answer, HubHandle, Order, Sign};
use super::{ACCEPT_PAUSE, Limits};
use crate::protocol::to_line;

const SOCKET: &str = "admin.socket";

/// Carries out an order on the data in a folder.
pub fn give(data: &Path, order: Order) -> anyhow::Result<Answer> {
    const PAUSE: Duration = Duration::from_millis(50);
    const MOST_TRIES: usize = 200;
    data_folder::keep_files_private();
    data_folder::check_exists(data)?;
    // A server that is starting or stopping, or another admin, has the folder and no socket.
    for _ in 0..MOST_TRIES {
        if let Some(folder) = DataFolder::claim(data)? {
            return folder.hub(Sign::default(), Limits::default())?.obey(order);
        }
        let Ok(mut socket) = at_socket(data, |path| UnixStream::connect(path)) else {
            thread::sleep(PAUSE);
            continue;
        };
        socket.write_all(&to_line(&order)?)?;
        let line = io::BufReader::new(socket).lines().next().and_then(Result::ok);
        let answer = serde_json::from_str(&line.context("the server gave no answer")?)?;
        return Result::map_err(answer, |refusal: String| anyhow!(refusal));
    }
    bail!(
        "the server that uses {} does not answer; if it is an older one, restart it",
        data.display()
    )
}

/// Opens the socket, which only this user can reach as [`data_folder::keep_files_private`] holds.
pub fn listen(folder: &DataFolder) -> anyhow::Result<UnixListener> {
    close(folder);
    let listener = at_socket(&folder.path, |path| UnixListener::bind(path))
        .with_context(|| format!("cannot make {}", folder.path.join(SOCKET).display()))?;
    listener.set_nonblocking(true)?;
    Ok(listener)
}

pub fn close(folder: &DataFolder) {
    let _ = fs::remove_file(folder.path.join(SOCKET));
}

/// A socket's path is limited to about 100 bytes, so a longer one is reached from within its folder.
/// No other thread may be using a relative path meanwhile.
fn at_socket<T>(data: &Path, open: impl Fn(&Path) -> io::Result<T>) -> io::Result<T> {
    match open(&data.join(SOCKET)) {
        Err(error) if error.kind() == io::ErrorKind::InvalidInput => {
            let back = env::current_dir()?;
            env::set_current_dir(data)?;
            let opened = open(SOCKET.as_ref());
            env::set_current_dir(back).and(opened)
        }
        opened => opened,
    }
}

/// Answers orders for ever.
pub async fn serve(listener: tokio::net::UnixListener, hub: HubHandle) {
    loop {
        match listener.accept().await {
            Ok((socket, _)) => drop(tokio::spawn(answer(socket, hub.clone()))),
            Err(_) => tokio::time::sleep(ACCEPT_PAUSE).await,
        }
    }
}

async fn answer(mut socket: tokio::net::UnixStream, hub: HubHandle) -> anyhow::Result<()> {
    let line = BufReader::new(&mut socket).lines().next_line().await?.unwrap_or_default();
    let answer = match serde_json::from_str::<Order>(&line) {
        Ok(order) => hub.insist(move |hub| hub.obey(order)).await,
        Err(_) => Err(anyhow!("the server is another version of hexwise; restart it")),
    };
    Ok(socket.write_all(&to_line(&answer.map_err(|error| format!("{error:#}")))?).await?)
}
