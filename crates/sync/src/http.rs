//! One request at a time, each on a thread of its own, so that a silent server cannot keep a sync from stopping.

use std::fmt;
use std::io::Read;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use ureq::Agent;
use ureq::http::{Request, Uri};
use ureq::tls::TlsConfig;

use crate::{Account, Error, Service};

/// How long a server may say nothing.
const SILENCE: Duration = Duration::from_secs(60);
const CONNECTING: Duration = Duration::from_secs(20);
const CHUNK_BYTES: usize = 64 << 10;
const CHUNKS_AHEAD: usize = 16;

/// The address at which a service's interface begins, such as `https://lichess.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    /// The scheme, the host and the port.
    origin: String,
    path: String,
    is_local: bool,
}

impl Server {
    pub(crate) fn of(service: Service) -> Self {
        let origin = match service {
            Service::Lichess => "https://lichess.org",
            Service::ChessCom => "https://api.chess.com",
        };
        Self { origin: origin.into(), path: String::new(), is_local: false }
    }
}

impl FromStr for Server {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let uri: Uri = text.trim().parse().map_err(|_| Error::BadServer)?;
        let (Some(scheme @ ("http" | "https")), Some(authority), None) =
            (uri.scheme_str(), uri.authority(), uri.query())
        else {
            return Err(Error::BadServer);
        };
        Ok(Self {
            origin: format!("{scheme}://{authority}"),
            path: uri.path().trim_end_matches('/').into(),
            is_local: matches!(authority.host(), "127.0.0.1" | "localhost" | "[::1]"),
        })
    }
}

/// A personal access token of lichess. It cannot be printed, and is never stored.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    /// The environment variable that may hold one.
    pub const VARIABLE: &str = "FERZ_LICHESS_TOKEN";

    /// Nothing, if the text is empty.
    pub fn new(text: &str) -> Option<Self> {
        Some(text.trim()).filter(|text| !text.is_empty()).map(|text| Self(text.into()))
    }

    /// The one in [`VARIABLE`](Self::VARIABLE).
    pub fn from_environment() -> Option<Self> {
        Self::new(&std::env::var_os(Self::VARIABLE)?.to_string_lossy())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

/// What to ask for.
#[derive(Default)]
pub(crate) struct Question {
    pub path: String,
    /// Whether the answer is to be a stream of JSON lines, rather than one JSON value.
    pub is_stream: bool,
    /// Makes it a POST.
    pub body: Option<String>,
    /// The version that is known already.
    pub etag: Option<String>,
}

/// The start of an answer.
pub(crate) struct Head {
    pub status: u16,
    pub etag: Option<String>,
    pub location: Option<String>,
    pub retry_after: Option<Duration>,
}

/// An answer is a head, any number of chunks, and an end. It may fail at any point.
pub(crate) enum Part {
    Head(Head),
    Chunk(Vec<u8>),
    End,
    Failure(String),
}

pub(crate) struct Link {
    agent: Agent,
    server: Server,
    token: Option<Token>,
}

impl Link {
    pub fn new(server: Server, token: Option<Token>, account: &Account) -> Result<Self, Error> {
        let is_private = server.is_local || server.origin.starts_with("https:");
        if token
            .as_ref()
            .is_some_and(|token| !is_private || !token.0.bytes().all(|byte| byte.is_ascii_graphic()))
        {
            return Err(Error::BadToken);
        }
        // chess.com refuses a program that names nobody whom it could write to.
        let agent =
            format!("ferz/{} (a chess coach; username: {})", env!("CARGO_PKG_VERSION"), account.name());
        #[allow(
            deprecated,
            reason = "it lacks only post-quantum key exchange, and the other provider is slow to build"
        )]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let mut config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(ring).build())
            .user_agent(agent)
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_connect(Some(CONNECTING))
            .timeout_per_read(Some(SILENCE))
            .timeout_per_write(Some(SILENCE));
        if server.is_local {
            config = config.proxy(None);
        }
        Ok(Self { agent: config.build().new_agent(), server, token })
    }

    pub fn has_token(&self) -> bool {
        self.token.is_some()
    }

    pub fn address_of(&self, question: &Question) -> String {
        format!("{}{}{}", self.server.origin, self.server.path, question.path)
    }

    /// Where a redirect leads, unless that is another host, which is to see neither the token nor the request.
    pub fn follow(&self, location: &str) -> Option<String> {
        let path = location.strip_prefix(&self.server.origin).unwrap_or(location);
        (path.starts_with('/') && !path.starts_with("//")).then(|| format!("{}{path}", self.server.origin))
    }

    /// Sends a request. Dropping the receiver hangs up, as soon as the server says anything.
    pub fn send(&self, address: &str, question: &Question) -> Receiver<Part> {
        let kind = if question.is_stream { "application/x-ndjson" } else { "application/json" };
        let mut request = Request::builder().uri(address).header("accept", kind);
        if let Some(etag) = &question.etag {
            request = request.header("if-none-match", etag);
        }
        if let Some(Token(token)) = &self.token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let (agent, body) = (self.agent.clone(), question.body.clone());
        let (sender, receiver) = sync_channel(CHUNKS_AHEAD);
        std::thread::spawn(move || {
            let last = relay(&agent, request, body, &sender)
                .map_or_else(|error| Part::Failure(error.to_string()), |()| Part::End);
            let _ = sender.send(last);
        });
        receiver
    }
}

fn relay(
    agent: &Agent,
    request: ureq::http::request::Builder,
    body: Option<String>,
    sender: &SyncSender<Part>,
) -> Result<(), Box<dyn std::error::Error>> {
    let response = match body {
        Some(body) => agent.run(request.method("POST").header("content-type", "text/plain").body(body)?)?,
        None => agent.run(request.body(())?)?,
    };
    let header = |name| Some(response.headers().get(name)?.to_str().ok()?.trim().to_owned());
    sender.send(Part::Head(Head {
        status: response.status().as_u16(),
        etag: header("etag"),
        location: header("location"),
        retry_after: header("retry-after").and_then(|seconds| seconds.parse().ok()).map(Duration::from_secs),
    }))?;
    let (mut reader, mut chunk) = (response.into_body().into_reader(), vec![0; CHUNK_BYTES]);
    loop {
        match reader.read(&mut chunk)? {
            0 => return Ok(()),
            length => sender.send(Part::Chunk(chunk[..length].into()))?,
        }
    }
}
