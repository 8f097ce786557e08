//! Analysis and review, each over its socket.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::Page;

pub struct Tab(WebSocket<TcpStream>);

impl Tab {
    pub fn open(page: &Page, route: &str, request: Value) -> Self {
        let (host, secret) = (&page.server.host, &page.server.lasting[1..]);
        let stream = TcpStream::connect(host).unwrap();
        let mut tab =
            Self(tungstenite::client(format!("ws://{host}/api/{route}{secret}"), stream).unwrap().0);
        tab.send(request);
        tab
    }

    pub fn send(&mut self, request: Value) {
        self.0.send(Message::text(request.to_string())).unwrap();
    }

    /// The value at this JSON pointer, in the next message that has one.
    pub fn next(&mut self, pointer: &str) -> Value {
        loop {
            let message: Value = serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap();
            match message.pointer(pointer).filter(|value| !value.is_null()) {
                Some(value) => return value.clone(),
                None => assert!(message.get("closing").is_none(), "{message}"),
            }
        }
    }
}

#[test]
fn a_board_is_analysed_until_a_faulty_request_comes() {
    let page = Page::open();
    let path = json!({ "start": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "moves": [] });
    let request = json!({ "id": 1, "path": path, "lines": 1, "threat": false, "deeper": false });
    let mut tab = Tab::open(&page, "analysis", request);
    let line = tab.next("/lines/0");
    assert!(line["moves"][0]["san"] == "Ra8#" && line["score"]["text"] == "#1", "{line}");
    tab.send(json!({ "id": 2 }));
    assert_eq!(tab.next("/closing/id"), "error-not-understood");
}

#[test]
fn a_review_gives_a_report_a_file_and_puzzles_that_remember() {
    let (page, subject) = (Page::open(), json!({ "game": 1 }));
    let fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
    page.json("POST /api/games", format!("[White \"Ann\"]\n[FEN \"{fen}\"]\n\n1. Ra2 *"));
    let reason =
        Tab::open(&page, "review", json!({ "subject": subject })).next("/review/report/moves/0/reason/0");
    assert_eq!(reason["args"]["line"], "1. Ra8#");
    let file = page.json("POST /api/review/file", json!({ "subject": subject, "side": "black" }));
    assert!(file.as_str().unwrap().contains(r#""name":"Ann""#));

    let puzzles =
        || Tab::open(&page, "review", json!({ "subject": subject, "puzzles": "white" })).next("/puzzles");
    let key = puzzles()["puzzles"][0]["key"].clone();
    page.json("POST /api/puzzles/outcome", json!({ "key": key, "outcome": "solved" }));
    assert_eq!(puzzles()["outcomes"][key.as_str().unwrap()], "solved");
    let attempt = |text| json!({ "fen": fen, "solution": "a1a8", "text": text });
    assert_eq!(page.json("POST /api/puzzles/attempt", attempt("Ra1-a8"))["is_as_good"], true);
    assert_eq!(page.send("POST /api/puzzles/attempt", attempt("Rb2")).0, 400);
    assert_eq!(page.send("POST /api/puzzles/outcome", json!({ "key": "x", "outcome": "solved" })).0, 400);
}
