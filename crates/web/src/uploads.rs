//! Files and text that the page sends, which may be compressed.

use std::io::{Cursor, ErrorKind};

use axum::body::Bytes;
use ferz_formats::Input;

use crate::failure::{Answer, Failure};

/// Games pack to about a seventh, so this is more than the largest upload of them holds.
const MOST_UNPACKED_BYTES: u64 = 256 << 20;
const MOST_PROBLEMS: usize = 5;
/// What errors call the text that the page sent.
const NAME: &str = "Your text";

/// Goes through an upload once, so that one that is too large is refused before any of it is used.
pub(crate) fn open(body: Bytes, problems: &mut Problems) -> Answer<Input> {
    let input = || Input::new(NAME, Cursor::new(body.clone())).with_limit(MOST_UNPACKED_BYTES);
    match input().look_through() {
        Err(error) if error.cause.kind() == ErrorKind::FileTooLarge => {
            return Err(Failure::too_large(ferz_locale::message!(
                "error-too-large-unpacked",
                megabytes = MOST_UNPACKED_BYTES >> 20
            )));
        }
        Ok(Some(doubt)) => problems.note(format_args!("{NAME} is {doubt} with \"ferz games import\".")),
        // Any other fault is met again, after the games before it.
        _ => {}
    }
    Ok(input())
}

/// The first few things that were wrong with an upload.
#[derive(Default, serde::Serialize, ts_rs::TS)]
pub(crate) struct Problems(Vec<String>);

impl Problems {
    pub(crate) fn note(&mut self, problem: impl ToString) {
        if self.0.len() < MOST_PROBLEMS {
            self.0.push(problem.to_string());
        }
    }

    pub(crate) fn last(&self) -> Option<&String> {
        self.0.last()
    }
}
