use std::fs;
use std::io::Write;

use ferz_formats::{Format, Input, Output};

use crate::support::trickle;

fn decoded(bytes: &[u8]) -> String {
    let whole = Input::from_text(bytes).read_to_string().unwrap();
    assert_eq!(trickle(bytes, 1).read_to_string().unwrap(), whole);
    whole
}

#[test]
fn encodings_may_be_mixed_and_characters_split_across_reads() {
    assert_eq!(
        decoded(b"in a long K\xF6ln K\xC3\xB6ln \xE2\x99\x98 \x80 caf\xE9"),
        "in a long Köln Köln ♘ € café"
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
