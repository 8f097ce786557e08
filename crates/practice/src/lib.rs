//! Today's practice: mistakes, repertoire lines and puzzles, scheduled by FSRS.
