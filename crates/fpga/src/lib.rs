//! A chess engine in digital logic.
