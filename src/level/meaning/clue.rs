//! What one label says a thing is, and which of several labels is believed.

use std::fmt;

use super::Item;
use super::words::{self, Match, Strength};
use crate::kinds::Kind;
use crate::map::{Label, Property, Value};

/// What a label is on, from the most specific.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Owner {
    Object,
    #[strum(to_string = "collision shape")]
    Shape,
    Tile,
    Layer,
    Group,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Class,
    Name,
    Property,
    /// The name of a tile's image or tileset.
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Why {
    /// One of the game's own classes. Nothing else is certain.
    Class(Owner),
    Word(Owner, Field, Match),
    /// A rule that looks at the map as a whole, in words.
    Rule(&'static str),
}

/// What something was taken for, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clue {
    pub kind: Kind,
    pub why: Why,
}

/// Properties whose value, not whose name, says what a thing is.
const NAMING_PROPERTIES: &[&str] = &[
    "type",
    "kind",
    "class",
    "name",
    "tag",
    "role",
    "category",
    "collision",
    "collision_type",
    "enemy_type",
];
/// Properties that hold the next level's file, as only an exit's do.
const EXIT_PROPERTIES: [&str; 6] =
    ["to", "next", "next_level", "next_map", "target_map", "target_level"];

impl Clue {
    pub const NONE: Self = Self::rule(Kind::Decoration, "nothing in its names says what it is");

    pub const fn rule(kind: Kind, words: &'static str) -> Self {
        Self { kind, why: Why::Rule(words) }
    }

    /// What `label` says, if anything: by its class, else its name, else its properties.
    pub fn of(label: &Label, owner: Owner) -> Option<Self> {
        Self::weigh(label, owner, |default| label.properties.get(&default.name).is_none())
    }

    /// The same for the object or the tile of `item`, each of which overrides the other's defaults.
    pub fn of_part(item: Item, label: &Label, owner: Owner) -> Option<Self> {
        Self::weigh(label, owner, |default| {
            item.classed_label().is_some_and(|classed| std::ptr::eq(classed, label))
                && item.own_labels().all(|own| own.properties.get(&default.name).is_none())
        })
    }

    /// Of the defaults of the label's class, only those that `apply` count.
    fn weigh(label: &Label, owner: Owner, apply: impl Fn(&Property) -> bool) -> Option<Self> {
        if let Some(kind) = words::class(&label.class) {
            return Some(Self { kind, why: Why::Class(owner) });
        }
        let name = if owner == Owner::Tile { "" } else { &label.name };
        let defaults = label.defaults.iter().flat_map(|defaults| &defaults.0);
        let properties = label.properties.0.iter().chain(defaults.filter(|default| apply(default)));
        let said = [
            (Field::Class, words::read(&label.class)),
            (Field::Name, words::read(name)),
            (Field::Property, from_properties(properties, owner)),
        ];
        let said = said.into_iter().filter_map(|(field, found)| Some((field, found?)));
        // `collides = false` outweighs a name such as "walls"; `collides = true`, "background".
        let weight = |(field, found): &(Field, Match)| match (found.strength, found.kind) {
            (Strength::Hint, kind) => u8::from(kind != Kind::Player),
            (_, Kind::Solid | Kind::Decoration) => 2 + u8::from(*field == Field::Property),
            _ => 4,
        };
        let (field, found) = said.rev().max_by_key(weight)?;
        Some(Self::word(owner, field, found))
    }

    /// What the name of a tile's image says. Only plain words for pickups and dangers are trusted.
    pub fn of_file(tile: &Label) -> Option<Self> {
        let telling = [Kind::Coin, Kind::Hazard, Kind::Ladder, Kind::Walker, Kind::Flyer];
        let found = words::read(&tile.name)?;
        (found.strength == Strength::Word && telling.contains(&found.kind))
            .then(|| Self::word(Owner::Tile, Field::File, found))
    }

    fn word(owner: Owner, field: Field, found: Match) -> Self {
        Self { kind: found.kind, why: Why::Word(owner, field, found) }
    }

    pub fn is_certain(self) -> bool {
        matches!(self.why, Why::Class(_))
    }

    pub fn is_hint(self) -> bool {
        matches!(self.why, Why::Word(_, _, Match { strength: Strength::Hint, .. }))
    }

    pub fn phrase(self) -> &'static str {
        match self.why {
            Why::Word(_, _, found) => found.phrase,
            _ => "",
        }
    }

    pub fn owner(self) -> Option<Owner> {
        match self.why {
            Why::Class(owner) | Why::Word(owner, ..) => Some(owner),
            Why::Rule(_) => None,
        }
    }

    /// Of clues from the most specific to the least: the first class, else the first word, else
    /// the first hint. A word for ground, decoration or the player is too broad to outweigh a hint.
    pub fn strongest(clues: impl Iterator<Item = Self> + Clone) -> Option<Self> {
        let broad =
            |clue: &Self| matches!(clue.kind, Kind::Solid | Kind::Decoration | Kind::Player);
        let first = clues.clone().next()?;
        let word =
            |clue: &Self| !clue.is_hint() && (*clue == first || !broad(clue) || broad(&first));
        let certain = clues.clone().find(|clue| clue.is_certain());
        certain.or_else(|| clues.clone().find(word)).or(Some(first))
    }
}

/// A tile that both collides and kills is a hazard, and one that does neither is decoration.
fn property_rank(found: Match) -> u8 {
    if found.kind == Kind::Decoration { 0 } else { found.rank() }
}

/// The weightiest thing that `properties` and their members say.
fn from_properties<'p>(
    properties: impl Iterator<Item = &'p Property>,
    owner: Owner,
) -> Option<Match> {
    let mut said = Vec::new();
    for property in properties {
        gather(property, owner, &mut said);
    }
    // That it does not collide, where that was set, outweighs a default that says that it does.
    if said.iter().any(|(it, found)| !it.is_default() && found.kind == Kind::Decoration) {
        said.retain(|(it, found)| !it.is_default() || found.kind != Kind::Solid);
    }
    said.into_iter().map(|(_, found)| found).max_by_key(|found| property_rank(*found))
}

fn gather<'p>(property: &'p Property, owner: Owner, said: &mut Vec<(&'p Property, Match)>) {
    let mut by_name = from_property(property, owner);
    if let Value::Members(members) = &property.value {
        // In `collision { solid: false }` or `hazard { enabled: false }`, the member knows better.
        let denies = |member: &Property, found: Match| {
            let is_switch = ["enabled", "active"].iter().any(|name| member.is_called(name));
            let is_same = words::read(&member.name).is_some_and(|it| it.kind == found.kind);
            member.flag() == Some(false) && (is_switch || is_same)
        };
        by_name = by_name.filter(|found| !members.0.iter().any(|member| denies(member, *found)));
        for member in &members.0 {
            gather(member, owner, said);
        }
    }
    said.extend(by_name.map(|found| (property, found)));
}

fn from_property(property: &Property, owner: Owner) -> Option<Match> {
    let called = |names: &[&str]| names.iter().any(|name| property.is_called(name));
    let plain = |kind, phrase| Some(Match { kind, strength: Strength::Word, phrase });
    if called(NAMING_PROPERTIES)
        && property.text().contains(char::is_alphabetic)
        && property.flag().is_none()
    {
        return words::read(property.text());
    }
    if called(&["body_type"]) && property.text().eq_ignore_ascii_case("static") {
        return plain(Kind::Solid, "static");
    }
    let names_a_file = property.text().contains(char::is_alphabetic) && property.flag().is_none();
    if owner == Owner::Object && called(&EXIT_PROPERTIES) && names_a_file {
        return plain(Kind::Goal, "next level");
    }
    let found = words::read(&property.name).filter(|found| found.phrase != "above")?;
    // These describe a mover or a layer, and do not say that something is one.
    if owner == Owner::Object && found.kind == Kind::OneWay && property.is_called("one_way") {
        return property.flag()?.then_some(Match { strength: Strength::Hint, ..found });
    }
    // "1" is as likely to be an amount, as in `start_angle` or `gold`, as to mean yes.
    let is_amount = property.number().is_some() && !found.kind.is_terrain();
    match (property.flag(), &property.value) {
        (Some(true), _) if !is_amount => Some(found),
        // Some engines only ask whether a tile has the property.
        (None, Value::Text(text))
            if text.is_empty()
                && owner == Owner::Tile
                && found.kind.is_terrain()
                && !property.is_default() =>
        {
            Some(found)
        }
        // A class gives all of its things its members, whether or not they use them.
        (None, Value::Members(_) | Value::List(_))
            if found.kind != Kind::Decoration && !property.is_default() =>
        {
            Some(found)
        }
        (Some(false), _) if found.kind == Kind::Solid && found.strength == Strength::Word => {
            plain(Kind::Decoration, "no collision")
        }
        _ => None,
    }
}

impl fmt::Display for Why {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Class(owner) => write!(out, "the {owner} has that class"),
            Self::Word(owner, field, found) => {
                let field = match field {
                    Field::Class => "class says",
                    Field::Name => "name says",
                    Field::Property => "properties say",
                    Field::File => "image is named",
                };
                write!(out, "the {owner}'s {field} \"{}\"", found.phrase)
            }
            Self::Rule(words) => out.write_str(words),
        }
    }
}
