//! Whatever has a place and rules of its own: pickups, enemies, movers and the like.

mod arcade;
mod build;
mod motion;
mod puzzles;
mod roles;

pub(super) use build::build;
use glam::IVec2;
pub use motion::{Motion, Track};

use super::kinds::Kind;
use super::meaning::Item;
use crate::geometry::{Buckets, Rect};
use crate::map::{Colour, Map};

/// An index into `Things::all`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingId(pub u32);

/// An index into `Things::locks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LockId(pub u32);

/// Where in the map something came from.
#[derive(Clone, Copy, Debug)]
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
    /// What the author made it, which gives its built-in art.
    pub kind: Kind,
    pub origin: Origin,
    /// Where it was placed, in dots.
    pub placed: Rect,
    /// What it touches with, in dots, before any motion.
    pub rect: Rect,
    pub role: Role,
}

/// How a thing behaves. Speeds are in fines a tick, and times in ticks.
#[derive(Clone, Debug)]
pub enum Role {
    Coin {
        points: i32,
    },
    Goal,
    Checkpoint {
        stand: IVec2,
    },
    Spring {
        speed: i32,
    },
    Crumble {
        delay: u32,
    },
    Mover {
        motion: Motion,
        one_way: bool,
    },
    /// It keeps its middle between the two ends of `beat`.
    Walker {
        speed: i32,
        beat: [i32; 2],
        touch: Touch,
    },
    Flyer {
        motion: Motion,
        touch: Touch,
    },
    Ball {
        speed: i32,
        falls: bool,
    },
    Key(LockId),
    Door(LockId),
    /// Where the hero's feet come out.
    Teleporter {
        exit: IVec2,
    },
    Sign(std::sync::Arc<str>),
    /// Ticks of hunger that it takes away.
    Food {
        points: i32,
        nourishment: u32,
    },
    /// It grows food in the cells of `bed`.
    Spawner {
        bed: Rect,
        interval: u32,
        cap: u8,
        nourishment: u32,
    },
    Chime {
        lock: LockId,
        note: u8,
    },
    Snake {
        speed: i32,
    },
    /// Only drawn: a shape of the terrain that has no art, or a thing that cannot work.
    Inert,
}

/// What touching an enemy does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Stompable { points: i32 },
    Hurts,
    Kills,
}

/// What keys, doors and chimes of one colour share.
#[derive(Debug)]
pub struct Lock {
    /// As its author wrote it, in lower case.
    pub name: String,
    pub colour: Option<Colour>,
    /// One of its keys, to show when it is held.
    pub key: Option<ThingId>,
    /// The chimes to touch, in order. Empty if it has none.
    pub tune: Vec<ThingId>,
    /// The box round its chimes.
    pub belfry: Rect,
}

#[derive(Debug, Default)]
pub struct Things {
    pub all: Vec<Thing>,
    pub locks: Vec<Lock>,
    /// Every thing, by all that it may cover without waking.
    pub by_place: Buckets<ThingId>,
    /// Those that bodies bump into.
    pub blocks: Buckets<ThingId>,
    /// Those that act when the hero touches them.
    pub triggers: Buckets<ThingId>,
    /// Those that wake when the hero is in range.
    pub sleepers: Buckets<ThingId>,
}

impl Thing {
    pub fn motion(&self) -> Option<&Motion> {
        match &self.role {
            Role::Mover { motion, .. } | Role::Flyer { motion, .. } => Some(motion),
            _ => None,
        }
    }

    /// Where it is at `tick`, unless it has woken and walked off.
    pub fn rect_at(&self, tick: u32) -> Rect {
        self.motion().map_or(self.rect, |motion| self.rect.moved(motion.offset(tick)))
    }

    pub fn sweep(&self) -> Rect {
        self.motion().map_or(self.rect, |motion| motion.sweep(self.rect))
    }
}

impl Things {
    pub fn iter(&self) -> impl Iterator<Item = (ThingId, &Thing)> {
        (0..).map(ThingId).zip(&self.all)
    }

    pub fn count(&self, wanted: impl Fn(&Role) -> bool) -> usize {
        self.all.iter().filter(|thing| wanted(&thing.role)).count()
    }

    pub fn coins(&self) -> impl Iterator<Item = (ThingId, i32)> {
        self.iter().filter_map(|(id, thing)| match thing.role {
            Role::Coin { points } => Some((id, points)),
            _ => None,
        })
    }

    pub fn goals(&self) -> impl Iterator<Item = &Thing> {
        self.all.iter().filter(|thing| matches!(thing.role, Role::Goal))
    }

    pub fn has_goal(&self) -> bool {
        self.goals().next().is_some()
    }

    pub fn lock(&self, id: LockId) -> &Lock {
        &self.locks[id.0 as usize]
    }
}

impl std::ops::Index<ThingId> for Things {
    type Output = Thing;

    fn index(&self, id: ThingId) -> &Thing {
        &self.all[id.0 as usize]
    }
}
