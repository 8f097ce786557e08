//! How far each account has been fetched.
