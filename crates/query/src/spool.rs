//! Texts that wait on the disk.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

/// A temporary file, which is made when it is first needed.
#[derive(Debug, Default)]
pub(crate) struct Spool(Option<File>);

/// Where a text is in its spool.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    start: u64,
    length: usize,
}

impl Spool {
    fn file(&mut self) -> io::Result<&mut File> {
        let file = self.0.take().map_or_else(tempfile::tempfile, Ok)?;
        Ok(self.0.insert(file))
    }

    pub fn add(&mut self, text: &str) -> io::Result<Span> {
        let file = self.file()?;
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(text.as_bytes())?;
        Ok(Span { start, length: text.len() })
    }

    pub fn read(&mut self, span: Span) -> io::Result<String> {
        let (file, mut bytes) = (self.file()?, vec![0; span.length]);
        file.seek(SeekFrom::Start(span.start))?;
        file.read_exact(&mut bytes)?;
        String::from_utf8(bytes).map_err(io::Error::other)
    }
}
