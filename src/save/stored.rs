//! A value that lives in a versioned TOML file, which is never lost to a fault or to another copy
//! of the game.

use std::ops::Deref;
use std::path::Path;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Storage;
use super::notice::Notice;
use crate::files::{self, Problem};

/// What a file holds. The formats are listed, with their migrations, in `migrate`.
pub trait Format: DeserializeOwned {
    /// The version that this release writes, and the newest that it reads.
    const VERSION: u32;

    /// Reads the text of a file of an earlier `version`.
    fn migrate(version: u32, text: &str) -> Result<Self, toml::de::Error>;
}

/// A file's `version` key, which is written as `N` whatever was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct Version<const N: u32>;

impl<const N: u32> From<u32> for Version<N> {
    fn from(_: u32) -> Self {
        Self
    }
}

impl<const N: u32> From<Version<N>> for u32 {
    fn from(_: Version<N>) -> Self {
        N
    }
}

#[derive(Debug)]
pub enum ReadError {
    /// The file makes no sense.
    Damaged(Problem),
    /// It may well be sound: it is from a newer release, or the storage failed.
    OutOfReach(Problem),
}

impl ReadError {
    pub fn into_problem(self) -> Problem {
        let (Self::Damaged(problem) | Self::OutOfReach(problem)) = self;
        problem
    }
}

pub fn parse<T: Format>(path: &Path, bytes: &[u8]) -> Result<T, ReadError> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<u32>,
    }
    let text = files::decode(path, bytes).map_err(ReadError::Damaged)?;
    let damaged = |error| ReadError::Damaged(Problem::toml(path, &text, &error));
    let version = toml::from_str::<Header>(&text).map_err(damaged)?.version.unwrap_or(T::VERSION);
    if version > T::VERSION {
        let cause = "is from a newer version of the game, so it is left as it is";
        return Err(ReadError::OutOfReach(Problem::new(path, cause)));
    }
    let read =
        if version == T::VERSION { toml::from_str(&text) } else { T::migrate(version, &text) };
    read.map_err(damaged)
}

/// Reads a file, and changes nothing. `None` if there is none.
pub fn read<T: Format>(storage: &dyn Storage, name: &str) -> Result<Option<T>, ReadError> {
    let bytes = storage.read(name).map_err(ReadError::OutOfReach)?;
    bytes.map(|bytes| parse(&storage.path(name), &bytes)).transpose()
}

/// Each file in `folder` that this release can read, with its name.
pub fn read_all<T: Format>(storage: &dyn Storage, folder: &str) -> Vec<(String, T)> {
    let readable = |name: String| Some((read(storage, &name).ok()??, name));
    storage.list(folder).into_iter().filter_map(readable).map(|(it, name)| (name, it)).collect()
}

type Change<T> = Box<dyn Fn(&mut T)>;

/// One of this game's own files.
pub struct Stored<T> {
    value: T,
    storage: Rc<dyn Storage>,
    name: String,
    /// Changes that are not in the file yet. They are tried again with the next, and at exit.
    unsaved: Vec<Change<T>>,
    notices: Vec<Notice>,
}

impl<T: Format + Default + Serialize> Stored<T> {
    pub fn open(storage: Rc<dyn Storage>, name: String) -> Self {
        let found = read(&*storage, &name);
        let mut stored =
            Self { value: T::default(), storage, name, unsaved: Vec::new(), notices: Vec::new() };
        match found {
            Ok(value) => stored.value = value.unwrap_or_default(),
            Err(ReadError::Damaged(_)) => stored.save(),
            Err(ReadError::OutOfReach(problem)) => {
                stored.notices.push(Notice::OutOfReach(problem));
            }
        }
        stored
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Makes a change here, and to whatever the file holds now.
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
        self.save();
    }

    /// Puts `value` in place of whatever the file holds now.
    pub fn replace(&mut self, value: T)
    where
        T: Clone + 'static,
    {
        self.unsaved.clear();
        self.change(move |old| old.clone_from(&value));
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Tries again to save the changes that could not be saved.
    pub fn flush(&mut self) {
        if !self.is_saved() {
            self.save();
        }
    }

    /// What the player should be told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    fn save(&mut self) {
        match self.try_save() {
            Ok(value) => {
                self.value = value;
                self.unsaved.clear();
            }
            Err(problem) => self.notices.push(Notice::NotSaved(problem)),
        }
    }

    fn try_save(&mut self) -> Result<T, Problem> {
        let _lock = self.storage.lock()?;
        let mut value = match read(&*self.storage, &self.name) {
            Ok(value) => value.unwrap_or_default(),
            Err(ReadError::OutOfReach(problem)) => return Err(problem),
            Err(ReadError::Damaged(problem)) => {
                let bytes = self.storage.read(&self.name)?.unwrap_or_default();
                let aside = self.keep_beside(&bytes)?;
                self.notices.push(Notice::SetAside(problem, aside));
                T::default()
            }
        };
        for change in &self.unsaved {
            change(&mut value);
        }
        self.storage.write(&self.name, self.text_of(&value)?.as_bytes())?;
        Ok(value)
    }

    /// Keeps `value` in a new file beside this one.
    pub fn set_aside(&self, value: &T) -> Result<(), Problem> {
        let _lock = self.storage.lock()?;
        self.keep_beside(self.text_of(value)?.as_bytes()).map(drop)
    }

    /// Writes `bytes` under the first free name like this file's, and returns its last part.
    fn keep_beside(&self, bytes: &[u8]) -> Result<String, Problem> {
        let stem = self.name.trim_end_matches(".toml");
        let mut number = 1;
        loop {
            let name = format!("{stem}.set-aside-{number}.toml");
            if self.storage.read(&name)?.is_none() {
                self.storage.write(&name, bytes)?;
                return Ok(name.rsplit('/').next().unwrap_or_default().into());
            }
            number += 1;
        }
    }

    fn text_of(&self, value: &T) -> Result<String, Problem> {
        toml::to_string(value)
            .map_err(|error| Problem::new(&self.storage.path(&self.name), error.to_string()))
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
