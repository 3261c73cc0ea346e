//! Ties keys, doors and chimes together once they have all been found.

use super::build::Builder;
use super::{LockId, Role, Thing, ThingId};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::{chance, settings};

pub fn finish(builder: &mut Builder, things: &mut [Thing]) -> Result<(), Problem> {
    let mut chimes = vec![Vec::new(); builder.locks.len()];
    let mut opens = vec![false; builder.locks.len()];
    for (thing, id) in things.iter().zip((0..).map(ThingId)) {
        if let Role::Key(LockId(lock)) | Role::Chime { lock: LockId(lock), .. } = thing.role {
            opens[lock as usize] = true;
            match thing.role {
                Role::Key(_) => builder.locks[lock as usize].key = Some(id),
                _ => chimes[lock as usize].push(id),
            }
        }
    }
    for (index, mut chimes) in chimes.into_iter().enumerate() {
        chimes.sort_by_key(|id| things[id.0 as usize].rect.min.to_array());
        let mut length = 0;
        let mut usual_length = 0;
        for (place, id) in chimes.iter().enumerate() {
            let chime = &mut things[id.0 as usize];
            let item = chime.origin.item_in(builder.map);
            if item.settings().find(&settings::NOTES).is_some_and(|it| !it.is_default()) {
                length = length.max(item.settings().whole(&settings::NOTES)?);
            } else {
                usual_length = usual_length.max(item.settings().whole(&settings::NOTES)?);
            }
            chime.role = Role::Chime { lock: LockId(index as u32), note: place as u8 };
        }
        if length == 0 {
            length = usual_length;
        }
        let lock = &mut builder.locks[index];
        lock.tune = compose(&chimes, length as usize, builder.rules.seed ^ (index as u64) << 32);
        lock.belfry = chimes
            .iter()
            .map(|id| things[id.0 as usize].rect)
            .reduce(Rect::union)
            .unwrap_or_default();
    }
    for door in things.iter() {
        // One door of each colour is enough to point at.
        if let Role::Door(LockId(lock)) = door.role
            && !std::mem::replace(&mut opens[lock as usize], true)
        {
            let name = &builder.locks[lock as usize].name;
            let colour = if name.is_empty() {
                "without a colour".into()
            } else {
                format!("of the colour \"{name}\"")
            };
            let words = format!("the door cannot be opened: there is no key or chime {colour}");
            builder.notes.mistake(builder.map, door.origin, door.rect, &words);
        }
    }
    Ok(())
}

/// A tune in which no chime follows itself, unless there is only one.
fn compose(chimes: &[ThingId], length: usize, seed: u64) -> Vec<ThingId> {
    let count = chimes.len() as u64;
    let mut place = chance(seed, u64::MAX);
    let mut next = |note: usize| {
        place = (place % count + 1 + chance(seed, note as u64) % (count - 1).max(1)) % count;
        chimes[place as usize]
    };
    (0..if chimes.is_empty() { 0 } else { length }).map(&mut next).collect()
}
