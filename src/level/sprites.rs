//! The built-in tile of each kind, for whatever has no art of its own and for maps that we write.

use std::path::Path;
use std::sync::Arc;

use crate::files::{Files, Problem};
use crate::kinds::Kind;
use crate::kinds::api::Look;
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
        self.0.iter().map(Arc::as_ref).filter(move |tile| tile.label.class == kind.class())
    }

    /// The kind's `nth` look, counting from 0, or the plain block if it has none.
    pub fn nth(&self, kind: Kind, nth: usize) -> &Tile {
        self.all(kind).nth(nth).unwrap_or(&self.0[0])
    }

    /// The one that is drawn in the look's colour if there is one, or else the one that it asks for.
    pub fn of(&self, kind: Kind, look: &Look) -> &Tile {
        let own_colour = |tile: &Tile| tile.label.properties.text("colour").and_then(Colour::parse);
        let coloured =
            look.colour.and_then(|_| self.all(kind).find(|tile| own_colour(tile) == look.colour));
        coloured.unwrap_or_else(|| self.nth(kind, look.built_in))
    }
}
