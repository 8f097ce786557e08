//! Profiles, sync, kept reviews and insights.

#[path = "../../crates/sync/tests/sync/mock.rs"]
#[allow(dead_code, reason = "the tests of ferz-sync use the rest")]
mod mock;

use serde_json::Value;

use self::mock::{Fault, Mock};
use crate::desk::{Desk, Ran};

fn json(desk: &Desk, line: &str) -> Value {
    serde_json::from_str(&desk.succeeds(line)).unwrap()
}

#[test]
fn profiles_keep_games_apart_and_a_removed_one_comes_back() {
    let desk = Desk::new();
    desk.succeeds("profile add Zoë_B --player Ann");
    desk.succeeds("--profile zoë_b games import games.pgn");
    let count =
        |profile: &str| Ran::of(desk.command("games list --count").env("FERZ_PROFILE", profile)).output;
    assert_eq!([count("Zoë B"), count(""), count("default")], ["1\n", "0\n", "0\n"]);
    assert_eq!(desk.succeeds("profile names --add Annie --profile Zoë_B"), "Ann\nAnnie\n");
    assert_eq!(desk.succeeds("profile"), "* default       0 games\n  Zoë B         1 game   Ann; Annie\n");

    desk.refuses(&mut desk.command("games import games.pgn --profile Zoe"), "there is no profile \"Zoe\"");
    desk.refuses(&mut desk.command("profile add ZOË_B"), "already");
    desk.refuses(&mut desk.command("profile add ../up"), "cannot name a profile");
    desk.refuses(&mut desk.command("profile remove default"), "cannot be renamed or removed");
    desk.succeeds("profile rename Zoë_B Zoe");
    desk.refuses(
        &mut desk.command("pgn games.pgn --to pgn --force --out home/profile-Zoe/games.sqlite"),
        "the store",
    );

    desk.succeeds("profile remove Zoe");
    desk.refuses(
        &mut desk.command("pgn games.pgn --to pgn --force --out home/removed-1-Zoe/games.sqlite"),
        "the store",
    );
    desk.refuses(&mut desk.command("games list --profile Zoe"), "no profile");
    desk.succeeds("profile restore zoe");
    assert_eq!(count("Zoe"), "1\n");
    desk.refuses(&mut desk.command("profile purge Zoe"), "has been removed");
}

#[test]
fn an_account_is_synced_reviewed_and_summed_up() {
    let game = |number| {
        format!(
            "[Event \"?\"]\n[White \"Rival {number}\"]\n[Black \"Ada\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
        )
    };
    let (desk, mock) = (Desk::new(), Mock::of(&(0..5).map(game).collect::<String>()));
    let sync = |rest: &str| format!("games sync --server {}{rest}", mock.address);
    assert!(desk.run(&sync("")).messages.contains("no account has been synced"));
    mock.spoil("/api/user", Fault::Status(401, String::new()));
    let refused = Ran::of(desk.command(&sync(" lichess Ada")).env("FERZ_LICHESS_TOKEN", "hush"));
    assert!(refused.status == 1 && refused.messages.contains("token") && !refused.messages.contains("hush"));

    assert_eq!(desk.succeeds(&sync(" chess.com Ada --not-mine")), "Ada on chess.com: 5 new games.\n");
    assert!(desk.run("games review").messages.contains("ferz profile names --add \"Ada\""));
    desk.succeeds(&sync(" chess.com Ada"));
    mock.add(&game(5));
    assert_eq!(json(&desk, &sync(" --json"))["imported"], 1);

    assert_eq!(
        desk.succeeds("games review --nodes 300 --limit 2"),
        "2 games reviewed, 0 already reviewed, 4 left\n"
    );
    assert!(desk.succeeds("insights").contains("So far: 2."));
    assert_eq!(json(&desk, "games review --nodes 300 --json")["reviewed"], 4);
    assert_eq!(json(&desk, "insights --json")["overall"]["losses"], 6);
    assert!(desk.succeeds("insights").contains("1. Guard against this: Mate (allowed:mate)"));
    assert_eq!(desk.succeeds("insights --games allowed:mate").matches("at ply 6").count(), 6);
    assert_eq!(json(&desk, "insights --player rival --json")["overall"]["wins"], 6);
    assert!(desk.run("insights --player Adda").messages.contains("did you mean \"Ada\""));
}
