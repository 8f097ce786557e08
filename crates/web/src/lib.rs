//! Ferz in the browser: play, lessons, analysis, stored games and review, served to this computer only.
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
mod failure;
mod games;
mod guard;
mod lessons;
mod play;
mod review;
mod socket;
mod trees;
mod views;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use crate::app::App;

const STOP_POLL: Duration = Duration::from_millis(100);
/// How long a stopping server waits for its games to be saved.
const LAST_SAVES: Duration = Duration::from_secs(5);

/// A server that has its port, on the loopback address.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    port: u16,
    store: PathBuf,
}

impl Server {
    /// Takes `port`, or any free one if that is 0. Games and analysis will be kept in the file `store`.
    ///
    /// # Errors
    /// If the port cannot be had.
    pub fn bind(port: u16, store: impl Into<PathBuf>) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        Ok(Self { port: listener.local_addr()?.port(), listener, store: store.into() })
    }

    /// What to open in a browser.
    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// Serves until `stop` is set, and then suspends the games in progress.
    ///
    /// # Errors
    /// If the system refuses to serve.
    pub fn run(self, stop: &AtomicBool) -> io::Result<()> {
        let app = Arc::new(App::new(self.port, self.store));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .thread_stack_size(ferz_search::THREAD_STACK_BYTES)
            .enable_all()
            .build()?;
        self.listener.set_nonblocking(true)?;
        let served = runtime.block_on(async {
            let serving = axum::serve(tokio::net::TcpListener::from_std(self.listener)?, routes(app.clone()));
            let stopped = async {
                while !stop.load(Relaxed) {
                    tokio::time::sleep(STOP_POLL).await;
                }
                let _ = tokio::time::timeout(LAST_SAVES, app.close()).await;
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

fn routes(app: Arc<App>) -> Router {
    let file_limit = DefaultBodyLimit::max(guard::MOST_FILE_BYTES);
    let api = Router::new()
        .route("/position", post(views::position))
        .route("/move", post(views::attempt))
        .route("/read", post(trees::read).layer(file_limit))
        .route("/write", post(trees::write))
        .route("/games", get(games::list).post(games::import).layer(file_limit))
        .route("/games/{id}", get(games::tree).delete(games::delete))
        .route("/games/{id}/replay", get(games::replay))
        .route("/export", get(games::export))
        .route("/explorer", get(games::explore))
        .route("/lessons", get(lessons::list))
        .route("/lessons/{name}/{number}", post(lessons::advance))
        .route("/lobby", get(play::lobby))
        .route("/terms", post(play::check_terms))
        .route("/play", get(play::connect))
        .route("/analysis", get(analysis::connect))
        .route("/review", get(review::connect));
    assets::routes()
        .route("/reports/{key}", get(review::report))
        .nest("/api", api)
        .layer(DefaultBodyLimit::max(guard::MOST_MESSAGE_BYTES))
        .layer(axum::middleware::from_fn_with_state(app.clone(), guard::admit))
        .with_state(app)
}
