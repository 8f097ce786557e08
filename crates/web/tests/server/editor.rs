//! The position editor's judge.

use serde_json::{Value, json};

use crate::Page;

fn judge(page: &Page, fen: &str, chess960: Option<bool>) -> Value {
    page.json("POST /api/editor", json!({ "fen": fen, "chess960": chess960 }))
}

#[test]
fn castling_needs_the_king_and_the_rook_at_home_unless_it_is_chess960() {
    let page = Page::open();
    let fen = |rights| format!("r6k/8/8/8/8/8/8/R3K1R1 w {rights} - 0 1");
    let standard = judge(&page, &fen("KQkq"), None);
    assert_eq!(standard["fen"], fen("Q"));
    let possible: Vec<_> =
        standard["castlings"].as_array().unwrap().iter().map(|it| &it["isPossible"]).collect();
    assert_eq!(possible, [false, true, false, false]);
    assert_eq!(judge(&page, &fen("KQkq"), Some(true))["fen"], fen("GAa"));
    assert_eq!(judge(&page, &fen("GAa"), None)["chess960"], true);
    assert_eq!(judge(&page, &fen("GAa"), Some(false))["fen"], fen("Q"));
}

#[test]
fn en_passant_is_offered_only_where_a_pawn_can_take() {
    let page = Page::open();
    let fen = |square| format!("4k3/8/8/p2pPp2/8/8/8/4K3 w - {square} 0 1");
    assert_eq!(judge(&page, &fen("-"), None)["enPassantSquares"], json!(["d6", "f6"]));
    assert_eq!(judge(&page, &fen("d6"), None)["fen"], fen("d6"));
    assert_eq!(judge(&page, &fen("a6"), None)["fen"], fen("-"));
}

#[test]
fn what_is_wrong_is_named() {
    let page = Page::open();
    assert_eq!(judge(&page, "8/8/8/8/8/8/8/4K3", None)["fault"]["id"], "position-no-king");
    assert_eq!(judge(&page, "8/8/8/8/8/8/4k3/4K3", None)["fault"]["id"], "position-kings-touch");
    assert_eq!(judge(&page, "4k3/8/8/8/8/P7/PPPPPPPP/4K3", None)["doubts"][0]["args"]["count"], 9);
    let (status, why) = page.send("POST /api/editor", json!({ "fen": "8/8/9" }));
    assert!(status == 400 && why.contains("fen-character"), "{why}");
}
