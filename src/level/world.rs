//! What holds for the whole of a world: the properties of the map in which the hero starts.

#[cfg(test)]
mod tests;

use super::Terms;
use super::meaning::Meaning;
use super::property::{PropertyDef, PropertyStack, of_maps};
use super::spawn::Marker;
use crate::files::Problem;
use crate::kinds::Kind;
use crate::map::{Map, Part, Properties, world};

/// Those that each map has for itself.
const OF_A_ROOM: [&PropertyDef; 2] = [&of_maps::TITLE, &of_maps::MUSIC];

/// Gives a world the properties of its first room, under its own. Returns warnings of whatever the
/// other maps say in vain.
pub fn take_properties(
    map: &mut Map,
    meanings: &[Meaning],
    marker: Option<Marker>,
    terms: &Terms,
) -> Vec<Problem> {
    if !map.is_world() {
        return Vec::new();
    }
    let marked = marker.map(|marker| map.layers[marker.origin.layer as usize].part);
    let given = terms.start.and_then(|feet| {
        let middle = crate::geometry::whole(feet) - glam::IVec2::Y;
        map.parts.iter().position(|part| part.bounds.rounded().contains(middle))
    });
    let first = &map.parts[given.or(marked).unwrap_or(0)];
    let mut properties = first.label.properties.clone();
    properties.0.retain(|property| !property.is_called(of_maps::TITLE.name()));
    properties.overrule(&map.properties);

    let first_name = world::name(&map.path, &first.path);
    let mut warnings = Vec::new();
    for part in map.parts.iter().filter(|part| !std::ptr::eq(*part, first)) {
        warnings.extend(in_vain(part, [&properties, terms.defaults], &first_name));
        let mut clues = meanings[part.layers.clone()].iter().flat_map(|meaning| &meaning.items);
        if clues.any(|clue| clue.kind == Kind::PlayerStart && clue.is_certain()) {
            let cause = format!("its start does nothing, as the world starts in {first_name}");
            warnings.push(Problem::new(&part.path, cause));
        }
    }
    map.class = first.label.class.clone();
    map.properties = properties;
    warnings
}

/// A warning for each property of `part` that differs from what holds in the world.
fn in_vain(part: &Part, of_world: [&Properties; 2], first_name: &str) -> Vec<Problem> {
    let (own, of_world) =
        (PropertyStack::of([&part.label.properties]), PropertyStack::of(of_world));
    let shared =
        of_maps::OF_A_MAP.iter().filter(|def| !OF_A_ROOM.iter().any(|it| it.name() == def.name()));
    let warning = |def: &&PropertyDef| {
        let property = own.find(def).filter(|it| !it.is_default())?;
        let cause = format!(
            "the property \"{}\" of the map does nothing, as a world takes it from the map with the start, {first_name}",
            property.name
        );
        (own.changed_value(def) != of_world.changed_value(def)).then(|| property.problem(cause))
    };
    shared.filter_map(warning).collect()
}
