//! Nothing is lost on the way into the store or out of it.

use std::fs;

use assert_cmd::assert::Assert;
use serde_json::Value;

use crate::{GAMES, Home};

fn complaint(done: &Assert) -> String {
    String::from_utf8_lossy(&done.get_output().stderr).into()
}

#[test]
fn damaged_games_diagrams_and_arbiters_results_come_out_as_ferz_pgn_writes_them() {
    let text = "[Result \"1/2-0\"]\n\n1. e4 e5 (=) 2. Nf3 (2. Bc4) {Black answers} 2... Nc6 1/2-0\n\n\
                [Result \"0-0\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 0-0\n\n\
                [Result \"1-0\"]\n\n1. e4 (1. e5 d5) e5 2. Ke4 1-0\n\n\
                [FEN \"8/pp3ppp/8/3p4/8/4P3/PP3PPP/8 w - - 0 1\"]\n\n{Pawn skeleton} *\n\n\
                [Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n";
    let home = Home::new();
    let imported = home.run(&["games", "import", "-"], text).success();
    assert!(complaint(&imported).contains("Ke4"));
    let again = home.run(&["games", "import", "-", "--strict"], text).code(1);
    again.stdout("0 games imported, 5 already stored, 0 errors\n");
    home.run(&["pgn", "-", "--to", "pgn"], text).stdout(home.games(&["export"]));

    assert_eq!(["1", "2"].map(|id| home.show(id)["result"].clone()), ["1/2-0", "0-0"]);
    assert_eq!(home.show("4")["fen"], "8/pp3ppp/8/3p4/8/4P3/PP3PPP/8 w - - 0 1");
    assert_eq!(home.show("5")["variant"], "crazyhouse");
    assert_eq!(home.games(&["find", "--fen", "startpos", "--count"]), "3\n");
    home.games(&["delete", "4", "5"]);
}

#[test]
fn a_position_is_found_whatever_rights_its_fen_claims() {
    let home = Home::new();
    let text = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *\n\n\
                [Variant \"Chess960\"]\n[FEN \"4k3/8/8/8/8/8/8/R5K1 w Q - 0 1\"]\n\n1. O-O-O *\n";
    home.run(&["games", "import", "-"], text).success();
    for fen in
        ["r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b KQkq -", "4k3/8/8/8/8/8/8/R5K1 w Q -"]
    {
        assert_eq!(home.games(&["find", "--fen", fen, "--count"]), "1\n", "{fen}");
    }
}

#[test]
fn an_empty_or_failed_export_leaves_the_old_file() {
    let home = Home::new();
    let many: String = (0..60)
        .map(|round| format!("[Round \"{round}\"]\n\n1. d4 {{game{round}. {round:-<300}}} *\n\n"))
        .collect();
    home.run(&["games", "import", "-"], &(GAMES.to_owned() + &many)).success();
    let (store, keep) = (home.0.path().join("games.sqlite"), home.0.path().join("keep.pgn"));
    fs::write(&keep, "1. b3 *\n").unwrap();
    let export = |more: &[&str]| {
        let done =
            home.run(&[&["games", "export", "--out", keep.to_str().unwrap()], more].concat(), "").code(1);
        assert_eq!(fs::read_to_string(&keep).unwrap(), "1. b3 *\n");
        complaint(&done)
    };
    assert!(export(&["--player", "Retti"]).contains("did you mean \"Réti\""));
    export(&["--to", "fen"]);

    let mut bytes = fs::read(&store).unwrap();
    let has_game = |page: &&mut [u8]| page.windows(7).any(|text| text == b"game30.");
    bytes.chunks_mut(4096).filter(has_game).for_each(|page| page.fill(0));
    fs::write(&store, bytes).unwrap();
    let said = export(&[]);
    assert!(said.contains("game 33 is on a damaged part") && said.contains("keep.partial.pgn"), "{said}");
    let saved = fs::read_to_string(home.0.path().join("keep.partial.pgn")).unwrap();
    assert!(saved.contains("Tal") && saved.contains("game59.") && !saved.contains("game30."));
}

/// The store and the file of games are those of release 0.1.0, and the lines are what its `games show --json` said.
#[test]
fn a_store_of_the_first_release_opens_whole() {
    let home = Home::new();
    fs::write(home.0.path().join("games.sqlite"), include_bytes!("0.1.0/games.sqlite")).unwrap();
    assert!(complaint(&home.run(&["games", "list"], "").success()).contains("games.sqlite.version-1"));
    let shown = include_str!("0.1.0/shown.jsonl");
    for mut then in shown.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        // Only the layout of PGN has changed, and its spelling of a clock with no increment.
        let text = then["pgn"].as_str().unwrap().replace("+0\"]", "\"]");
        let mut game = ferz_formats::pgn::AnyGame::parse(&text).unwrap();
        // Nor is a result that a GUI declared said to be normal any more.
        if then["ending"] == "declared" {
            game.remove_tag("Termination");
        }
        (then["pgn"], then["tags"]) = (game.to_string().into(), game.export_tags().collect());
        // And ratings are now listed.
        game.tag("WhiteElo").into_iter().for_each(|rating| then["white_elo"] = rating.parse().unwrap());
        assert_eq!(home.show(&then["id"].to_string()), then);
    }
    assert_eq!(home.games(&["list", "--count"]).trim(), shown.lines().count().to_string());
    let again = home.run(&["games", "import", "-"], include_str!("0.1.0/imported.pgn"));
    again.stdout("0 games imported, 5 already stored, 0 errors\n");
    assert_eq!(home.games(&["find", "--moves", "1. e4 c5", "--player", "muller", "--count"]), "1\n");

    let store = ferz_store::Store::open(home.0.path().join("games.sqlite")).unwrap();
    assert_eq!(store.recall(&ferz_chess::Position::START, 2).unwrap().unwrap().depth(), 5);
    let resumed = home.run(&["play", "--resume"], "moves\n").success();
    assert!(String::from_utf8_lossy(&resumed.get_output().stdout).contains("Moves: 1. d4"));
}
