//! A game over its socket.

use serde_json::{Value, json};

use crate::Page;
use crate::sockets::Tab;

/// The form for a game of two people.
fn terms(clock: &str) -> Value {
    json!({
        "level": "800", "colour": "both", "clock": clock, "variant": "chess", "odds": "", "name": "",
        "secondName": "", "start": "", "contempt": 0, "seed": 1,
        "coach": false, "evaluation": false, "ponder": false, "paced": false,
    })
}

/// The game after the action, and why that was refused.
fn act(tab: &mut Tab, game: &Value, action: Value) -> (Value, Value) {
    tab.send(json!({ "act": { "stage": game["stage"], "action": action } }));
    let mut game = game.clone();
    loop {
        let mut news = tab.next("");
        match news.get("answer") {
            Some(refusal) => return (game, refusal["id"].clone()),
            None => game = news["game"].take(),
        }
    }
}

#[test]
fn two_tabs_share_a_game_and_a_stale_one_changes_nothing() {
    let page = Page::open();
    let mut first = Tab::open(&page, "play", json!({ "start": terms("") }));
    let start = first.next("/game");
    assert!(act(&mut first, &start, json!({ "move": "Bc4" })).1.as_str().unwrap().starts_with("illegal-"));
    let (game, refusal) = act(&mut first, &start, json!({ "move": "e4" }));
    assert!(refusal.is_null() && game["moves"][0]["san"] == "e4", "{game}");

    let mut second = Tab::open(&page, "play", json!({ "resume": game["id"] }));
    let seen = second.next("/game");
    act(&mut second, &seen, json!({ "move": "e5" }));
    let (now, refusal) = act(&mut first, &game, json!("undo"));
    assert_eq!(refusal, "refusal-overtaken");
    assert_eq!(now["board"]["fen"], "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    assert_eq!(page.json("GET /api/lobby", "")["unfinished"]["plies"], 2);
}

#[test]
fn a_start_that_comes_again_finds_its_game() {
    let page = Page::open();
    let mut first = Tab::open(&page, "play", json!({ "start": terms("5+3") }));
    let start = first.next("/game");
    assert_eq!(start["white"]["milliseconds"], 300_000);
    let id = act(&mut first, &start, json!({ "move": "e4" })).0["id"].clone();
    drop(first);
    assert_eq!(Tab::open(&page, "play", json!({ "start": terms("5+3") })).next("/game")["id"], id);
    assert_eq!(page.json("GET /api/lobby", "")["terms"]["clock"], "5+3");
}

#[test]
fn the_form_for_a_new_game_is_filled_and_checked() {
    let page = Page::open();
    let lobby = page.json("GET /api/lobby", "");
    assert!(lobby["levels"][0] == 200 && lobby["unfinished"].is_null() && lobby["trouble"].is_null());
    assert_eq!(page.send("POST /api/terms", &lobby["terms"]).0, 200);
    for (field, text, cause) in [
        ("clock", "soon", "setup-bad-clock"),
        ("start", "1. f3 e5 2. g4 Qh4#", "setup-already-over"),
        ("start", "1. e4 -- 2. d4", "setup-null-move"),
    ] {
        let mut terms = terms("");
        terms[field] = text.into();
        let (status, body) = page.send("POST /api/terms", terms);
        assert!(status == 400 && body.contains(cause), "{body}");
    }
}
