//! What both protocols drive: the console, the settings, the book and a search that runs in the background.

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ferz_formats::decode_line;
use ferz_formats::polyglot::Book;
use ferz_player::{Player, book_move, built_in_book};
use ferz_protocol::Input;
use ferz_search::{Analysis, Clock, Limits, Progress, Searcher, Signals, THREAD_STACK_BYTES, Tablebases};
use ferz_variants::{Game, Move, Position, Variant};

use crate::console::{Console, Event, News};
use crate::cooperative::Host;
use crate::recording::Recorder;
use crate::settings::Settings;

/// Made on the search thread, so that the GUI is answered while the network is unpacked.
pub(crate) type SharedSearcher = Arc<LazyLock<Mutex<Searcher>>>;

/// Analysis is at full strength and without contempt, whatever the options say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Play,
    Analysis,
}

pub(crate) struct Job {
    pub(crate) number: u64,
    pub(crate) game: Game,
    pub(crate) player: Player,
    pub(crate) limits: Limits<Move>,
    pub(crate) signals: Arc<Signals>,
}

/// The search itself, which tests replace with one that panics.
pub(crate) type Choose = fn(&Job, &mut Searcher, &mut dyn FnMut(Progress<'_, Move>)) -> Analysis<Move>;

pub(crate) const CHOOSE: Choose =
    |job, searcher, report| job.player.choose(searcher, &job.game, &job.limits, &job.signals, report);

impl Job {
    /// Always ends with [`News::Finished`]. After a panic that has the last lines found, or else a quick move.
    /// The searcher is free again by then.
    pub(crate) fn run(&self, choose: Choose, searcher: &SharedSearcher, mut send: impl FnMut(News)) {
        let mut searcher = lock(searcher);
        let mut latest = None;
        let mut report = |progress: Progress<'_, Move>| match progress {
            Progress::Lines(analysis) => send(News::Lines(latest.insert(analysis.clone()).clone())),
            Progress::CurrentMove { depth, mv, number } => send(News::CurrentMove { depth, mv, number }),
            _ => {}
        };
        let result = searcher.catch_crash(|searcher| choose(self, searcher, &mut report));
        let analysis = result.unwrap_or_else(|crash| {
            send(News::Crashed(crash));
            let analysis =
                latest.unwrap_or_else(|| searcher.emergency_move(&self.game, &self.limits.root_moves));
            send(News::Lines(analysis.clone()));
            analysis
        });
        drop(searcher);
        send(News::Finished(analysis));
    }
}

pub(crate) struct Engine<'a> {
    pub(crate) console: Console<'a>,
    pub(crate) settings: Settings,
    /// From `BookFile`.
    pub(crate) book: Option<Book>,
    pub(crate) tablebases: Option<Tablebases>,
    pub(crate) recorder: Recorder,
    /// What the user last heard of [`idle_options`](Self::idle_options).
    pub(crate) told_idle: Option<String>,
    /// Present where the engine has no threads or files of its own.
    pub(crate) host: Option<Host>,
    pub(crate) searcher: SharedSearcher,
    jobs: Sender<Job>,
    /// It changes whenever a search is started or abandoned.
    pub(crate) search_number: u64,
    /// Of the latest search.
    pub(crate) signals: Arc<Signals>,
    /// Gets one message for each search that ends.
    idle: Receiver<()>,
    is_busy: bool,
}

fn lock(searcher: &SharedSearcher) -> MutexGuard<'_, Searcher> {
    searcher.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Engine<'a> {
    /// Starts a thread that reads `input`, and one that searches.
    pub(crate) fn with_threads(
        input: impl Read + Send + 'static,
        output: &'a mut dyn Write,
        choose: Choose,
    ) -> io::Result<Self> {
        let ((sender, events), (jobs, queue), (done, idle)) = (channel(), channel::<Job>(), channel());
        let engine = Self::new(Console::new(events, output), jobs, idle);
        let (lines, searcher) = (sender.clone(), engine.searcher.clone());
        let listen =
            move || Input::read_all(input, decode_line).all(|input| lines.send(Event::Input(input)).is_ok());
        let search = move || {
            LazyLock::force(&searcher);
            for job in queue {
                job.run(choose, &searcher, |news| drop(sender.send(Event::Search(job.number, news))));
                let _ = done.send(());
            }
        };
        std::thread::Builder::new().name("input".into()).spawn(listen)?;
        std::thread::Builder::new().name("search".into()).stack_size(THREAD_STACK_BYTES).spawn(search)?;
        Ok(engine)
    }

    /// Leaves the searches to the caller. Nothing sends to its console or to `idle`, so it never waits.
    pub(crate) fn without_threads(output: &'a mut dyn Write, host: Host) -> (Self, Receiver<Job>) {
        let (jobs, queue) = channel();
        let mut engine = Self::new(Console::new(channel().1, output), jobs, channel().1);
        engine.host = Some(host);
        (engine, queue)
    }

    fn new(console: Console<'a>, jobs: Sender<Job>, idle: Receiver<()>) -> Self {
        Self {
            console,
            settings: Settings::default(),
            book: None,
            tablebases: None,
            recorder: Recorder::default(),
            told_idle: None,
            host: None,
            searcher: Arc::new(LazyLock::new(Mutex::default)),
            jobs,
            search_number: 0,
            signals: Arc::default(),
            idle,
            is_busy: false,
        }
    }

    /// The next input, or news of a search that has not been abandoned.
    pub(crate) fn next_event(&mut self) -> Event {
        loop {
            match self.console.next_event() {
                Event::Search(number, _) if number != self.search_number => {}
                event => return event,
            }
        }
    }

    pub(crate) fn say(&mut self, message: impl Display) -> io::Result<()> {
        self.console.say(message)
    }

    /// The searcher. Any search is abandoned first.
    pub(crate) fn searcher(&mut self) -> MutexGuard<'_, Searcher> {
        self.abandon();
        lock(&self.searcher)
    }

    /// Returns once the engine has been set up, without disturbing a search.
    pub(crate) fn wait_until_ready(&self) {
        LazyLock::force(&self.searcher);
    }

    /// Starts a search, whose news comes as events. Any earlier one is abandoned.
    pub(crate) fn start(&mut self, purpose: Purpose, game: Game, limits: Limits<Move>, signals: Signals) {
        let player = match purpose {
            Purpose::Play if !self.settings.analyse_mode => self.settings.player(),
            _ => Player::default(),
        };
        self.abandon();
        self.signals = Arc::new(match self.host {
            Some(host) => signals.with_pause(host.pause),
            None => signals,
        });
        let job = Job { number: self.search_number, game, player, limits, signals: self.signals.clone() };
        self.is_busy = self.jobs.send(job).is_ok();
    }

    /// Stops any search and waits for it. Its remaining news is dropped.
    pub(crate) fn abandon(&mut self) {
        self.signals.stop();
        if std::mem::take(&mut self.is_busy) {
            let _ = self.idle.recv();
        }
        self.search_number += 1;
    }

    /// The mover's clock, with the user's overhead and pace. A clock below zero means hurry.
    pub(crate) fn clock(
        &self,
        remaining_millis: i64,
        increment: Duration,
        moves_to_go: Option<u32>,
    ) -> Clock {
        /// Time spent pondering is free, so more can be spent on each move.
        const PONDER_PACE_PERCENT: u32 = 120;
        let mut clock = Clock::new(Duration::from_millis(remaining_millis.max(0) as u64), increment);
        clock.moves_to_go = moves_to_go;
        clock.overhead = self.settings.move_overhead;
        clock.pace =
            self.settings.slow_mover * if self.settings.ponder { PONDER_PACE_PERCENT } else { 100 } / 100;
        clock
    }

    /// A fixed time for a move, less the overhead, though never less than half of it.
    pub(crate) fn move_time(&self, allowed: Duration) -> Duration {
        allowed.saturating_sub(self.settings.move_overhead).max(allowed / 2)
    }

    /// The user's book, or the built-in one.
    pub(crate) fn book(&self) -> &Book {
        self.book.as_ref().unwrap_or_else(|| built_in_book())
    }

    /// If the book is switched on and has a move, narrows the search to a glance at that, for the score that GUIs
    /// and match runners expect. Returns whether it did.
    pub(crate) fn follow_book(&self, game: &Game, limits: &mut Limits<Move>) -> bool {
        const GLANCE_DEPTH: u32 = 6;
        let Settings { own_book, analyse_mode, moves_at_random, .. } = self.settings;
        if own_book
            && !analyse_mode
            && !moves_at_random
            && let Some(mv) = book_move(self.book(), game, fastrand::u64(..))
        {
            limits.root_moves = vec![mv];
            limits.depth = Some(limits.depth.map_or(GLANCE_DEPTH, |depth| depth.min(GLANCE_DEPTH)));
            return true;
        }
        false
    }

    /// The options that are set, and do nothing in the present variant.
    pub(crate) fn idle_options(&self) -> Option<String> {
        let Settings { variant, own_book, wants_tree, threads, .. } = self.settings;
        let set = [
            ("Threads", threads > 1),
            ("Search=mcts", wants_tree),
            ("OwnBook", own_book),
            ("SyzygyPath", self.tablebases.is_some()),
            ("EvalFile", self.settings.has_own_network),
        ];
        let idle: Vec<_> = set.into_iter().filter(|&(_, is_set)| is_set).map(|(name, _)| name).collect();
        let variant = variant.filter(|variant| !variant.is_chess() && !idle.is_empty())?;
        Some(format!("only for chess and Chess960, and not used in {variant}: {}", idle.join(", ")))
    }

    /// Trouble with the tablebases or the store that the user has not yet heard of.
    pub(crate) fn take_problems(&self) -> Vec<String> {
        self.tablebases
            .iter()
            .flat_map(Tablebases::take_problems)
            .chain(self.recorder.take_problems())
            .collect()
    }
}

impl Drop for Engine<'_> {
    fn drop(&mut self) {
        self.abandon();
    }
}

/// Reads a FEN. A right that the board contradicts is dropped, and the note says so.
pub(crate) fn read_fen(variant: Variant, fen: &str) -> Result<(Position, Option<String>), String> {
    let (position, fault) = Position::mend_fen(variant, fen).map_err(|error| error.to_string())?;
    Ok((position, fault.map(|fault| format!("{fault}; using {position}"))))
}

pub(crate) fn protocol_score(score: ferz_search::Score) -> ferz_protocol::Score {
    match score {
        ferz_search::Score::Centipawns(centipawns) => ferz_protocol::Score::Cp(centipawns),
        ferz_search::Score::Mate(moves) => ferz_protocol::Score::Mate(moves),
    }
}

pub(crate) fn protocol_bound(bound: ferz_search::Bound) -> ferz_protocol::Bound {
    match bound {
        ferz_search::Bound::Exact => ferz_protocol::Bound::Exact,
        ferz_search::Bound::Lower => ferz_protocol::Bound::Lower,
        ferz_search::Bound::Upper => ferz_protocol::Bound::Upper,
    }
}

pub(crate) fn nodes_per_second(nodes: u64, time: Duration) -> u64 {
    (nodes as f64 / time.as_secs_f64().max(1e-6)) as u64
}
