//! Finds every thing in a map, gives it a box, and indexes it.

use glam::{DVec2, IVec2};

use super::objects::ObjectIndex;
use super::{ArtSource, Origin, Solidity, Thing, ThingId, ThingReader, Things};
use crate::behaviours::lock::Locks;
use crate::behaviours::motion::Motion;
use crate::behaviours::surface::Surface;
use crate::behaviours::{flags, health};
use crate::files::Problem;
use crate::geometry::{Buckets, Rect};
use crate::kinds::api::{Activation, Anchor};
use crate::kinds::{self, Kind};
use crate::level::meaning::{Clue, Item, Meaning};
use crate::level::notes::Notes;
use crate::level::rules::Rules;
use crate::level::terrain::{Terrain, outline};
use crate::level::units::{CELL, Scale};
use crate::level::wiring::{ALL_COINS, ALL_ENEMIES, Wiring};
use crate::map::{Map, Property};
use crate::world::easing::{Easing, Roaming};

const MOST_THINGS: usize = 1_000_000;

pub struct ThingsBuilder<'a> {
    pub map: &'a Map,
    pub rules: &'a Rules,
    pub terrain: &'a Terrain,
    pub locks: Locks,
    pub wiring: &'a mut Wiring,
    pub notes: &'a mut Notes,
    /// Things that the one being read has brought with it.
    pub(super) offspring: Vec<Thing>,
    objects: ObjectIndex<'a>,
}

pub fn build(
    map: &Map,
    meanings: &[Meaning],
    rules: &Rules,
    terrain: &Terrain,
    wiring: &mut Wiring,
    notes: &mut Notes,
) -> Result<Things, Problem> {
    let mut builder = ThingsBuilder {
        map,
        rules,
        terrain,
        wiring,
        notes,
        offspring: Vec::new(),
        locks: Locks::default(),
        objects: ObjectIndex::of(map),
    };
    let mut all = Vec::new();
    for ((layer, meaning), index) in map.layers.iter().zip(meanings).zip(0..) {
        let draft = |((item, clue), at): ((Item<'_>, &Clue), u32)| {
            let origin = Origin { layer: index, item: at, cell: IVec2::ZERO };
            let is_unpainted = meaning.unpainted.contains(&(at as usize));
            is_thing(item, clue.kind, is_unpainted, builder.wiring.has_own(origin))
                .then(|| (origin, clue.kind, builder.rect(item, clue.kind)))
        };
        let drafts: Vec<_> = Item::all(layer).zip(&meaning.items).zip(0..).map(draft).collect();
        let any = drafts.iter().any(Option::is_some);
        let cells = layer.grid().filter(|_| any).into_iter().flat_map(|grid| grid.placed());
        let objects = (0..layer.objects().len()).map(|at| (IVec2::ZERO, at));
        for (cell, at) in cells.chain(objects) {
            let Some((origin, kind, rect)) = drafts[at] else { continue };
            if all.len() >= MOST_THINGS {
                let cause = "it goes past the limit of 1 million objects, counting coins and the like in tile layers";
                return Err(Problem::new(&map.path, cause));
            }
            let origin = Origin { cell, ..origin };
            let mut thing = builder.read(kind, origin, rect.moved(cell * CELL))?;
            if meaning.idle.contains(&origin) {
                thing.disable();
            }
            all.push(thing);
            all.append(&mut builder.offspring);
        }
    }
    kinds::link(&mut all, &mut builder)?;
    let counted_enemies = health::count_for_all_enemies(&mut all, &builder);
    let things = Things { counted_enemies, ..Things::index(all, builder.locks) };
    let automatic =
        [(ALL_COINS, things.coin_count > 0), (ALL_ENEMIES, !things.counted_enemies.is_empty())];
    let automatic: Vec<&str> = automatic.iter().filter(|it| it.1).map(|it| it.0).collect();
    wiring.proofread(&automatic, notes);
    Ok(things)
}

impl Things {
    fn index(all: Vec<Thing>, locks: Locks) -> Self {
        let things = || (0..).map(ThingId).zip(&all);
        let by_place = |is_wanted: fn(&Thing) -> bool| {
            let wanted = things().filter(|(_, thing)| is_wanted(thing));
            Buckets::new(wanted.map(|(id, thing)| (thing.sweep(), id)))
        };
        let mut of_kind = vec![Vec::new(); Kind::ALL.len()];
        for (id, thing) in things().filter(|(_, thing)| thing.data.is_some()) {
            of_kind[thing.kind as usize].push(id);
        }
        let is_notable = |thing: &Thing| {
            thing.enemy.as_ref().is_some_and(|it| it.is_boss || !thing.sets.is_empty())
        };
        Self {
            counted_enemies: Vec::new(),
            notable_enemies: things()
                .filter(|(_, thing)| is_notable(thing))
                .map(|(id, _)| id)
                .collect(),
            switched_movers: things()
                .filter(|(_, thing)| thing.clock.is_some())
                .map(|(id, _)| id)
                .collect(),
            coin_count: all.iter().filter(|thing| thing.is_coin).count() as u32,
            by_place: by_place(|_| true),
            blocks: by_place(|thing| thing.solidity != Solidity::None),
            touchable: by_place(|thing| thing.activation == Activation::Touch),
            sleepers: by_place(|thing| thing.activation == Activation::Range),
            of_kind,
            locks,
            all,
        }
    }
}

impl<'a> ThingsBuilder<'a> {
    pub(super) fn read(
        &mut self,
        kind: Kind,
        origin: Origin,
        placed: Rect,
    ) -> Result<Thing, Problem> {
        let (row, item, wired) =
            (kind.row(), origin.item_in(self.map), self.wiring.of_item(origin));
        let thing = Thing {
            kind,
            origin,
            placed,
            rect: placed,
            motion: Motion::default(),
            solidity: if row.is_block { Solidity::Solid } else { Solidity::None },
            activation: row.activation,
            surface: Surface::PLAIN,
            harm: None,
            schedule: None,
            enemy: None,
            presence: wired.presence,
            clock: wired.clock,
            sets: Box::default(),
            stays_gone: false,
            left_out_by: None,
            roaming: Roaming::Path,
            art: if item.stamp.is_some() { ArtSource::Own } else { ArtSource::BuiltIn("") },
            points: 0,
            is_coin: false,
            data: None,
        };
        let properties = item.settings();
        let mut reader = ThingReader { thing, item, properties, builder: self };
        if row.properties.iter().any(|def| def.name() == flags::SETS_WHEN_TOUCHED.name()) {
            reader.thing.sets = reader.flags_set_by(&reader.properties.clone());
        }
        let is_idle = kind.needs_gravity() && reader.movement().is_top_down;
        let data = kind.read(&mut reader)?.filter(|_| !is_idle);
        let mut thing = Thing { data, ..reader.thing };
        if thing.harm.is_some() || thing.solidity != Solidity::None && thing.motion.moves() {
            thing.left_out_by = Some(Easing::Timing);
        }
        if thing.data.is_none() {
            thing.disable();
        }
        Ok(thing)
    }

    /// The object that `property` of something at `from` points to, or whose id or name it holds.
    pub fn object_named_by(&self, property: &Property, from: Origin) -> Option<Item<'a>> {
        self.objects.find(property, from.item_in(self.map).layer.part)
    }

    /// `what` follows "the walker", or whatever the thing is.
    pub fn mistake(&mut self, thing: &Thing, what: &str) {
        let words = format!("the {} {what}", thing.kind.class());
        self.notes.mistake(self.map, thing.origin, thing.rect, &words);
    }

    /// In dots.
    pub fn usual_size(&self, kind: Kind) -> IVec2 {
        kind.row().point_size.map(|tiles| self.rules.movement.tiles(tiles).0).into()
    }

    /// The item's box in dots, from its cell if it is a tile. A point gets its kind's usual size.
    pub(super) fn rect(&self, item: Item, kind: Kind) -> Rect {
        let (scale, row) = (Scale::of(self.map), kind.row());
        let area = outline::bounds(item, self.map.tile_size);
        let area = area.map(|at| at + item.layer.style.offset);
        if area.size() != DVec2::ZERO {
            let mut rect = scale.rect(area);
            // A line along a floor or a wall must stand out from it to be touched.
            if !row.is_block && !kind.is_ground() && row.activation == Activation::Touch {
                let is_flat = IVec2::from(rect.size().cmpeq(IVec2::ZERO));
                rect = rect.grown(is_flat * (self.rules.movement.graze.0 + 1));
            }
            return Rect { max: rect.max.max(rect.min + 2), ..rect };
        }
        let size = self.usual_size(kind);
        let point = scale.dots(area.min);
        match row.anchor {
            Anchor::Centre => Rect::at(point - size / 2, size),
            Anchor::Feet => Rect::standing(point, size),
        }
    }
}

/// Terrain is a thing only if it moves, or if the game must draw it.
fn is_thing(item: Item, kind: Kind, is_unpainted: bool, has_own_condition: bool) -> bool {
    // Whatever changes apart from its layer is drawn as a thing.
    let is_tile_that_changes = item.stamp.is_some() && has_own_condition;
    match kind {
        Kind::PlayerStart | Kind::Room => false,
        Kind::Decoration => is_tile_that_changes,
        Kind::Hazard if item.travels() || kinds::hazard::is_timed(&item.settings()) => true,
        // It is clear, so whatever is painted there is behind it.
        Kind::Water if item.stamp.is_none() => true,
        kind if kind.is_terrain() => is_tile_that_changes || is_unpainted,
        _ => true,
    }
}
