use std::fs;
use std::io::Write;

use ferz_formats::{Destination, Folder, Format, Input, Kind, Output};

use crate::support::trickle;

fn decoded(bytes: &[u8]) -> String {
    let whole = Input::from_text(bytes).read_to_string().unwrap();
    assert_eq!(trickle(bytes, 1).read_to_string().unwrap(), whole);
    whole
}

#[test]
fn encodings_may_be_mixed_and_characters_split_across_reads() {
    assert_eq!(
        decoded(b"in a long K\xF6ln\nK\xC3\xB6ln \xE2\x99\x98\n\x80 caf\xE9"),
        "in a long Köln\nKöln ♘\n€ café"
    );
    assert_eq!(decoded(b"first line\r\nb\rc\n\r\nd\r"), "first line\nb\nc\n\nd\n");
    assert_eq!(decoded(b"\xFF\xFEa\0b\0c\0\x3D\xD8\x00\xDE\r\0\n\0"), "abc😀\n");
    assert_eq!(decoded(b""), "");
}

#[test]
fn what_is_not_text_is_named() {
    let message = |bytes: &[u8]| Input::from_text(bytes).read_to_string().unwrap_err().to_string();
    assert!(message(b"1\0.\0 \0e\x004\0").contains("UTF-16 with no byte-order mark"));
    assert!(message(b"PK\x03\x04....").contains("unpack it first"));
    assert!(Input::open("no-such.pgn").unwrap_err().to_string().starts_with("no-such.pgn: "));
}

#[test]
#[cfg(feature = "compression")]
fn compressed_streams_are_read_to_the_last_member() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(b"1. e4 *\r\n").unwrap();
    let gzip = gzip.finish().unwrap();
    let zstd = zstd::encode_all(&b"1. e4 *\r\n"[..], 1).unwrap();
    let skippable = b"\x50\x2A\x4D\x18\x04\0\0\0abcd";
    for bytes in [gzip.repeat(2), zstd.repeat(2), [&skippable[..], &zstd, &zstd].concat()] {
        assert_eq!(decoded(&bytes), "1. e4 *\n1. e4 *\n");
        assert!(Input::from_text(&bytes[..bytes.len() - 3]).read_to_string().is_err());
    }
}

#[test]
fn telling_the_format_uses_up_nothing() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 w - -";
    for (text, format) in [
        (format!("My positions\n{fen}\n"), Format::Epd),
        (format!("[FEN \"{fen}\"]\n\n{{\n{fen} }} *"), Format::Pgn),
        ("https://example.org/a/b/c\n1. e4 1/2-1/2".to_owned(), Format::Pgn),
    ] {
        let mut input = Input::from_text(text.clone());
        assert_eq!(input.format().unwrap(), format);
        assert_eq!(input.read_to_string().unwrap(), text);
    }
}

#[test]
fn an_unfinished_output_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.bin");
    Output::write_file(&path, "old").unwrap();
    let mut output = Output::create(&path).unwrap();
    output.write_all(b"new").unwrap();
    output.flush().unwrap();
    drop(output);
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    Output::write_file(&path, "new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert!(Output::create(folder.path().join("missing/book.bin")).is_err());
}

#[test]
#[cfg(unix)]
fn an_output_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    Output::write_file(&link, "new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&file).unwrap(), b"new");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

fn in_encoding(label: &str, text: &str) -> Vec<u8> {
    let (bytes, _, is_lossy) = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text);
    assert!(!is_lossy, "{text}");
    bytes.into()
}

#[test]
fn latin_1_is_never_taken_for_another_encoding() {
    let names = "Ståhlberg|Þráinsson, Friðrik|Muñoz|Hübner|João|Møller|Éva|Ólafsson|Jyväskylä|Räisänen|Straße|Niccolò|\
        ½-½|½½½ 1½|1. e4 ± µ ³|“good” – or…|———|§ 5|€|©|Šaric|«\u{A0}à\u{A0}»|¿qué?|\u{A0}\u{A0}\u{A0}ñ|†‡|1º|×|ÀÉÎ|Þórður|¤f3 ¥b5 £d1 ¦e1|àèìòù";
    for name in names.split('|') {
        let text = format!("[White \"{name}\"]\n\n1. e4 {{{name}}} *\n");
        assert_eq!(decoded(&in_encoding("latin1", &text)), text);
    }
}

#[test]
fn other_scripts_are_recognised_and_any_encoding_can_be_named() {
    let game = |name: &str| format!("[White \"{name}\"]\n\n1. e4 *\n");
    let plain =
        [("cp1251", "Иванов"), ("koi8-r", "Ботвинник, Михаил"), ("windows-1253", "Παπαϊωάννου, Ιωάννης")];
    for (label, name) in plain {
        assert_eq!(decoded(&in_encoding(label, &game(name))), game(name));
    }
    for (label, name) in
        [("cp1250", "Hráček"), ("gbk", "谢军"), ("shift_jis", "羽生善治")].into_iter().chain(plain)
    {
        let input = Input::from_text(in_encoding(label, &game(name))).with_encoding(label.parse().unwrap());
        assert_eq!(input.read_to_string().unwrap(), game(name));
    }
    let unmarked = Input::from_text(&b"e\x004\0"[..]).with_encoding("utf-16le".parse().unwrap());
    assert_eq!(unmarked.read_to_string().unwrap(), "e4");
}

#[test]
#[cfg(feature = "compression")]
fn a_limit_counts_unpacked_bytes() {
    let packed = zstd::encode_all(&[b' '; 100_000][..], 1).unwrap();
    let limited = |limit| Input::from_text(packed.clone()).with_limit(limit);
    assert!(limited(100_000).read_to_string().is_ok());
    let input = limited(99_999);
    let watch = input.watch();
    assert!(input.read_to_string().unwrap_err().to_string().contains("limit of 99999 bytes"));
    assert!(watch.has_failed());
}

#[test]
fn a_kind_replaces_only_its_own() {
    let samples: [(Kind, &[u8]); 6] = [
        (Kind::PGN, b"\xEF\xBB\xBF[Event \"x\"]\r\n\r\n1. e4 *"),
        (Kind::POSITIONS, b"4k3/8/8/8/8/8/8/4K3 w - - 0 1\n"),
        (Kind::MOVES, b"e2e4 e7e5\n"),
        (Kind::JSON_GAMES, br#"{"tags":{}}"#),
        (Kind::CODES, b"12545 -58766\n"),
        (Kind::BOOK, b"\x46\x3B\x96\x18\x16\x91\xFC\x9C\x03\x1C\0\x01\0\0\0\0"),
    ];
    let strangers: [&[u8]; 5] = [
        b"Sixteen letters\n",
        b"1. Buy milk\n",
        b"[package]\nname = \"x\"\n",
        b"2024 12\n",
        b"4k3/8/8/8/8/8/8/4K3 w - - bm Ke2;",
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    for (wanted, (kind, _)) in samples.iter().enumerate() {
        for (found, old) in samples.iter().map(|(_, bytes)| bytes).chain(&strangers).enumerate() {
            fs::write(&path, old).unwrap();
            let destination = Destination::new(&path, *kind);
            assert_eq!(destination.write("new").is_ok(), wanted == found, "{kind:?} over {old:?}");
            assert_eq!(fs::read(&path).unwrap(), if wanted == found { b"new" } else { *old });
            destination.force(true).write("forced").unwrap();
        }
    }
}

#[test]
fn a_result_that_cannot_take_its_name_is_kept_and_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.pgn");
    let mut output = Output::create(&path).unwrap();
    output.write_all(b"hours of work").unwrap();
    fs::create_dir(&path).unwrap();
    assert!(output.finish().unwrap_err().to_string().ends_with("a.new.pgn"));
    assert_eq!(fs::read(folder.path().join("a.new.pgn")).unwrap(), b"hours of work");
}

#[test]
fn only_a_plain_file_of_the_same_kind_is_added_to() {
    let folder = tempfile::tempdir().unwrap();
    let append = |name: &str| Destination::new(folder.path().join(name), Kind::PGN).append();
    for _ in 0..2 {
        append("a.pgn").unwrap().write_all(b"1. e4 *\n").unwrap();
    }
    assert_eq!(fs::read(folder.path().join("a.pgn")).unwrap(), b"1. e4 *\n1. e4 *\n");
    fs::write(folder.path().join("notes"), "notes").unwrap();
    fs::write(folder.path().join("wide.pgn"), b"\xFF\xFE1\0.\0e\x004\0").unwrap();
    assert!(["notes", "wide.pgn", "a.pgn.gz"].iter().all(|name| append(name).is_err()));
}

#[test]
fn a_folder_loses_stale_files_and_keeps_the_users() {
    let scratch = tempfile::tempdir().unwrap();
    let open = || Folder::open(&scratch, &["index", "pages/*.html"]);
    let write = |names: &[&str]| {
        let mut folder = open().unwrap();
        names.iter().for_each(|name| folder.write(name, names.len().to_string()).unwrap());
        folder
    };
    let read = |name| fs::read_to_string(scratch.path().join(name)).ok();
    write(&["index", "pages/1.html", "pages/2.html"]).finish().unwrap();
    fs::write(scratch.path().join("pages/mine.txt"), "mine").unwrap();
    let unfinished = write(&["index"]);
    assert!(open().unwrap_err().to_string().contains("another run"));
    drop(unfinished);
    assert_eq!(read("index").unwrap(), "3");
    write(&["index", "pages/1.html"]).finish().unwrap();
    assert_eq!(
        ["index", "pages/2.html", "pages/mine.txt"].map(read),
        [Some("2".into()), None, Some("mine".into())]
    );
    fs::write(scratch.path().join("index"), "9").unwrap();
    assert!(open().unwrap_err().to_string().contains("changed since"));

    Folder::adopt(&scratch, &["index", "pages/*.html"]).unwrap();
    assert!(open().is_err());
    fs::remove_file(scratch.path().join(".ferz-manifest")).unwrap();
    Folder::adopt(&scratch, &["index", "pages/*.html"]).unwrap();
    assert!(open().is_ok());
}
