use std::io::{self, Read};
use std::path::PathBuf;

use ferz_chess::Position;
use ferz_formats::Input;

pub fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// A file or folder of the outside test data.
pub fn data(name: &str) -> PathBuf {
    let folder =
        std::env::var_os("FERZ_TEST_DATA").expect("FERZ_TEST_DATA must name the folder of test data");
    let path = PathBuf::from(folder).join(name);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

/// Gives at most this many bytes a read, as a pipe may, so that every boundary falls everywhere.
pub fn trickle(bytes: impl Into<Vec<u8>>, most: usize) -> Input {
    struct Trickle(io::Cursor<Vec<u8>>, usize);
    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let length = buffer.len().min(self.1);
            self.0.read(&mut buffer[..length])
        }
    }
    Input::new("text", Trickle(io::Cursor::new(bytes.into()), most))
}

/// The same text as other programs and people would save it.
pub fn resavings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = text.replace('\n', "\r\n");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{FEFF}{windows}").encode_utf16().flat_map(bytes).collect();
    let latin = windows.chars().map(|c| if c == '€' { 0x80 } else { u8::try_from(c).unwrap() }).collect();
    vec![
        ("BOM", format!("\u{FEFF}{text}").into()),
        ("CRLF", windows.clone().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("CR CR LF", text.replace('\n', "\r\r\n").into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("Windows-1252", latin),
        ("no blank lines", text.replace("\n\n", "\n").into()),
        ("double spacing", text.replace('\n', "\n\n").into()),
        ("indented", text.replace('\n', " \t\n  ").into()),
        ("no last line end", text.trim_end().into()),
        ("end-of-file mark", format!("{windows}\u{1A}").into()),
        ("title", format!("2024 club night\n1. Round one\n=======\n\n{text}").into()),
    ]
}
