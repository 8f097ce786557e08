//! Keeps other sites out. Any page that the user visits can send requests to a loopback address.

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::app::Shared;

pub(crate) const MOST_FILE_BYTES: usize = 32 << 20;
pub(crate) const MOST_MESSAGE_BYTES: usize = 4 << 20;

/// Chessground places pieces through the style object, which this allows, and its images are data URLs.
const POLICY: &str =
    "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Whether `authority` is this server. Any other name may be a site that has pointed its DNS here.
fn is_ours(authority: &str, port: u16) -> bool {
    const DEFAULT_PORT: &str = "80";
    let (name, given) = authority.rsplit_once(':').unwrap_or((authority, DEFAULT_PORT));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && given == port.to_string()
}

fn refusal(request: &Request, port: u16) -> Option<(StatusCode, String)> {
    let headers: &HeaderMap = request.headers();
    let value = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or(""));
    let forbid = |why: String| Some((StatusCode::FORBIDDEN, why));
    if !value("host").is_some_and(|host| is_ours(host, port)) {
        return forbid(format!("Ferz answers only at http://127.0.0.1:{port} and http://localhost:{port}."));
    }
    let origin_is_foreign = value("origin")
        .is_some_and(|origin| !origin.strip_prefix("http://").is_some_and(|host| is_ours(host, port)));
    // A link may lead to the page, and to nothing else.
    let site_is_foreign = request.uri().path() != "/"
        && value("sec-fetch-site").is_some_and(|site| !matches!(site, "same-origin" | "none"));
    if origin_is_foreign || site_is_foreign {
        return forbid("Ferz answers only its own page.".into());
    }
    let length = value("content-length").and_then(|length| length.parse::<u64>().ok());
    length.filter(|&length| length > MOST_FILE_BYTES as u64).map(|_| {
        let megabytes = MOST_FILE_BYTES >> 20;
        (
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("That is over {megabytes} MB. Use \"ferz games import\" for large files."),
        )
    })
}

pub(crate) async fn admit(State(app): Shared, request: Request, next: Next) -> Response {
    let mut response = match refusal(&request, app.port) {
        Some(refusal) => refusal.into_response(),
        None => next.run(request).await,
    };
    let usual: [(HeaderName, &str); 4] = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in usual {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
