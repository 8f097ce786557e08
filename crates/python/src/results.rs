//! A search's result as `ferz.Analysis`.

use ferz_search::{Analysis, Line, MoveStatistics, Score};
use pyo3::prelude::*;

use crate::board::Board;
use crate::values::{self, Object, declared};

pub fn score<'py>(py: Python<'py>, board: &Board, score: Score) -> PyResult<Object<'py>> {
    let (position, chances) = (board.game()?.position(), score.win_draw_loss(board.game()?.position()));
    let chances = (chances.win, chances.draw, chances.loss);
    declared(py, "Score")?.call1((
        values::color(py, position.turn())?,
        score.centipawns(),
        score.mate(),
        chances,
    ))
}

pub fn analysis<'py>(py: Python<'py>, board: &Board, found: &Analysis) -> PyResult<Object<'py>> {
    let line = |line: &Line| {
        declared(py, "Line")?.call1((
            board.objects(py, &line.moves)?,
            score(py, board, line.score)?,
            line.depth,
        ))
    };
    let statistics = |of: &MoveStatistics| {
        declared(py, "MoveStatistics")?.call1((board.object(py, of.mv)?, of.visits, of.prior(), of.value()))
    };
    let lines: Vec<_> = found.lines.iter().map(line).collect::<PyResult<_>>()?;
    let moves: Vec<_> = found.statistics.iter().map(statistics).collect::<PyResult<_>>()?;
    declared(py, "Analysis")?.call1((lines, moves, found.nodes, found.time.as_secs_f64()))
}
