//! Reads the properties in a tree, as they are written. `project` later gives them their types.

use std::collections::BTreeMap;

use super::element::Element;
use super::lines::Lines;
use crate::map::{Properties, Property, SetIn, Value};

/// The properties of `owner`. Of two with the very same name, the later counts, as in Tiled.
pub fn of(owner: &Element, lines: &Lines, set_in: SetIn) -> Properties {
    let lists = owner.children.iter().filter(|child| child.name == "properties");
    from_elements(lists.flat_map(|list| &list.children), lines, set_in)
}

pub fn from_elements<'e>(
    elements: impl Iterator<Item = &'e Element<'e>>,
    lines: &Lines,
    set_in: SetIn,
) -> Properties {
    let mut by_name = BTreeMap::new();
    for element in elements.filter(|element| element.name == "property") {
        by_name.insert(element.get("name").unwrap_or_default(), element);
    }
    Properties(by_name.into_values().map(|element| property(element, lines, set_in)).collect())
}

fn property(element: &Element, lines: &Lines, set_in: SetIn) -> Property {
    // A file of object types has `default` for `value`.
    let text = element.get("value").or(element.get("default")).unwrap_or(&element.text);
    let value = match (element.get("type"), text.parse()) {
        (Some("object"), Ok(id)) => Value::Object(id),
        (Some("class"), _) => Value::Members(of(element, lines, set_in)),
        (Some("list"), _) => {
            let items = element.children.iter().filter(|child| child.name == "item");
            Value::List(Properties(items.map(|item| property(item, lines, set_in)).collect()))
        }
        _ => Value::Text(text.replace("\r\n", "\n")),
    };
    let custom_type = element.get("propertytype").or(element.get("propertyType"));
    Property {
        name: element.get("name").unwrap_or_default().into(),
        value,
        origin: lines.origin(element.offset),
        set_in,
        custom_type: custom_type.unwrap_or_default().into(),
    }
}
