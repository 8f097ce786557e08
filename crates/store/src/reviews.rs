//! Reviews that are kept.
