//! Who gets in, and what may be sent, over real connections.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;

use ferz_web::Server;

const SOCKET: &str = "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
                      Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n";

struct Running {
    host: String,
    /// The paths of its addresses, with the secret and with a ticket.
    lasting: String,
    single_use: String,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Running {
    fn start(home: &Path) -> Self {
        let server = Server::bind(0, home.join("games.sqlite")).unwrap();
        let split = |address: String| {
            let (host, path) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
            (host.to_owned(), format!("/{path}"))
        };
        let (host, lasting) = split(server.address());
        let single_use = split(server.single_use_address().unwrap()).1;
        let stop = Arc::new(AtomicBool::new(false));
        let flag = stop.clone();
        let thread = Some(std::thread::spawn(move || server.run(&flag).unwrap()));
        Self { host, lasting, single_use, stop, thread }
    }

    fn connect(&self, request: &str, headers: &str, body: &[u8]) -> TcpStream {
        let (host, length) = (&self.host, body.len());
        let head = format!("{request} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n{headers}\r\n");
        let mut stream = TcpStream::connect(host).unwrap();
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    fn status(&self, request: &str, headers: &str) -> u16 {
        let mut start = [0; "HTTP/1.1 200".len()];
        self.connect(request, headers, b"").read_exact(&mut start).unwrap();
        str::from_utf8(&start["HTTP/1.1 ".len()..]).unwrap().parse().unwrap()
    }

    fn ask(&self, request: &str, headers: &str, body: &[u8]) -> String {
        let mut answer = String::new();
        self.connect(request, &format!("Connection: close\r\n{headers}"), body)
            .read_to_string(&mut answer)
            .unwrap();
        answer
    }

    /// The header with which a browser comes back after opening the address.
    fn cookie(&self) -> String {
        let answer = self.ask(&format!("GET {}", self.lasting), "Accept: text/html\r\n", b"");
        assert!(answer.contains("location: /\r\n") && answer.contains("HttpOnly"), "{answer}");
        let cookie = answer.split_once("set-cookie: ").unwrap().1.split_once(';').unwrap().0;
        format!("Cookie: theirs=é; {cookie}\r\n")
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

#[test]
fn nothing_answers_without_the_secret() {
    let (home, other_home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (server, other) = (Running::start(home.path()), Running::start(other_home.path()));
    let cookie = server.cookie();
    server.ask("POST /api/games", &cookie, b"1. e4 *");
    for wrong in [String::new(), other.cookie(), cookie.replace("\r\n", "0\r\n")] {
        for request in [
            "GET /",
            "GET /?secret=",
            &format!("GET {}", other.lasting),
            "GET /app.js",
            "GET /reports/1",
            "GET /api/export",
            "POST /api/games",
            "DELETE /api/games/1",
            "GET /api/no-such-route",
            "GET /no-such-route",
        ] {
            assert_eq!(server.status(request, &wrong), 403, "{request}");
        }
        for socket in ["GET /api/play", "GET /api/analysis", "GET /api/review"] {
            assert_eq!(server.status(socket, &format!("{wrong}{SOCKET}")), 403, "{socket}");
        }
    }
    let locked = server.ask("GET /", "", b"");
    assert!(locked.contains("This Ferz is private") && !locked.contains("set-cookie"), "{locked}");
    assert!(server.ask("GET /api/export", &cookie, b"").contains("1. e4 *"));
    assert_eq!(server.status("GET /api/play", &format!("{cookie}{SOCKET}")), 101);
}

#[test]
fn a_bookmark_and_a_cookie_outlive_a_restart_and_a_ticket_works_once() {
    let home = tempfile::tempdir().unwrap();
    let first = Running::start(home.path());
    let ticket = format!("GET {}", first.single_use);
    assert_eq!([first.status(&ticket, ""), first.status(&ticket, "")], [200, 403]);
    let second = Running::start(home.path());
    assert_eq!(second.lasting, first.lasting);
    assert_eq!(second.status("GET /api/games", &first.cookie()), 200);
    #[cfg(unix)]
    for file in std::fs::read_dir(home.path()).unwrap().map(Result::unwrap) {
        let mode = std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap());
        assert_eq!(mode & 0o077, 0, "{file:?}");
    }

    // An emptied file is no secret, and must not let an empty one in.
    std::fs::write(home.path().join("games.sqlite.secret"), "").unwrap();
    let third = Running::start(home.path());
    assert_eq!([third.status("GET /?secret=", ""), third.status("GET /", &first.cookie())], [403, 403]);
    assert_eq!(Running::start(home.path()).lasting, third.lasting);
}

#[test]
fn an_upload_is_measured_unpacked_and_refused_whole() {
    let home = tempfile::tempdir().unwrap();
    let server = Running::start(home.path());
    let cookie = server.cookie();
    for request in ["POST /api/games", "POST /api/read"] {
        let answer = server.ask(request, &cookie, include_bytes!("450-megabytes.pgn.zst"));
        assert!(answer.starts_with("HTTP/1.1 413") && answer.contains("256 MB unpacked"), "{answer}");
    }
    assert!(server.ask("GET /api/games", &cookie, b"").contains(r#""total":0"#));
}

#[test]
fn an_edited_position_has_chess960_rights_only_if_it_names_their_files() {
    let home = tempfile::tempdir().unwrap();
    let server = Running::start(home.path());
    let headers = server.cookie() + "Content-Type: application/json\r\n";
    for (given, kept) in [("Q", "-"), ("A", "A")] {
        let body = format!(r#"{{"start":"4k3/8/8/8/8/8/8/R5K1 w {given} - 0 1","moves":[],"edited":true}}"#);
        let answer = server.ask("POST /api/position", &headers, body.as_bytes());
        assert!(answer.contains(&format!("R5K1 w {kept} - 0 1")), "{answer}");
    }
}
