//! Outliving a panic in a search, for callers that owe someone a move.

use std::panic::{AssertUnwindSafe, catch_unwind};

use ferz_variants::{Game, Move};

use crate::{Analysis, Limits, Searcher, Signals};

/// A search thread panicked, which is a bug in Ferz.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search crashed ({cause}); please report the position")]
pub struct Crash {
    cause: String,
}

impl Searcher {
    /// Runs `work`, and turns a panic on any of its search threads into an error. The searcher is then
    /// [cleared](Self::clear), and fit for use.
    ///
    /// # Errors
    /// If there was a panic.
    pub fn catch_crash<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Result<T, Crash> {
        catch_unwind(AssertUnwindSafe(|| work(self))).map_err(|panic| {
            self.clear();
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            Crash { cause: text.unwrap_or("no message").to_owned() }
        })
    }

    /// A move to play at once after a [`Crash`]: from a very short search or, if that crashes too, any legal one.
    pub fn emergency_move(&mut self, game: &Game, root_moves: &[Move]) -> Analysis<Move> {
        const NODES: u64 = 1000;
        let limits = Limits { root_moves: root_moves.to_vec(), ..Limits::nodes(NODES) };
        self.catch_crash(|searcher| searcher.search_with(game, &limits, &Signals::new(), |_| {}))
            .unwrap_or_else(|_| unsearched(game, root_moves))
    }
}

fn unsearched(game: &Game, root_moves: &[Move]) -> Analysis<Move> {
    let legal = game.position().legal_moves();
    let mut analysis = Analysis::of_ended(None);
    analysis.lines[0].moves.extend(legal.iter().find(|mv| root_moves.contains(mv)).or(legal.first()));
    analysis
}

#[cfg(test)]
mod tests {
    use ferz_variants::Variant;

    use super::*;
    use crate::Algorithm;

    #[test]
    fn an_endless_search_that_panics_ends_and_leaves_a_move() {
        let searches = [
            (Algorithm::AlphaBeta, Variant::Chess),
            (Algorithm::Mcts, Variant::Chess),
            (Algorithm::AlphaBeta, Variant::Antichess),
        ];
        for (algorithm, variant) in searches {
            let (mut searcher, game) = (Searcher::new(), Game::new(variant.start()));
            searcher.set_threads(3).unwrap();
            searcher.set_algorithm(algorithm).unwrap();
            let crashed = searcher.catch_crash(|searcher| {
                searcher.search_with(&game, &Limits::default(), &Signals::new(), |_| panic!("on purpose"))
            });
            assert!(crashed.unwrap_err().to_string().contains("(on purpose)"));
            let analysis = searcher.emergency_move(&game, &[]);
            assert!(analysis.nodes > 0);
            assert!(game.position().legal_moves().contains(&analysis.best_move().unwrap()));
        }
    }

    #[test]
    fn without_any_search_the_move_is_legal_and_among_those_asked_for() {
        let game = Game::default();
        let legal = game.position().legal_moves();
        assert_eq!(unsearched(&game, &legal[7..9]).best_move(), Some(legal[7]));
        assert_eq!(unsearched(&game, &[]).best_move(), Some(legal[0]));
    }
}
