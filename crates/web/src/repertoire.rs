//! The repertoire.

use std::sync::Arc;

use axum::Router;

use crate::app::App;

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = ();

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
}
