//! The built page. `npm run build` in `page/` makes it.

use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use ferz_locale::message;

use crate::failure::{Answer, Failure};

#[derive(rust_embed::Embed)]
#[folder = "dist"]
struct Page;

pub(crate) async fn serve(uri: Uri) -> Answer<impl IntoResponse> {
    let name = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let file = Page::get(name).ok_or_else(|| Failure::missing(message!("error-no-page")))?;
    Ok(([(CONTENT_TYPE, file.metadata.mimetype().to_owned())], file.data))
}
