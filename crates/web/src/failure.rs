//! Why a request was not met, as a sentence that the page shows.

use std::fmt::Display;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

pub(crate) type Answer<T> = Result<T, Failure>;

#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) status: StatusCode,
    pub(crate) text: String,
}

impl Failure {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self { status: StatusCode::BAD_REQUEST, text: sentence(&cause.to_string()) }
    }

    pub(crate) fn missing(cause: &str) -> Self {
        Self { status: StatusCode::NOT_FOUND, ..Self::new(cause) }
    }

    pub(crate) fn too_large(limit: impl Display) -> Self {
        let cause = format!("that is over {limit}. Use \"ferz games import\" for large files");
        Self { status: StatusCode::PAYLOAD_TOO_LARGE, ..Self::new(cause) }
    }

    pub(crate) fn busy(cause: String) -> Self {
        Self { status: StatusCode::TOO_MANY_REQUESTS, ..Self::new(cause) }
    }
}

impl<Cause: std::error::Error> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::new(cause)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, self.text).into_response()
    }
}

/// A capital, unless it starts with something like a square or a file's name, and a full stop.
fn sentence(cause: &str) -> String {
    let mut text = cause.to_owned();
    if cause.split(' ').next().is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()))
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '?', '!']) {
        text.push('.');
    }
    text
}
