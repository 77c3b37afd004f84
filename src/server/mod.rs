//! `hexwise serve`: an SSH server that runs `hexwise host` for each guest.
//!
//! A game owns its process, with its signals and its terminal, so each guest gets a process, and a
//! crash or a stall stays with that guest. What guests share is in the [`hub`].

mod admin;
mod allowed_keys;
mod backup;
mod connection;
mod data_folder;
mod fingerprint;
mod guest_folders;
mod hub;
mod launch;
mod limits;
mod log;
pub mod pace;
mod process;
mod restore;
mod visit;

use std::io::{self, Write};
use std::os::unix::net::UnixListener;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use admin::give;
use anyhow::{Context, bail};
pub use backup::backup;
use data_folder::DataFolder;
use fingerprint::Fingerprint;
use hub::HubHandle;
pub use hub::{Answer, Listed, Order, Sign};
use limits::Admissions;
pub use limits::Limits;
use log::log;
pub use restore::restore;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::{Semaphore, watch};
use tokio::task::{JoinSet, spawn_blocking};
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
    pub sign: Sign,
    /// The drawing options that are the guests' defaults, as the words of a command line.
    pub drawing: Vec<String>,
}

/// What all connections share.
struct Server {
    options: Options,
    program: PathBuf,
    ssh: Arc<russh::server::Config>,
    hub: HubHandle,
    /// A permit for each game that may run.
    seats: Semaphore,
    is_stopping: watch::Sender<bool>,
}

impl Server {
    /// Returns whether `--keys`, if it was given, lists this key now.
    async fn allows(&self, key: &Fingerprint) -> bool {
        let Some(file) = self.options.keys.clone() else { return true };
        let key = key.clone();
        spawn_blocking(move || allowed_keys::allows(&file, &key)).await.unwrap_or(false)
    }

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
    data_folder::keep_files_private();
    log::start()?;
    let data = DataFolder::claim(&options.data)?
        .with_context(|| format!("another server is using {}", options.data.display()))?;
    let orders = admin::listen(&data)?;
    // One thread can pass on the keys of thousands, and has no other to wake for each.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let served = runtime.block_on(serve(options, &data, orders));
    admin::close(&data);
    served
}

/// Starts to listen for the signals that stop the server, and returns the wait for one.
fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    let mut kinds = vec![SignalKind::terminate(), SignalKind::interrupt(), SignalKind::quit()];
    kinds.extend((!is_under_nohup()).then(SignalKind::hangup));
    let mut signals = JoinSet::new();
    for kind in kinds {
        let mut signal = signal(kind)?;
        signals.spawn(async move { signal.recv().await });
    }
    Ok(async move { _ = signals.join_next().await })
}

/// Returns whether the server was started with SIGHUP ignored. Only Linux tells without unsafe code.
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored.is_some_and(|mask| u64::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & 1 == 1))
}

async fn serve(options: Options, data: &DataFolder, orders: UnixListener) -> anyhow::Result<()> {
    let host_key = data.host_key()?;
    let fingerprint = host_key.fingerprint(Default::default());
    let listener = TcpListener::bind(&options.listen).await.with_context(|| {
        format!("cannot listen on {}", hexwise_core::prose::quoted(&options.listen))
    })?;
    let mut hub = data.hub(options.sign.clone(), options.limits)?;
    hub.folders.measure_all();
    let hub = HubHandle::start(hub, data.path.join(data_folder::JOURNAL)).await?;
    tokio::spawn(admin::serve(orders.try_into()?, hub.clone()));
    if let Some(keys) = &options.keys {
        tokio::spawn(allowed_keys::watch(keys.clone(), hub.clone()));
    }
    let server = Arc::new(Server {
        program: std::env::current_exe().context("cannot find the hexwise program")?,
        ssh: Arc::new(connection::config(host_key)),
        hub,
        seats: Semaphore::new(options.limits.guests),
        is_stopping: watch::Sender::new(false),
        options,
    });
    let told_to_stop = told_to_stop()?;
    let _ = writeln!(
        io::stdout(),
        "hexwise is listening on {}\nIts host key is {fingerprint}\nIts data is in {}",
        listener.local_addr()?,
        server.options.data.display()
    );

    let mut connections = JoinSet::new();
    let has_failed = tokio::select! {
        () = accept(listener, &server, &mut connections) => false,
        () = told_to_stop => false,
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
