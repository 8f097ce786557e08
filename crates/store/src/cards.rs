//! The cards of today's practice.
