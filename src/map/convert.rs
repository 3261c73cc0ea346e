//! The `tiled` crate's objects and properties, as ours.

use glam::{DVec2, vec2};
use tiled::{HorizontalAlignment, ObjectShape, VerticalAlignment};

use super::project::UseAs;
use super::reader::Reader;
use super::{Label, Object, Shape, Stamp, Text};
use crate::files::Problem;

pub fn point(x: f32, y: f32) -> DVec2 {
    vec2(x, y).as_dvec2()
}

pub fn object(
    reader: &Reader,
    read: &tiled::ObjectData,
    stamp: Option<Stamp>,
) -> Result<Object, Problem> {
    let shown = stamp.as_ref().map(|stamp| &stamp.tile.label);
    let label =
        label(reader, [&read.name, &read.user_type], UseAs::OBJECT, &read.properties, shown)?;
    let points = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| point(x, y)).collect();
    let (mut shape, mut size) = match &read.shape {
        ObjectShape::Rect { width, height } => (Shape::Rectangle, point(*width, *height)),
        ObjectShape::Ellipse { width, height } => (Shape::Ellipse, point(*width, *height)),
        ObjectShape::Capsule { width, height } => (Shape::Capsule, point(*width, *height)),
        ObjectShape::Polygon { points: all } => (Shape::Polygon(points(all)), DVec2::ZERO),
        ObjectShape::Polyline { points: all } => (Shape::Polyline(points(all)), DVec2::ZERO),
        ObjectShape::Point(..) => (Shape::Point, DVec2::ZERO),
        ObjectShape::Text {
            text, color, pixel_size, wrap, halign, valign, width, height, ..
        } => {
            let across = match halign {
                HorizontalAlignment::Left | HorizontalAlignment::Justify => 0.0,
                HorizontalAlignment::Center => 0.5,
                HorizontalAlignment::Right => 1.0,
            };
            let down = match valign {
                VerticalAlignment::Top => 0.0,
                VerticalAlignment::Center => 0.5,
                VerticalAlignment::Bottom => 1.0,
            };
            let text = Text {
                words: text.clone(),
                colour: (*color).into(),
                pixel_size: *pixel_size as f64,
                wraps: *wrap,
                align: point(across, down),
            };
            (Shape::Text(Box::new(text)), point(*width, *height))
        }
    };
    if let Some(stamp) = stamp {
        size = DVec2::select(size.cmpeq(DVec2::ZERO), stamp.tile.size(), size);
        shape = Shape::Tile(stamp);
    } else if size == DVec2::ZERO && matches!(shape, Shape::Rectangle | Shape::Ellipse) {
        shape = Shape::Point;
    }
    Ok(Object {
        id: read.id(),
        label,
        position: point(read.x, read.y),
        size,
        rotation: read.rotation.into(),
        opacity: read.opacity.into(),
        visible: read.visible,
        shape,
        restated: None,
    })
}

/// The label of something of `class`, whose properties the reader has `marked`. Without a class of
/// its own, a tile object has the members of the class of its tile, `shown`.
pub fn label(
    reader: &Reader,
    [name, class]: [&str; 2],
    used_as: UseAs,
    marked: &tiled::Properties,
    shown: Option<&Label>,
) -> Result<Label, Problem> {
    let defaults = reader.project.defaults(class, used_as).cloned();
    let of_tile = shown.filter(|_| class.is_empty()).and_then(|tile| tile.defaults.as_deref());
    let properties = reader.properties(marked, defaults.as_deref().or(of_tile))?;
    Ok(Label { name: name.into(), class: class.into(), properties, defaults })
}
