//! Ferz in the browser: play, lessons, analysis, stored games and review, served only to the user who started it.
//!
//! ```no_run
//! use std::sync::atomic::AtomicBool;
//!
//! let server = ferz_web::Server::bind(0, ferz_store::Store::default_path()?)?;
//! println!("{}", server.address());
//! server.run(&AtomicBool::new(false))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The routes serve the page that is built into the same release, and are no interface for other programs.

mod analysis;
mod app;
mod assets;
mod boards;
mod editor;
mod failure;
mod games;
mod grow;
mod guard;
mod home;
mod human;
mod insights;
mod lessons;
mod play;
mod practice;
mod prepare;
mod problems;
mod profiles;
mod puzzles;
mod repertoire;
mod review;
mod secret;
mod site;
mod socket;
mod threads;
mod trash;
#[cfg(test)]
mod typescript;
mod uploads;
mod views;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Extension, Router};
use ferz_store::profile::{Profile, Profiles};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::app::App;
use crate::secret::Secret;
use crate::site::Site;

const STOP_POLL: Duration = Duration::from_millis(100);

/// A server that has its port, on the loopback address.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    port: u16,
    store: PathBuf,
    secret: Secret,
    unkept: Option<io::Error>,
    first_profile: Option<String>,
    client: ferz_sync::Client,
}

impl Server {
    /// Takes `port`, or any free one if that is 0. Games and analysis will be kept in the file `store`, and
    /// the secret that lets a browser in beside it, with `.secret` added to that name. That file is the unnamed
    /// one of the [profiles](Profiles::beside) that the browser can switch between.
    ///
    /// # Errors
    /// If the port cannot be had.
    pub fn bind(port: u16, store: impl Into<PathBuf>) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let store: PathBuf = store.into();
        let (secret, unkept) = match Secret::kept_in(&store.with_added_extension("secret")) {
            Ok(secret) => (secret, None),
            Err(error) => (Secret::new()?, Some(error)),
        };
        let (port, client) = (listener.local_addr()?.port(), ferz_sync::Client::default());
        Ok(Self { port, listener, store, secret, unkept, first_profile: None, client })
    }

    /// Makes the address lead to this profile.
    pub fn start_with(&mut self, profile: &Profile) {
        self.first_profile = profile.name().map(Into::into);
    }

    /// Has games fetched from this address, in place of lichess's and chess.com's.
    ///
    /// # Errors
    /// If it is no address.
    pub fn sync_with(&mut self, server: &str) -> Result<(), ferz_sync::Error> {
        self.client.server = Some(server.parse()?);
        Ok(())
    }

    /// What to open in a browser. It has the secret, which the browser then keeps in a cookie.
    pub fn address(&self) -> String {
        self.address_with(self.secret.as_str())
    }

    /// As [`address`](Self::address), but it works only once. It is for a command line, which other accounts can see.
    ///
    /// # Errors
    /// If the system has no random numbers.
    pub fn single_use_address(&self) -> io::Result<String> {
        Ok(self.address_with(&self.secret.new_ticket()?))
    }

    fn address_with(&self, secret: &str) -> String {
        let mut address = format!("http://127.0.0.1:{}/?secret={secret}", self.port);
        let profile = self.first_profile.as_ref().map(|name| utf8_percent_encode(name, NON_ALPHANUMERIC));
        address.extend(profile.map(|name| format!("&profile={name}")));
        address
    }

    /// Why the secret could not be kept, if it lasts only for this run.
    pub fn secret_error(&self) -> Option<&io::Error> {
        self.unkept.as_ref()
    }

    /// Serves until `stop` is set, and then suspends the games in progress.
    ///
    /// # Errors
    /// If the system refuses to serve.
    pub fn run(self, stop: &AtomicBool) -> io::Result<()> {
        let site = Arc::new(Site::new(self.port, self.secret, Profiles::beside(self.store), self.client));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .thread_stack_size(ferz_search::THREAD_STACK_BYTES)
            .enable_all()
            .build()?;
        self.listener.set_nonblocking(true)?;
        let served = runtime.block_on(async {
            let serving = axum::serve(tokio::net::TcpListener::from_std(self.listener)?, site.routes());
            let stopped = async {
                while !stop.load(Relaxed) {
                    tokio::time::sleep(STOP_POLL).await;
                }
                site.close().await;
            };
            tokio::select! {
                served = serving => served,
                () = stopped => Ok(()),
            }
        });
        runtime.shutdown_background();
        served
    }
}

/// The routes of one profile, with all that they keep in memory.
fn routes(app: Arc<App>) -> Router {
    let api = Router::new()
        .merge(boards::routes())
        .merge(games::routes())
        .merge(grow::routes())
        .merge(home::routes())
        .merge(human::routes())
        .merge(insights::routes())
        .merge(lessons::routes())
        .merge(practice::routes())
        .merge(prepare::routes())
        .merge(puzzles::routes())
        .merge(repertoire::routes())
        .route("/editor", post(editor::judge))
        .route("/trash", get(trash::list).post(trash::discard).delete(trash::purge))
        .route("/trash/restore", post(trash::restore))
        .route("/lobby", get(play::lobby))
        .route("/terms", post(play::check_terms))
        .route("/play", get(play::connect))
        .route("/analysis", get(analysis::connect))
        .route("/review", get(review::connect))
        .route("/review/file", post(review::file));
    Router::new()
        .nest("/api", api)
        .fallback(get(assets::serve))
        .layer(Extension(play::Tables::default()))
        .layer(Extension(review::Reviews::default()))
        .layer(DefaultBodyLimit::max(guard::MOST_MESSAGE_BYTES))
        .with_state(app)
}
