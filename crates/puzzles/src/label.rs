//! The themes that can be read off a puzzle's moves.

use ferz_chess::{Bitboard, Color, Move, Position, Role, Square, attacks};
use ferz_review::{Phase, Tactic, tactics};

use crate::finder::{LEAST_GAIN, balance};
use crate::{Puzzle, Theme, Themes};

/// Only a search can tell these.
const SEARCHED: [Theme; 4] = [Theme::Equality, Theme::Advantage, Theme::Crushing, Theme::Zugzwang];

impl Puzzle {
    /// The same with its rating estimated and [its themes](Self::fresh_themes) named afresh.
    #[must_use]
    pub fn relabelled(self) -> Self {
        let rating = ferz_human::rate_puzzle(&self.lead(), &self.solution).try_into().unwrap_or(u16::MAX);
        Self { rating, themes: self.fresh_themes(), ..self }
    }

    /// The themes that its moves show, with those of its own that would take a search to find.
    pub fn fresh_themes(&self) -> Themes {
        let mut game = self.lead();
        let motifs: Vec<_> = tactics(&game, &self.solution).into_iter().filter_map(motif).collect();
        let _ = self.solution.iter().try_for_each(|&mv| game.play(mv));
        let line = Line { positions: game.positions(), moves: game.moves() };
        let searched = SEARCHED.into_iter().filter(|&theme| self.themes.contains(theme));
        let seen = TESTS
            .iter()
            .filter(|(_, test)| line.turns().any(|ply| test(&line, ply)))
            .map(|&(theme, _)| theme);
        searched.chain(motifs).chain(seen).chain(line.kinds()).collect()
    }
}

fn motif(tactic: Tactic) -> Option<Theme> {
    Some(match tactic {
        Tactic::HangingPiece => Theme::HangingPiece,
        Tactic::Fork => Theme::Fork,
        Tactic::Pin => Theme::Pin,
        Tactic::Skewer => Theme::Skewer,
        Tactic::DiscoveredAttack => Theme::DiscoveredAttack,
        Tactic::DoubleCheck => Theme::DoubleCheck,
        Tactic::TrappedPiece => Theme::TrappedPiece,
        Tactic::RemovedDefender => Theme::CapturingDefender,
        Tactic::BackRankMate => Theme::BackRankMate,
        Tactic::Promotion => Theme::Promotion,
        _ => return None,
    })
}

/// A puzzle from the opponent's move on, so that the solver's plies are the odd ones.
struct Line<'a> {
    positions: &'a [Position],
    moves: &'a [Move],
}

/// Whether the solver's move at a ply shows a theme.
type Test = fn(&Line<'_>, usize) -> bool;

const TESTS: [(Theme, Test); 14] = [
    (Theme::Castling, |line, ply| line.moves[ply].is_castle()),
    (Theme::EnPassant, |line, ply| line.moves[ply].is_en_passant()),
    (Theme::UnderPromotion, |line, ply| line.moves[ply].promotion().is_some_and(|role| role != Role::Queen)),
    (Theme::AdvancedPawn, advances_pawn),
    (Theme::DiscoveredCheck, discovers_check),
    (Theme::AttackingF2F7, takes_on_f7),
    (Theme::Sacrifice, sacrifices),
    (Theme::QuietMove, is_quiet),
    (Theme::Attraction, attracts),
    (Theme::Deflection, deflects),
    (Theme::Intermezzo, comes_between),
    (Theme::SmotheredMate, smothers),
    (Theme::ArabianMate, is_arabian),
    (Theme::DovetailMate, is_dovetail),
];

impl Line<'_> {
    fn turns(&self) -> impl Iterator<Item = usize> {
        (1..self.moves.len()).step_by(2)
    }

    fn solver(&self) -> Color {
        self.positions[1].turn()
    }

    fn role(&self, ply: usize) -> Option<Role> {
        self.positions[ply].role_at(self.moves[ply].from())
    }

    fn to(&self, ply: usize) -> Square {
        self.moves[ply].destination()
    }

    fn captures(&self, ply: usize) -> bool {
        self.positions[ply].is_capture(self.moves[ply])
    }

    /// The enemy men that the piece attacks after its move.
    fn targets(&self, ply: usize) -> Bitboard {
        let (after, square) = (&self.positions[ply + 1], self.to(ply));
        after
            .piece_at(square)
            .map_or(Bitboard::EMPTY, |piece| attacks::piece(piece, square, after.occupied()) & after.us())
    }

    /// The position and its king, if the move mates with such a piece.
    fn mate_by(&self, ply: usize, role: Role) -> Option<(&Position, Square)> {
        let after = &self.positions[ply + 1];
        let mates = after.role_at(self.to(ply)) == Some(role) && after.checkers().contains(self.to(ply));
        (mates && after.is_checkmate()).then(|| (after, after.king(after.turn())))
    }

    /// Its length, its phase, its kind of ending, and whether it mates.
    fn kinds(&self) -> Vec<Theme> {
        use Theme::*;
        let (start, last) = (&self.positions[1], self.moves.len() / 2 - 1);
        let mut kinds = vec![[OneMove, Short, Long, VeryLong][last.min(3)]];
        if self.positions[self.moves.len()].is_checkmate() {
            kinds.extend([Mate, [MateIn1, MateIn2, MateIn3, MateIn4, MateIn5][last.min(4)]]);
        }
        kinds.push(match Phase::of(start) {
            Phase::Opening => Opening,
            Phase::Middlegame => Middlegame,
            Phase::Endgame => Endgame,
        });
        let pieces = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
        kinds.extend(match pieces.map(|role| start.by_role(role).count()) {
            [0, 0, 0, 0] => Some(PawnEndgame),
            [_, 0, 0, 0] => Some(KnightEndgame),
            [0, _, 0, 0] => Some(BishopEndgame),
            [0, 0, _, 0] => Some(RookEndgame),
            [0, 0, 0, _] => Some(QueenEndgame),
            [0, 0, _, 1] => Some(QueenRookEndgame),
            _ => None,
        });
        kinds
    }
}

fn advances_pawn(line: &Line<'_>, ply: usize) -> bool {
    line.role(ply) == Some(Role::Pawn) && line.to(ply).relative_to(line.solver()).rank() >= 6
}

fn discovers_check(line: &Line<'_>, ply: usize) -> bool {
    !line.moves[ply].is_castle() && (line.positions[ply + 1].checkers() & !line.to(ply).bitboard()).any()
}

fn takes_on_f7(line: &Line<'_>, ply: usize) -> bool {
    let squares = [line.to(ply), line.positions[ply].king(!line.solver())];
    line.captures(ply) && squares.map(|square| square.relative_to(line.solver())) == [Square::F7, Square::E8]
}

/// Even after this move, the solver has less than at the start.
fn sacrifices(line: &Line<'_>, ply: usize) -> bool {
    let [start, now] = [1, ply + 1].map(|ply| balance(&line.positions[ply], line.solver()));
    let has_let_promote = line.moves[2.min(ply)..ply].iter().step_by(2).any(|mv| mv.promotion().is_some());
    start - now >= LEAST_GAIN && !has_let_promote
}

/// It takes, checks and attacks nothing, and is no answer to a check.
fn is_quiet(line: &Line<'_>, ply: usize) -> bool {
    ply + 1 < line.moves.len()
        && !line.positions[ply].is_check()
        && !line.positions[ply + 1].is_check()
        && !line.captures(ply)
        && line.targets(ply).is_empty()
        && line.role(ply) != Some(Role::King)
        && !advances_pawn(line, ply)
}

/// A king, queen or rook is lured into taking, and is at once attacked there.
fn attracts(line: &Line<'_>, ply: usize) -> bool {
    let square = line.to(ply);
    let Some(after) = line.positions.get(ply + 3).filter(|_| line.to(ply + 1) == square) else {
        return false;
    };
    let is_attacked = after.attackers_of(line.solver(), square, after.occupied()).contains(line.to(ply + 2));
    match line.role(ply + 1) {
        Some(Role::King) => is_attacked,
        Some(Role::Queen | Role::Rook) => {
            is_attacked && ply + 4 < line.moves.len() && line.to(ply + 4) == square
        }
        _ => false,
    }
}

/// A guard is drawn away by a check or an offer, and what it guarded is taken.
fn deflects(line: &Line<'_>, ply: usize) -> bool {
    if ply + 2 >= line.moves.len() {
        return false;
    }
    let (reply, square) = (line.moves[ply + 1], line.to(ply + 2));
    let guards = |ply: usize, from| {
        let position = &line.positions[ply];
        position.attackers_of(!line.solver(), square, position.occupied()).contains(from)
    };
    (line.captures(ply + 2) || line.moves[ply + 2].promotion().is_some())
        && (line.positions[ply + 1].is_check() || reply.to() == line.to(ply))
        && ![line.to(ply), reply.to()].contains(&square)
        && guards(ply + 1, reply.from())
        && !guards(ply + 2, reply.to())
}

/// The solver could take back at once, and does so a move later.
fn comes_between(line: &Line<'_>, ply: usize) -> bool {
    let square = line.to(ply - 1);
    ply + 2 < line.moves.len()
        && line.captures(ply - 1)
        && line.captures(ply + 2)
        && line.to(ply + 2) == square
        && ![line.to(ply), line.to(ply + 1)].contains(&square)
        && line.positions[ply].is_legal(line.moves[ply + 2])
}

fn smothers(line: &Line<'_>, ply: usize) -> bool {
    line.mate_by(ply, Role::Knight).is_some_and(|(end, king)| (attacks::king(king) & !end.us()).is_empty())
}

/// A rook mates from beside a cornered king, guarded by the knight that takes its last square.
fn is_arabian(line: &Line<'_>, ply: usize) -> bool {
    line.mate_by(ply, Role::Rook).is_some_and(|(end, king)| {
        let knights = end.pieces(line.solver(), Role::Knight) & attacks::knight(line.to(ply));
        let is_diagonal = |knight: Square| {
            knight.file().abs_diff(king.file()) == 2 && knight.rank().abs_diff(king.rank()) == 2
        };
        attacks::king(king).count() == 3
            && king.distance(line.to(ply)) == 1
            && knights.into_iter().any(is_diagonal)
    })
}

/// A queen mates from a diagonal neighbour, and the two squares that she misses hold the king's own men.
fn is_dovetail(line: &Line<'_>, ply: usize) -> bool {
    line.mate_by(ply, Role::Queen).is_some_and(|(end, king)| {
        let queen = line.to(ply);
        let missed = attacks::king(king) & !attacks::queen(queen, Bitboard::EMPTY) & !queen.bitboard();
        attacks::king(king).count() == 8
            && (attacks::king(king) & attacks::bishop_rays(king)).contains(queen)
            && (missed & !end.us()).is_empty()
    })
}
