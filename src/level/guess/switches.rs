//! Joins the switches of another game's map to its doors.

use std::collections::BTreeSet;

use super::{tags, translate};
use crate::kinds::Kind;
use crate::level::meaning::{Item, Meaning};
use crate::map::{Map, Properties, Property};

/// Properties by which a switch and its door are told from the others.
const LINKS: [&str; 9] =
    ["door", "door_id", "switch", "switch_id", "target", "link", "channel", "group", "id"];
/// The flag of the doors that are joined to no switch in particular.
const ANY: &str = "switched";
/// Past this many, the pairs are not told apart.
const MOST_CHANNELS: usize = 16;

struct Part {
    layer: usize,
    index: usize,
    /// Whatever may stand on its partner too.
    marks: BTreeSet<String>,
}

fn parts(map: &Map, meanings: &[Meaning], kind: Kind, unless_it_has: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    for (layer_index, (layer, meaning)) in map.layers.iter().zip(meanings).enumerate() {
        for (index, (item, clue)) in Item::all(layer).zip(&meaning.items).enumerate() {
            if clue.kind == kind
                && !clue.is_certain()
                && item.settings().named(&[unless_it_has]).is_none()
            {
                parts.push(Part { layer: layer_index, index, marks: marks(item, kind) });
            }
        }
    }
    parts
}

fn marks(item: Item, kind: Kind) -> BTreeSet<String> {
    let name = tags::identity(item).unwrap_or(item.layer.name());
    let mut marks = BTreeSet::from([name.matches(char::is_numeric).collect(), name.to_lowercase()]);
    marks.extend(translate::colour_in_name(item).map(str::to_owned));
    let given = item.settings();
    marks.extend(LINKS.iter().filter_map(|link| Some(given.named(&[link])?.text().to_lowercase())));
    let ids = match item.object {
        Some(door) if kind == Kind::Door => vec![door.id],
        _ => given.sets.iter().flat_map(|set| &set.0).filter_map(Property::object).collect(),
    };
    marks.extend(ids.into_iter().map(|id| format!("object {id}")));
    marks.remove("");
    marks
}

/// A door opens for the switches that share a mark with it, or else for any.
pub fn wire(map: &mut Map, meanings: &[Meaning]) {
    let switches = parts(map, meanings, Kind::Switch, "sets");
    if switches.is_empty() {
        return;
    }
    let on_switches: BTreeSet<&String> = switches.iter().flat_map(|it| &it.marks).collect();
    let mut channels: Vec<String> = Vec::new();
    let mut is_any_used = false;
    for door in parts(map, meanings, Kind::Door, "when") {
        let shared = door.marks.iter().find(|mark| on_switches.contains(mark));
        if let Some(mark) =
            shared.filter(|mark| !channels.contains(mark) && channels.len() < MOST_CHANNELS)
        {
            channels.push(mark.clone());
        }
        let channel = shared.and_then(|mark| channels.iter().position(|it| it == mark));
        is_any_used |= channel.is_none();
        give(map, &door, "when", channel.map_or(ANY.into(), flag));
    }
    for switch in &switches {
        let own = (0..channels.len()).filter(|channel| switch.marks.contains(&channels[*channel]));
        let mut flags: Vec<String> = own.map(flag).collect();
        if is_any_used || flags.is_empty() {
            flags.push(ANY.into());
        }
        give(map, switch, "sets", flags.join(", "));
    }
}

fn flag(channel: usize) -> String {
    format!("{ANY}_{}", channel + 1)
}

fn give(map: &mut Map, part: &Part, name: &str, value: String) {
    let mut sets = vec![Properties(vec![Property::new(name, value, &map.path, 0)])];
    let layer = &mut map.layers[part.layer];
    sets.extend(Item::of(layer, part.index).settings().sets.into_iter().cloned());
    layer.restate(part.index, sets);
}
