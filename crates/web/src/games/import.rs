//! Importing a file of any size. The page sends it in pieces, and each answer says how far the import has come.

use std::collections::HashMap;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use ferz_formats::Input;
use ferz_formats::pgn::{self, Item};
use ferz_locale::message;
use ferz_store::{Import, Importer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::problems::{self, Problems};
use crate::threads::{blocking, lock};
use crate::uploads;

/// After so long without a piece, the page is taken to be gone.
const PATIENCE: Duration = Duration::from_secs(120);
/// More at once would only add up their memory.
const MOST_RUNNING: usize = 2;
/// Ended imports are kept so that a request which is sent again gets its answer.
const MOST_KEPT: usize = 32;
/// With more, the one thread that writes is the limit.
const MOST_THREADS: usize = 4;

#[derive(Clone, Default, Serialize, TS)]
pub(crate) struct Tally {
    added: usize,
    known: usize,
    /// Those of the known that added to the stored copy.
    merged: usize,
    bad: usize,
    problems: Problems,
}

/// What an import shares with the requests about it.
#[derive(Default)]
struct Course {
    tally: Mutex<Tally>,
    is_stopped: AtomicBool,
}

impl Course {
    /// Once it is stopped it takes no more games, and so never one that the stop has cut short.
    fn import(&self, app: &App, input: Input, collection: Option<&str>) -> Answer<()> {
        let mut store = app.store()?;
        let mut importer = Importer::into_collection(&mut store, collection)?;
        let count = |importer: &Importer| {
            let mut tally = lock(&self.tally);
            (tally.added, tally.known, tally.merged) =
                (importer.added(), importer.known(), importer.merged());
        };
        // A core is left for a game that is being played.
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = NonZeroUsize::new((cores - 1).min(MOST_THREADS)).unwrap_or(NonZeroUsize::MIN);
        let reader = pgn::Reader::new(input).keeping(pgn::Keep::All);
        let read = reader.map_games_and_variants(threads, Import::new, Import::new, |item| {
            match item {
                _ if self.is_stopped.load(Relaxed) || *app.closing.borrow() => return Err(None),
                Item::Game(game, _) => importer.add(game).map_err(|error| Some(error.into()))?,
                Item::Warning(warning) => lock(&self.tally).problems.note(problems::pgn_warning(&warning)),
                Item::Error(error) if matches!(error.cause, pgn::Cause::NoGames(_)) => {
                    return Err(Some(Failure::new(message!("read-no-games"))));
                }
                Item::Error(error) => {
                    let mut tally = lock(&self.tally);
                    tally.bad += 1;
                    tally.problems.note(problems::pgn_error(&error));
                }
            }
            count(&importer);
            Ok(())
        });
        if let Err(Some(failure)) = read {
            return Err(failure);
        }
        importer.flush()?;
        count(&importer);
        Ok(())
    }

    fn tally(&self) -> Json<Tally> {
        Json(lock(&self.tally).clone())
    }
}

/// A small file, in one request.
pub(super) async fn whole(State(app): Shared, body: Bytes) -> Answer<Json<Tally>> {
    blocking(move || {
        let (_alone, course) = (lock(&app.uploading), Course::default());
        let input = uploads::open(body, &mut lock(&course.tally).problems)?;
        course.import(&app, input, None).map(|()| course.tally())
    })
    .await
}

/// The pieces of a file as one stream.
struct Pieces {
    receiver: Receiver<Bytes>,
    present: Bytes,
    course: Arc<Course>,
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.present.is_empty() {
            match self.receiver.recv_timeout(PATIENCE) {
                Ok(piece) => self.present = piece,
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
                Err(RecvTimeoutError::Timeout) => {
                    self.course.is_stopped.store(true, Relaxed);
                    return Err(io::ErrorKind::TimedOut.into());
                }
            }
        }
        (&self.present.split_to(buffer.len().min(self.present.len()))[..]).read(buffer)
    }
}

/// The way to an import's thread.
struct Inlet {
    sender: Option<SyncSender<Bytes>>,
    received: u64,
    thread: Option<JoinHandle<Answer<()>>>,
}

impl Inlet {
    /// Ends the file, and waits for the import.
    fn close(&mut self) -> Answer<()> {
        self.sender = None;
        self.thread.take().map_or(Ok(()), |thread| thread.join().unwrap_or_else(|_| Err(interrupted())))
    }
}

type Upload = (Arc<Course>, Arc<Mutex<Inlet>>);

#[derive(Clone, Default)]
pub(crate) struct Uploads(Arc<Mutex<HashMap<u64, Upload>>>);

fn interrupted() -> Failure {
    Failure::new(message!("games-import-interrupted"))
}

impl Uploads {
    fn get(&self, id: u64) -> Option<Upload> {
        lock(&self.0).get(&id).cloned()
    }

    fn begin(&self, app: Arc<App>, id: u64, first: &Bytes, collection: Option<String>) -> Answer<Upload> {
        let course = Arc::new(Course::default());
        uploads::open(first.clone(), &mut lock(&course.tally).problems)?;
        let mut all = lock(&self.0);
        if let Some(upload) = all.get(&id) {
            return Ok(upload.clone());
        }
        // Its thread and its stream hold a course for as long as it runs.
        let is_running = |(course, _): &Upload| Arc::strong_count(course) > 1;
        if all.values().filter(|upload| is_running(upload)).count() >= MOST_RUNNING {
            return Err(Failure::new(message!("games-import-busy")));
        } else if all.len() >= MOST_KEPT {
            all.retain(|_, upload| is_running(upload));
        }
        let (sender, receiver) = mpsc::sync_channel(0);
        let input = Input::new("upload", Pieces { receiver, present: Bytes::new(), course: course.clone() });
        let shared = course.clone();
        let thread =
            std::thread::Builder::new().spawn(move || shared.import(&app, input, collection.as_deref()))?;
        let inlet = Inlet { sender: Some(sender), received: 0, thread: Some(thread) };
        Ok(all.entry(id).or_insert((course, Arc::new(Mutex::new(inlet)))).clone())
    }
}

#[derive(Deserialize)]
pub(super) struct Piece {
    /// Where it starts in the file, which is `size` bytes long.
    offset: u64,
    size: u64,
    collection: Option<String>,
}

/// A piece that has come before is not taken again.
pub(super) async fn piece(
    State(app): Shared,
    Extension(uploads): Extension<Uploads>,
    Path(id): Path<u64>,
    Query(Piece { offset, size, collection }): Query<Piece>,
    body: Bytes,
) -> Answer<Json<Tally>> {
    blocking(move || {
        let (course, inlet) = match uploads.get(id) {
            Some(upload) => upload,
            None if offset == 0 => uploads.begin(app, id, &body, collection)?,
            None => return Err(interrupted()),
        };
        let mut inlet = lock(&inlet);
        if offset == inlet.received {
            inlet.received += body.len() as u64;
            let is_taken = inlet.sender.as_ref().is_some_and(|sender| sender.send(body).is_ok());
            if !is_taken || inlet.received >= size {
                inlet.close()?;
            }
            // A file that cannot be read on has ended its import, and the tally says so.
            if !is_taken && course.is_stopped.load(Relaxed) {
                return Err(interrupted());
            }
        } else if offset > inlet.received {
            return Err(interrupted());
        }
        Ok(course.tally())
    })
    .await
}

/// The games that have been read so far stay.
pub(super) async fn stop(Extension(uploads): Extension<Uploads>, Path(id): Path<u64>) -> Answer<Json<Tally>> {
    let Some((course, inlet)) = uploads.get(id) else { return Ok(Json(Tally::default())) };
    course.is_stopped.store(true, Relaxed);
    blocking(move || lock(&inlet).close().map(|()| course.tally())).await
}
