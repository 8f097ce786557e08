//! Finished searches, kept in a folder so that an interrupted run goes on where it stopped.

use std::path::PathBuf;

use ferz_formats::Output;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::Error;

/// Raised whenever the same moves would be judged or stored in another way.
pub(crate) const VERSION: u32 = 3;

/// One file for each piece of work. It names all that the result depends on, so any other is ignored, as is a
/// damaged one.
pub(crate) struct Resume {
    pub folder: Option<PathBuf>,
}

impl Resume {
    pub fn get_or_make<T: Serialize + DeserializeOwned>(
        &self,
        work: &str,
        make: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        let Some(folder) = &self.folder else { return make() };
        let work = format!("{VERSION}, {}, {work}", ferz_search::NAME);
        let path = folder.join(format!("{:08x}-{}.json", crc32fast::hash(work.as_bytes()), work.len()));
        let saved =
            std::fs::read(&path).ok().and_then(|bytes| serde_json::from_slice::<(String, T)>(&bytes).ok());
        if let Some((_, result)) = saved.filter(|(saved_work, _)| *saved_work == work) {
            return Ok(result);
        }
        let result = make()?;
        Output::write_file(path, crate::json(&(work, &result)))?;
        Ok(result)
    }
}
