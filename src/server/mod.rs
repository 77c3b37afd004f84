//! `hexwise serve`: an SSH server that runs `hexwise host` for each guest.
//!
//! A game owns its process, with its signals and its terminal, so each guest gets a process, and a
//! crash or a stall stays with that guest. What guests share is in the [`hub`].

mod allowed_keys;
mod connection;
mod data_folder;
mod hub;
mod launch;
mod limits;
mod log;
mod process;
mod visit;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use data_folder::DataFolder;
use hub::HubHandle;
use limits::Admissions;
pub use limits::Limits;
use log::log;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

/// How long the guests' connections have to end once the server is told to stop.
const STOPPING_TIME: Duration = Duration::from_secs(8);
/// An error in accepting is usually a lack of file descriptors, which time may mend.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// How many connections may be waiting to read why they are refused. Any more are just closed.
const MOST_REFUSALS: usize = 64;

pub struct Options {
    /// A host or an address, with a port.
    pub listen: String,
    pub data: PathBuf,
    /// A file of the only keys that may log in.
    pub keys: Option<PathBuf>,
    pub limits: Limits,
    /// The drawing options that are the guests' defaults, as the words of a command line.
    pub drawing: Vec<String>,
}

/// What all connections share.
struct Server {
    options: Options,
    program: PathBuf,
    data: DataFolder,
    ssh: Arc<russh::server::Config>,
    hub: HubHandle,
    /// A permit for each game that may run.
    seats: Semaphore,
    is_stopping: watch::Sender<bool>,
}

impl Server {
    async fn stopping(&self) {
        let _ = self.is_stopping.subscribe().wait_for(|&is_stopping| is_stopping).await;
    }
}

/// Serves until the process is told to end.
pub fn run(options: Options) -> anyhow::Result<()> {
    if let Some(keys) = &options.keys {
        allowed_keys::check(keys)?;
    }
    // A guest takes four descriptors, and the usual soft limit is 1,024.
    let most = getrlimit(Resource::Nofile).maximum;
    let _ = setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most });
    tokio::runtime::Runtime::new()?.block_on(serve(options))
}

async fn serve(options: Options) -> anyhow::Result<()> {
    let data = DataFolder::open(&options.data)?;
    let host_key = data.host_key()?;
    let fingerprint = host_key.fingerprint(Default::default());
    let listener = TcpListener::bind(&options.listen).await.with_context(|| {
        format!("cannot listen on {}", hexwise_core::prose::quoted(&options.listen))
    })?;
    let server = Arc::new(Server {
        program: std::env::current_exe().context("cannot find the hexwise program")?,
        ssh: Arc::new(connection::config(host_key)),
        hub: HubHandle::start(&data.database()).await?,
        seats: Semaphore::new(options.limits.guests),
        is_stopping: watch::Sender::new(false),
        data,
        options,
    });
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let _ = writeln!(
        io::stdout(),
        "hexwise is listening on {}\nIts host key is {fingerprint}\nIts data is in {}",
        listener.local_addr()?,
        server.options.data.display()
    );

    let mut connections = JoinSet::new();
    let has_failed = tokio::select! {
        () = accept(listener, &server, &mut connections) => false,
        _ = terminate.recv() => false,
        _ = interrupt.recv() => false,
        () = server.hub.stopped() => true,
    };
    server.is_stopping.send_replace(true);
    let _ = timeout(STOPPING_TIME, connections.join_all()).await;
    if has_failed {
        bail!("the thread that keeps the scores has failed");
    }
    // This closes the database, which leaves it as one file.
    server.hub.stop().await;
    Ok(())
}

/// Accepts connections for ever.
async fn accept(listener: TcpListener, server: &Arc<Server>, connections: &mut JoinSet<()>) {
    let admissions = Admissions::new(&server.options.limits);
    let refusals = Arc::new(Semaphore::new(MOST_REFUSALS));
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                log(format!("cannot accept a connection: {error}"));
                sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };
        while connections.try_join_next().is_some() {}
        match admissions.admit(peer.ip()) {
            Ok(admission) => {
                let server = Arc::clone(server);
                connections.spawn(async move {
                    connection::serve(stream, peer, server).await;
                    drop(admission);
                });
            }
            Err(refusal) => {
                let Ok(permit) = Arc::clone(&refusals).try_acquire_owned() else { continue };
                log(format!("{peer} is refused: {refusal}"));
                connections.spawn(async move {
                    connection::refuse(stream, refusal).await;
                    drop(permit);
                });
            }
        }
    }
}
