//! Reads `game.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::{Game, hero};
use crate::files::{self, Files, Problem};
use crate::level::property::{PropertyStack, PropertyType, of_maps};
use crate::level::rules::Music;
use crate::level::spelling;
use crate::map::{Projects, Properties, Property};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Manifest {
    id: Option<String>,
    title: Option<String>,
    title_art: Option<Spanned<String>>,
    icon: Option<Spanned<String>>,
    plays_dropped_maps: bool,
    title_music: Option<Spanned<String>>,
    ending_music: Option<Spanned<String>>,
    instructions: Option<String>,
    ending: Option<String>,
    credits: Option<String>,
    levels: Option<Vec<Spanned<String>>>,
    font: Option<Spanned<String>>,
    hero: Option<Spanned<String>>,
    sounds: BTreeMap<String, Spanned<String>>,
    defaults: BTreeMap<String, Spanned<toml::Value>>,
}

/// The file that values were written in, to resolve their paths and to name their lines.
struct Reader<'a> {
    files: &'a Files,
    file: &'a Path,
    text: &'a str,
}

/// The game in the folder `root`, as `file` describes it. With no file, all is as usual. It has
/// only the levels that the file lists.
pub fn read(files: &Files, root: &Path, file: Option<&Path>) -> Result<Game, Problem> {
    let text = file.map(|file| files.text(file)).transpose()?.unwrap_or_default();
    let reader = Reader { files, file: file.unwrap_or(root), text: &text };
    let manifest: Manifest =
        toml::from_str(&text).map_err(|error| Problem::toml(reader.file, &text, &error))?;
    let existing = |written| reader.existing_file(written);

    let mut levels = Vec::new();
    let mut missing = Vec::new();
    for written in manifest.levels.iter().flatten() {
        let path = files::resolve(reader.file, written.get_ref());
        if let Err(problem) = existing(written) {
            missing.push((path.clone(), problem));
        }
        levels.push(path);
    }
    let hero = manifest.hero.as_ref().map(|written| hero::load_tiles(files, &existing(written)?));
    let sounds = manifest.sounds.iter().map(|(name, written)| reader.sound(name, written));
    let defaults = manifest.defaults.iter().map(|(name, value)| reader.default(name, value));
    Ok(Game {
        files: files.clone(),
        path: root.to_owned(),
        is_single_map: false,
        root: root.to_owned(),
        levels,
        missing,
        title_art: manifest.title_art.as_ref().map(existing).transpose()?,
        icon: manifest.icon.as_ref().map(existing).transpose()?,
        plays_dropped_maps: manifest.plays_dropped_maps,
        title_music: reader.music(manifest.title_music.as_ref(), "title")?,
        ending_music: reader.music(manifest.ending_music.as_ref(), "ending")?,
        font: manifest.font.as_ref().map(existing).transpose()?,
        hero: hero.transpose()?,
        sounds: sounds.collect::<Result<_, _>>()?,
        defaults: Properties(defaults.collect::<Result<_, _>>()?),
        projects: Projects::default(),
        id: manifest.id,
        title: manifest.title,
        instructions: manifest.instructions,
        ending: manifest.ending,
        credits: manifest.credits,
    })
}

impl Reader<'_> {
    fn line<T>(&self, written: &Spanned<T>) -> usize {
        self.text[..written.span().start].matches('\n').count() + 1
    }

    fn existing_file(&self, written: &Spanned<String>) -> Result<PathBuf, Problem> {
        let path = files::resolve(self.file, written.get_ref());
        match self.files.require(&path) {
            Ok(()) => Ok(path),
            Err(why) => Err(Problem::new(self.file, why.to_string()).on_line(self.line(written))),
        }
    }

    fn music(
        &self,
        written: Option<&Spanned<String>>,
        usual: &'static str,
    ) -> Result<Music, Problem> {
        let Some(written) = written else { return Ok(Music::BuiltIn(usual)) };
        match Music::named(self.file, written.get_ref()) {
            Music::File(_) => self.existing_file(written).map(Music::File),
            other => Ok(other),
        }
    }

    fn sound(&self, name: &str, written: &Spanned<String>) -> Result<Property, Problem> {
        self.existing_file(written)?;
        Ok(Property::new(name, written.get_ref().clone(), self.file, self.line(written)))
    }

    fn default(&self, name: &str, written: &Spanned<toml::Value>) -> Result<Property, Problem> {
        let text = match written.get_ref() {
            toml::Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        checked_default(Property::new(name, text, self.file, self.line(written)))
    }
}

fn checked_default(property: Property) -> Result<Property, Problem> {
    let Some(def) = of_maps::OF_A_MAP.iter().find(|it| property.is_called(it.name())) else {
        let near = spelling::property(&property, of_maps::OF_A_MAP);
        let advice = near.map(|name| format!(": did you mean `{name}`?")).unwrap_or_default();
        return Err(
            property.problem(format!("`{}` is not a property of maps{advice}", property.name))
        );
    };
    let alone = Properties(vec![property.clone()]);
    let given = PropertyStack::of([&alone]);
    match def.takes {
        PropertyType::Number { .. } | PropertyType::Whole { .. } => {
            given.amount(def, 0.0).map(|_| property)
        }
        PropertyType::Bool(_) => given.bool(def).map(|_| property),
        _ => Ok(property),
    }
}
