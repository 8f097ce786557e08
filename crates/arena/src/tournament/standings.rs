//! Points, tie-breaks and places.

use std::cmp::Ordering;

use super::history::{Encounter, History, Stage};
use super::pairing::Card;
use super::{Format, TieBreak, Tournament};

/// Each engine's event so far, without the final.
pub(super) fn cards(tournament: &Tournament, encounters: &[Encounter]) -> Vec<Card> {
    let mut cards = vec![Card::default(); tournament.engines.len()];
    let bye_half_points = if tournament.format == Format::Swiss { 2 * tournament.games } else { 0 };
    for encounter in encounters.iter().filter(|encounter| encounter.stage != Stage::Final) {
        let [first, second] = encounter.players;
        if encounter.is_bye() {
            cards[first].byes += 1;
            cards[first].half_points += u64::from(bye_half_points);
            continue;
        }
        for (player, opponent, colour) in [(first, second, 1), (second, first, -1)] {
            cards[player].half_points += u64::from(encounter.half_points(player));
            cards[player].opponents.push(opponent);
            cards[player].colours.extend((encounter.fixtures.len() % 2 == 1).then_some(colour));
        }
    }
    cards
}

pub(super) struct Ranked {
    pub player: usize,
    pub points: f64,
    /// Losses, draws and wins.
    pub results: [u64; 3],
    pub tiebreaks: Vec<f64>,
    /// What the format ranks by, before any tie-break.
    merit: f64,
}

impl Ranked {
    fn compare(&self, other: &Self) -> Ordering {
        (self.merit, &self.tiebreaks).partial_cmp(&(other.merit, &other.tiebreaks)).unwrap_or(Ordering::Equal)
    }
}

/// The engines from first to last. Those that no tie-break parts stand in the order of their seeds.
pub(super) fn rank(tournament: &Tournament, history: &History) -> Vec<Ranked> {
    let (finals, encounters): (Vec<_>, Vec<_>) =
        history.encounters.iter().partition(|tie| tie.stage == Stage::Final);
    let meetings = |player| {
        let played = encounters.iter().filter(|encounter| !encounter.games.is_empty());
        played.filter_map(move |encounter| Some((encounter.opponent_of(player)?, *encounter)))
    };
    let entry = |(player, card): (usize, &Card)| {
        let mut results = [0; 3];
        let games = meetings(player).flat_map(|(_, encounter)| &encounter.games);
        games.for_each(|game| results[game.half_points(player) as usize] += 1);
        let points = card.half_points as f64 / 2.0;
        let merit = match tournament.format {
            Format::RoundRobin | Format::Swiss => points,
            // Challengers play more games than the field.
            Format::Gauntlet => points / results.iter().sum::<u64>().max(1) as f64,
            _ => history.exits.get(&player).map_or(f64::INFINITY, |&round| round as f64),
        };
        Ranked { player, points, results, tiebreaks: Vec::new(), merit }
    };
    let mut table: Vec<Ranked> =
        cards(tournament, &history.encounters).iter().enumerate().map(entry).collect();

    for tiebreak in &tournament.tiebreaks {
        let value = |entry: &Ranked| {
            let terms = meetings(entry.player).map(|(opponent, encounter)| {
                let opponent = &table[opponent];
                let scored = f64::from(encounter.half_points(entry.player)) / 2.0;
                match tiebreak {
                    TieBreak::HeadToHead => scored * f64::from(entry.compare(opponent).is_eq()),
                    TieBreak::SonnebornBerger => scored * opponent.points,
                    TieBreak::Buchholz => opponent.points,
                    TieBreak::Wins => {
                        encounter.games.iter().filter(|game| game.half_points(entry.player) == 2).count()
                            as f64
                    }
                }
            });
            terms.fold(0.0, |sum, term| sum + term)
        };
        let values: Vec<f64> = table.iter().map(value).collect();
        table.iter_mut().zip(values).for_each(|(entry, value)| entry.tiebreaks.push(value));
    }
    table.sort_by(|a, b| b.compare(a));
    if finals.first().is_some_and(|last| last.winner == Some(table[1].player)) {
        table.swap(0, 1);
    }
    table
}
