//! A tournament from its file to its report.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::director::Director;
use super::{Report, Tournament, codes, file, html, results};
use crate::arena::{Arena, Plan};
use crate::event::Observer;
use crate::journal::Place;
use crate::{Error, Event};

impl Tournament {
    /// Reads and checks a tournament file. Relative paths in it start from its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        file::read(path.as_ref())
    }

    /// Plays the tournament, or the rest of it, until it is over or `stop` is set.
    ///
    /// `folder` gets `games.pgn`, `games.codes` (in chess and Chess960), `report.html`, and `state.jsonl` from which the event resumes.
    /// With `fresh`, an earlier run's files are replaced. It fails rather than replace one that Ferz did not write, or
    /// that has been changed.
    pub fn run(
        &self,
        folder: &Path,
        fresh: bool,
        stop: &AtomicBool,
        mut observer: impl FnMut(Event) -> std::io::Result<()>,
    ) -> Result<Report, Error> {
        let observer: Observer = &mut |event| observer(event).map_err(Error::Observer);
        let (state, pgn) = (folder.join("state.jsonl"), folder.join(results::GAMES));
        let encounters = self.most_encounters();
        let playoffs = if self.format.lives() > 0 { self.playoffs } else { 0 };
        let final_pairs = self.final_games.map_or(0, |games| games.div_ceil(2) + self.playoffs);
        let plan = Plan {
            name: &self.name,
            engines: &self.engines,
            conditions: &self.conditions,
            settings: serde_json::json!({
                "format": self.format, "games": self.games, "rounds": self.rounds, "random_rounds": self.random_rounds,
                "challengers": self.challengers, "playoffs": self.playoffs, "final": self.final_games,
                "tiebreaks": self.final_games.map(|_| &self.tiebreaks),
            }),
            journal: Place::Named(&state),
            fresh,
            pgn: Some(&pgn),
            openings: encounters * u64::from(self.games.div_ceil(2) + playoffs) + u64::from(final_pairs),
            is_tournament: true,
            options_for_game: None,
        };
        let mut arena = Arena::open(&plan, stop, observer)?;
        let mut folder = results::claim(folder, &arena.journal, observer)?;
        arena.begin()?;

        let title = format!("{}: {}", self.name, self.describe());
        let games = (self.format.lives() == 0 && self.final_games.is_none())
            .then(|| encounters * u64::from(self.games));
        observer(Event::Started { title: &title, games, played: arena.journal.games.len() as u64 })?;
        let history = Director::run(self, &mut arena, observer)?;

        let report = Report::new(self, &arena.players, arena.journal.seed, &history);
        folder.write(results::REPORT, html::page(&report).into_string())?;
        if self.conditions.variant.is_chess() {
            codes::write(&mut folder, self, &arena)?;
        }
        folder.finish()?;
        Ok(report)
    }
}
