//! Reads the sections of `game.toml` that say what maps mean: `[defaults]`, `[classes]` and `[maps]`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use glam::DVec2;
use toml::{Spanned, Value};

use super::manifest::ManifestFile;
use crate::files::{self, Problem};
use crate::kinds::Kind;
use crate::level::guess::{ClassLine, Classes, words};
use crate::level::property::{PropertyDef, PropertyStack, PropertyType, of_maps};
use crate::level::spelling;
use crate::map::{Properties, Property};

pub type Section = BTreeMap<String, Spanned<Value>>;

const START: &str = "start";
/// In pixels, either way. No map reaches this far.
const FARTHEST: f64 = 1e9;

/// What `[maps."NAME"]` says of one map.
#[derive(Clone, Debug)]
pub struct MapSection {
    /// As it was written.
    pub key: String,
    pub path: PathBuf,
    /// They outrank the map's own.
    pub properties: Properties,
    /// In pixels.
    pub start: Option<DVec2>,
}

impl ManifestFile<'_> {
    pub fn map_properties<'v>(
        &self,
        section: impl IntoIterator<Item = (&'v String, &'v Spanned<Value>)>,
    ) -> Result<Properties, Problem> {
        let mut properties = Vec::new();
        for (name, written) in section {
            let property = self.property(name, written.get_ref(), self.line(written));
            check(&property, of_maps::OF_A_MAP, "maps")?;
            properties.push(property);
        }
        Ok(Properties(properties))
    }

    pub fn map_section(&self, key: &str, section: &Section) -> Result<MapSection, Problem> {
        Ok(MapSection {
            key: key.into(),
            path: files::resolve(self.file, key),
            properties: self.map_properties(section.iter().filter(|(name, _)| *name != START))?,
            start: section.get(START).map(|written| self.point(written)).transpose()?,
        })
    }

    fn point(&self, written: &Spanned<Value>) -> Result<DVec2, Problem> {
        let number = |value: &Value| {
            let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
            number.filter(|number| number.abs() < FARTHEST)
        };
        if let Some([x, y]) = written.get_ref().as_array().map(Vec::as_slice)
            && let (Some(x), Some(y)) = (number(x), number(y))
        {
            return Ok(DVec2::new(x, y));
        }
        Err(self.problem(
            self.line(written),
            "`start` takes the hero's feet in pixels, as in [200, 230]",
        ))
    }

    pub fn classes(&self, section: &Section) -> Result<Classes, Problem> {
        let mut classes = Classes::default();
        for (key, written) in section {
            let line = self.line(written);
            if let Some(twin) = classes.insert(self.class_line(key, written.get_ref(), line)?) {
                let cause = format!(
                    "`{key}` and `{}` are one name, as case and punctuation do not count",
                    twin.key
                );
                return Err(self.problem(line, cause));
            }
        }
        Ok(classes)
    }

    fn class_line(&self, key: &str, value: &Value, line: usize) -> Result<ClassLine, Problem> {
        let no_table = toml::Table::new();
        let (class, table) = match value {
            Value::Table(table) => (table.get("class"), table),
            other => (Some(other), &no_table),
        };
        let kind = class.map(|class| self.kind(key, class, line)).transpose()?;
        let kinds = kind.as_ref().map_or(Kind::ALL, std::slice::from_ref);
        let mut known = of_maps::OF_A_LAYER.to_vec();
        known.extend(kinds.iter().flat_map(|kind| kind.row().properties));
        let owner = kind.map_or("any kind".into(), |kind| format!("the kind `{}`", kind.class()));
        let mut properties = Vec::new();
        for (name, value) in table.iter().filter(|(name, _)| *name != "class") {
            if value.is_table()
                || value.is_str()
                    && kind.is_none()
                    && value.as_str().and_then(words::class).is_some()
            {
                return Err(self.problem(
                    line,
                    format!("a name with a full stop in it needs quotes, as in \"{key}.{name}\""),
                ));
            }
            let property = self.property(name, value, line);
            check(&property, &known, &owner)?;
            properties.push(property);
        }
        Ok(ClassLine { key: key.into(), kind, properties: Properties(properties) })
    }

    fn kind(&self, key: &str, class: &Value, line: usize) -> Result<Kind, Problem> {
        let Some(name) = class.as_str() else {
            return Err(
                self.problem(line, format!("`{key}` takes a class in quotes, such as \"solid\""))
            );
        };
        words::class(name).ok_or_else(|| {
            let meant =
                words::find(name).first().map(|word| word.kind.class()).or(spelling::class(name));
            let advice = meant.map_or("`tilehop reference` lists them".into(), |it| {
                format!("did you mean \"{it}\"?")
            });
            self.problem(line, format!("there is no class \"{name}\": {advice}"))
        })
    }

    pub fn property(&self, name: &str, value: &Value, line: usize) -> Property {
        let text = match value {
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        Property::new(name, text, self.file, line)
    }

    fn problem(&self, line: usize, cause: impl Into<String>) -> Problem {
        Problem::new(self.file, cause).on_line(line)
    }
}

/// Fails unless `property` is one of those `known` to its `owner`, with a value that can be read.
fn check(property: &Property, known: &[&PropertyDef], owner: &str) -> Result<(), Problem> {
    let is_it = |def: &&&PropertyDef| def.names.iter().any(|name| property.is_called(name));
    let Some(def) = known.iter().find(is_it) else {
        let near = spelling::property(property, known);
        let advice = near.map(|name| format!(": did you mean `{name}`?")).unwrap_or_default();
        return Err(
            property.problem(format!("`{}` is not a property of {owner}{advice}", property.name))
        );
    };
    let alone = Properties(vec![property.clone()]);
    let given = PropertyStack::of([&alone]);
    match def.takes {
        // Some may be switched on or off in place of a number.
        PropertyType::Number { .. } | PropertyType::Whole { .. } => {
            given.amount(def, 0.0).map(drop)
        }
        _ => given.check(def),
    }
}
