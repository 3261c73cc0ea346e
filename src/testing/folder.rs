//! Small maps on disk, with art of their own.

use std::path::{Path, PathBuf};

use image::{Rgba, RgbaImage};
use tempfile::TempDir;

use crate::files::{Files, Problem};
use crate::level::Level;
use crate::map::Map;

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const GREY: [u8; 4] = [128, 128, 128, 255];
pub const CLEAR: [u8; 4] = [0; 4];

/// Holds `tiles.png`, six tiles of 8 pixels in a row: red; grey; green with a blue top right
/// quarter; a blue slope that rises to the right; a thin green plank; and a blank.
pub struct Folder(TempDir);

pub const SHEET: &str = r#"<image source="tiles.png" width="48" height="8"/>"#;

/// A tileset of that sheet, with more `attributes` and with `tiles` described.
pub fn tileset(attributes: &str, tiles: &str) -> String {
    format!(
        r#"<tileset firstgid="1" name="set" tilewidth="8" tileheight="8" tilecount="6" {attributes}>{SHEET}{tiles}</tileset>"#
    )
}

/// A tile layer from rows of digits with `|` between. A full stop is empty.
pub fn layer(attributes: &str, rows: &str) -> String {
    let cells: Vec<String> =
        rows.replace('|', "").replace('.', "0").chars().map(String::from).collect();
    let height = rows.split('|').count();
    format!(
        "<layer {attributes} width=\"{}\" height=\"{height}\"><data encoding=\"csv\">{}</data></layer>\n",
        cells.len() / height,
        cells.join(",")
    )
}

pub fn named(name: &str, rows: &str) -> String {
    layer(&format!("name=\"{name}\""), rows)
}

pub fn objects(name: &str, objects: &str) -> String {
    format!("<objectgroup name=\"{name}\">{objects}</objectgroup>\n")
}

/// A map of 4 by 3 tiles. Unless `body` has a tileset, it gets the plain one.
pub fn map(body: &str) -> String {
    let plain = if body.contains("<tileset") { String::new() } else { tileset("", "") };
    format!(
        "<map version=\"1.10\" orientation=\"orthogonal\" width=\"4\" height=\"3\" tilewidth=\"8\" tileheight=\"8\">\n{plain}\n{body}</map>"
    )
}

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let pixel = |x: u32, y: u32| match (x / 8, x % 8) {
            (0, _) => RED,
            (1, _) => GREY,
            (2, x) if x >= 4 && y < 4 => BLUE,
            (2, _) => GREEN,
            (3, x) if x + y >= 7 => BLUE,
            (4, _) if y < 2 => GREEN,
            _ => CLEAR,
        };
        RgbaImage::from_fn(48, 8, |x, y| Rgba(pixel(x, y))).save(folder.path("tiles.png")).unwrap();
        folder
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    pub fn map(&self, text: impl AsRef<[u8]>) -> Result<Map, Problem> {
        Map::load(&Files::disk(), &self.write("level.tmx", text))
    }

    pub fn level(&self, body: &str) -> Level {
        self.map(map(body)).and_then(Level::plain).unwrap()
    }
}
