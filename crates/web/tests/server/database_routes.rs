//! Filters, collections, and imports in pieces.

use serde_json::json;

use crate::Page;

fn games(count: usize) -> String {
    (0..count)
        .map(|round| {
            format!("[White \"Müller\"][Black \"Tal\"][Round \"{round}\"]\n\n1. e4 e5 2. Nf3 1-0\n\n")
        })
        .collect()
}

#[test]
fn a_file_comes_in_pieces_and_each_may_come_twice() {
    let (page, text) = (Page::open(), games(3));
    let route = |offset| format!("POST /api/imports/7?offset={offset}&size={}&collection=Base", text.len());
    assert!(page.send(&route(40), &text[40..]).1.contains("games-import-interrupted"));
    for (start, end, added) in [(0, 40, 0), (0, 40, 0), (40, text.len(), 3), (40, text.len(), 3)] {
        assert_eq!(page.json(&route(start), &text[start..end])["added"], added);
    }
    assert_eq!(page.json("GET /api/collections", ""), json!([{ "id": 1, "name": "Base", "games": 3 }]));
    let total = |search: &str| page.json(&format!("GET /api/games?{search}"), "")["total"].clone();
    assert_eq!(
        ["mine=1", "collection=Base&player=tal&colour=black&result=loss", "player=tal&colour=white"]
            .map(total),
        [0, 3, 0]
    );

    let moved = page.json("POST /api/collections/move?collection=Base", json!({ "to": null }));
    assert_eq!(total("mine=1"), 3);
    page.json("POST /api/collections/move", json!({ "to": "Base", "ids": moved }));
    assert_eq!(total("mine=1"), 0);
}

#[test]
fn a_stopped_import_keeps_no_game_that_the_stop_cut_short() {
    let (page, text) = (Page::open(), games(1));
    page.json("POST /api/imports/1?offset=0&size=1000", text.split_once(" 2.").unwrap().0);
    assert_eq!(page.json("DELETE /api/imports/1", "")["added"], 0);
    assert_eq!(page.json("GET /api/games", "")["total"], 0);
}

#[test]
fn a_bad_filter_names_its_field_and_the_nearest_value() {
    let (status, refusal) = Page::open().send("GET /api/explorer?material=KRP-KR", "");
    assert!(status == 400 && refusal.contains("\"material\"") && refusal.contains("KRPvKR"), "{refusal}");
}
