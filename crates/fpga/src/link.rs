//! The conversation with a core over a line that may lose or damage bytes.

use std::io::{ErrorKind, Read, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use crate::fields::{path, role_code};
use crate::wire::{self, Code, Decoder, Message, Status};
use crate::{Core, Error, Job, Report};

const BAUD: u32 = 1_000_000;
const WATCH_INTERVAL: Duration = Duration::from_millis(2);
/// The core is asked again this often, so a lost report or a lost stop costs no more than this.
const POLL_INTERVAL: Duration = Duration::from_millis(25);
/// After this, a report with another tag is no longer the tail of the last job.
const STALE_FOR: Duration = Duration::from_millis(200);
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
const ATTEMPTS: u32 = 20;

/// A core at the other end of a serial line.
pub struct Link {
    name: String,
    output: Box<dyn Write + Send>,
    messages: Receiver<Message>,
    is_open: Arc<AtomicBool>,
    simulator: Option<Child>,
    tag: u8,
}

impl Link {
    /// Talks to a core over any pair of streams. Errors call it `name`.
    ///
    /// # Errors
    /// If no thread can be started.
    pub fn new(
        name: impl Into<String>,
        mut input: impl Read + Send + 'static,
        output: impl Write + Send + 'static,
    ) -> Result<Self, Error> {
        let name = name.into();
        let (sender, messages) = channel();
        let is_open = Arc::new(AtomicBool::new(true));
        let is_wanted = Arc::clone(&is_open);
        let listen = move || {
            let (mut decoder, mut bytes) = (Decoder::default(), [0; 256]);
            while is_wanted.load(Ordering::Relaxed) {
                let length = match input.read(&mut bytes) {
                    Ok(length @ 1..) => length,
                    Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => 0,
                    _ => return,
                };
                for message in bytes[..length].iter().filter_map(|&byte| decoder.push(byte)) {
                    let _ = sender.send(message);
                }
            }
        };
        std::thread::Builder::new().name("line".into()).spawn(listen).map_err(Error::at(&name))?;
        // A board remembers the last program's tag.
        Ok(Self { name, output: Box::new(output), messages, is_open, simulator: None, tag: fastrand::u8(..) })
    }

    /// Opens a serial device, and makes sure that a core answers there.
    ///
    /// # Errors
    /// If it cannot be opened, or nothing answers within ten seconds.
    pub fn serial(device: &Path) -> Result<Self, Error> {
        let name = device.display().to_string();
        let port = serial2::SerialPort::open(device, BAUD).map_err(Error::at(&name))?;
        let input = port.try_clone().map_err(Error::at(&name))?;
        let mut link = Self::new(name, input, port)?;
        link.finish(&Job::perft(&ferz_chess::Position::default(), 0)?)?;
        Ok(link)
    }

    /// Starts the program that [`build_simulator`](crate::build_simulator) made.
    ///
    /// # Errors
    /// If it does not start.
    pub fn simulator(program: &Path) -> Result<Self, Error> {
        let mut command = Command::new(program);
        // It reads its weights from there.
        command.current_dir(program.parent().unwrap_or(program)).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().map_err(Error::at(program.display()))?;
        let (input, output) = child.stdout.take().zip(child.stdin.take()).expect("both are piped");
        let mut link = Self::new("the simulator", input, output)?;
        link.simulator = Some(child);
        Ok(link)
    }

    fn send(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.output.write_all(bytes).and_then(|()| self.output.flush()).map_err(Error::at(&self.name))
    }

    fn fault(&self, problem: impl Into<String>) -> Error {
        Error::Line { place: self.name.clone(), problem: problem.into() }
    }

    fn receive(&self) -> Result<Option<Message>, Error> {
        match self.messages.recv_timeout(WATCH_INTERVAL) {
            Ok(message) if message.version != wire::VERSION => Err(self.fault(format!(
                "the core speaks version {} of the protocol, and this program version {}",
                message.version,
                wire::VERSION
            ))),
            Ok(message) => Ok(Some(message)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(self.fault("the line has closed")),
        }
    }

    fn read_report(&self, job: &Job, message: &Message) -> Result<Report, Error> {
        let named = (message.path, message.promotion);
        let best =
            job.root.legal_moves().into_iter().find(|&mv| (path(mv), role_code(mv.promotion())) == named);
        if best.is_none() && message.path != 0 {
            return Err(self.fault("the core named an illegal move"));
        }
        let Message { depth, nodes, cycles, value, .. } = *message;
        Ok(Report { depth, best, nodes, cycles: Some(cycles), value: value.into() })
    }

    /// Sends the job once. There is no report if it did not arrive whole.
    fn attempt(
        &mut self,
        job: &Job,
        watch: &mut dyn FnMut(&Report) -> ControlFlow<()>,
        is_stopping: &mut bool,
    ) -> Result<Option<Report>, Error> {
        self.tag = self.tag.wrapping_add(1) % 128;
        self.send(&wire::job(job, self.tag))?;
        let sent = Instant::now();
        let mut asked = sent;
        let mut heard = sent;
        let mut report = Report::default();
        loop {
            if let Some(message) = self.receive()? {
                heard = Instant::now();
                match (message.tag == self.tag).then_some(message.status) {
                    Some(Status::Finished) => return self.read_report(job, &message).map(Some),
                    Some(Status::Running) => report = self.read_report(job, &message)?,
                    None if sent.elapsed() < STALE_FOR => {}
                    None | Some(Status::Waiting) => return Ok(None),
                }
            } else if heard.elapsed() > LONGEST_SILENCE {
                return Err(self.fault("no core answers; is the bitstream loaded?"));
            }
            let must_stop = watch(&report).is_break() && !*is_stopping;
            *is_stopping |= must_stop;
            if must_stop || asked.elapsed() >= POLL_INTERVAL {
                self.send(&wire::command(if *is_stopping { Code::Stop } else { Code::Status }, 0))?;
                asked = Instant::now();
            }
        }
    }
}

impl Core for Link {
    fn run(&mut self, job: &Job, watch: &mut dyn FnMut(&Report) -> ControlFlow<()>) -> Result<Report, Error> {
        let mut is_stopping = false;
        for _ in 0..ATTEMPTS {
            if let Some(report) = self.attempt(job, watch, &mut is_stopping)? {
                return Ok(report);
            }
        }
        Err(self.fault(format!("a job was damaged on the line {ATTEMPTS} times in a row")))
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.is_open.store(false, Ordering::Relaxed);
        if let Some(simulator) = &mut self.simulator {
            let _ = simulator.kill();
            let _ = simulator.wait();
        }
    }
}
