//! Keeps other sites and other accounts out. Any page that the user visits, and any program on the computer, can
//! send requests to a loopback address.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Redirect, Response};
use ferz_locale::{Language, Message, message};

use crate::failure::Failure;
use crate::site::Site;

pub(crate) const MOST_FILE_BYTES: usize = 32 << 20;
pub(crate) const MOST_MESSAGE_BYTES: usize = 4 << 20;

/// Chessground places pieces through the style object, which this allows, and its images are data URLs.
const POLICY: &str =
    "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// The page for those without the secret can load nothing, so it has its style inside.
const LOCKED_POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

/// Whether `authority` is this server. Any other name may be a site that has pointed its DNS here.
fn is_ours(authority: &str, port: u16) -> bool {
    const DEFAULT_PORT: &str = "80";
    let (name, given) = authority.rsplit_once(':').unwrap_or((authority, DEFAULT_PORT));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && given == port.to_string()
}

fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or(""))
}

fn objection_to_site(request: &Request, port: u16) -> Option<Message> {
    let value = |name| header_text(request.headers(), name);
    if !value("host").is_some_and(|host| is_ours(host, port)) {
        return Some(message!("error-other-host", port = port.to_string()));
    }
    let origin_is_foreign = value("origin")
        .is_some_and(|origin| !origin.strip_prefix("http://").is_some_and(|host| is_ours(host, port)));
    // A link may lead to the page, and to nothing else.
    let site_is_foreign = request.uri().path() != "/"
        && value("sec-fetch-site").is_some_and(|site| !matches!(site, "same-origin" | "none"));
    (origin_is_foreign || site_is_foreign).then(|| message!("error-other-site"))
}

fn language(headers: &HeaderMap) -> Language {
    Language::preferred(header_text(headers, "accept-language").unwrap_or(""))
}

/// Whether the answer will fill a window, rather than go to the page's script.
fn is_navigation(headers: &HeaderMap) -> bool {
    header_text(headers, "accept").is_some_and(|kinds| kinds.contains("text/html"))
}

fn forbidden(message: Message) -> Response {
    Failure { status: StatusCode::FORBIDDEN, message }.into_response()
}

fn locked_page(language: Language) -> Response {
    let (command, secret) = ("<code>ferz serve</code>", "<code>?secret=</code>");
    let page = include_str!("locked.html")
        .replace("{language}", language.tag())
        .replace("{title}", &message!("error-locked-title").text(language))
        .replace(
            "{yours}",
            &message!("error-locked-yours", command = command, secret = secret).text(language),
        )
        .replace("{theirs}", &message!("error-locked-theirs", command = command).text(language));
    (StatusCode::FORBIDDEN, [(header::CONTENT_SECURITY_POLICY, LOCKED_POLICY)], Html(page)).into_response()
}

/// Gives a message to the refusals that axum makes itself, and a window the sentence in place of JSON.
fn in_words(response: Response, window: Option<Language>) -> Response {
    let status = response.status();
    let is_page = header_text(response.headers(), "content-type").is_some_and(|kind| kind.contains("html"));
    let message = match response.extensions().get::<Message>() {
        Some(message) => message.clone(),
        None if !status.is_client_error() || is_page => return response,
        None if status == StatusCode::PAYLOAD_TOO_LARGE => message!("error-too-much"),
        None => message!("error-not-understood"),
    };
    match window {
        Some(language) => (status, message.text(language)).into_response(),
        None => Failure { status, message }.into_response(),
    }
}

async fn answer(site: &Site, request: Request, next: Next) -> Response {
    if let Some(objection) = objection_to_site(&request, site.port) {
        return forbidden(objection);
    }
    let (headers, is_page) = (request.headers(), request.uri().path() == "/");
    let pairs = request.uri().query().unwrap_or("").split('&');
    let offered = pairs.clone().find_map(|pair| pair.strip_prefix("secret="));
    let profile = pairs.clone().find(|pair| pair.starts_with("profile=") && pair.is_ascii());
    if !(offered.is_some_and(|offered| site.secret.accepts(offered)) || site.secret.is_in_cookies(headers)) {
        return if is_page { locked_page(language(headers)) } else { forbidden(message!("error-private")) };
    }
    let length = header_text(headers, "content-length").and_then(|length| length.parse::<u64>().ok());
    if length.is_some_and(|length| length > MOST_FILE_BYTES as u64) {
        return Failure::too_large(message!("error-too-large", megabytes = MOST_FILE_BYTES >> 20))
            .into_response();
    }
    // The secret is not left in the address bar, to be seen in a screenshot.
    let mut response = match is_page && is_navigation(headers) && offered.is_some() {
        true => Redirect::to(&profile.map_or("/".into(), |pair| format!("/?{pair}"))).into_response(),
        false => next.run(request).await,
    };
    if is_page {
        response.headers_mut().insert(header::SET_COOKIE, site.secret.cookie());
    }
    response
}

/// Every request goes through here, those for sockets and for no route at all included.
pub(crate) async fn admit(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let window = is_navigation(request.headers()).then(|| language(request.headers()));
    let mut response = in_words(answer(&site, request, next).await, window);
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
