//! What a map means: its terrain, its things, its rules and where the hero starts.
//!
//! A `Level` never changes once it is made. Play, replays and the prover share one.

pub mod fingerprint;
pub mod game;
pub mod guess;
pub mod meaning;
pub mod movement;
pub mod notes;
mod proofread;
pub mod property;
pub mod rules;
mod spawn;
mod spelling;
mod sprites;
pub mod terrain;
#[cfg(test)]
mod tests;
pub mod things;
pub mod units;

use std::sync::OnceLock;

pub use fingerprint::Fingerprint;
pub use game::Game;
use meaning::{Item, Meaning};
use notes::Notes;
use rules::Rules;
pub use spawn::Spawn;
pub use sprites::Sprites;
use terrain::Terrain;
use things::{Origin, ThingId, Things};
use units::Scale;

use crate::files::Problem;
use crate::map::{Map, Properties};

/// A map, with what everything in it means.
#[derive(Debug)]
pub struct Level {
    pub(crate) map: Map,
    /// One for each of the map's layers.
    pub(crate) meanings: Vec<Meaning>,
    pub(crate) rules: Rules,
    pub(crate) terrain: Terrain,
    pub(crate) things: Things,
    /// `None` if there is nowhere to stand.
    pub(crate) spawn: Option<Spawn>,
    pub(crate) notes: Notes,
    /// What stands in for the properties that the map does not set.
    defaults: Properties,
    fingerprint: OnceLock<Fingerprint>,
}

impl Level {
    /// A level that belongs to no game, and so has the usual defaults and hero.
    pub(crate) fn plain(map: Map) -> Result<Self, Problem> {
        Self::new(map, &Properties::default(), rules::HERO_TILES)
    }

    /// `defaults` stand in for map properties that are not set; `hero` is its size in tiles.
    fn new(map: Map, defaults: &Properties, hero: [f64; 2]) -> Result<Self, Problem> {
        let meanings = guess::read(&map);
        let marker = spawn::marker(&map, &meanings);
        let rules = Rules::read(&map, defaults, hero, marker.map_or(1.0, |marker| marker.scale))?;
        let terrain = terrain::build(&map, &meanings, rules.movement.graze)?;
        let mut notes = Notes { warnings: map.warnings.clone(), mistakes: Vec::new() };
        proofread::all(&map, &meanings, &mut notes);
        let mut things = things::build(&map, &meanings, &rules, &terrain, &mut notes)?;
        let site = spawn::Site {
            map: &map,
            terrain: &terrain,
            things: &things,
            size: rules.movement.size,
        };
        let spawn = site.spawn(marker, &mut notes);
        for ThingId(trap) in site.death_traps(&mut notes) {
            things.all[trap as usize].disable();
        }
        if let Some(spawn) = spawn {
            spawn.close_entrances(&map, &meanings, &mut things, &mut notes);
        }
        Ok(Self {
            map,
            meanings,
            rules,
            terrain,
            things,
            spawn,
            notes,
            defaults: defaults.clone(),
            fingerprint: OnceLock::new(),
        })
    }

    pub(crate) fn scale(&self) -> Scale {
        Scale::of(&self.map)
    }

    pub(crate) fn item(&self, origin: Origin) -> Item<'_> {
        origin.item_in(&self.map)
    }
}

/// The `index`th random number of `seed`. It is SplitMix64, written out so that no update of a
/// library can change a level's tunes and break its replays.
pub fn chance(seed: u64, index: u64) -> u64 {
    let mut bits = seed.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
