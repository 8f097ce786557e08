//! Files and text that the page sends, which may be compressed.

use std::io::{Cursor, ErrorKind};

use axum::body::Bytes;
use ferz_formats::Input;
use ferz_locale::message;

use crate::failure::{Answer, Failure};
use crate::problems::Problems;

/// Games pack to about a seventh, so this is more than the largest upload of them holds.
const MOST_UNPACKED_BYTES: u64 = 256 << 20;

/// Goes through an upload once, so that one that is too large is refused before any of it is used.
pub(crate) fn open(body: Bytes, problems: &mut Problems) -> Answer<Input> {
    let input = || Input::new("upload", Cursor::new(body.clone())).with_limit(MOST_UNPACKED_BYTES);
    match input().look_through() {
        Err(error) if error.cause.kind() == ErrorKind::FileTooLarge => {
            return Err(Failure::too_large(message!(
                "error-too-large-unpacked",
                megabytes = MOST_UNPACKED_BYTES >> 20
            )));
        }
        Ok(Some(_)) => problems.note(message!("read-encoding")),
        // Any other fault is met again, after the games before it.
        _ => {}
    }
    Ok(input())
}
