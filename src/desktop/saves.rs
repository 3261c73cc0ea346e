//! Saves as files in the user's folders.

use std::any::Any;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::desktop::write::{self, Existing};
use crate::files::{Files, Problem};
use crate::level::Game;
use crate::save::{Saves, Storage};

/// In the platform's folders for data and for configuration.
pub fn of_user(game: &Game) -> Saves {
    let Some(folders) = directories::BaseDirs::new() else { return Saves::in_memory() };
    Saves::of(game, |name| within(&folders.data_dir().join(name), &folders.config_dir().join(name)))
}

pub fn within(data: &Path, config: &Path) -> Saves {
    Saves { data: Rc::new(SaveFolder(data.into())), config: Rc::new(SaveFolder(config.into())) }
}

struct SaveFolder(PathBuf);

impl Storage for SaveFolder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        let path = self.path(name);
        if !path.exists() {
            return Ok(None);
        }
        Ok(Some(Files::disk().read(&path)?.into_owned()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        write::bytes(&self.path(name), Existing::Replace, bytes)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let files = Files::disk().list(&self.path(folder)).unwrap_or_default();
        let names = files.iter().filter_map(|path| path.file_name()?.to_str());
        names
            .filter(|name| name.ends_with(".toml"))
            .map(|name| format!("{folder}/{name}"))
            .collect()
    }

    fn lock(&self) -> Result<Box<dyn Any>, Problem> {
        let path = self.path(".lock");
        let failed = |error| Problem::unwritten(&path, &error);
        std::fs::create_dir_all(&self.0).map_err(failed)?;
        let file = File::create(&path).map_err(failed)?;
        file.lock().map_err(failed)?;
        Ok(Box::new(file))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}
