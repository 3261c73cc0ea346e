//! The built-in tile of each kind, for whatever has no art of its own and for maps that we write.

use std::path::Path;
use std::sync::Arc;

use crate::files::{Files, Problem};
use crate::kinds::Kind;
use crate::map::{self, Colour, Tile};

pub struct Sprites(Vec<Arc<Tile>>);

impl Sprites {
    pub fn load() -> Result<Self, Problem> {
        Self::read(&Files::embedded())
    }

    pub fn read(built_in: &Files) -> Result<Self, Problem> {
        map::load_tileset(built_in, Path::new("maps/tilesets/things.tsx")).map(Self)
    }

    fn all(&self, kind: Kind) -> impl Iterator<Item = &Tile> {
        self.0.iter().map(Arc::as_ref).filter(move |tile| {
            tile.label.class == kind.class() && tile.label.properties.get("state").is_none()
        })
    }

    /// The kind's `nth` look, counting from 0, or the plain block if it has none.
    pub fn nth(&self, kind: Kind, nth: usize) -> &Tile {
        self.all(kind).nth(nth).unwrap_or(&self.0[0])
    }

    /// The one that is drawn in `colour` or is called `part`, or else the first.
    pub fn of(&self, kind: Kind, part: &str, colour: Option<Colour>) -> &Tile {
        let is_wanted = |tile: &&Tile| {
            let properties = &tile.label.properties;
            colour.is_some() && properties.text("colour").and_then(Colour::parse) == colour
                || !part.is_empty() && properties.text("part") == Some(part)
        };
        self.all(kind).find(is_wanted).unwrap_or_else(|| self.nth(kind, 0))
    }
}
