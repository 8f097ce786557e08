//! In WebAssembly, the nodes at which a search may be suspended.
//!
//! Binaryen's Asyncify slows each function that can be suspended by about half. So only the few deep nodes run in this
//! copy of the search. The release's build names the usual copy to Asyncify as one that is never suspended.

use ferz_chess::Position;
use ferz_nn::internals::Simd;

use super::node::{NodeType, Searched};
use super::worker::Worker;
use crate::bounded::{Depth, Value};

/// A shallower node takes a few milliseconds at most.
const PAUSING_DEPTH: i32 = 6;

impl<S: Simd> Worker<'_, S> {
    /// As [`search`](Self::search), after a pause if the node is deep. Below one that is not, none pauses.
    #[inline(never)]
    pub(super) fn search_with_pauses<N: NodeType>(
        &mut self,
        position: &Position,
        (alpha, beta): (Value, Value),
        depth: Depth,
        cut_node: bool,
    ) -> Searched {
        if depth.get() >= PAUSING_DEPTH {
            self.shared.signals.pause();
            return self.search_node::<N>(position, alpha, beta, depth, cut_node);
        }
        self.may_pause = false;
        let score = self.search::<N>(position, (alpha, beta), depth, cut_node);
        self.may_pause = true;
        score
    }
}
