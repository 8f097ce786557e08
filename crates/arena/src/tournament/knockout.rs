//! Elimination: engines meet others with as many lost encounters, until only one has a life left.

use super::pairing::{BYE, Card, pair_off};

pub(super) struct Knockout {
    lives: u32,
    losses: Vec<u32>,
    /// The unbeaten engines in the order of the bracket, in which neighbours meet.
    bracket: Vec<usize>,
    /// Whether only the brackets' winners are left.
    deciding: bool,
}

/// Two engines, and how many encounters each has lost; `None` between the winners of different brackets.
pub(super) type Tie = ([usize; 2], Option<u32>);

impl Knockout {
    pub fn new(players: usize, lives: u32) -> Self {
        Self { lives, losses: vec![0; players], bracket: Vec::new(), deciding: false }
    }

    pub fn record_loss(&mut self, player: usize) {
        self.losses[player] += 1;
    }

    pub fn is_out(&self, player: usize) -> bool {
        self.losses[player] >= self.lives
    }

    /// The next round, which is empty when there is a winner. With `redraw` the bracket is laid out anew by `order`.
    pub fn next_round(&mut self, cards: &[Card], order: &[usize], redraw: bool) -> Vec<Tie> {
        let having_lost =
            |count| order.iter().copied().filter(|&player| self.losses[player] == count).collect::<Vec<_>>();
        if redraw || self.bracket.is_empty() {
            self.bracket = seeded_bracket(&having_lost(0));
        } else {
            self.bracket.retain(|&player| self.losses.get(player) == Some(&0));
        }
        let mut ties: Vec<Tie> = self.bracket.as_chunks().0.iter().map(|&pair| (pair, Some(0))).collect();
        for count in 1..self.lives {
            let group = having_lost(count);
            if group.len() > 1 {
                let weakest_first = |_, others: &[usize]| others.iter().rev().copied().collect();
                let (pairs, _) = pair_off(cards, &group, &group, &|_, _| true, &weakest_first);
                ties.extend(pairs.into_iter().map(|pair| (pair, Some(count))));
            }
        }
        // Each bracket has its winner, and those climb from the lowest.
        if ties.is_empty()
            && let [.., higher, lower] = (0..self.lives).flat_map(having_lost).collect::<Vec<_>>()[..]
        {
            ties.push(([higher, lower], None));
            self.deciding = true;
        }
        if self.deciding {
            ties.iter_mut().for_each(|tie| tie.1 = None);
        }
        ties
    }
}

/// The usual layout, in which the best two can meet only in the final, and byes go to the best.
fn seeded_bracket(order: &[usize]) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < order.len() {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds.into_iter().map(|seed| order.get(seed).copied().unwrap_or(BYE)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_seeds_get_the_byes_and_are_kept_apart() {
        assert_eq!(seeded_bracket(&[0, 1, 2, 3, 4, 5]), [0, BYE, 3, 4, 1, BYE, 2, 5]);
    }

    #[test]
    fn all_but_one_lose_exactly_their_lives() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (players, lives, redraw) in
            (2..=17).flat_map(|n| (1..=3).flat_map(move |l| [(n, l, false), (n, l, true)]))
        {
            let (mut knockout, mut order) = (Knockout::new(players, lives), (0..players).collect::<Vec<_>>());
            while let ties @ [_, ..] =
                &knockout.next_round(&vec![Card::default(); players], &order, redraw)[..]
            {
                for &(pair, losses) in ties.iter().filter(|tie| tie.0[1] != BYE) {
                    assert!(
                        pair.iter()
                            .all(|&p| !knockout.is_out(p) && losses.is_none_or(|n| knockout.losses[p] == n))
                    );
                    knockout.record_loss(pair[rng.usize(..2)]);
                }
                rng.shuffle(&mut order);
            }
            assert_eq!(knockout.losses.iter().filter(|&&losses| losses == lives).count(), players - 1);
            assert_eq!(knockout.losses.iter().filter(|&&losses| losses < lives).count(), 1);
        }
    }
}
