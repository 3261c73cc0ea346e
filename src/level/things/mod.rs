//! Things: whatever has a place and rules of its own, as the map has it. A thing's kind says what
//! it does; the fields here are what any kind may have.

mod build;
mod objects;
mod reader;

pub use build::ThingsBuilder;
pub(super) use build::build;
use glam::IVec2;
pub use reader::ThingReader;

use super::meaning::Item;
use super::units::Ticks;
use super::wiring::{ConditionId, FlagId};
use crate::behaviours::enemy::Enemy;
use crate::behaviours::harm::Harm;
use crate::behaviours::lock::Locks;
use crate::behaviours::motion::Motion;
use crate::behaviours::schedule::Schedule;
use crate::behaviours::surface::Surface;
use crate::geometry::{Buckets, Rect};
use crate::kinds::api::{Activation, Landmark};
use crate::kinds::{Kind, KindData};
use crate::map::Map;
use crate::world::easing::{Easing, Roaming};

/// An index into `Things::all`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingId(pub u32);

/// Where in the map something came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub layer: u32,
    /// An index into the layer's stamps or objects.
    pub item: u32,
    /// Zero for an object.
    pub cell: IVec2,
}

impl Origin {
    pub fn item_in(self, map: &Map) -> Item<'_> {
        Item::of(&map.layers[self.layer as usize], self.item as usize)
    }
}

#[derive(Debug)]
pub struct Thing {
    pub kind: Kind,
    pub origin: Origin,
    /// Where it was placed, in dots.
    pub placed: Rect,
    /// What it touches with, in dots, before any motion.
    pub rect: Rect,
    pub motion: Motion,
    pub solidity: Solidity,
    pub activation: Activation,
    pub surface: Surface,
    pub harm: Option<Harm>,
    /// When it harms, if not always.
    pub schedule: Option<Schedule>,
    /// How it fights, if it can be defeated.
    pub enemy: Option<Box<Enemy>>,
    /// It is there only while this holds.
    pub presence: Option<ConditionId>,
    /// It follows its path only while this holds.
    pub clock: Option<ConditionId>,
    pub sets: Box<[FlagId]>,
    /// Whether its being gone is an achievement, which a checkpoint keeps.
    pub stays_gone: bool,
    /// The least easing under which the search does without it.
    pub left_out_by: Option<Easing>,
    pub roaming: Roaming,
    pub art: ArtSource,
    /// What taking or defeating it scores.
    pub points: i32,
    /// Whether it counts towards the level's coins.
    pub is_coin: bool,
    /// Its kind's own properties. `None` if it is only drawn.
    pub data: Option<KindData>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArtSource {
    /// The tile that it was placed as.
    Own,
    /// Its kind's built-in tile with this `part`, or else its first.
    BuiltIn(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solidity {
    None,
    Solid,
    OneWay,
}

#[derive(Debug, Default)]
pub struct Things {
    pub all: Vec<Thing>,
    pub locks: Locks,
    /// For each kind, its things that work.
    of_kind: Vec<Vec<ThingId>>,
    /// The enemies that `all_enemies` waits for, if anything reads it.
    pub counted_enemies: Vec<ThingId>,
    /// The enemies that set flags, and the bosses.
    pub notable_enemies: Vec<ThingId>,
    /// The movers that a `when` starts and stops.
    pub switched_movers: Vec<ThingId>,
    pub coin_count: u32,
    /// Every thing, by all that it may cover without waking.
    pub by_place: Buckets<ThingId>,
    /// Those that bodies bump into.
    pub blocks: Buckets<ThingId>,
    /// Those that act when the hero touches them.
    pub touchable: Buckets<ThingId>,
    /// Those that wake when the hero is in range.
    pub sleepers: Buckets<ThingId>,
}

impl Thing {
    /// Where it is after `time` on its path.
    #[inline]
    pub fn rect_at(&self, time: Ticks) -> Rect {
        self.rect.moved(self.motion.offset(time))
    }

    /// All that it covers along its path.
    pub fn sweep(&self) -> Rect {
        self.motion.sweep(self.rect)
    }

    pub fn landmark(&self) -> Option<Landmark> {
        self.data.as_ref()?.landmark()
    }

    /// Leaves it only drawn.
    pub fn disable(&mut self) {
        self.data = None;
        self.solidity = Solidity::None;
        self.activation = Activation::Never;
    }

    /// Where it has no tile of its own, draws it with the built-in one called `part`.
    pub fn use_built_in(&mut self, part: &'static str) {
        if self.art != ArtSource::Own {
            self.art = ArtSource::BuiltIn(part);
        }
    }
}

impl Things {
    pub fn iter(&self) -> impl Iterator<Item = (ThingId, &Thing)> {
        (0..).map(ThingId).zip(&self.all)
    }

    pub fn of_kind(&self, kind: Kind) -> &[ThingId] {
        &self.of_kind[kind as usize]
    }

    /// Each with its points.
    pub fn coins(&self) -> impl Iterator<Item = (ThingId, i32)> {
        self.iter().filter(|(_, thing)| thing.is_coin).map(|(id, thing)| (id, thing.points))
    }

    pub fn goals(&self) -> impl Iterator<Item = &Thing> {
        self.all.iter().filter(|thing| thing.landmark() == Some(Landmark::Goal))
    }

    pub fn has_goal(&self) -> bool {
        self.goals().next().is_some()
    }
}

impl std::ops::Index<ThingId> for Things {
    type Output = Thing;

    #[inline]
    fn index(&self, id: ThingId) -> &Thing {
        &self.all[id.0 as usize]
    }
}
