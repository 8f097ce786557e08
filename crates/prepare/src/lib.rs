//! Preparation for an opponent, from their stored games.
