//! Runs that fail, find nothing, or are aimed at their own input.

use std::fs::File;

use crate::{Desk, GAMES};

#[test]
fn a_failed_or_empty_run_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("many.pgn", GAMES.repeat(2000));
    desk.succeeds("pgn many.pgn --to pgn --out many.pgn.gz");
    let packed = desk.read("many.pgn.gz");
    desk.write("cut.pgn.gz", &packed[..packed.len() / 2]);
    desk.write("games.zip", b"PK\x03\x04....");
    desk.write("empty.pgn", "");
    desk.write("keep.pgn", "1. d4 *\n");
    desk.succeeds("book build games.pgn --out keep.bin");
    for (line, why) in [
        ("pgn cut.pgn.gz --to pgn --out keep.pgn", "keep.partial.pgn"),
        ("pgn cut.pgn.gz --to pgn --out keep.pgn --force", "keep.partial-2.pgn"),
        ("pgn cut.pgn.gz --to pgn --out new.pgn", "not written"),
        ("pgn games.zip --to pgn --out keep.pgn", "left as it was"),
        ("pgn games.pgn missing.pgn --to pgn --out keep.pgn", "left as it was"),
        ("pgn empty.pgn --to pgn --out keep.pgn", "nothing to write"),
        ("book build cut.pgn.gz --out keep.bin", "keep.partial.bin"),
        ("book build games.pgn --player Anm --out keep.bin", "did you mean"),
        ("pgn games.pgn --to pgn --out new/", "names a folder"),
        ("book merge empty.pgn --out keep.bin", "nothing to write"),
    ] {
        desk.refuses(&mut desk.command(line), why);
    }
    assert!(!desk.path("new.pgn").exists());
    assert!(desk.succeeds("pgn keep.partial.pgn --to uci").starts_with("e2e4 e7e5"));
}

#[test]
fn the_name_decides_compression() {
    let desk = Desk::new();
    for (name, signature) in
        [("a.pgn.gz", &b"\x1F\x8B"[..]), ("a.pgn.zst", b"\x28\xB5"), ("a.pgn", b"[Event")]
    {
        for _ in 0..2 {
            desk.succeeds(&format!("pgn games.pgn --to pgn --out {name}"));
        }
        assert!(desk.read(name).starts_with(signature), "{name}");
        assert_eq!(desk.succeeds(&format!("pgn {name} --to pgn")), desk.succeeds("pgn games.pgn --to pgn"));
    }
    desk.succeeds("book build games.pgn --out book.bin.zst");
    assert_eq!(desk.succeeds("book probe book.bin.zst"), "e2e4 2\n");
    desk.refuses(&mut desk.command("pgn games.pgn --to pgn --out a.zip"), ".gz or .zst");
}

#[test]
fn redirection_hides_no_input() {
    let desk = Desk::new();
    let reading = || File::open(desk.path("games.pgn")).unwrap();
    let adding = || File::options().append(true).open(desk.path("games.pgn")).unwrap();
    desk.refuses(desk.command("pgn - --to pgn --out games.pgn").stdin(reading()), "an input");
    desk.refuses(desk.command("pgn games.pgn --to pgn").stdout(adding()), "an input");
    desk.refuses(desk.command("pgn - --to pgn").stdin(reading()).stdout(adding()), "an input");
}

#[test]
fn a_rewrite_in_place_needs_force_and_a_sure_reading() {
    let desk = Desk::new();
    let rewrite = "pgn games.pgn --to pgn --out games.pgn --force";
    let expected = desk.succeeds("pgn games.pgn --to pgn");
    desk.succeeds(rewrite);
    assert_eq!(desk.read("games.pgn"), expected.as_bytes());

    let notes = "My notes\n\n[Annotator \"Ann\"]\n[Annotator \"Bob\"]\n\n1. e4 e5 2. Ke3 {Oops} 1-0\n\nLearn endings\n";
    desk.write("games.pgn", notes);
    desk.succeeds(rewrite);
    let rewritten = String::from_utf8(desk.read("games.pgn")).unwrap();
    for kept in ["My notes", "Ann", "Bob", "Ke3", "Oops", "Learn endings"] {
        assert!(rewritten.contains(kept), "{kept} in {rewritten}");
    }

    desk.write("games.pgn", b"[White \"\xC8\xE2\xE0\xED\xEE\xE2\"]\n\n1. e4 *\n");
    desk.refuses(&mut desk.command(rewrite), "--encoding");
    desk.succeeds(&format!("{rewrite} --encoding cp1251"));
    assert!(String::from_utf8(desk.read("games.pgn")).unwrap().contains("Иванов"));
}

#[test]
fn a_hash_table_goes_on_in_its_own_file() {
    let desk = Desk::new();
    desk.succeeds("analyse --fen startpos --depth 2 --hash 1 --save-hash table");
    desk.succeeds("analyse --fen startpos --depth 3 --load-hash table --save-hash table");
    desk.write("empty.epd", "");
    desk.refuses(&mut desk.command("analyse empty.epd --hash 1 --save-hash table"), "left as it was");
}
