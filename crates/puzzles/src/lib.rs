//! Chess puzzles: the shipped ones, and making, importing and rating them.
