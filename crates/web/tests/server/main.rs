//! The server, over real connections.

mod boards;
mod database_routes;
mod editor;
mod guard;
mod human_routes;
mod insights_routes;
mod lessons;
mod play;
mod puzzles_routes;
mod repertoire_routes;
mod routes;
mod sockets;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;

use ferz_web::Server;
use serde_json::Value;
use tempfile::TempDir;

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
        let mut head = format!("{request} HTTP/1.1\r\n{headers}");
        for (name, usual) in [("Host", self.host.clone()), ("Content-Length", body.len().to_string())] {
            if !headers.contains(&format!("{name}: ")) {
                head += &format!("{name}: {usual}\r\n");
            }
        }
        head += "\r\n";
        let mut stream = TcpStream::connect(&self.host).unwrap();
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

/// A server with an empty store, and a browser that has been let in.
struct Page {
    server: Running,
    cookie: String,
    _home: TempDir,
}

impl Page {
    fn open() -> Self {
        let home = TempDir::new().unwrap();
        let server = Running::start(home.path());
        Self { cookie: server.cookie(), server, _home: home }
    }

    /// The status and the body of the answer.
    fn send(&self, request: &str, body: impl ToString) -> (u16, String) {
        let headers = format!("{}Content-Type: application/json\r\n", self.cookie);
        let answer = self.server.ask(request, &headers, body.to_string().as_bytes());
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.into())
    }

    fn json(&self, request: &str, body: impl ToString) -> Value {
        let (status, body) = self.send(request, body);
        assert_eq!(status, 200, "{request}: {body}");
        serde_json::from_str(&body).unwrap()
    }
}
