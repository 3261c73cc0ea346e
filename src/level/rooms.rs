//! The parts of a level that the camera keeps to: each map, and each `room` rectangle. They bear on
//! what is seen and heard, and never on the rules.

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::meaning::{Item, Meaning};
use super::notes::{self, Notes};
use super::property::{PropertyStack, of_maps};
use super::rules::{Music, Rules};
use super::terrain::outline;
use super::things::Origin;
use super::units::{CELL, Scale};
use super::wiring::{ConditionId, Wiring};
use crate::geometry::{Area, Buckets, Rect};
use crate::kinds::{Kind, room};
use crate::map::{Map, Shape};

/// An index into `Rooms::all`. That of a whole map is also its index among the parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomId(pub usize);

#[derive(Debug)]
pub struct Room {
    /// In pixels.
    pub area: Area,
    /// The same, in dots.
    pub rect: Rect,
    /// The map that it is, or is in.
    pub part: usize,
    /// Its own, or else its map's. Without either, the level's stands for it.
    pub title: Option<String>,
    pub music: Music,
    /// It holds the camera only while this holds.
    pub presence: Option<ConditionId>,
}

#[derive(Debug)]
pub struct Rooms {
    /// The maps, and then the rectangles.
    pub all: Vec<Room>,
    /// In pixels.
    pub usual_height: f64,
    maps: usize,
    by_place: Buckets<RoomId>,
    /// For each layer that is a backdrop, the rooms in which it is drawn.
    backdrops: FxHashMap<usize, Vec<RoomId>>,
}

impl Rooms {
    pub fn read(
        map: &Map,
        meanings: &[Meaning],
        wiring: &Wiring,
        rules: &Rules,
        notes: &mut Notes,
    ) -> Self {
        let mut rooms = Self {
            all: Vec::new(),
            usual_height: 0.0,
            maps: map.parts.len(),
            by_place: Buckets::default(),
            backdrops: FxHashMap::default(),
        };
        for (index, part) in map.parts.iter().enumerate() {
            let given = PropertyStack::of([&part.label.properties]);
            // The default of Tiled's class says nothing of this room.
            let is_own = given.is_given(&of_maps::MUSIC);
            rooms.all.push(Room {
                area: part.bounds,
                rect: Scale::of(map).rect(part.bounds),
                part: index,
                title: given.find(&of_maps::TITLE).map(|title| title.text().into()),
                music: Music::given(&given).filter(|_| is_own).unwrap_or(rules.music.clone()),
                presence: None,
            });
        }
        for ((layer, meaning), index) in map.layers.iter().zip(meanings).zip(0..) {
            for (_, at) in meaning.items.iter().zip(0..).filter(|it| it.0.kind == Kind::Room) {
                let origin = Origin { layer: index, item: at, cell: IVec2::ZERO };
                if let Err(fault) = rooms.add_rectangle(map, meanings, origin, wiring) {
                    let rect = outline::rect(map, Item::of(layer, at as usize), IVec2::ZERO);
                    notes.warn(notes::problem_at(map, origin, rect, &format!("the room {fault}")));
                }
            }
        }
        rooms.by_place = Buckets::new(rooms.iter().map(|(id, room)| (room.rect, id)));
        rooms.usual_height = rooms.median_height();
        rooms
    }

    fn add_rectangle(
        &mut self,
        map: &Map,
        meanings: &[Meaning],
        origin: Origin,
        wiring: &Wiring,
    ) -> Result<(), String> {
        let item = origin.item_in(map);
        let is_box = |shape: &Shape| !matches!(shape, Shape::Point | Shape::Tile(_));
        let Some(object) = item.object.filter(|object| is_box(&object.shape)) else {
            return Err("does nothing: draw it as a rectangle".into());
        };
        let (whole, given) = (&self.all[item.layer.part], item.settings());
        let drawn = object.bounds().map(|corner| corner + item.layer.style.offset);
        let area = drawn.map(|corner| corner.clamp(whole.area.min, whole.area.max));
        let rect = Scale::of(map).rect(area);
        if rect.size().min_element() < CELL {
            return Err("does nothing, as less than a tile of it is in the map".into());
        }
        let title = given.find(&room::TITLE).map(|title| title.text().into());
        self.all.push(Room {
            area,
            rect,
            part: item.layer.part,
            title: title.or_else(|| whole.title.clone()),
            music: Music::given(&given).unwrap_or(whole.music.clone()),
            presence: wiring.of_item(origin).presence,
        });

        let Some(name) = given.find(&room::BACKDROP).map(|it| it.text()) else { return Ok(()) };
        let is_named = |index: &usize| {
            map.layers[*index].labels.iter().any(|label| label.name.eq_ignore_ascii_case(name))
        };
        let layers: Vec<usize> = map.part_of(item.layer).layers.clone().filter(is_named).collect();
        let mut clues = layers.iter().flat_map(|layer| &meanings[*layer].items);
        if layers.is_empty() {
            return Err(format!(
                "has the `backdrop` \"{name}\", and no layer or group has that name"
            ));
        }
        if let Some(clue) = clues.find(|clue| clue.kind != Kind::Decoration) {
            let class = clue.kind.class();
            return Err(format!(
                "cannot have \"{name}\" as its `backdrop`, as that holds a {class}"
            ));
        }
        for layer in layers {
            self.backdrops.entry(layer).or_default().push(RoomId(self.all.len() - 1));
        }
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (RoomId, &Room)> {
        (0..).map(RoomId).zip(&self.all)
    }

    /// Each different piece that plays in some room.
    pub fn music(&self) -> Vec<&Music> {
        let mut all = Vec::new();
        for room in &self.all {
            if !all.contains(&&room.music) {
                all.push(&room.music);
            }
        }
        all
    }

    pub fn is_map(&self, id: RoomId) -> bool {
        id.0 < self.maps
    }

    /// Those that overlap `rect`, which is in dots: the maps first.
    pub fn within(&self, rect: Rect) -> Vec<RoomId> {
        self.by_place.find(rect)
    }

    /// The smallest that holds `point`, of those whose condition `is_met`.
    pub fn at(&self, point: IVec2, is_met: impl Fn(Option<ConditionId>) -> bool) -> Option<RoomId> {
        // Of a map and a rectangle that is as large, the rectangle says more.
        let rank = |id: RoomId| (self[id].rect.count(), self.is_map(id));
        let mut best = None;
        self.by_place.visit(Rect::at(point, IVec2::ONE), |id| {
            if is_met(self[id].presence) && best.is_none_or(|best| rank(id) < rank(best)) {
                best = Some(id);
            }
        });
        best
    }

    /// The map that is nearest to `point`.
    pub fn nearest_map(&self, point: IVec2) -> RoomId {
        let gap = |(_, room): &(RoomId, &Room)| room.rect.gap(Rect::at(point, IVec2::ONE));
        self.iter().take(self.maps).min_by_key(gap).map_or(RoomId(0), |(id, _)| id)
    }

    /// The rooms in which `layer` is drawn, if it is a backdrop.
    pub fn with_backdrop(&self, layer: usize) -> Option<&[RoomId]> {
        self.backdrops.get(&layer).map(Vec::as_slice)
    }

    /// A map that is mostly parted into rectangles counts as those, and any other as itself.
    fn median_height(&self) -> f64 {
        let (maps, rectangles) = self.all.split_at(self.maps);
        let mut covered = vec![0; maps.len()];
        for room in rectangles {
            covered[room.part] += room.rect.count();
        }
        let is_parted = |room: &Room| covered[room.part] > maps[room.part].rect.count() / 2;
        let whole = maps.iter().filter(|room| !is_parted(room));
        let counted = whole.chain(rectangles.iter().filter(|room| is_parted(room)));
        let mut heights: Vec<f64> = counted.map(|room| room.area.size().y).collect();
        heights.sort_by(f64::total_cmp);
        heights[(heights.len() - 1) / 2]
    }
}

impl std::ops::Index<RoomId> for Rooms {
    type Output = Room;

    fn index(&self, id: RoomId) -> &Room {
        &self.all[id.0]
    }
}
