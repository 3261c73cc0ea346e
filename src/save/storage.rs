//! The little that saves need of a host: a folder of files, a browser's storage, or memory.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::files::Problem;

/// Files by name. A name has `/` between its parts.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem>;

    /// Replaces the file whole, or leaves it as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Problem>;

    /// The whole names of the files in `folder`, in a fixed order.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Keeps other running copies from writing until the result is dropped.
    fn lock(&self) -> Result<Box<dyn Any>, Problem> {
        Ok(Box::new(()))
    }

    /// What to call the file in a message.
    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }
}

#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<String, Vec<u8>>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let is_inside = |name: &&String| name.rsplit_once('/').is_some_and(|it| it.0 == folder);
        self.0.borrow().keys().filter(is_inside).cloned().collect()
    }
}
