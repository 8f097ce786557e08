//! The tree as PGN.

use ferz_formats::pgn::{Game, NodeId};
use ferz_search::Score;
use ferz_store::tree::Mark;

use crate::tree::{ROOT, Tree};

impl Tree {
    /// The whole tree as one game, with the best moves first and each move's backed-up score as `[%eval]`. A position
    /// has its moves only where it first comes.
    pub fn to_pgn(&self) -> Game {
        let mut game = Game::new(*self.root());
        game.set_tag("Event", "Analysis tree");
        game.set_tag("Annotator", ferz_search::NAME);
        let (mut waiting, mut is_written) = (vec![(ROOT, NodeId::ROOT)], vec![false; self.nodes.len()]);
        while let Some((index, place)) = waiting.pop() {
            if std::mem::replace(&mut is_written[index], true) && !self.nodes[index].edges.is_empty() {
                game.add_comment(place, "Transposes.");
                continue;
            }
            let first_added = waiting.len();
            for edge in self.ranked(index) {
                let Ok(added) = game.add_move(place, edge.stored.mv) else { continue };
                // A mated position has no evaluation.
                if let Some(score) = self.value(edge).map(Score::from).filter(|&it| it != Score::Mate(1)) {
                    game.set_eval(added, score.after_move(self.nodes[index].position.turn()));
                }
                match edge.stored.mark {
                    Mark::Plain => {}
                    Mark::Preferred => game.add_comment(added, "Preferred."),
                    Mark::Ignored => game.add_comment(added, "Ignored."),
                }
                waiting.push((edge.to, added));
            }
            waiting[first_added..].reverse();
        }
        game
    }
}
