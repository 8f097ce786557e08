//! What a player's reviewed games show.

mod advice;
mod tallies;
mod text;
mod topic;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use ferz_chess::Color;
use ferz_locale::Message;
use ferz_store::Summary;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::advice::Advice;
pub use self::tallies::{Chances, Figure, Period, Record, Slips, Stretch, TacticRow};
use self::tallies::{Group, mean, tenths};
use self::topic::Topic;
use crate::survey::Played;
use crate::{Speed, Survey};

/// No figure is shown from fewer games.
pub const LEAST_GAMES: usize = 5;
/// Nor is a rate of errors from fewer moves.
const LEAST_MOVES: u32 = 50;
/// A tactic that was behind an error in fewer games is no habit.
const LEAST_SLIPPED_GAMES: usize = 3;
const MOST_OPENINGS: usize = 20;
const MOST_PERIODS: usize = 12;
const LEAST_PERIODS: usize = 3;
/// A change of accuracy is told if it is this many of its standard errors.
const CLEAR_CHANGE: f64 = 2.0;

/// Which of a player's games to sum up. The default is all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Selection {
    /// Only those of this kind of time control.
    pub speed: Option<Speed>,
    /// Only those with this colour.
    pub colour: Option<Color>,
    /// Only this many of those, the newest.
    pub last: Option<usize>,
}

/// What some games show. A figure that would rest on too few is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Insights {
    /// The reviewed games that were selected.
    pub games: usize,
    /// The player's games that have no review yet.
    pub waiting: usize,
    /// The fewest games from which a figure is shown.
    pub least_games: usize,
    /// All the games.
    pub overall: Option<Record>,
    /// By colour.
    pub colours: Vec<Record>,
    /// By kind of time control.
    pub speeds: Vec<Record>,
    /// By colour and family of openings, the commonest first.
    pub openings: Vec<Record>,
    /// By phase of the game.
    pub phases: Vec<Stretch>,
    /// By the time left after the move, the least first.
    pub clock: Vec<Stretch>,
    /// The tactics behind errors, the commonest first.
    pub tactics: Vec<TacticRow>,
    /// The games that stood won.
    pub won: Option<Chances>,
    /// The games that stood lost.
    pub lost: Option<Chances>,
    /// All the games in equal parts, the oldest first.
    pub trend: Vec<Period>,
    /// How much more accurate the newer half of the games is than the older, if that is hardly chance.
    pub accuracy_change: Option<f64>,
    /// Up to three things to work on, the costliest first.
    pub advice: Vec<Advice>,
}

/// A game behind a figure.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Evidence {
    /// The game.
    #[serde(flatten)]
    pub game: Summary,
    /// The player's side.
    #[ts(type = "'white' | 'black'")]
    pub side: Color,
    /// The player's accuracy.
    pub accuracy: Option<f64>,
    /// The player's errors that count for the figure.
    pub errors: usize,
    /// The move to look at first, from 1.
    pub ply: Option<u32>,
}

/// The games behind each topic. Figures and their evidence both come from here, so they cannot differ.
struct Index<'a>(BTreeMap<Topic<'a>, Vec<&'a Played>>);

impl<'a> Index<'a> {
    fn new(survey: &'a Survey, Selection { speed, colour, last }: Selection) -> Self {
        let is_selected = |game: &&Played| {
            speed.is_none_or(|speed| game.facts.speed == Some(speed))
                && colour.is_none_or(|side| game.side == side)
        };
        let games: Vec<_> = survey.games.iter().filter(is_selected).collect();
        let games = &games[games.len().saturating_sub(last.unwrap_or(usize::MAX))..];
        let periods = (games.len() / LEAST_GAMES).min(MOST_PERIODS);
        let mut index: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (number, &game) in games.iter().enumerate() {
            let period = (periods >= LEAST_PERIODS).then(|| Topic::Period(number * periods / games.len()));
            Topic::all_of(game)
                .into_iter()
                .chain(period)
                .for_each(|topic| index.entry(topic).or_default().push(game));
        }
        Self(index)
    }

    fn group<'b>(&'b self, topic: Topic<'b>) -> Group<'b> {
        self.groups().find(|group| group.topic == topic).unwrap_or(Group { topic, games: &[] })
    }

    fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        self.0.iter().map(|(&topic, games)| Group { topic, games })
    }

    /// The groups of one kind that are large enough to mean something.
    fn telling(&self, is_wanted: fn(Topic) -> bool) -> impl Iterator<Item = Group<'_>> {
        self.groups().filter(move |group| is_wanted(group.topic) && group.is_telling())
    }

    fn tactics(&self) -> Vec<TacticRow> {
        let tactic_of = |group: Group| match group.topic {
            Topic::Allowed(tactic) | Topic::Missed(tactic) => Some(tactic),
            _ => None,
        };
        let row = |tactic| {
            let (allowed, missed) = (self.group(Topic::Allowed(tactic)), self.group(Topic::Missed(tactic)));
            let games: BTreeSet<_> =
                allowed.games.iter().chain(missed.games).map(|game| game.summary.id).collect();
            (games.len() >= LEAST_SLIPPED_GAMES).then(|| TacticRow {
                tactic,
                allowed: allowed.slips(),
                missed: missed.slips(),
            })
        };
        let tactics: BTreeSet<_> = self.groups().filter_map(tactic_of).collect();
        let mut rows: Vec<_> = tactics.into_iter().filter_map(row).collect();
        rows.sort_by_key(|row| Reverse(row.allowed.count + row.missed.count));
        rows
    }

    fn chances(&self, reached: Topic<'static>, turned: Topic<'static>) -> Option<Chances> {
        let reached = Some(self.group(reached)).filter(|group| group.is_telling())?;
        Some(Chances { reached: reached.record(), turned: self.group(turned).figure() })
    }
}

impl Group<'_> {
    fn is_telling(self) -> bool {
        let is_of_moves = matches!(self.topic, Topic::Phase(_) | Topic::Clock(_) | Topic::TimeTrouble);
        self.games.len() >= LEAST_GAMES && (!is_of_moves || self.moves() >= LEAST_MOVES)
    }
}

/// Welch's test between the older and the newer half.
fn accuracy_change(games: &[&Played]) -> Option<f64> {
    let accuracies: Vec<f64> = games.iter().filter_map(|game| game.facts.accuracy).collect();
    let mean_and_its_variance = |half: &[f64]| {
        let middle = mean(half.iter().copied()).filter(|_| half.len() >= 2 * LEAST_GAMES)?;
        Some((middle, mean(half.iter().map(|value| (value - middle).powi(2)))? / (half.len() - 1) as f64))
    };
    let (older, newer) = accuracies.split_at(accuracies.len() / 2);
    let ((before, doubt_before), (after, doubt_after)) =
        (mean_and_its_variance(older)?, mean_and_its_variance(newer)?);
    let change = tenths(after - before);
    (change.abs() > CLEAR_CHANGE * (doubt_before + doubt_after).sqrt()).then_some(change)
}

impl Survey {
    /// Sums up the reviewed games.
    pub fn insights(&self, selection: Selection) -> Insights {
        let index = Index::new(self, selection);
        let all = index.group(Topic::All);
        let counts = Insights {
            games: all.games.len(),
            waiting: self.waiting.len(),
            least_games: LEAST_GAMES,
            ..Insights::default()
        };
        if !all.is_telling() {
            return counts;
        }
        let mut openings: Vec<_> = index.telling(|topic| matches!(topic, Topic::Opening(..))).collect();
        openings.sort_by_key(|group| Reverse(group.games.len()));
        Insights {
            overall: Some(all.record()),
            colours: index.telling(|topic| matches!(topic, Topic::Colour(_))).map(Group::record).collect(),
            speeds: index.telling(|topic| matches!(topic, Topic::Speed(_))).map(Group::record).collect(),
            openings: openings.into_iter().take(MOST_OPENINGS).map(Group::record).collect(),
            phases: index.telling(|topic| matches!(topic, Topic::Phase(_))).map(Group::stretch).collect(),
            clock: index.telling(|topic| matches!(topic, Topic::Clock(_))).map(Group::stretch).collect(),
            tactics: index.tactics(),
            won: index.chances(Topic::Won, Topic::Unconverted),
            lost: index.chances(Topic::Lost, Topic::Saved),
            trend: index.telling(|topic| matches!(topic, Topic::Period(_))).map(Group::period).collect(),
            accuracy_change: accuracy_change(all.games),
            advice: advice::choose(&index),
            ..counts
        }
    }

    /// The title of a [topic](Figure::topic) and the games behind it, the newest first, if there are any.
    pub fn evidence(&self, selection: Selection, topic: &str) -> Option<(Message, Vec<Evidence>)> {
        let index = Index::new(self, selection);
        let Group { topic, games } =
            index.groups().find(|group| group.topic.to_string().eq_ignore_ascii_case(topic))?;
        let show = |&game: &&Played| Evidence {
            game: game.summary.clone(),
            side: game.side,
            accuracy: game.facts.accuracy,
            errors: topic.slips(game).count(),
            ply: topic.ply(game),
        };
        Some((topic.title(), games.iter().rev().map(show).collect()))
    }
}
