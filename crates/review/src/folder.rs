//! The files that a run writes. They take their names only when the run is complete.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ferz_chess::Color;
use ferz_formats::{Output, Place, Safeguards};
use serde::Serialize;

use crate::error::Error;
use crate::habits::Habits;
use crate::json;
use crate::puzzle::Puzzle;
use crate::report::pages;
use crate::report::player::Drill;
use crate::review::Review;

const ANNOTATED: &str = "annotated.pgn";
const PUZZLES: &str = "puzzles.pgn";
const INDEX: &str = "index.html";
const PLAYER_PAGE: &str = "player.html";
const PLAYER_DATA: &str = "player.json";
const REVIEWS: &str = "reviews.jsonl";
const GAME_PAGES: &str = "games/*.html";
const RESUME: &str = ".resume";

type Result<T> = std::result::Result<T, Error>;

fn locate(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Place::of(path).with(cause).into()
}

/// One game of a run. It serialises to the review's JSON, with the game's number.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Reviewed {
    /// The game's number.
    pub game: u64,
    /// Its review.
    #[serde(flatten)]
    pub review: Review,
    #[serde(skip)]
    pub(crate) side: Option<Color>,
    #[serde(skip)]
    pub(crate) puzzles: Vec<Puzzle>,
}

/// A file that grows game by game.
struct Stream {
    path: PathBuf,
    output: Output,
}

impl Stream {
    fn create(files: &mut ferz_formats::Folder, name: &str) -> Result<Self> {
        Ok(Self { output: files.create(name)?, path: files.path().join(name) })
    }

    fn write(&mut self, text: impl Display) -> Result<()> {
        write!(self.output, "{text}").map_err(locate(&self.path))
    }
}

pub(crate) struct Folder {
    annotated: Stream,
    reviews: Stream,
    index: Stream,
    puzzles: Option<Stream>,
    drill: Drill,
    /// The page to open: a lone game's own, or the index.
    front: Option<String>,
    files: ferz_formats::Folder,
}

impl Folder {
    pub fn overwrites(path: &Path, input: &Path) -> bool {
        [ANNOTATED, PUZZLES].iter().any(|name| Safeguards::are_one_file(&path.join(name), input))
    }

    pub fn create(path: &Path, has_player: bool) -> Result<Self> {
        let names = [ANNOTATED, GAME_PAGES, INDEX, PLAYER_DATA, PLAYER_PAGE, PUZZLES, REVIEWS];
        let mut files = ferz_formats::Folder::open(path, &names)?;
        std::fs::create_dir_all(path.join(RESUME)).map_err(locate(path))?;
        let mut stream = |name| Stream::create(&mut files, name);
        let mut index = stream(INDEX)?;
        let [before_rows, _] = pages::around_index_rows(None);
        index.write(before_rows)?;
        Ok(Self {
            annotated: stream(ANNOTATED)?,
            reviews: stream(REVIEWS)?,
            index,
            puzzles: has_player.then(|| stream(PUZZLES)).transpose()?,
            drill: Drill::default(),
            front: None,
            files,
        })
    }

    /// Whether an earlier run's reports are there.
    pub fn is_used(&self) -> bool {
        self.files.path().join(INDEX).exists()
    }

    pub fn resume_path(&self) -> PathBuf {
        self.files.path().join(RESUME)
    }

    pub fn add(&mut self, reviewed: &Reviewed) -> Result<()> {
        let (review, link) = (&reviewed.review, GAME_PAGES.replace('*', &format!("{:05}", reviewed.game)));
        self.files.write(&link, pages::game_page(review, reviewed.side, Some(&format!("../{INDEX}"))))?;
        self.annotated.write(review.annotated())?;
        self.reviews.write(json(reviewed) + "\n")?;
        self.index.write(pages::index_row(reviewed.game, review, &link, self.front.is_none()))?;
        for puzzle in &reviewed.puzzles {
            let Some(mv) = review.moves.get(puzzle.index) else { continue };
            self.puzzles.iter_mut().try_for_each(|file| file.write(puzzle.to_pgn(review, mv)))?;
            self.drill.add(review, puzzle, &link);
        }
        self.front = Some(if self.front.is_none() { link } else { INDEX.into() });
        Ok(())
    }

    /// Returns the page to open first.
    pub fn finish(mut self, habits: Option<&Habits>) -> Result<PathBuf> {
        let [_, after_rows] =
            pages::around_index_rows(habits.map(|habits| (habits.player.as_str(), PLAYER_PAGE)));
        self.index.write(after_rows)?;
        if let Some(habits) = habits {
            self.files.write(PLAYER_PAGE, pages::player_page(habits, self.drill, INDEX))?;
            self.files.write(PLAYER_DATA, json(habits) + "\n")?;
            self.front = Some(PLAYER_PAGE.into());
        }
        for stream in [self.annotated, self.reviews, self.index].into_iter().chain(self.puzzles) {
            stream.output.finish()?;
        }
        let front = self.files.path().join(self.front.as_deref().unwrap_or(INDEX));
        self.files.finish()?;
        Ok(front)
    }
}
