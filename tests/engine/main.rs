//! The `ferz` binary as an engine, and its commands that search.

#[cfg(feature = "tools")]
mod commands;
#[cfg(feature = "fpga")]
mod fpga;
mod layers;
#[cfg(all(feature = "games", not(feature = "tune")))]
mod manual;
mod outside;
#[cfg(all(feature = "tools", feature = "train"))]
mod stored_training;
#[cfg(feature = "train")]
mod training;
mod tree_search;
mod uci;
mod xboard;

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

const FERZ: &str = env!("CARGO_BIN_EXE_ferz");
/// Only so that a hang fails rather than waits for ever.
const PATIENCE: Duration = Duration::from_secs(120);

const BACK_RANK_MATE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const TWO_ROOK_MATE: &str = "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1";

/// A running engine.
struct Gui {
    child: Child,
    lines: Receiver<String>,
}

impl Gui {
    fn start(commands: &str) -> Self {
        let mut child = Command::new(FERZ).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let mut gui = Self { child, lines };
        gui.send(commands);
        gui
    }

    /// In one write.
    fn send(&mut self, commands: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{commands}\n").as_bytes()).unwrap();
    }

    /// The lines up to and including the first that holds `text`.
    fn until(&mut self, text: &str) -> Vec<String> {
        let (mut seen, deadline) = (Vec::<String>::new(), Instant::now() + PATIENCE);
        while !seen.last().is_some_and(|line| line.contains(text)) {
            let left = deadline.checked_duration_since(Instant::now());
            let line = left.and_then(|left| self.lines.recv_timeout(left).ok());
            seen.push(line.unwrap_or_else(|| panic!("no `{text}` in {seen:#?}")));
        }
        seen
    }

    fn line_with(&mut self, text: &str) -> String {
        self.until(text).pop().unwrap()
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The exit status, standard output and standard error of a whole run.
fn ferz(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output =
        assert_cmd::Command::new(FERZ).args(arguments).write_stdin(input).timeout(PATIENCE).output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code().unwrap_or(-1), text(&output.stdout), text(&output.stderr))
}

/// What the engine prints for a piped script.
fn piped(script: &str) -> String {
    let (status, output, errors) = ferz(&[], format!("{script}\n"));
    assert_eq!((status, errors.as_str()), (0, ""), "{output}");
    output
}

/// The word after the last `keyword`.
fn after<'a>(text: &'a str, keyword: &str) -> &'a str {
    let (_, rest) =
        text.rsplit_once(&format!("{keyword} ")).unwrap_or_else(|| panic!("no `{keyword}` in {text}"));
    rest.split_whitespace().next().unwrap()
}

fn test_data(name: &str) -> PathBuf {
    let path = PathBuf::from(
        std::env::var_os("FERZ_TEST_DATA").expect("set FERZ_TEST_DATA to the test data's folder"),
    )
    .join(name);
    assert!(path.exists(), "{} is missing", path.display());
    path
}
