//! Which tile a thing is drawn with, where it lies and what colour it is.

use glam::{DAffine2, DVec2, IVec2, dvec2};

use super::crisp;
use crate::geometry::{Area, Rect};
use crate::kinds::Kind;
use crate::kinds::api::{Anchor, Look};
use crate::level::Level;
use crate::level::terrain::outline;
use crate::level::things::{ArtSource, Thing, ThingId};
use crate::map::{Colour, Tile};
use crate::scene::Assets;

/// The author's own tile, or else the built-in one.
pub fn tile<'a>(assets: &'a Assets, level: &'a Level, thing: &Thing, look: &Look) -> &'a Tile {
    match (thing.art, level.item(thing.origin).stamp) {
        (ArtSource::Own, Some(stamp)) => &stamp.tile,
        (ArtSource::BuiltIn(part), _) => assets.sprites.of(thing.kind, part, look.colour),
        (ArtSource::Own, None) => assets.sprites.nth(thing.kind, 0),
    }
}

/// The tile of something of `kind` that came from `source`, such as food from a spawner.
pub fn loose_tile<'a>(
    assets: &'a Assets,
    level: &'a Level,
    source: ThingId,
    kind: Kind,
) -> &'a Tile {
    let source = &level.things[source];
    if source.kind == kind {
        tile(assets, level, source, &Look::PLAIN)
    } else {
        assets.sprites.nth(kind, 0)
    }
}

/// A tile that has no colour of its own takes the one that its thing was given.
pub fn tint(thing: &Thing, tile: &Tile, look: &Look) -> Colour {
    let is_plain =
        tile.label.class == thing.kind.class() && tile.label.properties.get("colour").is_none();
    look.colour.filter(|_| is_plain).unwrap_or(look.tint)
}

/// Where the thing's tile lies as it was placed, in the map's pixels: once for the author's own,
/// and as often as fills its box for a built-in block. Copies outside `seen` are left out.
pub fn placements(
    level: &Level,
    thing: &Thing,
    tile: &Tile,
    seen: Area,
    zoom: f64,
) -> Vec<DAffine2> {
    let (item, cell) = (level.item(thing.origin), level.map.tile_size);
    if let Some(own) = outline::placement(item, cell).filter(|_| thing.art == ArtSource::Own) {
        return vec![
            DAffine2::from_translation(
                thing.origin.cell.as_dvec2() * cell + item.layer.style.offset,
            ) * own,
        ];
    }
    let area = level.scale().area(thing.placed);
    let unit = cell * level.rules.movement.scale;
    let solid = Area::around(outline::of_tile(tile).into_iter().flat_map(|it| it.points));
    let row = thing.kind.row();
    if !row.is_block && !thing.kind.is_terrain() {
        // Enemies fill their box. Anything else keeps its usual size, as its box may be a zone.
        let fitted = (area.size() / solid.size()).min_element().clamp(unit.y * 0.5, unit.y * 4.0);
        let is_sized =
            item.object.is_some_and(|object| object.size != DVec2::ZERO) && thing.kind.is_enemy();
        let side = if is_sized { fitted } else { unit.y };
        let size = tile.size() * crisp(side / tile.size().y, zoom);
        let hangs = row.anchor == Anchor::Centre;
        let corner =
            if hangs { area.centre() - size / 2.0 } else { area.feet() - size * dvec2(0.5, 1.0) };
        return vec![Area::at(corner, size).placement()];
    }
    let mut count = (area.size() / unit).round().max(DVec2::ONE);
    let is_thin = solid.size().y < 0.6 && area.size().y < unit.y * 0.9;
    if thing.kind == Kind::OneWay {
        count.y = 1.0;
    }
    let mut size = area.size() / count;
    let mut corner = area.min;
    if is_thin || thing.kind == Kind::OneWay {
        size.y = unit.y;
        corner.y -= solid.min.y * unit.y;
    }
    let pitch = size;
    if thing.kind == Kind::Mover && !is_thin {
        size.y /= solid.size().y;
    }
    let copies = seen
        .map(|at| (at - corner) / pitch)
        .covering()
        .clip(Rect::at(IVec2::ZERO, count.as_ivec2()));
    copies
        .points()
        .map(|copy| Area::at(corner + copy.as_dvec2() * pitch, size).placement())
        .collect()
}
