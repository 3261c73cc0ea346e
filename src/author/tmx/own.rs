//! Writes a sketch with an author's tiles. What they have no tile for is an object with its class.

use std::fmt::Write;
use std::path::Path;

use glam::{DVec2, IVec2};

use super::Writer;
use crate::author::own_tiles::{OwnTile, OwnTiles, neighbours};
use crate::author::sketch::{Mark, Sketch};
use crate::author::tiles::spike_turn;
use crate::files::Problem;
use crate::geometry::Area;
use crate::kinds::Kind;
use crate::kinds::api::{Anchor, SURFACE};

/// The tile layers for what is not ground, from the bottom up.
const LAYERS: [(&str, Kind); 4] = [
    ("water", Kind::Water),
    ("ladders", Kind::Ladder),
    ("one_way", Kind::OneWay),
    ("hazards", Kind::Hazard),
];

/// `path` is only for messages.
pub fn write(path: &Path, sketch: &Sketch, own: &OwnTiles) -> Result<String, Problem> {
    let mut writer = Writer::new(sketch, own.cell);
    let in_cells = |kind| own.thing(kind).filter(|it| it.tile.size() == own.cell.as_dvec2());
    let is_thing = |cell, kind| {
        kind != Kind::Solid && (super::is_thing(sketch, cell, kind) || in_cells(kind).is_none())
    };
    let number_at = |cell: IVec2, kind| match in_cells(kind) {
        Some(tile) if kind == Kind::Water && sketch.is_wet(cell) => {
            let above = cell - IVec2::Y;
            let is_open = !sketch.is_wet(above) && !sketch.get(above).is_ground();
            tile.number_for(&SURFACE).filter(|_| is_open).unwrap_or(tile.number)
        }
        Some(tile) if sketch.get(cell) == Mark::Is(kind) && !is_thing(cell, kind) => {
            let turn = if kind == Kind::Hazard { spike_turn(sketch, cell) } else { 0 };
            tile.number | turn
        }
        _ => 0,
    };
    for backdrop in &own.backdrops {
        writer.next_layer();
        let _ = writeln!(writer.body, " {backdrop}");
    }
    writer.tile_layer("background", |_| 0);
    writer.tile_layer("decoration", |_| 0);
    for (name, kind) in LAYERS {
        writer.classed_layer(name, Some(kind), |cell| number_at(cell, kind));
    }
    let is_ground = |cell| sketch.get_extended(cell).is_ground();
    writer.classed_layer("ground", Some(Kind::Solid), |cell| match sketch.get(cell) {
        Mark::Is(Kind::Solid) => own.ground(neighbours(cell, is_ground)),
        _ => 0,
    });
    writer.classed_layer("coins", Some(Kind::Coin), |cell| number_at(cell, Kind::Coin));
    let attributes = |cell: IVec2, kind| {
        let area = Area::at((cell * own.cell).as_dvec2(), own.cell.as_dvec2());
        own.thing(kind)
            .map_or_else(|| bare_object(area, kind), |tile| tile_object(area, kind, tile))
    };
    writer.things(is_thing, attributes).map_err(|cause| Problem::new(path, cause))?;
    slopes(&mut writer);
    writer.tile_layer("foreground", |_| 0);
    Ok(writer.finish(&own.tilesets_xml(), own.background, None))
}

/// The attributes of an object that stands in `cell` with `tile`, at the size that it was drawn.
fn tile_object(cell: Area, kind: Kind, OwnTile { number, tile }: &OwnTile) -> String {
    let size = tile.size();
    let corner = cell.feet() - size * DVec2::new(0.5, 1.0);
    let DVec2 { x, y } = corner.floor() + size * tile.anchor();
    let class = if tile.label.class == kind.class() {
        String::new()
    } else {
        format!("type=\"{}\" ", kind.class())
    };
    format!(
        "{class}gid=\"{number}\" x=\"{x}\" y=\"{y}\" width=\"{}\" height=\"{}\"",
        size.x, size.y
    )
}

/// The attributes of a box that has the size usual for `kind`.
fn bare_object(cell: Area, kind: Kind) -> String {
    let row = kind.row();
    let size = if row.is_block || kind.is_terrain() && kind != Kind::Hazard {
        cell.size()
    } else {
        (DVec2::from(row.point_size) * cell.size()).round().max(DVec2::ONE)
    };
    let DVec2 { x, y } = match row.anchor {
        Anchor::Centre => cell.centre() - size / 2.0,
        Anchor::Feet => cell.feet() - size * DVec2::new(0.5, 1.0),
    };
    let class = kind.class();
    format!("type=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{}\" height=\"{}\"", size.x, size.y)
}

fn slopes(writer: &mut Writer) {
    let (sketch, IVec2 { x: width, y: height }) = (writer.sketch, writer.cell);
    let mut objects = String::new();
    for cell in sketch.area.points() {
        let peak = match sketch.get(cell) {
            Mark::SlopeUp => width,
            Mark::SlopeDown => 0,
            _ => continue,
        };
        writer.objects += 1;
        let (id, IVec2 { x, y }) = (writer.objects, cell * writer.cell);
        let _ = writeln!(
            objects,
            "  <object id=\"{id}\" type=\"solid\" x=\"{x}\" y=\"{y}\">\n   \
             <polygon points=\"0,{height} {peak},0 {width},{height}\"/>\n  </object>"
        );
    }
    if !objects.is_empty() {
        writer.object_layer("slopes", &objects);
    }
}
