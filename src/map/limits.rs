//! How much a map may hold. Each is checked before anything of that size is made.

pub struct Limit {
    pub most: u64,
    words: &'static str,
}

pub const CELLS: Limit = Limit { most: 64_000_000, words: "64 million cells over all layers" };
pub const OBJECTS: Limit = Limit { most: 1_000_000, words: "1 million objects" };
pub const PROPERTIES: Limit =
    Limit { most: 8_000_000, words: "8 million properties, counting inherited members" };
pub const CLASS_MEMBERS: Limit =
    Limit { most: 100_000, words: "100,000 members of classes, counting nested ones" };
pub const TILES: Limit = Limit { most: 1_000_000, words: "1 million tiles a tileset" };
pub const IMAGE_SIDE: Limit = Limit { most: 16_384, words: "16,384 pixels an image or tile side" };
pub const MAPS: Limit = Limit { most: 10_000, words: "10,000 maps" };
pub const NESTING: Limit = Limit { most: 64, words: "nesting 64 deep" };
pub const MAP_SIDE: Limit = Limit { most: 4_000_000, words: "4 million cells from the origin" };

impl Limit {
    /// Refuses an `amount` that is past the limit, saying so of `what`.
    pub fn check(&self, what: &str, amount: u64) -> Result<(), String> {
        if amount > self.most {
            return Err(format!("{what} goes past the limit of {}", self.words));
        }
        Ok(())
    }
}
