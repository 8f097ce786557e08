//! Builds the logic into a program, with Verilator.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Error;

pub(crate) const WEIGHTS: &str = include_str!("../rtl/weights.hex");
const WEIGHTS_FILE: &str = "weights.hex";
const PROGRAM: &str = if cfg!(windows) { "ferz-core.exe" } else { "ferz-core" };
const SHOWN_LINES: usize = 20;
const FLAGS: &[&str] = &[
    "--cc",
    "--exe",
    "--build",
    "-j",
    "0",
    "-O3",
    "-Wno-fatal",
    "--top-module",
    "ferz_core",
    "--x-assign",
    "fast",
    "--x-initial",
    "fast",
    "-MAKEFLAGS",
    "OPT_FAST=-O2",
    "-LDFLAGS",
    "-pthread",
    "-o",
    PROGRAM,
];

macro_rules! sources {
    ($($module:ident)*) => {
        &[
            $((concat!(stringify!($module), ".sv"), include_str!(concat!("../rtl/", stringify!($module), ".sv"))),)*
            ("main.cpp", include_str!("../sim/main.cpp")),
        ]
    };
}

/// The packages must come first.
const SOURCES: &[(&str, &str)] = sources!(
    chess tuning protocol alpha_beta attack_maps chessboard command_reader deepening engine evaluation
    ferz_core hash_table job_control killers move_generator ply_stack position rays repetition report_writer
    source_finder square_picker uart_receiver uart_sender zobrist
);

/// Finds the simulator in the folder `FERZ_HOME`, or else in the user's cache. If this version of it is not
/// there, calls `before_building` and builds it.
///
/// # Errors
/// If a tool is missing or fails, or the folder cannot be written.
pub fn build_simulator(before_building: impl FnOnce()) -> Result<PathBuf, Error> {
    let mut checksum = crc32fast::Hasher::new();
    SOURCES.iter().map(|(_, text)| *text).chain([WEIGHTS]).for_each(|text| checksum.update(text.as_bytes()));
    let cache = cache()?;
    let folder = cache.join(format!("{:08x}", checksum.finalize()));
    let program = folder.join(PROGRAM);
    if program.exists() && folder.join(WEIGHTS_FILE).exists() {
        return Ok(program);
    }
    for tool in ["verilator", "make", "c++"] {
        if Command::new(tool)
            .arg("--version")
            .output()
            .is_err_and(|error| error.kind() == ErrorKind::NotFound)
        {
            return Err(Error::MissingTool(tool.into()));
        }
    }
    fs::create_dir_all(&folder).map_err(Error::at(folder.display()))?;
    before_building();
    // Not in the cache, since make cannot work where the path has a space.
    let workshop = tempfile::tempdir().map_err(Error::at(std::env::temp_dir().display()))?;
    let built = compile(workshop.path())?;
    // Renamed into place, so that two programs may build at once.
    let staging = tempfile::tempdir_in(&cache).map_err(Error::at(cache.display()))?;
    let install = || {
        fs::write(staging.path().join(WEIGHTS_FILE), WEIGHTS)?;
        fs::copy(built, staging.path().join(PROGRAM))?;
        [WEIGHTS_FILE, PROGRAM]
            .iter()
            .try_for_each(|name| fs::rename(staging.path().join(name), folder.join(name)))
    };
    install().map_err(Error::at(folder.display()))?;
    Ok(program)
}

fn cache() -> Result<PathBuf, Error> {
    let cache = ferz_formats::folders::cache().map_err(|error| Error::Build(error.to_string()))?;
    std::path::absolute(cache.join("simulator")).map_err(Error::at(cache.display()))
}

fn compile(folder: &Path) -> Result<PathBuf, Error> {
    for (name, text) in SOURCES {
        fs::write(folder.join(name), text).map_err(Error::at(folder.display()))?;
    }
    let mut verilator = Command::new("verilator");
    verilator.args(FLAGS).args(SOURCES.iter().map(|(name, _)| name)).current_dir(folder);
    let output = verilator.output().map_err(Error::at("verilator"))?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        let lines: Vec<&str> = errors.lines().collect();
        return Err(Error::Build(lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n")));
    }
    Ok(folder.join("obj_dir").join(PROGRAM))
}
