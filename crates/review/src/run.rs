//! The review of a whole file of games.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ferz_analysis::Batch;
use ferz_chess::Color;
use ferz_formats::names::PlayerName;
use ferz_formats::{Watch, pgn};
use ferz_human::Rating;
use ferz_search::{Limits, Searcher, Signals};

use crate::error::Error;
use crate::folder::{Folder, Reviewed};
use crate::habits::Habits;
use crate::puzzle::puzzles;
use crate::resume::Resume;
use crate::review::Review;

/// How to review many games. The results are the same for any number of searchers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// The nodes of the first search of each position.
    pub nodes: u64,
    /// The folder for the reports. With one, a second run repeats no search that the first has finished.
    pub folder: Option<PathBuf>,
    /// The player whose errors are summed up and made into puzzles.
    pub player: Option<String>,
    /// The rating of the people with whom moves are compared, in place of each game's own.
    pub rating: Option<Rating>,
    /// The input behind the games. If it fails, the folder keeps any earlier reports.
    pub input: Watch,
    /// The player's name, once it has met every name in the games.
    found: Option<PlayerName>,
}

/// What a run has done.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finished {
    /// The games reviewed.
    pub games: u64,
    /// The player's errors in a few lines, if the player was in any game.
    pub player_summary: Option<String>,
    /// The page to open first.
    pub page: Option<PathBuf>,
}

/// A game to review, and the player's side in it.
struct Job {
    number: u64,
    game: pgn::Game,
    side: Option<Color>,
}

/// As many games as may wait in memory at once, however large each is.
fn next_lot(jobs: &mut impl Iterator<Item = Job>) -> impl Iterator<Item = Job> {
    const LOT_BYTES: usize = 16 << 20;
    let mut bytes = 0;
    std::iter::from_fn(move || {
        let job = (bytes < LOT_BYTES).then(|| jobs.next())??;
        bytes += job.game.to_string().len();
        Some(job)
    })
}

fn names_in(game: &pgn::Game) -> [&str; 2] {
    ["White", "Black"].map(|tag| game.tag(tag).unwrap_or("?"))
}

impl Run {
    /// A run that writes no files.
    pub fn new(nodes: u64) -> Self {
        Self { nodes, folder: None, player: None, rating: None, input: Watch::default(), found: None }
    }

    /// Whether the run would replace this file of games with one of its own.
    pub fn overwrites(&self, input: &Path) -> bool {
        self.folder.as_ref().is_some_and(|folder| Folder::overwrites(folder, input))
    }

    /// Looks for the player in all the games beforehand, and returns each spelling that will count as theirs.
    /// Without this, names are matched as they come, so a part of a name may count until the whole one is met.
    ///
    /// # Errors
    /// If there is a player, and no game has them.
    pub fn find_player(&mut self, games: impl IntoIterator<Item = pgn::Game>) -> Result<Vec<String>, Error> {
        let Some(player) = &self.player else { return Ok(Vec::new()) };
        let mut names: BTreeSet<String> = BTreeSet::new();
        games.into_iter().for_each(|game| names.extend(names_in(&game).map(Into::into)));
        let player = self.found.insert(PlayerName::new(player).among(&names));
        if !player.is_found() {
            return Err(Error::NoPlayer(player.not_found()));
        }
        Ok(names.into_iter().filter(|name| player.matches(name)).collect())
    }

    /// Reviews numbered games, one on each searcher, and calls `each` in their order. It streams, so there may
    /// be any number. `on_move` is called, from any thread, for each move that is searched.
    ///
    /// # Errors
    /// If `stop` becomes true, `each` fails, no game has the player, or a file cannot be written.
    pub fn review(
        &self,
        searchers: Vec<Searcher>,
        games: impl IntoIterator<Item = (u64, pgn::Game)>,
        stop: &AtomicBool,
        on_move: impl Fn() + Sync,
        mut each: impl FnMut(&Reviewed) -> io::Result<()>,
    ) -> Result<Finished, Error> {
        let mut folder =
            self.folder.as_deref().map(|path| Folder::create(path, self.player.is_some())).transpose()?;
        let resume = Resume { folder: folder.as_ref().map(Folder::resume_path) };
        let (mut habits, mut count) = (Habits::default(), 0);
        let mut player = self.found.clone().or_else(|| self.player.as_deref().map(PlayerName::new));
        let games = games.into_iter().map(|(number, game)| {
            let [white, black] = names_in(&game);
            let side = player.as_mut().and_then(|player| {
                player.meet(white);
                player.meet(black);
                player.side(white, black)
            });
            Job { number, game, side }
        });
        let work = |searcher: &mut Searcher, _: &Limits, job: Job| {
            let signals = Signals::new();
            let watch = || stop.load(Relaxed).then(|| signals.stop());
            watch();
            self.review_game(searcher, &resume, &job, &signals, |_, _| {
                on_move();
                watch();
            })
        };
        let mut deliver = |reviewed: Result<Reviewed, Error>| -> Result<(), Error> {
            let reviewed = reviewed?;
            count += 1;
            if let Some(side) = reviewed.side {
                habits.add(&reviewed.review, side);
            }
            folder.iter_mut().try_for_each(|folder| folder.add(&reviewed))?;
            Ok(each(&reviewed)?)
        };
        let (mut batch, mut games) = (Batch::new(searchers, Limits::default()), games.fuse().peekable());
        while games.peek().is_some() {
            batch.map(next_lot(&mut games), work, &mut deliver)?;
        }
        if let Some(player) = player.filter(|player| !player.is_found()) {
            return Err(Error::NoPlayer(player.not_found()));
        }
        if self.input.has_failed() && folder.as_ref().is_some_and(Folder::is_used) {
            return Err(Error::Incomplete(self.folder.clone().unwrap_or_default()));
        }
        let habits = Some(habits).filter(|habits| habits.overall.games > 0);
        let page = folder.filter(|_| count > 0).map(|folder| folder.finish(habits.as_ref())).transpose()?;
        Ok(Finished { games: count, player_summary: habits.as_ref().map(Habits::summary), page })
    }

    fn review_game(
        &self,
        searcher: &mut Searcher,
        resume: &Resume,
        &Job { number, ref game, side }: &Job,
        signals: &Signals,
        progress: impl FnMut(usize, usize),
    ) -> Result<Reviewed, Error> {
        let moves: Vec<String> = game
            .moves()
            .map(|mv| mv.map_or("--".into(), |mv| mv.to_uci(game.castling_mode()).to_string()))
            .collect();
        let (network, effort) = (searcher.network().checksum(), self.nodes.max(1));
        let (start, moves, was_won) = (game.start(), moves.join(" "), game.result().winner().is_some());
        let work = format!("network {network:08x}, {effort} nodes, {start}, {moves}, won {was_won}");
        let (nodes, moves) = resume.get_or_make(&work, || {
            let review = Review::judged(game, searcher, effort, signals, progress)?;
            Ok((review.nodes, review.moves))
        })?;
        let mut review = Review::assemble(game, effort, nodes, moves);
        review.compare_with_people(self.rating, searcher);
        let puzzles = match side.filter(|_| self.folder.is_some()) {
            Some(side) => resume.get_or_make(&format!("puzzles for {side}, {work}"), || {
                Ok(puzzles(&review, side, searcher, signals, |_, _| {})?)
            })?,
            None => Vec::new(),
        };
        Ok(Reviewed { game: number, review, side, puzzles })
    }
}
