//! The rules that mend guesses about things, from what else the map holds.

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::clue::Clue;
use super::draft::{Draft, Place};
use super::labels::read_label;
use super::tags::{Field, Owner};
use super::{Dialect, art, words};
use crate::kinds::{Kind, sign};
use crate::level::meaning::Item;
use crate::level::property::of_maps;
use crate::level::units::{CELL, cell_of};
use crate::map::{Grid, Shape};

const EVENT_WORDS: [&str; 4] = ["trigger", "event", "arena", "room"];
const FOREGROUND_WORDS: [&str; 5] = ["foreground", "fg", "front", "above", "overlay"];

pub fn has_opener(draft: &Draft) -> bool {
    draft.has(Kind::Key)
        || draft.has(Kind::Chime)
        || draft.clues().any(|clue| clue.kind == Kind::Switch && !clue.is_certain())
}

pub fn refers_to_nothing(item: Item) -> bool {
    let sets = item.settings().sets;
    sets.iter().flat_map(|set| &set.0).all(|property| property.object().is_none())
}

/// A layer such as `meta` holds all sorts, so its name is no hint about the few that are unknown.
pub fn doubt_mixed_layers(draft: &mut Draft) {
    let width = draft.map.cells.size().x;
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        let named = meaning.layer;
        if named.kind != Kind::Goal || !named.is_hint() {
            continue;
        }
        let others = meaning.items.iter().filter(|clue| clue.kind != named.kind).count();
        let cells = layer.grid().into_iter().flat_map(Grid::placed);
        let columns: FxHashSet<i32> = cells.map(|(cell, _)| cell.x).collect();
        let is_widespread = columns.len() > 8 && columns.len() as i32 * 3 > width;
        if !is_widespread && (others <= 2 || others * 2 <= meaning.items.len()) {
            continue;
        }
        // The layer's name had set the marks of its tiles aside.
        for (item, clue) in Item::all(layer).zip(&mut meaning.items).filter(|it| *it.1 == named) {
            let own = item.stamp.and_then(|stamp| read_label(&stamp.tile.label, Owner::Tile));
            *clue = own.unwrap_or(Clue::NONE);
        }
        meaning.layer = Clue::NONE;
    }
}

/// The box that starts a boss's fight is not the boss.
pub fn spare_event_areas(draft: &mut Draft) {
    let tile_size = draft.map.tile_size;
    draft.change(Kind::Decoration, "it is an area in which something happens", |item, clue| {
        let Some(object) = item.object.filter(|it| matches!(it.shape, Shape::Rectangle)) else {
            return false;
        };
        if !clue.kind.is_enemy() || clue.is_certain() {
            return false;
        }
        // A sliver is where enemies turn, and a small box is one of them.
        let tiles = object.size / tile_size;
        if tiles.min_element() < 0.2 && tiles.y > tiles.x {
            return true;
        } else if tiles.max_element() <= 2.0 {
            return false;
        }
        let names = [&object.label.name, &object.label.class, item.layer.name()];
        let mut words = names.into_iter().flat_map(words::split);
        words.any(|word| EVENT_WORDS.contains(&word.trim_end_matches('s')))
    });
}

/// Our snake is ridden, and our flame is a part of the ground. In other games both are enemies.
pub fn find_creatures(draft: &mut Draft) {
    if draft.dialect == Dialect::Foreign {
        draft.change(Kind::Walker, "another game's snake is an enemy", |item, clue| {
            let is_ours = item.own_labels().any(|label| label.class == Kind::Snake.class());
            clue.kind == Kind::Snake && !(is_ours && clue.is_certain())
        });
    }
    let mut flames = draft.places(|item, clue| {
        let is_point = item.object.is_some_and(|it| matches!(it.shape, Shape::Point));
        clue.kind == Kind::Hazard && clue.is_hint() && is_point
    });
    flames.retain(|place| {
        draft.meanings[place.origin.layer as usize].layer.kind == Kind::PlayerStart
    });
    draft.set(&flames, Kind::Walker, "it is something harmful that spawns");
}

/// A game may box a coin whose tile already says that it is one.
pub fn spare_second_marks(draft: &mut Draft) {
    let coins = draft.places_of(Kind::Coin);
    let tiles = coins.iter().filter(|coin| coin.item.object.is_none());
    let cells: FxHashSet<IVec2> = tiles.map(|coin| cell_of(coin.rect.centre())).collect();
    let is_second = |coin: &Place| {
        coin.item.stamp.is_none()
            && !coin.clue.is_certain()
            && cells.contains(&cell_of(coin.rect.centre()))
    };
    let seconds: Vec<Place> = coins.iter().copied().filter(is_second).collect();
    draft.set(&seconds, Kind::Decoration, "the tile under it is the coin");
}

/// A coin that looks like a block is one to bump from below.
pub fn find_coin_blocks(draft: &mut Draft) {
    let mut coins = draft.places(|item, clue| {
        let is_boxed_or_marked = item.stamp.is_none() || clue.field() == Some(Field::Property);
        clue.kind == Kind::Coin && clue.phrase() == "coin" && is_boxed_or_marked
    });
    if coins.is_empty() {
        return;
    }
    let painted = art::painted_layers(draft.map);
    let Some(survey) = draft.survey() else { return };
    coins.retain(|coin| {
        let looks_it = match coin.item.stamp {
            Some(stamp) => art::is_square(&stamp.tile),
            None => art::is_on_block(coin, &painted),
        };
        looks_it && !survey.has_floor(coin.rect.moved(IVec2::Y * CELL / 2), CELL / 4)
    });
    draft.set(&coins, Kind::Prize, "it is a coin that is drawn as a block, with room under it");
}

/// As a tile, a prize keeps its own art, and is not walled in by that tile being ground as well.
pub fn find_boxed_tiles(draft: &mut Draft) {
    let mut boxes = draft.places(|item, clue| {
        clue.kind == Kind::Prize && item.stamp.is_none() && !clue.is_certain()
    });
    if boxes.is_empty() {
        return;
    }
    let boxed: FxHashSet<IVec2> = boxes.iter().map(|it| cell_of(it.rect.centre())).collect();
    let prize = draft.clue(Kind::Prize, "it has a prize's box round it");
    let mut taken = FxHashSet::default();
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        let Some(grid) = layer.grid().filter(|_| layer.style.visible) else { continue };
        let mut boxed_counts = vec![0; grid.stamps.len()];
        for stamp in boxed.iter().filter_map(|cell| grid.get(*cell)) {
            boxed_counts[stamp] += 1;
        }
        for (stamp, count) in Item::counts(layer).into_iter().enumerate() {
            if boxed_counts[stamp] * 5 >= count * 4 && !meaning.items[stamp].is_certain() {
                meaning.items[stamp] = prize;
                taken.extend(boxed.iter().copied().filter(|cell| grid.get(*cell) == Some(stamp)));
            }
        }
    }
    boxes.retain(|it| taken.contains(&cell_of(it.rect.centre())));
    draft.set(&boxes, Kind::Decoration, "the tile under it is the prize");
    draft.forget_survey();
}

pub fn spare_paths_and_targets(draft: &mut Draft) {
    let referred = draft.map.referred();
    let is_path_or_target = |item: Item, clue: Clue| {
        let Some(object) = item.object else { return false };
        let is_thing = !clue.kind.is_terrain() && clue.kind != Kind::Teleporter;
        let is_target = || item.stamp.is_none() && referred.contains(&item.layer.id_of(object));
        let is_line = matches!(object.shape, Shape::Polyline(_));
        is_thing
            && (clue.is_from_layer() || clue == Clue::NONE && is_target())
            && (is_line || is_target())
    };
    // What a layer is said to hold, even by `game.toml`, is not said of the paths of those things.
    let spared = draft.clue(Kind::Decoration, "it is a path or a target");
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        for (item, clue) in Item::all(layer).zip(&mut meaning.items) {
            if is_path_or_target(item, *clue) {
                *clue = spared;
            }
        }
    }
}

pub fn spare_keyless_doors(draft: &mut Draft) {
    if !has_opener(draft) {
        draft.change(Kind::Decoration, "it is a door that no key could open", |_, clue| {
            clue.kind == Kind::Door && !clue.is_certain()
        });
    }
}

pub fn spare_idle_things(draft: &mut Draft) {
    let has_door = draft.clues().any(|clue| clue.kind == Kind::Door && !clue.is_certain());
    let has_work = has_door && !draft.has(Kind::Key);
    draft.change(Kind::Decoration, "it is a switch with no door to open", |item, clue| {
        let sets_flags = || item.settings().named(&["sets"]).is_some();
        clue.kind == Kind::Switch && !clue.is_certain() && !has_work && !sets_flags()
    });
    draft.change(Kind::Decoration, "it has no target", |item, clue| {
        clue.kind == Kind::Teleporter && !clue.is_certain() && refers_to_nothing(item)
    });
    draft.change(Kind::Decoration, "it has no text", |item, clue| {
        let has_text = || item.settings().find(&sign::TEXT).is_some();
        clue.kind == Kind::Sign && !clue.is_certain() && !has_text()
    });
}

pub fn raise_foregrounds(draft: &mut Draft) {
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        let whole_layer = Item::whole(layer);
        let asked = whole_layer.settings().find(&of_maps::ABOVE).and_then(|it| it.flag());
        let mut words = layer.labels.iter().flat_map(|label| words::split(&label.name));
        let is_named_so = words.any(|word| FOREGROUND_WORDS.contains(&word.as_str()));
        meaning.above = asked.unwrap_or(is_named_so && !meaning.layer.kind.is_ground());
    }
}
