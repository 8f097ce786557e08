//! Sends each request to its profile. `/api/@Ada/games` is Ada's, and `/api/games` the unnamed profile's.
//!
//! Every profile has a router of its own, so nothing that a route keeps in memory can pass from one to another.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::{Request, State};
use axum::response::{IntoResponse, Response};
use ferz_locale::message;
use ferz_store::profile::{Profile, Profiles};
use percent_encoding::percent_decode_str;
use tower_service::Service;

use crate::app::App;
use crate::failure::{Answer, Failure};
use crate::secret::Secret;
use crate::threads::lock;
use crate::{guard, profiles};

/// What the profiles have in common.
pub(crate) struct Commons {
    pub(crate) profiles: Profiles,
    pub(crate) client: ferz_sync::Client,
    /// Held during a sync, since the services want one request at a time.
    pub(crate) syncing: Mutex<()>,
}

pub(crate) struct Site {
    pub(crate) port: u16,
    pub(crate) secret: Secret,
    pub(crate) commons: Arc<Commons>,
    /// The profiles that have been asked for, by their files.
    open: Mutex<HashMap<PathBuf, (Arc<App>, Router)>>,
}

impl Site {
    pub(crate) fn new(port: u16, secret: Secret, profiles: Profiles, client: ferz_sync::Client) -> Self {
        let commons = Arc::new(Commons { profiles, client, syncing: Mutex::default() });
        Self { port, secret, commons, open: Mutex::default() }
    }

    pub(crate) fn routes(self: &Arc<Self>) -> Router {
        let guard = axum::middleware::from_fn_with_state(self.clone(), guard::admit);
        Router::new().fallback(dispatch).layer(guard).with_state(self.clone())
    }

    fn routes_of(&self, name: &str) -> Answer<Router> {
        let found = self.commons.profiles.find(name);
        let mut open = lock(&self.open);
        // Another program may have removed a profile, whose connections must not serve a new one of that name.
        for (_, (app, _)) in open.extract_if(|_, (app, _)| !app.profile.exists()) {
            app.closing.send_replace(true);
        }
        let profile = found.map_err(profiles::failure)?;
        let (_, routes) = open.entry(profile.path().into()).or_insert_with(|| {
            let app = Arc::new(App::new(profile, self.commons.clone()));
            (app.clone(), crate::routes(app))
        });
        Ok(routes.clone())
    }

    /// Saves a profile's games, ends its work and lets go of its file.
    pub(crate) async fn vacate(&self, profile: &Profile) {
        let vacated = lock(&self.open).remove(profile.path());
        if let Some((app, _)) = vacated {
            app.close().await;
        }
    }

    pub(crate) async fn close(&self) {
        let apps: Vec<_> = lock(&self.open).values().map(|(app, _)| app.clone()).collect();
        for app in apps {
            app.close().await;
        }
    }
}

/// Takes the profile's name out of a request's address.
fn take_name(request: &mut Request) -> Answer<String> {
    let address = request.uri().path_and_query().map_or("", |address| address.as_str());
    let Some((name, route)) = address.strip_prefix("/api/@").and_then(|rest| rest.split_once('/')) else {
        return Ok(String::new());
    };
    let (name, plain) = (percent_decode_str(name).decode_utf8_lossy().into(), format!("/api/{route}"));
    *request.uri_mut() = plain.parse().map_err(|_| Failure::new(message!("error-not-understood")))?;
    Ok(name)
}

async fn dispatch(State(site): State<Arc<Site>>, mut request: Request) -> Answer<Response> {
    let name = take_name(&mut request)?;
    // A tab whose profile has gone can still choose another.
    let mut routes = match request.uri().path() {
        profiles::ROUTE => profiles::routes().with_state(site),
        _ => site.routes_of(&name)?,
    };
    Ok(routes.call(request).await.into_response())
}
