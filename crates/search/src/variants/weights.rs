//! The weights of a variant's evaluation. As text, each group is a line: its name, then `FULL,EMPTY` for each term.

use std::fmt;
use std::sync::{Arc, LazyLock};

use ferz_variants::internals::{Cells, VariantPosition};
use ferz_variants::{Position, Role, Variant, either};

use super::terms::Evaluated;

const HEADING: &str = "ferz-variant-weights 1";
/// Well short of any win.
const LARGEST_SCORE: i32 = 20_000;
/// What a pawn is taken to be worth before any training.
const FIRST_PAWN: i32 = 120;

/// Scores are for the side to move, and 400 of their units multiply the odds of winning by e.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    variant: Variant,
    /// For a full board, and for an empty one.
    pub pairs: Vec<[i32; 2]>,
}

fn groups(variant: Variant) -> &'static [(&'static str, usize)] {
    fn of<R: Evaluated>(_: &VariantPosition<R>) -> &'static [(&'static str, usize)] {
        R::GROUPS
    }
    either!(&variant.start().0, _ => unreachable!("chess has a network instead"), position => of(position))
}

impl Weights {
    /// Material alone, at the worths that a beginner would use.
    pub fn untrained(variant: Variant) -> Self {
        let mut pairs = vec![[0; 2]; groups(variant).iter().map(|(_, size)| size).sum()];
        for &role in Role::ALL {
            let worth = if variant == Variant::Antichess { 0 } else { variant.worth(role) as i32 };
            pairs[role.index()] = [FIRST_PAWN * worth; 2];
        }
        Self { variant, pairs }
    }

    /// Those that Ferz plays with. Chess has none.
    pub fn embedded(variant: Variant) -> Arc<Self> {
        static ALL: LazyLock<[Arc<Weights>; 3]> = LazyLock::new(|| {
            [
                (Variant::Antichess, include_str!("weights/antichess.txt")),
                (Variant::Chaturanga, include_str!("weights/chaturanga.txt")),
                (Variant::Raumschach, include_str!("weights/raumschach.txt")),
            ]
            .map(|(variant, text)| {
                Arc::new(Weights::parse(variant, text).unwrap_or_else(|| Weights::untrained(variant)))
            })
        });
        ALL.iter().find(|weights| weights.variant == variant).expect("chess has a network instead").clone()
    }

    fn parse(variant: Variant, text: &str) -> Option<Self> {
        let pair = |word: &str| {
            word.split_once(',').and_then(|(full, empty)| Some([full.parse().ok()?, empty.parse().ok()?]))
        };
        let words = text.strip_prefix(HEADING)?.split_whitespace().filter(|word| word.contains(','));
        let pairs: Vec<_> = words.map(pair).collect::<Option<_>>()?;
        (pairs.len() == Self::untrained(variant).pairs.len()).then_some(Self { variant, pairs })
    }

    /// The variant that they are for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    #[inline(always)]
    pub(super) fn evaluate<R: Evaluated>(&self, position: &VariantPosition<R>) -> i32 {
        let mut sums = [0; 2];
        let fullness = for_each_term(position, |term, count| {
            let [full, empty] = self.pairs[term];
            sums = [sums[0] + count * full, sums[1] + count * empty];
        });
        let score = (sums[0] * fullness + sums[1] * (R::MEN - fullness)) / R::MEN;
        // It fades as the limit on moves draws near, so that the search looks for progress.
        let horizon = 2 * R::DRAWING_PLIES as i32;
        (score * (horizon - i32::from(position.halfmove_clock).min(horizon)) / horizon)
            .clamp(-LARGEST_SCORE, LARGEST_SCORE)
    }

    pub(super) fn score(&self, position: &Position) -> i32 {
        either!(&position.0, _ => 0, position => self.evaluate(position))
    }

    /// Calls `add` with each term and its count for the side to move. Returns how full the board is, from 0 to 1.
    pub fn terms(position: &Position, add: impl FnMut(usize, i32)) -> f32 {
        fn of<R: Evaluated>(position: &VariantPosition<R>, add: impl FnMut(usize, i32)) -> f32 {
            for_each_term(position, add) as f32 / R::MEN as f32
        }
        either!(&position.0, _ => 0.0, position => of(position, add))
    }
}

/// Returns the number of men, up to that of the start.
#[inline(always)]
fn for_each_term<R: Evaluated>(position: &VariantPosition<R>, mut add: impl FnMut(usize, i32)) -> i32 {
    R::terms(position, position.turn, &mut add);
    R::terms(position, !position.turn, |term, count| add(term, -count));
    (position.occupied().count() as i32).min(R::MEN)
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING} {}", self.variant)?;
        let mut pairs = self.pairs.iter();
        for &(name, size) in groups(self.variant) {
            f.write_str(&name.to_lowercase())?;
            pairs.by_ref().take(size).try_for_each(|[full, empty]| write!(f, " {full},{empty}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
