//! The rules that choose among the tags of one layer, tile or object.

use super::clue::Clue;
use super::table::{RULES, RuleAction};
use super::tags::{self, Field, Owner, Shows, Tag, Tagger, Tags};
use super::words::{Strength, Vocabulary};
use crate::kinds::Kind;
use crate::kinds::api::Category;
use crate::level::meaning::{Item, Meaning};
use crate::map::{Content, Label, Layer, Shape};

/// What `layer` and each of its items say that they are.
pub fn read_layer(layer: &Layer, tagger: Tagger) -> Meaning {
    let (own, deciding_tag) = match (&layer.content, decide(tagger.of_layer(layer))) {
        (Content::Image { .. }, _) => (Clue::scenery("image-layer", "it is an image layer"), None),
        (_, Some((clue, tag))) => (clue, Some(tag)),
        (_, None) => (Clue::NONE, None),
    };
    let read_item = |item: Item| {
        if item.object.is_some_and(|it| matches!(it.shape, Shape::Text(_))) {
            let said =
                decide(tagger.of_item(item)).map(|(clue, _)| clue).filter(|clue| clue.is_certain());
            return said.unwrap_or(Clue::scenery("text", "it is text"));
        }
        let mut tags = tagger.of_item(item);
        tags.extend(deciding_tag);
        match decide(tags) {
            Some((clue, tag)) if !tag.owner.is_layer() => clue,
            _ => own,
        }
    };
    let items = Item::all(layer).map(read_item).collect();
    Meaning::new(own, items)
}

/// What one label says by itself, if anything.
pub fn read_label(label: &Label, owner: Owner) -> Option<Clue> {
    read_label_in(Vocabulary::Listed, label, owner)
}

pub fn read_label_in(vocabulary: Vocabulary, label: &Label, owner: Owner) -> Option<Clue> {
    decide(tags::of_label(label, owner, vocabulary)).map(|(clue, _)| clue)
}

/// Goes down the table until a rule chooses one of `tags`.
fn decide(mut tags: Tags) -> Option<(Clue, Tag)> {
    for rule in RULES {
        match rule.step {
            RuleAction::Ignore(test) if tags.iter().any(|tag| test(tag, &tags)) => {
                tags = tags.iter().filter(|tag| !test(tag, &tags)).copied().collect();
            }
            RuleAction::Ignore(_) => {}
            RuleAction::Choose(test) => {
                if let Some(tag) = tags.iter().find(|tag| test(tag, &tags)) {
                    return Some((Clue::of_tag(rule.name, tag), *tag));
                }
            }
            RuleAction::Revise(_) | RuleAction::Infer(_) => break,
        }
    }
    None
}

impl Tag {
    /// Whether it is a word that is put on much that is something more particular.
    fn is_broad(&self) -> bool {
        matches!(self.kind, Kind::Solid | Kind::Decoration)
    }

    fn is_word(&self) -> bool {
        self.strength == Strength::Word && self.field != Field::Image
    }

    fn is_hint(&self) -> bool {
        self.strength == Strength::Hint
    }

    fn is_own(&self) -> bool {
        !self.owner.is_layer()
    }
}

/// The tag by which an item's layer was decided.
fn of_layer(tags: &[Tag]) -> Option<&Tag> {
    tags.iter().find(|tag| tag.owner.is_layer())
}

/// "Enemy path" is no enemy.
pub fn is_in_name_of_scenery(tag: &Tag, all: &[Tag]) -> bool {
    let is_scenery = |it: &Tag| it.kind == Kind::Decoration && it.strength == Strength::Word;
    !is_scenery(tag) && all.iter().any(|it| is_scenery(it) && it.shares_name(tag))
}

/// "Foreground collision" collides.
pub fn is_hint_beside_word(tag: &Tag, all: &[Tag]) -> bool {
    tag.is_hint() && all.iter().any(|it| it.strength == Strength::Word && it.shares_label(tag))
}

/// A "gold block" is a block, but "walls foreground" are walls, and a class outweighs a name.
pub fn is_hint_before_hint(tag: &Tag, all: &[Tag]) -> bool {
    let outweighs = |it: &Tag| match (it.shares_name(tag), it.kind, tag.kind) {
        // A "slime spawn" is a slime.
        (true, ..) if it.phrase == "spawn" && !tag.is_broad() => false,
        (true, ..) if tag.phrase == "spawn" && !it.is_broad() => true,
        (true, Kind::Decoration, _) | (false, Kind::PlayerStart, _) => false,
        (true, _, Kind::Decoration) | (false, _, Kind::PlayerStart) => true,
        (true, ..) => it.position > tag.position,
        (false, ..) => it.field < tag.field,
    };
    tag.is_hint() && all.iter().any(|it| it.is_hint() && it.shares_label(tag) && outweighs(it))
}

/// Nobody stands on a layer that slides away, whatever it is called.
pub fn is_name_of_parallax_layer(tag: &Tag, all: &[Tag]) -> bool {
    let is_name = tag.strength != Strength::Class && tag.field != Field::Parallax;
    tag.owner.is_layer() && is_name && all.iter().any(|it| it.field == Field::Parallax)
}

/// The same tiles serve as ground and as backdrop, so their marks do not count in a backdrop.
pub fn is_mark_on_reused_tile(tag: &Tag, all: &[Tag]) -> bool {
    let is_mark = tag.is_own()
        && tag.shows != Shows::Nothing
        && !matches!(tag.field, Field::Line | Field::Image);
    let Some(layer) = of_layer(all).filter(|_| is_mark) else { return false };
    let is_class = tag.strength == Strength::Class;
    match (tag.owner, tag.kind) {
        (Owner::Tile, Kind::Solid) => !layer.kind.is_ground(),
        (Owner::Tile, Kind::Decoration) if !is_class => !layer.kind.is_ground(),
        _ if is_class || layer.kind != Kind::Decoration => false,
        (Owner::Tile, Kind::Ladder | Kind::Hazard) => true,
        (Owner::Object, Kind::PlayerStart) => false,
        _ => tag.is_hint(),
    }
}

/// An image's name is trusted only where the layer says little, and for a tile of a tile layer only
/// in plain words for pickups and dangers.
pub fn is_untrusted_image_name(tag: &Tag, all: &[Tag]) -> bool {
    if tag.field != Field::Image {
        return false;
    }
    let is_telling =
        matches!(tag.kind, Kind::Coin | Kind::Hazard | Kind::Ladder | Kind::Walker | Kind::Flyer);
    let is_plain = is_telling && !tag.is_hint();
    let is_sprite = tag.shows == Shows::Sprite;
    let is_trusted = match of_layer(all) {
        // Among ground, a gem may as well be a block with a gem on it.
        Some(layer) if layer.is_hint() && layer.kind == Kind::Solid => {
            is_plain && tag.kind != Kind::Coin
        }
        // A crate among "items" is still a crate.
        Some(layer) if layer.is_hint() && layer.kind == Kind::Coin => {
            tag.phrase == "crate" || tag.kind == Kind::Key && is_sprite
        }
        Some(_) => false,
        None => {
            is_plain || is_sprite && !tag.is_broad() && tag.kind.row().category != Category::Talk
        }
    };
    !is_trusted
}

/// A platform among moving things moves.
pub fn is_ground_among_movers(tag: &Tag, all: &[Tag]) -> bool {
    let is_guessed_ground = tag.kind == Kind::Solid && tag.strength != Strength::Class;
    tag.is_own() && is_guessed_ground && of_layer(all).is_some_and(|it| it.kind == Kind::Mover)
}

/// A tile's line in `game.toml` outranks the class that its object has from the map.
pub fn is_class(tag: &Tag, all: &[Tag]) -> bool {
    let is_own_line = |it: &Tag| it.is_own() && it.field == Field::Line;
    tag.strength == Strength::Class && (is_own_line(tag) || !all.iter().any(is_own_line))
}

/// "Spike collision" is spikes.
pub fn is_own_word(tag: &Tag, _: &[Tag]) -> bool {
    tag.is_own() && tag.is_word() && !tag.is_broad()
}

/// `collides = false` outweighs a name such as "collision", and `collides = true` "background".
fn is_collision_property(tag: &Tag, all: &[Tag]) -> bool {
    let is_such = |it: &Tag| it.is_word() && it.is_broad() && it.field == Field::Property;
    let collides =
        all.iter().any(|it| is_such(it) && it.kind == Kind::Solid && it.shares_label(tag));
    is_such(tag) && (tag.kind == Kind::Solid || !collides)
}

pub fn is_own_collision_property(tag: &Tag, all: &[Tag]) -> bool {
    tag.is_own() && is_collision_property(tag, all)
}

pub fn is_own_broad_word(tag: &Tag, _: &[Tag]) -> bool {
    tag.is_own() && tag.is_word()
}

/// A "start" among the walls or the flags is the start, but among enemies it is where one sets off.
pub fn is_own_start(tag: &Tag, all: &[Tag]) -> bool {
    let is_among_movers = |layer: &Tag| layer.kind.is_enemy() || layer.kind == Kind::Mover;
    let layer_allows = of_layer(all).is_none_or(|layer| {
        let is_paths = layer.kind == Kind::Decoration && layer.is_word();
        !is_among_movers(layer) && !is_paths && (tag.phrase != "spawn" || layer.is_broad())
    });
    let is_first = all.first() == Some(tag);
    tag.owner == Owner::Object && tag.kind == Kind::PlayerStart && is_first && layer_allows
}

pub fn is_flyer_among_enemies(tag: &Tag, all: &[Tag]) -> bool {
    let among_enemies = of_layer(all).is_some_and(|layer| layer.kind == Kind::Walker);
    tag.is_own() && tag.kind == Kind::Flyer && among_enemies
}

pub fn is_image_name(tag: &Tag, _: &[Tag]) -> bool {
    tag.field == Field::Image
}

/// A "spawn" in a layer of enemies is an enemy.
pub fn is_layer_word(tag: &Tag, all: &[Tag]) -> bool {
    let has_inner_word = all.iter().any(|it| it.is_word() && it.depth < tag.depth);
    let is_broad = tag.is_broad()
        || tag.kind == Kind::PlayerStart && all.iter().any(|it| is_own_hint(it, all));
    tag.is_word() && !is_broad && !has_inner_word
}

pub fn is_own_hint(tag: &Tag, _: &[Tag]) -> bool {
    tag.is_own() && !tag.is_broad() && tag.kind != Kind::PlayerStart
}

/// "Items" in a group called "background" are still items.
pub fn is_hint_inside_broad_group(tag: &Tag, all: &[Tag]) -> bool {
    tag == &all[0]
        && !tag.is_own()
        && tag.is_hint()
        && !tag.is_broad()
        && tag.kind != Kind::PlayerStart
}

pub fn is_layer_collision_property(tag: &Tag, all: &[Tag]) -> bool {
    is_collision_property(tag, all) && !all.iter().any(|it| it.is_word() && it.depth < tag.depth)
}

pub fn is_layer_broad_word(tag: &Tag, _: &[Tag]) -> bool {
    tag.is_word()
}

pub fn is_any_tag(_: &Tag, _: &[Tag]) -> bool {
    true
}
