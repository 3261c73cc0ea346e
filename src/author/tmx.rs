//! Writes a sketch as an ordinary Tiled map, with the usual layers.

mod own;

use std::fmt::Write;
use std::path::Path;

use glam::IVec2;
pub(super) use own::write as write_own;
use quick_xml::escape::escape;

use super::Theme;
use super::sketch::{Mark, Sketch};
use super::tiles::{FIRST_THING, Tiles};
use super::tracks::{self, Tracks};
use crate::behaviours::path::PATH;
use crate::files::Problem;
use crate::kinds::{Kind, sign, teleporter};
use crate::level::property::PropertyType;
use crate::level::property::of_maps::{self, MAP_CLASS};
use crate::map::Colour;

/// Pixels in the side of a built-in tile.
pub const TILE: i32 = 16;
pub const SIGN_PLACEHOLDER: &str = "Hello! Change what I say in Tiled.";
const BACKDROP: IVec2 = IVec2::new(512, 416);
/// Each backdrop, and how fast it scrolls.
const BACKDROPS: [(&str, f64); 4] = [("sky", 0.05), ("far", 0.12), ("mid", 0.25), ("near", 0.45)];
/// The most pixels that a backdrop may rise or sink before its edge would show.
const BACKDROP_TRAVEL: f64 = 40.0;
/// In all the paths of a map. Each thing on a shared track has a path of its own.
const MOST_CORNERS: usize = 2_000_000;

struct Writer<'a> {
    sketch: &'a Sketch,
    /// In pixels.
    cell: IVec2,
    /// The layers so far.
    body: String,
    layers: u32,
    objects: u32,
    /// The objects of the layer of paths so far.
    paths: String,
    corners: usize,
}

/// `path` is only for messages.
pub fn write(path: &Path, sketch: &Sketch, theme: Theme) -> Result<String, Problem> {
    let (mut writer, tiles) = (Writer::new(sketch, IVec2::splat(TILE)), &Tiles::of(theme)?);
    let only = |kind, tile: fn(&Tiles, &Sketch, IVec2) -> u32| {
        move |cell| {
            if sketch.get(cell) == Mark::Is(kind) && !is_thing(sketch, cell, kind) {
                tile(tiles, sketch, cell)
            } else {
                0
            }
        }
    };
    writer.backdrops(theme);
    writer.tile_layer("background", |_| 0);
    let arches = tiles.goal_arches(sketch);
    writer.tile_layer("decoration", |cell| {
        arches.get(&cell).copied().unwrap_or_else(|| tiles.decoration(sketch, cell))
    });
    if sketch.area.points().any(|cell| sketch.get(cell) == Mark::Is(Kind::Water)) {
        writer.tile_layer("water", |cell| tiles.water(sketch, cell));
    }
    writer.tile_layer("ladders", only(Kind::Ladder, Tiles::ladder));
    writer.tile_layer("one_way", only(Kind::OneWay, Tiles::one_way));
    writer.tile_layer("hazards", only(Kind::Hazard, Tiles::spikes));
    writer.tile_layer("ground", |cell| tiles.ground(sketch, cell));
    writer.tile_layer(
        "coins",
        only(Kind::Coin, |tiles, _, _| tiles.thing(Kind::Coin, Theme::Meadow)),
    );
    let attributes = |cell: IVec2, kind| {
        let tile = if kind == Kind::Hazard { tiles.saw() } else { tiles.thing(kind, theme) };
        let IVec2 { x, y } = (cell + IVec2::Y) * TILE;
        format!("gid=\"{tile}\" x=\"{x}\" y=\"{y}\" width=\"{TILE}\" height=\"{TILE}\"")
    };
    let written = writer.things(|cell, kind| is_thing(sketch, cell, kind), attributes);
    written.map_err(|cause| Problem::new(path, cause))?;
    writer.tile_layer("foreground", |_| 0);
    let tilesets = format!(
        " <tileset firstgid=\"1\" source=\"tilesets/{theme}.tsx\"/>
 \
         <tileset firstgid=\"{FIRST_THING}\" source=\"tilesets/things.tsx\"/>
"
    );
    // The usual music is left unsaid, so that a game's own default can take its place.
    let music = (theme != Theme::default()).then(|| theme.to_string());
    let background = if theme == Theme::Meadow { 0x4293dc } else { 0x17122b };
    Ok(writer.finish(&tilesets, Some(Colour::rgb(background)), music))
}

/// Whether a mark becomes an object rather than a cell of a tile layer.
fn is_thing(sketch: &Sketch, cell: IVec2, kind: Kind) -> bool {
    match kind {
        Kind::Hazard => tracks::way_out(sketch, cell).is_some(),
        _ => !kind.is_terrain() && kind != Kind::Coin,
    }
}

fn property(name: &str, form: &str, value: &str) -> String {
    let form = if form.is_empty() { String::new() } else { format!(" type=\"{form}\"") };
    // XML cannot hold control codes, even escaped.
    let [name, value] =
        [name, value].map(|text| escape(text.replace(|it: char| it.is_control(), " ")));
    format!("<property name=\"{name}\"{form} value=\"{value}\"/>")
}

impl<'a> Writer<'a> {
    fn new(sketch: &'a Sketch, cell: IVec2) -> Self {
        Self {
            sketch,
            cell,
            body: String::new(),
            layers: 0,
            objects: 0,
            paths: String::new(),
            corners: 0,
        }
    }

    fn next_layer(&mut self) -> u32 {
        self.layers += 1;
        self.layers
    }

    fn backdrops(&mut self, theme: Theme) {
        let middle = self.sketch.area.size().y * TILE / 2;
        let camera_travel = f64::from(middle - 120).max(1.0);
        for (name, pace) in BACKDROPS {
            let id = self.next_layer();
            let rise = (BACKDROP_TRAVEL / camera_travel / BACKDROPS[3].1).min(1.0) * pace;
            let rise = (rise * 1000.0).round() / 1000.0;
            // It is centred when the view is. Versions of Tiled disagree on what the map's parallax
            // origin does, so that stays at 0.
            let top = f64::from(middle) * rise - f64::from(BACKDROP.y / 2);
            let _ = writeln!(
                self.body,
                " <imagelayer id=\"{id}\" name=\"{name}\" locked=\"1\" offsetx=\"0\" offsety=\"{top:.3}\" parallaxx=\"{pace}\" parallaxy=\"{rise:.3}\" repeatx=\"1\">\n  \
                 <image source=\"backdrops/{theme}_{name}.png\" width=\"{}\" height=\"{}\"/>\n </imagelayer>",
                BACKDROP.x, BACKDROP.y
            );
        }
    }

    fn tile_layer(&mut self, name: &str, tile: impl Fn(IVec2) -> u32) {
        self.classed_layer(name, None, tile);
    }

    fn classed_layer(&mut self, name: &str, kind: Option<Kind>, tile: impl Fn(IVec2) -> u32) {
        let class = kind.map(|kind| format!(" class=\"{}\"", kind.class())).unwrap_or_default();
        let (id, size) = (self.next_layer(), self.sketch.area.size());
        let _ = writeln!(
            self.body,
            " <layer id=\"{id}\" name=\"{name}\"{class} width=\"{}\" height=\"{}\">\n  <data encoding=\"csv\">",
            size.x, size.y
        );
        for cell in self.sketch.area.points() {
            match tile(cell) {
                0 => self.body.push('0'),
                number => _ = write!(self.body, "{number}"),
            }
            self.body += if cell == size - 1 {
                "\n"
            } else if cell.x == size.x - 1 {
                ",\n"
            } else {
                ","
            };
        }
        self.body += "</data>\n </layer>\n";
    }

    /// Adds the path of the thing that is `width` cells from `cell`, if it has one, and gives its id.
    fn path(
        &mut self,
        tracks: &Tracks,
        cell: IVec2,
        width: i32,
    ) -> Result<Option<u32>, &'static str> {
        let corners = tracks.path(cell, width);
        if corners.is_empty() {
            return Ok(None);
        }
        self.corners += corners.len();
        if self.corners > MOST_CORNERS {
            return Err("would go past the limit of 2 million corners in a map's paths");
        }
        self.objects += 1;
        let points: Vec<String> = corners
            .iter()
            .map(|at| format!("{},{}", at.x * self.cell.x, at.y * self.cell.y))
            .collect();
        let (from, id) = (cell * self.cell + self.cell / 2, self.objects);
        let _ = writeln!(
            self.paths,
            "  <object id=\"{id}\" x=\"{}\" y=\"{}\">\n   <polyline points=\"{}\"/>\n  </object>",
            from.x,
            from.y,
            points.join(" ")
        );
        Ok(Some(id))
    }

    /// Writes the layer of things, and the layer of the paths that they follow. `attributes` gives
    /// an object its look and its place.
    fn things(
        &mut self,
        is_thing: impl Fn(IVec2, Kind) -> bool,
        attributes: impl Fn(IVec2, Kind) -> String,
    ) -> Result<(), &'static str> {
        let sketch = self.sketch;
        let things = sketch.area.points().filter_map(|cell| match sketch.get(cell) {
            Mark::Is(kind) if is_thing(cell, kind) => Some((cell, kind)),
            _ => None,
        });
        let things: Vec<_> = things.zip(1..).collect();
        let teleporters: Vec<u32> =
            things.iter().filter(|it| it.0.1 == Kind::Teleporter).map(|it| it.1).collect();
        self.objects = things.len() as u32;
        let tracks = Tracks::of(sketch);
        let mut objects = String::new();
        let mut path = None;
        for &((cell, kind), id) in &things {
            let is_alike = |x: &i32| sketch.get(cell + IVec2::X * *x) == Mark::Is(kind);
            path = match kind {
                // The pieces of a wide mover share one path.
                Kind::Mover if is_alike(&-1) => path,
                Kind::Mover => {
                    self.path(&tracks, cell, (0..).take_while(is_alike).count() as i32)?
                }
                Kind::Flyer | Kind::Hazard => self.path(&tracks, cell, 1)?,
                _ => None,
            };
            let mut properties = String::new();
            if let Some(path) = path {
                properties += &property(PATH.name(), "object", &path.to_string());
            }
            // Teleporters pair up in reading order.
            let partner =
                teleporters.binary_search(&id).ok().and_then(|place| teleporters.get(place ^ 1));
            properties.extend(partner.map(|partner| {
                property(teleporter::TARGET.name(), "object", &partner.to_string())
            }));
            if kind == Kind::Sign {
                properties += &property(sign::TEXT.name(), "", SIGN_PLACEHOLDER);
            }
            let _ = write!(objects, "  <object id=\"{id}\" {}", attributes(cell, kind));
            let _ = match properties.as_str() {
                "" => writeln!(objects, "/>"),
                _ => writeln!(
                    objects,
                    ">\n   <properties>\n    {properties}\n   </properties>\n  </object>"
                ),
            };
        }
        for (name, content) in [("paths", std::mem::take(&mut self.paths)), ("things", objects)] {
            self.object_layer(name, &content);
        }
        Ok(())
    }

    fn object_layer(&mut self, name: &str, objects: &str) {
        let id = self.next_layer();
        let _ = writeln!(
            self.body,
            " <objectgroup id=\"{id}\" name=\"{name}\">
{objects} </objectgroup>"
        );
    }

    fn finish(self, tilesets: &str, background: Option<Colour>, music: Option<String>) -> String {
        let size = self.sketch.area.size();
        let background = background.map(|colour| {
            let [red, green, blue, _] = colour.to_rgba();
            format!("backgroundcolor=\"#{red:02x}{green:02x}{blue:02x}\" ")
        });
        let music = music.map(|music| (of_maps::MUSIC.name(), music));
        let mut given: std::collections::BTreeMap<&str, String> = music.into_iter().collect();
        given.extend(
            self.sketch.properties.iter().map(|(name, value)| (name.as_str(), value.clone())),
        );
        let properties = given.iter().map(|(name, value)| {
            let form =
                match of_maps::OF_A_MAP.iter().find(|def| def.name() == *name).map(|it| it.takes) {
                    Some(PropertyType::Number { .. }) if value.parse::<f64>().is_ok() => "float",
                    Some(PropertyType::Whole { .. }) if value.parse::<i32>().is_ok() => "int",
                    Some(PropertyType::Bool(_)) if value.parse::<bool>().is_ok() => "bool",
                    _ => "",
                };
            format!("  {}\n", property(name, form, value))
        });
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <map version=\"1.10\" class=\"{MAP_CLASS}\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"{}\" height=\"{}\" \
             tilewidth=\"{}\" tileheight=\"{}\" infinite=\"0\" {}\
             nextlayerid=\"{}\" nextobjectid=\"{}\">
 <properties>
{} </properties>
\
             {tilesets}{}</map>
",
            size.x,
            size.y,
            self.cell.x,
            self.cell.y,
            background.unwrap_or_default(),
            self.layers + 1,
            self.objects + 1,
            properties.collect::<String>(),
            self.body,
        )
    }
}
