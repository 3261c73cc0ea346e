//! Finds every thing in a map, gives it a box, and indexes it.

use glam::{DVec2, IVec2, ivec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Lock, Origin, Role, Thing, ThingId, Things, arcade, puzzles};
use crate::files::Problem;
use crate::geometry::{Area, Buckets, Rect};
use crate::level::kinds::Kind;
use crate::level::meaning::{Clue, Item, Meaning};
use crate::level::notes::Notes;
use crate::level::rules::Rules;

use crate::level::terrain::{Terrain, outline};
use crate::level::units::{CELL, Scale, cell_of, dots};
use crate::map::{Layer, Map, Object, Shape};

const MOST_THINGS: usize = 1_000_000;

pub(super) struct Builder<'a> {
    pub map: &'a Map,
    pub rules: &'a Rules,
    pub terrain: &'a Terrain,
    pub notes: &'a mut Notes,
    pub locks: Vec<Lock>,
    pub objects: FxHashMap<u32, (&'a Layer, &'a Object)>,
    /// The id of the first object of each name.
    pub names: FxHashMap<&'a str, u32>,
    pub referred: FxHashSet<u32>,
}

/// A thing whose role is yet to be read.
#[derive(Clone, Copy)]
pub(super) struct Draft<'a> {
    pub item: Item<'a>,
    pub clue: Clue,
    pub origin: Origin,
    pub rect: Rect,
}

pub fn build(
    map: &Map,
    meanings: &[Meaning],
    rules: &Rules,
    terrain: &Terrain,
    notes: &mut Notes,
) -> Result<Things, Problem> {
    let objects = map.objects().map(|(layer, object)| (object.id, (layer, object))).collect();
    let mut builder = Builder {
        map,
        rules,
        terrain,
        notes,
        locks: Vec::new(),
        objects,
        names: FxHashMap::default(),
        referred: map.referred(),
    };
    for (_, object) in map.objects() {
        builder.names.entry(&object.label.name).or_insert(object.id);
    }
    let mut all = Vec::new();
    for ((layer, meaning), index) in map.layers.iter().zip(meanings).zip(0..) {
        let draft = |((item, clue), at): ((Item<'_>, &Clue), u32)| {
            let origin = Origin { layer: index, item: at, cell: IVec2::ZERO };
            builder.is_thing(item, *clue).then(|| (origin, *clue, builder.rect(item, *clue)))
        };
        let drafts: Vec<_> = Item::all(layer).zip(&meaning.items).zip(0..).map(draft).collect();
        let any = drafts.iter().any(Option::is_some);
        let cells = layer.grid().filter(|_| any).into_iter().flat_map(|grid| grid.placed());
        let objects = (0..layer.objects().len()).map(|at| (IVec2::ZERO, at));
        for (cell, at) in cells.chain(objects) {
            let Some((origin, clue, rect)) = drafts[at] else { continue };
            if all.len() == MOST_THINGS {
                let cause = "it goes past the limit of 1 million objects, counting coins and the like in tile layers";
                return Err(Problem::new(&map.path, cause));
            }
            let (origin, placed) = (Origin { cell, ..origin }, rect.moved(cell * CELL));
            let mut draft = Draft { item: Item::of(layer, at), clue, origin, rect: placed };
            let role = builder.role(&mut draft)?;
            all.push(Thing { kind: clue.kind, origin, placed, rect: draft.rect, role });
        }
    }
    arcade::follow_leaders(map, &mut all)?;
    puzzles::finish(&mut builder, &mut all)?;

    let index = |wanted: fn(&Role) -> bool| {
        let things = all.iter().zip((0..).map(ThingId)).filter(|(thing, _)| wanted(&thing.role));
        Buckets::new(things.map(|(thing, id)| (thing.sweep(), id)))
    };
    Ok(Things {
        by_place: index(|_| true),
        blocks: index(|role| {
            matches!(
                role,
                Role::Mover { .. } | Role::Crumble { .. } | Role::Door(_) | Role::Chime { .. }
            )
        }),
        triggers: index(|role| {
            !matches!(
                role,
                Role::Mover { .. }
                    | Role::Walker { .. }
                    | Role::Ball { .. }
                    | Role::Spawner { .. }
                    | Role::Inert
            )
        }),
        sleepers: index(|role| {
            matches!(role, Role::Walker { .. } | Role::Ball { .. } | Role::Spawner { .. })
        }),
        locks: builder.locks,
        all,
    })
}

impl Builder<'_> {
    fn is_thing(&self, item: Item, clue: Clue) -> bool {
        match clue.kind {
            Kind::Decoration | Kind::Player => false,
            Kind::Hazard if item.travels(clue) => true,
            kind if kind.is_terrain() => self.needs_art(item, clue),
            _ => true,
        }
    }

    /// Whether a shape of the terrain would be invisible unless the game drew it.
    fn needs_art(&self, item: Item, clue: Clue) -> bool {
        if item.object.is_none_or(|it| matches!(it.shape, Shape::Tile(_) | Shape::Point)) {
            return false;
        }
        let mut layers = self.map.layers.iter().filter(|layer| layer.style.visible);
        let rect = outline::rect(self.map, item, IVec2::ZERO);
        let probes = [rect.centre(), ivec2(rect.centre().x, rect.min.y + 1)].map(cell_of);
        let painted = |layer: &Layer| match (layer.grid(), clue.is_certain()) {
            (Some(grid), true) => probes.iter().any(|cell| grid.get(*cell).is_some()),
            (Some(grid), false) => !grid.stamps.is_empty(),
            (None, true) => false,
            (None, false) => match &layer.content {
                crate::map::Content::Image { art, .. } => art.is_some(),
                _ => layer.objects().iter().take(64).any(|object| object.stamp().is_some()),
            },
        };
        !layers.any(painted)
    }

    /// The item's box in dots, from its cell if it is a tile. A point gets its kind's usual size.
    pub fn rect(&self, item: Item, clue: Clue) -> Rect {
        let (scale, kind) = (Scale::of(self.map), clue.kind);
        let start = item.stretch(clue).map(|stretch| Area::around([ends(stretch)[0]]));
        let area = start.unwrap_or_else(|| outline::bounds(item, self.map.tile_size));
        let area = area.map(|at| at + item.layer.style.offset);
        if area.size() != DVec2::ZERO {
            let rect = scale.rect(area);
            return Rect { max: rect.max.max(rect.min + 2), ..rect };
        }
        let (width, height) = match kind {
            Kind::Mover => (2.0, 0.4375),
            Kind::Spring => (1.0, 0.5),
            Kind::Coin | Kind::Key | Kind::Food | Kind::Walker | Kind::Flyer | Kind::Ball => {
                (0.75, 0.75)
            }
            _ => (1.0, 1.0),
        };
        let size =
            IVec2::from([width, height].map(|tiles| dots(tiles * self.rules.movement.scale)));
        let point = scale.dots(area.min);
        match kind {
            Kind::Coin | Kind::Key | Kind::Flyer | Kind::Ball | Kind::Mover | Kind::Hazard => {
                Rect::at(point - size / 2, size)
            }
            _ => Rect::standing(point, size),
        }
    }
}

/// The middles of the two short sides of `area`.
pub(super) fn ends(area: Area) -> [DVec2; 2] {
    let half = area.size() / 2.0 * if area.size().x >= area.size().y { DVec2::X } else { DVec2::Y };
    [area.centre() - half, area.centre() + half]
}
