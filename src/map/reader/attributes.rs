//! The elements and attributes that matter to the game, and the form that each value must have.

use std::borrow::Cow;

use super::element::{Element, ParseError};

#[derive(Clone, Copy)]
enum AttributeType {
    Text,
    Number,
    /// A whole number that may be negative.
    Whole,
    /// A whole number from zero up.
    Count,
    Flag,
    Colour,
    Points,
    OneOf(&'static [&'static str]),
}

/// The children that `parent` may have. Any others have no bearing on the game.
fn children(parent: &str) -> &'static [&'static str] {
    match parent {
        "map" | "group" => {
            &["tileset", "layer", "objectgroup", "imagelayer", "group", "properties"]
        }
        "tileset" => &["image", "tileoffset", "tile", "wangsets", "properties"],
        "template" => &["tileset", "object"],
        "tile" => &["image", "objectgroup", "animation", "properties"],
        "layer" => &["data", "properties"],
        "objectgroup" => &["object", "properties"],
        "imagelayer" => &["image", "properties"],
        "object" => &["ellipse", "capsule", "point", "polygon", "polyline", "text", "properties"],
        "image" => &["data"],
        "data" => &["chunk"],
        "animation" => &["frame"],
        "wangsets" => &["wangset"],
        "wangset" => &["wangtile"],
        "properties" => &["property"],
        "property" | "item" => &["properties", "item"],
        _ => &[],
    }
}

fn attribute_type(element: &str, key: &str) -> Option<AttributeType> {
    use AttributeType::{Colour, Count, Flag, Number, OneOf, Points, Text, Whole};
    Some(match (element, key) {
        ("wangtile", "wangid") | ("property" | "item", "value" | "propertytype") => Text,
        ("image", "width" | "height") => return None,
        ("object", "x" | "y" | "width" | "height" | "rotation") | ("imagelayer", "x" | "y") => {
            Number
        }
        (_, "opacity" | "offsetx" | "offsety" | "parallaxx" | "parallaxy") => Number,
        (_, "parallaxoriginx" | "parallaxoriginy") => Number,
        (_, "x" | "y") => Whole,
        (_, "width" | "height" | "tilewidth" | "tileheight" | "spacing" | "margin") => Count,
        (_, "id" | "gid" | "firstgid" | "tileid" | "tilecount" | "duration" | "pixelsize") => Count,
        (_, "visible" | "infinite" | "repeatx" | "repeaty" | "wrap") => Flag,
        (_, "backgroundcolor" | "tintcolor" | "trans") | ("text", "color") => Colour,
        (_, "points") => Points,
        (_, "probability") => Number,
        (_, "name" | "type" | "class" | "source" | "template" | "orientation" | "mode") => Text,
        (_, "encoding" | "compression") => Text,
        (_, "renderorder") => OneOf(&["right-down", "right-up", "left-down", "left-up"]),
        (_, "draworder") => OneOf(&["topdown", "index"]),
        (_, "tilerendersize") => OneOf(&["tile", "grid"]),
        (_, "fillmode") => OneOf(&["stretch", "preserve-aspect-fit"]),
        (_, "halign") => OneOf(&["left", "center", "right", "justify"]),
        (_, "valign") => OneOf(&["top", "center", "bottom"]),
        (_, "objectalignment") => OneOf(&[
            "topleft",
            "top",
            "topright",
            "left",
            "center",
            "right",
            "bottomleft",
            "bottom",
            "bottomright",
        ]),
        _ => return None,
    })
}

/// Drops what does not matter from a whole tree, and checks and normalises what does.
pub fn normalise(element: &mut Element) -> Result<(), ParseError> {
    for (key, value) in std::mem::take(&mut element.attributes) {
        let Some(form) = attribute_type(element.name, key) else { continue };
        match normalise_value(form, &value) {
            Ok(Normalised::Same) => element.attributes.push((key, value)),
            Ok(Normalised::Other(better)) => element.attributes.push((key, better)),
            Ok(Normalised::Unset) => {}
            Err(wanted) => {
                let name = element.name;
                let value: String = value.chars().take(60).collect();
                return Err(element.error(format!("{key}=\"{value}\" in <{name}> is not {wanted}")));
            }
        }
    }
    let known = children(element.name);
    element.children.retain(|child| known.contains(&child.name));
    for child in &mut element.children {
        normalise(child)?;
    }
    Ok(())
}

enum Normalised {
    Same,
    Other(Cow<'static, str>),
    Unset,
}

fn normalise_value(form: AttributeType, written: &str) -> Result<Normalised, &'static str> {
    let value = written.trim();
    let number = |text: &str| text.parse::<f64>().ok().filter(|it| it.abs() < 1e10);
    let other = |text: String| {
        if text == written { Normalised::Same } else { Normalised::Other(text.into()) }
    };
    let whole = |range: std::ops::RangeInclusive<f64>, wanted| {
        let whole = number(value).filter(|it| it.fract() == 0.0 && range.contains(it));
        whole.map(|it| other((it as i64).to_string())).ok_or(wanted)
    };
    match form {
        AttributeType::Text => Ok(Normalised::Same),
        _ if value.is_empty() && !matches!(form, AttributeType::Points) => Ok(Normalised::Unset),
        AttributeType::Number => {
            number(value).map(|_| other(value.into())).ok_or("a usable number")
        }
        AttributeType::Whole => whole(-1e8..=1e8, "a usable whole number"),
        AttributeType::Count => whole(0.0..=u32::MAX.into(), "a usable whole number from 0 up"),
        AttributeType::Flag => match value {
            "1" | "true" => Ok(Normalised::Other("1".into())),
            "0" | "false" => Ok(Normalised::Other("0".into())),
            _ => Err("0 or 1"),
        },
        AttributeType::Colour => {
            let [red, green, blue, alpha] =
                crate::map::Colour::parse(value).ok_or("a colour")?.to_rgba();
            Ok(other(format!("#{:08x}", u32::from_be_bytes([alpha, red, green, blue]))))
        }
        AttributeType::Points => {
            let points: Vec<&str> = value.split_whitespace().collect();
            let is_point = |pair: &&str| {
                pair.split_once(',').is_some_and(|(x, y)| number(x).and(number(y)).is_some())
            };
            let joined = if points.is_empty() { "0,0".into() } else { points.join(" ") };
            points.iter().all(is_point).then(|| other(joined)).ok_or("a list of pairs of numbers")
        }
        // Tiled, too, takes a word that it does not know for the default.
        AttributeType::OneOf(words) if words.contains(&written) => Ok(Normalised::Same),
        AttributeType::OneOf(_) => Ok(Normalised::Unset),
    }
}
