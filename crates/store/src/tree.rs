//! The tree that `ferz grow` extends.
