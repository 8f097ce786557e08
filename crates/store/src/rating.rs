//! The player's rating from games against Ferz.
