//! What an author should hear about a level that loads all the same.

use glam::IVec2;

use super::kinds::Kind;
use super::meaning::{Item, Meaning, spelling};
use super::settings::{self, Setting};
use super::terrain::outline;
use super::things::Origin;
use super::units::cell_of;
use crate::files::Problem;
use crate::geometry::Rect;
use crate::map::{Label, Map, Properties};

pub const NOWHERE_TO_STAND: &str = "there is nowhere to stand: give a layer the class \"solid\"";
pub const NO_GOAL: &str =
    "there is no goal, so it can be explored but not finished: give something the class \"goal\"";

/// More than this many of either sort would only bury the first.
const MOST: usize = 100;

#[derive(Debug, Default)]
pub struct Notes {
    /// Things that surely do not work as their author meant. They fail `check`.
    pub mistakes: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

/// Names the layer, the object if it is one, and the column and row of `rect`.
pub fn whereabouts(map: &Map, origin: Origin, rect: Rect) -> String {
    let layer = &map.layers[origin.layer as usize];
    let cell = cell_of(rect.centre());
    let object = layer.objects().get(origin.item as usize).map(|it| match it.label.name.as_str() {
        "" => format!(", object {}", it.id),
        name => format!(", object {} \"{name}\"", it.id),
    });
    format!(
        "layer \"{}\"{}, column {}, row {}",
        layer.name(),
        object.unwrap_or_default(),
        cell.x,
        cell.y
    )
}

impl Notes {
    /// The mistakes and then the warnings, in words.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.mistakes.iter().chain(&self.warnings).map(ToString::to_string)
    }

    pub fn mistake(&mut self, map: &Map, origin: Origin, rect: Rect, words: &str) {
        self.add_mistake(Problem::new(
            &map.path,
            format!("{}: {words}", whereabouts(map, origin, rect)),
        ));
    }

    pub fn add_mistake(&mut self, mistake: Problem) {
        if self.mistakes.len() < MOST {
            self.mistakes.push(mistake);
        }
    }

    /// Looks for near misses of classes and properties all over the map.
    pub fn proofread(&mut self, map: &Map, meanings: &[Meaning]) {
        self.proofread_properties(&map.properties, settings::OF_A_MAP);
        for ((layer, meaning), index) in map.layers.iter().zip(meanings).zip(0..) {
            for label in &layer.labels {
                if let Some(words) = misspelt_class(label) {
                    self.add_mistake(Problem::new(
                        &map.path,
                        format!("layer \"{}\": {words}", label.name),
                    ));
                }
                self.proofread_properties(&label.properties, &[&settings::ABOVE]);
                self.proofread_properties(&label.properties, meaning.layer.kind.row().settings);
            }
            if let Some(class) =
                spelling::class(layer.name()).filter(|_| meaning.layer.kind == Kind::Decoration)
            {
                let cause =
                    format!("layer \"{}\" is only drawn: did you mean \"{class}\"?", layer.name());
                self.warn(Problem::new(&map.path, cause));
            }
            for ((item, clue), at) in Item::all(layer).zip(&meaning.items).zip(0..) {
                for label in item
                    .object
                    .map(|it| &it.label)
                    .into_iter()
                    .chain(item.stamp.map(|it| &it.tile.label))
                {
                    self.proofread_properties(&label.properties, clue.kind.row().settings);
                    let Some(words) = misspelt_class(label).filter(|_| self.mistakes.len() < MOST)
                    else {
                        continue;
                    };
                    let first =
                        layer.grid().and_then(|grid| grid.placed().find(|it| it.1 == at as usize));
                    let cell = first.map_or(IVec2::ZERO, |(cell, _)| cell);
                    let rect = outline::rect(map, item, cell);
                    self.mistake(map, Origin { layer: index, item: at, cell }, rect, &words);
                }
            }
        }
    }

    fn proofread_properties(&mut self, properties: &Properties, known: &[&Setting]) {
        for property in properties.0.iter().filter(|property| !property.is_default()) {
            if let Some(name) = spelling::property(property, known) {
                let cause = format!(
                    "the property \"{}\" does nothing: did you mean \"{name}\"?",
                    property.name
                );
                self.warn(property.problem(cause));
            }
        }
    }

    pub fn warn(&mut self, warning: Problem) {
        if self.warnings.len() < MOST && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

fn misspelt_class(label: &Label) -> Option<String> {
    let class = spelling::class(&label.class)?;
    Some(format!("there is no class \"{}\": did you mean \"{class}\"?", label.class))
}
