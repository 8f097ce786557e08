//! Games of Ferz against itself, in which it errs as people do, for the sake of the puzzles in them.
//!
//! Both sides choose at a glance, and like to attack. A move that spoils the game is examined for a puzzle and taken
//! back, so the game stays open and gives more.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use ferz_chess::{Game, Move, Position, Role};
use ferz_formats::openings;
use ferz_review::{Cancelled, winning_chance};
use ferz_search::{Limits, Line, Score, Searcher};

use crate::finder::{Finder, Found, GREATEST_LEAD, LEAST_GAIN, balance, is_promising};
use crate::forcing::{Combination, combination};

/// The nodes that look for a second solution.
const EFFORT: u64 = 20_000;
/// The nodes that look at each move played, and at each move of a combination.
const LOOK: u64 = 250;
const CLOSER_LOOK: u64 = 400;

// In points of winning chance.
/// A move is taken back if it loses `SLIP` and leaves less than `PLAYABLE`.
const SLIP: f64 = 4.0;
const PLAYABLE: f64 = 38.0;
const RESIGNS: f64 = 18.0;

const LONGEST_GAME: usize = 160;
/// A game in which nothing is taken and no pawn moves for this many plies is given up as dull.
const DULL_PLIES: u32 = 16;
/// Plies without a puzzle after one, which would else be much the same.
const PAUSE: usize = 3;
/// More material than there is.
const MATE_ONLY: i32 = 100_000;

// How often a player notices an ordinary move, thinks only of attack, and shuns a trade of queens for a whole game.
const NOTICES: f64 = 0.5;
const ATTACKS: f64 = 0.6;
const KEEPS_QUEENS: f64 = 0.8;
// The shares of the commonest kinds that are examined, so that they leave room for the rest.
const MATES_IN_ONE: f64 = 0.14;
const TWO_MOVERS: f64 = 0.18;
const ONE_MOVERS: f64 = 0.15;
/// Of the errors in the game itself, those that a check or a capture punishes. Combinations give enough such.
const LOUD_ERRORS: f64 = 0.15;

/// These games are searched only for what is rare: long lines, sacrifices and quiet moves.
const CHOOSY_GAMES: RangeInclusive<u64> = 6_501..=7_500;
/// Those are mostly found before the ending.
const LONGEST_CHOOSY_GAME: usize = 100;

/// Plays numbered games. Each follows from its number alone.
pub struct SelfPlay<'a> {
    finder: Finder<'a>,
    /// Has a table of its own, lest it learn what the finder has seen.
    player: Searcher,
    rng: Rng,
    /// The first moves of the lines that were examined in this game. A threat stays for many moves.
    keys: Vec<Move>,
    is_choosy: bool,
}

impl<'a> SelfPlay<'a> {
    /// It plays until `stop` is set.
    pub fn new(stop: &'a AtomicBool) -> Self {
        let mut player = Searcher::new();
        let _ = player.set_hash_megabytes(1);
        Self {
            finder: Finder::new(EFFORT, stop),
            player,
            rng: Rng::with_seed(0),
            keys: Vec::new(),
            is_choosy: false,
        }
    }

    /// The puzzles of one game.
    pub fn puzzles(&mut self, number: u64) -> Result<Vec<Found>, Cancelled> {
        self.finder.forget();
        self.player.clear();
        (self.rng, self.keys, self.is_choosy) =
            (Rng::with_seed(number), Vec::new(), CHOOSY_GAMES.contains(&number));
        let longest = if self.is_choosy { LONGEST_CHOOSY_GAME } else { LONGEST_GAME };
        let mut game = opening(&mut self.rng);
        let keeps_queens = self.rng.f64() < KEEPS_QUEENS || self.is_choosy;
        let (mut puzzles, mut resumes) = (Vec::new(), 0);
        let mut best = self.finder.search(&game, Vec::new(), LOOK)?;
        while game.ply() < longest && is_worth_playing(&game, best.score) {
            let is_open = game.ply() >= resumes;
            let mut found = if is_open { self.walk_into_combination(&game, best.score)? } else { None };
            let mv = self.choose(&game, keeps_queens).unwrap_or(best.moves[0]);
            let mut reply = self.play(&mut game, mv)?;
            if is_open && found.is_none() && is_promising(best.score, reply.score) {
                found = self.punish(&game, reply.moves[0])?;
            }
            let chance = winning_chance(-reply.score);
            if chance < PLAYABLE && winning_chance(best.score) - chance >= SLIP {
                game.undo();
                reply = self.play(&mut game, best.moves[0])?;
            }
            best = reply;
            if let Some(found) = found {
                puzzles.push(found);
                resumes = game.ply() + PAUSE;
            }
        }
        Ok(puzzles)
    }

    /// Makes a move, and gives the best answer to it.
    fn play(&mut self, game: &mut Game, mv: Move) -> Result<Line, Cancelled> {
        game.play(mv).expect("a search gives a legal move");
        self.finder.search(game, Vec::new(), LOOK)
    }

    fn choose(&mut self, game: &Game, keeps_queens: bool) -> Option<Move> {
        let position = game.position();
        let (king, only_attacks) = (position.king(!position.turn()), self.rng.f64() < ATTACKS);
        let attacks = |mv: Move| match position.role_at(mv.from()) {
            Some(Role::Pawn) => mv.to().file().abs_diff(king.file()) <= 1,
            _ => mv.to().distance(king) < mv.from().distance(king),
        };
        let mut moves = self.noticed(position);
        moves.retain(|&mv| {
            let is_shunned =
                keeps_queens && position.captured(mv) == Some(Role::Queen) || only_attacks && !attacks(mv);
            !is_shunned || position.exchange_at_least(mv, 1)
        });
        self.glance(game, moves)
    }

    fn punish(&mut self, game: &Game, key: Move) -> Result<Option<Found>, Cancelled> {
        let is_quiet = is_quiet(game.position(), key);
        let is_wanted =
            !self.keys.contains(&key) && (is_quiet || !self.is_choosy && self.rng.f64() < LOUD_ERRORS);
        if is_wanted && !self.finder.has_rival(game, key, LOOK)? { self.examine(game, key) } else { Ok(None) }
    }

    /// Tries the moves that look best among those that allow a combination, the longest first.
    fn walk_into_combination(&mut self, game: &Game, score: Score) -> Result<Option<Found>, Cancelled> {
        let position = game.position();
        let lead = balance(position, !position.turn());
        if lead > GREATEST_LEAD || winning_chance(score) < PLAYABLE {
            return Ok(None);
        }
        let target = (lead + LEAST_GAIN).max(Role::Pawn.exchange_value());
        let allows = |mv| Some((mv, combination(&position.after(mv), target)?));
        let mut errors: Vec<_> = self.noticed(position).into_iter().filter_map(allows).collect();
        errors.retain(|(_, allowed)| !self.keys.contains(&allowed.key));
        errors.sort_by_key(|(_, allowed)| (Reverse(allowed.length), allowed.key.to_bits()));
        for alike in errors.chunk_by(|one, other| one.1 == other.1) {
            let (first, Combination { key, length }) = alike[0];
            let mates = || combination(&position.after(first), MATE_ONLY).is_some_and(|mate| mate.key == key);
            let share = match length {
                ..=2 if self.is_choosy => f64::from(length == 2 && is_rare(&position.after(first), key)),
                1 if position.after(first).after(key).is_checkmate() => MATES_IN_ONE,
                1 => 0.0,
                2 if !mates() => TWO_MOVERS,
                _ => 1.0,
            };
            if self.rng.f64() >= share {
                continue;
            }
            let mut game = game.clone();
            let mv = self.glance(&game, alike.iter().map(|&(mv, _)| mv).collect()).unwrap_or(first);
            game.play(mv).expect("a search gives a legal move");
            if !self.finder.has_rival(&game, key, LOOK)?
                && is_promising(
                    score,
                    self.finder.search(&game, vec![key], CLOSER_LOOK * u64::from(length))?.score,
                )
                && let Some(found) = self.examine(&game, key)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn examine(&mut self, game: &Game, key: Move) -> Result<Option<Found>, Cancelled> {
        let (rng, keys, is_choosy) = (&mut self.rng, &self.keys, self.is_choosy);
        let found = self.finder.examine(game, |found| {
            let is_common = found.line.len() == 1 && found.score.mate().is_none();
            !keys.contains(&found.line[0])
                && match found.line.len() {
                    1 | 3 if is_choosy => !is_common && is_rare(game.position(), found.line[0]),
                    _ => !is_common || rng.f64() < ONE_MOVERS,
                }
        })?;
        self.keys.push(key);
        self.keys.extend(found.iter().map(|found| found.line[0]));
        Ok(found)
    }

    /// The moves that come to a hasty person's mind. None plainly gives its piece away, and captures, checks and
    /// moves to the enemy king's side always come.
    fn noticed(&mut self, position: &Position) -> Vec<Move> {
        const NEAR: u8 = 2;
        let king = position.king(!position.turn());
        let stands_out =
            |mv: Move| position.is_capture(mv) || position.gives_check(mv) || mv.to().distance(king) <= NEAR;
        let mut moves = position.legal_moves().to_vec();
        moves.retain(|&mv| {
            mv.promotion().is_none_or(|role| role == Role::Queen)
                && position.exchange_at_least(mv, 0)
                && (stands_out(mv) || self.rng.f64() < NOTICES)
        });
        moves
    }

    /// The one of these moves that looks best one ply ahead.
    fn glance(&mut self, game: &Game, moves: Vec<Move>) -> Option<Move> {
        moves.first()?;
        let mut limits = Limits::depth(1);
        limits.root_moves = moves;
        self.player.search(game, &limits).best_move()
    }
}

/// One of the named openings.
fn opening(rng: &mut Rng) -> Game {
    let mut game = Game::default();
    let openings: Vec<_> = openings::all().collect();
    for san in openings[rng.u32(..openings.len() as u32) as usize].moves.split(' ') {
        game.play_san(san).expect("the table's moves are legal");
    }
    game
}

fn is_quiet(position: &Position, mv: Move) -> bool {
    !position.is_capture(mv) && !position.gives_check(mv)
}

/// Whether a first move is quiet, or a sacrifice.
fn is_rare(position: &Position, mv: Move) -> bool {
    is_quiet(position, mv) || !position.exchange_at_least(mv, 0)
}

fn is_worth_playing(game: &Game, score: Score) -> bool {
    game.position().halfmove_clock() < DULL_PLIES
        && (RESIGNS..100.0 - RESIGNS).contains(&winning_chance(score))
        && game.outcome_with_claims().is_none()
}
