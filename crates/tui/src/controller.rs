//! What both modes work with: the present game, the next one, the review, and one queue of events.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use ferz_formats::{Destination, Kind, printable};
use ferz_play::{Command, Phase, Seat, Session, Setup, Variant};
use ferz_review::{DEFAULT_NODES, Review};
use ferz_search::{Searcher, Signals, THREAD_STACK_BYTES};
use ferz_store::Store;
use ratatui::crossterm::event::Event as Input;

use crate::{Options, Start};

/// Why play could not begin, or had to stop.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game could not be started or resumed.
    #[error(transparent)]
    Game(#[from] ferz_play::Error),
    /// The terminal failed.
    #[error("the terminal cannot be used")]
    Terminal(#[from] io::Error),
    /// The last moves are not in the store.
    #[error("the game could not be saved: {0}")]
    Unsaved(String),
}

pub(crate) enum Event {
    /// The game has changed.
    Wake,
    Input(Input),
    Line(String),
    EndOfInput,
    /// The plies reviewed so far, and in all.
    Reviewing(usize, usize),
    Reviewed(Box<Review>),
    ReviewFailed(String),
}

pub(crate) struct Controller {
    pub session: Session,
    pub events: Receiver<Event>,
    pub sender: Sender<Event>,
    store: Option<PathBuf>,
    /// What the next game starts from. It keeps what a session's setup does not: the start, and lots to draw.
    terms: Setup,
    reviewing: Arc<Signals>,
}

fn open_store(path: Option<&Path>) -> Result<Option<Store>, ferz_play::Error> {
    Ok(path.map(Store::open).transpose()?)
}

fn waker(sender: &Sender<Event>) -> impl Fn() + Send + Sync + 'static {
    let sender = sender.clone();
    move || _ = sender.send(Event::Wake)
}

impl Controller {
    pub fn open(start: Start, options: &Options) -> Result<Self, ferz_play::Error> {
        let (sender, events) = channel();
        let store = open_store(options.store.as_deref())?;
        let (session, terms) = match start {
            Start::New(terms) => (Session::start((*terms).clone(), store, waker(&sender))?, *terms),
            Start::Resume(id) => {
                let session =
                    Session::resume(store.ok_or(ferz_play::Error::NothingToResume)?, id, waker(&sender))?;
                let terms = session.rematch();
                (session, terms)
            }
        };
        Ok(Self { session, events, sender, store: options.store.clone(), terms, reviewing: Arc::default() })
    }

    /// The terms of the last game, changed by any of a colour, a level, a clock and a variant.
    pub fn next_terms(&self, words: &str) -> Result<Setup, String> {
        let (mut terms, present) = (self.terms.clone(), self.session.snapshot().setup);
        terms.coach = present.coach;
        terms.show_evaluation = present.show_evaluation;
        terms.seed = terms.seed.map(|seed| seed.wrapping_add(1));
        for word in words.split_whitespace() {
            if let Ok(seat) = word.parse() {
                terms.seat = seat;
            } else if let Ok(strength) = word.parse() {
                (terms.strength, terms.adaptive) = (strength, false);
            } else if word == "adaptive" {
                terms.adaptive = true;
            } else if let Ok(variant) = word.parse() {
                terms.variant = variant;
                terms.start = None;
                terms.odds = None;
            } else if let Ok(odds) = word.parse() {
                terms.variant = Variant::Chess;
                terms.start = None;
                terms.odds = Some(odds);
                terms.seat = Seat::taking(odds);
            } else if word == "untimed" {
                terms.time_control = None;
            } else {
                // A bare number is a level that is out of range.
                let control = word.parse().ok().filter(|_| word.parse::<u64>().is_err());
                terms.time_control = Some(control.ok_or(
                    "After new, write any of: white, black or both; a level from 200 up, adaptive or full; \
                     a clock such as 5m+3, or untimed; a variant; or odds, such as knight.",
                )?);
            }
        }
        Ok(terms)
    }

    /// Puts the present game aside, and begins another.
    pub fn new_game(&mut self, terms: Setup) -> Result<(), String> {
        // The old game is saved first, so that the new one is the latest.
        let _ = self.session.send(Command::Suspend);
        let start = |store| Session::start(terms.clone(), store, waker(&self.sender));
        self.session =
            open_store(self.store.as_deref()).and_then(start).map_err(|error| error.to_string())?;
        self.terms = terms;
        Ok(())
    }

    /// Returns what to tell the person.
    pub fn save_pgn(&self, path: &str) -> Result<String, String> {
        if matches!(path, "" | "-") {
            return Err("Name the file, as in: save game.pgn".into());
        } else if Path::new(path).exists() {
            return Err(format!("{path} exists already. Choose another name."));
        }
        Destination::new(path, Kind::PGN)
            .write(self.session.pgn().to_string())
            .map_err(|error| error.to_string())?;
        Ok(format!("Written to {path}."))
    }

    /// Reviews the game in the background, with its clocks stopped.
    pub fn start_review(&mut self) -> Result<(), String> {
        let game = self.session.pgn().to_chess().ok_or("Only chess and Chess960 can be reviewed.")?;
        if game.moves().next().is_none() {
            return Err("There are no moves to review yet.".into());
        }
        let _ = self.session.send(Command::Suspend);
        self.stop_review();
        self.reviewing = Arc::default();
        let (sender, signals) = (self.sender.clone(), self.reviewing.clone());
        let work = move || {
            let progress = |done, plies| _ = sender.send(Event::Reviewing(done, plies));
            let review = |searcher: &mut _| Review::of(&game, searcher, DEFAULT_NODES, &signals, progress);
            let _ = sender.send(match Searcher::new().catch_crash(review) {
                Ok(Ok(review)) => Event::Reviewed(Box::new(review)),
                Ok(Err(_)) if signals.is_stopped() => return,
                Ok(Err(error)) => Event::ReviewFailed(format!("There is no review: {error}.")),
                Err(crash) => Event::ReviewFailed(format!("There is no review: {crash}.")),
            });
        };
        let thread = std::thread::Builder::new().name("review".into()).stack_size(THREAD_STACK_BYTES);
        thread.spawn(work).map(drop).map_err(|error| error.to_string())
    }

    pub fn stop_review(&self) {
        self.reviewing.stop();
    }

    /// Saves the game, and says where it is.
    pub fn leave(self) -> Result<(), Error> {
        self.stop_review();
        let _ = self.session.send(Command::Suspend);
        let last = self.session.snapshot();
        if let Some(cause) = last.save_error {
            // The screen is now the only place for the game.
            let _ = write!(io::stdout(), "{}", printable(&self.session.pgn().to_string()));
            return Err(Error::Unsaved(cause.to_string()));
        }
        let farewell = match (last.id, last.phase) {
            (None, _) => return Ok(()),
            (Some(id), Phase::Over) => format!("Saved as game {id}. To see it again: ferz games show {id}"),
            (Some(id), _) => format!("Saved as game {id}. To go on: ferz play --resume"),
        };
        // After a hang-up there is nobody to tell.
        let _ = if io::stdout().is_terminal() {
            writeln!(io::stdout(), "{farewell}")
        } else {
            writeln!(io::stderr(), "{farewell}")
        };
        Ok(())
    }
}
