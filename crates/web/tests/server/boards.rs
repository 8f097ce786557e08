//! Analysis boards, as a tab uses them.

use std::collections::BTreeMap;

use ferz_chess::Position;
use ferz_store::{MoveRecord, Record, Source, Store};
use serde_json::{Value, json};

use crate::Page;

const ROOT: &str = "0";

/// Keeps a tree up to date from the answers, as the page does.
#[derive(Clone)]
struct Tab<'a> {
    page: &'a Page,
    board: Value,
    nodes: BTreeMap<String, Value>,
}

impl<'a> Tab<'a> {
    fn open(page: &'a Page, from: Value) -> Self {
        let mut tab = Self { page, board: Value::Null, nodes: BTreeMap::new() };
        tab.take(page.json("POST /api/boards", json!({ "from": from })));
        tab
    }

    fn paste(page: &'a Page, text: &str) -> Self {
        Self::open(page, json!({ "pgn": page.json("POST /api/read", text)["games"][0]["pgn"] }))
    }

    fn take(&mut self, update: Value) {
        for node in update["nodes"].as_array().unwrap() {
            self.nodes.insert(node["key"].as_str().unwrap().into(), node.clone());
        }
        self.board = update;
    }

    fn send(&self, node: &str, action: Value) -> (u16, String) {
        let request = json!({ "revision": self.board["revision"], "node": node, "action": action });
        self.page.send(&format!("POST /api/boards/{}", self.board["id"]), request)
    }

    /// Acts after these moves, and gives the id of any refusal.
    fn act(&mut self, line: &str, action: Value) -> Value {
        let (status, answer) = self.send(&self.key(line), action);
        let answer: Value = serde_json::from_str(&answer).unwrap();
        if status != 200 {
            return answer["id"].clone();
        }
        self.take(answer);
        self.board["refusal"]["id"].clone()
    }

    fn edit(&mut self, line: &str, edit: Value) {
        assert_eq!(self.act(line, json!({ "edit": edit })), Value::Null, "{edit}");
    }

    fn play(&mut self, line: &str, moves: &str) {
        self.edit(line, json!({ "kind": "play", "moves": Vec::from_iter(moves.split(' ')) }));
    }

    fn children(&self, key: &str) -> Vec<String> {
        serde_json::from_value(self.nodes[key]["children"].clone()).unwrap()
    }

    fn key(&self, line: &str) -> String {
        line.split_whitespace().fold(ROOT.into(), |key, san| {
            self.children(&key).into_iter().find(|child| self.nodes[child]["move"]["san"] == san).unwrap()
        })
    }

    /// The nodes that can be reached.
    fn tree(&self) -> Vec<&Value> {
        let mut keys = vec![ROOT.to_owned()];
        let mut found = Vec::new();
        while let Some(key) = keys.pop() {
            keys.extend(self.children(&key));
            found.push(&self.nodes[&key]);
        }
        found
    }

    fn pgn(&self) -> String {
        let pgn = self.page.json(&format!("GET /api/boards/{}/pgn", self.board["id"]), "");
        pgn.as_str().unwrap().into()
    }

    fn moves(&self) -> String {
        self.pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }
}

#[test]
fn opening_something_else_leaves_a_board_as_it_was() {
    let page = Page::open();
    let mut first = Tab::open(&page, json!("latest"));
    first.play("", "e4 e5");
    first.play("e4", "c5");
    page.json("POST /api/games", "1. d4 1-0");
    Tab::open(&page, json!({ "game": 1 }));
    Tab::paste(&page, "4k3/8/8/8/8/8/8/R3K3 b");
    Tab::open(&page, json!("empty"));
    assert_eq!(first.moves(), "1. e4 e5 (1... c5) *");
    assert_eq!(page.json("GET /api/boards", "").as_array().unwrap().len(), 2);
    assert_eq!(
        Tab::open(&page, json!({ "board": first.board["id"] })).board["here"]["key"],
        first.key("e4 c5")
    );
}

#[test]
fn a_request_that_comes_twice_or_late_does_no_harm() {
    let page = Page::open();
    let mut tab = Tab::open(&page, json!("empty"));
    let mut stale = tab.clone();
    tab.play("", "e4");
    stale.play("", "e4");
    assert_eq!(tab.moves(), "1. e4 *");
    let illegal = tab.act("e4", json!({ "edit": { "kind": "play", "moves": ["e5", "e4"] } }));
    assert!(illegal.as_str().unwrap().starts_with("illegal-"), "{illegal}");

    tab.play("e4", "e5 Nf3");
    assert_eq!(stale.act("e4", json!({ "edit": { "kind": "delete" } })), "analysis-changed");
    assert_eq!(stale.tree(), tab.tree());
    let comment = |text| json!({ "kind": "comment", "side": "after", "was": "", "text": text });
    tab.edit("e4", comment("One"));
    stale.edit("e4", comment("Two"));
    stale.edit("e4", json!({ "kind": "comment", "side": "after", "was": "Two", "text": "Three" }));
    assert_eq!(stale.nodes[&stale.key("e4")]["notes"]["comment"], "One\n\nThree");
    assert_eq!(tab.act("", json!("undo")), "analysis-changed");
}

#[test]
fn the_result_follows_the_main_line() {
    let page = Page::open();
    let mate = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#";
    assert_eq!(Tab::paste(&page, mate).board["tags"]["Result"], "1-0");
    let mut tab = Tab::paste(&page, "1. e4 e5 1-0");
    assert!(tab.pgn().contains("[Result \"1-0\"]"));
    tab.play("", "f3 e5 g4 Qh4#");
    assert_eq!(tab.board["here"]["score"]["share"], 0.0);
    assert_eq!(tab.board["tags"]["Result"], "1-0");
    tab.edit("f3 e5", json!({ "kind": "makeMainLine" }));
    assert_eq!(tab.moves(), "1. f3 (1. e4 e5) 1... e5 2. g4 Qh4# 0-1");
    assert_eq!(
        tab.act("", json!({ "edit": { "kind": "tags", "tags": { "Result": "1-0" } } })),
        "tag-result-forced"
    );
    tab.edit("f3 e5 g4", json!({ "kind": "delete" }));
    assert_eq!(tab.board["tags"]["Result"], "");
    tab.act("", json!("undo"));
    tab.act("", json!("undo"));
    assert_eq!(tab.moves(), "1. e4 (1. f3 e5 2. g4 Qh4#) 1... e5 1-0");
}

#[test]
fn a_stored_game_is_edited_in_place_and_copied_only_when_asked() {
    let page = Page::open();
    page.json("POST /api/games", "[White \"Ann\"]\n\n1. e4 e5 1-0");
    let mut tab = Tab::open(&page, json!({ "game": 1 }));
    tab.play("e4 e5", "Nf3");
    tab.play("e4 e5", "Nf3 Nc6");
    tab.edit("", json!({ "kind": "tags", "tags": { "Event": "Club night", "Date": "2024-3" } }));
    tab.act("", json!("store"));
    assert_eq!(tab.moves(), "1. e4 e5 (1... e5 2. Nf3 Nc6) 1-0");
    let list = page.json("GET /api/games", "");
    assert_eq!(list["total"], 1);
    assert_eq!([&list["games"][0]["event"], &list["games"][0]["date"]], ["Club night", "2024.03.??"]);

    let mut copy = Tab::open(&page, json!({ "copyOf": tab.board["id"] }));
    assert_eq!(copy.act("", json!("store")), "analysis-twin");
    copy.play("e4", "c5");
    copy.act("", json!("store"));
    assert!(copy.board["game"] == 2 && !tab.moves().contains("c5"));
}

#[test]
fn a_played_game_opens_from_the_users_side_and_keeps_its_moves() {
    let page = Page::open();
    let mut record = Record::new(Source::Play, Position::START);
    record.moves.push(MoveRecord::new(Position::START.parse_san("e4").unwrap()));
    record.settings.insert("colour".into(), "black".into());
    Store::open(page._home.path().join("games.sqlite")).unwrap().save(&mut record).unwrap();
    let mut tab = Tab::open(&page, json!({ "game": 1 }));
    assert!(tab.board["orientation"] == "black" && tab.board["here"]["key"] == tab.key("e4"));
    assert_eq!(tab.act("e4", json!({ "edit": { "kind": "delete" } })), "analysis-played");
    tab.play("e4", "c5");
    assert!(page.send("GET /api/export", "").1.contains("1. e4 (1. e4 c5) *"));
}

#[test]
fn without_a_store_a_board_works_and_says_that_it_will_not_last() {
    let page = Page::open();
    let path = page._home.path().join("games.sqlite");
    std::fs::write(&path, "Not a database").unwrap();
    let mut tab = Tab::open(&page, json!("latest"));
    tab.play("", "e4");
    assert!(tab.moves() == "1. e4 *" && tab.board["trouble"].is_object());
    assert_eq!(tab.act("", json!("store")), tab.board["trouble"]["id"]);
    assert_eq!(std::fs::read(&path).unwrap(), b"Not a database");
}

#[test]
fn an_edit_of_one_note_leaves_the_others() {
    let page = Page::open();
    let mut tab = Tab::paste(
        &page,
        "1. e4 $36 {Old [%clk 0:05:00] [%cal Ge2e4]} ({Or} 1. d4) {A} (1. c4) {B} 1... -- *",
    );
    assert_eq!(
        tab.nodes[&tab.key("e4")]["notes"]["drawings"],
        json!([{ "from": "e2", "to": "e4", "brush": "green" }])
    );
    for glyph in [2, 1, 146] {
        tab.edit("e4", json!({ "kind": "glyph", "glyph": glyph, "on": true }));
    }
    tab.edit("e4", json!({ "kind": "draw", "drawings": [{ "from": "f7", "to": "f7", "brush": "red" }] }));
    tab.edit("d4", json!({ "kind": "comment", "side": "before", "was": "Or", "text": "Also" }));
    assert_eq!(
        tab.moves(),
        "1. e4 $1 $36 $146 {Old [%clk 0:05:00] [%csl Rf7]} ({Also} 1. d4) {A} (1. c4) {B} 1... -- *"
    );
    tab.edit("e4", json!({ "kind": "comment", "side": "after", "was": "Old A B", "text": "New" }));
    assert_eq!(
        tab.moves(),
        "1. e4 $1 $36 $146 {New} {[%clk 0:05:00] [%csl Rf7]} ({Also} 1. d4) (1. c4) 1... -- *"
    );
}

#[test]
fn the_first_releases_board_is_brought_over_without_its_illegal_move() {
    let node = |parent, uci, comments: &[&str]| json!({ "parent": parent, "uci": uci, "comments": comments, "prefaces": [], "glyphs": [] });
    let nodes =
        [node(0, "e2e4", &["Mine"]), node(0, "d2d4", &[]), node(1, "e2e4", &[]), node(3, "c7c5", &[])];
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let game = json!({ "tags": [["White", "Ann"]], "start": start, "comments": [], "nodes": nodes });
    let (page, kept) =
        (Page::open(), json!({ "kept": { "game": game, "place": 2, "orientation": "black" } }));
    let tab = Tab::open(&page, kept.clone());
    assert_eq!(tab.moves(), "1. e4 {Mine} (1. d4) 1... c5 *");
    assert!(tab.board["orientation"] == "black" && tab.board["here"]["key"] == tab.key("d4"));
    assert_eq!(Tab::open(&page, kept).board["id"], tab.board["id"]);
}

#[test]
fn after_random_edits_a_tab_shows_what_a_reload_would_and_undo_leads_back_through_each() {
    const WORDS: [&str; 12] =
        ["a", "}", "{", ")", ";", "\n", "\n\n", "[Event \"x\"]", "%", "1-0", "\\", "é\u{1b}"];
    let (page, mut random) = (Page::open(), fastrand::Rng::with_seed(1));
    let mut tab = Tab::paste(&page, "1. e4 (1. e4 e6) {After} (1. d4) 1... e5 *");
    let mut history = vec![tab.pgn()];
    for _ in 0..190 {
        let node = random.choice(tab.tree()).unwrap().clone();
        let key = node["key"].as_str().unwrap();
        tab.take(serde_json::from_str(&tab.send(key, json!("look")).1).unwrap());
        let step = random.choice(tab.board["here"]["board"]["legal"].as_array().unwrap()).unwrap();
        let text =
            Vec::from_iter((0..random.usize(..40)).map(|_| WORDS[random.usize(..WORDS.len())])).join(" ");
        let edit = match random.u8(..12) {
            0 => json!({ "kind": "delete" }),
            1 => json!({ "kind": "promote" }),
            2 => json!({ "kind": "makeMainLine" }),
            3 => json!({ "kind": "glyph", "glyph": random.u8(..), "on": true }),
            4..=6 => {
                json!({ "kind": "comment", "side": "after", "was": node["notes"]["comment"].as_str().unwrap_or(""), "text": text })
            }
            _ => {
                json!({ "kind": "play", "moves": [format!("{}{}", step["from"].as_str().unwrap(), step["to"].as_str().unwrap())] })
            }
        };
        let (revision, size) = (tab.board["revision"].clone(), tab.tree().len());
        tab.take(serde_json::from_str(&tab.send(key, json!({ "edit": edit })).1).unwrap());
        assert!(
            tab.board["refusal"].is_null() && (edit["kind"] == "delete" || tab.tree().len() >= size),
            "{edit}"
        );
        assert_eq!(tab.tree(), Tab::open(&page, json!("latest")).tree(), "{edit}");
        history.extend((tab.board["revision"] != revision).then(|| tab.pgn()));
    }
    assert!(history.len() > 100);
    while let Some(earlier) = history.pop() {
        assert_eq!(tab.pgn(), earlier);
        assert_eq!(tab.board["canUndo"], !history.is_empty());
        tab.act("", json!("undo"));
    }
}

#[test]
fn a_listed_move_becomes_the_very_node_that_was_foretold() {
    let page = Page::open();
    let mut tab = Tab::open(&page, json!({ "fen": "4k3/P7/8/8/8/8/8/4K2R w K - 0 1" }));
    for next in tab.board["here"]["next"].as_array().unwrap().clone() {
        tab.play("", next["move"]["uci"].as_str().unwrap());
        assert_eq!(tab.board["here"]["key"], next["key"]);
        assert_eq!(tab.nodes[next["key"].as_str().unwrap()]["move"], next["move"]);
    }
    assert_eq!(tab.children(ROOT).len(), 19);
}

#[test]
fn what_another_program_does_to_the_open_board_is_seen() {
    let page = Page::open();
    let mut tab = Tab::open(&page, json!("empty"));
    tab.play("", "e4");
    let mut store = Store::open(page._home.path().join("games.sqlite")).unwrap();
    let board = store.board(store.latest_board().unwrap().unwrap()).unwrap();
    store.edit_board(&board, &"1. e4 c5 *".parse().unwrap(), ferz_store::Edit::default()).unwrap();
    tab.play("e4", "e5");
    assert_eq!(tab.moves(), "1. e4 c5 (1... e5) *");
}

#[test]
fn the_ending_of_a_played_game_is_a_message_and_outlasts_a_comment_beside_it() {
    let page = Page::open();
    let mut record = Record::new(Source::Play, Position::START);
    record.moves.push(MoveRecord::new(Position::START.parse_san("e4").unwrap()));
    record.ending =
        Some(ferz_store::Ending::by_resignation(ferz_chess::Color::Black, &Position::START.into()));
    Store::open(page._home.path().join("games.sqlite")).unwrap().save(&mut record).unwrap();
    let mut tab = Tab::open(&page, json!({ "game": 1 }));
    assert_eq!(tab.board["here"]["next"], json!([]));
    for (was, text) in [("", "Early"), ("", "Early"), ("Early", "Too early"), ("Too early", "")] {
        tab.edit("e4", json!({ "kind": "comment", "side": "after", "was": was, "text": text }));
        let notes = &tab.nodes[&tab.key("e4")]["notes"];
        assert!(notes["comment"] == text && notes["ending"]["args"]["reason"] == "resignation", "{notes}");
    }
    assert_eq!(tab.moves(), "1. e4 {White wins: Black resigned.} 1-0");
}
