//! The repertoire, preparing for an opponent, and the tree.

use serde_json::{Value, json};

use crate::Page;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn path(moves: &str) -> Value {
    json!({ "start": START, "moves": Vec::from_iter(moves.split_whitespace()) })
}

fn look(page: &Page, moves: &str) -> Value {
    page.json("POST /api/repertoire/white", json!({ "way": { "path": path(moves) } }))
}

fn edit(page: &Page, moves: &str, change: Value) -> Value {
    let edit = json!({ "revision": look(page, moves)["revision"], "change": change });
    json!({ "way": { "path": path(moves) }, "edit": edit })
}

#[test]
fn an_edit_that_arrives_twice_is_made_once() {
    let page = Page::open();
    page.json("POST /api/repertoire/white/pgn", "1. e4 e5 2. Nf3 *\n\n1. d4 *");
    for change in [json!({ "kind": "newChapter", "name": "New" }), json!({ "kind": "undo" })] {
        let request = edit(&page, "c2c4", change);
        assert_eq!([(); 2].map(|()| page.send("POST /api/repertoire/white", &request).0), [200, 409]);
    }
    assert_eq!(look(&page, "")["chapters"], 2);
    assert_eq!(page.send("POST /api/repertoire/white/pgn", "A letter.").0, 400);
    assert_eq!(page.send("POST /api/repertoire/white", json!({ "way": { "path": path("e2e5") } })).0, 400);
}

#[test]
fn notes_belong_to_a_position_by_any_order_of_moves() {
    let page = Page::open();
    let chapters =
        "1. d4 d5 2. Nf3 {Old [%cal Gc2c4] [%clk 0:01:00]} *\n\n1. Nf3 d5 2. d4 {Old [%csl Re5]} *";
    page.json("POST /api/repertoire/white/pgn", chapters);
    let (one, other) = ("d2d4 d7d5 g1f3", "g1f3 d7d5 d2d4");
    assert_eq!(look(&page, one)["drawings"].as_array().unwrap().len(), 2);
    let drawings = json!([{ "from": "e5", "to": "e5", "brush": "red" }]);
    for change in [
        json!({ "kind": "comment", "was": "Old", "text": "New" }),
        json!({ "kind": "draw", "drawings": drawings }),
    ] {
        page.json("POST /api/repertoire/white", edit(&page, one, change));
    }
    let view = look(&page, other);
    assert_eq!((&view["comments"], &view["drawings"]), (&json!(["New"]), &drawings));
    assert!(page.send("GET /api/repertoire/white/pgn", "").1.contains("[%clk 0:01:00]"));
}

#[test]
fn the_boards_line_is_added_from_where_it_leaves_the_tree() {
    let page = Page::open();
    let tree =
        |moves, action: Value| page.json("POST /api/tree", json!({ "path": path(moves), "action": action }));
    assert_eq!(tree("e2e4 c7c5", Value::Null)["canAddLine"], false);
    tree("", json!({ "kind": "mark", "uci": "e2e4", "mark": "preferred" }));
    assert_eq!(tree("e2e4 c7c5", Value::Null)["canAddLine"], true);
    assert_eq!(tree("e2e4 c7c5", json!({ "kind": "addLine" }))["canAddLine"], false);
    assert_eq!(tree("e2e4", Value::Null)["branches"][0]["moves"][0]["san"], "c5");
    assert_eq!(tree("", Value::Null)["branches"][0]["mark"], "preferred");
}
