//! What a kind's file provides: a [`Row`], its [`KindRules`], and the [`KindState`] that it keeps.

mod list;
mod look;
mod row;

use std::fmt::Debug;

use glam::IVec2;
pub(super) use list::list_kinds;
pub use look::{Look, LooseSprite, SURFACE, TAKEN, TileState, Wobble};
pub use row::{Activation, Anchor, Category, Row};

use super::Kind;
use crate::behaviours::lock::LockId;
use crate::files::Problem;
use crate::level::fingerprint::Encoder;
use crate::level::things::{Thing, ThingId, ThingReader, ThingsBuilder};
use crate::world::{Actor, SearchKey, Step, Surroundings, World};

/// The value is one thing's properties, as they were read from the map. It never changes.
/// The hooks are in the order in which they are called.
#[allow(unused_variables)]
pub trait KindRules: Debug + Sized {
    const ROW: Row;

    /// Every state that its `look` may be in.
    const TILE_STATES: &[&TileState] = &[];

    /// Whether it is only drawn in a top-down level, and its author is told so.
    const NEEDS_GRAVITY: bool = false;

    /// What all things of the kind keep while a level runs; `()` for nothing.
    type State: KindState;

    /// `None` if it cannot work, and is only drawn.
    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem>;

    /// Ties the kind's things to each other, once all things have been read.
    fn link(things: &mut [Thing], builder: &mut ThingsBuilder) -> Result<(), Problem> {
        Ok(())
    }

    /// Before anything moves, even while the hero is dead.
    fn begin_tick(step: &mut Step) {}

    /// Every few ticks while the hero is in range, if its row says [`Activation::Range`].
    fn wake(&self, id: ThingId, step: &mut Step) {}

    /// Moves the actor that `wake` made, for one tick.
    fn act(&self, actor: &mut Actor, around: &Surroundings, step: &mut Step) {}

    /// Its actor has been crushed, or has fallen out of the map.
    fn lose_actor(&self, id: ThingId, step: &mut Step) {}

    /// Moves the hero, who is riding it, for one tick.
    fn ride(&self, around: &Surroundings, step: &mut Step) {}

    /// The hero overlaps it or, if it is solid, is up against it.
    fn touch(&self, id: ThingId, step: &mut Step) {}

    /// An attack or a dash has reached it, and it is a block. True if that breaks it.
    fn smash(&self, id: ThingId, step: &mut Step) -> bool {
        false
    }

    /// After all touches. `near` is the things of any kind within a cell of the hero.
    fn after_touches(near: &[ThingId], step: &mut Step) {}

    /// `is_lit` says that it has just emitted an event that lights it up.
    fn look(&self, id: ThingId, world: &World, is_lit: bool) -> Look {
        Look::PLAIN
    }

    /// What it is to a hero who is finding a way.
    fn landmark(&self) -> Option<Landmark> {
        None
    }

    /// Writes whatever bears on play and is not the value of one of its own properties.
    fn fingerprint(&self, out: &mut Encoder) {}
}

#[allow(unused_variables)]
pub trait KindState: Clone + Debug + Default {
    /// Tells the search what it must tell apart. Take `self` apart field by field, with no `..`,
    /// so that a new field does not compile until it has been thought about.
    fn search_key(&self, world: &World, key: &mut SearchKey);

    /// What is left of it, as a checkpoint saved it, once the hero has died.
    fn after_death(&self) -> Self {
        Self::default()
    }

    /// The hero has been set down somewhere, and is touching nothing that it was.
    fn forget_contacts(&mut self) {}

    /// Adds whatever it draws that is not where the map has a thing.
    fn loose_sprites(&self, sprites: &mut Vec<LooseSprite>) {}
}

impl KindState for () {
    fn search_key(&self, _world: &World, _key: &mut SearchKey) {}
}

/// The list of kinds gives this to each.
pub trait Listed: KindRules {
    const KIND: Kind;

    /// Its properties, if `thing` is of this kind and works.
    fn of(thing: &Thing) -> Option<&Self>;

    fn state(world: &World) -> &Self::State;

    /// Copies the state if another world shares it, so look before you change.
    fn state_mut(world: &mut World) -> &mut Self::State;
}

/// Places are the hero's feet, in dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Goal,
    /// The hero comes back there after dying.
    Respawn(IVec2),
    /// It throws the hero upward.
    Launcher,
    /// It sends the hero there.
    Shortcut(IVec2),
    /// It is in the way until the lock is open.
    Gate(LockId),
    /// It opens the lock, or helps to.
    Opener(LockId),
}
