//! The sprite for whatever has no tile of its own: the game's, or else the built-in one.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use strum::IntoEnumIterator;

use super::first_sprites::is_first_drawing;
use crate::files::{Files, Problem};
use crate::kinds::Kind;
use crate::map::{self, Colour, Tile};
use crate::world::event::Particle;

/// The property that tells the sprites of one kind apart.
pub const PART: &str = "part";
/// The name of the built-in tileset, which its copies in a project have too.
pub const BUILT_IN_TILESET: &str = "things";
/// What is drawn in a level and is neither a thing nor a particle, as `resources/icons.tsx` calls it.
const OTHER_EFFECTS: [&str; 6] =
    ["hero_shot", "enemy_shot", "slash", "charge", "talk", "scroll_wall"];

/// A game's own sprites, by the class or the effect that they stand for, the preferred one first.
pub type OwnSprites = BTreeMap<&'static str, Vec<Arc<Tile>>>;

#[derive(Clone, Debug)]
pub struct Sprites {
    built_in: Vec<Arc<Tile>>,
    own: OwnSprites,
}

pub fn particle_names() -> impl Iterator<Item = &'static str> + Clone {
    Particle::iter().map(Into::into)
}

pub fn effect_names() -> impl Iterator<Item = &'static str> + Clone {
    particle_names().chain(OTHER_EFFECTS)
}

/// Of everything that a game may have its own sprite for.
pub fn names() -> impl Iterator<Item = &'static str> + Clone {
    Kind::ALL.iter().map(|kind| kind.class()).chain(effect_names())
}

/// Whether `tile` may be a copy of a built-in one. Only [`Sprites::is_built_in`] can be sure.
pub fn may_be_built_in(tile: &Tile) -> bool {
    tile.tileset == BUILT_IN_TILESET
}

impl Sprites {
    pub fn load() -> Result<Self, Problem> {
        Self::read(&Files::embedded(), OwnSprites::new())
    }

    pub fn read(built_in: &Files, own: OwnSprites) -> Result<Self, Problem> {
        let built_in = map::load_tileset(built_in, Path::new("maps/tilesets/things.tsx"))?;
        Ok(Self { built_in, own })
    }

    /// Whether `tile` is one of ours, or a copy of one that has not been painted over.
    pub fn is_built_in(&self, tile: &Tile) -> bool {
        let place = || self.built_in.binary_search_by_key(&tile.id, |ours| ours.id);
        may_be_built_in(tile)
            && (place().is_ok_and(|place| self.built_in[place].art.has_same_pixels(&tile.art))
                || is_first_drawing(tile.id, &tile.art))
    }

    /// The game's own sprite for the class or the effect called `name`.
    pub fn own(&self, name: &str) -> Option<&Arc<Tile>> {
        let tiles = self.own.get(name)?;
        tiles.iter().find(|tile| is_plain(tile)).or(tiles.first())
    }

    /// The built-in tiles of `kind`.
    pub fn built_in(&self, kind: Kind) -> impl Iterator<Item = &Tile> + Clone {
        let all = self.built_in.iter().map(Arc::as_ref);
        all.filter(move |tile| tile.label.class == kind.class() && tile.state().is_none())
    }

    /// The kind's `nth` built-in look, counting from 0, or the plain block if it has none.
    pub fn nth(&self, kind: Kind, nth: usize) -> &Tile {
        self.built_in(kind).nth(nth).unwrap_or(&self.built_in[0])
    }

    /// The one that is drawn in `colour` or is called `part`, or else the first. Any of the game's
    /// own comes before all that are built in.
    pub fn of(&self, kind: Kind, part: &str, colour: Option<Colour>) -> &Tile {
        let is_wanted = |tile: &&Tile| {
            let properties = &tile.label.properties;
            let own_colour = || properties.text("colour").or(properties.text("color"));
            colour.is_some() && own_colour().and_then(Colour::parse) == colour
                || !part.is_empty() && properties.text(PART) == Some(part)
        };
        match self.own(kind.class()) {
            Some(first) => {
                self.own[kind.class()].iter().map(Arc::as_ref).find(is_wanted).unwrap_or(first)
            }
            None => self.built_in(kind).find(is_wanted).unwrap_or_else(|| self.nth(kind, 0)),
        }
    }
}

/// Whether it is for its kind at large, and not for one part or colour of it.
pub fn is_plain(tile: &Tile) -> bool {
    [PART, "colour", "color"].iter().all(|name| tile.label.properties.get(name).is_none())
}
