//! Tasks on a board without kings or turns, which is no chess position.

use ferz_chess::{Bitboard, Board, Color, Piece, Role, Setup, Square, UciMove, attacks};

use super::task::{Progress, Standing, Task};
use crate::failure::{Answer, Failure};
use crate::views::{BoardView, LegalMove, Step};

/// Where a white piece may go. Promotion is a later lesson, so a pawn stops short of it.
fn targets(board: &Board, piece: Piece, from: Square) -> Bitboard {
    let (empty, attacked) = (!board.occupied(), attacks::piece(piece, from, board.occupied()));
    if piece.role != Role::Pawn {
        return attacked & !board.by_color(Color::White);
    }
    let ahead = (1..=if from.rank() == 1 { 2 } else { 1 }).map(|steps| from.wrapping_offset(8 * steps));
    let pushes = ahead.take_while(|&to| empty.contains(to));
    let captures = attacked & board.by_color(Color::Black);
    pushes.chain(captures).filter(|to| to.rank() < 7).fold(Bitboard::EMPTY, |all, to| all | to)
}

fn refusal(board: &Board, piece: Piece, (from, to): (Square, Square)) -> &'static str {
    let on_an_empty_board = attacks::piece(piece, from, Bitboard::EMPTY).contains(to);
    match piece.role {
        _ if board.by_color(Color::White).contains(to) => "One of your own pieces is there.",
        Role::Pawn if to.rank() == 7 => "Promotion is a later lesson. Try again from the start.",
        Role::Pawn => "A pawn moves straight forward, and captures one square diagonally forward.",
        _ if on_an_empty_board => "Another piece is in the way, and only a knight can jump.",
        Role::Knight => "A knight moves in an L: two squares one way, then one to the side.",
        Role::Bishop => "A bishop moves only diagonally.",
        Role::Rook => "A rook moves only in straight lines.",
        Role::Queen => "A queen moves only straight or diagonally.",
        Role::King => "A king moves only one square.",
    }
}

/// Reads `e2e7`, or `Re7` or `e7` if only one piece can go there.
fn read_step(board: &Board, text: &str) -> Option<(Square, Square)> {
    if let Ok(UciMove { from, to, .. }) = text.parse() {
        return Some((from, to));
    }
    let to = text.get(text.len().checked_sub(2)?..)?.parse().ok()?;
    let mut ours = board.iter().filter(|(_, piece)| piece.color == Color::White);
    ours.find(|&(from, piece)| targets(board, piece, from).contains(to)).map(|(from, _)| (from, to))
}

pub(super) fn judge(task: &Task, squares: &str, attempts: &[String]) -> Answer<Progress> {
    let mut setup: Setup = format!("{} w - - 0 1", task.fen).parse()?;
    let mut stars = squares.split_whitespace().map(str::parse).collect::<Result<Vec<Square>, _>>()?;
    let (mut moves, mut last) = (Vec::new(), None);
    for text in attempts {
        let board = &mut setup.board;
        let (from, to) =
            read_step(board, text).ok_or_else(|| Failure::new("no piece of yours can go there"))?;
        let piece = board.piece_at(from).filter(|piece| piece.color == Color::White);
        let piece = piece.ok_or_else(|| Failure::new("you have no piece there"))?;
        if !targets(board, piece, from).contains(to) {
            return Err(Failure::new(refusal(board, piece, (from, to))));
        }
        board.set(from, None);
        board.set(to, Some(piece));
        stars.retain(|&star| star != to);
        moves.push(format!("{from}{to}"));
        last = Some(Step::new(from, to));
    }

    let board = &setup.board;
    let legal: Vec<LegalMove> = (board.iter().filter(|(_, piece)| piece.color == Color::White))
        .flat_map(|(from, piece)| targets(board, piece, from).into_iter().map(move |to| Step::new(from, to)))
        .map(|step| LegalMove { step, promotes: false })
        .collect();
    let (state, message) = match stars.is_empty() && board.by_color(Color::Black).is_empty() {
        true => (Standing::Solved, Some("Well done!")),
        false if legal.is_empty() => {
            (Standing::Failed, Some("A pawn can never go back, so this one is stuck."))
        }
        false => (Standing::Going, None),
    };
    let view = BoardView { fen: setup.to_string(), turn: Color::White, check: false, legal };
    Ok(Progress { view, hint: task.hint(&moves), moves, last, before_reply: None, stars, state, message })
}
