//! An engine's process, as lines of text with deadlines and in bounded memory.

mod family;
mod pinning;

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use family::Family;
pub(crate) use pinning::Cpus;

use crate::EngineSpec;
use crate::error::excerpt;

/// Output waits in at most this many chunks. Beyond them the engine blocks, so a flood costs no more memory.
const WAITING_CHUNKS: usize = 4096;
const CHUNK_BYTES: usize = 2048;
/// The rest of a longer line is dropped.
const LONGEST_LINE: usize = 1 << 14;
/// Less than a pipe holds, so that answering an engine that talks and never listens cannot block us.
const ACKNOWLEDGEMENT_BYTES: usize = 1 << 15;
/// How often a wait looks whether it has been interrupted.
const POLL: Duration = Duration::from_millis(25);
/// How long an engine that is told to quit, or has closed its output, may take to exit.
const EXIT_TIME: Duration = Duration::from_millis(500);

/// Why no line came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Silence {
    Timeout,
    /// The process is gone. The text says how.
    Exited(String),
    Interrupted,
}

/// What a process needs from the event that it is part of.
#[derive(Clone, Default)]
pub(crate) struct Surroundings<'a> {
    /// Any of these, once set, ends a wait.
    pub interrupts: Vec<&'a AtomicBool>,
    /// Where all lines are copied, with the time since the instant.
    pub log: Option<&'a (File, Instant)>,
    pub cpus: Option<&'a Cpus>,
}

impl Surroundings<'_> {
    pub fn interrupted(&self) -> bool {
        self.interrupts.iter().any(|flag| flag.load(Ordering::Relaxed))
    }
}

/// A running engine. Dropping it kills it, and all that it started.
pub(crate) struct Process<'a> {
    child: Child,
    _family: Family,
    input: ChildStdin,
    output: Receiver<(Instant, Vec<u8>)>,
    /// The chunk being read, when it arrived, and how much of it has been taken.
    chunk: (Instant, Vec<u8>),
    taken: usize,
    line: Vec<u8>,
    last_complaint: Arc<Mutex<String>>,
    acknowledged: usize,
    label: String,
    surroundings: Surroundings<'a>,
}

impl<'a> Process<'a> {
    pub fn start(spec: &EngineSpec, surroundings: &Surroundings<'a>) -> io::Result<Self> {
        let mut command = Command::new(&spec.program);
        command.args(&spec.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &spec.folder {
            if !folder.is_dir() {
                return Err(io::Error::other(format!("{} is not a folder", folder.display())));
            }
            command.current_dir(folder);
        }
        let (mut child, family) = Family::spawn(&mut command, surroundings.cpus)?;
        let (Some(input), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::Error::other("the engine has no pipes"));
        };

        let (sender, output) = sync_channel(WAITING_CHUNKS);
        drain(stdout, move |bytes| sender.send((Instant::now(), bytes.to_vec())).is_ok())?;
        let last_complaint = Arc::new(Mutex::new(String::new()));
        let complaint = Arc::clone(&last_complaint);
        drain(stderr, move |bytes| {
            let text = String::from_utf8_lossy(bytes);
            // A Rust engine's last words are advice on backtraces; the line before them is the cause.
            let mut lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("note:"));
            if let (Some(line), Ok(mut complaint)) = (lines.next_back(), complaint.lock()) {
                *complaint = excerpt(line);
            }
            true
        })?;
        Ok(Self {
            label: format!("{} ({})", spec.label(), child.id()),
            child,
            _family: family,
            input,
            output,
            chunk: (Instant::now(), Vec::new()),
            taken: 0,
            line: Vec::new(),
            last_complaint,
            acknowledged: 0,
            surroundings: surroundings.clone(),
        })
    }

    /// Sends lines in one write. A failure shows at the next read, after any last words of the engine.
    pub fn send<T: std::fmt::Display>(&mut self, lines: &[T]) {
        let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
        text.lines().for_each(|line| self.log('<', line));
        let _ = self.input.write_all(text.as_bytes());
    }

    /// Sends a line that the engine itself has called for, unless it has called for far too many.
    pub fn acknowledge(&mut self, line: impl std::fmt::Display) {
        let line = line.to_string();
        self.acknowledged = self.acknowledged.saturating_add(line.len() + 1);
        if self.acknowledged <= ACKNOWLEDGEMENT_BYTES {
            self.send(&[line]);
        }
    }

    /// The next line and when it arrived, if that was by the deadline.
    pub fn read(&mut self, deadline: Instant) -> Result<(String, Instant), Silence> {
        loop {
            let (arrived, bytes) = &self.chunk;
            let unread = &bytes[self.taken..];
            if !unread.is_empty() && *arrived > deadline {
                return Err(Silence::Timeout);
            }
            let end = unread.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let length = end.unwrap_or(unread.len());
            self.line.extend(&unread[..length.min(LONGEST_LINE - self.line.len())]);
            self.taken += length + usize::from(end.is_some());
            if end.is_none() {
                self.chunk = self.next_chunk(deadline)?;
                self.taken = 0;
            } else if !self.line.is_empty() {
                let line = ferz_formats::decode_line(&self.line);
                self.line.clear();
                self.log('>', &line);
                return Ok((line, *arrived));
            }
        }
    }

    fn next_chunk(&mut self, deadline: Instant) -> Result<(Instant, Vec<u8>), Silence> {
        let mut exited = false;
        loop {
            if self.surroundings.interrupted() {
                return Err(Silence::Interrupted);
            }
            let wait = deadline.saturating_duration_since(Instant::now());
            match self.output.recv_timeout(wait.min(POLL)) {
                Ok(chunk) => return Ok(chunk),
                Err(RecvTimeoutError::Timeout) if !exited && wait <= POLL => return Err(Silence::Timeout),
                // A helper of the engine can hold the pipe open after the engine itself has gone.
                Err(RecvTimeoutError::Timeout) if !exited => {
                    exited = matches!(self.child.try_wait(), Ok(Some(_)))
                }
                Err(_) => return Err(self.obituary()),
            }
        }
    }

    fn obituary(&mut self) -> Silence {
        let status =
            self.wait_for_exit(EXIT_TIME).map_or("closed its output".into(), |status| status.to_string());
        // Time for the last of its standard error to be read, and for a signal that ended both of us to be noted.
        thread::sleep(POLL);
        if self.surroundings.interrupted() {
            return Silence::Interrupted;
        }
        match self.last_complaint.lock().as_deref().map(String::as_str) {
            Ok("") | Err(_) => Silence::Exited(status),
            Ok(complaint) => Silence::Exited(format!("{status}: {complaint}")),
        }
    }

    pub fn wait_for_exit(&mut self, patience: Duration) -> Option<std::process::ExitStatus> {
        let deadline = Instant::now() + patience;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }

    /// Lets the engine end by itself, so that it can save what it has learnt.
    pub fn quit(&mut self) {
        self.send(&["quit"]);
        self.wait_for_exit(EXIT_TIME);
    }

    fn log(&self, direction: char, line: &str) {
        if let Some((file, start)) = self.surroundings.log {
            let entry = format!("{:.4} {} {direction} {line}\n", start.elapsed().as_secs_f64(), self.label);
            // A full disk should not cost an engine the game.
            let _ = (&*file).write_all(entry.as_bytes());
        }
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Hands all that a pipe gives to `take`, on a thread of its own, until it closes or `take` declines.
fn drain(
    mut pipe: impl Read + Send + 'static,
    mut take: impl FnMut(&[u8]) -> bool + Send + 'static,
) -> io::Result<()> {
    let work = move || {
        let mut buffer = [0; CHUNK_BYTES];
        loop {
            match pipe.read(&mut buffer) {
                Ok(count @ 1..) if take(&buffer[..count]) => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    };
    thread::Builder::new().name("engine output".into()).spawn(work).map(drop)
}
