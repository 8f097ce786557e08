//! Rated puzzles and practice.

use serde_json::json;

use crate::Page;

#[test]
fn a_result_and_an_answer_are_harmless_twice() {
    let page = Page::open();
    let offer = page.json("POST /api/puzzles/next", json!({ "theme": "mateIn2" }));
    assert_eq!((offer["exercise"]["turns"].as_array().unwrap().len(), &offer["is_rated"]), (2, &json!(true)));
    let id = &offer["about"]["id"];
    let [first, second] = [false, true]
        .map(|is_solved| page.json("POST /api/puzzles/result", json!({ "id": id, "is_solved": is_solved })));
    assert!(first == second && first["rating"].as_i64() < Some(1500), "{first} {second}");

    let card = page.json("POST /api/practice/next", "{}")["card"].take();
    assert_eq!(&card["puzzle"]["id"], id);
    let [first, second] = ["solved", "failed"].map(|grade| {
        page.json("POST /api/practice/answer", json!({ "id": card["id"], "answers": 0, "grade": grade }))
    });
    assert!(first == second && first["days"] == 2, "{first} {second}");
}

#[test]
fn what_cannot_be_had_is_refused_in_words() {
    let page = Page::open();
    for (request, body, why) in [
        ("POST /api/puzzles/next", r#"{"id":"nothing"}"#, "tactics-no-such"),
        ("POST /api/puzzles/next", r#"{"source":"made"}"#, "tactics-none"),
        ("POST /api/puzzles/file", "Buy milk, eggs", "tactics-wrong-file"),
        ("POST /api/puzzles/file", "", "tactics-wrong-file"),
    ] {
        let (status, answer) = page.send(request, body);
        assert!((400..500).contains(&status) && answer.contains(why), "{body}: {answer}");
    }
}
