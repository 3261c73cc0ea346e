//! What a map means: its terrain, its things, its rules and where the hero starts.
//!
//! A `Level` never changes once it is made. Play, replays and the prover share one.

pub mod fingerprint;
pub(crate) mod first_sprites;
pub mod game;
pub mod guess;
pub mod hero_art;
pub mod meaning;
pub mod movement;
pub mod notes;
mod proofread;
mod proofread_art;
pub mod property;
pub mod rooms;
pub mod rules;
mod spawn;
pub mod spelling;
pub mod sprites;
pub mod terrain;
#[cfg(test)]
mod tests;
pub mod things;
mod top_down;
pub mod units;
pub mod wiring;
mod world;

use std::sync::OnceLock;

pub use fingerprint::Fingerprint;
pub use game::Game;
use glam::DVec2;
use guess::{Classes, Dialect, Guess};
use hero_art::HeroArt;
use meaning::{Item, Meaning};
use notes::Notes;
use property::{PropertyDef, PropertyStack, of_maps};
use rooms::Rooms;
use rules::Rules;
pub use spawn::Spawn;
pub use sprites::Sprites;
use terrain::Terrain;
use things::{Origin, ThingId, Things};
use units::Scale;
use wiring::Wiring;

use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::{Kind, powerup, sign};
use crate::map::{Map, Properties};
use crate::world::Buttons;

/// A map, with what everything in it means.
#[derive(Debug)]
pub struct Level {
    pub(crate) map: Map,
    /// One for each of the map's layers.
    pub(crate) meanings: Vec<Meaning>,
    pub(crate) rules: Rules,
    pub(crate) terrain: Terrain,
    pub(crate) things: Things,
    pub(crate) wiring: Wiring,
    pub(crate) rooms: Rooms,
    /// `None` if there is nowhere to stand.
    pub(crate) spawn: Option<Spawn>,
    /// What marks the start.
    marker: Option<Origin>,
    /// `None` for the built-in hero.
    pub(crate) hero_art: Option<HeroArt>,
    pub(crate) notes: Notes,
    /// Whether it was made for this game.
    pub(crate) dialect: Dialect,
    /// Whether a start or moves that are not its game's are being tried, so that a run sets no record.
    pub(crate) is_trial: bool,
    /// The map of its world by which it was opened, as an index into the parts.
    pub(crate) opened_by: Option<usize>,
    /// What stands in for the properties that the map does not set.
    defaults: Properties,
    fingerprint: OnceLock<Fingerprint>,
}

/// What a game says of one of its levels, beyond the level's map.
struct Terms<'a> {
    /// Stand in for map properties that are not set.
    defaults: &'a Properties,
    classes: &'a Classes,
    /// Its size in tiles.
    hero: [f64; 2],
    /// In pixels: the start that `game.toml` gives.
    start: Option<DVec2>,
    /// In pixels: a start that is only being tried, and so has no say in what the map means.
    trial_start: Option<DVec2>,
    /// The map of a world in which to start, if its start is not there and no other is tried.
    trial_part: Option<usize>,
}

impl Level {
    /// A level that belongs to no game, and so has the usual defaults and hero.
    pub(crate) fn plain(map: Map) -> Result<Self, Problem> {
        let terms = Terms {
            defaults: &Properties::default(),
            classes: &Classes::default(),
            hero: rules::HERO_TILES,
            start: None,
            trial_start: None,
            trial_part: None,
        };
        Self::new(map, &terms)
    }

    fn new(mut map: Map, terms: &Terms) -> Result<Self, Problem> {
        let scale = Scale::of(&map);
        let start = terms.start.map(|pixels| scale.dots(pixels));
        let Guess { meanings, dialect, marker, better_start, warnings } =
            guess::read(&mut map, terms)?;
        let hero = marker.map_or(terms.hero, |marker| marker.room.min(terms.hero.into()).into());
        let of_world = world::take_properties(&mut map, &meanings, marker, terms);
        let given = PropertyStack::of([&map.properties, terms.defaults])
            .lenient_if(!of_maps::is_ours(&map.class));
        let mut wiring = Wiring::read(&map, &meanings, &given);
        let mut rules = Rules::read(&map, &given, hero, marker.map_or(1.0, |marker| marker.scale))?;
        drop(given);
        let terrain = terrain::build(&map, &meanings, &wiring, &rules.movement)?;
        let mut notes = Notes { warnings: map.warnings.clone(), mistakes: Vec::new() };
        for warning in warnings.into_iter().chain(of_world) {
            notes.warn(warning);
        }
        proofread::all(&map, &meanings, &mut notes);
        let rooms = Rooms::read(&map, &meanings, &wiring, &rules, &mut notes);
        rules.fit_view(&map, rooms.usual_height);
        if rules.movement.is_top_down {
            top_down::proofread(&map, &meanings, &mut notes);
        }
        let mut things = things::build(&map, &meanings, &rules, &terrain, &mut wiring, &mut notes)?;
        let site = spawn::Site {
            map: &map,
            terrain: &terrain,
            things: &things,
            size: rules.movement.size,
            is_top_down: rules.movement.is_top_down,
        };
        let mut trial = terms.trial_start.map(|pixels| scale.dots(pixels));
        let mut spawn = site.spawn(trial.or(start), marker, better_start, &mut notes);
        if let Some(room) = terms.trial_part.filter(|_| trial.is_none()).map(|it| &rooms.all[it])
            && spawn.is_none_or(|spawn| !room.rect.contains(spawn.feet - glam::IVec2::Y))
        {
            trial = site.start_within(room.rect);
            spawn = site.spawn(trial.or(start), marker, better_start, &mut notes);
        }
        let spawn = spawn.map(|spawn| Spawn { is_trial: trial.is_some(), ..spawn });
        for ThingId(trap) in site.death_traps(&mut notes) {
            things.all[trap as usize].disable();
        }
        Ok(Self {
            map,
            meanings,
            rules,
            terrain,
            things,
            wiring,
            rooms,
            spawn,
            marker: marker.map(|marker| marker.origin),
            hero_art: None,
            notes,
            dialect,
            is_trial: trial.is_some(),
            opened_by: None,
            defaults: terms.defaults.clone(),
            fingerprint: OnceLock::new(),
        })
    }

    /// Whether it has a goal, or a condition that ends it.
    pub(crate) fn has_end(&self) -> bool {
        self.wiring.finish.is_some() || self.things.has_goal()
    }

    /// The buttons that do something in it, at the start or with a power-up.
    pub(crate) fn buttons(&self) -> Buttons {
        let mut buttons =
            Buttons::all() - Buttons::DASH - Buttons::ATTACK - Buttons::USE - Buttons::DROP;
        buttons.set(Buttons::DASH, self.ever_gives(&of_maps::DASH));
        buttons.set(Buttons::ATTACK, self.ever_gives(&of_maps::ATTACK));
        buttons.set(Buttons::USE | Buttons::DROP, self.rules.hunger.is_some());
        if self.rules.movement.is_top_down && self.things.of_kind(Kind::Snake).is_empty() {
            buttons -= Buttons::JUMP;
        }
        if sign::has_speakers(&self.things) {
            buttons |= Buttons::USE;
        }
        buttons
    }

    /// Whether the hero starts with the move `def`, or a power-up gives it.
    pub(crate) fn ever_gives(&self, def: &PropertyDef) -> bool {
        powerup::ever_gives(&self.things.all, &self.rules, def)
    }

    /// Whether there is somewhere to stand that has room only for a hero of half the size.
    pub(crate) fn has_low_gaps(&self) -> bool {
        let size = self.rules.movement.size;
        let mut footings = spawn::footings(&self.terrain, size / 2);
        footings.any(|feet| self.terrain.blocks(Rect::standing(feet, size.with_x(size.x / 2))))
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
