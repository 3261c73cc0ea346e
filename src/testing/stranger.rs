//! Maps as other games have them, with room for a little level.

use image::{Rgba, RgbaImage};

use super::folder::{CLEAR, Folder, RED, map, named, tileset};
use crate::level::{Game, Level};

/// The number of a round tile that is still, and of one that is animated.
pub const ROUND: u32 = 7;
pub const SPINNING: u32 = 8;

/// A map of 8-pixel tiles, in a folder of its own.
pub struct Stranger {
    pub folder: Folder,
    size: [usize; 2],
    body: String,
    /// What the first tileset says of its tiles.
    described: String,
}

/// `ground` is rows of digits, as for [`named`], and gives the map its size.
pub fn stranger(layer: &str, ground: &str) -> Stranger {
    let folder = Folder::new();
    let disc = |x: u32, y: u32| (f64::from(x % 8) - 3.5).hypot(f64::from(y) - 3.5) < 3.2;
    let discs = RgbaImage::from_fn(16, 8, |x, y| Rgba(if disc(x, y) { RED } else { CLEAR }));
    discs.save(folder.path("discs.png")).unwrap();
    let rows: Vec<&str> = ground.split('|').collect();
    Stranger {
        folder,
        size: [rows[0].len(), rows.len()],
        body: named(layer, ground),
        described: String::new(),
    }
}

/// An object's XML. Its box is in tiles, and `more` is its attributes.
pub fn thing(more: &str, [x, y, width, height]: [f64; 4], properties: &[(&str, &str)]) -> String {
    let [x, y, width, height] = [x, y, width, height].map(|tiles| tiles * 8.0);
    let property =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    let properties: String = properties.iter().map(property).collect();
    format!(
        r#"<object {more} x="{x}" y="{y}" width="{width}" height="{height}"><properties>{properties}</properties></object>"#
    )
}

/// A point called `name`, at a place in tiles.
pub fn point(name: &str, x: f64, y: f64) -> String {
    thing(&format!("name=\"{name}\""), [x, y, 0.0, 0.0], &[])
}

impl Stranger {
    pub fn tiles(mut self, layer: &str, rows: &str) -> Self {
        self.body += &named(layer, rows);
        self
    }

    pub fn objects(mut self, layer: &str, objects: &[String]) -> Self {
        self.body += &super::folder::objects(layer, &objects.concat());
        self
    }

    pub fn describe(self, tiles: &str) -> Self {
        Self { described: tiles.into(), ..self }
    }

    pub fn manifest(self, text: &str) -> Self {
        self.folder.write("game.toml", text);
        self
    }

    /// Writes `level.tmx`, and gives its path.
    pub fn save(&self) -> std::path::PathBuf {
        let spin =
            r#"<tile id="1"><animation><frame tileid="0" duration="99"/></animation></tile>"#;
        let discs = format!(
            r#"<tileset firstgid="{ROUND}" name="discs" tilewidth="8" tileheight="8"><image source="discs.png"/>{spin}</tileset>"#
        );
        let [width, height] = self.size;
        let text = map(&format!("{}{discs}{}", tileset("", &self.described), self.body));
        let size = format!(r#"width="{width}" height="{height}""#);
        self.folder.write("level.tmx", text.replacen(r#"width="4" height="3""#, &size, 1))
    }

    pub fn game(&self) -> Game {
        Game::open(&self.save()).unwrap()
    }

    pub fn level(&self) -> Level {
        self.game().load(0).unwrap()
    }
}
