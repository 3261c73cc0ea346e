//! A set of things that is cheap to copy, and to change a copy of, however many it holds.

use std::sync::Arc;

use crate::level::things::ThingId;

const WORDS: usize = 16;
const PAGE: usize = 64 * WORDS;

/// A bit for each id, in pages that copies share until one of them changes.
#[derive(Clone, Debug, Default)]
pub struct ThingSet(Vec<Option<Arc<[u64; WORDS]>>>);

/// The page, the word and the bit of `id`.
fn place(ThingId(id): ThingId) -> (usize, usize, u64) {
    let id = id as usize;
    (id / PAGE, id % PAGE / 64, 1 << (id % 64))
}

impl ThingSet {
    #[inline]
    pub fn contains(&self, id: ThingId) -> bool {
        let (page, word, bit) = place(id);
        matches!(self.0.get(page), Some(Some(words)) if words[word] & bit != 0)
    }

    pub fn set(&mut self, id: ThingId, is_in: bool) {
        let (page, word, bit) = place(id);
        if self.0.len() <= page {
            self.0.resize(page + 1, None);
        }
        let words = Arc::make_mut(self.0[page].get_or_insert_default());
        if is_in {
            words[word] |= bit;
        } else {
            words[word] &= !bit;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = ThingId> {
        let pages =
            self.0.iter().zip(0..).filter_map(|(page, index)| Some((page.as_ref()?, index)));
        let words = pages.flat_map(|(page, index)| page.iter().zip(index * WORDS as u32..));
        words.filter(|(word, _)| **word != 0).flat_map(|(word, index)| {
            (0..64)
                .filter(move |bit| word >> bit & 1 == 1)
                .map(move |bit| ThingId(index * 64 + bit))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changing_a_copy_leaves_the_original_as_it_was() {
        let mut original = ThingSet::default();
        for id in [3, 1024, 70_000] {
            original.set(ThingId(id), true);
        }
        let mut copy = original.clone();
        copy.set(ThingId(1024), false);
        copy.set(ThingId(1087), true);
        let ids = |set: &ThingSet| set.iter().map(|id| id.0).collect::<Vec<_>>();
        assert_eq!(ids(&original), [3, 1024, 70_000]);
        assert_eq!(ids(&copy), [3, 1087, 70_000]);
    }
}
