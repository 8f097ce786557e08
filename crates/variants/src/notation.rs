//! Moves as text. The flat boards use SAN; the cube, which has no standard, names both cells.

use ferz_chess::{MoveError, San, SanMove, Termination};

use crate::{Move, Position, Role, UciMove, Variant};

impl UciMove {
    /// The legal move that this names.
    pub fn to_move(self, position: &Position) -> Result<Move, MoveError> {
        if let Some(chess) = position.as_chess() {
            return self.to_chess().ok_or(MoveError::Illegal)?.to_move(chess).map(Into::into);
        }
        let fits = |mv: &Move| (mv.from, mv.to, mv.promotion) == (self.from, self.to, self.promotion);
        position.legal_moves().into_iter().find(fits).ok_or(MoveError::Illegal)
    }
}

impl Position {
    /// The legal move that UCI text names.
    pub fn parse_uci(&self, text: &str) -> Result<Move, MoveError> {
        match self.as_chess() {
            Some(chess) => chess.parse_uci(text).map(Into::into),
            None => text.parse::<UciMove>()?.to_move(self),
        }
    }

    /// The legal move that text names, as [`san`](Self::san) writes it or in coordinates.
    pub fn parse_san(&self, text: &str) -> Result<Move, MoveError> {
        match self.variant() {
            Variant::Raumschach => self.parse_uci(text.trim_end_matches(['+', '#'])),
            _ => self.resolve(text.parse()?),
        }
    }

    /// The one legal move on a flat board that fits.
    pub fn resolve(&self, san: San) -> Result<Move, MoveError> {
        if let Some(chess) = self.as_chess() {
            return san.to_move(chess).map(Into::into);
        }
        let SanMove::Normal { role, file, rank, to, promotion, .. } = san.body else {
            return Err(MoveError::Illegal);
        };
        let is_coordinates = file.is_some() && rank.is_some();
        let role = role.map(Role::from).or((!is_coordinates).then_some(Role::Pawn));
        let file = file.or((role == Some(Role::Pawn)).then_some(to.file()));
        let fits = |mv: &Move| {
            (mv.to, mv.promotion) == (to.into(), promotion.map(Into::into))
                && role.is_none_or(|role| self.role_at(mv.from) == Some(role))
                && file.is_none_or(|file| file == mv.from.file())
                && rank.is_none_or(|rank| rank == mv.from.rank())
        };
        let mut moves = self.legal_moves().into_iter().filter(fits);
        let mv = moves.next().ok_or(MoveError::Illegal)?;
        moves.next().map_or(Ok(mv), |_| Err(MoveError::Ambiguous))
    }

    /// The notation of a legal move: `Nf3`, `a8=K` or, in Raumschach, `Bc1xCc2+`. In antichess `#` ends the game.
    pub fn san(&self, mv: Move) -> String {
        if let Some((chess, mv)) = self.as_chess().zip(mv.to_chess()) {
            return chess.san(mv).to_string();
        }
        let (after, captures) = (self.after(mv), self.captured(mv).is_some());
        let ends = after.outcome().is_some_and(|outcome| {
            outcome.termination == Termination::Checkmate
                || outcome.winner.is_some() && self.variant() == Variant::Antichess
        });
        let mut text = self.origin(mv, captures);
        text.extend(captures.then_some('x'));
        text += &mv.to.to_string();
        text.extend(mv.promotion.into_iter().flat_map(|role| ['=', role.char().to_ascii_uppercase()]));
        text.extend(ends.then_some('#').or(after.is_check().then_some('+')));
        text
    }

    /// As much of the piece and its square as is needed.
    fn origin(&self, mv: Move, captures: bool) -> String {
        let (name, role) = (mv.from.to_string(), self.role_at(mv.from).unwrap_or(Role::Pawn));
        if self.variant().levels() > 1 {
            return name;
        } else if role == Role::Pawn {
            return name[..usize::from(captures)].into();
        }
        let mut twins = self.legal_moves();
        twins.retain(|other| {
            other.to == mv.to && other.from != mv.from && self.role_at(other.from) == Some(role)
        });
        let shares_file = twins.iter().any(|other| other.from.file() == mv.from.file());
        let shares_rank = twins.iter().any(|other| other.from.rank() == mv.from.rank());
        let needed = match (shares_file, shares_rank) {
            _ if twins.is_empty() => "",
            (false, _) => &name[..1],
            (true, false) => &name[1..],
            (true, true) => &name,
        };
        format!("{}{needed}", role.char().to_ascii_uppercase())
    }
}
