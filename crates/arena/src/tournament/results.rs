//! A tournament's folder, in which only what Ferz wrote and nobody has changed is replaced.

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::Path;

use ferz_formats::{Folder, Safeguards};

use crate::event::Observer;
use crate::journal::Journal;
use crate::record::Digest;
use crate::{Error, Event};

pub(super) const GAMES: &str = "games.pgn";
pub(super) const REPORT: &str = "report.html";
pub(super) const CODES: &str = "games.codes";
/// The files that each run writes anew. The games are only added to.
const REWRITTEN: [&str; 2] = [REPORT, CODES];

/// Takes the folder for a journal that has not begun. For a new event, it removes the earlier one's results.
pub(super) fn claim(path: &Path, journal: &Journal, observer: Observer) -> Result<Folder, Error> {
    let games = path.join(GAMES);
    if journal.found_version == Some(1) {
        let folder = Folder::open(path, &[])?;
        for name in REWRITTEN.into_iter().chain(journal.is_new().then_some(GAMES)) {
            let is_known = folder.is_unchanged(name);
            if !is_known
                && path.join(name).is_file()
                && !Safeguards::protects(path.join(name))
                && !Safeguards::is_forced()
            {
                set_aside(&path.join(name), observer)?;
            }
        }
    }
    let folder = Folder::open(path, &REWRITTEN)?;
    if !journal.is_new() {
        return Ok(folder);
    }
    if games.is_file() {
        let is_ours = !Safeguards::protects(&games) && holds_only_games_of(journal, &games);
        if !is_ours && !Safeguards::is_forced() {
            let cause = "not written: it is in use, or has more than the games that Ferz put there";
            return Err(Error::file(&games, format!("{cause}; choose another folder, or give --force")));
        }
        File::create(&games).map_err(|error| Error::file(&games, error))?;
    }
    folder.finish()?;
    Ok(Folder::open(path, &REWRITTEN)?)
}

/// The first format kept no record of what it wrote, so nothing shows whether such a file has been changed.
fn set_aside(path: &Path, observer: Observer) -> Result<(), Error> {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let mut names = (1..).map(|number| path.with_extension(format!("old-{number}.{ending}")));
    let free = names.find(|name| name.symlink_metadata().is_err()).expect("the names never run out");
    fs::rename(path, &free).map_err(|error| Error::file(path, error))?;
    observer(Event::Warning(&format!(
        "{} is from an earlier release, and is kept as {}",
        path.display(),
        free.display()
    )))
}

/// Whether the file is the journal's first so many games, byte for byte.
fn holds_only_games_of(journal: &Journal, path: &Path) -> bool {
    let Ok(mut file) = File::open(path).map(BufReader::new) else { return false };
    let (mut is_same, mut bytes) = (true, Vec::new());
    // Games beyond any damage to the journal are left over in the file, and count against it.
    let _ = journal.replay(|game| {
        bytes.clear();
        let read = file.by_ref().take(game.pgn.map_or(1, |digest| digest.length)).read_to_end(&mut bytes);
        is_same &= read.is_ok_and(|count| count == 0 || Some(Digest::of(&bytes)) == game.pgn);
        Ok(())
    });
    is_same && file.read(&mut [0]).is_ok_and(|count| count == 0)
}
