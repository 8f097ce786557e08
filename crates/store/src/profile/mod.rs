//! Profiles: each person's own store, and the names under which they play.
//!
//! The unnamed profile is `games.sqlite` in the data folder. Ada's is `profile-Ada/games.sqlite` beside it, so that
//! one rename moves a store together with its side files.

mod changes;
mod names;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use ferz_formats::folders;

pub use self::names::OwnNames;
pub(crate) use self::names::{add_own_name, remove_own_name};
use crate::{Error, ErrorKind, Store};

/// What the command line calls the profile that has no name.
pub const UNNAMED: &str = "default";
/// The most characters in a profile's name.
pub const LONGEST_NAME: usize = 32;

const FILE_NAME: &str = "games.sqlite";
const IN_USE: &str = "profile-";

static CHOSEN: OnceLock<String> = OnceLock::new();

/// Makes this the profile of [`Store::open_default`] in this process, whatever `FERZ_PROFILE` says. The first call
/// counts.
pub fn choose(name: &str) {
    CHOSEN.get_or_init(|| name.into());
}

/// Why a profile cannot be found or changed. Nothing has been changed then.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it all")]
pub enum ProfileError {
    #[error("there is no profile {0:?}; \"ferz profile list\" shows those that there are")]
    Unknown(String),
    #[error("no profile {0:?} has been removed")]
    NotRemoved(String),
    #[error("there is a profile {0:?} already")]
    Taken(String),
    #[error("{0:?} cannot name a profile: use up to {LONGEST_NAME} letters, digits, spaces, - and _")]
    BadName(String),
    #[error("the default profile cannot be renamed or removed")]
    Unnamed,
    #[error("{}: {cause}", .folder.display())]
    Io { folder: PathBuf, cause: String },
}

/// One person's store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    name: Option<String>,
    path: PathBuf,
}

impl Profile {
    /// Its name, unless it is the unnamed one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its store's file, which may not exist yet.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// False once it has been removed or renamed.
    pub fn exists(&self) -> bool {
        self.name.is_none() || self.folder().is_dir()
    }

    /// Opens its store.
    ///
    /// # Errors
    /// As [`Store::open`], and if the profile has been removed or renamed meanwhile.
    pub fn open(&self) -> Result<Store, Error> {
        match &self.name {
            Some(name) if !self.exists() => {
                Err(ErrorKind::Io(ProfileError::Unknown(name.clone()).to_string()).at(self.folder()))
            }
            _ => Store::open(&self.path),
        }
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }
}

/// All the profiles of one data folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profiles {
    unnamed: Profile,
}

/// Some disks cannot tell `Ada` from `ada`, so none may.
fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

impl Profiles {
    /// Those in the folder `FERZ_HOME`, or else in the user's data folder.
    pub fn of_user() -> Result<Self, Error> {
        let folder = folders::data().map_err(|_| ErrorKind::NoHome.at(Path::new("")))?;
        Ok(Self::beside(folder.join(FILE_NAME)))
    }

    /// Those whose unnamed profile is this file.
    pub fn beside(unnamed: impl Into<PathBuf>) -> Self {
        Self { unnamed: Profile { name: None, path: unnamed.into() } }
    }

    /// The one that is always there.
    pub fn unnamed(&self) -> Profile {
        self.unnamed.clone()
    }

    /// The unnamed one, and then the others by name.
    pub fn all(&self) -> Vec<Profile> {
        let mut names: Vec<String> = self.folders_after(IN_USE).collect();
        names.sort_by_cached_key(|name| name.to_lowercase());
        std::iter::once(self.unnamed()).chain(names.iter().map(|name| self.named(name))).collect()
    }

    /// The profile of this name, in any case. An empty name and [`UNNAMED`] give the unnamed one.
    pub fn find(&self, name: &str) -> Result<Profile, ProfileError> {
        if name.trim().is_empty() || is_same_name(name, UNNAMED) {
            return Ok(self.unnamed());
        }
        let found = self.folders_after(IN_USE).find(|known| is_same_name(known, name));
        found.map(|name| self.named(&name)).ok_or_else(|| ProfileError::Unknown(name.into()))
    }

    /// The one that was [chosen](choose), or else that of `FERZ_PROFILE`, or else the unnamed one.
    pub fn chosen(&self) -> Result<Profile, ProfileError> {
        let from_environment = || std::env::var_os("FERZ_PROFILE").unwrap_or_default();
        self.find(&CHOSEN.get().cloned().unwrap_or_else(|| from_environment().to_string_lossy().into()))
    }

    /// The file of every profile, the removed ones included.
    pub fn files(&self) -> Vec<PathBuf> {
        let removed = self.graves().into_iter().map(|grave| grave.folder.join(FILE_NAME));
        self.all().into_iter().map(|profile| profile.path).chain(removed).collect()
    }

    pub(crate) fn chosen_path(&self) -> Result<PathBuf, Error> {
        let chosen = self.chosen().map_err(|error| ErrorKind::Io(error.to_string()).at(self.folder()))?;
        Ok(chosen.path)
    }

    fn folder(&self) -> &Path {
        self.unnamed.folder()
    }

    fn named(&self, name: &str) -> Profile {
        Profile {
            name: Some(name.into()),
            path: self.folder().join(format!("{IN_USE}{name}")).join(FILE_NAME),
        }
    }

    /// The rest of the name of each folder that begins so.
    fn folders_after(&self, start: &'static str) -> impl Iterator<Item = String> + use<> {
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        entries.filter_map(move |entry| {
            let rest = entry.file_name().to_str()?.strip_prefix(start)?.to_owned();
            (!rest.is_empty() && entry.path().is_dir()).then_some(rest)
        })
    }
}
