//! The chance of each move: the network's intuition, corrected by calculation and by the known openings.

use std::cell::RefCell;
use std::sync::Arc;

use ferz_chess::{Game, Move, MoveList};
use ferz_nn::Level;
use ferz_nn::internals::policy::softmax;
use ferz_nn::internals::{Simd, SimdTask};
use ferz_search::{Score, Searcher};

use crate::calculation::{self, CHOOSING_RATING, Candidate};
use crate::features::Features;
use crate::glance::{Glance, Glancer};
use crate::network::{Pass, Weights};
use crate::{Model, Rating};

/// A legal move, and how likely a person is to make it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub mv: Move,
    /// From 0 to 1.
    pub probability: f32,
    /// Its score for the mover after a very short search, if it is one of the few that were searched.
    pub score: Option<Score>,
}

/// What has been worked out about a position, whatever the rating. It is most of the work of a prediction.
#[derive(Clone)]
pub struct Study<'a> {
    pub(crate) game: &'a Game,
    pub(crate) moves: MoveList,
    pub(crate) glances: Vec<Glance>,
    pub(crate) candidates: Vec<Candidate>,
}

/// Says what people play. The same question always has the same answer, on every CPU.
pub struct Predictor {
    model: Arc<Model>,
    pub(crate) level: Level,
    glancer: Glancer,
    /// Made when it is first needed.
    searcher: Option<Searcher>,
    position: [(Features, Vec<usize>); 1],
    pass: Pass,
}

impl Predictor {
    /// With the [current](Model::current) model.
    pub fn new() -> Self {
        Self::with_model(Model::current())
    }

    /// With this model.
    pub fn with_model(model: Arc<Model>) -> Self {
        let (level, glancer) = (Level::default(), Glancer::new());
        Self { model, level, glancer, searcher: None, position: Default::default(), pass: Pass::default() }
    }

    /// Lends `work` a predictor with the current model. Each thread keeps one, since making it takes longer than using it.
    pub fn shared<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static KEPT: RefCell<Option<Predictor>> = const { RefCell::new(None) });
        let mut predictor = KEPT.take().unwrap_or_default();
        predictor.model = Model::current();
        let result = work(&mut predictor);
        KEPT.set(Some(predictor));
        result
    }

    /// Every legal move in the game's present position, the likeliest first. The last [`HISTORY`](crate::HISTORY)
    /// plies sharpen the answer, but it needs none.
    pub fn predict(&mut self, game: &Game, rating: Rating) -> Vec<Choice> {
        let study = self.study(game);
        self.choices(&study, rating)
    }

    /// The part of [`predict`](Self::predict) that is the same for every rating.
    pub fn study<'a>(&mut self, game: &'a Game) -> Study<'a> {
        let mut study = self.glance(game);
        self.calculate(&mut study);
        study
    }

    /// As [`study`](Self::study) without the search: ten times as quick, and a little less exact.
    pub fn glance<'a>(&mut self, game: &'a Game) -> Study<'a> {
        let (moves, glances) = (game.position().legal_moves(), self.glancer.glance(game.position()));
        Study { game, moves, glances, candidates: Vec::new() }
    }

    /// The rest of [`predict`](Self::predict).
    pub fn choices(&mut self, study: &Study, rating: Rating) -> Vec<Choice> {
        let mut chances = self.logits(study, rating);
        for (candidate, signs) in study.candidates.iter().zip(calculation::signs(&study.candidates, &chances))
        {
            chances[candidate.index] += calculation::correction(&self.model.calculation, &signs, rating);
        }
        softmax(&mut chances, 1.0);
        if let Some(games) = self.model.openings.games(study.game.position(), &study.moves, rating) {
            let (worth, total) = (self.model.worth_in_games, games.iter().sum::<f32>());
            chances
                .iter_mut()
                .zip(games)
                .for_each(|(chance, games)| *chance = (*chance * worth + games) / (worth + total));
        }
        let choice = |(&mv, probability)| Choice { mv, probability, score: None };
        let mut choices: Vec<_> = study.moves.iter().zip(chances).map(choice).collect();
        study.candidates.iter().for_each(|candidate| choices[candidate.index].score = Some(candidate.deep));
        choices.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        choices
    }

    pub(crate) fn calculate(&mut self, study: &mut Study) {
        let mut chances = self.logits(study, Rating::nearest(CHOOSING_RATING));
        softmax(&mut chances, 1.0);
        let searcher = self.searcher.get_or_insert_with(|| {
            let mut searcher = Searcher::new();
            searcher.set_hash_megabytes(1).expect("the search needs a megabyte of memory");
            searcher
        });
        study.candidates = calculation::calculate(searcher, study.game, &study.moves, &chances);
    }

    /// The network's score for each legal move.
    pub(crate) fn logits(&mut self, study: &Study, rating: Rating) -> Vec<f32> {
        let Self { model, position, pass, .. } = self;
        self.level.run(Intuition { weights: &model.weights, position, pass, study, rating })
    }
}

impl Default for Predictor {
    fn default() -> Self {
        Self::new()
    }
}

struct Intuition<'a> {
    weights: &'a Weights,
    position: &'a mut [(Features, Vec<usize>); 1],
    pass: &'a mut Pass,
    study: &'a Study<'a>,
    rating: Rating,
}

impl SimdTask for Intuition<'_> {
    type Output = Vec<f32>;

    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> Vec<f32> {
        let ([(features, chosen)], mut logits) = (&mut *self.position, Vec::new());
        features.describe(self.study.game, &self.study.glances, self.rating);
        *chosen = (0..self.study.moves.len()).collect();
        self.weights.first_guesses(features, &mut logits);
        self.pass.run::<false>(self.weights, self.position);
        logits.iter_mut().zip(&self.pass.corrections).for_each(|(logit, correction)| *logit += correction);
        logits
    }
}
