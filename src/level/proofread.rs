//! Names what an author wrote for the game that has no effect, or not the one that they meant.

use glam::IVec2;

use super::guess::words;
use super::meaning::{Item, Meaning};
use super::notes::Notes;
use super::property::{PropertyDef, PropertyStack, of_maps};
use super::terrain::outline;
use super::things::Origin;
use super::{proofread_art, spelling};
use crate::behaviours::{arcade, enemy, path};
use crate::kinds::{Kind, prize};
use crate::map::{Label, Layer, Map, Part, Properties, Property, Value};

/// What tilesets say of their tiles for the sake of drawing them.
const OF_ART: [&str; 3] = ["state", "part", "faces"];

pub fn all(map: &Map, meanings: &[Meaning], notes: &mut Notes) {
    let on_map = Proofreader { known: of_maps::OF_A_MAP.to_vec(), owner: "the map".into() };
    on_map.check(&map.properties, of_maps::is_ours(&map.class), notes);
    for Part { label, .. } in &map.parts {
        on_map.check(&label.properties, of_maps::is_ours(&label.class), notes);
    }
    for ((layer, meaning), index) in map.layers.iter().zip(meanings).zip(0..) {
        check_layer(map, layer, meaning, notes);
        for (item, at) in Item::all(layer).zip(0..) {
            let origin = Origin { layer: index, item: at, cell: IVec2::ZERO };
            check_item(map, item, origin, meaning.items[at as usize].kind, notes);
        }
    }
}

fn check_layer(map: &Map, layer: &Layer, meaning: &Meaning, notes: &mut Notes) {
    let mut kinds: Vec<Kind> = meaning.items.iter().map(|clue| clue.kind).collect();
    kinds.push(meaning.layer.kind);
    kinds.sort_unstable();
    kinds.dedup();
    let mut known = of_maps::OF_A_LAYER.to_vec();
    known.extend(kinds.iter().flat_map(|kind| kind.row().properties));
    for (label, depth) in layer.labels.iter().zip(0..) {
        if let Some(words) = misspelt_class(label) {
            let cause = format!("layer \"{}\": {words}", label.name);
            notes.add_mistake(map.problem_in(layer, cause));
        }
        // What a group says may be meant for another of its layers.
        let is_ours = depth == 0 && words::class(&label.class).is_some();
        let owner = format!("layer \"{}\"", label.name);
        Proofreader { known: known.clone(), owner }.check(&label.properties, is_ours, notes);
    }
    if meaning.layer.kind == Kind::Decoration
        && let Some(class) = spelling::class(layer.name())
    {
        let cause = format!("layer \"{}\" is only drawn: did you mean \"{class}\"?", layer.name());
        notes.warn(map.problem_in(layer, cause));
    }
}

fn check_item(map: &Map, item: Item, origin: Origin, kind: Kind, notes: &mut Notes) {
    if let Some(stamp) = item.stamp
        && kind != Kind::Decoration
        && let Some(kind) = words::class(&stamp.tile.label.class)
    {
        for warning in proofread_art::of_states(&stamp.tile, kind) {
            notes.warn(warning);
        }
    }
    for label in item.own_labels() {
        if !label.properties.0.is_empty() {
            let owner = item.describe(kind);
            let is_ours = kind != Kind::Decoration && words::class(&label.class) == Some(kind);
            let mut known = kind.row().properties.to_vec();
            if let Some(content) =
                prize::made_from(&item.settings()).filter(|_| kind == Kind::Prize)
            {
                known.extend(content.row().properties);
            }
            let reader = Proofreader { known, owner };
            reader.check(&label.properties, is_ours, notes);
            if is_ours {
                reader.check_pace(label, &item.settings(), notes);
            }
        }
        if notes.has_room_for_mistakes()
            && let Some(words) = misspelt_class(label)
        {
            let mut cells = item.layer.grid().into_iter().flat_map(|grid| grid.placed());
            let first = cells.find(|(_, stamp)| *stamp == origin.item as usize);
            let cell = first.map_or(IVec2::ZERO, |(cell, _)| cell);
            notes.mistake(map, origin, outline::rect(map, item, cell), &words);
        }
    }
}

fn misspelt_class(label: &Label) -> Option<String> {
    let class = spelling::class(&label.class)?;
    Some(format!("there is no class \"{}\": did you mean \"{class}\"?", label.class))
}

struct Proofreader {
    known: Vec<&'static PropertyDef>,
    /// What has the properties, in words.
    owner: String,
}

impl Proofreader {
    /// `is_ours` says that they are on one of our classes, and so were written for this game.
    fn check(&self, properties: &Properties, is_ours: bool, notes: &mut Notes) {
        for property in properties.0.iter().filter(|property| !property.is_default()) {
            if let Value::Members(members) = &property.value {
                self.check(members, is_ours, notes);
            } else if let Some(cause) = self.fault(property, is_ours) {
                let (name, owner) = (&property.name, &self.owner);
                notes.warn(property.problem(format!("the property \"{name}\" of {owner} {cause}")));
            }
        }
    }

    fn fault(&self, property: &Property, is_ours: bool) -> Option<String> {
        let is_among = |names: &[&str]| names.iter().any(|name| property.is_called(name));
        if let Some(def) = self.known.iter().find(|def| is_among(def.names)) {
            return def.fault(property, is_ours);
        }
        if let Some(near) = spelling::property(property, &self.known) {
            return Some(format!("does nothing: did you mean \"{near}\"?"));
        }
        let is_read_elsewhere = is_among(&OF_ART) || is_among(arcade::NAMES);
        (is_ours && !is_read_elsewhere && property.has_value()).then(|| "does nothing".into())
    }

    /// How a thing goes along its path means nothing if it has none.
    fn check_pace(&self, label: &Label, all: &PropertyStack, notes: &mut Notes) {
        let follows_paths = self.known.iter().any(|def| def.name() == path::PAUSE.name());
        if !follows_paths
            || all.find(&path::PATH).is_some()
            || arcade::is_moved(all)
            || all.is_given(&enemy::CHASE)
        {
            return;
        }
        for def in [&path::SPEED, &path::PAUSE] {
            if let Some(property) = label.properties.get(def.name()).filter(|it| !it.is_default()) {
                let (name, owner) = (&property.name, &self.owner);
                let cause =
                    format!("the property \"{name}\" of {owner} does nothing without a path");
                notes.warn(property.problem(cause));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{Plan, plan};

    fn warnings(plan: Plan) -> String {
        plan.level().notes.lines().collect::<Vec<_>>().join("\n")
    }

    fn of(class: &str, name: &str, value: &str) -> String {
        warnings(plan("P...|####").object(class, [2.0, 0.0, 1.0, 1.0], &[(name, value)]))
    }

    #[test]
    fn what_is_written_on_our_classes_and_has_no_effect_is_named_with_its_object() {
        let cases = [
            (of("coin", "height", "3"), "\"height\" of the coin (object 0) does nothing"),
            (of("spring", "hieght", "3"), "does nothing: did you mean \"height\"?"),
            (of("mover", "speed", "2"), "does nothing without a path"),
            (of("spring", "height", "90"), "is 90, outside 0.5 to 40, so it counts as 40"),
            (warnings(plan("P|#").set("gravity", "2")), "\"gravity\" of the map does nothing"),
        ];
        for (said, expected) in cases {
            assert!(said.contains(expected), "{said}");
        }
        assert_eq!(of("spring", "height", "9") + &of("Enemy", "mood", "cross"), "");
    }

    #[test]
    fn a_guessed_thing_with_a_value_that_cannot_be_read_keeps_its_default() {
        assert!(of("Enemy", "speed", "slow").contains("cannot be read, so it is left at 2"));
    }
}
