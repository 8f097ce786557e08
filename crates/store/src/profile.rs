//! Profiles, and a player's own names.
