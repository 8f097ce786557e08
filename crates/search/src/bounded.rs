//! A score, a depth and a ply that cannot leave their ranges. Sums stop at the bounds.

use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use crate::score::{INFINITE, LOWEST_MATE, LOWEST_WIN, MATE, MAX_PLY};

macro_rules! bounded {
    ($(#[$doc:meta])* $name:ident in $least:expr, $most:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) struct $name(i32);

        impl $name {
            pub(crate) const ZERO: Self = Self(0);
            pub(crate) const MAX: Self = Self($most);

            #[inline(always)]
            pub(crate) fn new(number: i32) -> Self {
                Self(number.clamp($least, $most))
            }

            #[inline(always)]
            pub(crate) const fn get(self) -> i32 {
                self.0
            }
        }

        impl Add<i32> for $name {
            type Output = Self;

            #[inline(always)]
            fn add(self, more: i32) -> Self {
                Self::new(self.0 + more)
            }
        }

        impl Sub<i32> for $name {
            type Output = Self;

            #[inline(always)]
            fn sub(self, less: i32) -> Self {
                Self::new(self.0 - less)
            }
        }

        /// A difference is a plain number, as margins are.
        impl Sub for $name {
            type Output = i32;

            #[inline(always)]
            fn sub(self, other: Self) -> i32 {
                self.0 - other.0
            }
        }

        impl AddAssign<i32> for $name {
            #[inline(always)]
            fn add_assign(&mut self, more: i32) {
                *self = *self + more;
            }
        }

        impl SubAssign<i32> for $name {
            #[inline(always)]
            fn sub_assign(&mut self, less: i32) {
                *self = *self - less;
            }
        }
    };
}

bounded! {
    /// A score in the search's own units, for the side to move. Users see it as a [`Score`](crate::Score).
    Value in -INFINITE, INFINITE
}

bounded! {
    /// The plies that are left to search. At zero the quiescence search takes over.
    Depth in 0, MAX_PLY as i32 - 1
}

impl Value {
    pub(crate) const MIN: Self = Self(-INFINITE);

    /// An evaluation, which never passes for a proven result.
    #[inline(always)]
    pub(crate) fn of_eval(units: i32) -> Self {
        Self(units.clamp(1 - LOWEST_WIN, LOWEST_WIN - 1))
    }

    #[inline(always)]
    pub(crate) fn mate_at(ply: Ply) -> Self {
        Self(MATE - ply.get())
    }

    /// For either side.
    pub(crate) fn plies_to_mate(self) -> Option<i32> {
        (self.0.abs() >= LOWEST_MATE).then(|| MATE - self.0.abs())
    }

    /// By a mate or by the tablebases.
    #[inline(always)]
    pub(crate) fn is_win(self) -> bool {
        self.0 >= LOWEST_WIN
    }

    #[inline(always)]
    pub(crate) fn is_loss(self) -> bool {
        self.0 <= -LOWEST_WIN
    }

    #[inline(always)]
    pub(crate) fn is_decisive(self) -> bool {
        self.0.abs() >= LOWEST_WIN
    }

    #[inline(always)]
    pub(crate) fn midpoint(self, other: Self) -> Self {
        Self((self.0 + other.0) / 2)
    }

    /// The null window that tells whether a score reaches this one.
    #[inline(always)]
    pub(crate) fn null_window(self) -> (Self, Self) {
        (self - 1, self)
    }

    /// A win or a loss that is so many plies further away. Other scores have no distance.
    #[inline(always)]
    pub(crate) fn delayed(self, plies: i32) -> Self {
        if self.is_decisive() { self - self.0.signum() * plies } else { self }
    }
}

impl Neg for Value {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Depth {
    pub(crate) const ONE: Self = Self(1);
}

/// The distance from the root.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ply(usize);

impl Ply {
    pub(crate) const ROOT: Self = Self(0);

    /// No move may be made here.
    #[inline(always)]
    pub(crate) fn is_last(self) -> bool {
        self.0 >= MAX_PLY - 1
    }

    #[inline(always)]
    pub(crate) fn next(self) -> Self {
        debug_assert!(self.0 < MAX_PLY);
        Self(self.0 + 1)
    }

    #[inline(always)]
    pub(crate) fn previous(self) -> Self {
        Self(self.0 - 1)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0
    }

    #[inline(always)]
    pub(crate) fn get(self) -> i32 {
        self.0 as i32
    }

    #[cfg(test)]
    pub(crate) fn at(plies: usize) -> Self {
        Self(plies)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_stop_at_the_bounds() {
        assert_eq!((Value::MAX + 500, Value::MIN - 500), (Value::MAX, Value::MIN));
        assert_eq!((Depth::ONE - 3, Depth::MAX + 1), (Depth::ZERO, Depth::MAX));
    }

    #[test]
    fn only_a_proven_result_has_a_distance() {
        assert!(!Value::of_eval(i32::MAX).is_decisive());
        assert_eq!(Value::of_eval(900).delayed(4), Value::new(900));
        assert_eq!((-Value::mate_at(Ply::at(2))).delayed(4).plies_to_mate(), Some(6));
    }
}
