//! The option `Record Games`: what the protocol loops tell the store. A thread of its own does the writing, so
//! that the disk never costs time on the clock.
#![cfg_attr(not(feature = "record"), allow(dead_code))]

#[cfg(feature = "record")]
mod writer;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use ferz_formats::TimeControlTag;
use ferz_nn::Network;
use ferz_player::Player;
use ferz_protocol::xboard::GameResult;
use ferz_search::{Analysis, Limits};
use ferz_variants::{Game, Move};

use crate::settings::Settings;

/// A position in which we are to move, and the terms on which we do.
struct Turn {
    game: Game,
    limits: Limits<Move>,
    their_clock: Option<Duration>,
    time_control: Option<TimeControlTag>,
    player: Player,
    ponders: bool,
    chess960: bool,
    opponent: Opponent,
    network: Option<Arc<Network>>,
}

#[derive(Clone, Default)]
struct Opponent {
    name: String,
    /// The title, rating and kind, as `UCI_Opponent` gives them.
    details: Option<String>,
}

enum Note {
    Turn(Box<Turn>),
    Moved(Analysis<Move>, Duration),
    Declared(Game, GameResult, String),
    NewGame,
}

struct WriterThread {
    notes: Sender<Note>,
    problems: Receiver<String>,
    thread: JoinHandle<()>,
}

/// Does next to nothing until it is switched on.
#[derive(Default)]
pub(crate) struct Recorder {
    /// The network in use, if it may not be the embedded one.
    pub(crate) network: Option<Arc<Network>>,
    /// WinBoard gives it. UCI gives only the time that is left.
    pub(crate) time_control: Option<TimeControlTag>,
    opponent: Opponent,
    writer: Option<WriterThread>,
    /// A turn that is not yet certain, since we may only be pondering.
    expected: Option<Turn>,
    started: Option<Instant>,
    choice: Option<Analysis<Move>>,
}

impl Recorder {
    /// Returns what the user should be told.
    #[cfg(feature = "record")]
    pub(crate) fn switch(&mut self, is_on: bool) -> Result<Option<String>, String> {
        if !is_on {
            self.close();
        } else if self.writer.is_none() {
            let store = ferz_store::Store::open_default().map_err(|error| error.to_string())?;
            let note = format!("recording games in {}", store.path().display());
            self.writer = Some(writer::spawn(store).map_err(|error| error.to_string())?);
            return Ok(Some(note));
        }
        Ok(None)
    }

    fn close(&mut self) {
        if let Some(WriterThread { notes, thread, .. }) = self.writer.take() {
            drop(notes);
            let _ = thread.join();
        }
    }

    fn send(&self, note: Note) {
        if let Some(writer) = &self.writer {
            let _ = writer.notes.send(note);
        }
    }

    pub(crate) fn take_problems(&self) -> impl Iterator<Item = String> {
        self.writer.iter().flat_map(|writer| writer.problems.try_iter())
    }

    pub(crate) fn set_opponent(&mut self, name: &str) {
        self.opponent = Opponent { name: name.trim().into(), details: None };
    }

    /// Reads `TITLE RATING computer|human NAME`, or takes the whole for a name.
    pub(crate) fn set_uci_opponent(&mut self, text: &str) {
        let words: Vec<_> = text.split_whitespace().collect();
        match words.split_at_checked(3) {
            Some((details @ [_, _, "computer" | "human"], name)) => {
                self.opponent = Opponent { name: name.join(" "), details: Some(details.join(" ")) };
            }
            _ => self.set_opponent(text),
        }
    }

    pub(crate) fn new_game(&mut self) {
        self.cancel_turn();
        self.send(Note::NewGame);
    }

    pub(crate) fn cancel_turn(&mut self) {
        self.expected = None;
        self.started = None;
        self.choice = None;
    }

    /// Notes a search for our move, which counts only from [`start_turn`](Self::start_turn).
    pub(crate) fn expect_turn(
        &mut self,
        settings: &Settings,
        game: &Game,
        limits: &Limits<Move>,
        their_millis: Option<i64>,
    ) {
        self.cancel_turn();
        self.expected = (self.writer.is_some() && !settings.analyse_mode).then(|| Turn {
            game: game.clone(),
            limits: limits.clone(),
            their_clock: their_millis.map(|millis| Duration::from_millis(millis.try_into().unwrap_or(0))),
            time_control: self.time_control.clone(),
            player: settings.player(),
            ponders: settings.ponder,
            chess960: settings.chess960,
            opponent: self.opponent.clone(),
            network: self.network.clone(),
        });
    }

    /// The expected position is on the board, and our clock runs.
    pub(crate) fn start_turn(&mut self) {
        if let Some(turn) = self.expected.take() {
            self.started = Some(Instant::now());
            self.send(Note::Turn(Box::new(turn)));
        }
    }

    pub(crate) fn choose(&mut self, analysis: &Analysis<Move>) {
        self.choice = self.writer.is_some().then(|| analysis.clone());
    }

    /// The chosen move has been sent. After a ponder miss the turn never started, and nothing is recorded.
    pub(crate) fn end_turn(&mut self) {
        if let Some((started, choice)) = self.started.zip(self.choice.take()) {
            self.send(Note::Moved(choice, started.elapsed()));
        }
        self.cancel_turn();
    }

    /// The GUI has given the result of `game`.
    pub(crate) fn declare(&mut self, game: &Game, result: GameResult, comment: &str) {
        self.cancel_turn();
        self.send(Note::Declared(game.clone(), result, comment.into()));
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.close();
    }
}
