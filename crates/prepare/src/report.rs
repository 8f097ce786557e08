//! What is worth knowing of an opponent's habits.

use std::cmp::Reverse;
use std::convert::Infallible;

use ferz_chess::{Game, Move};
use ferz_repertoire::{Fault, Lines, Route};
use ferz_store::{Error, Store};
use serde::Serialize;
use ts_rs::TS;

use crate::habits::{Habits, START, Step, Tally};

/// The most findings of one kind.
const MOST: usize = 15;
/// A main line has one game in this many.
const MAIN_LINE_SHARE: u64 = 25;
/// A poor score is told only from this many finished games,
const POOR_GAMES: u64 = 5;
/// only if it is this far below the opponent's usual share of the points,
const POOR_SHORTFALL: f64 = 0.1;
/// and only if that is this many standard errors.
const POOR_ERRORS: f64 = 1.5;

/// A line, and the opponent's games in it.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "OpponentFinding")]
#[non_exhaustive]
pub struct Finding {
    /// The line.
    #[serde(flatten)]
    pub route: Route,
    /// The games.
    #[serde(flatten)]
    pub tally: Tally,
    /// What is wrong with its last move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub fault: Option<Fault>,
    #[serde(skip)]
    pub(crate) game: Game,
}

/// All that was found. It serialises to the JSON that `ferz games prepare --json` prints.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "OpponentReport")]
#[non_exhaustive]
pub struct Report {
    /// The opponent's name as the games spell it.
    pub names: Vec<String>,
    /// All their games with the colour.
    #[serde(flatten)]
    pub tally: Tally,
    /// Their first moves: with Black, against each of White's.
    pub openings: Vec<Finding>,
    /// Their main lines, the commonest first.
    pub lines: Vec<Finding>,
    /// The positions from which they score badly, the surest first.
    pub weaknesses: Vec<Finding>,
    /// The moves with which they leave theory.
    pub novelties: Vec<Finding>,
    /// Their usual moves that the engine faults.
    pub faults: Vec<Finding>,
    /// How many of their usual moves the engine has not checked.
    pub unchecked: usize,
    /// Their moves against the user's repertoire to which it has no answer.
    pub uncovered: Vec<Finding>,
    /// The repertoire's moves that they have not met, each with their games from the position before it.
    pub surprises: Vec<Finding>,
}

/// The spot, any move from it, and the games.
type Lead = (usize, Option<Move>, Tally);

impl Habits {
    /// The report, with the engine's checks that the store has. `repertoire` is the user's, for the other colour.
    pub fn report(&self, store: &Store, repertoire: &Lines) -> Result<Report, Error> {
        let (steps, checks) = (self.usual_steps(), store.move_checks(&self.usual_moves())?);
        let faults = steps.iter().zip(&checks).filter_map(|(&(spot, step), check)| {
            let fault = Fault::of(&self.spots[spot].position, step.mv, check.as_ref()?)?;
            Some(Finding { fault: Some(fault), ..self.finding((spot, Some(step.mv), step.tally)) })
        });
        let own_ways =
            self.own_ways(store)?.into_iter().map(|(spot, step)| (spot, Some(step.mv), step.tally));
        let [uncovered, surprises] = self.meetings(repertoire).map(|leads| self.commonest(leads));
        Ok(Report {
            names: self.names.iter().cloned().collect(),
            tally: self.tally(),
            openings: self.commonest(self.first_moves()),
            lines: self.commonest(self.main_lines()),
            weaknesses: self.weaknesses(),
            novelties: self.commonest(own_ways.collect()),
            faults: faults.collect(),
            unchecked: checks.iter().filter(|check| check.is_none()).count(),
            uncovered,
            surprises,
        })
    }

    fn finding(&self, (spot, then, tally): Lead) -> Finding {
        let game = self.way(spot, then);
        Finding { route: Route::from(&game), tally, fault: None, game }
    }

    fn commonest(&self, mut leads: Vec<Lead>) -> Vec<Finding> {
        leads.sort_by_key(|(.., tally)| Reverse(tally.games));
        leads.into_iter().take(MOST).map(|lead| self.finding(lead)).collect()
    }

    fn is_main(&self, step: &Step) -> bool {
        self.is_habit(step) && step.tally.games * MAIN_LINE_SHARE >= self.tally().games
    }

    fn first_moves(&self) -> Vec<Lead> {
        let steps = self.usual_steps().into_iter().filter(|&(spot, _)| self.spots[spot].ply < 2);
        steps.map(|(spot, step)| (spot, Some(step.mv), step.tally)).collect()
    }

    /// Each is followed for as long as enough games do.
    fn main_lines(&self) -> Vec<Lead> {
        let mut ends = Vec::new();
        let Ok(()) = self.explore(|index, spot| {
            let next = Vec::from_iter(spot.moves.iter().copied().filter(|step| self.is_main(step)));
            ends.extend((next.is_empty() && index != START).then_some((index, None, spot.tally)));
            Ok::<_, Infallible>(next)
        });
        ends
    }

    /// Of the positions along one line, only the surest is told.
    fn weaknesses(&self) -> Vec<Finding> {
        let all = self.tally();
        let Some(usual) = all.score() else { return Vec::new() };
        let spread = (usual * (1.0 - usual) - all.draws as f64 / all.finished() as f64 / 4.0).sqrt();
        let poor = self.spots.iter().enumerate().filter_map(|(index, spot)| {
            let shortfall = usual - spot.tally.score().filter(|_| spot.tally.finished() >= POOR_GAMES)?;
            let errors = shortfall * (spot.tally.finished() as f64).sqrt() / spread;
            (shortfall >= POOR_SHORTFALL && errors >= POOR_ERRORS).then_some((errors, index))
        });
        let (mut poor, mut found) = (Vec::from_iter(poor), Vec::<Finding>::new());
        poor.sort_by(|one, other| other.0.total_cmp(&one.0));
        let passes = |way: &Game, other: &Game| way.positions().iter().any(|it| it.repeats(other.position()));
        for (_, spot) in poor {
            let way = self.way(spot, None);
            if found.len() < MOST && !found.iter().any(|it| passes(&it.game, &way) || passes(&way, &it.game))
            {
                found.push(self.finding((spot, None, self.spots[spot].tally)));
            }
        }
        found
    }

    /// Plays the repertoire against the opponent's games, to where the one or the other has no more to say.
    fn meetings(&self, repertoire: &Lines) -> [Vec<Lead>; 2] {
        let (mut uncovered, mut surprises) = (Vec::new(), Vec::new());
        if repertoire.at(&self.spots[START].position).is_none() {
            return [uncovered, surprises];
        }
        let Ok(()) = self.explore(|index, spot| {
            let mut next = Vec::new();
            if spot.position.turn() == self.side {
                for &step in spot.moves.iter().filter(|step| step.tally.games > 0) {
                    let after = &self.spots[step.to].position;
                    match repertoire.moves_at(after).is_empty() && after.outcome().is_none() {
                        true => uncovered.push((index, Some(step.mv), step.tally)),
                        false => next.push(step),
                    }
                }
            } else {
                for &mv in repertoire.moves_at(&spot.position) {
                    match self.at(&spot.position.after(mv)) {
                        Some(to) => next.push(Step { mv, to, tally: self.spots[to].tally }),
                        // Where their games are read no further, nothing is known.
                        None if spot.moves.is_empty() => {}
                        None => surprises.push((index, Some(mv), spot.tally)),
                    }
                }
            }
            Ok::<_, Infallible>(next)
        });
        [uncovered, surprises]
    }
}
