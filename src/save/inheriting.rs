//! The saves of a packed game, which began with what it had in the place that all games shared.

use std::any::Any;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;

use super::Storage;
use crate::files::Problem;

/// It writes only to `own`, and reads from `old` what `own` does not have yet.
pub struct Inheriting {
    pub own: Rc<dyn Storage>,
    pub old: Rc<dyn Storage>,
}

impl Storage for Inheriting {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        match self.own.read(name)? {
            Some(bytes) => Ok(Some(bytes)),
            None => self.old.read(name),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.own.write(name, bytes)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let names = self.own.list(folder).into_iter().chain(self.old.list(folder));
        names.collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn lock(&self) -> Result<Box<dyn Any>, Problem> {
        self.own.lock()
    }

    fn path(&self, name: &str) -> PathBuf {
        let is_inherited = self.own.read(name) == Ok(None) && self.old.read(name) != Ok(None);
        if is_inherited { self.old.path(name) } else { self.own.path(name) }
    }
}
