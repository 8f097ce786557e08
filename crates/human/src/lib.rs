//! How people of each rating choose their moves.
