//! One SSH connection, up to the point at which a proven key has asked for a game.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::{PrivateKey, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Config, Handler, Msg, PublicKeyOffer, Response, Session,
    VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Disconnect, MethodKind, Pty, SshId, kex};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout, timeout_at};

use super::launch::{self, Launch};
use super::limits::{KB, RateLimited, Refusal};
use super::visit::{Login, Visit};
use super::{Fingerprint, Server, log};

const SERVER_ID: &str = "SSH-2.0-hexwise";
/// How long a client has to read the last words and hang up.
const LINGER: Duration = Duration::from_secs(2);
const NO_KEY: &str =
    "This server knows its guests by their SSH keys, and your ssh has offered none.
To make one, run ssh-keygen and press Enter at each question. Then connect again.";
const NOT_LISTED: &str = "This server only lets in the SSH keys that its host has listed.
Send the host your public key, which is a file such as ~/.ssh/id_ed25519.pub.
If you have none, run ssh-keygen and press Enter at each question.";

pub fn config(host_key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.server_id = SshId::Standard(SERVER_ID.into());
    config.keys = vec![host_key];
    // The second lets nobody in. A client tries it once its keys have run out, and is told what to do.
    config.methods = [MethodKind::PublicKey, MethodKind::KeyboardInteractive][..].into();
    // russh builds these and does not offer them, and some clients have no other.
    let curves = [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521];
    config.preferred.kex.to_mut().extend(curves);
    // There is no password to guess, so a delay would only slow each login.
    config.auth_rejection_time = Duration::ZERO;
    config.max_auth_attempts = 20;
    config.max_channels = 1;
    // This is the most input that can wait in memory.
    config.window_size = 64 * KB as u32;
    // A ticking clock would defeat russh's idle timer, so the visit keeps its own.
    config.inactivity_timeout = None;
    config.keepalive_interval = Some(Duration::from_secs(30));
    config
}

pub async fn serve(stream: TcpStream, peer: SocketAddr, server: Arc<Server>) {
    let login_time = server.options.limits.login;
    let deadline = Instant::now() + login_time;
    let too_slow = |_| {
        let refusal = Refusal::SlowLogin(login_time);
        log(format!("{peer} is refused: {refusal}"));
        refusal
    };
    let _ = stream.set_nodelay(true);
    let (reader, writer) = stream.into_split();
    let stream = tokio::io::join(RateLimited::new(reader), writer);
    let (sender, opened) = oneshot::channel();
    let handler = Gate {
        server: Arc::clone(&server),
        peer,
        login: None,
        opened: Some(sender),
        has_launched: false,
    };
    let greeting = russh::server::start_stream(Arc::clone(&server.ssh), stream, handler);
    let started = tokio::select! {
        started = timeout_at(deadline, greeting) => started.map_err(too_slow),
        () = server.stopping() => return,
    };
    let Ok(Ok((handle, ssh))) = started else { return };
    let mut ssh = tokio::spawn(ssh);

    let arrival = async {
        let (login, channel): (Login, Channel<Msg>) = opened.await.ok()?;
        let (mut input, output) = channel.split();
        let launch = Launch::read(&mut input).await?;
        Some((Visit { server: &server, peer, login, launch }, input, output))
    };
    let arrived = tokio::select! {
        arrived = timeout_at(deadline, arrival) => arrived.map_err(too_slow),
        () = server.stopping() => Err(Refusal::Stopping),
    };
    match arrived {
        Ok(Some((visit, mut input, output))) => {
            visit.run(&mut input, &output).await;
            // While `input` is kept and not read, the client of a flood has to pause and listen.
            let _ = timeout(LINGER, &mut ssh).await;
        }
        Ok(None) => _ = timeout(LINGER, &mut ssh).await,
        Err(refusal) => {
            let parting = async {
                let why = refusal.to_string();
                let _ = handle.disconnect(Disconnect::ByApplication, why, String::new()).await;
                (&mut ssh).await
            };
            let _ = timeout(LINGER, parting).await;
        }
    }
    ssh.abort();
}

/// Turns a connection away without the cost of a key exchange. Until that exchange, packets are
/// plain text (RFC 4253, sections 6 and 11.1), and `ssh` shows the reason that this one gives.
pub async fn refuse(mut stream: TcpStream, refusal: Refusal) {
    const DISCONNECT: u8 = 1;
    let why = refusal.to_string();
    let number = |number: usize| (number as u32).to_be_bytes();
    let reason = number(Disconnect::TooManyConnections as usize);
    let payload =
        [&[DISCONNECT][..], &reason, &number(why.len()), why.as_bytes(), &number(0)].concat();
    // A packet has at least four bytes of padding, and a length that is a multiple of eight.
    let length = (5 + payload.len() + 4).next_multiple_of(8);
    let padding = vec![0; length - 5 - payload.len()];
    let packet = [&number(length - 4)[..], &[padding.len() as u8], &payload, &padding].concat();
    let parting = async {
        stream.write_all(&[SERVER_ID.as_bytes(), b"\r\n", &packet].concat()).await?;
        // To close with input unread would reset the connection, and lose the reason.
        tokio::io::copy(&mut RateLimited::new(stream), &mut tokio::io::sink()).await
    };
    let _ = timeout(LINGER, parting).await;
}

/// Answers a client's requests. By russh's defaults it refuses all forwarding, and every way to log
/// in but a key.
struct Gate {
    server: Arc<Server>,
    peer: SocketAddr,
    login: Option<Login>,
    /// Takes the connection's one channel, from which [`Launch::read`] gets what was granted here.
    opened: Option<oneshot::Sender<(Login, Channel<Msg>)>>,
    has_launched: bool,
}

type Answered = Result<(), russh::Error>;

impl Gate {
    async fn judge(&self, key: &PublicKey) -> Auth {
        let key = Fingerprint::of(key);
        if self.server.allows(&key).await {
            return Auth::Accept;
        }
        log(format!("{} is refused: the key {key} is not listed", self.peer));
        let proceed_with_methods = Some(self.server.ssh.methods.clone());
        Auth::Reject { proceed_with_methods, partial_success: false }
    }

    /// Nothing is granted once the game has been asked for.
    fn answer(&self, is_allowed: bool, channel: ChannelId, session: &mut Session) -> Answered {
        if is_allowed && !self.has_launched {
            session.channel_success(channel)
        } else {
            session.channel_failure(channel)
        }
    }
}

impl Handler for Gate {
    type Error = russh::Error;

    /// An offer proves nothing. Refusing it only lets the client move on to its next key.
    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Self::Error> {
        Ok(self.judge(offer.public_key).await)
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Self::Error> {
        let auth = self.judge(key.public_key).await;
        let key = Fingerprint::of(key.public_key);
        self.login = (auth == Auth::Accept).then(|| Login { key, user: user.to_owned() });
        Ok(auth)
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth, Self::Error> {
        if response.is_some() {
            let proceed_with_methods = Some([MethodKind::PublicKey][..].into());
            return Ok(Auth::Reject { proceed_with_methods, partial_success: false });
        }
        log(format!("{} is refused: it has no key that is let in", self.peer));
        let advice = if self.server.options.keys.is_some() { NOT_LISTED } else { NO_KEY };
        Ok(Auth::Partial {
            name: "".into(),
            instructions: advice.into(),
            prompts: Vec::new().into(),
        })
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Answered {
        if let Some((opened, login)) = self.opened.take().zip(self.login.take()) {
            reply.accept().await;
            let _ = opened.send((login, channel));
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Answered {
        self.answer(true, channel, session)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Answered {
        self.answer(launch::is_allowed(name, value), channel, session)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Answered {
        self.answer(true, channel, session)?;
        self.has_launched = true;
        Ok(())
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Answered {
        self.shell_request(channel, session).await
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Answered {
        self.answer(false, channel, session)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Answered {
        self.answer(false, channel, session)
    }
}
