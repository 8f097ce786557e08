//! The built page. `npm run build` in `page/` makes it.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

const FILES: [(&str, &str, &str); 3] = [
    ("/", "text/html; charset=utf-8", include_str!("../dist/index.html")),
    ("/app.js", "text/javascript; charset=utf-8", include_str!("../dist/app.js")),
    ("/app.css", "text/css; charset=utf-8", include_str!("../dist/app.css")),
];

pub(crate) fn routes<State: Clone + Send + Sync + 'static>() -> Router<State> {
    FILES.into_iter().fold(Router::new(), |router, (path, kind, text)| {
        router.route(path, get(move || async move { ([(CONTENT_TYPE, kind)], text) }))
    })
}
