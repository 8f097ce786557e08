//! Ending games whose result is no longer in doubt.

use std::num::NonZeroU32;
use std::str::FromStr;

use ferz_chess::Color;
use ferz_variants::{Game, Position};
use serde::{Deserialize, Serialize};

use crate::record::{Note, Verdict};
use crate::{Ending, Error};

/// The rules by which games end early. Move numbers are the game's own, whatever form the opening came in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Adjudication {
    /// When a game is won.
    pub resign: Option<ResignRule>,
    /// When a game is drawn.
    pub draw: Option<DrawRule>,
    /// A game is drawn after Black's move of this number.
    pub max_moves: Option<NonZeroU32>,
    /// Folders of Syzygy tables, separated as in `PATH`. A game ends when they give its result.
    pub syzygy: Option<String>,
    /// In Chaturanga, a king left alone loses, as in shatranj, unless it at once bares the other, which draws.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub bare_king: bool,
}

/// A game is won when both engines agree on a large lead. It parses from `SCORE,MOVES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ResignRule {
    /// The least lead, in centipawns.
    pub score: NonZeroU32,
    /// For how many moves in a row each engine must report it.
    pub moves: NonZeroU32,
}

/// A game is drawn when both engines agree that it is level. It parses from `SCORE,MOVES,FROM`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DrawRule {
    /// The greatest lead, in centipawns.
    pub score: u32,
    /// For how many moves in a row each engine must report it.
    pub moves: NonZeroU32,
    /// The first move number at which a draw is given.
    pub from: u32,
}

fn numbers<const N: usize>(text: &str) -> Option<[u32; N]> {
    text.split(',').map(|number| number.trim().parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl FromStr for ResignRule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        numbers(text)
            .and_then(|[score, moves]| {
                Some(Self { score: NonZeroU32::new(score)?, moves: NonZeroU32::new(moves)? })
            })
            .ok_or_else(|| {
                Error::Settings("expected centipawns and moves, both above zero, as in `600,3`".into())
            })
    }
}

impl FromStr for DrawRule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        numbers(text)
            .and_then(|[score, moves, from]| Some(Self { score, moves: NonZeroU32::new(moves)?, from }))
            .ok_or_else(|| {
                Error::Settings("expected centipawns, moves and a first move, as in `10,8,40`".into())
            })
    }
}

fn is_bare(position: &Position, color: Color) -> bool {
    let pieces = position.variant().squares().filter_map(|square| position.piece_at(square));
    pieces.filter(|piece| piece.color == color).count() == 1
}

impl Adjudication {
    /// The verdict, if any, just after an engine's move. `notes` are those of the game's last moves.
    pub(crate) fn judge(&self, game: &Game, notes: &[Note]) -> Option<Verdict> {
        let mover = !game.position().turn();
        let move_number = game.position().fullmove_number() - mover.pick(0, 1);
        // Whether each engine's last scores, turned to the mover's view, all pass a test. Each is known to lie in
        // a range, and both of its ends must pass.
        let agreed = |moves: NonZeroU32, test: &dyn Fn(i64) -> bool| {
            let scores = notes.iter().rev().zip([1, -1].into_iter().cycle());
            let passed = scores.take_while(|(note, sign)| {
                note.proven.is_some_and(|(least, most)| test(least * sign) && test(most * sign))
            });
            let plies = 2 * moves.get() as usize;
            passed.take(plies).count() == plies
        };
        let verdict = |winner, reason| Some(Verdict::new(winner, Ending::Adjudication, reason));

        let position = game.position();
        if self.bare_king && is_bare(position, !mover) {
            let bares_too = position.legal_moves().into_iter().any(|mv| is_bare(&position.after(mv), mover));
            let reason = format!("{} bares the king", crate::record::side(mover));
            return if bares_too {
                verdict(None, "Draw: both kings are bared".into())
            } else {
                verdict(Some(mover), reason)
            };
        }
        if let Some(ResignRule { score: lead, moves }) = self.resign {
            for (winner, sign) in [(mover, 1), (!mover, -1)] {
                if agreed(moves, &|score| score * sign >= i64::from(lead.get())) {
                    return verdict(
                        Some(winner),
                        format!("{} wins by adjudication", crate::record::side(winner)),
                    );
                }
            }
        }
        if let Some(DrawRule { score: lead, moves, from }) = self.draw
            && move_number >= from
            && agreed(moves, &|score| score.abs() <= i64::from(lead))
        {
            return verdict(None, "Draw by adjudication".into());
        }
        if mover == Color::Black && self.max_moves.is_some_and(|most| move_number >= most.get()) {
            return verdict(None, "Draw by the limit on moves".into());
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ferz_protocol::{Bound, Score};

    fn winner(scores: &[Option<i32>]) -> Option<Color> {
        let rules = Adjudication { resign: "500,2".parse().ok(), ..Adjudication::default() };
        let note =
            |score: &Option<i32>| Note { proven: score.map(|cp| (cp.into(), cp.into())), ..Note::default() };
        // Black has just moved, so the last score is Black's.
        rules.judge(&Game::default(), &scores.iter().map(note).collect::<Vec<_>>())?.winner
    }

    #[test]
    fn a_bound_counts_only_for_what_it_proves() {
        let rules = Adjudication {
            resign: "500,1".parse().ok(),
            draw: "10,1,0".parse().ok(),
            ..Adjudication::default()
        };
        let result = |white, black| {
            let notes = [white, black].map(|(score, bound)| {
                let mut note = Note::default();
                note.hear(score, bound, None);
                note
            });
            rules.judge(&Game::default(), &notes).map(|verdict| verdict.result())
        };
        let ahead = Score::Cp(900);
        let behind = Score::Cp(-900);
        let level = Score::Cp(0);
        assert_eq!(result((ahead, Bound::Lower), (behind, Bound::Upper)), Some("1-0"));
        assert_eq!(result((ahead, Bound::Upper), (behind, Bound::Exact)), None);
        assert_eq!(result((ahead, Bound::Exact), (behind, Bound::Lower)), None);
        assert_eq!(result((Score::Mate(7), Bound::Upper), (behind, Bound::Exact)), None);
        assert_eq!(result((level, Bound::Exact), (level, Bound::Exact)), Some("1/2-1/2"));
        assert_eq!(result((level, Bound::Lower), (level, Bound::Exact)), None);
    }

    #[test]
    fn a_bare_king_loses_unless_it_bares_the_other() {
        let rules = Adjudication { bare_king: true, ..Adjudication::default() };
        let result = |fen| {
            let position = Position::from_fen(crate::Variant::Chaturanga, fen).unwrap();
            rules.judge(&Game::new(position), &[]).map(|verdict| verdict.result())
        };
        assert_eq!(result("4k3/8/4N3/8/8/8/8/4K3 b"), Some("1-0"));
        assert_eq!(result("4k3/4N3/8/8/8/8/8/4K3 b"), Some("1/2-1/2"));
        assert_eq!(result("4k3/4N2p/8/8/8/8/8/4K3 b"), None);
    }

    #[test]
    fn a_win_needs_both_engines_to_agree_for_long_enough() {
        assert_eq!(winner(&[Some(500), Some(-600), Some(700), Some(-500)]), Some(Color::White));
        assert_eq!(winner(&[Some(-500), Some(600), Some(-700), Some(500)]), Some(Color::Black));
        assert_eq!(winner(&[Some(-600), Some(700), Some(-500)]), None);
        assert_eq!(winner(&[Some(500), Some(600), Some(700), Some(500)]), None);
        assert_eq!(winner(&[Some(500), None, Some(700), Some(-500)]), None);
    }
}
