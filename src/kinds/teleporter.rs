//! Teleporters.

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::api::{
    Activation, Anchor, Category, KindRules, KindState, Landmark, Listed, Look, Row, TileState,
};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::fingerprint::Encoder;
use crate::level::property::{PropertyDef, PropertyType};
use crate::level::things::{Thing, ThingId, ThingReader, ThingsBuilder};
use crate::palette;
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{SearchKey, Step, World};

pub const TARGET: PropertyDef = PropertyDef::new(
    &["target"],
    PropertyType::Object,
    "the object at which the hero comes out, or as a string its name",
);

const TELEPORT: EventType = EventType::new("teleport", |_| Feedback {
    tint: palette::PINK,
    cuts_camera: true,
    ..Feedback::ring(Particle::Sparkle, 8, 1.3)
});

const ACTIVE: TileState = TileState::new(&["active"], "while the hero is in it");

#[derive(Debug)]
pub struct Teleporter {
    /// Where the hero's feet come out.
    exit: IVec2,
}

#[derive(Clone, Debug, Default)]
pub struct Teleporters {
    /// Whether the hero has been out of all teleporters since it arrived, or was set down.
    are_armed: bool,
}

impl KindRules for Teleporter {
    const ROW: Row = Row {
        class: "teleporter",
        letter: Some('T'),
        help: "Sends the hero to its target on touch. The hero must step out before it works again.",
        properties: &[&TARGET, &flags::SETS_WHEN_TOUCHED, &flags::WHEN],
        words: "teleporter, teleport, warp",
        hints: "portal",
        category: Category::Mechanism,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&TELEPORT],
    };

    const TILE_STATES: &[&TileState] = &[&ACTIVE];

    type State = Teleporters;

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        let Some((layer, target)) = reader.object(&TARGET) else { return Ok(None) };
        if reader.item.object.is_some_and(|own| std::ptr::eq(own, target)) {
            reader.mistake("has itself as its target");
            return Ok(None);
        }
        let feet = reader.rect_of(layer, target).feet();
        Ok(reader.room_for_hero(feet).map(|exit| Self { exit }))
    }

    /// One that is only ever arrived at needs no target. Any other does.
    fn link(things: &mut [Thing], builder: &mut ThingsBuilder) -> Result<(), Problem> {
        let map = builder.map;
        let teleporters = things.iter().filter(|thing| thing.kind == Self::KIND);
        let target_of = |thing: &Thing| thing.origin.item_in(map).settings().find(&TARGET);
        let targets =
            teleporters.clone().filter_map(|it| builder.object_named_by(target_of(it)?, it.origin));
        let mut arrivals: FxHashSet<_> = targets.filter_map(|target| target.id()).collect();
        let aimless: Vec<_> =
            teleporters.filter(|it| it.data.is_none() && target_of(it).is_none()).collect();
        if !aimless.is_empty() {
            arrivals.extend(map.referred());
        }
        for thing in aimless {
            if !thing.origin.item_in(map).id().is_some_and(|id| arrivals.contains(&id)) {
                builder.mistake(thing, "has no target: set its `target` property to an object");
            }
        }
        Ok(())
    }

    fn after_touches(near: &[ThingId], step: &mut Step) {
        let things = &step.level.things;
        if things.of_kind(Self::KIND).is_empty() {
            return;
        }
        let touched =
            near.iter().filter(|id| things[**id].kind == Self::KIND && step.is_touching(**id));
        let entered =
            touched.filter_map(|id| Some((&things[*id], Self::of(&things[*id])?))).next_back();
        let are_armed = Self::state(step.world).are_armed;
        match entered {
            None if !are_armed => Self::state_mut(step.world).are_armed = true,
            Some((thing, teleporter)) if are_armed && !step.is_finishing() => {
                teleporter.send_hero(thing, step)
            }
            _ => {}
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        Look::PLAIN.with(&ACTIVE, world.rect_of(id).overlaps(world.player.rect()))
    }

    fn fingerprint(&self, out: &mut Encoder) {
        out.word("exit");
        out.point(self.exit);
    }

    fn landmark(&self) -> Option<Landmark> {
        Some(Landmark::Shortcut(self.exit))
    }
}

impl Teleporter {
    /// It works as soon as the way is clear.
    fn send_hero(&self, thing: &Thing, step: &mut Step) {
        let from = step.world.player.rect();
        let to = Rect::standing(self.exit, from.size());
        if !step.world.is_blocked(to) {
            Self::state_mut(step.world).are_armed = false;
            step.teleport_hero(to);
            step.set_flags(&thing.sets, Persistence::UntilDeath);
            step.emit(TELEPORT.at(from.centre()));
        }
    }
}

impl KindState for Teleporters {
    fn search_key(&self, _world: &World, _key: &mut SearchKey) {
        // The hero's place says this: inside a teleporter, it has just arrived.
        let Self { are_armed: _ } = self;
    }

    fn forget_contacts(&mut self) {
        self.are_armed = false;
    }
}
