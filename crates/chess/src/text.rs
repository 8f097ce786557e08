//! Short ASCII text, built on the stack and written in one call.

use core::fmt;

pub(crate) fn pad(f: &mut fmt::Formatter<'_>, ascii: &[u8]) -> fmt::Result {
    f.pad(core::str::from_utf8(ascii).map_err(|_| fmt::Error)?)
}
