//! The files that a run writes. Those that span games take their names only when the run is complete.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ferz_formats::Output;

use crate::habits::Habits;
use crate::html::{self, Drill};
use crate::run::{Error, Reviewed, json};

const ANNOTATED: &str = "annotated.pgn";
const PUZZLES: &str = "puzzles.pgn";
const INDEX: &str = "index.html";
const PLAYER_PAGE: &str = "player.html";
const GAMES: &str = "games";
const RESUME: &str = ".resume";

type Result<T> = std::result::Result<T, Error>;

fn locate(path: &Path) -> impl FnOnce(io::Error) -> Error {
    |cause| Error::Write { path: path.into(), cause }
}

/// A file that grows game by game.
struct Stream {
    path: PathBuf,
    output: Output,
}

impl Stream {
    fn create(path: PathBuf) -> Result<Self> {
        Ok(Self { output: Output::create(&path)?, path })
    }

    fn write(&mut self, text: impl Display) -> Result<()> {
        write!(self.output, "{text}").map_err(locate(&self.path))
    }
}

pub(crate) struct Folder {
    path: PathBuf,
    annotated: Stream,
    reviews: Stream,
    index: Stream,
    puzzles: Option<Stream>,
    drill: Drill,
    /// The page to open: a lone game's own, or the index.
    front: Option<String>,
}

impl Folder {
    pub fn overwrites(path: &Path, input: &Path) -> bool {
        let mut written = [ANNOTATED, PUZZLES].into_iter().flat_map(|name| path.join(name).canonicalize());
        input.canonicalize().is_ok_and(|input| written.any(|file| file == input))
    }

    pub fn create(path: &Path, has_player: bool) -> Result<Self> {
        for name in [GAMES, RESUME] {
            std::fs::create_dir_all(path.join(name)).map_err(locate(path))?;
        }
        let stream = |name| Stream::create(path.join(name));
        let mut index = stream(INDEX)?;
        index.write(html::index_head())?;
        Ok(Self {
            path: path.into(),
            annotated: stream(ANNOTATED)?,
            reviews: stream("reviews.jsonl")?,
            index,
            puzzles: has_player.then(|| stream(PUZZLES)).transpose()?,
            drill: Drill::default(),
            front: None,
        })
    }

    pub fn resume_path(&self) -> PathBuf {
        self.path.join(RESUME)
    }

    pub fn add(&mut self, reviewed: &Reviewed) -> Result<()> {
        let (review, link) = (&reviewed.review, format!("{GAMES}/{:05}.html", reviewed.game));
        Output::write_file(
            self.path.join(&link),
            html::game_page(review, reviewed.side, Some(&format!("../{INDEX}"))),
        )?;
        self.annotated.write(review.annotated())?;
        self.reviews.write(json(reviewed) + "\n")?;
        self.index.write(html::index_row(reviewed, &link))?;
        for puzzle in &reviewed.puzzles {
            let Some(mv) = review.moves.get(puzzle.index) else { continue };
            self.puzzles.iter_mut().try_for_each(|file| file.write(puzzle.to_pgn(review, mv)))?;
            self.drill.add(review, mv, puzzle, &link);
        }
        self.front = Some(if self.front.is_none() { link } else { INDEX.into() });
        Ok(())
    }

    /// Returns the page to open first.
    pub fn finish(mut self, habits: Option<&Habits>) -> Result<PathBuf> {
        self.index.write(html::index_tail(habits.map(|habits| (habits.player.as_str(), PLAYER_PAGE))))?;
        if let Some(habits) = habits {
            Output::write_file(self.path.join(PLAYER_PAGE), html::player_page(habits, &self.drill, INDEX))?;
            Output::write_file(self.path.join("player.json"), json(habits) + "\n")?;
            self.front = Some(PLAYER_PAGE.into());
        }
        let puzzles = self.puzzles.filter(|_| habits.is_some());
        for stream in [self.annotated, self.reviews, self.index].into_iter().chain(puzzles) {
            stream.output.finish()?;
        }
        Ok(self.path.join(self.front.as_deref().unwrap_or(INDEX)))
    }
}
