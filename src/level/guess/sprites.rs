//! The rules for things whose names say nothing, by how they look and where they are.

use std::collections::BTreeMap;

use glam::{IVec2, ivec2};

use super::clue::Clue;
use super::draft::{Draft, Place};
use super::survey::{Survey, share};
use super::{tags, words};
use crate::kinds::Kind;
use crate::kinds::api::Category;
use crate::level::meaning::{Item, Meaning};
use crate::level::units::CELL;
use crate::map::{Layer, Shape, Tile};

/// Words for what neither moves nor is taken.
const FIXTURES: &str = "anchor audio barrel bench border bound boundary bush camera candle chain column \
    counter effect emitter fence flower fx generator grass house hud label lamp lantern leaf limit location marker music node palm \
    particle patrol pillar point position rock sound statue stone table target timer torch trigger \
    turn tutorial ui window zone";
/// Words for a layer of whatever lives.
const CAST: &str = "actor character creature entity entities spawn spawnpoint sprite unit";

pub fn has_word_of(list: &str, name: &str) -> bool {
    let is_listed = |word: &str| list.split_whitespace().any(|listed| listed == word);
    words::split(name)
        .iter()
        .any(|word| is_listed(word) || word.strip_suffix('s').is_some_and(is_listed))
}

/// Whether its names speak of something that stays as it is.
pub fn is_fixture(item: Item) -> bool {
    let image = item.stamp.map_or("", |stamp| &stamp.tile.label.name);
    let own_name = tags::identity(item).unwrap_or(item.layer.name());
    has_word_of(FIXTURES, own_name) || has_word_of(FIXTURES, image)
}

/// Sorts `places` by their layer, and by what they are called or else by their tile.
pub fn groups_of(places: Vec<Place>) -> Vec<Vec<Place>> {
    let mut groups: BTreeMap<_, Vec<Place>> = BTreeMap::new();
    for place in places {
        let name = tags::identity(place.item).map(words::split);
        let tile =
            place.item.stamp.filter(|_| name.is_none()).map(|it| (&it.tile.tileset, it.tile.id));
        groups.entry((place.origin.layer, name, tile)).or_default().push(place);
    }
    groups.into_values().collect()
}

fn is_small(place: &Place, cells: i32) -> bool {
    place.rect.size().max_element() <= cells * CELL + CELL / 8
}

/// Whether its art is a thing by itself, about as wide as it is tall, and no piece of a larger one.
fn is_round(tile: &Tile) -> bool {
    let size = tile.art.size();
    let corners = [IVec2::ZERO, ivec2(size.x - 1, 0), ivec2(0, size.y - 1), size - 1];
    let has_clear_corners = corners.iter().all(|at| tile.art.row(at.y)[at.x as usize].alpha() < 64);
    let Some(seen) = tile.art.visible_rows().reduce(|all, row| all.union(row)) else {
        return false;
    };
    let filled: i32 = tile.art.visible_rows().map(|row| row.size().x).sum();
    let is_centred = (seen.min + seen.max - size).abs().cmple(size / 4).all();
    let (long, short) = (seen.size().max_element(), seen.size().min_element());
    has_clear_corners
        && is_centred
        && short * 5 >= long * 3
        && long * 3 >= size.min_element()
        && filled * 100 <= size.element_product() * 88
}

/// A small sprite that is repeated in the air, within reach, is there to be taken.
pub fn find_pickups(draft: &mut Draft) {
    let candidates = draft.places(|item, clue| match (item.object, item.stamp) {
        (Some(object), _) => {
            let has_body = !matches!(object.shape, Shape::Polygon(_) | Shape::Polyline(_));
            let is_something = item.stamp.is_some() || tags::identity(item).is_some();
            clue == Clue::NONE && has_body && is_something && !is_fixture(item)
        }
        (None, Some(stamp)) => {
            let is_guessed_ground = clue.kind == Kind::Solid
                && !clue.is_certain()
                && clue.owner().is_none_or(|it| it.is_layer());
            // A still one among other art is more likely a lamp or a leaf.
            let stands_out =
                !stamp.tile.frames.is_empty() || clue == Clue::NONE && Item::count(item.layer) <= 3;
            let may_be = clue == Clue::NONE || is_guessed_ground;
            may_be && stands_out && item.layer.style.visible && is_round(&stamp.tile)
        }
        (None, None) => false,
    });
    let has_coins = draft.has(Kind::Coin);
    for group in groups_of(candidates) {
        let is_of_tiles = group[0].item.object.is_none();
        // Where the coins are named, a tile that is not among them is a star or a lamp.
        if group.len() < 3 || is_of_tiles && has_coins || !group.iter().all(|it| is_small(it, 2)) {
            continue;
        }
        let Some(survey) = draft.survey() else { return };
        if hang_within_reach(&group, survey) {
            draft.set(&group, Kind::Coin, "it is a small sprite that is repeated in the air");
        } else if fills_layer_with_tokens(&group)
            && share(&group, |it| survey.is_buried(it.rect)) <= 0.1
        {
            draft.set(
                &group,
                Kind::Coin,
                "it is one of many small, round sprites that have a layer to themselves",
            );
        }
    }
    draft.forget_survey();
}

fn fills_layer_with_tokens(group: &[Place]) -> bool {
    let Item { layer, stamp, .. } = group[0].item;
    let is_token = stamp.is_some_and(|stamp| is_round(&stamp.tile)) && is_small(&group[0], 1);
    group.len() >= 8 && group.len() == layer.objects().len() && is_token
}

fn hang_within_reach(group: &[Place], survey: &Survey) -> bool {
    // From just under it, since it may itself have been taken for ground.
    let below = |place: &Place| place.rect.moved(IVec2::Y * (CELL / 4 + 2));
    let is_in_air = |place: &Place| !survey.has_floor(below(place), CELL / 8);
    let is_low = |place: &Place| survey.has_floor(below(place), 6 * CELL);
    let is_buried = |place: &Place| place.clue.kind != Kind::Solid && survey.is_buried(place.rect);
    share(group, is_in_air) >= 0.5 && share(group, is_low) >= 0.6 && share(group, is_buried) <= 0.1
}

/// Whether `layer` is named for living things, or holds some that are known.
pub fn is_cast(layer: &Layer, meaning: &Meaning) -> bool {
    let is_known = |clue: &Clue| {
        !clue.is_from_layer()
            && (clue.kind == Kind::PlayerStart || clue.kind.row().category == Category::Enemy)
    };
    has_word_of(CAST, layer.name()) || meaning.items.iter().any(is_known)
}

/// What has a name and stands on the ground among the hero and its enemies is another of them.
pub fn find_enemies(draft: &mut Draft) {
    let mut candidates = draft.places(|item, clue| {
        let is_named = tags::identity(item).is_some()
            || item.stamp.is_some() && has_word_of(CAST, item.layer.name());
        clue == Clue::NONE && item.object.is_some() && is_named && !is_fixture(item)
    });
    let layers = draft.map.layers.iter().zip(&draft.meanings);
    let casts: Vec<bool> = layers.map(|(layer, meaning)| is_cast(layer, meaning)).collect();
    candidates.retain(|place| casts[place.origin.layer as usize] && is_small(place, 3));
    for group in groups_of(candidates) {
        let Some(survey) = draft.survey() else { return };
        let stands = |it: &Place| survey.has_floor(it.rect, CELL) && !survey.is_buried(it.rect);
        if share(&group, stands) >= 0.5 {
            draft.set(&group, Kind::Walker, "it stands on the ground in a layer of living things");
        }
    }
}
