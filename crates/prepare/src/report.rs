//! What is worth knowing of an opponent's habits.

use std::cmp::Reverse;

use ferz_chess::{Game, Move};
use ferz_repertoire::{Fault, Lines, Route};
use ferz_store::{Error, Store};
use serde::Serialize;
use ts_rs::TS;

use crate::habits::{Habits, START, Step, Tally};

/// The most findings of one kind.
pub(crate) const MOST: usize = 15;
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

impl Finding {
    pub(crate) fn new(game: Game, tally: Tally) -> Self {
        Self { route: Route::from(&game), tally, fault: None, game }
    }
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
        let [uncovered, surprises] = self.meetings(repertoire);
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
        Finding::new(self.way(spot, then), tally)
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
        let (mut ends, mut waiting, mut is_seen) = (Vec::new(), vec![START], vec![false; self.spots.len()]);
        while let Some(index) = waiting.pop() {
            let (spot, others) = (&self.spots[index], waiting.len());
            if !std::mem::replace(&mut is_seen[index], true) {
                waiting.extend(spot.moves.iter().rev().filter(|step| self.is_main(step)).map(|step| step.to));
                ends.extend((waiting.len() == others && index != START).then_some((index, None, spot.tally)));
            }
        }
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
}
