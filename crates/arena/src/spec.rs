//! How to start and set up an engine.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use ferz_protocol::OptionSpec;
use serde::{Deserialize, Serialize};

use crate::{Error, Limits, TimeControl};

/// The language that an engine speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Protocol {
    /// The Universal Chess Interface.
    #[default]
    #[serde(alias = "UCI")]
    Uci,
    /// WinBoard, version 1 or 2.
    #[serde(alias = "winboard", alias = "cecp", alias = "WinBoard", alias = "XBoard")]
    Xboard,
}

/// An engine and its settings.
///
/// It parses from `COMMAND[,KEY=VALUE]...`, with the keys `name`, `proto`, `dir`, `option.NAME`, `tc`, `movetime`,
/// `depth`, `nodes` and `ponder`. No shell sees the command: it is split at spaces, except inside quotes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EngineSpec {
    /// The program: a path, or a name to look for on `PATH`.
    pub program: PathBuf,
    /// Its arguments.
    pub arguments: Vec<String>,
    /// The folder to run it in, if not the current one.
    pub folder: Option<PathBuf>,
    /// Its name in the results, if not the one that it gives.
    pub name: Option<String>,
    /// Its protocol.
    pub protocol: Protocol,
    /// Names and values of options to set, in order. A button's value is empty.
    pub options: Vec<(String, String)>,
    /// Its own limits. If it has any, it takes none of the event's.
    pub limits: Limits,
    /// Whether it ponders, if not as the event says.
    pub ponder: Option<bool>,
    /// If it comes from a file, `FILE:LINE` for each option and then for the command.
    #[serde(skip)]
    pub(crate) places: Vec<ferz_formats::Place>,
}

impl FromStr for EngineSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parts: Vec<String> = Vec::new();
        for piece in text.split(',') {
            match parts.last_mut() {
                Some(last) if !starts_setting(piece) => *last = format!("{last},{piece}"),
                _ => parts.push(piece.into()),
            }
        }
        let mut spec = Self::from_command(&parts[0], Path::new("")).map_err(Error::Settings)?;
        for part in &parts[1..] {
            let (key, value) = part.split_once('=').unwrap_or((part, ""));
            spec.set(key.trim(), value).map_err(|cause| Error::Settings(format!("`{part}`: {cause}")))?;
        }
        spec.limits.validate().map_err(Error::Settings)?;
        Ok(spec)
    }
}

/// A comma that no `KEY=` follows is part of a path or a value.
fn starts_setting(piece: &str) -> bool {
    let key = piece.split_once('=').map_or("", |(key, _)| key.trim());
    piece.trim_start().starts_with("option.")
        || (!key.is_empty() && key.bytes().all(|b| b.is_ascii_alphabetic() || b == b'.'))
}

/// An engine that has been started once, and found fit to play.
pub(crate) struct Player {
    pub name: String,
    pub limits: Limits,
    pub sizes_hash: bool,
    pub options: Vec<OptionSpec>,
}

impl EngineSpec {
    /// Reads a command whose relative paths start from `base`.
    pub(crate) fn from_command(command: &str, base: &Path) -> Result<Self, String> {
        Self::from_command_with(command, base, EXE_SUFFIX)
    }

    /// `suffix` is what ends a program's name on the system, and may be left out.
    fn from_command_with(command: &str, base: &Path, suffix: &str) -> Result<Self, String> {
        let command = command.trim();
        let is_one_path = program_at(&base.join(command), suffix).is_some();
        let mut words = if is_one_path { vec![command.into()] } else { split_words(command)? };
        if words.is_empty() {
            return Err("the engine's command is empty".into());
        }
        let program = PathBuf::from(words.remove(0));
        let here = program_at(&base.join(&program), suffix);
        let program = if program.components().count() > 1 || (on_path(&program).is_none() && here.is_some()) {
            // Absolute, so that it means the same whatever folder the engine runs in.
            std::path::absolute(here.unwrap_or_else(|| base.join(program)))
                .map_err(|error| error.to_string())?
        } else {
            program
        };
        Ok(Self { program, arguments: words, ..Self::default() })
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        fn number<T: FromStr>(value: &str) -> Result<T, String> {
            value.trim().parse().map_err(|_| "expected a whole number".into())
        }
        match (key, value.trim()) {
            ("name", "") => return Err("the name is empty".into()),
            ("name", name) => self.name = Some(name.into()),
            ("proto", "uci") => self.protocol = Protocol::Uci,
            ("proto", "xboard" | "winboard" | "cecp") => self.protocol = Protocol::Xboard,
            ("proto", _) => return Err("expected `uci` or `xboard`".into()),
            ("dir", folder) => self.folder = Some(folder.into()),
            ("tc", tc) => {
                self.limits.tc = Some(tc.parse::<TimeControl>().map_err(|error| error.to_string())?)
            }
            ("movetime", _) => self.limits.movetime = Some(Duration::from_millis(number(value)?)),
            ("depth", _) => self.limits.depth = Some(number(value)?),
            ("nodes", _) => self.limits.nodes = Some(number(value)?),
            ("ponder", on) => self.ponder = Some(on.parse().map_err(|_| "expected `true` or `false`")?),
            _ => match key.strip_prefix("option.") {
                Some(name) => self.options.push((name.into(), value.into())),
                None => {
                    return Err(
                        "expected name, proto, dir, option.NAME, tc, movetime, depth, nodes or ponder".into(),
                    );
                }
            },
        }
        Ok(())
    }

    /// What to call the engine before it has said its name.
    pub(crate) fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.program.display().to_string())
    }

    /// The program's file.
    pub(crate) fn executable(&self) -> PathBuf {
        on_path(&self.program).unwrap_or_else(|| self.program.clone())
    }
}

fn program_at(path: &Path, suffix: &str) -> Option<PathBuf> {
    let mut with_suffix = path.as_os_str().to_owned();
    with_suffix.push(suffix);
    [with_suffix.into(), path.to_owned()].into_iter().find(|path: &PathBuf| path.is_file())
}

fn on_path(program: &Path) -> Option<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH")?)
        .find_map(|folder| program_at(&folder.join(program), EXE_SUFFIX))
}

/// Splits at spaces outside quotes. Unlike a shell's, a backslash is plain text, since Windows paths have them.
fn split_words(command: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    let mut rest = command;
    while !rest.is_empty() {
        let (word, after) = match rest.chars().next() {
            Some(quote @ ('"' | '\'')) => {
                rest[1..].split_once(quote).ok_or(format!("`{command}` lacks a closing {quote}"))?
            }
            _ => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
        };
        words.push(word.into());
        rest = after.trim_start();
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spec_keeps_quotes_backslashes_and_commas_as_meant() {
        let text =
            r#"prog "a b" C:\x $HOME,name=A, the B,proto=xboard,option.Clear Hash,option.P=1,2,nodes=5"#;
        let spec: EngineSpec = text.parse().unwrap();
        assert_eq!(spec.arguments, ["a b", r"C:\x", "$HOME"]);
        assert_eq!(spec.name.as_deref(), Some("A, the B"));
        assert_eq!(spec.options, [("Clear Hash".into(), String::new()), ("P".into(), "1,2".into())]);
        assert_eq!((spec.protocol, spec.limits.nodes), (Protocol::Xboard, Some(5)));
    }

    #[test]
    fn a_program_is_found_without_the_suffix_that_windows_gives_it() {
        let folder = tempfile::tempdir().unwrap();
        for (command, file) in [
            ("herring", "herring.exe"),
            ("herring-17.1 -v", "herring-17.1.exe"),
            ("./red herring", "red herring.exe"),
        ] {
            std::fs::write(folder.path().join(file), "").unwrap();
            let spec = EngineSpec::from_command_with(command, folder.path(), ".exe").unwrap();
            assert_eq!(spec.program, folder.path().join(file));
        }
    }

    #[test]
    fn a_mistake_in_a_spec_is_named() {
        let error = |text: &str| text.parse::<EngineSpec>().unwrap_err().to_string();
        assert!(error("prog,nmae=x").starts_with("`nmae=x`: expected name, proto"));
        assert_eq!(error("prog,depth=x"), "`depth=x`: expected a whole number");
        assert_eq!(error(",name=x"), "the engine's command is empty");
        assert_eq!(error("'prog"), "`'prog` lacks a closing '");
    }
}
