//! Keeps reviews of a player's games, and finds what they show.
