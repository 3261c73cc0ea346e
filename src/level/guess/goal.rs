//! The rules that find a goal in a map that names none.

use super::draft::Draft;
use super::things::{has_opener, refers_to_nothing};
use crate::behaviours::lock;
use crate::kinds::Kind;

pub fn find_lone_door(draft: &mut Draft) {
    if draft.has(Kind::Goal) || has_opener(draft) {
        return;
    }
    let because = "it is a door with no colour, in a map with no key or goal";
    draft.change(Kind::Goal, because, |item, clue| {
        clue.kind == Kind::Door && item.settings().find(&lock::COLOUR).is_none()
    });
}

pub fn find_lone_checkpoint(draft: &mut Draft) {
    let checkpoints = draft.clues().filter(|clue| clue.kind == Kind::Checkpoint).count();
    if draft.has(Kind::Goal) || checkpoints != 1 {
        return;
    }
    let because = "it is the only checkpoint, classed for another engine, in a map with no goal";
    draft.change(Kind::Goal, because, |item, clue| {
        let class = item.object.map_or("", |object| &object.label.class);
        clue.kind == Kind::Checkpoint && !class.is_empty() && class != Kind::Checkpoint.class()
    });
}

pub fn find_lone_portal(draft: &mut Draft) {
    if draft.has(Kind::Goal) || !draft.has(Kind::Teleporter) {
        return;
    }
    let referred = draft.map.referred();
    let because = "it is a portal with no target, in a map with no goal";
    draft.change(Kind::Goal, because, |item, clue| {
        let is_target =
            item.stamp.is_none() && item.object.is_some_and(|it| referred.contains(&it.id));
        clue.kind == Kind::Teleporter && !clue.is_certain() && refers_to_nothing(item) && !is_target
    });
}
