//! What one tile or object adds to the terrain.

use super::outline::{self, Outline};
use super::{Behaviour, Plane};
use crate::behaviours::schedule::Schedule;
use crate::behaviours::surface::Surface;
use crate::files::Problem;
use crate::kinds::{Kind, hazard};
use crate::level::guess::words;
use crate::level::meaning::{Clue, Item, Meaning};
use crate::level::movement::Movement;
use crate::level::wiring::ConditionId;
use crate::map::{Frame, Map, Tile};

pub struct Piece {
    pub plane: Plane,
    pub outline: Outline,
    pub behaviour: Behaviour,
    pub surface: Surface,
}

/// The pieces of the item at `index` in its layer, which is there while `presence` holds.
pub fn of(
    map: &Map,
    item: Item,
    (meaning, index): (&Meaning, usize),
    presence: Option<ConditionId>,
    movement: &Movement,
) -> Result<Vec<Piece>, Problem> {
    let (still, clue) = (outlines(map, item, meaning, index), meaning.items[index]);
    if still.is_empty() {
        return Ok(Vec::new());
    }
    // Proofreading names a value that cannot be read.
    let given = item.settings().lenient_if(true);
    let surface = Surface::read(&given, movement)?;
    let (harm, timer) = hazard::read_harm(&given)?;
    let mut pieces = Vec::new();
    for (frame, outlines) in by_frame(map, item, clue, still) {
        for (plane, outline) in outlines {
            let mut behaviour = Behaviour { presence, schedule: frame, ..Behaviour::FIXED };
            if plane == Plane::Hazard {
                behaviour.harm = harm;
                behaviour.schedule = timer.or(frame);
            }
            let is_floor = matches!(plane, Plane::Solid | Plane::Ledge);
            let surface = if is_floor { surface } else { Surface::PLAIN };
            pieces.push(Piece { plane, outline, behaviour, surface });
        }
    }
    Ok(pieces)
}

type Outlines = Vec<(Plane, Outline)>;

/// The outlines that each frame has, if the frames of the item's tile differ in them. A frame with
/// no shapes has the tile's own, unless the tile is a hazard that has none: then it is safe.
fn by_frame(
    map: &Map,
    item: Item,
    clue: Clue,
    still: Outlines,
) -> Vec<(Option<Schedule>, Outlines)> {
    let (Some(stamp), Some(placement), Some(plane)) =
        (item.stamp, outline::placement(item, map.tile_size), clue.kind.row().plane())
    else {
        return vec![(None, still)];
    };
    let tile: &Tile = &stamp.tile;
    let differs = |frame: &Frame| {
        let own = tile.shapes.iter().map(|shape| shape.outline());
        !frame.shapes.is_empty() && !frame.shapes.iter().map(|shape| shape.outline()).eq(own)
    };
    if tile.duration() == 0 || plane == Plane::Ladder || !tile.frames.iter().any(differs) {
        return vec![(None, still)];
    }
    let (mut frames, mut start) = (Vec::new(), 0);
    for frame in &tile.frames {
        let mut outlines = Vec::new();
        if differs(frame) {
            for shape in &frame.shapes {
                let plane =
                    words::class(&shape.label.class).map_or(Some(plane), |kind| kind.row().plane());
                outlines.extend(
                    plane.zip(Outline::of_shape(tile, shape).map(|it| it.moved(placement))),
                );
            }
        } else if plane != Plane::Hazard || !tile.shapes.is_empty() {
            outlines.clone_from(&still);
        }
        frames.push((
            Some(Schedule::of_millis(start, frame.millis.into(), tile.duration())),
            outlines,
        ));
        start += u64::from(frame.millis);
    }
    frames
}

/// The outlines of the item at `index` in its layer, each with the plane that it belongs in.
fn outlines(map: &Map, item: Item, meaning: &Meaning, index: usize) -> Outlines {
    let clue = meaning.items[index];
    let plane_of = |clue: Clue| {
        clue.kind.row().plane().filter(|_| !item.travels() || clue.kind != Kind::Hazard)
    };
    let own_plane = plane_of(clue);
    let shape_clues = meaning.shapes.get(&index).map_or(&[][..], Vec::as_slice);
    let placement = outline::placement(item, map.tile_size);
    let mut parts = Vec::new();
    // A ladder is held anywhere on its tile, however thin its art, unless a shape is the ladder.
    let has_ladder_shape = shape_clues.iter().flatten().any(|shape| shape.kind == Kind::Ladder);
    let is_whole_ladder = own_plane == Some(Plane::Ladder) && !has_ladder_shape;
    if let Some(placement) = placement.filter(|_| is_whole_ladder) {
        parts.push((Plane::Ladder, Outline::square().moved(placement)));
    } else if let Some(plane) = own_plane.filter(|_| shape_clues.is_empty()) {
        parts.extend(outline::outlines(item, map.tile_size).into_iter().map(|it| (plane, it)));
    }
    if let (Some(stamp), Some(placement)) = (item.stamp, placement) {
        for (shape, said) in stamp.tile.shapes.iter().zip(shape_clues) {
            let outline = Outline::of_shape(&stamp.tile, shape).map(|it| it.moved(placement));
            parts.extend(said.map_or(own_plane, plane_of).zip(outline));
        }
    }
    parts
}
