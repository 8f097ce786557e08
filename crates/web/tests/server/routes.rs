//! What each route answers.

use serde_json::json;

use crate::Page;

const GAMES: &str =
    "[White \"Ann\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 1-0\n\n[White \"Bob\"]\n\n1. d4 *\n";

#[test]
fn games_are_imported_found_explored_exported_and_deleted() {
    let page = Page::open();
    assert_eq!(page.json("POST /api/games", GAMES)["added"], 2);
    assert_eq!(page.json("POST /api/games", GAMES)["known"], 2);
    let list = page.json("GET /api/games?player=ann", "");
    assert!(list["total"] == 1 && list["games"][0]["id"] == 1, "{list}");
    let replay = page.json("GET /api/games/1/replay", "");
    assert!(replay["white"] == "Ann" && replay["moves"][1]["san"] == "e5", "{replay}");

    let explored = page.json("GET /api/explorer", "");
    let e4 = explored.as_array().unwrap().iter().find(|found| found["move"]["san"] == "e4").unwrap();
    assert_eq!(e4["results"], json!([1, 0, 0]));
    let exported = page.send("GET /api/export?player=bob", "").1;
    assert!(exported.contains("1. d4") && !exported.contains("1. e4"), "{exported}");

    let first = json!({ "kind": "game", "id": 1 });
    page.json("POST /api/trash", &first);
    assert_eq!(page.json("GET /api/games", "")["total"], 1);
    assert_eq!(page.json("GET /api/trash", "")[0]["title"]["white"], "Ann");
    page.json("POST /api/trash/restore", &first);
    assert_eq!(page.json("GET /api/games", "")["total"], 2);
}
