//! The tilesets and tiles of a game that has its own, for writing another map with them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::IVec2;
use quick_xml::escape::escape;
use serde_json::Value;
use strum::IntoEnumIterator;

use super::Theme;
use super::ground::Ground;
use super::sheet::Sheet;
use super::xml::{self, Element};
use crate::desktop::write::{self, Existing};
use crate::files::{self, Files, Problem};
use crate::kinds::Kind;
use crate::kinds::api::TileState;
use crate::level::meaning::Item;
use crate::level::{Game, Level, sprites};
use crate::map::{Colour, Grid, Part, Stamp, Tile};

/// How many levels before the last are looked at for the edges of its ground.
const EARLIER_LEVELS: usize = 12;
const PALE_SKY: Colour = Colour::rgb(0xc3e3f0);

/// Whether there is ground above a cell, to its left, to its right and below it.
pub type Neighbours = [bool; 4];

pub fn neighbours(cell: IVec2, is_ground: impl Fn(IVec2) -> bool) -> Neighbours {
    [IVec2::NEG_Y, IVec2::NEG_X, IVec2::X, IVec2::Y].map(|way| is_ground(cell + way))
}

/// A tile to place for a kind.
pub struct OwnTile {
    /// As a map holds it.
    pub number: u32,
    pub tile: Arc<Tile>,
}

impl OwnTile {
    /// The number of its look for `state`, if it has one.
    pub fn number_for(&self, state: &TileState) -> Option<u32> {
        (self.number - self.tile.id).checked_add(self.tile.variant(state.names)?.id)
    }
}

/// A tileset as a map names or holds it.
struct TilesetEntry {
    name: String,
    first: u32,
    /// One more than its last tile's id.
    count: u32,
    /// `None` if the map holds it.
    file: Option<PathBuf>,
    xml: String,
}

#[derive(Default)]
pub struct OwnTiles {
    /// In pixels.
    pub cell: IVec2,
    pub background: Option<Colour>,
    /// The image layers behind everything, as XML, with ids from 1.
    pub backdrops: Vec<String>,
    tilesets: Vec<TilesetEntry>,
    /// How often each tile lies among each pattern of neighbours.
    ground: BTreeMap<(Neighbours, u32), usize>,
    things: BTreeMap<Kind, OwnTile>,
    /// Tilesets that a JSON map holds, which a `.tmx` can only name.
    files_to_write: Vec<(PathBuf, String)>,
}

impl OwnTiles {
    /// For the first map in `folder`, where `sheets` have been added. The first has the `ground`.
    pub fn of_sheets(folder: &Path, sheets: &[&Sheet], ground: Ground) -> Result<Self, Problem> {
        let mut own = Self { cell: sheets[0].tile, background: Some(PALE_SKY), ..Self::default() };
        for sheet in sheets {
            own.add_file(&folder.join("map"), &sheet.tileset_path(), own.next_free_number())?;
        }
        for (has_above, [left, middle, right]) in [(false, ground.top), (true, ground.fill)] {
            own.ground.insert(([has_above, false, true, true], left + 1), 1);
            own.ground.insert(([has_above, true, true, true], middle + 1), 2);
            own.ground.insert(([has_above, true, false, true], right + 1), 1);
        }
        Ok(own)
    }

    /// As the last level of `game` that lies beside `path` has them. `None` if there is no such
    /// level, or it has only the tilesets that `new` writes.
    pub fn of_game(game: &Game, path: &Path) -> Result<Option<Self>, Problem> {
        let folder = write::real_path(files::folder_of(path));
        let is_beside = |part: &Part| write::real_path(files::folder_of(&part.path)) == folder;
        let mut levels = (0..game.levels.len()).rev().filter_map(|index| game.load(index).ok());
        let Some(level) = levels.find(|level| is_beside(&level.map.parts[0])) else {
            return Ok(None);
        };
        let (cell, map) = (level.map.tile_size.as_ivec2(), &level.map.parts[0]);
        let mut own = Self { cell, background: map.background, ..Self::default() };
        let text = game.files.text(&map.path)?;
        if text.trim_start().starts_with('<') {
            own.read_xml(&map.path, &text)?;
        } else {
            own.read_json(&map.path, &text)?;
        }
        let is_ours = |entry: &TilesetEntry| {
            entry.name == sprites::BUILT_IN_TILESET
                || Theme::iter().any(|it| it.to_string() == entry.name)
        };
        own.learn_ground(&level);
        if own.tilesets.iter().all(is_ours) || own.ground.is_empty() {
            return Ok(None);
        }
        for file in game.sprite_tilesets.iter().map(|file| write::real_path(file)) {
            if own.tilesets.iter().all(|entry| entry.file.as_ref() != Some(&file)) {
                own.add_file(&map.path, &relative(&folder, &file), own.next_free_number())?;
            }
        }
        // The last level may be a bare floor, which shows no edges.
        for earlier in levels.take(EARLIER_LEVELS) {
            if earlier.map.tile_size == level.map.tile_size {
                own.learn_edges(&earlier);
            }
        }
        own.learn_things(game, &level)?;
        Ok(Some(own))
    }

    fn read_xml(&mut self, map: &Path, text: &str) -> Result<(), Problem> {
        let root = Element::parse(map, text)?;
        for tileset in root.children_named("tileset") {
            let first = number(tileset.attribute("firstgid"));
            match tileset.attribute("source") {
                Some(source) => self.add_file_if_there(map, source, first),
                None => {
                    let (name, count) = name_and_count(tileset);
                    let xml = text[tileset.span.clone()].into();
                    self.tilesets.push(TilesetEntry { name, first, count, file: None, xml });
                }
            }
        }
        let layers = root
            .children
            .iter()
            .filter(|it| it.name.ends_with("layer") || it.name.ends_with("group"));
        for (layer, id) in layers.take_while(|it| it.name == "imagelayer").zip(1..) {
            let (range, tag) = layer.set("id", &id.to_string());
            let edit = (0..range.len(), tag);
            self.backdrops.push(xml::apply(&text[layer.span.clone()], vec![edit]));
        }
        Ok(())
    }

    fn read_json(&mut self, map: &Path, text: &str) -> Result<(), Problem> {
        let mut root = parse_json(map, text)?;
        for (tileset, place) in root["tilesets"].as_array_mut().into_iter().flatten().zip(1..) {
            let Some(fields) = tileset.as_object_mut() else { continue };
            let first = fields.remove("firstgid").and_then(|it| it.as_u64()).unwrap_or(1) as u32;
            if let Some(source) = fields.get("source").and_then(Value::as_str) {
                self.add_file_if_there(map, source, first);
                continue;
            }
            fields.insert("type".into(), "tileset".into());
            let stem = map.file_stem().unwrap_or_default().to_string_lossy();
            let source = format!("{stem}_tileset_{place}.tsj");
            self.files_to_write.push((map.with_file_name(&source), format!("{tileset:#}\n")));
            self.add_entry(map, &source, first, json_name_and_count(tileset));
        }
        Ok(())
    }

    /// A level does without a missing tileset from which it places nothing.
    fn add_file_if_there(&mut self, map: &Path, source: &str, first: u32) {
        let _ = self.add_file(map, source, first);
    }

    /// Adds the tileset that `map` would name as `source`.
    fn add_file(&mut self, map: &Path, source: &str, first: u32) -> Result<(), Problem> {
        let file = files::resolve(map, source);
        let text = Files::disk().text(&file)?;
        let described = if text.trim_start().starts_with('<') {
            name_and_count(&Element::parse(&file, &text)?)
        } else {
            json_name_and_count(&parse_json(&file, &text)?)
        };
        self.add_entry(map, source, first, described);
        Ok(())
    }

    fn add_entry(&mut self, map: &Path, source: &str, first: u32, (name, count): (String, u32)) {
        let file = Some(write::real_path(&files::resolve(map, source)));
        let xml = format!("<tileset firstgid=\"{first}\" source=\"{}\"/>", escape(source));
        self.tilesets.push(TilesetEntry { name, first, count, file, xml });
    }

    /// 1, or else the next of 1001, 2001 and so on, which are easy to count from.
    fn next_free_number(&self) -> u32 {
        let ends = self.tilesets.iter().map(|entry| entry.first.saturating_add(entry.count));
        ends.max().map_or(1, |end| (end / 1000).saturating_mul(1000).saturating_add(1001))
    }

    fn number_of(&self, tile: &Tile) -> Option<u32> {
        let entry = self.tilesets.iter().find(|entry| entry.name == tile.tileset)?;
        entry.first.checked_add(tile.id)
    }

    /// From the visible layer that has the most solid tiles, or else the most of any.
    fn learn_ground(&mut self, level: &Level) {
        let layers =
            level.map.layers.iter().zip(&level.meanings).filter(|(it, _)| it.style.visible);
        let grids = layers.filter_map(|(layer, meaning)| {
            let is_solid: Vec<bool> =
                meaning.items.iter().map(|it| it.kind == Kind::Solid).collect();
            Some((layer.grid()?, is_solid))
        });
        let weight = |(grid, is_solid): &(&Grid, Vec<bool>)| {
            (grid.placed().filter(|(_, stamp)| is_solid[*stamp]).count(), grid.placed().count())
        };
        let Some((grid, is_solid)) = grids.max_by_key(weight) else { return };
        let counts = |stamp: usize| is_solid[stamp] || !is_solid.contains(&true);
        let cells = level.map.cells;
        let is_ground =
            |cell: IVec2| grid.get(cell.clamp(cells.min, cells.max - 1)).is_some_and(counts);
        let number_of = |it: &Stamp| Some(self.number_of(&it.tile)? | it.flip.bits());
        let numbers: Vec<Option<u32>> = grid.stamps.iter().map(number_of).collect();
        for (cell, stamp) in grid.placed().filter(|(_, stamp)| counts(*stamp)) {
            if let Some(number) = numbers[stamp] {
                *self.ground.entry((neighbours(cell, is_ground), number)).or_default() += 1;
            }
        }
    }

    /// Takes from `level` the patterns that are still unknown, if it has the same ground on top.
    fn learn_edges(&mut self, level: &Level) {
        let known = std::mem::take(&mut self.ground);
        self.learn_ground(level);
        let flat = [false, true, true, true];
        let is_same_ground = known.contains_key(&(flat, self.ground(flat)));
        let is_new = |around: &Neighbours| known.keys().all(|(seen, _)| seen != around);
        self.ground.retain(|(around, _), _| is_same_ground && is_new(around));
        self.ground.extend(known);
    }

    /// The game's sprite for each kind, or else the tile that `level` uses most for it.
    fn learn_things(&mut self, game: &Game, level: &Level) -> Result<(), Problem> {
        let mut placed: Vec<(usize, Kind, &Arc<Tile>)> = Vec::new();
        for (layer, meaning) in
            level.map.layers.iter().zip(&level.meanings).filter(|it| it.0.style.visible)
        {
            let items = Item::all(layer).zip(Item::counts(layer)).zip(&meaning.items);
            placed.extend(
                items.filter_map(|((it, count), clue)| Some((count, clue.kind, &it.stamp?.tile))),
            );
        }
        placed.sort_by_key(|(count, ..)| std::cmp::Reverse(*count));
        let sprites = game.sprites()?;
        for &kind in Kind::ALL {
            let used = placed.iter().filter(|it| it.1 == kind).map(|it| it.2);
            let mut tiles = sprites.own(kind.class()).into_iter().chain(used);
            let own = tiles.find_map(|tile| {
                Some(OwnTile { number: self.number_of(tile)?, tile: Arc::clone(tile) })
            });
            self.things.extend(own.map(|own| (kind, own)));
        }
        Ok(())
    }

    pub fn thing(&self, kind: Kind) -> Option<&OwnTile> {
        self.things.get(&kind)
    }

    /// The commonest tile among those whose neighbours are most like these, the top mattering most.
    pub fn ground(&self, around: Neighbours) -> u32 {
        let likeness = |&(&(theirs, _), &count): &(&(Neighbours, u32), &usize)| {
            let [above, left, right, below] =
                std::array::from_fn(|side| theirs[side] == around[side]);
            (above, left && right, below, count)
        };
        self.ground.iter().max_by_key(likeness).map_or(0, |((_, number), _)| *number)
    }

    pub fn tilesets_xml(&self) -> String {
        self.tilesets.iter().map(|entry| format!(" {}\n", entry.xml)).collect()
    }

    /// Writes whichever of its tilesets is not yet a file.
    pub fn supply(&self) -> Result<(), Problem> {
        for (path, text) in self.files_to_write.iter().filter(|(path, _)| !path.exists()) {
            write::bytes(path, Existing::Refuse, text.as_bytes())?;
        }
        Ok(())
    }
}

fn number(text: Option<&str>) -> u32 {
    text.and_then(|text| text.parse().ok()).unwrap_or(0)
}

fn name_and_count(tileset: &Element) -> (String, u32) {
    let ids = tileset.children_named("tile").map(|it| number(it.attribute("id")).saturating_add(1));
    let count = ids.fold(number(tileset.attribute("tilecount")), u32::max);
    (tileset.attribute("name").unwrap_or_default().into(), count)
}

fn json_name_and_count(tileset: &Value) -> (String, u32) {
    let number = |value: &Value| value.as_u64().unwrap_or(0) as u32;
    let tiles = tileset["tiles"].as_array().into_iter().flatten();
    let count = tiles
        .map(|it| number(&it["id"]).saturating_add(1))
        .fold(number(&tileset["tilecount"]), u32::max);
    (tileset["name"].as_str().unwrap_or_default().into(), count)
}

fn parse_json(path: &Path, text: &str) -> Result<Value, Problem> {
    let object = serde_json::from_str(text).map(Value::Object);
    object.map_err(|error| Problem::new(path, format!("cannot be read: {error}")))
}

/// The way from `folder` to `file`. Both are real paths.
fn relative(folder: &Path, file: &Path) -> String {
    let mut ways = folder.ancestors().zip(0..);
    let way = ways.find_map(|(above, up)| {
        Some("../".repeat(up) + &files::with_slashes(file.strip_prefix(above).ok()?))
    });
    way.unwrap_or_else(|| files::with_slashes(file))
}
