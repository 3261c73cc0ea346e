//! Tags: the known words on a layer, a tile or an object, each with where it stood.

use smallvec::SmallVec;

use super::words::{self, Strength, Vocabulary, Word};
use super::{ClassLine, Classes, Dialect};
use crate::kinds::Kind;
use crate::level::meaning::Item;
use crate::map::{Label, Layer, Property, Value};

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

impl Owner {
    pub fn is_layer(self) -> bool {
        self >= Self::Layer
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Field {
    /// Of `[classes]`.
    Line,
    #[strum(to_string = "class says")]
    Class,
    #[strum(to_string = "name says")]
    Name,
    #[strum(to_string = "properties say")]
    Property,
    /// The name of a tile's image or tileset.
    #[strum(to_string = "image is named")]
    Image,
    /// A layer that scrolls at its own pace says that it is scenery.
    Parallax,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag {
    pub kind: Kind,
    pub strength: Strength,
    pub phrase: &'static str,
    pub owner: Owner,
    /// How many groups out from the layer its label is.
    pub depth: u8,
    pub field: Field,
    /// Which of the label's properties it is from.
    pub property: u16,
    /// How many words of its name it ends after.
    pub position: u8,
    pub shows: Shows,
}

/// What the item that a tag is on looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    Nothing,
    Tile,
    /// A tile object in another game's map, whose image may be all that says what it is.
    Sprite,
}

/// From the most specific. Within one name, the last word comes first.
pub type Tags = SmallVec<[Tag; 6]>;

/// Properties whose value, not whose name, says what a thing is.
const NAMING_PROPERTIES: &[&str] =
    &["type", "kind", "class", "name", "tag", "role", "category", "collision", "entity"];
const TYPE_PREFIXES: &[&str] =
    &["collision", "enemy", "entity", "item", "object", "obj", "tile", "trigger"];
/// Properties that say what happens on a touch.
const ACTION_PROPERTIES: &[&str] =
    &["action", "event", "trigger", "effect", "on_touch", "on_enter", "id", "value"];
/// Properties that hold the next level's file, as only an exit's do.
const EXIT_PROPERTIES: &[&str] =
    &["to", "next", "next_level", "next_map", "target_map", "target_level"];

impl Tag {
    fn new(word: Word, owner: Owner, field: Field) -> Self {
        let Word { kind, strength, phrase, position } = word;
        Self {
            kind,
            strength,
            phrase,
            owner,
            depth: 0,
            field,
            property: 0,
            position,
            shows: Shows::Nothing,
        }
    }

    pub fn shares_label(&self, other: &Self) -> bool {
        let is_image = |tag: &Self| tag.field == Field::Image;
        self.owner == other.owner && self.depth == other.depth && is_image(self) == is_image(other)
    }

    pub fn shares_name(&self, other: &Self) -> bool {
        self.shares_label(other) && self.field == other.field && self.property == other.property
    }
}

/// What tags are read in the light of.
#[derive(Clone, Copy)]
pub struct Tagger<'a> {
    pub classes: &'a Classes,
    pub dialect: Dialect,
}

impl Tagger<'_> {
    /// The tags of a layer and of its groups.
    pub fn of_layer(self, layer: &Layer) -> Tags {
        let mut tags = Tags::new();
        if layer.style.parallax != glam::DVec2::ONE {
            tags.push(Tag::new(
                Word::new(Kind::Decoration, "parallax"),
                Owner::Layer,
                Field::Parallax,
            ));
        }
        for (label, depth) in layer.labels.iter().zip(0..=u8::MAX) {
            let owner = if depth == 0 { Owner::Layer } else { Owner::Group };
            let said = of_line(self.classes.of_label(label), owner).unwrap_or_else(|| {
                read(label, owner, self.dialect, self.dialect.vocabulary(), |default| {
                    label.properties.get(&default.name).is_none()
                })
            });
            tags.extend(said.into_iter().map(|tag| Tag { depth, ..tag }));
        }
        tags
    }

    /// The tags of an item's object and tile, each of which overrides the other's defaults.
    pub fn of_item(self, item: Item) -> Tags {
        let of_part = |label: &Label, owner| {
            let is_classed =
                item.classed_label().is_some_and(|classed| std::ptr::eq(classed, label));
            read(label, owner, self.dialect, self.dialect.vocabulary(), |default| {
                is_classed
                    && item.own_labels().all(|own| own.properties.get(&default.name).is_none())
            })
        };
        let mut tags = Tags::new();
        if let Some(object) = item.object {
            let line = of_line(self.classes.of_label(&object.label), Owner::Object);
            tags.extend(line.unwrap_or_else(|| of_part(&object.label, Owner::Object)));
        }
        let Some(stamp) = item.stamp else { return tags };
        let line = of_line(self.classes.of_tile(&stamp.tile), Owner::Tile);
        tags.extend(line.unwrap_or_else(|| of_part(&stamp.tile.label, Owner::Tile)));
        if tags.is_empty() {
            let words = words::find(&stamp.tile.label.name).into_iter();
            tags.extend(words.map(|word| Tag::new(word, Owner::Tile, Field::Image)));
        }
        let is_sprite = item.object.is_some() && self.dialect != Dialect::Ours;
        for tag in &mut tags {
            tag.shows = if is_sprite { Shows::Sprite } else { Shows::Tile };
        }
        tags
    }
}

fn of_line(line: Option<&ClassLine>, owner: Owner) -> Option<Tags> {
    let tag = Tag::new(Word::class(line?.kind?), owner, Field::Line);
    Some(Tags::from_slice(&[tag]))
}

pub fn of_label(label: &Label, owner: Owner, vocabulary: Vocabulary) -> Tags {
    read(label, owner, Dialect::Names, vocabulary, |default| {
        label.properties.get(&default.name).is_none()
    })
}

fn holds_name(property: &Property) -> bool {
    property.text().contains(char::is_alphabetic) && property.flag().is_none()
}

/// Whether its value is the name of a sort of thing, as that of `type` or `enemyType` is.
fn gives_type(property: &Property) -> bool {
    let is_listed = NAMING_PROPERTIES.iter().any(|name| property.is_called(name));
    let is_compound = || {
        let name = words::split(&property.name);
        matches!(&name[..], [first, last] if last == "type" && TYPE_PREFIXES.contains(&first.as_str()))
    };
    holds_name(property) && (is_listed || is_compound())
}

/// The value of the property of `label` that says what sort of thing it is on.
pub fn type_property(label: &Label) -> Option<&str> {
    label.properties.0.iter().find(|property| gives_type(property)).map(Property::text)
}

/// What its author calls the sort of thing that `item` is, if anything.
pub fn identity(item: Item<'_>) -> Option<&str> {
    let name = item.object.map(|object| object.label.name.as_str());
    let classes = item.own_labels().map(|label| label.class.as_str());
    let types = item.own_labels().filter_map(type_property);
    name.into_iter().chain(classes).chain(types).find(|name| name.contains(char::is_alphabetic))
}

/// Of the defaults of the label's class, only those that `apply` count.
fn read(
    label: &Label,
    owner: Owner,
    dialect: Dialect,
    vocabulary: Vocabulary,
    apply: impl Fn(&Property) -> bool,
) -> Tags {
    let mut tags = Tags::new();
    if let Some(kind) = words::class(&label.class).filter(|kind| dialect.believes(label, *kind)) {
        tags.push(Tag::new(Word::class(kind), owner, Field::Class));
        return tags;
    }
    let name = if owner == Owner::Tile { "" } else { &label.name };
    for (text, field) in [(label.class.as_str(), Field::Class), (name, Field::Name)] {
        tags.extend(vocabulary.find(text).into_iter().map(|word| Tag::new(word, owner, field)));
    }
    let defaults = label.defaults.iter().flat_map(|defaults| &defaults.0);
    let mut said = Vec::new();
    for property in label.properties.0.iter().chain(defaults.filter(|default| apply(default))) {
        gather(property, owner, vocabulary, &mut said);
    }
    let denies_collision = said.iter().any(|(property, words)| {
        !property.is_default() && words.iter().any(|word| word.kind == Kind::Decoration)
    });
    for ((property, words), index) in said.into_iter().rev().zip(0..=u8::MAX) {
        for word in words {
            // That it does not collide, where that was set, outweighs a default that says it does.
            if !(denies_collision && property.is_default() && word.kind == Kind::Solid) {
                tags.push(Tag { property: index.into(), ..Tag::new(word, owner, Field::Property) });
            }
        }
    }
    tags
}

/// Adds what `property` and its members say.
fn gather<'p>(
    property: &'p Property,
    owner: Owner,
    vocabulary: Vocabulary,
    said: &mut Vec<(&'p Property, Vec<Word>)>,
) {
    let mut words = words_of_property(property, owner, vocabulary);
    if let Value::Members(members) = &property.value {
        // In `collision { solid: false }` or `hazard { enabled: false }`, the member knows better.
        let denies = |member: &Property, word: &Word| {
            let is_switch = member.is_called("enabled") || member.is_called("active");
            let is_same = words::find(&member.name).iter().any(|it| it.kind == word.kind);
            member.flag() == Some(false) && (is_switch || is_same)
        };
        words.retain(|word| !members.0.iter().any(|member| denies(member, word)));
        for member in &members.0 {
            gather(member, owner, vocabulary, said);
        }
    }
    if !words.is_empty() {
        said.push((property, words));
    }
}

fn words_of_property(property: &Property, owner: Owner, vocabulary: Vocabulary) -> Vec<Word> {
    let is_among = |names: &[&str]| names.iter().any(|name| property.is_called(name));
    let holds_name = holds_name(property);
    if gives_type(property) {
        return vocabulary.find(property.text());
    }
    if owner == Owner::Object && holds_name && is_among(ACTION_PROPERTIES) {
        let mut words = words::find(property.text());
        words.retain(|word| matches!(word.kind, Kind::Goal | Kind::Hazard | Kind::Checkpoint));
        return words;
    }
    if property.is_called("body_type") && property.text().eq_ignore_ascii_case("static") {
        return vec![Word::new(Kind::Solid, "static")];
    }
    if owner == Owner::Object && holds_name && is_among(EXIT_PROPERTIES) {
        return vec![Word::new(Kind::Goal, "next level")];
    }
    let words = words::find(&property.name);
    // A name such as `enemy_path` or `no_collision` is about scenery alone.
    let is_scenery = |word: &Word| word.kind == Kind::Decoration && word.strength == Strength::Word;
    let has_scenery = words.iter().any(is_scenery);
    let meant = words.into_iter().filter(|word| !has_scenery || is_scenery(word));
    meant.filter_map(|word| affirmed(word, property, owner)).collect()
}

/// What the value of `property` makes of a `word` in its name.
fn affirmed(word: Word, property: &Property, owner: Owner) -> Option<Word> {
    // These describe a layer or a mover, and do not say what something is.
    if word.phrase == "above" {
        return None;
    }
    if owner == Owner::Object && property.is_called("one_way") {
        return property.flag()?.then_some(Word { strength: Strength::Hint, ..word });
    }
    let is_said = match (property.flag(), &property.value) {
        // "1" is as likely to be an amount, as in `start_angle` or `gold`, as to mean yes.
        (Some(true), _) => property.number().is_none() || word.kind.is_terrain(),
        (Some(false), _) if word.kind == Kind::Solid && word.strength == Strength::Word => {
            return Some(Word::new(Kind::Decoration, "no collision"));
        }
        (Some(false), _) | (None, Value::Object(_)) => false,
        // A class gives all of its things its members, whether or not they use them.
        (None, _) if property.is_default() => false,
        // Some engines only ask whether the property is there.
        (None, Value::Text(text)) => {
            let is_whole_name = !words::has_unknown(&property.name);
            let is_mark = matches!(
                word.kind,
                Kind::Goal | Kind::PlayerStart | Kind::Coin | Kind::Walker | Kind::Checkpoint
            );
            let is_terrain =
                word.kind.is_terrain() && (owner == Owner::Tile || word.strength == Strength::Word);
            text.is_empty() && (is_terrain || is_mark && is_whole_name && !owner.is_layer())
        }
        (None, Value::Members(_) | Value::List(_)) => word.kind != Kind::Decoration,
    };
    is_said.then_some(word)
}
