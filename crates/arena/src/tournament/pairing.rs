//! Who meets whom in a round robin, a gauntlet and a Swiss.

use std::cmp::Reverse;

use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

/// Stands in for the opponent of an engine that has none.
pub(super) const BYE: usize = usize::MAX;

/// The rounds in which all meet all, White first. Each engine's Whites and Blacks differ by one at most.
pub(super) fn round_robin(order: &[usize]) -> Vec<Vec<[usize; 2]>> {
    // An odd number sit round a table, and the one at its head meets the last engine, if there is one.
    let seats = (order.len() - 1) | 1;
    let last = order.get(seats).copied().unwrap_or(BYE);
    let round = |head: usize| {
        let across = |step| [order[(head + step) % seats], order[(head + seats - step) % seats]];
        let others = (1..=seats / 2).map(|step| swapped_if(step % 2 == 0, across(step)));
        [swapped_if(head % 2 == 1, [order[head], last])].into_iter().chain(others).collect()
    };
    (0..seats).map(round).collect()
}

/// The rounds in which each challenger meets each of the field.
pub(super) fn gauntlet(challengers: &[usize], field: &[usize]) -> Vec<Vec<[usize; 2]>> {
    let round = |(round, &opponent): (usize, &usize)| {
        let meeting = |(board, &challenger): (usize, &usize)| {
            swapped_if((round + board) % 2 == 1, [challenger, opponent])
        };
        challengers.iter().enumerate().map(meeting).collect()
    };
    field.iter().enumerate().map(round).collect()
}

pub(super) fn swapped_if(swap: bool, [a, b]: [usize; 2]) -> [usize; 2] {
    if swap { [b, a] } else { [a, b] }
}

/// What pairing needs to know of an engine's event so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Card {
    pub half_points: u64,
    pub opponents: Vec<usize>,
    pub byes: u32,
    /// For each encounter of an odd number of games: 1 if it had White more often, and -1 if Black.
    pub colours: Vec<i32>,
}

/// A wish for a colour this strong must be granted, unless that forces a rematch.
const NEED: i32 = 4;

impl Card {
    /// How much the engine is due White, or, below zero, Black.
    fn due(&self) -> i32 {
        let balance: i32 = self.colours.iter().sum();
        match self.colours[..] {
            _ if balance.abs() >= 2 => -balance * NEED,
            [.., before, last] if before == last => -last * NEED,
            [.., last] => -2 * balance - last,
            [] => 0,
        }
    }
}

/// A Swiss round, White first. `order` ranks the engines that are level on points.
pub(super) fn swiss(cards: &[Card], order: &[usize]) -> Vec<[usize; 2]> {
    let mut ranked = order.to_vec();
    ranked.sort_by_key(|&player| Reverse(cards[player].half_points));
    let clash = |a: usize, b: usize, strength: i32| {
        let (a, b) = (cards[a].due(), cards[b].due());
        a.min(b) >= strength || a.max(b) <= -strength
    };
    // Within a score group the top half meets the bottom half, as colours allow.
    let wishes = |player: usize, others: &[usize]| {
        let gap = |other: usize| cards[player].half_points.abs_diff(cards[other].half_points);
        let middle = others.iter().filter(|&&other| gap(other) == 0).count().saturating_sub(1) / 2;
        let mut places: Vec<usize> = (0..others.len()).collect();
        places.sort_by_key(|&at| {
            (gap(others[at]), clash(player, others[at], 1), at.abs_diff(middle), at < middle)
        });
        places.into_iter().map(|place| others[place]).collect()
    };
    let lowest_first: Vec<usize> = ranked.iter().rev().copied().collect();
    let pair =
        |suited: &dyn Fn(usize, usize) -> bool| pair_off(cards, &ranked, &lowest_first, suited, &wishes);
    let (mut pairs, flawless) = pair(&|a, b| !clash(a, b, NEED));
    if !flawless {
        pairs = pair(&|_, _| true).0;
    }
    let coloured = |(board, [a, b]): (usize, [usize; 2])| {
        swapped_if(b != BYE && (cards[b].due(), board % 2) > (cards[a].due(), 0), [a, b])
    };
    pairs.sort_by_key(|pair| pair[1] == BYE);
    pairs.into_iter().enumerate().map(coloured).collect()
}

/// Pairs `players` so that as many pairs as possible are new and `suited`, and says whether all are.
///
/// Within that, the bye goes to the first of `bye_order` that has had the fewest, and then each player in turn
/// gets the first of its `wishes`.
pub(super) fn pair_off(
    cards: &[Card],
    players: &[usize],
    bye_order: &[usize],
    suited: &dyn Fn(usize, usize) -> bool,
    wishes: &dyn Fn(usize, &[usize]) -> Vec<usize>,
) -> (Vec<[usize; 2]>, bool) {
    let fewest_byes = players.iter().map(|&player| cards[player].byes).min();
    let fine = |a: usize, b: usize| match a {
        BYE => Some(cards[b].byes) == fewest_byes,
        _ => !cards[a].opponents.contains(&b) && suited(a, b),
    };
    let most_fine_pairs = |players: &[usize]| {
        let places = (0..players.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let edges = places.filter(|&(a, b)| fine(players[a], players[b]));
        maximum_matching(&UnGraph::<(), (), usize>::from_edges(edges)).len()
    };
    let mut waiting: Vec<usize> =
        (players.len() % 2 == 1).then_some(BYE).into_iter().chain(players.to_vec()).collect();
    let mut attainable = most_fine_pairs(&waiting);
    let flawless = 2 * attainable == waiting.len();
    let mut pairs = Vec::new();
    while let Some((&first, others)) = waiting.split_first() {
        let without =
            |taken: usize| others.iter().copied().filter(|&other| other != taken).collect::<Vec<_>>();
        let wished = match first {
            BYE => bye_order.iter().copied().filter(|&player| fine(BYE, player)).collect(),
            _ => wishes(first, others),
        };
        let costs_nothing =
            |&other: &usize| usize::from(fine(first, other)) + most_fine_pairs(&without(other)) == attainable;
        let second =
            wished.into_iter().find(costs_nothing).expect("some best matching has a partner for any player");
        attainable -= usize::from(fine(first, second));
        pairs.push(swapped_if(first == BYE, [first, second]));
        waiting = without(second);
    }
    (pairs, flawless)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use std::collections::HashSet;

    use super::*;

    #[test]
    fn in_a_round_robin_all_meet_once_with_balanced_colours() {
        for players in 2..=11 {
            let rounds = round_robin(&(0..players).collect::<Vec<_>>());
            let games: Vec<_> = rounds.concat().into_iter().filter(|pair| !pair.contains(&BYE)).collect();
            let meetings: HashSet<_> = games.iter().map(|&[a, b]| (a.min(b), a.max(b))).collect();
            assert_eq!([games.len(), meetings.len()], [players * (players - 1) / 2; 2]);
            for player in 0..players {
                assert!(
                    rounds
                        .iter()
                        .all(|round| round.iter().filter(|pair| pair.contains(&player)).count() == 1)
                );
                let count = |side: usize| games.iter().filter(|pair| pair[side] == player).count();
                assert!(count(0).abs_diff(count(1)) <= 1, "{players} players");
            }
        }
    }

    #[test]
    fn a_first_swiss_round_sets_the_top_half_against_the_bottom() {
        assert_eq!(
            swiss(&vec![Card::default(); 7], &[0, 1, 2, 3, 4, 5, 6]),
            [[0, 3], [4, 1], [2, 5], [6, BYE]]
        );
    }

    /// By trying every pairing.
    fn fewest_rematches(cards: &[Card], players: &[usize]) -> usize {
        let Some((&first, others)) = players.split_first() else { return 0 };
        let with = |&second: &usize| {
            let rest: Vec<_> = others.iter().copied().filter(|&other| other != second).collect();
            usize::from(cards[first].opponents.contains(&second)) + fewest_rematches(cards, &rest)
        };
        others.iter().map(with).min().unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 70,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_swiss_avoids_rematches_shares_byes_and_balances_colours(
            players in 3..=9usize,
            results in vec(0..=2u64, 40),
        ) {
            let mut results = results.into_iter();
            let (mut cards, all) = (vec![Card::default(); players], (0..players).collect::<Vec<_>>());
            for round in 1..=players + 1 {
                let fewest_byes = cards.iter().map(|card| card.byes).min().unwrap();
                let resting =
                    all.iter().filter(|&&player| players % 2 == 0 || cards[player].byes == fewest_byes);
                let playing = |&rests: &usize| {
                    all.iter().copied().filter(|&p| players % 2 == 0 || p != rests).collect::<Vec<_>>()
                };
                let unavoidable =
                    resting.map(|rests| fewest_rematches(&cards, &playing(rests))).min().unwrap();
                let pairs = swiss(&cards, &all);
                assert_eq!(
                    pairs.iter().filter(|[a, b]| cards[*a].opponents.contains(b)).count(),
                    unavoidable
                );
                for [white, black] in pairs {
                    if black == BYE {
                        assert_eq!(cards[white].byes, fewest_byes);
                        cards[white].byes += 1;
                        continue;
                    }
                    let result = results.next().unwrap();
                    for (player, other, colour, points) in
                        [(white, black, 1, result), (black, white, -1, 2 - result)]
                    {
                        cards[player].opponents.push(other);
                        cards[player].colours.push(colour);
                        cards[player].half_points += points;
                    }
                }
                assert!(
                    round > players - 2
                        || cards.iter().all(|card| card.colours.iter().sum::<i32>().abs() <= 2)
                );
            }
        }
    }
}
