//! Filters on chess games, and the recognition of duplicates.
