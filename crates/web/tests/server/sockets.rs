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
    assert!(tab.next("/closing").as_str().unwrap().starts_with("Missing field"));
}

#[test]
fn a_review_ends_in_a_report_that_has_an_origin_of_its_own() {
    let page = Page::open();
    let pgn = "[White \"Ann\"]\n[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Ra8# 1-0";
    let address = Tab::open(&page, "review", json!({ "pgn": pgn })).next("/report");
    let report = page.server.ask(&format!("GET {}", address.as_str().unwrap()), &page.cookie, b"");
    assert!(report.contains("sandbox allow-scripts") && report.contains("Ann"), "{report}");
    assert_eq!(page.send("GET /reports/1", "").0, 404);
}
