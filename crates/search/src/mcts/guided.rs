//! The tree search with somebody else's network, which is asked about many positions at once.

use ferz_chess::{Game, Position};
use ferz_nn::internals::{Simd, SimdTask, policy::softmax};
use ferz_nn::{Level, OutOfMemory};

use super::pace::{MOST_VISITS, depth_of};
use super::root::Root;
use super::tree::Tree;
use super::walk::{Rules, Walk};
use crate::limits::Signals;
use crate::report::Analysis;
use crate::score::LOWEST_WIN;

/// A network's opinion of one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Guidance {
    /// For the side to move, from -1 for a loss to 1 for a win.
    pub value: f32,
    /// One for each of [`Position::legal_moves`], in that order. Their softmax gives the priors.
    pub logits: Vec<f32>,
}

/// An evaluator's answer does not fit the question.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the evaluator {0}")]
pub struct GuidanceError(String);

/// A tree search whose policy and value come from the caller. It keeps its tree from move to move.
///
/// ```
/// use ferz_chess::Game;
/// use ferz_search::{Guidance, GuidanceError, GuidedSearch};
///
/// let game = Game::new("k7/8/2K5/8/8/8/8/7R w - - 0 1".parse()?);
/// let analysis = GuidedSearch::new(4)?.search(&game, 2000, 16, |games| {
///     let no_idea = |game: &Game| Guidance { value: 0.0, logits: vec![0.0; game.position().count_moves()] };
///     Ok::<_, GuidanceError>(games.iter().map(no_idea).collect())
/// })?;
/// assert_eq!(analysis.lines[0].score, ferz_search::Score::Mate(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct GuidedSearch {
    tree: Tree,
}

impl GuidedSearch {
    /// With a tree of this size.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn new(megabytes: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { tree: Tree::new(megabytes)? })
    }

    /// Forgets the tree, as is needed when the network has changed.
    pub fn clear(&mut self) {
        self.tree.clear();
    }

    /// Makes `playouts` playouts, or fewer if the position is solved. `evaluate` gets up to `batch` games at a
    /// time, each at a position to judge.
    ///
    /// # Errors
    /// The first of `evaluate`; or if it gives the wrong number of answers, or numbers out of range.
    pub fn search<E: From<GuidanceError>>(
        &mut self,
        game: &Game,
        playouts: u64,
        batch: usize,
        mut evaluate: impl FnMut(&[Game]) -> Result<Vec<Guidance>, E>,
    ) -> Result<Analysis, E> {
        let mut checked = |games: &[Game]| {
            let answers = evaluate(games)?;
            check(games, &answers)?;
            Ok(answers)
        };
        let result =
            self.run(game, playouts.clamp(1, u64::from(MOST_VISITS / 2)), batch.max(1), &mut checked);
        result.inspect_err(|_| self.clear())
    }

    fn run<E>(
        &mut self,
        game: &Game,
        playouts: u64,
        batch: usize,
        evaluate: &mut impl FnMut(&[Game]) -> Result<Vec<Guidance>, E>,
    ) -> Result<Analysis, E> {
        let (tree, signals, position) = (&mut self.tree, Signals::new(), game.position());
        let moves: Vec<_> = position.legal_moves().iter().map(|&mv| (mv, None)).collect();
        if moves.is_empty() {
            return Ok(Analysis::of_ended(position.is_check().then_some(false)));
        }
        tree.follow(game);
        if tree.nodes[tree.root].children().is_empty() {
            expand(tree, &tree.nodes[tree.root], position, &mut evaluate(std::slice::from_ref(game))?[0]);
        }
        let root = Root::new(tree, position, &moves, 1);
        let rules = Rules {
            tablebases: None,
            tablebase_hits: Default::default(),
            draw_for_white: 0.0,
            is_shared: true,
        };
        let (mut done, mut longest) = (0, 0);
        while done < playouts && (done == 0 || !root.is_solved(tree, LOWEST_WIN)) {
            let wanted = (playouts - done).min(batch as u64);
            let (open, ended) =
                Level::default().run(Gather { tree, root: &root, rules: &rules, game, wanted });
            done += ended + open.len() as u64;
            if !open.is_empty() {
                let games: Vec<_> = open.iter().map(|walk| walk.game(tree, game)).collect();
                for (walk, mut answer) in open.iter().zip(evaluate(&games)?) {
                    expand(tree, walk.leaf(tree), &walk.position, &mut answer);
                    walk.back_up(tree, &rules, -answer.value);
                    longest = longest.max(walk.plies() as u32);
                }
            }
            if tree.is_full() {
                tree.compact();
            }
        }
        let mut analysis =
            Analysis::new(root.lines(tree, game, depth_of(done), longest), done, signals.elapsed());
        analysis.statistics = root.statistics(tree);
        analysis.hash_permille = tree.permille_used();
        Ok(analysis)
    }
}

fn check(games: &[Game], answers: &[Guidance]) -> Result<(), GuidanceError> {
    let refuse = |cause| Err(GuidanceError(cause));
    if answers.len() != games.len() {
        return refuse(format!("gave {} answers for {} positions", answers.len(), games.len()));
    }
    for (game, Guidance { value, logits }) in games.iter().zip(answers) {
        let position = game.position();
        if !(-1.0..=1.0).contains(value) {
            return refuse(format!("gave the value {value}, which is not from -1 to 1, for {position}"));
        } else if logits.len() != position.count_moves() {
            return refuse(format!("gave {} logits for the moves of {position}", logits.len()));
        } else if logits.iter().any(|&logit| logit.is_nan() || logit == f32::INFINITY) {
            return refuse(format!("gave a logit that is no number for {position}"));
        }
    }
    Ok(())
}

fn expand(tree: &Tree, node: &super::tree::Node, position: &Position, answer: &mut Guidance) {
    softmax(&mut answer.logits, 1.0);
    tree.expand(node, &position.legal_moves(), &answer.logits);
}

/// Starts playouts, and yields those that need the network, and the number that the rules ended.
struct Gather<'a> {
    tree: &'a Tree,
    root: &'a Root,
    rules: &'a Rules<'a>,
    game: &'a Game,
    wanted: u64,
}

impl SimdTask for Gather<'_> {
    type Output = (Vec<Walk>, u64);

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Self { tree, root, rules, game, wanted } = self;
        let (mut walk, mut open, mut ended) = (Walk::new(game), Vec::new(), 0);
        for _ in 0..wanted {
            walk.restart(tree, game.position());
            match walk.descend(tree, rules, root.select(tree, 0)).or_else(|| walk.settle(simd, tree, rules)) {
                Some(value) => {
                    walk.back_up(tree, rules, value);
                    ended += 1;
                }
                // This leaf is in the batch already, and every further playout would end there too.
                None if walk.leaf(tree).pending() > 1 => {
                    walk.abandon(tree);
                    break;
                }
                None => open.push(walk.clone()),
            }
        }
        (open, ended)
    }
}
