//! Reviews through the library's public interface.

mod labels;
