//! The elements and attributes that matter to the game, and the form that each value must have.

use std::borrow::Cow;

use super::element::{Element, Flaw};
use crate::map::Colour;

#[derive(Clone, Copy)]
enum Form {
    Words,
    Number,
    /// A whole number that may be negative.
    Whole,
    /// A whole number from zero up.
    Count,
    Flag,
    Hue,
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

fn form(element: &str, key: &str) -> Option<Form> {
    use Form::{Count, Flag, Hue, Number, OneOf, Points, Whole, Words};
    Some(match (element, key) {
        ("wangtile", "wangid") | ("property" | "item", "value" | "propertytype") => Words,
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
        (_, "backgroundcolor" | "tintcolor" | "trans") | ("text", "color") => Hue,
        (_, "points") => Points,
        (_, "probability") => Number,
        (_, "name" | "type" | "class" | "source" | "template" | "orientation" | "mode") => Words,
        (_, "encoding" | "compression") => Words,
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

/// Drops what does not matter from a whole tree, and checks and respells what does.
pub fn tidy(element: &mut Element) -> Result<(), Flaw> {
    for (key, value) in std::mem::take(&mut element.attributes) {
        let Some(form) = form(element.name, key) else { continue };
        match respell(form, &value) {
            Ok(Spelling::Same) => element.attributes.push((key, value)),
            Ok(Spelling::Other(better)) => element.attributes.push((key, better)),
            Ok(Spelling::Unset) => {}
            Err(wanted) => {
                let (name, value) = (element.name, value.chars().take(60).collect::<String>());
                return Err(element.flaw(format!("{key}=\"{value}\" in <{name}> is not {wanted}")));
            }
        }
    }
    let known = children(element.name);
    element.children.retain(|child| known.contains(&child.name));
    element.children.iter_mut().try_for_each(tidy)
}

enum Spelling {
    Same,
    Other(Cow<'static, str>),
    Unset,
}

fn respell(form: Form, written: &str) -> Result<Spelling, &'static str> {
    let value = written.trim();
    let number = |text: &str| text.parse::<f64>().ok().filter(|it| it.abs() < 1e10);
    let other =
        |text: String| if text == written { Spelling::Same } else { Spelling::Other(text.into()) };
    let whole = |range: std::ops::RangeInclusive<f64>, wanted| {
        let whole = number(value).filter(|it| it.fract() == 0.0 && range.contains(it));
        whole.map(|it| other((it as i64).to_string())).ok_or(wanted)
    };
    match form {
        Form::Words => Ok(Spelling::Same),
        _ if value.is_empty() && !matches!(form, Form::Points) => Ok(Spelling::Unset),
        Form::Number => number(value).map(|_| other(value.into())).ok_or("a usable number"),
        Form::Whole => whole(-1e8..=1e8, "a usable whole number"),
        Form::Count => whole(0.0..=u32::MAX.into(), "a usable whole number from 0 up"),
        Form::Flag => match value {
            "1" | "true" => Ok(Spelling::Other("1".into())),
            "0" | "false" => Ok(Spelling::Other("0".into())),
            _ => Err("0 or 1"),
        },
        Form::Hue => {
            let [red, green, blue, alpha] = Colour::parse(value).ok_or("a colour")?.to_rgba();
            Ok(other(format!("#{:08x}", u32::from_be_bytes([alpha, red, green, blue]))))
        }
        Form::Points => {
            let points: Vec<&str> = value.split_whitespace().collect();
            let is_point = |pair: &&str| {
                pair.split_once(',').is_some_and(|(x, y)| number(x).and(number(y)).is_some())
            };
            let joined = if points.is_empty() { "0,0".into() } else { points.join(" ") };
            points.iter().all(is_point).then(|| other(joined)).ok_or("a list of pairs of numbers")
        }
        // Tiled, too, takes a word that it does not know for the default.
        Form::OneOf(words) if words.contains(&written) => Ok(Spelling::Same),
        Form::OneOf(_) => Ok(Spelling::Unset),
    }
}
