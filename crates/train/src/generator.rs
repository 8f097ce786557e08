//! Plays games, and turns them into samples.

use std::sync::Arc;

use fastrand::Rng;
use ferz_chess::{Game, Position, Role, Setup};
use ferz_nn::Network;
use ferz_search::{Limits, Searcher};
use rayon::prelude::*;

use crate::playout::{Choice, Playout, UNITS_PER_PAWN};
use crate::teacher::TeacherCache;
use crate::{Sample, Teacher, TrainError};

/// Scores, in the network's units, beyond which a game is decided, and within which it is level.
const DECIDED: i32 = 700;
const LEVEL: i32 = 40;
/// Plies for which a game must stay so before it is ended.
const DECIDED_PLIES: u32 = 2;
const LEVEL_PLIES: u32 = 12;
const LONGEST_GAME: usize = 400;
const CHESS960_SHARE: f32 = 0.08;
const BOOK_SHARE: f32 = 0.5;

// For a teacher. Most games are playouts and the rest have tiny searches, so that there are many.
const SEARCHED_SHARE: f32 = 0.05;
const PLAYOUT_BREADTH: std::ops::RangeInclusive<usize> = 3..=6;
const TREE_NODES: std::ops::Range<u64> = 10..70;
const KEEP_ONE_IN: u32 = 2;
const KEEP_ONE_LOPSIDED_IN: u32 = 12;
const RANDOM_MOVE_SHARE: f32 = 0.01;
/// Of decided games: those evened up and played on, which is where most endgames and imbalances come from.
const EVENED_SHARE: f32 = 0.9;
/// Of so many men drawn, the one nearest in worth to the lead is removed.
const EVENING_DRAWS: usize = 3;
/// Of all games: those played to the end however lopsided.
const PLAYED_OUT_SHARE: f32 = 0.02;
/// Of all games, if there are positions to branch from: those that do. They end before they lose its likeness.
const BRANCH_SHARE: f32 = 0.65;
const LONGEST_BRANCH: usize = 40;
const RECENT_POSITIONS: usize = 1 << 17;

/// Where samples get their scores.
#[non_exhaustive]
pub enum Labels {
    /// The positions that quick games look at, played or not, each with the teacher's score.
    Teacher(Teacher),
    /// The quiet positions of games, each with the score of Ferz's search and the game's result.
    Search {
        /// No new iteration is started after this many nodes.
        nodes: u64,
    },
}

/// Makes samples on the threads of the present `rayon` pool.
pub struct Generator {
    labels: Labels,
    book: Vec<Position>,
    branch_points: Vec<Position>,
    players: Vec<Player>,
}

struct Player {
    searcher: Searcher,
    random: Rng,
    cache: TeacherCache,
    playout: Playout,
    recent: Recent,
}

/// The hashes of some recent positions, to drop repeats.
struct Recent(Vec<u32>);

impl Recent {
    fn is_new(&mut self, hash: u64) -> bool {
        let (slot, check) = (hash as usize % RECENT_POSITIONS, (hash >> 32) as u32);
        std::mem::replace(&mut self.0[slot], check) != check
    }
}

impl Generator {
    /// Games start after a few random moves: from the start position, from a Chess960 one, or from one of
    /// `book`. The same seed, network and number of threads give the same samples.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(
        labels: Labels,
        network: Arc<Network>,
        book: Vec<Position>,
        seed: u64,
    ) -> Result<Self, TrainError> {
        let mut random = Rng::with_seed(seed);
        let player = |_| -> Result<Player, TrainError> {
            let mut searcher = Searcher::with_network(network.clone());
            searcher.set_hash_megabytes(1)?;
            Ok(Player {
                searcher,
                random: random.fork(),
                cache: TeacherCache::default(),
                playout: Playout::new(),
                recent: Recent(vec![0; RECENT_POSITIONS]),
            })
        };
        let players = (0..rayon::current_num_threads()).map(player).collect::<Result<_, _>>()?;
        Ok(Self { labels, book, branch_points: Vec::new(), players })
    }

    /// Has most of a teacher's games be short branches from these positions. Those of real games have pawn
    /// structures and endgames that quick games seldom reach.
    pub fn branch_from(&mut self, positions: Vec<Position>) {
        self.branch_points = positions;
    }

    /// Plays with another network from now on.
    pub fn set_network(&mut self, network: &Arc<Network>) {
        self.players.iter_mut().for_each(|player| player.searcher.set_network(network.clone()));
    }

    /// At least `count` samples, from whole games. Neighbours in the list are mostly neighbours in a game.
    pub fn generate(&mut self, count: usize) -> Vec<Sample> {
        let share = count.div_ceil(self.players.len());
        let play = |player: &mut Player| {
            let mut samples = Vec::with_capacity(share + share / 16);
            while samples.len() < share {
                match &self.labels {
                    Labels::Teacher(teacher) => {
                        let branch = player.random.choice(&self.branch_points);
                        let (start, plies) = match branch.filter(|_| player.random.f32() < BRANCH_SHARE) {
                            Some(&point) => (point, LONGEST_BRANCH),
                            None => (player.opening(&self.book), LONGEST_GAME),
                        };
                        player.play_for_teacher(teacher, start, plies, &mut samples);
                    }
                    Labels::Search { nodes } => {
                        let start = player.opening(&self.book);
                        player.play_in_earnest(*nodes, start, &mut samples);
                    }
                }
            }
            samples
        };
        self.players.par_iter_mut().map(play).collect::<Vec<_>>().concat()
    }
}

/// Counts the plies for which a game has been decided, or level with nothing happening.
#[derive(Default)]
struct Referee {
    decided: u32,
    level: u32,
}

impl Referee {
    fn watch(&mut self, position: &Position, score: i32, decided: i32) {
        self.decided = if score.abs() > decided { self.decided + 1 } else { 0 };
        self.level = if score.abs() < LEVEL && position.halfmove_clock() > 0 { self.level + 1 } else { 0 };
    }
}

fn soft_limit(nodes: u64) -> Limits {
    const HARD_MULTIPLE: u64 = 20;
    let mut limits = Limits::nodes(nodes.saturating_mul(HARD_MULTIPLE));
    limits.soft_nodes = Some(nodes);
    limits
}

impl Player {
    /// A few random moves from a start, drawn again if the game ends on the way.
    fn opening(&mut self, book: &[Position]) -> Position {
        let random = &mut self.random;
        loop {
            let (start, plies) = if random.f32() < CHESS960_SHARE {
                (Position::double_chess960(random.u32(..960), random.u32(..960)), 0..=4)
            } else if !book.is_empty() && random.f32() < BOOK_SHARE {
                (random.choice(book).copied(), 0..=2)
            } else {
                (Some(Position::START), 2..=8)
            };
            let Some(start) = start else { continue };
            let plies = random.u32(plies) as usize;
            let game = Game::walk(start, plies, |game| random.choice(game.position().legal_moves()));
            if game.ply() == plies {
                return *game.position();
            }
        }
    }

    fn play_for_teacher(
        &mut self,
        teacher: &Teacher,
        start: Position,
        plies: usize,
        samples: &mut Vec<Sample>,
    ) {
        const MOST_IDLE_PLIES: u32 = 24;
        let breadth = self.random.usize(PLAYOUT_BREADTH);
        let limits = (self.random.f32() < SEARCHED_SHARE).then(|| soft_limit(self.random.u64(TREE_NODES)));
        let plays_out = self.random.f32() < PLAYED_OUT_SHARE;
        let (mut game, mut referee, mut score) = (Game::new(start), Referee::default(), 0);
        let mut labelled = Vec::new();
        for _ in 0..plies {
            let chosen = match &limits {
                Some(limits) => self.search_for_teacher(teacher, &game, limits, samples),
                None => {
                    let keep = |position: &Position, sample| labelled.push((position.zobrist(), sample));
                    let teacher = (teacher, &mut self.cache);
                    self.playout.choose(teacher, &mut self.random, (&game, score), breadth, keep)
                }
            };
            let Some((choice @ (Choice::Play(best) | Choice::Replace(best)), best_score)) = chosen else {
                break;
            };
            if matches!(choice, Choice::Replace(_)) {
                game.undo();
            } else {
                referee.watch(game.position(), best_score, DECIDED);
            }
            let position = *game.position();
            if referee.decided >= DECIDED_PLIES && !plays_out {
                let Some(evened) = self.even_up(&position, best_score) else { break };
                (game, referee, score) = (Game::new(evened), Referee::default(), 0);
                continue;
            }
            let is_random = self.random.f32() < RANDOM_MOVE_SHARE;
            let mv = if is_random { self.random.choice(position.legal_moves()) } else { Some(best) };
            score = -best_score;
            if mv.is_none_or(|mv| game.play(mv).is_err())
                || referee.level >= LEVEL_PLIES
                || position.halfmove_clock() >= MOST_IDLE_PLIES
                || game.repetitions() >= 3
                || game.position().is_insufficient_material()
            {
                break;
            }
        }
        // Looked up together, so that the waits for memory overlap.
        samples
            .extend(labelled.iter().filter(|(hash, _)| self.recent.is_new(*hash)).map(|(_, sample)| sample));
    }

    /// Labels some of the positions that a search evaluates, and returns its move and score.
    fn search_for_teacher(
        &mut self,
        teacher: &Teacher,
        game: &Game,
        limits: &Limits,
        samples: &mut Vec<Sample>,
    ) -> Option<(Choice, i32)> {
        self.searcher.evaluation_log();
        let best = self.searcher.search(game, limits).best_move();
        let mut kept = Vec::new();
        for (position, score) in self.searcher.evaluation_log().drain(..) {
            let one_in = if score.abs() > DECIDED { KEEP_ONE_LOPSIDED_IN } else { KEEP_ONE_IN };
            if self.random.u32(..one_in) == 0 && self.recent.is_new(position.zobrist()) {
                kept.push(position);
            }
        }
        let scores = teacher.label(&mut self.cache, &kept);
        samples.extend(kept.iter().zip(scores).map(|(position, score)| Sample::new(position, Some(score))));
        Some((Choice::Play(best?), self.searcher.raw_score()))
    }

    /// Usually the position less one of the leader's men.
    fn even_up(&mut self, position: &Position, score: i32) -> Option<Position> {
        let leader = if score > 0 { position.turn() } else { !position.turn() };
        let men = position.by_color(leader) ^ position.pieces(leader, Role::King);
        let worth = |man| position.role_at(man).map_or(0, Role::exchange_value) * UNITS_PER_PAWN / 100;
        let drawn = (0..EVENING_DRAWS).filter_map(|_| self.random.choice(men));
        let mut setup = Setup::from(*position);
        setup.board.set(drawn.min_by_key(|&man| worth(man).abs_diff(score.abs()))?, None);
        setup.validate_leniently().ok().filter(|_| self.random.f32() < EVENED_SHARE)
    }

    fn play_in_earnest(&mut self, nodes: u64, start: Position, samples: &mut Vec<Sample>) {
        // Results are labels here, so a game is called only when there is no doubt.
        const LEADING: i32 = 1100;
        const LEADING_PLIES: u32 = 4;
        const WON: i32 = 2200;
        const DRAWN_PLIES: u32 = 24;
        const LARGEST_LABEL: i32 = 4400;
        let (mut game, mut referee, first) = (Game::new(start), Referee::default(), samples.len());
        let limits = soft_limit(nodes);
        let winner = loop {
            if let Some(outcome) = game.outcome_with_claims() {
                break outcome.winner;
            }
            let best = self.searcher.search(&game, &limits).best_move();
            let (position, score) = (*game.position(), self.searcher.raw_score());
            referee.watch(&position, score, LEADING);
            if score.abs() > WON && referee.decided >= LEADING_PLIES {
                break Some(if score > 0 { position.turn() } else { !position.turn() });
            }
            let goes_on = referee.level < DRAWN_PLIES && game.ply() < LONGEST_GAME;
            let Some(mv) = best.filter(|&mv| goes_on && game.play(mv).is_ok()) else { break None };
            let is_quiet = !position.is_check() && !position.is_capture(mv) && mv.promotion().is_none();
            if is_quiet && score.abs() <= LARGEST_LABEL {
                samples.push(Sample::new(&position, Some(score)));
            }
        };
        samples[first..].iter_mut().for_each(|sample| sample.set_winner(winner));
    }
}
