//! Names a thing so that it can be found again, even after its level has been edited.

use std::path::Path;

use glam::IVec2;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::kinds::Kind;
use crate::level::Level;
use crate::level::things::ThingId;

/// It is written as its class, map, x, y, layer and object. All are told within the thing's own
/// map, so that a world may be laid out anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ThingKey {
    kind: Kind,
    /// A hash of its map's path from the level's folder; 0 if the level is that map.
    map: u32,
    /// The corner at which it was placed, in dots.
    place: IVec2,
    layer: u32,
    /// Its id in Tiled; 0 for a tile.
    object: u32,
}

impl ThingKey {
    pub fn of(id: ThingId, level: &Level) -> Self {
        let thing = &level.things[id];
        let item = level.item(thing.origin);
        let part = level.map.part_of(item.layer);
        Self {
            kind: thing.kind,
            map: if part.path == level.map.path { 0 } else { hash_of(&part.path, &level.map.path) },
            place: thing.placed.min - level.scale().dots(part.position),
            layer: thing.origin.layer - part.layers.start as u32,
            object: item.object.map_or(0, |object| object.id),
        }
    }

    /// Whether the thing `id` was placed where this key says.
    pub fn is_place_of(self, id: ThingId, level: &Level) -> bool {
        Self::of(id, level).place == self.place
    }
}

fn hash_of(map: &Path, world: &Path) -> u32 {
    let shared = map.iter().zip(world).take_while(|(ours, theirs)| ours == theirs).count();
    let mut hasher = blake3::Hasher::new();
    for name in map.iter().skip(shared) {
        hasher.update(name.as_encoded_bytes()).update(b"/");
    }
    let [a, b, c, d, ..] = *hasher.finalize().as_bytes();
    u32::from_le_bytes([a, b, c, d])
}

impl From<ThingKey> for String {
    fn from(ThingKey { kind, map, place, layer, object }: ThingKey) -> Self {
        format!("{} {map:x} {} {} {layer} {object}", kind.class(), place.x, place.y)
    }
}

impl TryFrom<String> for ThingKey {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = || {
            let [class, map, x, y, layer, object] = text.split(' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(Self {
                kind: *Kind::ALL.iter().find(|kind| kind.class() == class)?,
                map: u32::from_str_radix(map, 16).ok()?,
                place: IVec2::new(x.parse().ok()?, y.parse().ok()?),
                layer: layer.parse().ok()?,
                object: object.parse().ok()?,
            })
        };
        read().ok_or_else(|| format!("\"{text}\" does not name a thing"))
    }
}

/// A level's things by their keys. A key fits the thing of its kind that is in its place or,
/// with none there, the one object that has its id.
pub struct ThingFinder<'l> {
    level: &'l Level,
    by_place: FxHashMap<(Kind, u32, IVec2), SmallVec<[ThingId; 1]>>,
    by_object: FxHashMap<(Kind, u32, u32), SmallVec<[ThingId; 1]>>,
}

impl<'l> ThingFinder<'l> {
    pub fn new(level: &'l Level) -> Self {
        let mut finder =
            Self { level, by_place: FxHashMap::default(), by_object: FxHashMap::default() };
        for (id, _) in level.things.iter() {
            let key = ThingKey::of(id, level);
            finder.by_place.entry((key.kind, key.map, key.place)).or_default().push(id);
            if key.object != 0 {
                finder.by_object.entry((key.kind, key.map, key.object)).or_default().push(id);
            }
        }
        finder
    }

    pub fn find(&self, key: ThingKey) -> Option<ThingId> {
        self.find_other_than(key, &FxHashSet::default())
    }

    /// Each of `keys` that fits a thing, with that thing. No two get the same.
    pub fn find_all(&self, keys: &[ThingKey]) -> Vec<(ThingKey, ThingId)> {
        let mut claimed = FxHashSet::default();
        let mut found = Vec::new();
        for &key in keys {
            if let Some(id) = self.find_other_than(key, &claimed) {
                claimed.insert(id);
                found.push((key, id));
            }
        }
        found
    }

    fn find_other_than(&self, key: ThingKey, claimed: &FxHashSet<ThingId>) -> Option<ThingId> {
        let moved =
            || self.by_object.get(&(key.kind, key.map, key.object)).filter(|ids| ids.len() == 1);
        let candidates = self.by_place.get(&(key.kind, key.map, key.place)).or_else(moved)?;
        let unlikeness = |id: &ThingId| {
            let theirs = ThingKey::of(*id, self.level);
            (theirs.object != key.object, theirs.layer != key.layer)
        };
        candidates.iter().copied().filter(|id| !claimed.contains(id)).min_by_key(unlikeness)
    }
}
