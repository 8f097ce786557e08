//! A player's opening repertoire, and where their games left it.
