//! Adding, renaming, removing and restoring profiles. A change is one call to the disk, so none is half done.

use std::path::{Path, PathBuf};
use std::{fs, io};

use ferz_formats::folders;

use super::{LONGEST_NAME, Profile, ProfileError, Profiles, is_same_name};

/// A removed profile's folder is `removed-N-NAME`, where N counts the removals.
const REMOVED: &str = "removed-";

/// Where a removed profile waits.
pub(super) struct Grave {
    number: u32,
    name: String,
    pub folder: PathBuf,
}

fn at(folder: &Path) -> impl FnOnce(io::Error) -> ProfileError {
    move |error| ProfileError::Io { folder: folder.into(), cause: error.to_string() }
}

/// A name is part of a folder's name and of an address, so it has nothing that means something there.
fn checked(name: &str) -> Result<&str, ProfileError> {
    let name = name.trim();
    let is_sound = name.starts_with(char::is_alphanumeric)
        && name.chars().count() <= LONGEST_NAME
        && name.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    if is_sound { Ok(name) } else { Err(ProfileError::BadName(name.into())) }
}

impl Profiles {
    /// Adds an empty profile.
    pub fn add(&self, name: &str) -> Result<Profile, ProfileError> {
        let profile = self.vacant(name)?;
        folders::create_private(profile.folder()).map_err(at(profile.folder()))?;
        Ok(profile)
    }

    /// Gives a profile another name.
    pub fn rename(&self, name: &str, new_name: &str) -> Result<Profile, ProfileError> {
        let (old, new) = (self.find_named(name)?, self.renamed(name, new_name)?);
        fs::rename(old.folder(), new.folder()).map_err(at(old.folder()))?;
        Ok(new)
    }

    /// What a profile would be under another name, if it can have that. Nothing is changed.
    pub fn renamed(&self, name: &str, new_name: &str) -> Result<Profile, ProfileError> {
        if is_same_name(name, new_name) { Ok(self.named(checked(new_name)?)) } else { self.vacant(new_name) }
    }

    /// Puts a profile aside, from where it can be [restored](Self::restore).
    pub fn remove(&self, name: &str) -> Result<(), ProfileError> {
        let profile = self.find_named(name)?;
        let number = self.graves().first().map_or(1, |last| last.number.saturating_add(1));
        let grave = self.folder().join(format!("{REMOVED}{number}-{}", profile.name().unwrap_or(name)));
        fs::rename(profile.folder(), grave).map_err(at(profile.folder()))
    }

    /// The names of the removed profiles, the last removed first.
    pub fn removed(&self) -> Vec<String> {
        self.graves().into_iter().map(|grave| grave.name).collect()
    }

    /// Brings back the profile of this name that was removed last.
    pub fn restore(&self, name: &str) -> Result<Profile, ProfileError> {
        let grave = self.grave(name)?;
        let profile = self.vacant(&grave.name)?;
        fs::rename(&grave.folder, profile.folder()).map_err(at(&grave.folder))?;
        Ok(profile)
    }

    /// Deletes for good the profile of this name that was removed last.
    pub fn purge(&self, name: &str) -> Result<(), ProfileError> {
        let grave = self.grave(name)?;
        fs::remove_dir_all(&grave.folder).map_err(at(&grave.folder))
    }

    fn find_named(&self, name: &str) -> Result<Profile, ProfileError> {
        Some(self.find(name)?).filter(|profile| profile.name.is_some()).ok_or(ProfileError::Unnamed)
    }

    fn vacant(&self, name: &str) -> Result<Profile, ProfileError> {
        let name = checked(name)?;
        match self.find(name) {
            Ok(_) => Err(ProfileError::Taken(name.into())),
            Err(_) => Ok(self.named(name)),
        }
    }

    fn grave(&self, name: &str) -> Result<Grave, ProfileError> {
        let found = self.graves().into_iter().find(|grave| is_same_name(&grave.name, name));
        found.ok_or_else(|| ProfileError::NotRemoved(name.into()))
    }

    /// The last removed first.
    pub(super) fn graves(&self) -> Vec<Grave> {
        let read = |rest: String| {
            let (number, name) = rest.split_once('-')?;
            let folder = self.folder().join(format!("{REMOVED}{rest}"));
            Some(Grave { number: number.parse().ok()?, name: name.into(), folder })
        };
        let mut graves: Vec<Grave> = self.folders_after(REMOVED).filter_map(read).collect();
        graves.sort_by_key(|grave| std::cmp::Reverse(grave.number));
        graves
    }
}
