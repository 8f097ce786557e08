//! Profiles, and the reviews that are kept.

use serde_json::json;

use crate::Page;

const GAME: &str = "[White \"Bob\"]\n[Black \"Ada\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";

#[test]
fn a_request_reaches_only_the_profile_that_it_names() {
    let page = Page::open();
    assert_eq!(page.send("POST /api/@Zo%C3%AB/games", GAME).0, 404);
    assert_eq!(page.json("POST /api/profiles", json!({ "add": "Zoë" }))["names"], json!(["Zoë"]));
    assert_eq!(page.send("POST /api/profiles", json!({ "add": "../x" })).0, 400);
    page.json("POST /api/@Zo%C3%AB/games", GAME);
    assert_eq!(page.json("GET /api/@Zo%C3%AB/games/1/replay", "")["white"], "Bob");
    assert_eq!(page.json("GET /api/games", "")["total"], 0);

    for _ in 0..2 {
        page.json("POST /api/@Zo%C3%AB/profiles", json!({ "remove": "Zoë" }));
    }
    assert_eq!(page.send("POST /api/@Zo%C3%AB/games", GAME).0, 404);
    assert_eq!(
        page.json("POST /api/profiles", json!({ "restore": "Zoë" })),
        json!({ "names": ["Zoë"], "removed": [] })
    );
    assert_eq!(page.json("GET /api/@zo%C3%AB/games?player=bob", "")["total"], 1);

    let address = format!("GET {}&profile=Zo%C3%AB", page.server.lasting);
    assert!(
        page.server.ask(&address, "Accept: text/html\r\n", b"").contains("location: /?profile=Zo%C3%AB\r\n")
    );
}

#[test]
fn a_review_that_was_opened_is_kept_and_gives_cards() {
    let page = Page::open();
    page.json("POST /api/games", GAME);
    page.json("POST /api/coach/work", json!({ "order": "pause" }));
    assert_eq!(page.json("GET /api/coach", "")["candidates"], json!(["Ada", "Bob"]));
    page.json("POST /api/coach/own", json!({ "name": "Ada", "is_own": true }));
    assert_eq!(page.json("GET /api/coach", "")["waiting"], 1);

    page.json("POST /api/review/file", json!({ "subject": { "game": 1 }, "side": "black" }));
    let overview = page.json("GET /api/coach", "");
    assert!(overview["reviewed"] == 1 && overview["agenda"]["shares"][0]["new"] == 1, "{overview}");
    assert_eq!(page.json("GET /api/insights?colour=black&last=5", "")["games"], 1);
    assert_eq!(page.json("GET /api/insights/games?topic=allowed:mate&page=9", "")["games"][0]["ply"], 6);
}
