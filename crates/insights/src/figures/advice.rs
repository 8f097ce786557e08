//! The things most worth working on. Each weakness is priced in the games' points that it has cost.

use ferz_locale::{Message, message};
use ferz_review::Tactic;
use serde::Serialize;
use ts_rs::TS;

use super::tallies::{Figure, Group, mean, tenths};
use super::topic::{Topic, tactic_title};
use super::{Index, LEAST_SLIPPED_GAMES};
use crate::facts::WON;

const MOST_ADVICE: usize = 3;
/// Tactics cost most in nearly everybody's games, so they leave the last place to any other weakness.
const MOST_TACTICS: usize = 2;
/// A part of the play is weak only if it is worse than the rest by this many standard errors, as one in 40 is by chance.
const CLEARLY_WORSE: f64 = 2.0;

/// A weakness, and what to do about it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Advice {
    /// The games that show it.
    #[serde(flatten)]
    pub figure: Figure,
    /// What to work on.
    pub heading: Message,
    /// What shows it, and how.
    pub detail: Message,
    /// Roughly the points that it costs in a hundred games.
    pub cost: f64,
    /// The tactic, if it is one.
    pub tactic: Option<Tactic>,
}

/// The heading, the detail, and the cost in points.
type Case = (Message, Message, f64);

pub(super) fn choose(index: &Index) -> Vec<Advice> {
    let all = index.group(Topic::All);
    let advise = |group: Group| {
        let (heading, detail, points) = match group.topic {
            Topic::Allowed(_) | Topic::Missed(_) => tactic(group, all),
            Topic::Phase(_) | Topic::TimeTrouble => stretch(group, all),
            Topic::Opening(..) => opening(group, all),
            Topic::Unconverted => conversion(group, index.group(Topic::Won)),
            _ => None,
        }?;
        let tactic = if let Topic::Allowed(tactic) | Topic::Missed(tactic) = group.topic {
            Some(tactic)
        } else {
            None
        };
        let cost = tenths(100.0 * points / all.games.len() as f64);
        (cost > 0.0).then(|| Advice { figure: group.figure(), heading, detail, cost, tactic })
    };
    let mut found: Vec<Advice> = index.groups().filter_map(advise).collect();
    found.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    let others = found.iter().filter(|advice| advice.tactic.is_none()).count();
    let mut places = if others > 0 { MOST_TACTICS } else { MOST_ADVICE };
    found.retain(|advice| {
        advice.tactic.is_none() || places.checked_sub(1).map(|left| places = left).is_some()
    });
    found.truncate(MOST_ADVICE);
    found
}

/// It costs all that its errors threw away.
fn tactic(group: Group, all: Group) -> Option<Case> {
    let (count, total) = (group.games.len(), all.games.len());
    let (heading, detail) = match group.topic {
        // That one has no pattern to learn.
        Topic::Allowed(Tactic::Material) | Topic::Missed(Tactic::Material) => return None,
        Topic::Allowed(tactic) => (
            message!("advice-allowed", tactic = tactic_title(tactic)),
            message!("advice-allowed-why", count = count, total = total),
        ),
        Topic::Missed(tactic) => (
            message!("advice-missed", tactic = tactic_title(tactic)),
            message!("advice-missed-why", count = count, total = total),
        ),
        _ => return None,
    };
    (count >= LEAST_SLIPPED_GAMES).then(|| (heading, detail, group.cost()))
}

/// It costs what its errors threw away beyond the rate of the other moves.
fn stretch(group: Group, all: Group) -> Option<Case> {
    let (moves, errors) = (f64::from(group.moves()), group.errors() as f64);
    let (other_moves, other_errors) = (f64::from(all.moves()) - moves, all.errors() as f64 - errors);
    if !group.is_telling() || other_moves < f64::from(super::LEAST_MOVES) {
        return None;
    }
    let (rate, other_rate, pooled) =
        (errors / moves, other_errors / other_moves, (errors + other_errors) / (moves + other_moves));
    let doubt = (pooled * (1.0 - pooled) * (moves.recip() + other_moves.recip())).sqrt();
    let (here, elsewhere) = (percent(rate), percent(other_rate));
    let (heading, detail) = match group.topic {
        Topic::TimeTrouble => {
            (message!("advice-clock"), message!("advice-clock-why", here = here, elsewhere = elsewhere))
        }
        phase => (
            message!("advice-phase", phase = phase.title()),
            message!("advice-phase-why", here = here, elsewhere = elsewhere),
        ),
    };
    let excess = group.cost() - moves * (all.cost() - group.cost()) / other_moves;
    (rate - other_rate > CLEARLY_WORSE * doubt).then_some((heading, detail, excess))
}

/// It costs the points by which it falls short of the other games.
fn opening(group: Group, all: Group) -> Option<Case> {
    let [(games, points), (all_games, all_points)] =
        [group, all].map(|group| (group.scores().count() as f64, group.scores().sum::<f64>()));
    let other_games = all_games - games;
    if games.min(other_games) < super::LEAST_GAMES as f64 {
        return None;
    }
    let (score, other_score) = (points / games, (all_points - points) / other_games);
    let variance = mean(all.scores().map(|score| (score - all_points / all_games).powi(2)))?;
    let doubt = (variance * (games.recip() + other_games.recip())).sqrt();
    (other_score - score > CLEARLY_WORSE * doubt).then(|| {
        let (here, elsewhere) = (percent(score), percent(other_score));
        let detail = message!("advice-opening-why", here = here, elsewhere = elsewhere);
        (message!("advice-opening", opening = group.topic.title()), detail, games * (other_score - score))
    })
}

/// It costs the points by which those games fall short of what a won position promises at the least.
fn conversion(group: Group, won: Group) -> Option<Case> {
    let (count, total) = (group.games.len(), won.games.len());
    let shortfall = group.scores().map(|score| WON / 100.0 - score).sum();
    (won.is_telling() && count >= LEAST_SLIPPED_GAMES).then(|| {
        (message!("advice-convert"), message!("advice-convert-why", count = count, total = total), shortfall)
    })
}

fn percent(share: f64) -> i64 {
    (100.0 * share).round() as i64
}
