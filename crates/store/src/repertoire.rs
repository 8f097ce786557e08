//! The repertoire.
