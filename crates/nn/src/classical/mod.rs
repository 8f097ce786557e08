//! A classical evaluation: a weighted sum of chess terms, blended from opening to endgame by the material left.

mod terms;
mod text;

use ferz_chess::{Position, Role};

pub use self::terms::{TERMS, visit_terms};

/// The [`phase`] of a full board.
pub const OPENING: i32 = 24;
/// Evaluation units for a hundred centipawns of the file.
const UNITS_PER_PAWN: i32 = 250;

/// The weights, in centipawns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Classical {
    /// For each term, its worth in the opening and in the endgame. The first five are the pieces.
    pub weights: [[i16; 2]; TERMS],
}

/// From [`OPENING`] down to 0 when only kings and pawns are left.
pub fn phase(position: &Position) -> i32 {
    let parts = [(Role::Knight, 1), (Role::Bishop, 1), (Role::Rook, 2), (Role::Queen, 4)];
    parts.map(|(role, part)| position.by_role(role).count() as i32 * part).iter().sum::<i32>().min(OPENING)
}

impl Classical {
    /// The score for the side to move, in evaluation units.
    #[inline(never)]
    pub(crate) fn evaluate(&self, position: &Position) -> i32 {
        let mut sums = [0_i64; 2];
        visit_terms(position, |term, count| {
            for (sum, weight) in sums.iter_mut().zip(self.weights[term]) {
                *sum += i64::from(count * i32::from(weight));
            }
        });
        let phase = i64::from(phase(position));
        let blend = sums[0] * phase + sums[1] * (i64::from(OPENING) - phase);
        let limit = i64::from(crate::parts::SCORE_LIMIT);
        (blend * i64::from(UNITS_PER_PAWN) / i64::from(100 * OPENING)).clamp(-limit, limit) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Network;

    fn varied() -> Network {
        Classical {
            weights: std::array::from_fn(|term| [(term * 37 % 91) as i16 - 45, (term * 53 % 67) as i16 - 30]),
        }
        .into()
    }

    fn text() -> String {
        String::from_utf8(varied().to_bytes()).unwrap()
    }

    #[test]
    fn both_colours_are_judged_alike() {
        let score = |fen: &str| varied().evaluate(&fen.parse().unwrap());
        let white = score("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R4RK1 w kq - 0 1");
        assert_eq!(white, score("r4rk1/pppbbppp/2n2q1P/1P2p3/3pn3/BN2PNP1/P1PPQPB1/R3K2R b KQ - 0 1"));
        assert_ne!(white, 0);
        assert_eq!(
            score("8/1P6/8/k7/8/5p2/4P1P1/7K w - - 0 1"),
            score("7k/4p1p1/5P2/8/K7/8/1p6/8 b - - 0 1")
        );
    }

    #[test]
    fn the_text_is_read_back_however_an_editor_saved_it() {
        let windows = format!("\u{feff}{}", text().replace('\n', "\r\n"));
        let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let latin = [b"# M\xfcller's weights\r", text().replace('\n', "\r").as_bytes()].concat();
        for bytes in [text().as_bytes(), windows.as_bytes(), &wide, &latin] {
            assert_eq!(Network::from_bytes(bytes).unwrap().to_bytes(), varied().to_bytes());
        }
    }

    #[test]
    fn a_mistake_in_the_text_is_named_with_its_line() {
        let cause = |text: String| Network::from_bytes(text.as_bytes()).unwrap_err().to_string();
        assert!(cause(text().replace("classical 1", "classical 2")).contains("format 2"));
        assert!(cause(text().replace("piece.opening", "peice.opening")).starts_with("line 6: "));
        assert!(
            cause(text().replace("piece.opening", "piece.opening 7")).contains("needs 5 numbers, and has 6")
        );
        assert!(cause(text().replace("piece.opening", "piece.opening 1.5")).contains("\"1.5\""));
        assert!(cause(text() + "tempo.opening 3").contains("twice"));
        assert!(cause("ferz-classical 1".into()).contains("piece.opening is missing"));
    }
}
