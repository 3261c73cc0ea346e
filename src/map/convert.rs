//! The `tiled` crate's objects and properties, as ours.

use glam::{DVec2, vec2};
use tiled::{HorizontalAlignment, ObjectShape, PropertyValue, VerticalAlignment};

use super::source::Source;
use super::{Label, Object, Properties, Property, Shape, Stamp, Text, Value};

pub fn point(x: f32, y: f32) -> DVec2 {
    vec2(x, y).as_dvec2()
}

pub fn object(source: &Source, read: &tiled::ObjectData, stamp: Option<Stamp>) -> Object {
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
    Object {
        id: read.id(),
        label: Label {
            name: read.name.clone(),
            class: read.user_type.clone(),
            properties: properties(source, &read.properties),
        },
        position: point(read.x, read.y),
        size,
        rotation: read.rotation.into(),
        opacity: read.opacity.into(),
        visible: read.visible,
        shape,
    }
}

pub fn properties(source: &Source, read: &tiled::Properties) -> Properties {
    let property = |(marked, value): (&String, &PropertyValue)| {
        let (name, origin) = source.property(marked);
        let value = match value {
            PropertyValue::StringValue(text) => Value::Text(text.replace("\r\n", "\n")),
            PropertyValue::ObjectValue(id) => Value::Object(*id),
            PropertyValue::ClassValue { properties: members, .. } => {
                Value::Members(properties(source, members))
            }
            _ => Value::Text(String::new()),
        };
        Property { name: name.to_owned(), value, origin }
    };
    let mut all: Vec<Property> = read.iter().map(property).collect();
    all.sort_by(|a, b| a.name.cmp(&b.name));
    Properties(all)
}
