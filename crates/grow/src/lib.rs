//! A stored tree of analysis that extends itself.
