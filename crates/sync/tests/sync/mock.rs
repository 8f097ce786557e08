//! Stands in for both services on a port of this computer, as their documentation describes them, and misbehaves on
//! request.

use std::collections::{BTreeSet, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::json;

/// A game that both services have, for every account but `nobody` and `closed`.
#[derive(Clone)]
pub struct Game {
    pub id: String,
    pub began: i64,
    /// `YYYY/MM`.
    pub month: String,
    pub status: &'static str,
    pub pgn: Option<String>,
}

/// How to spoil an answer.
pub enum Fault {
    /// This status, with these header lines.
    Status(u16, String),
    Body(&'static str),
    /// Hangs up after this many lines, in the middle of the next.
    Cut(usize),
    /// Ends after this many lines, as if that were all.
    Short(usize),
    /// Falls silent after this many lines.
    Stall(usize),
}

#[derive(Default)]
pub struct Site {
    pub games: Vec<Game>,
    /// Each spoils the next request that has its text.
    pub faults: VecDeque<(&'static str, Fault)>,
    /// Each request whole, with its headers in lower case.
    pub requests: Vec<String>,
    /// The games that have been sent.
    pub sent: usize,
    stalled: Vec<TcpStream>,
}

pub struct Mock {
    pub address: String,
    site: Arc<Mutex<Site>>,
}

impl Mock {
    /// Serves the games of a PGN text, as if they were played in its order.
    pub fn of(pgn: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock =
            Self { address: format!("http://{}", listener.local_addr().unwrap()), site: Arc::default() };
        mock.add(pgn);
        let site = mock.site.clone();
        std::thread::spawn(move || {
            listener.incoming().flatten().for_each(|stream| drop(serve(&site, stream)))
        });
        mock
    }

    pub fn site(&self) -> MutexGuard<'_, Site> {
        self.site.lock().unwrap()
    }

    pub fn add(&self, pgn: &str) {
        let games = &mut self.site().games;
        for text in pgn.split("[Event ").skip(1) {
            let date = text.split_once("[Date \"").map_or("2024.01", |(_, rest)| &rest[..7]);
            games.push(Game {
                id: format!("game{:04}", games.len()),
                // Some games begin in the same millisecond.
                began: 1_700_000_000_000 + games.len() as i64 * 2 / 3 * 1000,
                month: date.replace('.', "/"),
                status: "resign",
                pgn: Some(format!("[Event {text}")),
            });
        }
    }

    pub fn spoil(&self, request: &'static str, fault: Fault) {
        self.site().faults.push_back((request, fault));
    }
}

fn serve(site: &Mutex<Site>, mut stream: TcpStream) -> std::io::Result<()> {
    let (mut reader, mut first, mut headers) = (BufReader::new(&stream), String::new(), String::new());
    // Whatever is not HTTP, such as the opening of TLS, is hung up on.
    if !reader.fill_buf()?.first().is_some_and(u8::is_ascii_uppercase) {
        return Ok(());
    }
    reader.read_line(&mut first)?;
    while reader.read_line(&mut headers)? > "\r\n".len() {}
    let headers = headers.to_lowercase();
    let header = |name: &str| headers.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
    let mut body = String::new();
    reader
        .take(header("content-length").map_or(0, |length| length.parse().unwrap()))
        .read_to_string(&mut body)?;

    let site = &mut *site.lock().unwrap();
    site.requests.push(format!("{first}{headers}{body}"));
    let (mut status, mut extra, mut text) =
        answer(site, first.split(' ').nth(1).unwrap(), &body, header("if-none-match"));
    let fault = site.faults.pop_front_if(|(wanted, _)| first.contains(*wanted)).map(|(_, fault)| fault);
    let length_of = |lines| text.split_inclusive('\n').take(lines).map(str::len).sum::<usize>();
    match &fault {
        Some(Fault::Status(code, lines)) => (status, extra, text) = (*code, lines.clone(), String::new()),
        Some(Fault::Body(body)) => text = (*body).into(),
        Some(Fault::Cut(lines)) => text.truncate(length_of(*lines) + 9),
        Some(Fault::Short(lines) | Fault::Stall(lines)) => text.truncate(length_of(*lines)),
        None => {}
    }
    write!(stream, "HTTP/1.1 {status} -\r\nConnection: close\r\n{extra}")?;
    if status != 200 {
        return stream.write_all(b"Content-Length: 0\r\n\r\n");
    }
    stream.write_all(b"Transfer-Encoding: chunked\r\n\r\n")?;
    for chunk in text.as_bytes().chunks(700) {
        stream.write_all(&[format!("{:x}\r\n", chunk.len()).as_bytes(), chunk, b"\r\n"].concat())?;
    }
    match fault {
        Some(Fault::Cut(_)) => {}
        Some(Fault::Stall(_)) => site.stalled.push(stream),
        _ => stream.write_all(b"0\r\n\r\n")?,
    }
    Ok(())
}

/// The status, further headers and the body.
fn answer(site: &mut Site, target: &str, body: &str, etag: Option<&str>) -> (u16, String, String) {
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let moment = |name| query.split('&').find_map(|pair| pair.strip_prefix(name)?.parse::<i64>().ok());
    let Site { games, sent, .. } = site;
    let mut lines = |is_wanted: &dyn Fn(&Game) -> bool| {
        let line = |game: &Game| {
            *sent += 1;
            format!(
                "{}\n",
                json!({ "id": game.id, "createdAt": game.began, "status": game.status, "pgn": game.pgn })
            )
        };
        games.iter().rev().filter(|game| is_wanted(game)).map(line).collect::<String>()
    };
    let finished = games.iter().filter(|game| game.status != "started");
    let text = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        _ if path.contains("/nobody") => return (404, String::new(), String::new()),
        ["api", "user", name] => {
            json!({ "id": name, "username": name, "disabled": name == "closed" }).to_string()
        }
        ["api", "games", "export", "_ids"] => lines(&|game| body.split(',').any(|id| id == game.id)),
        ["api", "games", "user", _] => lines(&|game| {
            (moment("since=").unwrap_or(0)..moment("until=").unwrap_or(i64::MAX)).contains(&game.began)
                && (game.status != "started" || query.contains("ongoing=true"))
        }),
        ["pub", "player", name] => {
            json!({ "status": if name == "closed" { "closed:fair_play_violations" } else { "basic" } })
                .to_string()
        }
        ["pub", "player", name, "games", "archives"] => {
            let address = |game: &Game| format!("/pub/player/{name}/games/{}", game.month);
            json!({ "archives": finished.map(address).collect::<BTreeSet<_>>() }).to_string()
        }
        ["pub", "player", _, "games", year, month] => {
            let entry =
                |game: &Game| json!({ "url": game.id, "pgn": game.pgn, "end_time": game.began / 1000 });
            let games: Vec<_> =
                finished.filter(|game| game.month == format!("{year}/{month}")).map(entry).collect();
            let version = format!("w/\"{}\"", games.len());
            if etag == Some(&version) {
                return (304, String::new(), String::new());
            }
            *sent += games.len();
            return (200, format!("ETag: {version}\r\n"), json!({ "games": games }).to_string());
        }
        _ => return (404, String::new(), String::new()),
    };
    (200, String::new(), text)
}
