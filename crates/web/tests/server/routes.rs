//! What each route answers.

use serde_json::{Value, json};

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
