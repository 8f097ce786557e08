//! What each command does with each path that it is given.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is read as text, so the command takes `--encoding`.
    Text,
    /// It is read, and is not text.
    Data,
    /// It is written, added to, or filled with files, so the command takes `--force`.
    Output,
}

use Role::{Data, Output, Text};

/// The command, the argument's field, and its role. A test fails for a path that is missing here, and another
/// tries every output against the user's files.
pub const ROLES: &[(&str, &str, Role)] = &[
    ("analyse", "file", Text),
    ("analyse", "eval_file", Data),
    ("analyse", "policy_file", Data),
    ("analyse", "load_hash", Data),
    ("analyse", "save_hash", Output),
    ("book build", "files", Text),
    ("book build", "out", Output),
    ("book grow", "out", Output),
    ("book merge", "books", Data),
    ("book merge", "out", Output),
    ("book probe", "book", Data),
    ("fpga", "port", Data),
    ("games export", "out", Output),
    ("games import", "files", Text),
    ("match", "openings", Text),
    ("match", "log", Output),
    ("match", "pgn", Output),
    ("match", "state", Output),
    ("perft", "suite", Text),
    ("pgn", "files", Text),
    ("pgn", "out", Output),
    ("play", "pgn", Text),
    ("review", "file", Text),
    ("review", "out", Output),
    ("suite", "file", Text),
    ("suite", "eval_file", Data),
    ("suite", "policy_file", Data),
    ("tournament", "file", Text),
    ("tournament", "log", Output),
    ("tournament", "out", Output),
    ("train classical", "files", Text),
    ("train classical", "out", Output),
    ("train curve", "run", Data),
    ("train data", "network", Data),
    ("train data", "openings", Text),
    ("train data", "teacher", Data),
    ("train data", "out", Output),
    ("train fit", "from", Data),
    ("train fit", "openings", Text),
    ("train fit", "shards", Data),
    ("train fit", "teacher", Data),
    ("train fit", "out", Output),
    ("train import", "files", Text),
    ("train import", "out", Output),
    ("train loss", "networks", Data),
    ("train loss", "shard", Data),
    ("train piece-square", "shard", Data),
    ("train piece-square", "out", Output),
    ("train policy", "network", Data),
    ("train policy", "out", Output),
    ("train variant", "out", Output),
    ("train zero", "out", Output),
    ("tune", "file", Text),
    ("tune", "log", Output),
    ("tune", "out", Output),
];
