//! A worker, nodes and moves for the rules' tests.

use ferz_chess::{Game, Position};
use ferz_nn::Network;
use ferz_nn::internals::{HugeSlice, Scalar};

use super::node::{Candidate, Node, NonPv};
use super::picker::is_tactical;
use super::worker::{Memory, Shared, Worker};
use crate::bounded::{Depth, Value};
use crate::table::Table;
use crate::{Limits, Signals};

pub(super) type TestWorker<'a> = Worker<'a, Scalar>;

/// Calls `test` with a fresh worker, and the position at which it stands after making `moves` from `fen`.
pub(super) fn after_moves<R>(
    fen: &str,
    moves: &str,
    test: impl FnOnce(&mut TestWorker, &Position) -> R,
) -> R {
    let (game, table) = (Game::new(fen.parse().unwrap()), Table::new(1).unwrap());
    let (limits, signals) = (Limits::default(), Signals::new());
    let corrections = HugeSlice::zeroed(1);
    let shared = Shared::new(&game, &table, &corrections[0], &limits, &signals);
    let mut memory = Memory::new(Network::embedded()).unwrap();
    let mut worker = Worker::new(Scalar, &shared, &mut memory, Vec::new(), None);
    worker.root_depth = Depth::new(10);
    let mut position = *game.position();
    for mv in moves.split_whitespace() {
        let mv = position.parse_uci(mv).unwrap();
        let child = position.after(mv);
        worker.make(&position, mv, &child, child.is_check());
        position = position.after(mv);
    }
    test(&mut worker, &position)
}

/// A node off the principal variation, with a null window at `beta` and this static evaluation.
pub(super) fn node<'a: 'n, 'n>(
    worker: &mut TestWorker<'a>,
    position: &'n Position,
    [eval, beta, depth]: [i32; 3],
) -> Node<'n> {
    let node = worker.open_node::<NonPv>(position, Value::new(beta).null_window(), Depth::new(depth), false);
    Node { eval: Some(Value::new(eval)), estimate: Some(Value::new(eval)), ..node }
}

pub(super) fn candidate(position: &Position, uci: &str, number: i32) -> Candidate {
    let mv = position.parse_uci(uci).unwrap();
    let child = position.after(mv);
    Candidate {
        mv,
        child,
        gives_check: child.is_check(),
        hangs: !is_tactical(position, mv) && !position.exchange_at_least(mv, 0),
        number,
        tactical: is_tactical(position, mv),
        history: 0,
    }
}

pub(super) const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// White's knight can take a free queen on h4, or a pawn on e5 that is defended.
pub(super) const HANGING_QUEEN: &str = "r1b1kbnr/pppp1ppp/2n5/4p3/4P2q/2N2N2/PPPP1PPP/R1BQKB1R w KQkq - 4 4";
