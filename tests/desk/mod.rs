//! A folder in which to run the program.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub const GAMES: &str = "[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"1-0\"]\n\n\
    1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 h6 1-0\n";

/// A working folder with `games.pgn`, whose data folder is `home`.
pub struct Desk(pub TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub output: String,
    pub messages: String,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("games.pgn", GAMES);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The words of `line` are the arguments, with `_` for a space and `FERZ` for the program.
    pub fn command(&self, line: &str) -> Command {
        let ferz = env!("CARGO_BIN_EXE_ferz");
        let mut command = Command::new(ferz);
        command.current_dir(&self.0).env("FERZ_HOME", self.path("home"));
        command.args(line.split(' ').map(|word| word.replace('_', " ").replace("FERZ", ferz)));
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }

    pub fn succeeds(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.status, 0, "{line}: {ran:?}");
        ran.output
    }

    /// Runs a command that must fail, say `why`, and leave every file that there was as it was.
    pub fn refuses(&self, command: &mut Command, why: &str) {
        let before = files(self.0.path());
        let ran = Ran::of(command);
        assert!(ran.status == 1 && ran.messages.contains(why), "{command:?}: {ran:?}");
        let after = files(self.0.path());
        for (path, contents) in before {
            assert!(after.get(&path) == Some(&contents), "{command:?} changed {}", path.display());
        }
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let ran = command.output().unwrap();
        let [output, messages] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: ran.status.code().unwrap(), output, messages }
    }
}

pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let below = |path: PathBuf| match path.is_dir() {
        true => files(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| below(entry.unwrap().path())).collect()
}
