//! Syzygy endgame tablebases. This is the one module that knows the library which reads them.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use ferz_chess::{Color, Game, Move, Position, Role};
use shakmaty::{Bitboard, ByColor, ByRole, CastlingMode, Chess, FromSetup, PositionError};
use shakmaty_syzygy::{SyzygyError, Tablebase, Wdl};

use crate::score::TABLE_WIN;

/// What the tables say of a position for the side to move, with the fifty-move counter at zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TableResult {
    /// Lost.
    Loss = -2,
    /// Lost, but saved by the fifty-move rule.
    BlessedLoss = -1,
    /// Drawn.
    Draw = 0,
    /// Won, but not within the fifty-move rule.
    CursedWin = 1,
    /// Won.
    Win = 2,
}

/// What the tables say of one root move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    /// Higher is better, and the search chooses among the highest.
    pub(crate) rank: i32,
    pub(crate) score: i32,
    /// The ranks ensure progress, not only the result.
    pub(crate) by_distance: bool,
}

/// A set of Syzygy tables. Clones share the open files.
#[derive(Clone)]
pub struct Tablebases {
    tables: Arc<Tablebase<Chess>>,
    files: usize,
    probe_limit: usize,
    fifty_move_rule: bool,
    problems: Arc<Mutex<Problems>>,
}

#[derive(Default)]
struct Problems {
    known: BTreeSet<String>,
    unreported: Vec<String>,
}

impl Tablebases {
    /// Opens the tables in these folders, separated as in `PATH`. What cannot be used is left out, and named
    /// by [`take_problems`](Self::take_problems), as is a file that is cut short or unplugged later.
    ///
    /// Each table stays open once it has been probed, so this raises the process's limit on open files to fit.
    pub fn open(folders: &str) -> Self {
        /// What the rest of a program may need.
        #[cfg(unix)]
        const OTHER_FILES: u64 = 1024;
        // The files are read and not mapped: a mapped file that fails ends the process.
        #[cfg(any(unix, windows))]
        let mut tables = Tablebase::new();
        #[cfg(not(any(unix, windows)))]
        let mut tables = Tablebase::with_filesystem(Arc::new(no_files::NoFiles));
        let (mut files, mut unreported) = (0, Vec::new());
        for folder in std::env::split_paths(folders).filter(|folder| !folder.as_os_str().is_empty()) {
            let mut paths: Vec<_> = match folder.read_dir() {
                Ok(entries) => {
                    entries.flatten().map(|entry| entry.path()).filter(|path| is_table(path)).collect()
                }
                Err(error) => {
                    unreported
                        .push(format!("cannot read the tablebase folder {}: {error}", folder.display()));
                    continue;
                }
            };
            if paths.is_empty() {
                unreported.push(format!("{} holds no .rtbw or .rtbz file", folder.display()));
            }
            paths.sort();
            for path in paths {
                match tables.add_file(&path) {
                    Ok(()) => files += 1,
                    Err(error) => {
                        unreported.push(format!("cannot use the table {}: {error}", path.display()))
                    }
                }
            }
        }
        // If the system refuses, a table that cannot be opened is named like any other.
        #[cfg(unix)]
        let _ = rlimit::increase_nofile_limit(files as u64 + OTHER_FILES);
        let problems = Arc::new(Mutex::new(Problems { unreported, ..Problems::default() }));
        Self { tables: Arc::new(tables), files, probe_limit: usize::MAX, fifty_move_rule: true, problems }
    }

    /// Probes only positions with at most this many pieces.
    #[must_use]
    pub fn with_probe_limit(self, pieces: usize) -> Self {
        Self { probe_limit: pieces, ..self }
    }

    /// Whether the search takes a win that needs over fifty moves for a draw, as it does by default.
    #[must_use]
    pub fn with_fifty_move_rule(self, fifty_move_rule: bool) -> Self {
        Self { fifty_move_rule, ..self }
    }

    /// The number of table files found.
    pub fn file_count(&self) -> usize {
        self.files
    }

    /// The most pieces that a probed position may have.
    pub fn max_pieces(&self) -> usize {
        self.tables.max_pieces().min(self.probe_limit)
    }

    /// The missing folders and damaged tables met since the last call, each as a message and only once.
    pub fn take_problems(&self) -> Vec<String> {
        std::mem::take(&mut self.problems.lock().unwrap_or_else(PoisonError::into_inner).unreported)
    }

    /// The result, ignoring the fifty-move counter. None if castling is possible or a table is missing.
    pub fn result(&self, position: &Position) -> Option<TableResult> {
        Some(match self.checked(self.tables.probe_wdl_after_zeroing(&self.convert(position)?))? {
            Wdl::Loss => TableResult::Loss,
            Wdl::BlessedLoss => TableResult::BlessedLoss,
            Wdl::Draw => TableResult::Draw,
            Wdl::CursedWin => TableResult::CursedWin,
            Wdl::Win => TableResult::Win,
        })
    }

    /// Plies to the next capture, pawn move or mate with best play: positive if the side to move wins, zero in
    /// a draw, and over 100 in a cursed win. The tables may have rounded it down by one.
    pub fn distance_to_zeroing(&self, position: &Position) -> Option<i32> {
        Some(self.checked(self.tables.probe_dtz(&self.convert(position)?))?.ignore_rounding().0)
    }

    fn checked<T>(&self, probed: Result<T, SyzygyError>) -> Option<T> {
        if let Err(error @ SyzygyError::ProbeFailed { .. }) = &probed {
            let mut problems = self.problems.lock().unwrap_or_else(PoisonError::into_inner);
            if problems.known.insert(error.to_string()) {
                problems.unreported.push(error.to_string());
            }
        }
        probed.ok()
    }

    #[inline(always)]
    fn covers(&self, position: &Position) -> bool {
        position.occupied().count() as usize <= self.max_pieces() && position.castling_rooks().is_empty()
    }

    fn convert(&self, position: &Position) -> Option<Chess> {
        if !self.covers(position) {
            return None;
        }
        let [pawn, knight, bishop, rook, queen, king] =
            Role::ALL.map(|role| Bitboard(position.by_role(role).0));
        let [white, black] = Color::ALL.map(|color| Bitboard(position.by_color(color).0));
        let roles = ByRole { pawn, knight, bishop, rook, queen, king };
        let setup = shakmaty::Setup {
            board: shakmaty::Board::try_from_bitboards(roles, ByColor { white, black }).ok()?,
            turn: position.turn().pick(shakmaty::Color::White, shakmaty::Color::Black),
            ep_square: position.en_passant().map(|square| shakmaty::Square::new(square.index() as u32)),
            ..shakmaty::Setup::empty()
        };
        Chess::from_setup(setup, CastlingMode::Standard).or_else(PositionError::ignore_impossible_check).ok()
    }

    fn score_of(&self, result: TableResult, ply: usize) -> i32 {
        let is_drawn = (result as i32).abs() <= i32::from(self.fifty_move_rule);
        if is_drawn { result as i32 } else { (result as i32).signum() * (TABLE_WIN - ply as i32) }
    }

    /// The score just after a capture or pawn move, which is when the counter cannot matter.
    #[inline(always)]
    pub(crate) fn score_in_tree(&self, position: &Position, ply: usize) -> Option<i32> {
        if position.halfmove_clock() != 0 || !self.covers(position) {
            return None;
        }
        Some(self.score_of(self.result(position)?, ply))
    }

    /// A verdict on each move, by distance if those tables are there and otherwise by result.
    pub(crate) fn judge_root(&self, game: &Game, moves: &[Move]) -> Option<Vec<Verdict>> {
        if !self.covers(game.position()) {
            return None;
        }
        let recent = game.positions().iter().rev().take(game.position().halfmove_clock() as usize + 1);
        let mut seen = BTreeSet::new();
        let has_repeated = !recent.map(Position::zobrist).all(|hash| seen.insert(hash));
        let by_distance = moves.iter().map(|&mv| self.judge_by_distance(game, mv, has_repeated));
        by_distance.collect::<Option<_>>().or_else(|| {
            let by_result = |&mv: &Move| {
                let theirs = self.result(&game.position().after(mv))?;
                Some(Verdict { rank: -(theirs as i32), score: -self.score_of(theirs, 1), by_distance: false })
            };
            moves.iter().map(by_result).collect()
        })
    }

    fn judge_by_distance(&self, game: &Game, mv: Move, has_repeated: bool) -> Option<Verdict> {
        /// Above any distance plus any counter.
        const TOP: i32 = 1 << 20;
        /// Within this many plies of the draw, only the quickest wins will do.
        const SAFETY: i32 = 10;

        let mut played = game.clone();
        played.play(mv).ok()?;
        let child = played.position();
        let claimable = played.repetitions() >= 3 || self.fifty_move_rule && child.halfmove_clock() >= 100;
        let distance = if child.is_checkmate() {
            1
        } else if claimable {
            0
        } else if child.halfmove_clock() == 0 {
            [1, 101, 0, -101, -1][(self.result(child)? as i32 + 2) as usize]
        } else {
            let theirs = self.distance_to_zeroing(child)?;
            -theirs - theirs.signum()
        };
        let zeroes = child.halfmove_clock() == 0 || child.is_checkmate();
        let used = if zeroes { 0 } else { game.position().halfmove_clock() as i32 };
        let needed = distance.abs() + used;
        let in_time = !self.fifty_move_rule || needed <= 100;
        let comfortable = needed + SAFETY <= 100 && !has_repeated;
        let urgency = if comfortable { 0 } else { needed };
        let rank = distance.signum() * (TOP - urgency);
        let score = distance.signum() * if in_time { TABLE_WIN - 1 } else { 1 };
        Some(Verdict { rank, score, by_distance: true })
    }
}

fn is_table(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "rtbw" || extension == "rtbz")
}

impl fmt::Debug for Tablebases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tablebases({} files, {} pieces)", self.files, self.max_pieces())
    }
}

/// WebAssembly has no files.
#[cfg(not(any(unix, windows)))]
mod no_files {
    use std::io::{ErrorKind::Unsupported, Result};
    use std::path::{Path, PathBuf};

    use shakmaty_syzygy::filesystem::{Filesystem, RandomAccessFile};

    pub(super) struct NoFiles;

    impl Filesystem for NoFiles {
        fn regular_file_size(&self, _: &Path) -> Result<u64> {
            Err(Unsupported.into())
        }

        fn read_dir(&self, _: &Path) -> Result<Vec<PathBuf>> {
            Err(Unsupported.into())
        }

        fn open(&self, _: &Path) -> Result<Box<dyn RandomAccessFile>> {
            Err(Unsupported.into())
        }
    }
}
