//! A folder in which a test runs `ferz`.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use ferz_formats::pgn;
use serde_json::Value;

use crate::mock::{GAME_LIMIT, LIFE_SIGN};

pub struct Sandbox(tempfile::TempDir);

/// The command for a mock engine with these arguments, after which engine settings may follow.
pub fn mock(arguments: &str) -> String {
    format!("\"{}\" mock {arguments}", std::env::current_exe().unwrap().display())
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline, "never: {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn json_lines(output: &Output) -> Vec<Value> {
    String::from_utf8_lossy(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The lines for the games, and the last one, of a run that must succeed.
pub fn played(mut command: Command) -> (Vec<Value>, Value) {
    let output = command.arg("--json").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut lines = json_lines(&output);
    let result = lines.pop().unwrap();
    (lines, result)
}

/// The message of a run that must fail with `status`, and print no result.
pub fn refused(mut command: Command, status: i32) -> String {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(status), &b""[..]), "{message}");
    message
}

pub fn started(mut command: Command) -> Child {
    command.arg("--json").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        sandbox.write(LIFE_SIGN, "");
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn games(&self, name: &str) -> Vec<pgn::Game> {
        pgn::Reader::open(self.path(name)).unwrap().map(Result::unwrap).collect()
    }

    pub fn ferz(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ferz"));
        command.current_dir(&self.0).env("FERZ_HOME", self.path("home")).args(arguments.split_whitespace());
        command
    }

    pub fn duel(&self, first: &str, second: &str, arguments: &str) -> Command {
        let mut command = self.ferz(&format!("match {arguments}"));
        command.args(["--engine", first, "--engine", second]);
        command
    }

    /// Kills a run outright when its PGN file, which the mocks must watch, has this many games.
    pub fn kill_after(&self, command: Command, pgn: &str, games: usize) {
        self.write(GAME_LIMIT, games.to_string());
        let mut child = started(command);
        eventually("the games are played", || self.read(pgn).matches("[Event ").count() >= games);
        child.kill().unwrap();
        child.wait().unwrap();
        self.assert_no_engine_is_left();
        fs::remove_file(self.path(GAME_LIMIT)).unwrap();
    }

    pub fn assert_no_engine_is_left(&self) {
        let file = File::open(self.path(LIFE_SIGN)).unwrap();
        eventually("all engines are gone", || file.try_lock().is_ok());
    }
}
