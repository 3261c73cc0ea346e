//! Finds the object that a property names.

use rustc_hash::FxHashMap;

use crate::level::meaning::Item;
use crate::map::{Map, ObjectId, Property};

pub struct ObjectIndex<'m> {
    by_id: FxHashMap<ObjectId, Item<'m>>,
    /// All of each name, in the order of their maps.
    by_name: FxHashMap<&'m str, Vec<Item<'m>>>,
    map: &'m Map,
}

impl<'m> ObjectIndex<'m> {
    pub fn of(map: &'m Map) -> Self {
        let mut index = Self { by_id: FxHashMap::default(), by_name: FxHashMap::default(), map };
        for (layer, object) in map.objects() {
            let item = Item { layer, object: Some(object), stamp: object.stamp() };
            index.by_id.insert(layer.id_of(object), item);
            if !object.label.name.is_empty() {
                index.by_name.entry(&object.label.name).or_default().push(item);
            }
        }
        index
    }

    /// An id is of the map `part`. A name is sought there first, and then in the other maps of its
    /// world; `cave.tmx#door` says which.
    pub fn find(&self, property: &Property, part: usize) -> Option<Item<'m>> {
        if let Some(id) = property.object().or_else(|| property.text().parse().ok()) {
            return self.by_id.get(&ObjectId { part, id }).copied();
        }
        if let Some(named) = self.by_name.get(property.text()) {
            let own = named.get(named.partition_point(|item| item.layer.part < part));
            return own.filter(|item| item.layer.part == part).or(named.first()).copied();
        }
        let (file, name) = property.text().rsplit_once('#')?;
        let is_in_file = |item: &&Item| self.map.part_of(item.layer).path.ends_with(file);
        self.by_name.get(name)?.iter().find(is_in_file).copied()
    }
}
