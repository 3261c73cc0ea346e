//! The files that the page has for a game. A name starts with `game/` or `built-in/`.

use std::path::Path;
use std::sync::LazyLock;

use wasm_bindgen::prelude::*;

use super::dropped;
use crate::files::{self, ArrivingFiles, BUILT_IN_FOLDER, FileSystem, Files, GAME_FOLDER};

/// Every game on the page shares them.
static BUILT_IN: LazyLock<ArrivingFiles> = LazyLock::new(ArrivingFiles::default);

#[wasm_bindgen]
pub struct Library(ArrivingFiles);

#[wasm_bindgen]
impl Library {
    /// A game with no `id` is saved under `place`.
    #[wasm_bindgen(constructor)]
    pub fn new(place: &str) -> Self {
        files::supply_built_in(BUILT_IN.clone());
        Self(ArrivingFiles::new(Path::new(place)))
    }

    pub fn expect(&self, name: &str) {
        let (files, path) = self.locate(name);
        files.expect(path);
    }

    pub fn add(&self, name: &str, bytes: Vec<u8>) {
        let (files, path) = self.locate(name);
        files.add(path, bytes);
    }

    #[wasm_bindgen(js_name = addZip)]
    pub fn add_zip(&self, name: &str, bytes: &[u8]) -> Result<(), JsError> {
        let (files, path) = self.locate(name);
        Ok(dropped::unzip(path, bytes, files)?)
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>, JsError> {
        let (files, path) = self.locate(name);
        Ok(files.read(path)?.into_owned())
    }
}

impl Library {
    pub fn files(&self) -> Files {
        Files::new(self.0.clone())
    }

    fn locate<'n>(&self, name: &'n str) -> (&ArrivingFiles, &'n Path) {
        let name = Path::new(name);
        match name.strip_prefix(BUILT_IN_FOLDER) {
            Ok(path) => (&BUILT_IN, path),
            Err(_) => (&self.0, name.strip_prefix(GAME_FOLDER).unwrap_or(name)),
        }
    }
}
