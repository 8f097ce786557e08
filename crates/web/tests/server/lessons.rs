//! The lessons' routes, and what they keep.

use serde_json::{Value, json};

use crate::Page;

fn stars(page: &Page) -> Vec<String> {
    let course = page.json("GET /api/lessons", "");
    let mut solved = Vec::new();
    for lesson in course["lessons"].as_array().unwrap() {
        let tasks = (1..).zip(lesson["tasks"].as_array().unwrap()).filter(|(_, task)| task["solved"] == true);
        solved.extend(tasks.map(|(number, _)| format!("{}/{number}", lesson["name"].as_str().unwrap())));
    }
    solved
}

#[test]
fn a_star_is_kept_through_later_failures_and_old_ones_are_added() {
    let page = Page::open();
    assert_eq!(page.json("POST /api/lessons/check/3", json!(["Nf1"]))["standing"], "solved");
    assert_eq!(page.json("POST /api/lessons/check/3", json!(["Nd1"]))["standing"], "failed");
    page.json("POST /api/lessons", json!(["rook/2", "rook/2", "rook/9", "dragon/1", ""]));
    assert_eq!(stars(&page), ["rook/2", "check/3"]);
}

#[test]
fn an_attempt_is_resumed_without_its_refused_or_failed_move() {
    let page = Page::open();
    let refused = page.json("POST /api/lessons/rook/3", json!(["Rc3", "c3c6"]));
    assert!(refused["refusal"]["id"] == "illegal-jump" && refused["culprit"] == "c4", "{refused}");
    assert_eq!(page.json("GET /api/lessons/rook/3", "")["moves"], json!(["c1c3"]));
    assert_eq!(page.json("POST /api/lessons/draws/3", json!(["Qe8", "Kg1"]))["standing"], "failed");
    assert_eq!(page.json("GET /api/lessons/draws/3", "")["moves"], json!(["h5e8"]));
    assert_eq!(page.json("POST /api/lessons/draws/3/hint", json!(["h5e8"]))["step"]["to"], "h5");
}

#[test]
fn every_refusal_is_a_message_with_no_path_or_parser_in_it() {
    let page = Page::open();
    for (request, body, status, id) in [
        ("GET /api/lessons/rook/0", "", 404, "learn-no-lesson"),
        ("GET /api/lessons/rook/abc", "", 404, "learn-no-lesson"),
        ("POST /api/lessons/dragon/1", "[]", 404, "learn-no-lesson"),
        ("POST /api/lessons/rook/1", "[", 400, "error-not-understood"),
        ("PUT /api/lessons", "", 405, "error-not-understood"),
        ("GET /api/games/abc/replay", "", 400, "error-not-understood"),
        ("GET /api/games/999/replay", "", 404, "error-no-game"),
        ("GET /nowhere", "", 404, "error-no-page"),
    ] {
        let answer = page.send(request, body);
        assert_eq!(
            (answer.0, &serde_json::from_str::<Value>(&answer.1).unwrap()["id"]),
            (status, &json!(id)),
            "{request}"
        );
    }
    let window = "Accept: text/html\r\nAccept-Language: de-AT,en;q=0.5\r\n";
    let missing = page.server.ask("GET /nowhere", &format!("{}{window}", page.cookie), b"");
    assert!(missing.ends_with("Diese Seite gibt es nicht."), "{missing}");
    assert!(page.server.ask("GET /", window, b"").contains("<h1>Dieses Ferz ist privat</h1>"));
}
