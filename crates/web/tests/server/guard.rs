//! Who gets in, and what may be sent.

use crate::{Page, Running};

const SOCKET: &str = "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
                      Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n";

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
            "POST /api/review/file",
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
        assert!(
            answer.starts_with("HTTP/1.1 413") && answer.contains("error-too-large-unpacked"),
            "{answer}"
        );
    }
    assert!(server.ask("GET /api/games", &cookie, b"").contains(r#""total":0"#));
}

#[test]
fn another_site_is_refused_even_with_the_cookie() {
    let page = Page::open();
    let (server, cookie) = (&page.server, &page.cookie);
    let port = server.host.split_once(':').unwrap().1;
    let own = format!("{cookie}Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n");
    assert_eq!(server.status("GET /api/games", &own), 200);
    // A link may lead to the page.
    assert_eq!(server.status("GET /", &format!("{cookie}Sec-Fetch-Site: cross-site\r\n")), 200);
    for header in [
        &format!("Host: other.example:{port}"),
        "Host: localhost",
        "Origin: http://other.example",
        "Origin: http://localhost",
        "Origin: null",
        "Sec-Fetch-Site: same-site",
    ] {
        let headers = format!("{cookie}{header}\r\n");
        assert_eq!(server.status("GET /api/games", &headers), 403, "{header}");
        assert_eq!(server.status("GET /api/play", &(headers + SOCKET)), 403, "{header}");
    }
}

#[test]
fn a_huge_body_is_refused_before_it_is_read() {
    let page = Page::open();
    let headers = format!("{}Content-Length: {}\r\n", page.cookie, 1 << 30);
    assert_eq!(page.server.status("POST /api/read", &headers), 413);
}

#[test]
fn the_pages_files_have_their_types_and_every_answer_has_a_policy() {
    let page = Page::open();
    for (path, status, kind) in [
        ("/", 200, "text/html"),
        ("/app.js", 200, "text/javascript"),
        ("/app.css", 200, "text/css"),
        ("/../Cargo.toml", 404, "application/json"),
        ("/api/no-such-route", 404, "application/json"),
    ] {
        let answer = page.server.ask(&format!("GET {path}"), &page.cookie, b"");
        let head = answer.split_once("\r\n\r\n").unwrap().0;
        let kind = format!("content-type: {kind}");
        for part in [&format!("HTTP/1.1 {status}"), &kind, "default-src 'self'", "nosniff", "no-store"] {
            assert!(head.contains(part), "{path}: {head}");
        }
    }
}
