//! A level's flags, and the conditions that read them.

use rustc_hash::FxHashMap;

use super::meaning::{Item, Meaning};
use super::notes::Notes;
use super::property::{PropertyStack, of_maps};
use super::spelling;
use super::things::Origin;
use crate::behaviours::flags::{WHEN, WhenMeans};
use crate::files::Problem;
use crate::kinds::Kind;
use crate::map::{Layer, Map, Properties, Property};

pub const ALL_COINS: &str = "all_coins";
pub const ALL_ENEMIES: &str = "all_enemies";

/// An index into `Wiring::flags`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FlagId(pub u32);

/// An index into `Wiring::conditions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConditionId(pub u32);

#[derive(Debug, Default)]
pub struct Flag {
    /// In lower case. It is empty for one that the game keeps to itself.
    pub name: String,
    pub readers: Vec<ConditionId>,
    /// Where it is first read, and first set: the start of a message about each.
    first_read: Option<Problem>,
    first_set: Option<Problem>,
}

#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub flag: FlagId,
    pub is_on: bool,
}

/// Each object has its own, and each layer, as each waits by itself for room to appear.
#[derive(Clone, Debug, Default)]
pub struct Condition {
    /// All of these must be so…
    pub needs: Vec<Term>,
    /// …and not all of these, if there are any.
    pub unless: Vec<Term>,
}

/// The conditions of one tile or object.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wired {
    /// It is there while this holds.
    pub presence: Option<ConditionId>,
    /// It follows its path while this holds.
    pub clock: Option<ConditionId>,
}

#[derive(Debug, Default)]
pub struct Wiring {
    pub flags: Vec<Flag>,
    pub conditions: Vec<Condition>,
    /// The level ends once this holds.
    pub finish: Option<ConditionId>,
    /// Each is there only if something reads it.
    pub all_coins: Option<FlagId>,
    pub all_enemies: Option<FlagId>,
    /// For each layer, what must hold for it to be there.
    of_layers: Vec<Option<ConditionId>>,
    /// By layer and item, for those that differ from their layer.
    of_items: FxHashMap<(u32, u32), Wired>,
    names: FxHashMap<String, FlagId>,
}

impl Condition {
    pub fn holds(&self, is_on: impl Fn(FlagId) -> bool) -> bool {
        let all = |terms: &[Term]| terms.iter().all(|term| is_on(term.flag) == term.is_on);
        all(&self.needs) && (self.unless.is_empty() || !all(&self.unless))
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.needs.iter().chain(&self.unless)
    }
}

impl Wiring {
    /// Reads every `when`. The things say what they set as they are read.
    pub fn read(map: &Map, meanings: &[Meaning], of_map: &PropertyStack) -> Self {
        let mut wiring = Self::default();
        if let Some(property) = of_map.find(&of_maps::FINISH_WHEN) {
            let needs = wiring.terms(property, "the map");
            wiring.finish = wiring.add_if_any(Condition { needs, unless: Vec::new() });
        }
        for ((layer, meaning), index) in map.layers.iter().zip(meanings).zip(0..) {
            wiring.read_layer(layer, meaning, index);
        }
        wiring.all_coins = wiring.find(ALL_COINS);
        wiring.all_enemies = wiring.find(ALL_ENEMIES);
        wiring
    }

    fn read_layer(&mut self, layer: &Layer, meaning: &Meaning, index: u32) {
        let mut of_layer = Vec::new();
        let whole_layer = Item::whole(layer);
        if whole_layer.settings().find(&WHEN).is_some() {
            for label in &layer.labels {
                if let Some(property) = Properties::find(&[&label.properties], WHEN.names) {
                    of_layer.extend(self.terms(property, &format!("layer \"{}\"", label.name)));
                }
            }
        }
        // On a layer of doors or of movers, `when` means what it does on one of them.
        let layer_kind = meaning.layer.kind;
        let is_passed_on = layer_kind.row().when_means != WhenMeans::Present;
        let needs = if is_passed_on { Vec::new() } else { of_layer.clone() };
        let presence = self.add_if_any(Condition { needs, unless: Vec::new() });
        self.of_layers.push(presence);

        for ((item, clue), at) in Item::all(layer).zip(&meaning.items).zip(0..) {
            let Some(found) = item.settings().find(&WHEN) else { continue };
            let is_layers = layer.labels.iter().any(|label| {
                Properties::find(&[&label.properties], WHEN.names)
                    .is_some_and(|it| it.origin == found.origin && it.text() == found.text())
            });
            let mut own =
                if is_layers { Vec::new() } else { self.terms(found, &item.describe(clue.kind)) };
            let mut needs = Vec::new();
            if is_passed_on && clue.kind == layer_kind {
                own.extend(&of_layer);
            } else {
                needs.extend(&of_layer);
            }
            if own.is_empty() && !is_passed_on && item.object.is_none() {
                continue;
            }
            let wired = self.wire(clue.kind, needs, own);
            self.of_items.insert((index, at), wired);
        }
    }

    fn wire(&mut self, kind: Kind, mut needs: Vec<Term>, own: Vec<Term>) -> Wired {
        let (mut unless, mut clock) = (Vec::new(), None);
        match kind.row().when_means {
            WhenMeans::Present => needs.extend(own),
            WhenMeans::Open => unless = own,
            WhenMeans::Moving => {
                clock = self.add_if_any(Condition { needs: own, unless: Vec::new() })
            }
        }
        Wired { presence: self.add_if_any(Condition { needs, unless }), clock }
    }

    pub fn of_layer(&self, layer: usize) -> Option<ConditionId> {
        self.of_layers.get(layer).copied().flatten()
    }

    pub fn of_item(&self, origin: Origin) -> Wired {
        let like_layer = Wired { presence: self.of_layer(origin.layer as usize), clock: None };
        self.of_items.get(&(origin.layer, origin.item)).copied().unwrap_or(like_layer)
    }

    /// Whether it comes and goes apart from its layer.
    pub fn has_own(&self, origin: Origin) -> bool {
        self.of_item(origin).presence != self.of_layer(origin.layer as usize)
    }

    pub fn find(&self, name: &str) -> Option<FlagId> {
        self.names.get(name).copied()
    }

    /// The flags that `property` sets. `owner` is what has it, in words.
    pub fn set_by(&mut self, property: &Property, owner: &str, notes: &mut Notes) -> Box<[FlagId]> {
        let mut flags = Vec::new();
        for (name, is_on) in parse(property.text()) {
            let said = property.problem(format!("{owner} sets \"{name}\""));
            if !is_on {
                let cause =
                    "has `not` in its `sets`, which only turns flags on: put the `not` in a `when`";
                notes.add_mistake(property.problem(format!("{owner} {cause}")));
                continue;
            }
            let id = self.flag(name);
            self.flags[id.0 as usize].first_set.get_or_insert(said);
            flags.push(id);
        }
        flags.into()
    }

    /// A new flag with no name, and a condition that holds once it is on and `also` holds.
    pub fn add_release(&mut self, also: Option<ConditionId>) -> (FlagId, ConditionId) {
        let flag = FlagId(self.flags.len() as u32);
        self.flags.push(Flag::default());
        let mut condition = also.map(|id| self[id].clone()).unwrap_or_default();
        condition.needs.push(Term { flag, is_on: true });
        (flag, self.add(condition))
    }

    /// Names each flag that is read and never set, or set and never read. The flags in `automatic`
    /// come on by themselves.
    pub fn proofread(&self, automatic: &[&str], notes: &mut Notes) {
        let named = |has: fn(&Flag) -> bool| {
            self.flags.iter().filter(move |flag| has(flag)).map(|flag| flag.name.as_str())
        };
        let advice = |near: Option<&str>| near.map(|name| format!(": did you mean \"{name}\"?"));
        for flag in self.flags.iter().filter(|flag| !automatic.contains(&flag.name.as_str())) {
            match (&flag.first_read, &flag.first_set) {
                (Some(read), None) if notes.has_room_for_mistakes() => {
                    let set = named(|it| it.first_set.is_some()).chain([ALL_COINS, ALL_ENEMIES]);
                    let why = match flag.name.as_str() {
                        ALL_COINS => ": the level has no coins".into(),
                        ALL_ENEMIES => ": the level has no enemy that can be defeated".into(),
                        name if name.contains(" or ") => {
                            ": there is no `or`, so let both things set one flag".into()
                        }
                        name => advice(spelling::name(name, set)).unwrap_or_default(),
                    };
                    let cause = format!("{}, which nothing sets{why}", read.cause);
                    notes.add_mistake(Problem { cause, ..read.clone() });
                }
                (None, Some(set)) if notes.has_room_for_warnings() => {
                    let near = spelling::name(&flag.name, named(|it| it.first_read.is_some()));
                    let why = advice(near).unwrap_or_default();
                    let cause = format!("{}, which no `when` reads{why}", set.cause);
                    notes.warn(Problem { cause, ..set.clone() });
                }
                _ => {}
            }
        }
    }

    /// As an author would write it, with its flags in order.
    pub fn describe(&self, id: ConditionId) -> String {
        let list = |terms: &[Term]| {
            let word = |term: &Term| {
                format!("{}{}", if term.is_on { "" } else { "not " }, self[term.flag].name)
            };
            let mut words: Vec<String> = terms.iter().map(word).collect();
            words.sort_unstable();
            words.join(", ")
        };
        format!("{} unless {}", list(&self[id].needs), list(&self[id].unless))
    }

    fn terms(&mut self, property: &Property, owner: &str) -> Vec<Term> {
        let mut terms = Vec::new();
        for (name, is_on) in parse(property.text()) {
            let said = property.problem(format!("{owner} waits for the flag \"{name}\""));
            let flag = self.flag(name);
            self.flags[flag.0 as usize].first_read.get_or_insert(said);
            terms.push(Term { flag, is_on });
        }
        terms
    }

    fn flag(&mut self, name: String) -> FlagId {
        *self.names.entry(name).or_insert_with_key(|name| {
            self.flags.push(Flag { name: name.clone(), ..Flag::default() });
            FlagId(self.flags.len() as u32 - 1)
        })
    }

    fn add_if_any(&mut self, condition: Condition) -> Option<ConditionId> {
        let is_empty = condition.terms().next().is_none();
        (!is_empty).then(|| self.add(condition))
    }

    fn add(&mut self, condition: Condition) -> ConditionId {
        let id = ConditionId(self.conditions.len() as u32);
        for term in condition.terms() {
            self.flags[term.flag.0 as usize].readers.push(id);
        }
        self.conditions.push(condition);
        id
    }
}

/// Each flag in a list, with whether it is wanted on. Commas, `and` and line breaks part them;
/// `not` or `!` turns one round. Case, spacing and quotation marks do not count.
fn parse(text: &str) -> Vec<(String, bool)> {
    let text = text.to_lowercase().replace(['"', '“', '”'], " ").replace('!', " not ");
    let text = text.replace([',', ';', '\n', '&'], " and ");
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut terms = Vec::new();
    for term in words.split(|word| *word == "and") {
        let nots = term.iter().take_while(|word| **word == "not").count();
        if nots < term.len() {
            terms.push((term[nots..].join(" "), nots % 2 == 0));
        } else if nots > 0 {
            terms.push(("not".into(), true));
        }
    }
    terms
}

impl std::ops::Index<FlagId> for Wiring {
    type Output = Flag;

    fn index(&self, id: FlagId) -> &Flag {
        &self.flags[id.0 as usize]
    }
}

impl std::ops::Index<ConditionId> for Wiring {
    type Output = Condition;

    fn index(&self, id: ConditionId) -> &Condition {
        &self.conditions[id.0 as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::plan;

    #[test]
    fn a_condition_means_the_same_however_it_is_typed() {
        let wanted = [("red gate".to_owned(), true), ("night".to_owned(), false)];
        for text in [
            "red gate, not night",
            " Red  Gate,NOT night, ",
            "\"red gate\" and !night",
            "red\u{a0}gate &&\r\n! night",
        ] {
            assert_eq!(parse(text), wanted, "{text}");
        }
    }

    #[test]
    fn a_flag_that_is_only_read_or_only_set_is_named_with_its_object_and_near_miss() {
        let notes = |sets, when| {
            let hall =
                plan("P....G|######").object("switch", [1.0, 0.0, 1.0, 1.0], &[("sets", sets)]);
            let level = hall.object("door", [3.0, 0.0, 1.0, 1.0], &[("when", when)]).level();
            (level.notes.mistakes.len(), level.notes.lines().collect::<Vec<_>>().join("\n"))
        };
        assert_eq!(notes("Gate", "gate"), (0, String::new()));
        let (mistakes, said) = notes("gate", "gaet");
        assert_eq!(mistakes, 1);
        assert!(said.contains(r#"the door (object 0) waits for the flag "gaet", which nothing sets: did you mean "gate"?"#), "{said}");
        assert!(
            said.contains(r#"the switch (object 0) sets "gate", which no `when` reads"#),
            "{said}"
        );
        assert!(notes("gate", "gate, all_coins").1.contains("the level has no coins"));
        assert!(notes("not gate", "gate").1.contains("only turns flags on"));
    }
}
