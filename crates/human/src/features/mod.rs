//! What the network sees: rows for the board, for the situation, for each piece that can move, and for each move.

mod control;
mod inputs;
mod moves;
mod pieces;
mod situation;

use std::ops::Range;

use ferz_chess::{Bitboard, Color, Game, Move, Position, Role, Square};

use self::control::Controls;
use self::inputs::Writer;
pub(crate) use self::inputs::{Input, squash};
use crate::glance::{Glance, UNSEEN};
use crate::{HISTORY, Rating};

// The rows set aside for each list, a few of which are spare.
const SITUATION_ROWS: usize = 200;
const BOARD_ROWS: usize = 1800;
const PIECE_ROWS: usize = 1100;
const MOVE_ROWS: usize = 4500;
const FIRST_BOARD_ROW: usize = SITUATION_ROWS;
const FIRST_PIECE_ROW: usize = FIRST_BOARD_ROW + SITUATION_ROWS + BOARD_ROWS;
const FIRST_MOVE_ROW: usize = FIRST_PIECE_ROW + PIECE_ROWS;
/// The rows of weights in all.
pub(crate) const ROWS: usize = FIRST_MOVE_ROW + MOVE_ROWS;

/// The inputs of one position, as ranges of one list.
#[derive(Default)]
pub(crate) struct Features {
    pub inputs: Vec<Input>,
    /// These have a hidden layer of their own.
    pub board: Range<usize>,
    pub situation: Range<usize>,
    pub pieces: Vec<Range<usize>>,
    /// For each legal move, the index of its piece and its own inputs.
    pub moves: Vec<(usize, Range<usize>)>,
}

impl Features {
    /// Describes the game's present position, whose legal moves have `glances`, for a mover of `rating`.
    pub fn describe(&mut self, game: &Game, glances: &[Glance], rating: Rating) {
        let moves = game.position().legal_moves();
        let scene = Scene::new(game, &moves, glances);
        let Self { inputs, .. } = self;
        inputs.clear();
        self.pieces.clear();
        self.moves.clear();

        let mut writer = Writer::new(inputs, 0);
        scene.situation(rating, &mut writer);
        writer.end(FIRST_BOARD_ROW);
        self.situation = 0..inputs.len();

        inputs.extend_from_within(..);
        inputs[self.situation.end..].iter_mut().for_each(|input| input.row += FIRST_BOARD_ROW as u32);
        let mut writer = Writer::new(inputs, FIRST_BOARD_ROW + SITUATION_ROWS);
        scene.board(&mut writer);
        writer.end(FIRST_PIECE_ROW);
        self.board = self.situation.end..inputs.len();

        let movers: Bitboard = moves.iter().map(|mv| mv.from()).collect();
        for from in movers {
            let (start, mut writer) = (inputs.len(), Writer::new(inputs, FIRST_PIECE_ROW));
            scene.piece(from, &mut writer);
            writer.end(FIRST_MOVE_ROW);
            self.pieces.push(start..inputs.len());
        }
        for (&mv, glance) in moves.iter().zip(glances) {
            let (start, mut writer) = (inputs.len(), Writer::new(inputs, FIRST_MOVE_ROW));
            scene.one_move(mv, glance, &mut writer);
            writer.end(ROWS);
            let piece = (movers & Bitboard(mv.from().bitboard().0 - 1)).count() as usize;
            self.moves.push((piece, start..inputs.len()));
        }
    }

    /// The moves with these indices in runs of one piece, each with that piece's inputs.
    #[inline(always)]
    pub fn by_piece<'a>(&'a self, moves: &'a [usize]) -> impl Iterator<Item = (&'a [Input], &'a [usize])> {
        let runs = moves.chunk_by(|&a, &b| self.moves[a].0 == self.moves[b].0);
        runs.map(|run| (self.of(&self.pieces[self.moves[run[0]].0]), run))
    }

    #[inline(always)]
    pub fn of(&self, range: &Range<usize>) -> &[Input] {
        &self.inputs[range.clone()]
    }
}

/// A position with what led to it, as its mover sees it.
struct Scene<'a> {
    position: &'a Position,
    us: Color,
    controls: Controls,
    moves: &'a [Move],
    glances: &'a [Glance],
    /// The last few moves, and the position before each.
    history: &'a [Move],
    earlier: &'a [Position],
    /// Control before the opponent's last move, and before our own.
    controls_before: [Option<Controls>; 2],
    /// The highest of each score.
    best: Glance,
}

/// A move that has been played.
#[derive(Clone, Copy)]
struct Played {
    to: Square,
    role: Role,
    victim: Option<Role>,
}

impl<'a> Scene<'a> {
    #[inline(always)]
    fn new(game: &'a Game, moves: &'a [Move], glances: &'a [Glance]) -> Self {
        let (position, first) = (game.position(), game.ply().saturating_sub(HISTORY));
        let (us, earlier) = (position.turn(), &game.positions()[first..game.ply()]);
        let mut controls_before = [None, None];
        for (controls, before) in controls_before.iter_mut().zip(earlier.iter().rev()) {
            *controls = Some(Controls::new(before, us));
        }
        let highest = |score: fn(&Glance) -> i16| glances.iter().map(score).max().unwrap_or(UNSEEN);
        let best = Glance {
            plain: highest(|glance| glance.plain),
            unanswered: highest(|glance| glance.unanswered),
            settled: highest(|glance| glance.settled),
            exchange: highest(|glance| glance.exchange.into()) as i8,
            ..Glance::default()
        };
        let (controls, history) = (Controls::new(position, us), &game.moves()[first..]);
        Self { position, us, controls, moves, glances, history, earlier, controls_before, best }
    }

    /// The move of so many plies ago: 1 is the opponent's last.
    #[inline(always)]
    fn played(&self, plies: usize) -> Option<Played> {
        let index = self.history.len().checked_sub(plies)?;
        let (mv, before) = (self.history[index], &self.earlier[index]);
        let role = before.role_at(mv.from())?;
        Some(Played { to: mv.destination(), role, victim: before.captured(mv) })
    }

    /// How many of its side's moves ago the piece on `square` arrived, from 0, or else 4.
    #[inline(always)]
    fn age(&self, square: Square) -> usize {
        self.history
            .iter()
            .rev()
            .position(|mv| mv.destination() == square)
            .map_or(HISTORY / 2, |plies| plies / 2)
    }

    #[inline(always)]
    fn square(&self, square: Square) -> (usize, usize) {
        (square.relative_to(self.us).index(), 64)
    }

    /// From 0 for our pawn to 11 for their king.
    #[inline(always)]
    fn piece_on(&self, position: &Position, square: Square) -> usize {
        6 * usize::from(!position.by_color(self.us).contains(square))
            + position.role_at(square).map_or(0, Role::index)
    }

    /// Files to the right and ranks ahead.
    #[inline(always)]
    fn offset(&self, from: Square, to: Square) -> (i32, i32) {
        let ranks = i32::from(to.rank()) - i32::from(from.rank());
        (i32::from(to.file()) - i32::from(from.file()), self.us.pick(ranks, -ranks))
    }

    /// Whether no pawn of theirs could stop one of ours on `square`.
    #[inline(always)]
    fn is_passed(&self, square: Square) -> bool {
        let files = Bitboard::file_of(square).0;
        let files = files
            | files << 1 & !Bitboard::file_of(Square::A1).0
            | files >> 1 & !Bitboard::file_of(Square::H1).0;
        let behind_or_level = u64::MAX >> (8 * (7 - square.relative_to(self.us).rank()));
        let ahead = !self.us.pick(behind_or_level, behind_or_level.swap_bytes());
        (self.position.pieces(!self.us, Role::Pawn) & Bitboard(files & ahead)).is_empty()
    }
}

#[inline(always)]
fn flag(condition: bool) -> (usize, usize) {
    (usize::from(condition), 2)
}

#[inline(always)]
fn distance(a: Square, b: Square) -> (usize, usize) {
    (a.distance(b).into(), 8)
}

/// A role, with the king's index for none.
#[inline(always)]
fn victim(role: Option<Role>) -> (usize, usize) {
    (role.unwrap_or(Role::King).index(), 6)
}
