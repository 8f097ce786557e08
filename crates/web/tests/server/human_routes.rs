//! What people play.

use serde_json::json;

use crate::Page;

#[test]
fn people_of_a_rating_are_predicted_and_others_refused() {
    let page = Page::open();
    let question = |moves: &[&str], rating: u32| json!({"path": {"start": ferz_chess::Position::START.to_string(), "moves": moves}, "rating": rating});
    let moves = page.json("POST /api/people", question(&["e2e4"], 800));
    assert_eq!(moves[0]["move"]["san"], "e5");
    assert!(moves[0]["probability"].as_f64() > moves[1]["probability"].as_f64());
    assert_eq!(page.json("POST /api/people", question(&["f2f3", "e7e5", "g2g4", "d8h4"], 800)), json!([]));
    let (status, why) = page.send("POST /api/people", question(&[], 100));
    assert!(status == 400 && why.contains("people-bad-rating"), "{status} {why}");
    assert_eq!(page.send("POST /api/people", question(&["e2e5"], 800)).0, 400);
}
