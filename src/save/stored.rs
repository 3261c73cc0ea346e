//! A value that lives in a versioned TOML file, which is never lost to a fault or to another copy
//! of the game.

use std::fs::File;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::desktop::write::{self, Existing};
use crate::files::{self, Files, Problem};

/// The format that this release writes, and the newest that it reads.
const VERSION: u32 = 1;

/// A file's `version` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Version(u32);

impl Default for Version {
    fn default() -> Self {
        Self(VERSION)
    }
}

type Change<T> = Box<dyn Fn(&mut T)>;

pub struct Stored<T> {
    value: T,
    path: Option<PathBuf>,
    /// Changes that are not in the file yet. They are tried again with the next.
    unsaved: Vec<Change<T>>,
    /// What the player should be told.
    pub notices: Vec<String>,
}

impl<T: Default + Serialize + DeserializeOwned> Stored<T> {
    pub fn open(path: Option<PathBuf>) -> Self {
        let mut stored =
            Self { value: T::default(), path, unsaved: Vec::new(), notices: Vec::new() };
        if let Some(path) = stored.path.clone() {
            match stored.read(&path) {
                Ok(value) => stored.value = value,
                Err(problem) => stored.notices.push(format!("Could not read {problem}")),
            }
        }
        stored
    }

    /// Makes a change here, and to whatever the file holds now.
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.value);
        let Some(path) = self.path.clone() else { return };
        self.unsaved.push(Box::new(change));
        match self.save(&path) {
            Ok(value) => (self.value, self.unsaved) = (value, Vec::new()),
            Err(problem) => self.notices.push(format!("Not saved: {problem}")),
        }
    }

    fn save(&mut self, path: &Path) -> Result<T, Problem> {
        let failed = |error| Problem::unwritten(path, &error);
        std::fs::create_dir_all(files::folder_of(path)).map_err(failed)?;
        let lock = File::create(path.with_file_name(".lock")).map_err(failed)?;
        lock.lock().map_err(failed)?;
        let mut value = self.read(path)?;
        self.unsaved.iter().for_each(|change| change(&mut value));
        let text =
            toml::to_string(&value).map_err(|error| Problem::new(path, error.to_string()))?;
        write::bytes(path, Existing::Replace, text.as_bytes()).map(|()| value)
    }

    /// A file that makes no sense is set aside, and the default takes its place.
    fn read(&mut self, path: &Path) -> Result<T, Problem> {
        if !path.exists() {
            return Ok(T::default());
        }
        parse(path, &Files::disk().read(path)?).or_else(|problem| {
            let mut names =
                (1..).map(|number| path.with_extension(format!("set-aside-{number}.toml")));
            let aside = names.find(|name| !name.exists()).unwrap_or_default();
            std::fs::rename(path, &aside).map_err(|_| problem.clone())?;
            let name = aside.file_name().unwrap_or_default().to_string_lossy();
            self.notices.push(format!("{problem}. It has been set aside as {name}."));
            Ok(T::default())
        })
    }
}

pub fn parse<T: DeserializeOwned>(path: &Path, bytes: &[u8]) -> Result<T, Problem> {
    #[derive(Deserialize)]
    struct Header {
        #[serde(default)]
        version: Version,
    }
    let text = files::decode(path, bytes)?;
    let blame = |error| Problem::toml(path, &text, &error);
    if toml::from_str::<Header>(&text).map_err(blame)?.version.0 > VERSION {
        return Err(Problem::new(path, "is from a newer version of Tilehop"));
    }
    toml::from_str(&text).map_err(blame)
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
