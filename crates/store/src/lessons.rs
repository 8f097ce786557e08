//! How far a pupil has come in the lessons.

use rusqlite::{OptionalExtension, params};

use crate::names::now;
use crate::{Error, Store};

impl Store {
    /// Each task that has been solved, by its lesson's name and its number.
    pub fn solved_tasks(&self) -> Result<Vec<(String, u32)>, Error> {
        self.read(|connection| {
            let sql = "SELECT lesson, task FROM lesson_tasks WHERE solved IS NOT NULL";
            Ok(connection
                .prepare_cached(sql)?
                .query_map([], |row| row.try_into())?
                .collect::<Result<_, _>>()?)
        })
    }

    /// Marks a task as solved, which it then stays.
    pub fn solve_task(&mut self, lesson: &str, task: u32) -> Result<(), Error> {
        let sql = "INSERT INTO lesson_tasks VALUES (?1, ?2, '', ?3)
                   ON CONFLICT DO UPDATE SET attempt = '', solved = coalesce(solved, ?3)";
        self.write(|connection| Ok(connection.execute(sql, params![lesson, task, now()]).map(drop)?))
    }

    /// The pupil's moves in an unfinished attempt at a task.
    pub fn attempt(&self, lesson: &str, task: u32) -> Result<Vec<String>, Error> {
        self.read(|connection| {
            let sql = "SELECT attempt FROM lesson_tasks WHERE lesson = ? AND task = ?";
            let moves: Option<String> =
                connection.query_row(sql, params![lesson, task], |row| row.get(0)).optional()?;
            Ok(moves.unwrap_or_default().split_whitespace().map(String::from).collect())
        })
    }

    /// Keeps those moves, which have no spaces, in place of any earlier ones.
    pub fn keep_attempt(&mut self, lesson: &str, task: u32, moves: &[String]) -> Result<(), Error> {
        let sql = "INSERT INTO lesson_tasks VALUES (?1, ?2, ?3, NULL) ON CONFLICT DO UPDATE SET attempt = ?3";
        self.write(|connection| {
            Ok(connection.execute(sql, params![lesson, task, moves.join(" ")]).map(drop)?)
        })
    }
}
