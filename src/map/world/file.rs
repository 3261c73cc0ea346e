//! Reads a `.world` file: which maps it has, and where each lies.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use glam::{DVec2, dvec2};
use regex_lite::Regex;
use serde::Deserialize;
use serde_json::Value;

use crate::files::{self, Files, Problem};
use crate::map::{MAP_EXTENSIONS, Properties, Property, limits};

pub struct WorldFile {
    pub maps: Vec<Placement>,
    pub properties: Properties,
    pub warnings: Vec<Problem>,
}

pub struct Placement {
    pub path: PathBuf,
    /// In the world's pixels.
    pub position: DVec2,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    maps: Vec<WrittenMap>,
    patterns: Vec<Pattern>,
    properties: Vec<WrittenProperty>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WrittenMap {
    file_name: String,
    #[serde(default)]
    x: f64,
    #[serde(default)]
    y: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f64>,
    multiplier_y: Option<f64>,
    #[serde(default)]
    offset_x: f64,
    #[serde(default)]
    offset_y: f64,
}

#[derive(Deserialize)]
struct WrittenProperty {
    name: String,
    value: Value,
}

impl WorldFile {
    pub fn read(files: &Files, path: &Path) -> Result<Self, Problem> {
        let written: Written = serde_json::from_str(&files.text(path)?)
            .map_err(|error| Problem::new(path, format!("is not a Tiled world: {error}")))?;
        let property = |written: &WrittenProperty| {
            let text = written.value.as_str().map_or_else(|| written.value.to_string(), Into::into);
            Property::new(&written.name, text, path, 1)
        };
        let mut world = Self {
            maps: Vec::new(),
            properties: Properties(written.properties.iter().map(property).collect()),
            warnings: Vec::new(),
        };
        let mut known = BTreeSet::new();
        for map in &written.maps {
            let file = files::resolve(path, &map.file_name);
            if !known.insert(file.clone()) {
                let cause =
                    format!("lists {} twice: to repeat a room, copy its map", map.file_name);
                return Err(Problem::new(path, cause));
            }
            world.maps.push(Placement { path: file, position: dvec2(map.x, map.y) });
        }
        for pattern in &written.patterns {
            let matches = pattern.matches(files, path)?;
            if matches.is_empty() {
                let cause = format!("no map beside it matches the pattern \"{}\"", pattern.regexp);
                world.warnings.push(Problem::new(path, cause));
            }
            // As in Tiled, a map lies where it is first said to.
            world.maps.extend(matches.into_iter().filter(|map| known.insert(map.path.clone())));
        }
        let fits = limits::MAPS.check("the world", world.maps.len() as u64);
        fits.map_err(|cause| Problem::new(path, cause))?;
        Ok(world)
    }
}

impl Pattern {
    /// The maps beside the file `world` whose names it matches.
    fn matches(&self, files: &Files, world: &Path) -> Result<Vec<Placement>, Problem> {
        let fault =
            |why: &str| Problem::new(world, format!("the pattern \"{}\" {why}", self.regexp));
        let regex = Regex::new(&self.regexp)
            .map_err(|error| fault(&format!("is not a regular expression: {error}")))?;
        if regex.captures_len() != 3 {
            return Err(fault("needs two groups in brackets: one for x, and one for y"));
        }
        let multiplier = dvec2(self.multiplier_x.unwrap_or(1.0), self.multiplier_y.unwrap_or(1.0));
        let mut matches = Vec::new();
        for path in files.find(files::folder_of(world), MAP_EXTENSIONS)? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some(groups) = regex.captures(&name) else { continue };
            let number = |group| groups.get(group)?.as_str().parse::<i32>().ok().map(f64::from);
            let (Some(x), Some(y)) = (number(1), number(2)) else {
                return Err(fault(&format!(
                    "matches {name}, but finds no two whole numbers in it"
                )));
            };
            let position = dvec2(x, y) * multiplier + dvec2(self.offset_x, self.offset_y);
            matches.push(Placement { path: files::resolve(world, &name), position });
        }
        Ok(matches)
    }
}
