//! Which tile a thing is drawn with, where it lies and what colour it is.

use glam::{DAffine2, DVec2, IVec2, dvec2};

use super::{crisp, mirror, scaled_about};
use crate::geometry::{Area, Rect};
use crate::kinds::Kind;
use crate::kinds::api::{Anchor, Category, Look};
use crate::level::Level;
use crate::level::sprites::PART;
use crate::level::terrain::outline;
use crate::level::things::{ArtSource, Thing, ThingId};
use crate::map::{Colour, Tile};
use crate::scene::Assets;

/// The tile that it was placed as, unless it has none, or that is ours and the game has its own.
fn placed_tile<'a>(assets: &Assets, level: &'a Level, thing: &Thing) -> Option<&'a Tile> {
    let tile = &level.item(thing.origin).stamp.filter(|_| thing.art == ArtSource::Own)?.tile;
    let is_replaced =
        assets.sprites.own(thing.kind.class()).is_some() && assets.sprites.is_built_in(tile);
    (!is_replaced).then_some(tile)
}

/// Whether it is drawn with the tile that it was placed as, and not with a sprite.
pub fn is_as_placed(assets: &Assets, level: &Level, thing: &Thing) -> bool {
    placed_tile(assets, level, thing).is_some()
}

pub fn tile<'a>(assets: &'a Assets, level: &'a Level, thing: &Thing, look: &Look) -> &'a Tile {
    placed_tile(assets, level, thing).unwrap_or_else(|| {
        let part = match thing.art {
            ArtSource::BuiltIn(part) => Some(part),
            ArtSource::Own => {
                level.item(thing.origin).stamp.and_then(|it| it.tile.label.properties.text(PART))
            }
        };
        assets.sprites.of(thing.kind, part.unwrap_or_default(), look.colour)
    })
}

/// `None` for a thing that is never seen.
pub fn is_drawn_with_built_in(assets: &Assets, level: &Level, thing: &Thing) -> Option<bool> {
    is_shown(level, thing)
        .then(|| assets.sprites.is_built_in(tile(assets, level, thing, &Look::PLAIN)))
}

/// An enemy is seen even in a hidden layer.
pub fn is_shown(level: &Level, thing: &Thing) -> bool {
    let item = level.item(thing.origin);
    let is_visible = item.layer.style.visible && item.object.is_none_or(|object| object.visible);
    (is_visible || thing.kind.is_enemy()) && thing.kind.row().category != Category::Unseen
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
        assets.sprites.of(kind, "", None)
    }
}

/// A built-in tile that has no colour of its own takes the one that its thing was given.
pub fn tint(assets: &Assets, tile: &Tile, look: &Look) -> Colour {
    let tint = look.colour.filter(|_| tile.label.properties.get("colour").is_none());
    let tint = tint.unwrap_or(look.tint);
    if tint != Colour::WHITE && assets.sprites.is_built_in(tile) { tint } else { Colour::WHITE }
}

/// An author's art keeps its colours, and takes only the opacity of `tint`.
pub fn tint_if(is_built_in: bool, tint: Colour) -> Colour {
    if is_built_in { tint } else { Colour::WHITE.scaled(tint.alpha()) }
}

/// The size in the map's pixels of a sprite that stands by itself. An author's keeps the scale of
/// the map's pixels, unless it was plainly drawn for tiles of another size.
pub fn sprite_size(level: &Level, tile: &Tile, is_built_in: bool) -> DVec2 {
    let side = level.map.tile_size.y * level.rules.movement.scale;
    let is_in_scale = (side / 8.0..=side * 3.0).contains(&tile.size().max_element());
    if is_in_scale && !is_built_in { tile.size() } else { tile.size() * side / tile.size().y }
}

/// Turns art that looks any way so that it looks to the right.
pub fn to_right(tile: &Tile) -> DAffine2 {
    match tile.faces() {
        Some(IVec2::NEG_X) => DAffine2::from_scale(mirror(true)),
        Some(way) if way.y != 0 => DAffine2::from_angle(-way.as_dvec2().to_angle()),
        _ => DAffine2::IDENTITY,
    }
}

/// Takes the unit square of `tile` to that of its other look `variant`, which stands where it does.
pub fn to_variant(tile: &Tile, variant: &Tile) -> DAffine2 {
    let turns_round = variant.faces().is_some_and(|way| way == -tile.faces().unwrap_or(IVec2::X));
    scaled_about(dvec2(0.5, 1.0), variant.size() / tile.size() * mirror(turns_round))
}

/// Where the thing's tile lies as it was placed, in the map's pixels: once for the author's own,
/// and as often as fills its box for a built-in block. Copies outside `seen` are left out.
pub fn placements(
    assets: &Assets,
    level: &Level,
    thing: &Thing,
    tile: &Tile,
    seen: Area,
    zoom: f64,
) -> Vec<DAffine2> {
    let (item, cell) = (level.item(thing.origin), level.map.tile_size);
    if let Some(own) = outline::placement(item, cell).filter(|_| is_as_placed(assets, level, thing))
    {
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
        let size = if assets.sprites.is_built_in(tile) {
            tile.size() * crisp(side / tile.size().y, zoom)
        } else {
            let drawn = sprite_size(level, tile, false);
            let is_far_off = is_sized && !(0.5..=1.5).contains(&(side / drawn.y));
            if is_far_off { drawn * side / drawn.y } else { drawn }
        };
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
