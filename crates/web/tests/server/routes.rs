//! What each route answers.

use serde_json::{Value, json};

use crate::Page;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const GAMES: &str =
    "[White \"Ann\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 1-0\n\n[White \"Bob\"]\n\n1. d4 *\n";

#[test]
fn a_position_has_its_moves_and_a_typed_move_is_played_or_explained() {
    let page = Page::open();
    let view = page.json("POST /api/position", json!({ "start": START, "moves": ["e2e4", "c7c5"] }));
    assert_eq!(view["legal"].as_array().unwrap().len(), 30);
    assert!(view["turn"] == "white" && view["opening"].as_str().unwrap().contains("Sicilian"), "{view}");
    let (status, why) = page.send("POST /api/position", json!({ "start": START, "moves": ["e2e5"] }));
    assert!(status == 400 && why.starts_with("Move 1: "), "{why}");

    let played = page.json("POST /api/move", json!({ "fen": START, "text": "Nf3" }));
    assert_eq!([&played["from"], &played["to"], &played["uci"]], ["g1", "f3", "g1f3"]);
    let (status, why) = page.send("POST /api/move", json!({ "fen": START, "text": "Bc4" }));
    assert!(status == 400 && why.contains("in the way"), "{why}");
}

#[test]
fn an_edited_position_has_chess960_rights_only_if_it_names_their_files() {
    let page = Page::open();
    for (given, kept) in [("Q", "-"), ("A", "A")] {
        let fen = |rights| format!("4k3/8/8/8/8/8/8/R5K1 w {rights} - 0 1");
        let view =
            page.json("POST /api/position", json!({ "start": fen(given), "moves": [], "edited": true }));
        assert_eq!(view["fen"], fen(kept));
    }
}

#[test]
fn a_game_is_written_as_it_was_read() {
    let page = Page::open();
    let reading = page.json("POST /api/read", "1. e4 $1 {Best by test} (1. d4 -- 2. c4) 1... e5 *");
    let written = page.json("POST /api/write", &reading["games"][0]);
    assert!(["e4 $1", "Best by test", "d4 --"].iter().all(|part| written.as_str().unwrap().contains(part)));
    assert_eq!(
        page.json("POST /api/read", written.as_str().unwrap())["games"][0]["nodes"],
        reading["games"][0]["nodes"]
    );
    assert_eq!(page.send("POST /api/read", "").0, 400);
}

#[test]
fn games_are_imported_found_explored_exported_and_deleted() {
    let page = Page::open();
    assert_eq!(page.json("POST /api/games", GAMES)["added"], 2);
    assert_eq!(page.json("POST /api/games", GAMES)["known"], 2);
    let list = page.json("GET /api/games?player=ann", "");
    assert!(list["total"] == 1 && list["games"][0]["id"] == 1, "{list}");
    assert_eq!(page.json("GET /api/games/1", "")["nodes"][2]["san"], "Nf3");
    let replay = page.json("GET /api/games/1/replay", "");
    assert!(replay["players"] == json!(["Ann", "?"]) && replay["moves"][1]["san"] == "e5", "{replay}");

    let explored = page.json("GET /api/explorer", "");
    let e4 = explored.as_array().unwrap().iter().find(|found| found["move"]["san"] == "e4").unwrap();
    assert_eq!(e4["results"], json!([1, 0, 0]));
    let exported = page.send("GET /api/export?player=bob", "").1;
    assert!(exported.contains("1. d4") && !exported.contains("1. e4"), "{exported}");

    page.json("DELETE /api/games/1", "");
    assert_eq!(page.json("GET /api/games", "")["total"], 1);
    assert_eq!(page.send("GET /api/games/1", "").0, 404);
}

/// The form for a game of two people.
pub fn terms(clock: &str) -> Value {
    json!({
        "level": "800", "colour": "both", "clock": clock, "variant": "chess", "odds": "", "name": "",
        "secondName": "", "start": "", "contempt": 0, "seed": 1,
        "coach": false, "evaluation": false, "ponder": false, "paced": false,
    })
}

#[test]
fn the_form_for_a_new_game_is_filled_and_checked() {
    let page = Page::open();
    let lobby = page.json("GET /api/lobby", "");
    assert!(
        lobby["levels"][0] == 200 && lobby["unfinished"].is_null() && lobby["trouble"].is_null(),
        "{lobby}"
    );
    assert_eq!(["5m+3", "soon"].map(|clock| page.send("POST /api/terms", terms(clock)).0), [200, 400]);
}
