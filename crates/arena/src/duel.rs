//! A match between two engines.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use ferz_chess::Color;
use ferz_variants::Odds;

use crate::arena::{Arena, Plan};
use crate::event::Observer;
use crate::journal::Place;
use crate::record::{Finished, Fixture};
use crate::stats::Sprt;
use crate::{Conditions, EngineSpec, Error, Event, MatchResult, SprtState};

const USUAL_GAMES: u64 = 100;

/// Two engines, which play each opening with both colours.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The engines. Results are from the view of the first.
    pub engines: [EngineSpec; 2],
    /// How the games are played.
    pub conditions: Conditions,
    /// The most games to play: by default 100, or as many as the SPRT needs.
    pub games: Option<u64>,
    /// A test that ends the match as soon as it decides.
    pub sprt: Option<Sprt>,
    /// A PGN file to which the games are added.
    pub pgn: Option<PathBuf>,
    /// A file in which to keep the state. Without one, it is in the data folder until the match is over.
    pub state: Option<PathBuf>,
    /// Whether to start again even if there is a state to resume from.
    pub fresh: bool,
}

impl Match {
    /// A match under the default conditions.
    pub fn new(first: EngineSpec, second: EngineSpec) -> Self {
        let (engines, conditions) = ([first, second], Conditions::default());
        Self { engines, conditions, games: None, sprt: None, pgn: None, state: None, fresh: false }
    }

    /// Plays the match, or the rest of it, until it is over or `stop` is set.
    pub fn run(
        &self,
        stop: &AtomicBool,
        mut observer: impl FnMut(Event) -> std::io::Result<()>,
    ) -> Result<MatchResult, Error> {
        let observer: Observer = &mut |event| observer(event).map_err(Error::Observer);
        let games = self.games.or(self.sprt.is_none().then_some(USUAL_GAMES));
        // A named state may be taken further with more games or other bounds.
        let automatic = || Place::Automatic(format!("{games:?} {:?}", self.sprt));
        let pgn = self.pgn.as_deref().and_then(|path| std::path::absolute(path).ok());
        let plan = Plan {
            name: "Ferz match",
            engines: &self.engines,
            conditions: &self.conditions,
            settings: serde_json::json!({ "pgn": pgn.map(|path| path.display().to_string()) }),
            journal: self.state.as_deref().map_or_else(automatic, Place::Named),
            fresh: self.fresh,
            pgn: self.pgn.as_deref(),
            openings: games.unwrap_or(u64::MAX).div_ceil(2),
            is_tournament: false,
            options_for_game: None,
        };
        let mut arena = Arena::open(&plan, stop, observer)?;
        arena.begin()?;
        let result = self.play(&mut arena, games, observer)?;
        arena.journal.event_is_over = result.finished;
        Ok(result)
    }

    fn play(&self, arena: &mut Arena, games: Option<u64>, observer: Observer) -> Result<MatchResult, Error> {
        let mut tally = Tally::default();
        tally.result.engines = [0, 1].map(|player| arena.players[player].name.clone());
        tally.result.seed = arena.journal.seed;
        arena.journal.games.iter().for_each(|game| tally.count(game));
        tally.assess(self.sprt, games);

        let [first, second] = [0, 1].map(|player| &arena.players[player]);
        let title = match first.limits == second.limits {
            true => format!("{} vs {}, {}", first.name, second.name, first.limits),
            false => format!("{} ({}) vs {} ({})", first.name, first.limits, second.name, second.limits),
        };
        observer(Event::Started { title: &title, games, played: tally.result.games })?;
        if !tally.result.finished {
            let fixtures = (0..games.unwrap_or(u64::MAX)).map(|game| Fixture {
                number: game + 1,
                round: game / 2 + 1,
                players: self
                    .conditions
                    .odds
                    .map_or(Color::ALL[game as usize % 2], Odds::giver)
                    .pick([0, 1], [1, 0]),
                opening: game / 2,
            });
            arena.play(fixtures, observer, |game, observer| {
                tally.count(game);
                tally.assess(self.sprt, games);
                observer(Event::Score(&tally.result))?;
                Ok(if tally.result.finished { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            })?;
        }
        Ok(tally.result)
    }
}

#[derive(Default)]
struct Tally {
    result: MatchResult,
    /// Half-points from the pairs of which one game has ended.
    open_pairs: HashMap<u64, u32>,
}

impl Tally {
    fn count(&mut self, game: &Finished) {
        let result = &mut self.result;
        let half_points = game.half_points(0);
        result.games += 1;
        *[&mut result.losses, &mut result.draws, &mut result.wins][half_points as usize] += 1;
        if let Some(culprit) = game.culprit() {
            result.faults[culprit].count(game.verdict.ending);
        }
        match self.open_pairs.remove(&game.fixture.round) {
            Some(other) => result.pentanomial.0[(half_points + other) as usize] += 1,
            None => drop(self.open_pairs.insert(game.fixture.round, half_points)),
        }
    }

    fn assess(&mut self, sprt: Option<Sprt>, games: Option<u64>) {
        let result = &mut self.result;
        if let Some(estimate) = result.pentanomial.estimate() {
            result.elo = Some(estimate.elo);
            result.error = Some(estimate.error);
            result.los = Some(estimate.los);
            result.nelo = Some(estimate.nelo);
            result.nelo_error = Some(estimate.nelo_error);
        }
        result.sprt = sprt.map(|test| {
            let llr = test.llr(&result.pentanomial);
            let (lower, upper) = test.thresholds();
            SprtState { test, llr, lower, upper, accepted: test.decide(llr) }
        });
        let decided = result.sprt.is_some_and(|state| state.accepted.is_some());
        result.finished = decided || games.is_some_and(|games| result.games >= games);
    }
}
