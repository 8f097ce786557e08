//! The order in which rtl/move_generator.sv offers the legal moves. Here it is a sort.

use ferz_chess::{Bitboard, Color, Move, MoveFilter, Position, Role, Square, attacks};

use crate::fields::{Path, en_passant, path, victim};

const CENTRE: Bitboard = Bitboard(0x0000_3c3c_3c3c_0000);
const FILE_PLACES: [u64; 8] = [7, 5, 3, 1, 0, 2, 4, 6];
const STAGE_SHIFT: u32 = 36;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    HashMove,
    Noisy,
    FirstKiller,
    SecondKiller,
    Quiet,
}

/// A move behind its sort key. The least comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(u64);

impl Ranked {
    /// `group` is the picker's, for the square moved to.
    fn new(position: &Position, mv: Move, stage: Stage, group: u64) -> Self {
        let place = |square: Square| {
            u64::from(7 - square.relative_to(position.turn()).rank()) << 3
                | FILE_PLACES[usize::from(square.file())]
        };
        let role = position.board().role_at(mv.from()).map_or(0, Role::index) as u64;
        let promotion = mv.promotion().map_or(0, Role::index) as u64 % 4;
        let aim = group << 6 | place(mv.destination());
        let key = ((aim << 3 | role) << 6 | place(mv.from())) << 2 | promotion;
        Self((stage as u64) << STAGE_SHIFT | key << 16 | u64::from(mv.to_bits()))
    }

    pub(super) fn mv(self) -> Move {
        Move::from_bits(self.0 as u16).expect("made from a move")
    }

    pub(super) fn is_from(self, stage: Stage) -> bool {
        self.0 >> STAGE_SHIFT >= stage as u64
    }
}

fn victim_group(victim: Option<Role>, to: Square) -> u64 {
    match victim {
        Some(Role::Queen) => 0,
        Some(Role::Rook) => 1,
        None if to.rank() == 0 || to.rank() == 7 => 1,
        Some(Role::Bishop | Role::Knight) => 2,
        _ => 3,
    }
}

fn danger(position: &Position) -> Bitboard {
    let (board, them) = (position.board(), !position.turn());
    let pawns = board.pieces(them, Role::Pawn);
    let pieces =
        (position.them() & !pawns).into_iter().filter_map(|from| Some((from, board.piece_at(from)?)));
    pieces.fold(attacks::pawns(them, pawns), |all, (from, piece)| {
        all | attacks::piece(piece, from, board.occupied())
    })
}

/// Adds the moves of a full-width node. Any move to a square where a pawn could promote or capture in
/// passing goes with the captures.
pub(super) fn all(position: &Position, hash_path: Path, killers: [Path; 2], moves: &mut Vec<Ranked>) {
    let turn = position.turn();
    let pawns = position.board().pieces(turn, Role::Pawn).0;
    let promotions =
        Bitboard(if turn == Color::White { pawns << 8 } else { pawns >> 8 }) & Bitboard::back_rank(!turn);
    let noisy = position.them() | promotions | en_passant(position).map_or(Bitboard::EMPTY, Square::bitboard);
    let danger = danger(position);
    position.for_each_move(MoveFilter::All, |mv| {
        let to = mv.destination();
        let (stage, group) = match path(mv) {
            path if path == hash_path => (Stage::HashMove, 0),
            _ if noisy.contains(to) => (Stage::Noisy, victim_group(victim(position, mv), to)),
            path if path == killers[0] => (Stage::FirstKiller, 0),
            path if path == killers[1] => (Stage::SecondKiller, 0),
            _ if danger.contains(to) => (Stage::Quiet, 2),
            _ => (Stage::Quiet, u64::from(!CENTRE.contains(to))),
        };
        moves.push(Ranked::new(position, mv, stage, group));
    });
}

/// Adds promotions to a queen, and captures that do not seem to lose material.
pub(super) fn quiescent(position: &Position, moves: &mut Vec<Ranked>) {
    let board = position.board();
    position.for_each_move(MoveFilter::Tactical, |mv| {
        let (victim, to) = (victim(position, mv), mv.destination());
        let is_fair_trade = match board.role_at(mv.from()) {
            Some(Role::Knight | Role::Bishop) => victim != Some(Role::Pawn),
            Some(Role::Rook) => matches!(victim, Some(Role::Rook | Role::Queen)),
            Some(Role::Queen) => victim == Some(Role::Queen),
            _ => true,
        };
        let is_free = || board.attackers_of(!position.turn(), to, board.occupied()).is_empty();
        if mv.promotion().is_none_or(|role| role == Role::Queen) && (is_fair_trade || is_free()) {
            moves.push(Ranked::new(position, mv, Stage::Noisy, victim_group(victim, to)));
        }
    });
}
