//! Learning from nothing but the rules, as AlphaZero did. docs/design/mcts.md has the method.

mod files;
mod generation;
mod rating;
mod selfplay;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use fastrand::Rng;
use ferz_formats::Folder;
use rayon::prelude::*;

use self::files::numbered;
pub use self::generation::Generation;
pub use self::rating::LadderMatch;
use self::rating::Networks;
use self::selfplay::Experience;
use crate::policy::PolicyLearner;
use crate::{Recipe, TrainError, Trainer, charts};

const WIDTH: usize = 128;
const BATCH: usize = 2048;
/// How often each position is trained on.
const REUSE: usize = 8;
const RESULT_WEIGHT: f32 = 0.35;
const VALUE_RATE: f32 = 0.002;
const POLICY_RATE: f32 = 0.004;
/// The rates have fallen to a half after this many positions.
const HALF_RATE_POSITIONS: f32 = 2e6;
/// From here the rates are cut, as AlphaZero's were: at the full ones, noise holds the rating level.
const SETTLING_POSITIONS: u64 = 5_000_000;
const SETTLING_FACTOR: f32 = 0.15;
/// The replay buffer holds the newer half of the generations, up to this many.
const MOST_REPLAYED: u32 = 16;
/// Games that a thread plays with one tree, which is slow to make.
const GAMES_AT_A_TIME: u32 = 5;

/// The sizes of a run of [`Zero`]. They may change when it is resumed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ZeroPlan {
    /// Games of self-play in a generation.
    pub games: u32,
    /// Playouts for each of their moves, and for those against the previous generation.
    pub playouts: u64,
    /// Games against the previous generation, and against a level.
    pub match_games: u32,
    /// The first generation is rated, and then each multiple of this; 0 rates none.
    pub rate_every: u32,
    /// Playouts for each move against a level.
    pub rating_playouts: u64,
    /// With the same number of threads, the same seed gives the same run.
    pub seed: u64,
}

impl Default for ZeroPlan {
    fn default() -> Self {
        Self { games: 600, playouts: 160, match_games: 40, rate_every: 8, rating_playouts: 4000, seed: 1 }
    }
}

/// The self-play loop, from random weights, on the threads of the present `rayon` pool.
pub struct Zero {
    folder: Folder,
    plan: ZeroPlan,
    value: Trainer,
    policy: PolicyLearner,
    replay: VecDeque<Experience>,
    generations: Vec<Generation>,
}

/// The oldest generation in the replay buffer once `latest` has played.
fn oldest_replayed(latest: u32) -> u32 {
    (latest + 1 - latest.div_ceil(2).min(MOST_REPLAYED)).max(1)
}

impl Zero {
    /// Starts a run in `folder`, or goes on with the one that is there.
    ///
    /// # Errors
    /// If the folder cannot be made or has another's file under a name of the run's, a file of the run is
    /// damaged, or memory runs out.
    pub fn open(folder: &Path, plan: ZeroPlan) -> Result<Self, TrainError> {
        let recipe = Recipe {
            samples: u64::MAX,
            batch: BATCH,
            chain: 1,
            rate: VALUE_RATE,
            result_weight: RESULT_WEIGHT,
            seed: plan.seed,
            threats: false,
        };
        let generations = Self::log_in(folder)?.unwrap_or_default();
        let latest = generations.len() as u32;
        let (value, policy) = if latest == 0 {
            // The run would write over the network of another kind of run.
            if folder.join("checkpoint").exists() {
                return Err(TrainError::file(
                    folder,
                    "this holds a run of `train fit`; choose another folder",
                ));
            }
            (Trainer::new(recipe, WIDTH)?, PolicyLearner::new(plan.seed))
        } else {
            let value = Trainer::resume(recipe, &numbered(folder, "value", latest))?;
            (value, files::load_learner(&numbered(folder, "policy", latest))?)
        };
        let games =
            (oldest_replayed(latest)..=latest).map(|old| files::load_games(&numbered(folder, "games", old)));
        let replay = games.collect::<Result<_, _>>()?;
        let results = [files::NETWORK, files::POLICY, files::LOG, files::PICTURE];
        if latest > 0 {
            Folder::adopt(folder, &results)?;
        }
        Ok(Self { folder: Folder::open(folder, &results)?, plan, value, policy, replay, generations })
    }

    /// The generations of the run in `folder`, if there is one.
    ///
    /// # Errors
    /// If its log is damaged.
    pub fn log_in(folder: &Path) -> Result<Option<Vec<Generation>>, TrainError> {
        let path = folder.join(files::LOG);
        path.exists().then(|| files::load_log(&path)).transpose()
    }

    /// The generations so far.
    pub fn generations(&self) -> &[Generation] {
        &self.generations
    }

    /// Plays, learns, measures and saves one generation. After each game of self-play `goes_on` is asked; if
    /// it says no, the generation is dropped.
    ///
    /// # Errors
    /// If a file cannot be written, or memory runs out. Open the run again to go on.
    pub fn advance(&mut self, goes_on: impl Fn() -> bool + Sync) -> Result<Option<Generation>, TrainError> {
        self.next_generation(&goes_on)
    }

    /// Not generic, so that it is compiled here, with optimisation.
    fn next_generation(
        &mut self,
        goes_on: &(dyn Fn() -> bool + Sync),
    ) -> Result<Option<Generation>, TrainError> {
        let (started, last, old) = (Instant::now(), self.generations.last().copied(), self.networks());
        let number = self.generations.len() as u32 + 1;
        let mut random =
            Rng::with_seed(self.plan.seed ^ u64::from(number).wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let Some((fresh, drawn)) = self.play(&old, random.u64(..), goes_on)? else { return Ok(None) };
        let positions = last.map_or(0, |last| last.positions) + fresh.samples.len() as u64;
        let value_loss = self.value.loss(&fresh.samples);
        let policy_loss = self.policy.loss(&fresh.lessons.iter().collect::<Vec<_>>());
        files::save_games(&numbered(self.folder.path(), "games", number), &fresh)?;
        let steps = (fresh.samples.len() * REUSE).div_ceil(BATCH);
        self.replay.push_back(fresh);
        self.replay.drain(..self.replay.len() - (number + 1 - oldest_replayed(number)) as usize);
        let cut = if positions >= SETTLING_POSITIONS { SETTLING_FACTOR } else { 1.0 };
        self.learn(steps, cut / (1.0 + positions as f32 / HALF_RATE_POSITIONS), &mut random);

        let (new, ZeroPlan { match_games, playouts, rate_every, rating_playouts, .. }) =
            (self.networks(), &self.plan);
        let against_previous = rating::compare([&new, &old], *match_games, *playouts, random.u64(..))?;
        let guess =
            self.generations.iter().rev().find_map(|row| row.ladder).map_or(0.0, |last| last.rating());
        let ladder = (*rate_every > 0 && (number == 1 || number.is_multiple_of(*rate_every)))
            .then(|| rating::climb(&new, guess, *match_games, *rating_playouts, random.u64(..)))
            .transpose()?;
        let generation = Generation {
            number,
            seconds: last.map_or(0.0, |last| last.seconds) + started.elapsed().as_secs_f64(),
            games: last.map_or(0, |last| last.games) + u64::from(self.plan.games),
            positions,
            drawn,
            value_loss,
            policy_loss,
            against_previous,
            ladder,
        };
        self.generations.push(generation);
        self.save(&new, number)?;
        Ok(Some(generation))
    }

    fn networks(&self) -> Networks {
        Networks { network: Arc::new(self.value.network()), policy: Arc::new(self.policy.policy()) }
    }

    /// The generation's games, and the share of them that were drawn.
    fn play(
        &self,
        networks: &Networks,
        seed: u64,
        goes_on: impl Fn() -> bool + Sync,
    ) -> Result<Option<(Experience, f64)>, TrainError> {
        let (games, playouts) = (self.plan.games.max(1), self.plan.playouts);
        let play_some = |part: u32| {
            let (mut search, mut random) =
                (networks.search()?, Rng::with_seed(seed.wrapping_add(part.into())));
            let count = GAMES_AT_A_TIME.min(games - part * GAMES_AT_A_TIME);
            let game = |_| Some(selfplay::play(&mut search, playouts, &mut random)).filter(|_| goes_on());
            (0..count).map(game).collect::<Option<Vec<_>>>().ok_or(None)
        };
        let parts: Result<Vec<_>, Option<TrainError>> =
            (0..games.div_ceil(GAMES_AT_A_TIME)).into_par_iter().map(play_some).collect();
        let parts = match parts {
            Ok(parts) => parts,
            Err(error) => return error.map_or(Ok(None), Err),
        };
        let (mut all, mut draws) = (Experience::default(), 0);
        for (experience, winner) in parts.into_iter().flatten() {
            all.lessons.extend(experience.lessons);
            all.samples.extend(experience.samples);
            draws += u32::from(winner.is_none());
        }
        Ok(Some((all, f64::from(draws) / f64::from(games))))
    }

    /// The rates fall within a generation too, so that it does not end on a noisy step.
    fn learn(&mut self, steps: usize, share_of_rate: f32, random: &mut Rng) {
        let samples: Vec<_> = self.replay.iter().map(|experience| &experience.samples[..]).collect();
        for step in 0..steps {
            let share = share_of_rate * (1.1 - step as f32 / steps as f32);
            self.value.step_at(VALUE_RATE * share, &samples);
            let lesson = |_| {
                let lessons = &self.replay[random.usize(..self.replay.len())].lessons;
                &lessons[random.usize(..lessons.len())]
            };
            self.policy.step(&(0..BATCH).map(lesson).collect::<Vec<_>>(), POLICY_RATE * share);
        }
    }

    fn save(&mut self, networks: &Networks, number: u32) -> Result<(), TrainError> {
        self.value.save(&numbered(self.folder.path(), "value", number))?;
        files::save_learner(&numbered(self.folder.path(), "policy", number), &self.policy)?;
        self.folder.write(files::NETWORK, networks.network.to_bytes())?;
        self.folder.write(files::POLICY, networks.policy.to_bytes())?;
        self.folder.publish()?;
        self.folder.write(files::LOG, files::log_text(&self.generations))?;
        if let Some(picture) = charts::ratings_as_svg(&self.generations) {
            self.folder.write(files::PICTURE, picture)?;
        }
        self.folder.publish()?;
        files::remove_old(self.folder.path(), number, oldest_replayed(number));
        Ok(())
    }
}
