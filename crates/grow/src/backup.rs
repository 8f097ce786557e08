//! Minimax over a graph with cycles, in which play that never ends is a draw.

use std::collections::VecDeque;

use ferz_search::Score;

/// A score for the side to move, a little nearer to zero for each ply by which it is deferred. So the side that
/// stands better prefers the shorter of two ways to one score, and its best line never goes round in a circle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value(i64);

/// More than the plies of any line.
const CENTIPAWN: i64 = 1 << 30;
const MATE: i64 = CENTIPAWN << 32;

impl Value {
    /// The value of the move that leads to a position of this value.
    pub fn of_move(self) -> Self {
        Self(self.0.signum() - self.0)
    }
}

impl From<Score> for Value {
    fn from(score: Score) -> Self {
        Self(match score {
            Score::Centipawns(centipawns) => i64::from(centipawns) * CENTIPAWN,
            Score::Mate(moves @ 1..) => MATE - (2 * i64::from(moves) - 1),
            Score::Mate(moves) => -MATE - 2 * i64::from(moves),
        })
    }
}

impl From<Value> for Score {
    fn from(Value(value): Value) -> Self {
        let (sign, plies) = (value.signum(), MATE - value.abs());
        match plies < CENTIPAWN {
            true => Self::Mate((sign * ((plies + 1) / 2)) as i32),
            false => Self::Centipawns((sign * ((value.abs() + CENTIPAWN - 1) / CENTIPAWN)) as i32),
        }
    }
}

/// What the side to move can choose from in one position.
#[derive(Debug, Default)]
pub(crate) struct Choices {
    /// The best of the moves that lead out of the graph, or the result if the game is over.
    pub exit: Option<Value>,
    /// The positions that its other moves lead to.
    pub next: Vec<usize>,
}

/// The value of each position, as if it stood for the first time.
///
/// All start as draws, and a value moves away from zero only when one side can force a way out of the graph. That is
/// what a search finds which scores a repetition as a draw, but takes no exponential time.
pub(crate) fn back_up(graph: &[Choices]) -> Vec<Value> {
    let mut parents = vec![Vec::new(); graph.len()];
    for (parent, choices) in graph.iter().enumerate() {
        choices.next.iter().for_each(|&child| parents[child].push(parent));
    }
    let mut values = vec![Value::default(); graph.len()];
    // Most children come after their parents, so this order settles nearly all in one round.
    let mut waiting: VecDeque<usize> = (0..graph.len()).rev().collect();
    let mut is_waiting = vec![true; graph.len()];
    while let Some(node) = waiting.pop_front() {
        is_waiting[node] = false;
        let Choices { exit, next } = &graph[node];
        let best = next.iter().map(|&child| values[child].of_move()).chain(*exit).max().unwrap_or_default();
        if std::mem::replace(&mut values[node], best) != best {
            waiting.extend(
                parents[node].iter().filter(|&&parent| !std::mem::replace(&mut is_waiting[parent], true)),
            );
        }
    }
    values
}

#[cfg(test)]
mod tests {
    use super::*;
    use Score::{Centipawns, Mate};

    /// Walks every path, in scores, and calls a position that comes again a draw.
    fn minimax(graph: &[Choices], node: usize, path: &mut Vec<usize>) -> Score {
        if path.contains(&node) {
            return Centipawns(0);
        }
        path.push(node);
        let moves = graph[node].next.iter().map(|&child| match minimax(graph, child, path) {
            Mate(moves @ ..=0) => Mate(1 - moves),
            score => -score,
        });
        let best = moves.chain(graph[node].exit.map(Score::from)).max().unwrap();
        path.pop();
        best
    }

    fn random_graph(random: &mut fastrand::Rng) -> Vec<Choices> {
        let size = 2 * random.usize(1..6);
        let choices = |node: usize| {
            // The sides take turns, as even and odd nodes do.
            let child = |random: &mut fastrand::Rng| 2 * random.usize(..size / 2) + 1 - node % 2;
            let next: Vec<_> = (0..random.usize(..4)).map(|_| child(random)).collect();
            let score =
                if random.u8(..5) == 0 { Mate(random.i32(-3..4)) } else { Centipawns(random.i32(-4..5)) };
            Choices { exit: (next.is_empty() || random.bool()).then(|| score.into()), next }
        };
        (0..size).map(choices).collect()
    }

    #[test]
    fn values_are_those_of_a_plain_minimax_on_random_graphs() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let graph = random_graph(&mut random);
            for (node, value) in back_up(&graph).into_iter().enumerate() {
                assert_eq!(Score::from(value), minimax(&graph, node, &mut Vec::new()), "{node} of {graph:?}");
            }
        }
    }

    #[test]
    fn the_better_side_leaves_a_cycle_and_the_worse_stays_in_it() {
        let cycle = |first, second| {
            let choices = |score, next| Choices { exit: Some(Centipawns(score).into()), next: vec![next] };
            back_up(&[choices(first, 1), choices(second, 0)])
        };
        let winning = cycle(80, -90);
        assert_eq!(Score::from(winning[0]), Centipawns(80));
        assert!(winning[1].of_move() < winning[0], "going round must be worse than going on");
        assert_eq!(cycle(-80, -90), [Value::default(); 2]);
    }
}
